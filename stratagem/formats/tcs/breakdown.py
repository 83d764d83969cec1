"""Where a fleet's tons and money go."""

from collections import Counter

from stratagem.rules.tcs.squadron import Squadron, class_price

# By the first word of a component's name; weapons start with their number.
_USES = {
    "Hull and waste space": ("Hull",),
    "Armor": ("Armor",),
    "Drives": ("Jump", "Maneuver"),
    "Power plants": ("Power",),
    "Fuel and tanks": ("Fuel", "Drop", "Purification"),
    "Weapons": (),
    "Screens and controls": ("Meson", "Nuclear", "Bridge", "Computer", "and"),
    "Hangars": ("Berths", "Launch"),
    "Crew and cargo": ("Staterooms", "Couches", "Low", "Cargo"),
}
_USE_OF = {word: use for use, words in _USES.items() for word in words}


def breakdown(squadron: Squadron) -> dict[str, dict[str, float]]:
    tons: Counter[str] = Counter()
    money: Counter[str] = Counter()
    for each in squadron.classes:
        for component in each.bill.components:
            use = _USE_OF.get(component.name.split()[0].rstrip(","), "Weapons")
            tons.update({use: component.tons * each.ship.count})
            money.update({use: class_price(component.mcr, each.ship.count)})
    return {unit: {use: round(totals[use], 3) for use in _USES} for unit, totals in (("Tons", tons), ("MCr", money))}

"""A fleet in a few words."""

from collections import defaultdict

from stratagem.core.spelling import counted, figure
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.components import HULLS
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.weapons import POSITION, Battery, Mount, Position

_MOSTLY, _A_SCREEN = 2 / 3, 0.5
_WEAPON_WORDS = {
    Position.MESON: "meson",
    Position.PARTICLE: "particle",
    Position.MISSILE: "missile",
    Position.ENERGY: "beam",
    Position.LASER: "beam",
}


def main_battery(blueprint: Blueprint) -> Battery | None:
    """The spinal mount or, without one, the offensive weapon on most hardpoints."""
    offensive = [each for each in blueprint.weapons if POSITION[each.battery.weapon] <= Position.LASER]
    main = max(offensive, key=lambda each: (each.battery.mount is Mount.SPINAL, each.hardpoints), default=None)
    return main.battery if main else None


def main_weapon(blueprint: Blueprint) -> str:
    battery = main_battery(blueprint)
    return _WEAPON_WORDS[POSITION[battery.weapon]] if battery else "unarmed"


def warships(squadron: Squadron, doctrine: Doctrine) -> list[Blueprint]:
    """The armed classes, less carriers that are held in reserve; failing those, the nearest thing."""
    armed = [each for each in squadron.classes if main_battery(each)] or list(squadron.classes)
    return [each for each in armed if not (each.berths and each.ship.name in doctrine.reserve)] or armed


def _kind(blueprint: Blueprint, squadron: Squadron) -> str:
    ship, hull, weapon = blueprint.ship, HULLS[blueprint.ship.configuration], main_weapon(blueprint)
    weapon = weapon if weapon in ("missile", "meson") else "gun"
    if ship.is_small_craft:
        return "fighters"
    if blueprint.ratings.jump < squadron.fleet.rules.jump:
        return f"{weapon} riders"
    return f"{weapon} {hull.name}s" if hull.free_armor else f"{weapon} ships"


def _main_kind(squadron: Squadron, doctrine: Doctrine) -> tuple[str, float]:
    """The kind of warship that most money went on, and its share."""
    spent: defaultdict[str, float] = defaultdict(float)
    for each in warships(squadron, doctrine):
        spent[_kind(each, squadron)] += each.cost_mcr * each.ship.count
    kind = max(spent, key=spent.__getitem__)
    return kind, spent[kind] / sum(spent.values())


def _share_in_line(squadron: Squadron, doctrine: Doctrine) -> float:
    """Gives the share of the warships' price that stands in the line."""
    spent = {each.ship.name: each.cost_mcr * each.ship.count for each in warships(squadron, doctrine)}
    return 1 - sum(spent.get(name, 0) for name in doctrine.reserve) / sum(spent.values())


def idea(squadron: Squadron, doctrine: Doctrine) -> str:
    """Fleets that are mostly of the same kind of ship are variations on one idea."""
    if _share_in_line(squadron, doctrine) < _A_SCREEN:
        return "screened reserves"
    kind, share = _main_kind(squadron, doctrine)
    return kind if share >= _MOSTLY else "mixed arms"


def family(squadron: Squadron, doctrine: Doctrine) -> str:
    return idea(squadron, doctrine) + " with drop tanks" * (main_class(squadron, doctrine).ship.drop_tanks > 0)


def main_class(squadron: Squadron, doctrine: Doctrine) -> Blueprint:
    kind, _ = _main_kind(squadron, doctrine)
    alike = [each for each in warships(squadron, doctrine) if _kind(each, squadron) == kind]
    return max(alike, key=lambda each: each.cost_mcr * each.ship.count)


def outline(squadron: Squadron, doctrine: Doctrine) -> str:
    main = main_class(squadron, doctrine)
    ship, battery = main.ship, main_battery(main)
    weapon = f"{battery.weapon}-{DIGITS[battery.factor]}" if battery else "unarmed"
    words = [
        f"{ship.count} x {figure(ship.tons)} t {HULLS[ship.configuration].name}",
        weapon,
        f"armor {main.armor}",
        f"agility {main.agility}",
    ]
    if ship.drop_tanks:
        words.append("tanks")
    if main.ratings.jump < squadron.fleet.rules.jump:
        words.append("carried")
    others = squadron.ships - ship.count
    return ", ".join(words) + (f"; {counted(others, 'other')}" if others else "")

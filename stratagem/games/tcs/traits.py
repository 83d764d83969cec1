"""The traits of a fleet, which the search follows from generation to generation."""

from collections.abc import Callable, Sequence

from stratagem.formats.tcs.outline import main_weapon, warships
from stratagem.optimizer.breeder import Trait
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.rules.tcs.codes import size_code
from stratagem.rules.tcs.combat.tables import SIZE_MODIFIER
from stratagem.rules.tcs.components import HULLS
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.squadron import Squadron, class_price

_ELUSIVE_MODIFIER = -7
_OF_WARSHIPS = "share of the warships' price"

TRAITS = (
    Trait("tanks", "drop tanks", "share of jump fuel", 0.5),
    Trait("armor", "armor factors of 14 or more", "armor of the warships", 14),
    Trait("agility", "agilities of 4 or more", "agility of the warships", 4),
    Trait("planetoids", "planetoid hulls", _OF_WARSHIPS, 0.5),
    Trait("riders", "riders", "share of the fleet's price", 0.25),
    Trait("meson", "meson ships", _OF_WARSHIPS, 0.3),
    Trait("particle", "particle ships", _OF_WARSHIPS, 0.3),
    Trait("missile", "missile ships", _OF_WARSHIPS, 0.5),
    Trait("beam", "beam ships", _OF_WARSHIPS, 0.3),
    Trait("elusive", "ships that almost nothing can hit", "ships hit at -7 or worse", 1),
    Trait("reserve", "standing reserves", "share of the fleet's price", 0.1),
    Trait("focus", "orders to concentrate fire", "share of targets passed over", 0.5),
    Trait("price", "price", "MCr"),
)


def measure(squadron: Squadron, doctrine: Doctrine) -> dict[str, float]:
    classes = squadron.classes
    line = warships(squadron, doctrine)
    jump_fuel = sum(each.ship.count * each.jump_fuel for each in classes)
    in_tanks = sum(each.ship.count * min(each.jump_fuel, each.ship.drop_tanks) for each in classes)
    weapons = {
        word: _by_price(line, lambda each, word=word: main_weapon(each) == word)  # type: ignore[misc]
        for word in ("meson", "particle", "missile", "beam")
    }
    traits = {
        "tanks": in_tanks / jump_fuel if jump_fuel else 0,
        "armor": _by_price(line, lambda each: each.armor),
        "agility": _by_price(line, squadron.fighting_agility),
        "planetoids": _by_price(line, lambda each: HULLS[each.ship.configuration].free_armor > 0),
        "riders": _by_price(classes, lambda each: each.ratings.jump < squadron.fleet.rules.jump),
        **weapons,
        "elusive": sum(
            each.ship.count
            for each in line
            if SIZE_MODIFIER[size_code(each.ship.tons)] - squadron.fighting_agility(each) <= _ELUSIVE_MODIFIER
        ),
        "reserve": _by_price(classes, lambda each: each.ship.name in doctrine.reserve),
        "focus": 1 - doctrine.spread,
        "price": squadron.cost_mcr,
    }
    return {key: round(float(value), 4) for key, value in traits.items()}


def _by_price(classes: Sequence[Blueprint], quality: Callable[[Blueprint], float]) -> float:
    prices = [class_price(each.cost_mcr, each.ship.count) for each in classes]
    return sum(price * quality(each) for price, each in zip(prices, classes, strict=True)) / (sum(prices) or 1)

"""Turns a fleet's trait down, or up, by changing only the genes that express it."""

from collections.abc import Mapping, Sequence
from random import Random

from stratagem.genomes.genes import Gene, Values
from stratagem.genomes.tcs.arms import rearmed
from stratagem.genomes.tcs.wishes import Wish, wish_of
from stratagem.rules.tcs.components import CLOSE_STRUCTURE, HULLS

_FAMILIES = {"meson": ("meson",), "particle": ("particle",), "missile": ("missile",), "beam": ("energy", "laser")}
_HITTABLE_AGILITY = 4
_SMALL_TARGET_BELOW = 2_000
_DRAWS = 40


def turned_down(classes: Sequence[Values], doctrine: Values, trait: str, value: float) -> tuple[list[Values], Values]:
    if trait == "focus":
        doctrine = doctrine | {"spread": 1 - value}
    return [values | _changes(wish_of(values), trait, value) for values in classes], doctrine


def turning_up(genes: Mapping[str, Gene], trait: str, rng: Random) -> Values:
    """Gives the genes with which a class has the trait. The rules may offer no such weapon, and then none change."""
    if trait == "tanks":
        return {"tank_share": 1.0}
    if trait == "planetoids":
        return {"configuration": rng.choice([code for code, hull in HULLS.items() if hull.free_armor])}
    for _ in range(_DRAWS):
        arms = rearmed(genes, rng)
        if arms["spinal"] in _FAMILIES[trait] or any(arms.get(name) == "many" for name in _FAMILIES[trait]):
            return arms
    return {}


def _changes(wish: Wish, trait: str, value: float) -> Values:
    free_armor = HULLS[wish.configuration].free_armor
    if trait in _FAMILIES:
        return _without_weapon(wish, _FAMILIES[trait])
    if trait == "planetoids" and free_armor:
        return {"configuration": CLOSE_STRUCTURE}
    if trait == "elusive" and wish.tons < _SMALL_TARGET_BELOW:
        return {"agility": min(wish.agility, _HITTABLE_AGILITY)}
    changes: dict[str, Values] = {
        "tanks": {"tank_share": min(wish.tank_share, value)},
        "armor": {"armor": min(wish.armor, max(0, int(value) - free_armor))},
        "agility": {"agility": min(wish.agility, int(value)), "extra_maneuver": 0, "extra_power": 0},
        "riders": {"rider": False},
        "reserve": {"reserve": False},
    }
    return changes.get(trait, {})


def _without_weapon(wish: Wish, family: Sequence[str]) -> Values:
    """Removes a weapon. Its hardpoints go to the others or, if it has none in numbers, to the plainest other kind."""
    changes: Values = dict.fromkeys(family, "none")
    if wish.spinal in family:
        changes["spinal"] = ""
    others = [name for names in _FAMILIES.values() for name in names if name not in family]
    if all(getattr(wish, name) != "many" for name in others):
        changes["laser" if "missile" in family else "missile"] = "many"
    return changes

"""Turns a fleet's trait back down, by changing only the genes that express it."""

from collections.abc import Sequence

from stratagem.genomes.genes import Values
from stratagem.genomes.tcs.wishes import Wish, wish_of
from stratagem.rules.tcs.components import CLOSE_STRUCTURE, HULLS

_FAMILIES = {"meson": ("meson",), "particle": ("particle",), "missile": ("missile",), "beam": ("energy", "laser")}
_HITTABLE_AGILITY = 4
_SMALL_TARGET_BELOW = 2_000


def turned_down(classes: Sequence[Values], doctrine: Values, trait: str, value: float) -> tuple[list[Values], Values]:
    if trait == "focus":
        doctrine = doctrine | {"spread": 1 - value}
    return [values | _changes(wish_of(values), trait, value) for values in classes], doctrine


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

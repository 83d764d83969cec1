"""Changes to a class's weapons that take several genes at once. Each function gives the genes that change."""

from collections.abc import Mapping
from random import Random

from stratagem.genomes.genes import Gene, Integer, Values
from stratagem.genomes.tcs.wishes import LUXURIES, POSITION_GENES, Wish, battery_menu, spinal_menu
from stratagem.rules.tcs.weapons import Mount, Position

_OFFENSIVE = [name for position, name in POSITION_GENES.items() if position <= Position.LASER]
_NEW_GRADE_CHANCE = 0.5


def rearmed(genes: Mapping[str, Gene], rng: Random) -> Values:
    """Rearms a class with one main weapon. One at a time, the steps from one armament to another all go downhill.

    It is missiles as often as guns, of which there are several kinds.
    """
    names = [name for name in POSITION_GENES.values() if name in genes]
    offensive = [name for name in names if name in _OFFENSIVE]
    (main,) = rng.choices(offensive, [1 if name == "missile" else 1 / (len(offensive) - 1) for name in offensive])
    values = {name: "many" if name == main else rng.choice(("none", "lone")) for name in names}
    return values | {name: genes[name].draw(rng) for name in ("spinal", "spinal_grade", "armament", f"{main}_grade")}


def regraded(values: Values, tech_level: int, rng: Random) -> Values:
    """Moves the main weapon to the next battery up or down. Most small steps of a grade keep the same battery."""
    menus = {"spinal": spinal_menu(values["spinal"], tech_level)}
    if main := _main_weapon(values):
        menus[main] = battery_menu(Position[main.upper()], tech_level)
    offers = [(f"{name}_grade", len(menu)) for name, menu in menus.items() if len(menu) > 1]
    if not offers:
        return {}
    grade, count = rng.choice(offers)
    place = Integer(0, count - 1).nudge(min(count - 1, int(values[grade] * count)), rng)
    return {grade: round((place + 0.5) / count, 4)}


def massed(genes: Mapping[str, Gene], values: Values, rng: Random) -> Values:
    """Fits many of some battery, for attack or defence, in place of any others but the main weapon's."""
    names = [name for name in POSITION_GENES.values() if name in genes]
    chosen, main = rng.choice(names), None if values["spinal"] else _main_weapon(values)
    changes: Values = {name: "lone" for name in names if values[name] == "many" and name != main}
    if values[chosen] == "none" or rng.random() < _NEW_GRADE_CHANCE:
        changes[f"{chosen}_grade"] = genes[f"{chosen}_grade"].draw(rng)
    return changes | {chosen: "many", f"{chosen}_weight": values[f"{main or chosen}_weight"], "armament": 1.0}


def stripped(values: Values, tech_level: int) -> Values:
    """Strips a class to make all the room it can for its main weapon, which gets only what other fittings leave.

    A fitting that costs little is seldom selected against, so many gather. The lightest turrets stay, to take hits.
    """
    changes = {name: Wish._field_defaults[name] for name in (*LUXURIES, "frozen_watch", "armament")}
    for position, name in POSITION_GENES.items():
        if values.get(name, "none") != "none" and name != _main_weapon(values):
            has_turrets = battery_menu(position, tech_level)[0].mount is Mount.TURRET
            changes |= {name: "lone" if has_turrets else "none", f"{name}_grade": 0.0}
    return {name: value for name, value in changes.items() if name in values}


def _main_weapon(values: Values) -> str | None:
    many = [name for name in _OFFENSIVE if values.get(name) == "many"]
    return max(many, key=lambda name: values[f"{name}_weight"], default=None)

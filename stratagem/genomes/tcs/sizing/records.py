"""The rules, a wish and the ship that is being tried, as compiled code reads them."""

import math
from collections.abc import Sequence
from enum import IntEnum
from fractions import Fraction
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import record
from stratagem.core.copying import filled, packer
from stratagem.core.errors import InputError
from stratagem.genomes.tcs.wishes import (
    FAVOURITES,
    POSITION_GENES,
    Wish,
    armament,
    battery_menu,
    largest_hull,
    spinal_menu,
)
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.armory import fit_weapons
from stratagem.rules.tcs.crew import gunners_for
from stratagem.rules.tcs.design import HIGHEST_RATING
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.weapons import (
    POSITION,
    SPINALS,
    TURRETS,
    Battery,
    Mount,
    Position,
    batteries_on_offer,
)

MIXED_TURRET_GUNS = 3
NOTHING = -1
_MOST_OFFERS = 200
_RATINGS = 10  # of a computer or a screen, from 0 to 9
_Int, _Real, _Flag = np.int64, np.float64, np.bool_


class Amount(IntEnum):
    NONE = 0
    LONE = 1
    MANY = 2


class ComputerType(IntEnum):
    PLAIN = 0
    FIB = 1
    BIS = 2


COMPUTER_SUFFIXES = ("", "fib", "bis")
_AMOUNTS = {each.name.lower(): each.value for each in Amount}

# `room` is its hardpoints in thirds, which is a gun's place in a mixed turret. `mixed` is the offer that it becomes
# in a small ship with such turrets.
_OFFER = record(tons=_Real, ep=_Real, mcr=_Real, gunners=_Int, room=_Int, mixed=_Int)
_MENU = record(first=_Int, length=_Int)  # of the offers
_FITTING = record(tons=_Real, mcr=_Real)
_COMPUTER = record(tons=_Real, ep=_Real, mcr=_Real)

# What can be built under one rule set.
YARD = record(
    tech_level=_Int,
    jump=_Int,
    maneuver=_Int,
    best_jump=_Int,
    best_maneuver=_Int,
    largest_hull=_Int,
    tank_mcr_per_ton=_Real,
    purifier=_FITTING,  # for each 1,000 t of fuel; of no tons if there is none
    needs_refuelling_gear=_Flag,
    jump_is_of_bare_hull=_Flag,
    has_lean_crews=_Flag,
    guns_take_space=_Flag,  # and not whole turrets
    most_tank_ratio=(record(above=_Int, below=_Int), parts.BEST_DRIVE + 1),  # a fraction, for each jump
    hulls=(record(waste_percent=_Int, mcr=_Real, streamlined=_Flag), 1 + len(parts.HULLS)),
    computers=(_COMPUTER, (len(ComputerType), _RATINGS)),  # of no tons where there is no such model
    meson_screens=(_FITTING, _RATINGS),
    nuclear_dampers=(_FITTING, _RATINGS),
    menus=(_MENU, len(Position)),
    spinal_menus=(_MENU, len(SPINALS)),
    offers=(_OFFER, _MOST_OFFERS),
)

_NUMBERS = {
    name: kind
    for name, kind in Wish.__annotations__.items()
    if kind is not str and not name.endswith(("_weight", "_grade"))
}
_numbers_of = attrgetter(*_NUMBERS)
_ratings_of = attrgetter("configuration", "computer", "meson_screen", "nuclear_damper", "extra_jump", "agility")
_grades_of = attrgetter(*(name for name in Wish._fields if name.endswith("_grade")))
_arms_of = attrgetter(*(name + gene for name in POSITION_GENES.values() for gene in ("", "_weight", "_grade")))
_SPINALS = {"": NOTHING} | {weapon.value: POSITION[weapon] for weapon in SPINALS}

WISH = record(
    **_NUMBERS,
    favours=_Int,
    computer_type=_Int,
    spinal=_Int,  # its position, or NOTHING
    spinal_grade=_Real,
    arms=(record(amount=_Int, weight=_Real, grade=_Real), len(Position)),
    craft=record(places=_Int, crews=_Int, hull_tons=_Real, snug_tons=_Real, loose_tons=_Real, largest=_Real),
)
_packed_wish = packer(WISH)

PLAN = record(
    fits=_Flag,
    tons=_Int,
    tanks=_Int,
    added_armor=_Int,
    jump=_Int,  # what it makes with its tanks on
    jump_drive=_Int,
    maneuver_drive=_Int,
    agility=_Int,
    power_plant=_Int,
    bridge=_Flag,
    scoops=_Flag,
    computer=_Int,
    computer_type=_Int,
    spare_bridges=_Int,
    spare_computers=_Int,
    least_fuel=_Real,
    is_laden=_Flag,  # with the extra fuel and the cargo
    extra_fuel=_Int,
    cargo=_Int,
    room=_Int,  # left once it has one battery of each kind
    weapon_count=_Int,
    weapons=(record(offer=_Int, weight=_Real, batteries=_Int), len(Position)),  # a lone battery has no weight
    quote=record(cost_mcr=_Real, tankage=_Real, crew=_Int, agility=_Int),
)


class Craft(NamedTuple):
    """All that a carrier needs to know of one class that it carries."""

    places: int
    tons: float
    drop_tanks: float
    crew: int


Yard: TypeAlias = Any
WishRecord: TypeAlias = Any
Plan: TypeAlias = Any


@cache
def offers_at(tech_level: int) -> list[Battery]:
    """Every battery that a wish can get: menu by menu, and then those of mixed turrets."""
    mixed = [
        battery
        for weapon, turret in TURRETS.items()
        if turret.guns_per_turret == MIXED_TURRET_GUNS
        for battery in batteries_on_offer(weapon, Mount.MIXED_TURRET, tech_level).values()
    ]
    return [*(battery for menu in _menus(tech_level) for battery in menu), *mixed]


def _menus(tech_level: int) -> list[list[Battery]]:
    spinals = [spinal_menu(weapon, tech_level) for weapon in sorted(SPINALS, key=POSITION.__getitem__)]
    return [*(battery_menu(position, tech_level) for position in Position), *spinals]


def yard_record(rules: RuleSet) -> Array:
    level = rules.tech_level
    counts = [*map(len, _menus(level))]
    menus = [(sum(counts[:place]), count) for place, count in enumerate(counts)]
    computers = [[parts.COMPUTERS.get(f"{model}{kind}") for model in range(_RATINGS)] for kind in COMPUTER_SUFFIXES]
    offers = [_offer(battery, rules) for battery in offers_at(level)]
    fields = {
        "tech_level": level,
        "jump": rules.jump,
        "maneuver": rules.maneuver,
        "best_jump": parts.best_jump(level),
        "best_maneuver": parts.best_maneuver(level),
        "largest_hull": largest_hull(rules),
        "tank_mcr_per_ton": rules.tank_mcr_per_ton,
        "purifier": parts.PURIFIERS.get(level, (0, 0)),
        "needs_refuelling_gear": rules.refuelling_gear == "required",
        "jump_is_of_bare_hull": rules.jump_limit == "bare-hull",
        "has_lean_crews": rules.crew_rules == "lean",
        "guns_take_space": rules.turret_space == "per-weapon",
        "most_tank_ratio": [_most_tank_ratio(jump, rules).as_integer_ratio() for jump in range(parts.BEST_DRIVE + 1)],
        "hulls": [(0, 0, False), *map(attrgetter("waste_percent", "mcr_per_ton", "streamlined"), parts.HULLS.values())],
        "computers": [[(each.tons, each.ep, each.mcr) if each else (0, 0, 0) for each in kind] for kind in computers],
        "meson_screens": [(0, 0), *parts.MESON_SCREENS.values()],
        "nuclear_dampers": [(0, 0), *parts.NUCLEAR_DAMPERS.values()],
        "menus": menus[: len(Position)],
        "spinal_menus": menus[len(Position) :],
        "offers": [*offers, *np.zeros(_MOST_OFFERS - len(offers), _OFFER)],
    }
    return filled(YARD, fields)


def _most_tank_ratio(jump: int, rules: RuleSet) -> Fraction:
    """The most that hull and tanks can be, as a multiple of the hull, if the drives are to make their ratings."""
    if rules.drop_tanks == "forbidden" or not jump:
        return Fraction(1)
    level = rules.tech_level
    best_jump = parts.BEST_DRIVE if rules.jump_limit == "with-tanks" else parts.best_jump(level)
    most = Fraction(parts.jump_percent(best_jump), parts.jump_percent(jump))
    if needed := parts.maneuver_percent(rules.maneuver):
        return min(most, Fraction(parts.maneuver_percent(parts.best_maneuver(level)), needed))
    return most


def _offer(battery: Battery, rules: RuleSet) -> tuple[Any, ...]:
    offers, one = offers_at(rules.tech_level), armament(battery, 1)
    singles = batteries_on_offer(battery.weapon, Mount.MIXED_TURRET, rules.tech_level)
    single = singles.get(battery.factor) if battery.mount is Mount.TURRET else None
    return (
        fit_weapons([one], rules)[0].tons,
        battery.ep,
        battery.mcr,
        gunners_for(one),
        1 if battery.mount is Mount.MIXED_TURRET else MIXED_TURRET_GUNS * battery.hardpoints,
        offers.index(single if single in offers else battery),
    )


def craft_record(carried: Sequence[Craft]) -> tuple[float, ...]:
    count = crews = 0
    hulls = snug = loose = largest = 0.0
    for places, tons, tanks, crew in carried:
        count, crews, hulls = count + places, crews + places * crew, hulls + places * tons
        snug += parts.berth_tons(places, tons, tanks, snug=True)
        loose += parts.berth_tons(places, tons, tanks, snug=False)
        largest = max(largest, tons + tanks)
    return count, crews, hulls, snug, loose, largest


def wish_record(wish: Wish, craft: tuple[float, ...]) -> Array:
    # Compiled code checks no bounds and cannot be interrupted, and a genome may come from a stranger's checkpoint.
    ratings, grades = _ratings_of(wish), _grades_of(wish)
    has_ratings = min(*ratings, wish.armor) >= 0 and max(ratings) < _RATINGS and wish.armor <= HIGHEST_RATING
    if not (has_ratings and min(grades) >= 0 and max(grades) <= 1 and math.isfinite(sum(grades))):
        raise InputError("A fleet's genome has a gene that is out of its range.")
    arms = [*_arms_of(wish)]
    arms[::3] = map(_AMOUNTS.__getitem__, arms[::3])
    choices = FAVOURITES.index(wish.favours), COMPUTER_SUFFIXES.index(wish.computer_type), _SPINALS[wish.spinal]
    return _packed_wish(*_numbers_of(wish), *choices, wish.spinal_grade, *arms, *craft)

"""Grows the hull until the fittings fit, then arms it as far as space allows."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from stratagem.core.compiling import EntryPoint, inlined, kernel
from stratagem.genomes.tcs.sizing.estimate import fixed_tons, most_free_share
from stratagem.genomes.tcs.sizing.outfitter import arm, jump_wanted, lay_down
from stratagem.genomes.tcs.sizing.pricing import price_up
from stratagem.genomes.tcs.sizing.records import PLAN, WISH, YARD, Plan, WishRecord, Yard
from stratagem.genomes.tcs.sizing.tonnage import spare_tons
from stratagem.genomes.tcs.wishes import FAVOURITES
from stratagem.rules.tcs import armory, components, crew, ratings

_GROWTH_STEPS = 6
_ARMING_STEPS, _NEAR_ENOUGH = 7, 0.01
# With less of each further ton to spare than this, a hull would have to grow out of all proportion.
_LEAST_GAIN = 0.1
_QUARTERS_SHARE = 0.01
_ARMOR, _AGILITY = FAVOURITES.index("armor"), FAVOURITES.index("agility")

# The shipyard and the compiled code share these rules.
for _rule in (
    *(components.armor_percent, components.jump_percent, components.maneuver_percent, components.drive_tons),
    *(components.power_percent_per_rating, components.screens_ep, components.bridge_tons),
    *(components.purifiers_for, components.has_snug_berths, armory.hardpoints_of),
    *(components.armor_mcr_per_ton, components.maneuver_mcr_per_ton, components.bridge_mcr),
    *(ratings.millionths, ratings.ratings_with_tanks, ratings.jump_fuel, ratings.agility),
    *(crew.round_up, crew.crew_for, crew.crew_size, crew.staterooms),
):
    inlined(_rule)


def _fit(yards: Any, wishes: Any, may_yield: bool, plans: Any) -> None:
    """Fits each wish to a hull. One that `may_yield` loses armor and agility until it fits."""
    yard, wish, plan = yards[0], wishes[0], plans[0]
    plan.fits = _grow_hull(yard, wish, plan)
    while may_yield and not plan.fits and max(wish.armor, wish.agility) > 0:
        wish.armor, wish.agility = less_defended(wish.armor, wish.agility, wish.favours)
        plan.fits = _grow_hull(yard, wish, plan)
    if plan.fits:
        _fill_hull(yard, wish, plan)
        price_up(yard, wish, plan)


FIT = EntryPoint(_fit, sources=("rules/tcs", "genomes/tcs"))


def load_sizing(on_compile: Callable[[], None] = lambda: None) -> None:
    FIT.load(on_compile, np.empty(0, YARD), np.empty(0, WISH), False, np.empty(0, PLAN))


@inlined
def less_defended(armor: int, agility: int, favours: int) -> tuple[int, int]:
    """Takes a point off armor or agility. `favours` is a place in FAVOURITES."""
    armor_goes = not agility if favours == _ARMOR else armor > 0 if favours == _AGILITY else armor >= 2 * agility
    return (armor - 1, agility) if armor_goes else (armor, agility - 1)


@kernel
def _grow_hull(yard: Yard, wish: WishRecord, plan: Plan) -> bool:
    """Grows the hull until the wish fits, and returns False if no hull will do."""
    free, smallest = most_free_share(yard, wish), components.SMALL_CRAFT_BELOW if jump_wanted(yard, wish) else 1
    tons = max(smallest, min(round(wish.tons), yard.largest_hull))
    gain, short = free - _QUARTERS_SHARE, fixed_tons(yard, wish) - free * tons
    for _ in range(_GROWTH_STEPS):
        if short > 0:
            if gain < _LEAST_GAIN:
                return False
            tons += math.ceil(max(short / gain, tons / 200))
        if tons > yard.largest_hull:
            return False
        lay_down(yard, wish, plan, tons)
        short = -_spare_when_armed(yard, wish, plan, 0.0)
        if short <= 0:
            return True
    return False


@inlined
def _fill_hull(yard: Yard, wish: WishRecord, plan: Plan) -> None:
    spare = _spare_when_armed(yard, wish, plan, _most_arms(yard, wish, plan))
    plan.extra_fuel, plan.cargo = int(spare * wish.extra_fuel), int(spare * (1 - wish.extra_fuel))
    # More fuel can need a larger purification plant.
    plan.is_laden = spare_tons(yard, wish, plan) >= 0


@inlined
def _most_arms(yard: Yard, wish: WishRecord, plan: Plan) -> float:
    """The share of hardpoints to fill. Tons are nearly in proportion to it, so few guesses do."""
    fill, too_much, trial, overrun = 0.0, wish.armament, wish.armament, 0.0
    spare = most_spare = spare_tons(yard, wish, plan)
    for _ in range(_ARMING_STEPS):
        left = _spare_when_armed(yard, wish, plan, trial)
        if left < 0:
            too_much, overrun = trial, -left
        else:
            fill, spare = trial, left
        if too_much - fill < _NEAR_ENOUGH or spare < _NEAR_ENOUGH * most_spare:
            break
        # Kept from the ends, since a larger power plant comes all at once.
        trial = fill + (too_much - fill) * min(0.9, max(0.25, spare / (spare + overrun)))
    return fill


@kernel
def _spare_when_armed(yard: Yard, wish: WishRecord, plan: Plan, fill: float) -> float:
    arm(yard, wish, plan, fill)
    return spare_tons(yard, wish, plan)

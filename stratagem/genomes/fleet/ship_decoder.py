"""Finds a legal ship for a wish: grows the hull until the fittings fit, then arms it as far as space allows."""

import math
from collections.abc import Iterator, Sequence

from stratagem.genomes.fleet.estimate import fixed_tons, most_free_share
from stratagem.genomes.fleet.outfitter import Outfitter, jump_wanted
from stratagem.genomes.fleet.wishes import LUXURIES, POSITION_GENES, Wish, largest_hull, plain
from stratagem.rules.high_guard import components as parts
from stratagem.rules.high_guard.ruleset import RuleSet
from stratagem.rules.high_guard.shipyard import Berths, Blueprint

_GROWTH_STEPS = 6
_ARMING_STEPS, _NEAR_ENOUGH = 7, 0.01
# With less of each further ton to spare than this, a hull would have to grow out of all proportion.
_LEAST_GAIN = 0.1
_QUARTERS_SHARE = 0.01


def decode_ship(wish: Wish, berths: Sequence[Berths], rules: RuleSet, name: str) -> Blueprint | None:
    """None if not even the plainest ship can hold these craft."""
    for granted in more_modest(wish):
        if hull := _hull_that_fits(granted, berths, rules, name):
            return _fill_hull(*hull, granted)
    return None


def more_modest(wish: Wish) -> Iterator[Wish]:
    """The wish, then ever more modest ones."""
    yield wish
    if (frugal := plain(wish, *LUXURIES)) != wish:
        yield (wish := frugal)
    while wish.armor or wish.agility:
        armor_goes = {"armor": not wish.agility, "agility": wish.armor > 0, "neither": wish.armor >= 2 * wish.agility}
        if armor_goes[wish.favours]:
            wish = wish._replace(armor=wish.armor - 1)
        else:
            wish = wish._replace(agility=wish.agility - 1)
        yield wish
    yield (wish := plain(wish, "spinal", "meson_screen", "nuclear_damper", "frozen_watch"))
    yield (wish := plain(wish, *POSITION_GENES.values(), "missile_grade", "configuration"))
    yield plain(wish, "computer", "computer_type", "tank_share")


def _hull_that_fits(
    wish: Wish, berths: Sequence[Berths], rules: RuleSet, name: str
) -> tuple[Outfitter, Blueprint] | None:
    largest, free = largest_hull(rules), most_free_share(wish, rules)
    fixed = fixed_tons(wish, berths, rules)
    tons = max(parts.SMALL_CRAFT_BELOW if jump_wanted(wish, rules) else 1, min(round(wish.tons), largest))
    gain = free - _QUARTERS_SHARE
    short = fixed - free * tons
    for _ in range(_GROWTH_STEPS):
        if short > 0:
            if gain < _LEAST_GAIN:
                break
            tons += math.ceil(max(short / gain, tons / 200))
        if tons > largest:
            break
        outfitter = Outfitter(wish, tons, berths, rules, name)
        lightest = outfitter.outfit(0)
        if (short := -lightest.spare_tons) <= 0:
            return outfitter, lightest
    return None


def _fill_hull(outfitter: Outfitter, lightest: Blueprint, wish: Wish) -> Blueprint:
    fill, best = _most_arms(outfitter, lightest, wish.armament)
    fuel, cargo = int(best.spare_tons * wish.extra_fuel), int(best.spare_tons * (1 - wish.extra_fuel))
    laden = outfitter.outfit(fill, fuel=best.fuel + fuel, cargo=float(cargo))
    # More fuel can need a larger purification plant.
    return laden if laden.spare_tons >= 0 else best


def _most_arms(outfitter: Outfitter, lightest: Blueprint, wanted: float) -> tuple[float, Blueprint]:
    """The share of hardpoints to fill, and that ship. Tons are nearly in proportion to it, so few guesses do."""
    fill, best, too_much, trial, overrun = 0.0, lightest, wanted, wanted, 0.0
    for _ in range(_ARMING_STEPS):
        armed = outfitter.outfit(trial)
        if armed.spare_tons < 0:
            too_much, overrun = trial, -armed.spare_tons
        else:
            fill, best = trial, armed
        if too_much - fill < _NEAR_ENOUGH or best.spare_tons < _NEAR_ENOUGH * lightest.spare_tons:
            break
        # Kept from the ends, since a larger power plant comes all at once.
        trial = fill + (too_much - fill) * min(0.9, max(0.25, best.spare_tons / (best.spare_tons + overrun)))
    return fill, best

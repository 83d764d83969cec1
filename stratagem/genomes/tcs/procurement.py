"""Decides how many of each class to buy, within the budget, the pilots and the refuelling rule.

The kernels read groups and limits by name, so they serve the compiled search and plain Python alike.
"""

import math
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from stratagem.core.compiling import EntryPoint, inlined, kernel, record
from stratagem.genomes.tcs.ship_decoder import Quote
from stratagem.genomes.tcs.wishes import Team
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import class_price

# Keeps sums that are rounded differently elsewhere on the right side of a limit.
_SAFETY = 1e-6
_HALVINGS = 20


class Group(NamedTuple):
    """A starship with the craft that it carries, which are bought together."""

    leader: Quote
    team: Team
    share: float
    first_price: float
    further_price: float
    pilots: int
    refuelling_surplus: float  # tankage that can skim, less the share of all its tankage that must

    @classmethod
    def led_by(cls, leader: Quote, team: Team, rules: RuleSet) -> "Group":
        one = two = surplus = 0.0
        pilots = 0
        for ship, count in ((leader, 1), *leader.berths):
            one += class_price(ship.cost_mcr, count)
            two += class_price(ship.cost_mcr, 2 * count)
            surplus += count * ship.tankage * (ship.can_refuel - rules.refuelling_percent / 100)
            pilots += ship.pilots * count
        return cls(leader, team, team[0].share, one, two - one, pilots, surplus)


_GROUP = record(share=float, first_price=float, further_price=float, pilots=int, refuelling_surplus=float)
_figures_of = attrgetter(*_GROUP.names or ())
_LIMITS = record(budget_mcr=float, pilots=int)


class Limits(NamedTuple):
    budget_mcr: float
    pilots: int


class Order(NamedTuple):
    groups: Sequence[Group]
    counts: list[int]
    limits: Limits

    def budget_used(self) -> float:
        return _budget_used(*self)

    def pilots_used(self) -> float:
        return _pilots_used(*self)

    def used(self) -> float:
        """The share of the scarcer limit."""
        return max(self.budget_used(), self.pilots_used())

    def is_legal(self) -> bool:
        return _is_legal(*self)


def procure(groups: Sequence[Group], limits: Limits) -> Order | None:
    """Buys as many as the limits allow, near the groups' shares of the money. None if one of each is too many."""
    counts, figures = np.zeros(len(groups), int), [*map(_figures_of, groups)]
    _PROCURE(np.array(figures, _GROUP), counts, np.array([limits], _LIMITS))
    return Order(groups, counts.tolist(), limits) if counts[0] else None


def _procure(groups: Any, counts: Any, all_limits: Any) -> None:
    limits, shares = all_limits[0], 0.0
    _count_out(groups, counts, 0.0)
    if not _is_legal(groups, counts, limits):
        counts[0] = 0
        return
    for index in range(len(counts)):
        shares += groups[index].share
    low, high = 0.0, 2 * limits.budget_mcr / shares
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        _count_out(groups, counts, middle)
        low, high = (middle, high) if _is_legal(groups, counts, limits) else (low, middle)
    _count_out(groups, counts, low)
    _top_up(groups, counts, limits)


_PROCURE = EntryPoint(_procure, sources=("genomes/tcs",))


def load_procurement() -> None:
    _PROCURE.load(lambda: None, np.empty(0, _GROUP), np.empty(0, int), np.empty(0, _LIMITS))


@kernel
def _count_out(groups: Any, counts: Any, mcr_per_share: float) -> None:
    """Counts ships by the shares, and then adds as many of the best tanker as the refuelling rule needs."""
    tanker = 0
    for index in range(len(counts)):
        group, best = groups[index], groups[tanker]
        counts[index] = max(1, int(mcr_per_share * group.share / group.further_price))
        if group.refuelling_surplus / group.pilots > best.refuelling_surplus / best.pilots:
            tanker = index
    surplus = _refuelling_surplus(groups, counts)
    if surplus < 0 < groups[tanker].refuelling_surplus:
        counts[tanker] += math.ceil(-surplus / groups[tanker].refuelling_surplus + _SAFETY)


@inlined
def _top_up(groups: Any, counts: Any, limits: Any) -> None:
    """Adds what still fits of each group, from the largest share down."""
    share = math.inf
    while share:
        lower = 0.0
        for index in range(len(counts)):
            if groups[index].share == share:
                while _is_legal(groups, counts, limits):
                    counts[index] += 1
                counts[index] -= 1
            elif groups[index].share < share:
                lower = max(lower, groups[index].share)
        share = lower


@kernel
def _is_legal(groups: Any, counts: Any, limits: Any) -> bool:
    used = max(_budget_used(groups, counts, limits), _pilots_used(groups, counts, limits))
    return used <= 1 and _refuelling_surplus(groups, counts) >= 0


@inlined
def _budget_used(groups: Any, counts: Any, limits: Any) -> float:
    price = 0.0
    for index in range(len(counts)):
        price += groups[index].first_price + (counts[index] - 1) * groups[index].further_price
    return float(price * (1 + _SAFETY**2) / limits.budget_mcr + _SAFETY / limits.budget_mcr)


@inlined
def _pilots_used(groups: Any, counts: Any, limits: Any) -> float:
    pilots = 0
    for index in range(len(counts)):
        pilots += groups[index].pilots * counts[index]
    return float(pilots / limits.pilots)


@inlined
def _refuelling_surplus(groups: Any, counts: Any) -> float:
    surplus = 0.0
    for index in range(len(counts)):
        surplus += groups[index].refuelling_surplus * counts[index]
    return surplus

"""Decides how many of each class to buy, within the budget, the pilots and the refuelling rule."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from stratagem.genomes.fleet.wishes import Team
from stratagem.rules.high_guard.ruleset import RuleSet
from stratagem.rules.high_guard.shipyard import Blueprint
from stratagem.rules.high_guard.squadron import can_refuel, class_price

# Keeps sums that are rounded differently elsewhere on the right side of a limit.
_SAFETY = 1e-6


class Group(NamedTuple):
    """A starship with the craft that it carries, which are bought together."""

    leader: Blueprint
    team: Team
    share: float
    first_price: float
    further_price: float
    pilots: int
    refuelling_surplus: float  # tankage that can skim, less the share of all its tankage that must

    @classmethod
    def led_by(cls, leader: Blueprint, team: Team, rules: RuleSet) -> "Group":
        members = [(leader, 1), *leader.berths]
        one, two = (sum(class_price(ship.cost_mcr, n * count) for ship, count in members) for n in (1, 2))
        surplus = sum(
            count * ship.tankage * (can_refuel(ship, rules) - rules.refuelling_percent / 100) for ship, count in members
        )
        pilots = sum(ship.pilots * count for ship, count in members)
        return cls(leader, team, team[0].share, one, two - one, pilots, surplus)


class Order(NamedTuple):
    groups: Sequence[Group]
    counts: list[int]

    def budget_used(self, rules: RuleSet) -> float:
        pairs = zip(self.groups, self.counts, strict=True)
        price = sum(group.first_price + (count - 1) * group.further_price for group, count in pairs)
        return price * (1 + _SAFETY**2) / rules.budget_mcr + _SAFETY / rules.budget_mcr

    def pilots_used(self, rules: RuleSet) -> float:
        return sum(group.pilots * count for group, count in zip(self.groups, self.counts, strict=True)) / rules.pilots

    def used(self, rules: RuleSet) -> float:
        """The share of the scarcer limit."""
        return max(self.budget_used(rules), self.pilots_used(rules))

    def refuelling_surplus(self) -> float:
        return sum(group.refuelling_surplus * count for group, count in zip(self.groups, self.counts, strict=True))

    def is_legal(self, rules: RuleSet) -> bool:
        return self.used(rules) <= 1 and self.refuelling_surplus() >= 0


def procure(groups: Sequence[Group], rules: RuleSet) -> Order | None:
    """As many as the limits allow, near the groups' shares of the money. None if one of each is too many."""
    best = _with_tankers(groups, 0)
    if not best.is_legal(rules):
        return None
    low, high = 0.0, 2 * rules.budget_mcr / sum(group.share for group in groups)
    for _ in range(20):
        trial = _with_tankers(groups, middle := (low + high) / 2)
        if trial.counts == best.counts or trial.is_legal(rules):
            best, low = trial, middle
        else:
            high = middle
    for index in sorted(range(len(groups)), key=lambda index: -groups[index].share):
        while best.is_legal(rules):
            best.counts[index] += 1
        best.counts[index] -= 1
    return best


def _with_tankers(groups: Sequence[Group], mcr_per_share: float) -> Order:
    order = Order(groups, [max(1, int(mcr_per_share * group.share / group.further_price)) for group in groups])
    tanker = max(range(len(groups)), key=lambda index: groups[index].refuelling_surplus / groups[index].pilots)
    if (surplus := order.refuelling_surplus()) < 0 < groups[tanker].refuelling_surplus:
        order.counts[tanker] += math.ceil(-surplus / groups[tanker].refuelling_surplus + _SAFETY)
    return order

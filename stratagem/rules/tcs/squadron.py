"""A whole fleet under Trillion Credit Squadron's limits: price, pilots, jump and refuelling."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from stratagem.core.spelling import counted, figure
from stratagem.rules.tcs.components import HULLS
from stratagem.rules.tcs.design import Fleet
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.ship_faults import ship_faults
from stratagem.rules.tcs.shipyard import Berths, Blueprint

ARCHITECTS_FEE = 0.01
SISTER_SHIP_SHARE = 0.8


def class_price(unit_price: float, count: int) -> float:
    return unit_price * (1 + ARCHITECTS_FEE + SISTER_SHIP_SHARE * (count - 1))


def can_refuel(blueprint: Blueprint, rules: RuleSet) -> bool:
    ship = blueprint.ship
    equipped = rules.refuelling_gear == "free" or (ship.scoops and ship.purification)
    return HULLS[ship.configuration].streamlined and equipped


@dataclass(frozen=True)
class Squadron:
    """A fleet with each of its classes costed, in the fleet's order."""

    fleet: Fleet
    classes: tuple[Blueprint, ...]

    @classmethod
    def of(cls, fleet: Fleet) -> "Squadron":
        built: dict[int, Blueprint] = {}
        for index in fleet.craft_before_carriers():
            ship = fleet.ships[index]
            berths = [Berths(built[fleet.class_named(name)], count) for name, count in ship.carries.items()]
            built[index] = Blueprint(ship, fleet.rules, berths)
        return cls(fleet, tuple(built[index] for index in range(len(built))))

    @property
    def cost_mcr(self) -> float:
        return round(math.fsum(class_price(each.cost_mcr, each.ship.count) for each in self.classes), 6)

    @property
    def published_cost_mcr(self) -> float | None:
        """The fleet's price from printed unit prices, if every class has one."""
        prices = [(ship.published.cost_mcr, ship.count) for ship in self.fleet.ships]
        known = [class_price(price, count) for price, count in prices if price]
        return round(math.fsum(known), 6) if len(known) == len(prices) else None

    @property
    def pilots(self) -> int:
        return sum(each.pilots * each.ship.count for each in self.classes)

    @property
    def ships(self) -> int:
        return sum(ship.count for ship in self.fleet.ships)

    def fighting_price(self, blueprint: Blueprint) -> float:
        printed = blueprint.ship.published.cost_mcr
        return printed if self.fleet.as_published and printed else blueprint.cost_mcr

    def fighting_agility(self, blueprint: Blueprint) -> int:
        printed = blueprint.ship.published.agility
        return printed if self.fleet.as_published and printed is not None else blueprint.agility

    def faults(self) -> list[str]:
        by_class = [fault for each in self.classes for fault in ship_faults(each, self.fleet.rules)]
        return [*by_class, *self.limit_faults(), *self._jump_faults(), *self._refuelling_faults()]

    def limit_faults(self) -> Iterator[str]:
        rules = self.fleet.rules
        if (over := self.cost_mcr - rules.budget_mcr) > 0:
            yield f"The fleet is MCr {figure(over)} over its budget of MCr {figure(rules.budget_mcr)}"
        if self.pilots > rules.pilots:
            yield f"The fleet needs {counted(self.pilots - rules.pilots, 'pilot')} more than its {rules.pilots}"

    def _jump_faults(self) -> Iterator[str]:
        needed = self.fleet.rules.jump
        starships = [each for each in self.classes if each.ratings.jump >= needed]
        for each in self.classes:
            places = sum(
                carrier.ship.count * berths.places
                for carrier in starships
                for berths in carrier.berths
                if berths.craft is each
            )
            if each.ratings.jump < needed and places < each.ship.count:
                yield (
                    f"{each.ship.name} makes jump-{each.ratings.jump}, not jump-{needed}, and is "
                    f"{counted(each.ship.count - places, 'berth')} short on ships that do"
                )

    def _refuelling_faults(self) -> Iterator[str]:
        rules = self.fleet.rules
        total = math.fsum(each.tankage * each.ship.count for each in self.classes)
        skimming = math.fsum(each.tankage * each.ship.count for each in self.classes if can_refuel(each, rules))
        if (short := round(total * rules.refuelling_percent / 100 - skimming, 6)) > 0:
            gear = " with scoops and purification" if rules.refuelling_gear == "required" else ""
            yield (
                f"The fleet cannot refuel at a gas giant: {figure(100 * skimming / total, 2)}% of its tankage is "
                f"on streamlined ships{gear}, {figure(short)} t short of {figure(rules.refuelling_percent)}%"
            )

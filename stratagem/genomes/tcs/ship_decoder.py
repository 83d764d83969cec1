"""Finds a legal ship for a wish, or for the nearest to it that can be granted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.genomes.tcs.sizing.fitting import FIT, less_defended, load_sizing
from stratagem.genomes.tcs.sizing.records import (
    COMPUTER_SUFFIXES,
    PLAN,
    Craft,
    craft_record,
    offers_at,
    wish_record,
    yard_record,
)
from stratagem.genomes.tcs.wishes import FAVOURITES, LUXURIES, POSITION_GENES, Wish, armament, plain
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.crew import pilots_for
from stratagem.rules.tcs.design import ShipClass, Spares
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.shipyard import Berths, Blueprint, Quoted

# Copying this is far quicker than validating a new class.
_BLANK = ShipClass(name="Blank", tons=1, configuration=parts.CLOSE_STRUCTURE)
_luxuries_of = attrgetter(*LUXURIES)
_spares = lru_cache(Spares)


@dataclass(eq=False, slots=True)
class Quote:
    """A ship that is planned and priced. Few are bought, and only those get a blueprint."""

    granted: Wish  # but for armor and agility, which the plan has
    plan: dict[str, Any]
    berths: Sequence[tuple["Quote", int]]
    tons: float
    cost_mcr: float
    tankage: float
    crew: int
    agility: int
    pilots: int
    can_refuel: bool

    def as_craft(self, places: int) -> Craft:
        return Craft(places, self.tons, self.plan["tanks"], self.crew)


class ShipDecoder:
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self._yard = rules, _yard(rules)

    def quote(self, wish: Wish, berths: Sequence[tuple[Quote, int]] = ()) -> Quote | None:
        """Plans and prices a ship, or gives None if not even the plainest can hold these craft."""
        return self._quote(wish, berths, [craft.as_craft(places) for craft, places in berths])

    def built(self, quote: Quote, berths: Sequence[Berths], name: str, count: int = 1) -> Blueprint:
        fields = _class_fields(quote.granted, quote.plan, berths, self._rules.tech_level)
        ship = _BLANK.model_copy(update={"name": name, "count": count, **fields})
        return Blueprint(ship, self._rules, berths, Quoted(quote.cost_mcr, quote.agility))

    def massed_tons(self, quote: Quote) -> float:
        """Gives the tons of the batteries that take what room is left."""
        offers = offers_at(self._rules.tech_level)
        return sum(offers[offer].tons * count for offer, weight, count in _weapons_of(quote.plan) if weight)

    def decode(self, wish: Wish, berths: Sequence[Berths], name: str) -> Blueprint | None:
        """Builds the ship for a wish, to carry craft that are built already."""
        carried = [Craft(places, each.ship.tons, each.ship.drop_tanks, sum(each.bill.crew)) for each, places in berths]
        quote = self._quote(wish, (), carried)
        return self.built(quote, berths, name) if quote else None

    def _quote(self, wish: Wish, berths: Sequence[tuple[Quote, int]], carried: Sequence[Craft]) -> Quote | None:
        craft, plans = craft_record(carried), np.zeros(1, PLAN)
        for granted, may_yield in _plainer(wish):
            FIT(self._yard, wish_record(granted, craft), may_yield, plans)
            if plans["fits"][0]:
                plan: dict[str, Any] = dict(zip(PLAN.names or (), plans.tolist()[0], strict=True))
                tons, (cost_mcr, tankage, crew, agility) = float(plan["tons"]), plan["quote"]
                return Quote(
                    granted,
                    plan,
                    berths,
                    tons,
                    cost_mcr,
                    tankage,
                    crew,
                    agility,
                    pilots_for(tons),
                    self._can_refuel(granted, plan),
                )
        return None

    def _can_refuel(self, wish: Wish, plan: dict[str, Any]) -> bool:
        if self._rules.refuelling_gear == "free":
            return parts.HULLS[wish.configuration].streamlined
        return plan["scoops"] and self._rules.tech_level in parts.PURIFIERS


def more_modest(wish: Wish) -> Iterator[Wish]:
    """The wish, then ever more modest ones, in the order in which the decoder tries them."""
    for plainer, may_yield in _plainer(wish):
        yield plainer
        armor, agility = plainer.armor, plainer.agility
        while may_yield and max(armor, agility) > 0:
            armor, agility = less_defended(armor, agility, FAVOURITES.index(wish.favours))
            yield plainer._replace(armor=armor, agility=agility)


def _plainer(wish: Wish) -> Iterator[tuple[Wish, bool]]:
    """Ever plainer wishes, each with whether it gives up armor and agility point by point."""
    if any(_luxuries_of(wish)):
        yield wish, False
        wish = plain(wish, *LUXURIES)
    yield wish, True
    yield (wish := plain(wish, "armor", "agility", "spinal", "meson_screen", "nuclear_damper", "frozen_watch")), False
    yield (wish := plain(wish, *POSITION_GENES.values(), "missile_grade", "configuration")), False
    yield plain(wish, "computer", "computer_type", "tank_share"), False


@lru_cache(maxsize=16)
def _yard(rules: RuleSet) -> Array:
    load_sizing()
    return yard_record(rules)


def _weapons_of(plan: dict[str, Any]) -> list[tuple[int, float, int]]:
    weapons: list[tuple[int, float, int]] = plan["weapons"][: plan["weapon_count"]].tolist()
    return weapons


def _class_fields(wish: Wish, plan: dict[str, Any], berths: Sequence[Berths], tech_level: int) -> dict[str, Any]:
    offers, weapons = offers_at(tech_level), _weapons_of(plan)
    load = {"fuel": plan["least_fuel"] + plan["extra_fuel"], "cargo": float(plan["cargo"])} if plan["is_laden"] else {}
    return {
        "tons": float(plan["tons"]),
        "configuration": wish.configuration,
        "armor": parts.HULLS[wish.configuration].free_armor + plan["added_armor"],
        "jump": plan["jump_drive"],
        "maneuver": plan["maneuver_drive"],
        "power_plant": plan["power_plant"],
        "drop_tanks": float(plan["tanks"]),
        "scoops": plan["scoops"],
        "purification": plan["scoops"] and tech_level in parts.PURIFIERS,
        "bridge": plan["bridge"],
        "computer": f"{plan['computer']}{COMPUTER_SUFFIXES[plan['computer_type']]}",
        "meson_screen": wish.meson_screen,
        "nuclear_damper": wish.nuclear_damper,
        "spares": _spares(
            bridge=plan["spare_bridges"],
            computer=plan["spare_computers"],
            meson_screen=wish.spare_meson_screens if wish.meson_screen else 0,
            nuclear_damper=wish.spare_dampers if wish.nuclear_damper else 0,
        ),
        "frozen_watch": wish.frozen_watch,
        "troops": wish.troops,
        "low_berths": wish.low_berths,
        "weapons": tuple(armament(offers[offer], batteries) for offer, _, batteries in weapons),
        "carries": {craft.ship.name: places for craft, places in berths},
        "launch_tubes": wish.launch_tubes if berths else 0,
        **load,
    }

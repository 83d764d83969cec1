"""Turns any list of wishes into a legal fleet that uses nearly all of its budget or its pilots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from stratagem.core.errors import InputError
from stratagem.core.spelling import figure
from stratagem.genomes.fleet.procurement import Group, Order, procure
from stratagem.genomes.fleet.ship_decoder import decode_ship, more_modest
from stratagem.genomes.fleet.wishes import CLASS_NAMES, LEAST_SHARE, SMALLEST_HULL, Team, Wish, ship_of, team_places
from stratagem.players.high_guard.doctrine import Doctrine
from stratagem.players.high_guard.fleet_file import FleetFile
from stratagem.rules.high_guard.components import CLOSE_STRUCTURE, HULLS
from stratagem.rules.high_guard.ruleset import RuleSet
from stratagem.rules.high_guard.shipyard import Berths, Blueprint, build
from stratagem.rules.high_guard.squadron import Squadron

LEAST_USE = 0.95
_STRETCH_STEPS = 6
_TANKER_SHARE = LEAST_SHARE / 10
_doctrine = lru_cache(maxsize=1_000)(Doctrine)


class FleetDecoder:
    def __init__(self, rules: RuleSet, max_classes: int) -> None:
        """Raises InputError for rules under which no fleet can be built."""
        self._rules, self._max_classes = rules, max_classes
        self._ship = lru_cache(maxsize=2_000)(self._build_ship)
        self._granted = lru_cache(maxsize=200)(self._grant)
        self._last_resort = self._plainest_order()
        # Copying a fleet is far quicker than validating a new one.
        self._blank = FleetFile(name="Evolved fleet", rules=rules, ships=(self._last_resort.groups[0].leader.ship,))

    def __reduce__(self) -> tuple[Any, ...]:
        return FleetDecoder, (self._rules, self._max_classes)

    def decode(self, wishes: Sequence[Wish], doctrine: Mapping[str, Any], spend: float) -> tuple[FleetFile, Squadron]:
        """`spend` is the share of the budget to use."""
        return self._fleet(self._granted(tuple(wishes), spend), doctrine)

    def as_bought(self, wishes: Sequence[Wish], spend: float) -> list[Wish]:
        """Wishes that need no concession, and whose shares are those of the money, for much the same fleet.

        A tanker that the decoder added is left out, so that it goes on following the main class.
        """
        order, bought = self._granted(tuple(wishes), spend), list[Wish]()
        pairs = [pair for pair in zip(order.groups, order.counts, strict=True) if pair[0].share != _TANKER_SHARE]
        # Half a ship more keeps each count from being rounded down.
        prices = [(count + 0.5) * group.further_price for group, count in pairs]
        for number, ((group, _), price) in enumerate(zip(pairs, prices, strict=True)):
            (leader, *riders), share = group.team, max(LEAST_SHARE, round(price / max(prices), 4))
            bought.append(leader._replace(share=share, carrier=number))
            for rider, (_, places) in zip(riders, group.leader.berths, strict=True):
                bought.append(rider._replace(share=share, carrier=number, berths=float(places)))
        return bought

    def pilots_over_money(self, wishes: Sequence[Wish], spend: float) -> float:
        """The share of the pilots that the fleet uses, over its share of what may be spent."""
        order = self._granted(tuple(wishes), spend)
        return order.pilots_used(self._rules) * spend / order.budget_used(self._rules)

    def as_built(self, wish: Wish) -> Wish:
        """With the tons, armor and agility that such a ship gets, if it carries nothing."""
        if not (built := self._unladen(wish)):
            return wish
        armor = built.ship.armor - HULLS[built.ship.configuration].free_armor
        return wish._replace(tons=built.ship.tons, armor=armor, agility=min(wish.agility, built.agility))

    def price_per_ton(self, wish: Wish) -> float:
        built = self._unladen(wish) or self._last_resort.groups[0].leader
        return built.cost_mcr / built.ship.tons

    def _unladen(self, wish: Wish) -> Blueprint | None:
        return self._ship(ship_of(wish)._replace(berths=1), (), "leader")

    def _grant(self, wishes: tuple[Wish, ...], spend: float) -> Order:
        limits = self._rules.model_copy(update={"budget_mcr": spend * self._rules.budget_mcr})
        attempts = (self._order(teams, limits) for teams in _concessions(_teams(wishes)))
        return next(filter(None, attempts), self._last_resort)

    def _plainest_order(self) -> Order:
        rules, plainest = self._rules, Wish(tons=SMALLEST_HULL)
        group = self._group((plainest,))
        if group is None:
            problem = f"no TL{rules.tech_level} hull has room for jump-{rules.jump} and {rules.maneuver} G"
        elif group.first_price > rules.budget_mcr:
            problem = (
                f"budget_mcr is {figure(rules.budget_mcr)}, but the plainest armed ship costs "
                f"MCr {figure(group.first_price)}"
            )
        elif group.refuelling_surplus < 0:
            problem = f"refuelling_gear is required, but TL{rules.tech_level} has no purification plant"
        elif order := self._order([(plainest,)], rules):
            return order
        else:
            problem = f"no plain fleet uses {LEAST_USE:.0%} of this budget or of {rules.pilots} pilots"
        raise InputError(f"These rules are impossible: {problem}.")

    def _group(self, team: Team) -> Group | None:
        hulls = [*map(ship_of, team)]
        leader = self._ship(hulls[0]._replace(berths=1), tuple(hulls[1:]), "leader")
        return Group.led_by(leader, team, self._rules) if leader else None

    def _build_ship(self, wish: Wish, riders: Team, name: str) -> Blueprint | None:
        berths = []
        for number, rider in enumerate(riders):
            craft = self._ship(rider._replace(berths=1), (), str(number))
            if craft is None:
                return None
            berths.append(Berths(craft, max(1, min(round(rider.berths), (self._rules.pilots - 3) // craft.pilots))))
        return decode_ship(wish, berths, self._rules, name)

    def _order(self, teams: list[Team], limits: RuleSet) -> Order | None:
        groups = [group for team in teams if (group := self._group(team))]
        if len(groups) < len(teams):
            return None
        if all(group.refuelling_surplus < 0 for group in groups):
            refitted = self._with_tanker(teams)
            return self._order(refitted, limits) if refitted else None
        order = procure(groups, limits)
        if order and order.used(limits) < LEAST_USE:
            return self._stretch(teams, order, limits)
        return order

    def _with_tanker(self, teams: list[Team]) -> list[Team] | None:
        """Adds a streamlined sister of the main class or, with no class to spare, streamlines the least."""
        unstreamlined = [team for team in teams if not HULLS[team[0].configuration].streamlined]
        if len(unstreamlined) < len(teams):
            return None
        if sum(map(len, teams)) < self._max_classes:
            return [*teams, (teams[0][0]._replace(configuration=CLOSE_STRUCTURE, share=_TANKER_SHARE),)]
        least, *craft = teams[-1]
        return [*teams[:-1], (least._replace(configuration=CLOSE_STRUCTURE), *craft)]

    def _stretch(self, teams: list[Team], order: Order, limits: RuleSet) -> Order | None:
        """When no further ship fits the budget, spends what is left on larger hulls for the main class."""
        leader, *craft = teams[0]
        main = order.groups[0]
        spent = (main.first_price + (order.counts[0] - 1) * main.further_price) / limits.budget_mcr
        low = main.leader.ship.tons
        # Price is nearly in proportion to tons, so the first guess, half way, usually does.
        high = low * (1 + 2 * (0.99 - order.budget_used(limits)) / spent)
        for _ in range(_STRETCH_STEPS):
            tons = (low + high) / 2
            group = self._group((leader._replace(tons=tons), *craft))
            trial = group and Order([group, *order.groups[1:]], order.counts)
            if not trial or not trial.is_legal(limits):
                high = tons
            elif trial.used(limits) < LEAST_USE:
                low = tons
            else:
                return trial
        return None

    def _fleet(self, order: Order, doctrine: Mapping[str, Any]) -> tuple[FleetFile, Squadron]:
        names, classes = iter(CLASS_NAMES), []
        for group, count in zip(order.groups, order.counts, strict=True):
            leader = _named(group.leader, next(names), count)
            berths = [Berths(_named(craft, next(names), count * places), places) for craft, places in leader.berths]
            if berths:
                carries = {craft.ship.name: places for craft, places in berths}
                leader = build(leader.ship.model_copy(update={"carries": carries}), self._rules, berths)
            classes += [leader, *(craft for craft, _ in berths)]
        ships = tuple(each.ship for each in classes)
        wishes = [wish for group in order.groups for wish in group.team]
        reserve = [ship.name for ship, wish in zip(ships, wishes, strict=True) if wish.reserve]
        orders = _doctrine(**doctrine, reserve=tuple(reserve if len(reserve) < len(ships) else ()))
        fleet = self._blank.model_copy(update={"ships": ships, "doctrine": orders})
        return fleet, Squadron(fleet, tuple(classes))


def _named(blueprint: Blueprint, name: str, count: int) -> Blueprint:
    return replace(blueprint, ship=blueprint.ship.model_copy(update={"name": name, "count": count}))


def _teams(wishes: Sequence[Wish]) -> list[Team]:
    return [
        (wishes[leader]._replace(rider=False), *(wishes[place] for place in riders))
        for leader, *riders in team_places(wishes)
    ]


def _concessions(teams: list[Team]) -> Iterator[list[Team]]:
    """The fleet as wished, then with fewer craft, smaller ships, fewer classes and cheaper fittings."""
    yield teams
    while any(wish.berths > 1.5 for team in teams for wish in team[1:]):
        teams = [(team[0], *(wish._replace(berths=wish.berths / 2) for wish in team[1:])) for team in teams]
        yield teams
    for _ in range(3):
        ceiling = max(wish.tons for team in teams for wish in team) / 4
        teams = [tuple(wish._replace(tons=min(wish.tons, ceiling)) for wish in team) for team in teams]
        yield teams
    while len(teams) > 1 or len(teams[0]) > 1:
        teams = teams[:-1] or [teams[0][:-1]]
        yield teams
    main = teams[0][0]
    if not HULLS[main.configuration].streamlined:
        main = main._replace(configuration=CLOSE_STRUCTURE)
    for modest in more_modest(main._replace(tons=SMALLEST_HULL)):
        yield [(modest,)]

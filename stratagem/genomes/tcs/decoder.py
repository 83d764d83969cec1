"""Turns any list of wishes into a legal fleet that uses nearly all of its budget or its pilots."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from stratagem.core.errors import KeyedError
from stratagem.core.spelling import figure
from stratagem.genomes.tcs.procurement import Group, Limits, Order, load_procurement, procure
from stratagem.genomes.tcs.ship_decoder import Quote, ShipDecoder, more_modest
from stratagem.genomes.tcs.sizing.fitting import load_sizing
from stratagem.genomes.tcs.wishes import (
    CLASS_NAMES,
    LEAST_SHARE,
    SMALLEST_HULL,
    Team,
    Wish,
    plain,
    ship_of,
    team_places,
)
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.components import CLOSE_STRUCTURE, HULLS
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.shipyard import Berths, Blueprint
from stratagem.rules.tcs.squadron import Squadron

LEAST_USE = 0.95
_STRETCH_STEPS = 6
_TANKER_SHARE = LEAST_SHARE / 10
_doctrine = lru_cache(maxsize=1_000)(Doctrine)


def load_decoder(on_compile: Callable[[], None] = lambda: None) -> None:
    load_sizing(on_compile)
    load_procurement()


class FleetDecoder:
    def __init__(self, rules: RuleSet, max_classes: int) -> None:
        """Raises InputError for rules under which no fleet can be built."""
        load_decoder()
        self._rules, self._max_classes, self._ships = rules, max_classes, ShipDecoder(rules)
        self._ship = lru_cache(maxsize=500)(self._quote)
        self._bought = lru_cache(maxsize=200)(self._buy)
        self._granted = lru_cache(maxsize=200)(self._grant)
        self._last_resort = self._plainest_order()
        plainest = self._ships.built(self._last_resort.groups[0].leader, (), CLASS_NAMES[0])
        # Copying a fleet is far quicker than validating a new one.
        self._blank = FleetFile(name="Evolved fleet", rules=rules, ships=(plainest.ship,))

    def __reduce__(self) -> tuple[Any, ...]:
        return FleetDecoder, (self._rules, self._max_classes)

    def decode(self, wishes: Sequence[Wish], doctrine: Mapping[str, Any], spend: float) -> tuple[FleetFile, Squadron]:
        """Builds the legal fleet that is nearest to the wishes. `spend` is the share of the budget to use."""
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
        return order.pilots_used() * spend / order._replace(limits=self._limits(1)).budget_used()

    def as_built(self, wish: Wish) -> Wish:
        """Gives the wish the tons, armor and agility that such a ship gets, if it carries nothing."""
        if not (built := self._unladen(wish)):
            return wish
        armor, agility = built.plan["added_armor"], min(wish.agility, built.agility)
        return wish._replace(tons=built.tons, armor=armor, agility=agility)

    def price_per_ton(self, wish: Wish) -> float:
        built = self._unladen(wish) or self._last_resort.groups[0].leader
        return built.cost_mcr / built.tons

    def share_for_arms(self, wish: Wish) -> float:
        """The share of its hull that goes to the batteries of which it wants many."""
        built = self._unladen(wish)
        return self._ships.massed_tons(built) / built.tons if built else 0

    def _unladen(self, wish: Wish) -> Quote | None:
        return self._ship(ship_of(wish), ())

    def _limits(self, spend: float) -> Limits:
        return Limits(spend * self._rules.budget_mcr, self._rules.pilots)

    def _grant(self, wishes: tuple[Wish, ...], spend: float) -> Order:
        limits = self._limits(spend)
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
        elif order := self._order([(plainest,)], self._limits(1)):
            return order
        else:
            problem = f"no plain fleet uses {LEAST_USE:.0%} of this budget or of {rules.pilots} pilots"
        raise KeyedError(f"These rules are impossible: {problem}.", "rules")

    def _group(self, team: Team) -> Group | None:
        leader = self._ship(ship_of(team[0]), tuple((ship_of(rider), round(rider.berths)) for rider in team[1:]))
        return Group.led_by(leader, team, self._rules) if leader else None

    def _quote(self, wish: Wish, riders: tuple[tuple[Wish, int], ...]) -> Quote | None:
        berths = []
        for rider, places in riders:
            craft = self._ship(rider, ())
            if craft is None:
                return None
            berths.append((craft, max(1, min(places, (self._rules.pilots - 3) // craft.pilots))))
        return self._ships.quote(wish, berths)

    def _order(self, teams: list[Team], limits: Limits) -> Order | None:
        groups = [group for team in teams if (group := self._group(team))]
        if len(groups) < len(teams):
            return None
        if all(group.refuelling_surplus < 0 for group in groups):
            refitted = self._with_tanker(teams)
            return self._order(refitted, limits) if refitted else None
        order = procure(groups, limits)
        if order and order.used() < LEAST_USE:
            return self._stretch(teams, order)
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

    def _stretch(self, teams: list[Team], order: Order) -> Order | None:
        """When no further ship fits the budget, spends what is left on larger hulls for the main class."""
        leader, *craft = teams[0]
        main = order.groups[0]
        spent = (main.first_price + (order.counts[0] - 1) * main.further_price) / order.limits.budget_mcr
        low = main.leader.tons
        # Price is nearly in proportion to tons, so the first guess, half way, usually does.
        high = low * (1 + 2 * (0.99 - order.budget_used()) / spent)
        for _ in range(_STRETCH_STEPS):
            tons = (low + high) / 2
            group = self._group((leader._replace(tons=tons), *craft))
            trial = group and order._replace(groups=[group, *order.groups[1:]])
            if not trial or not trial.is_legal():
                high = tons
            elif trial.used() < LEAST_USE:
                low = tons
            else:
                return trial
        return None

    def _fleet(self, order: Order, doctrine: Mapping[str, Any]) -> tuple[FleetFile, Squadron]:
        classes: list[Blueprint] = []
        for group, count in zip(order.groups, order.counts, strict=True):
            classes += self._bought(group.leader, count, len(classes))
        ships = tuple(each.ship for each in classes)
        wishes = [wish for group in order.groups for wish in group.team]
        reserve = [ship.name for ship, wish in zip(ships, wishes, strict=True) if wish.reserve]
        orders = _doctrine(**doctrine, reserve=tuple(reserve if len(reserve) < len(ships) else ()))
        fleet = self._blank.model_copy(update={"ships": ships, "doctrine": orders})
        return fleet, Squadron(fleet, tuple(classes))

    def _buy(self, leader: Quote, count: int, place: int) -> list[Blueprint]:
        """A group's classes, which are named by their places in the fleet."""
        berths = [
            Berths(self._ships.built(craft, [], name, count * places), places)
            for (craft, places), name in zip(leader.berths, CLASS_NAMES[place + 1 :], strict=False)
        ]
        return [self._ships.built(leader, berths, CLASS_NAMES[place], count), *(craft for craft, _ in berths)]


def _teams(wishes: Sequence[Wish]) -> list[Team]:
    return [
        (plain(wishes[leader], "rider"), *(wishes[place] for place in riders))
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

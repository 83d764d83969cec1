"""Makes a balance report: weighs a game, looks for fair prices, and checks each by solving the game again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from stratagem.core.aliases import Genome, Notify
from stratagem.core.errors import KeyedError
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.seeds import derive
from stratagem.fitness.workers import Workers
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.balance.effects import usual_tolerance
from stratagem.optimizer.balance.leaning import Field
from stratagem.optimizer.balance.pricing import between, break_even, rounded
from stratagem.optimizer.balance.restrictions import Restricted, Restriction, Swapping
from stratagem.optimizer.balance.solver import Solver
from stratagem.optimizer.balance.weighing import name_of, weighed
from stratagem.optimizer.breeder import Option
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.balance_records import UNFAIR, BalanceReport, Repricing, WeighedOption, Weighing
from stratagem.optimizer.storage.records import Mean

Prices = Mapping[str, float]  # by rule
Priced = Callable[[Prices], tuple[Any, Setup]]  # gives the config and the setup under other prices
# Weighs options that are dealt, and not chosen, given the champion and the tolerance.
Cards = Callable[[Any, Evaluator, float], list[WeighedOption]]
# As shares of `generations`, at the usual effort.
_FIRST_SOLVE, _SOLVE_WITHOUT, _SOLVE_AGAIN = 0.16, 0.16, 0.04
_MOST_REPRICED, _MOST_CHECKS, _MOST_FOUNDERS, _MOST_HINTS = 3, 3, 60, 3
_LARGE_FAULT = 2.5  # tolerances
_TRIAL_GAMES = 1.5  # as a share of `hall_games`


class Study:
    def __init__(self, priced: Priced, workers: Workers, on_stage: Notify) -> None:
        self._set_up, self._workers, self._on_stage = priced, workers, on_stage
        self._prices, self._solvers, self._tolerance = dict[str, float](), list[Solver](), 0.0

    def report(self, cards: Cards | None = None) -> BalanceReport:
        self._on_stage("solving the game")
        config, setup = self._priced({})
        solver = self._solver(config, setup, _FIRST_SOLVE)
        self._tolerance = config.balance_tolerance or usual_tolerance(solver.searches[0], config.hall_games)
        self._on_stage("weighing its options" if any(each.options for each in setup.sides) else "weighing its seats")
        first = latest = weighed(solver, self._tolerance)
        if cards:
            self._on_stage("weighing its cards")
            search = solver.searches[0]
            first.options += cards(search.archive.ranked()[0].player, search.evaluator, self._tolerance)
        repricings: list[Repricing] = []
        while len(repricings) < _MOST_REPRICED and (option := _worst(first, latest, repricings, self._tolerance)):
            try:
                repricings.append(repricing := self._repriced(option, solver))
            except KeyedError as error:  # such as an opponent that could not be paid for
                self._on_stage(f"no other price can be tried: {str(error).removesuffix('.')}")
                break
            if repricing.check and repricing.fair_price is not None:
                self._prices[str(option.price_rule)] = repricing.fair_price
                latest, solver = repricing.check, self._solvers[-1]
        return BalanceReport(
            game=config.game,
            played_for=setup.played_for,
            points_name=setup.game.points_name,
            tolerance=self._tolerance,
            games=sum(each.games_played for each in self._solvers),
            as_it_stands=first,
            repricings=repricings,
        )

    def _repriced(self, unfair: WeighedOption, solved: Solver) -> Repricing:
        """Starts from the price that breaks even. If that is not fair, it closes in by solving the game at others."""
        self._on_stage(f"looking for the fair price of {unfair.name}")
        rule, (side, option) = str(unfair.price_rule), _place_of(unfair.name, solved.setup)
        without, old = self._solved_without(unfair.name, solved), getattr(self._priced(self._prices)[0].rules, rule)
        is_whole, twins = isinstance(old, int), list[Genome]()
        users = [each.genome for each in solved.searches[side].archive.ranked() if option.is_leaned_on(each.genome)]

        def gain_at(price: float) -> Mean:
            config, setup = self._priced({**self._prices, rule: price})
            own, search = setup.sides[side], without.searches[side]
            problem, evaluator = own.problem(without.config), Evaluator(own.game, self._workers)
            field = Field(search.archive, problem, evaluator, Random(derive("price", str(price), config.seed)))
            panel = Panel(evaluator, problem.objective, _TRIAL_GAMES * config.hall_games, "price", config.seed)
            gain, twin = field.trial(_place_of(unfair.name, setup)[1], users[:_MOST_HINTS], twins[-1:], panel)
            twins.append(twin)
            search.evaluator.games_played += evaluator.games_played
            return gain

        price, trials = break_even(old, unfair.verdict == "too-strong", gain_at)
        repricing, ends = Repricing(option=unfair.name, trials=trials), {unfair.verdict: old}
        for _ in range(_MOST_CHECKS):
            if price is None or price in ends.values():
                break
            self._on_stage(f"solving the game again, with {rule} at {price:g}")
            config, setup = self._priced({**self._prices, rule: price})
            solver = self._solver(config, _founded(setup, without), _SOLVE_AGAIN)
            repricing.price, repricing.check = price, weighed(solver, self._tolerance)
            if (verdict := repricing.check.option(unfair.name).verdict) not in UNFAIR:
                break
            ends[verdict] = price
            further = price * (1.15 if verdict == "too-strong" else 1 / 1.15)
            price = rounded(between(*ends.values()) if len(ends) == 2 else further, is_whole)
        return repricing

    def _solved_without(self, name: str, solved: Solver) -> Solver:
        """Solves the game with the option taken from everyone, starting from what is known."""
        (side, option), rng = _place_of(name, solved.setup), Random(derive("without", solved.config.seed))
        ban = Restriction("without", option)
        config, setup = self._priced(self._prices)

        def banned(own: Setup) -> Setup:
            if own.side != setup.sides[side].side:
                return own
            founders = [ban.imposed(genome, rng) for genome in own.founders]
            return replace(own, breeder=Restricted(own.breeder, ban), founders=founders)

        solver = self._solver(config, _founded(setup, solved).with_sides(banned), _SOLVE_WITHOUT)
        solver.make_surer()
        return solver

    def _priced(self, prices: Prices) -> tuple[Any, Setup]:
        config, setup = self._set_up(prices)
        return config, setup.with_sides(_swapping)

    def _solver(self, config: Any, setup: Setup, share: float) -> Solver:
        self._solvers.append(solver := Solver(config, setup, self._workers, len(self._solvers)))
        solver.run(share * config.generations * config.balance_effort)
        return solver


def _worst(first: Weighing, latest: Weighing, done: Sequence[Repricing], tolerance: float) -> WeighedOption | None:
    """Picks the next option to price. One that is too strong makes others look weak, so it goes first.

    A price that is a little off leaves a small fault elsewhere, so after the first only a large one is priced.
    """
    unfair = [
        each
        for each in latest.options
        if each.price_rule
        and each.verdict in UNFAIR
        and (not done or abs(each.gain.value) > _LARGE_FAULT * tolerance)
        and each.name not in [repricing.option for repricing in done]
        and any((old.name, old.verdict) == (each.name, each.verdict) for old in first.options)
    ]
    return max(unfair, key=lambda each: (each.verdict == "too-strong", abs(each.gain.value)), default=None)


def _place_of(name: str, setup: Setup) -> tuple[int, Option]:
    sides = enumerate(setup.sides)
    return next((place, each) for place, own in sides for each in own.options if name_of(each, own, setup) == name)


def _founded(setup: Setup, solved: Solver) -> Setup:
    """Gives each side the heaviest members of its earlier archive as founders."""
    founders = {
        own.side: [each.genome for each in sorted(search.archive.ranked(), key=lambda each: -each.weight)]
        for own, search in zip(setup.sides, solved.searches, strict=True)
    }
    return setup.with_sides(lambda own: replace(own, founders=founders[own.side][:_MOST_FOUNDERS]))


def _swapping(setup: Setup) -> Setup:
    return replace(setup, breeder=Swapping(setup.breeder, setup.options)) if setup.options else setup

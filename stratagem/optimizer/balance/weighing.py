"""Weighs the seats, the options and the strategies of a game, under one set of rules."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.optimizer.analysis.hall import seat_results
from stratagem.optimizer.balance.bans import Bans
from stratagem.optimizer.balance.effects import has_effect
from stratagem.optimizer.balance.means import ZERO, less
from stratagem.optimizer.balance.solver import Solver
from stratagem.optimizer.balance.strategies import viable_strategies
from stratagem.optimizer.balance.verdicts import Worth, verdict_on
from stratagem.optimizer.breeder import Option
from stratagem.optimizer.loop import Search
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.balance_records import Verdict, WeighedOption, Weighing

_ROUNDS = 0.05  # as a share of `generations`, at the usual effort
_SEAT_GAMES, _OPTION_GAMES, _STRATEGY_GAMES, _LOOKS = 8, 2, 0.4, (1, 2, 4)  # as shares of `hall_games`
_MOST_HINTS = 12
_STEPS_IN_A_ROUND, _BANS_IN_A_ROUND, _BROODS = 2, 12, 2
_LEANING_TURNS = 3  # rounds, in which each option has one turn
_FAR_OUT = 4  # tolerances; a longer look would not change such a verdict


def weighed(solver: Solver, tolerance: float) -> Weighing:
    """Weighs a game that the solver has begun to solve:

    for some rounds:
        breed replies for the players who must do without an option, and for their rivals
        breed free replies, which keep the mixture honest
    measure each ban, and the best design that leans on each option, in fresh games
    """
    config, searches, setups = solver.config, solver.searches, solver.setup.sides
    sides = [
        _OptionsOfASide(solver, *each, tolerance) for each in zip(setups, searches, reversed(searches), strict=True)
    ]
    # Every option needs a few replies, however many there are.
    per_round = max(_BANS_IN_A_ROUND, *(len(side.options) // 2 for side in sides))
    rounds = math.ceil(_ROUNDS * config.generations * config.balance_effort)
    for number in range(rounds):
        solver.run(_STEPS_IN_A_ROUND)
        for side in (each for each in sides if each.options):
            side.bans.breed(side.options, min(per_round, 3 * len(side.options)))
            side.breed_leanings(side.options[number % _LEANING_TURNS :: _LEANING_TURNS])
    solver.make_surer()
    options = [option for side in sides for option in side.weighed_options()]
    first, has_seats = searches[0], searches[0].archive.has_mixture
    replies = [solver.field(search).best_reply(solver.panel(search, _OPTION_GAMES), _BROODS) for search in searches]
    games = round(_STRATEGY_GAMES * config.hall_games)
    return Weighing(
        seats=seat_results(solver.setup, first.archive, solver.panel(first, _SEAT_GAMES)) if has_seats else [],
        options=options,
        strategies=[
            each for own in zip(setups, searches, strict=True) for each in viable_strategies(*own, tolerance, games)
        ],
        best_reply=max(replies, key=lambda each: each.value),
    )


def name_of(option: Option, setup: Setup, whole: Setup) -> str:
    """Names an option, with its side if the other has one of that name."""
    names = [each.name for side in whole.sides for each in side.options]
    return option.name if names.count(option.name) == 1 else f"{setup.side} {option.name}"


class _OptionsOfASide:
    def __init__(self, solver: Solver, setup: Setup, search: Search, enemy: Search, tolerance: float) -> None:
        self._solver, self._setup, self._search, self._tolerance = solver, setup, search, tolerance
        self.options = [each for each in setup.options if has_effect(each, search, 2 * solver.config.hall_games)]
        self.bans = Bans(search, enemy, tolerance)

    def breed_leanings(self, options: Sequence[Option]) -> None:
        """Offers the archive designs that lean on the options, so that the mixture is ready for them."""
        self._search.take(self._solver.field(self._search).leaning_designs(options, 1))

    def weighed_options(self) -> list[WeighedOption]:
        """What seems unfair may want only a longer search, so it gets one, and more games, until the looks run out."""
        options, worths, hints = self.options, dict[str, Worth](), dict[str, list[Genome]]()
        for look, games in enumerate(_LOOKS):
            if missed := [each for each in options if look and worths[each.name].without.value < -self._tolerance / 2]:
                self.bans.breed(missed, _BANS_IN_A_ROUND)
            field, panel = self._solver.field(self._search, look), self._solver.panel(self._search, games, look)
            value = field.value(self._solver.panel(self._search, _SEAT_GAMES, look))  # every figure rests on it
            withouts = self.bans.measured(options, panel)
            leanings = field.leanings(options, _BROODS + look, hints)
            for option, without, leaning in zip(options, withouts, field.gains(leanings, value, panel), strict=True):
                worths[option.name] = Worth(less(without, value), leaning, self._is_common(option))
            others = [each.design for each in leanings]
            hints |= {option.name: [*own, *others[:_MOST_HINTS]] for option, own in zip(options, leanings, strict=True)}
            if not (options := [each for each in self.options if self._is_in_doubt(each, worths)]):
                break
        return [*(self._weighed(option, worths) for option in self.options), *self._without_effect()]

    def _is_in_doubt(self, option: Option, worths: dict[str, Worth]) -> bool:
        without, leaning, _ = worths[option.name]
        is_far_out = min(without.value, leaning.value) < -_FAR_OUT * self._tolerance
        return self._verdict(option, worths) == "unclear" or not (is_far_out or self._verdict(option, worths) == "fair")

    def _weighed(self, option: Option, worths: dict[str, Worth]) -> WeighedOption:
        without, leaning, _ = worths[option.name]
        config: Any = self._solver.config
        return WeighedOption(
            name=self._name(option),
            group=option.group,
            verdict=self._verdict(option, worths),
            gain=less(leaning, without),
            without=without,
            leaning=leaning,
            share=round(self._share(option), 4),
            price_rule=option.price_rule,
            price=getattr(config.rules, option.price_rule) if option.price_rule else None,
        )

    def _without_effect(self) -> list[WeighedOption]:
        """A gene that has no effect and no price is listed once, by its own name."""
        telling = {each.gene_name for each in self._setup.options if each in self.options or each.price_rule}
        names = {
            self._name(option) if option.gene_name in telling else option.gene_name: option.group
            for option in self._setup.options
            if option not in self.options
        }
        return [WeighedOption(name=name, group=group, verdict="no-effect", gain=ZERO) for name, group in names.items()]

    def _name(self, option: Option) -> str:
        return name_of(option, self._setup, self._solver.setup)

    def _verdict(self, option: Option, worths: dict[str, Worth]) -> Verdict:
        peers = [worths[each.name] for each in self._peers(option)]
        return verdict_on(worths[option.name], peers, self._tolerance)

    def _peers(self, option: Option) -> Sequence[Option]:
        return [each for each in self.options if each.group == option.group and each is not option]

    def _is_common(self, option: Option) -> bool:
        return self._share(option) >= fmean([*map(self._share, self._peers(option))] or [0.5]) > 0

    def _share(self, option: Option) -> float:
        archive = self._search.archive
        if not archive.has_mixture:
            return option.share(archive.ranked()[0].genome)
        return sum(each.weight * option.share(each.genome) for each in archive.members)

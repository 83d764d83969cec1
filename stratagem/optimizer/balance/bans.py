"""What a player loses who must do without an option, by restricted play (Jaffe and others, 2012).

A player who must do without an option meets a rival who knows it. That game is solved on the rows of the payoff table
that keep to the ban, and replies are bred for both until the table holds what they need.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from stratagem.core.aliases import Genome
from stratagem.fitness.seeds import derive
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.archive import Member
from stratagem.optimizer.balance.restrictions import Restriction, Task, best_replies
from stratagem.optimizer.breeder import Option
from stratagem.optimizer.equilibrium import Floats
from stratagem.optimizer.loop import Search
from stratagem.optimizer.payoffs import PayoffTable
from stratagem.optimizer.replies.targets import league_of
from stratagem.optimizer.rivals import Rival, dealt
from stratagem.optimizer.storage.records import Mean

_PURSUED = 2  # bans in each round, whose rival breeds a reply as well
_LEAST_URGENCY, _MOST_URGENCY = 0.2, 4  # as a loss, in tolerances
_MOST_FOR_A_BAN = 4  # replies in a round


class Banned(NamedTuple):
    """The solution of a game in which one player must do without an option."""

    own: dict[Member, float]  # with their weights
    rivals: list[Rival]
    loss: float  # by the table

    def mixture(self) -> list[Rival]:
        return [Rival(each.number, each.player, weight) for each, weight in self.own.items()]


class Bans:
    """Studies the options of one side. `enemy` is the other's search or, where the sides are alike, the same."""

    def __init__(self, search: Search, enemy: Search, tolerance: float) -> None:
        self._search, self._enemy, self._tolerance = search, enemy, tolerance
        self._problem, self._archive = search.problem, search.archive
        # Only between two players is one's loss the other's aim.
        self._adapts = search.archive.has_mixture and search.problem.game.seats == 2
        self._draws = 0

    def solved(self, options: Sequence[Option]) -> list[Banned]:
        """Solves, for each option, the game in which only this side must do without it."""
        archive = self._archive
        unmet = [each for each in options if all(each.share(member.genome) for member in archive.members)]
        _admit_replies(self._search, [self._ban_task(each, archive.target(), self._rng()) for each in unmet])
        shares = ([option.share(each.genome) for each in archive.members] for option in options)
        allowed = [np.flatnonzero(np.equal(own, min(own))).tolist() for own in shares]  # none of it, if that can be
        solve = partial(_solution, archive.target_weights(), self._problem.objective.played_for == "wins", self._adapts)
        solutions = self._search.evaluator.workers.map(solve, [*map(archive.table.of_rows, allowed)])
        return [
            Banned(
                {archive.members[place]: weight for place, weight in zip(places, own.tolist(), strict=True) if weight},
                _as_rivals(archive.rivals, theirs) if self._adapts else archive.target(),
                archive.value() - value,
            )
            for places, (own, theirs, value) in zip(allowed, solutions, strict=True)
        ]

    def breed(self, options: Sequence[Option], count: int) -> None:
        """Breeds so many replies. A loss may be only a want of search, so most go where the losses are largest."""
        rng, bans = self._rng(), self.solved(options)
        urgency = [_LEAST_URGENCY + min(_MOST_URGENCY, max(0, ban.loss / self._tolerance)) for ban in bans]
        tasks = [
            self._ban_task(option, ban.rivals, rng)
            for option, ban, own_count in zip(options, bans, dealt(urgency, count, rng).tolist(), strict=True)
            for _ in range(min(own_count, _MOST_FOR_A_BAN))
        ]
        worst = sorted((ban for ban in bans if ban.loss > self._tolerance / 2), key=lambda ban: -ban.loss)
        pursuits = [self._pursuit(ban, rng) for ban in worst[: _PURSUED * self._adapts]]
        for member in (each for ban in bans for each in ban.own):
            member.last_used = self._search.generation
        _admit_replies(self._search, tasks)
        _admit_replies(self._enemy, pursuits)

    def measured(self, options: Sequence[Option], panel: Panel) -> list[Mean]:
        """Plays the solution of each ban in fresh games, and gives the banned player's gain."""
        pairs = [(ban.mixture(), ban.rivals) for ban in self.solved(options)]
        return [*map(panel.gain, panel.play_mixtures(pairs, "without"))]

    def _ban_task(self, option: Option, rivals: list[Rival], rng: Random) -> Task:
        """Starts from a design that the banned player is missing: one that has the option, and would do well."""
        archive, weights = self._archive, {each.number: each.weight for each in rivals}
        scores = archive.table.means @ [weights.get(each.number, 0) for each in archive.opponents or archive.rivals]
        ranked = [archive.members[place] for place in np.argsort(-scores, kind="stable")]
        missed = [each for each in ranked if option.share(each.genome)] or ranked
        (model,) = rng.choices(missed, [0.7**place for place in range(len(missed))])
        return self._task(Restriction("without", option), [model.genome], rivals, rng)

    def _pursuit(self, ban: Banned, rng: Random) -> Task:
        numbers = {each.number for each in sorted(ban.rivals, key=lambda each: -each.weight)[:3]}
        models = [each.genome for each in self._archive.rivals if each.number in numbers]
        return self._task(None, models, ban.mixture(), rng)._replace(broods=2)

    def _task(self, restriction: Restriction | None, models: list[Genome], rivals: list[Rival], rng: Random) -> Task:
        league = league_of(rivals, self._problem.config.league_size, self._archive.table.has_luck(), rng)
        return Task(restriction, models, league, 1, (rng.getrandbits(64),))

    def _rng(self) -> Random:
        self._draws += 1
        return Random(derive("bans", self._problem.config.seed, self._draws))


def _solution(theirs: Floats, has_draws: bool, adapts: bool, table: PayoffTable) -> tuple[Floats, Floats, float]:
    """Gives the rows' weights, the columns' and the rows' payoff. `theirs` are the columns' weights without the ban."""
    own = np.identity(len(table.means))[np.argmax(table.means @ theirs)]
    if adapts:
        theirs = table.solved(theirs, has_draws)
        contenders = table.contention(theirs)
        own = table.reversed().solved(contenders / contenders.sum(), has_draws)
    return own, theirs, float(own @ table.means @ theirs)


def _as_rivals(members: Sequence[Member], weights: Floats) -> list[Rival]:
    return [Rival(each.number, each.player, own) for each, own in zip(members, weights.tolist(), strict=True) if own]


def _admit_replies(search: Search, tasks: Sequence[Task]) -> None:
    found = best_replies(search.problem, search.evaluator, tasks)
    search.take([each.genome for each in found])

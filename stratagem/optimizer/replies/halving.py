"""Successive halving: most offspring are worse than their parents, and drop out after a few games."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from deap import tools

from stratagem.fitness.evaluator import Evaluator, rotations_of
from stratagem.fitness.game import Outcomes
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.targets import League
from stratagem.optimizer.rivals import Rival

_RUNGS = (1 / 8, 3 / 8)  # the share of `games_per_design` that has been played by the end of each
PAIR_RUNGS = (0.45,)  # one long rung, whose blocks can be long too, which saves calls
_MOST_IN_A_RUNG = 8  # blocks in the first, since each costs a call
_GO_ON, _GO_ON_TO_A_FRONT = 0.28, 0.5


class _Block(NamedTuple):
    """Some of the games against one rival. Every candidate plays them on the same seeds (common random numbers)."""

    rival: Rival
    turn: int  # among that rival's blocks
    games: int
    weight: float


class _Result(NamedTuple):
    fitness: float
    payoff: float


class _Scorecard:
    def __init__(
        self, problem: Problem, evaluator: Evaluator, blocks: Sequence[_Block], labels: Sequence[int | str]
    ) -> None:
        self._objective, self._evaluator, self._blocks, self._labels = problem.objective, evaluator, blocks, labels
        self.results: dict[Individual, dict[int, _Result]] = defaultdict(dict)
        self.played: list[Outcomes] = []

    def fill(self, candidates: Sequence[Individual], places: Sequence[int]) -> None:
        """Plays those of the blocks that each has not played yet."""
        wanted = [(each, place) for each in candidates for place in places if place not in self.results[each]]
        if not wanted:
            return
        evaluator, objective, blocks = self._evaluator, self._objective, self._blocks
        played = evaluator.play_together(
            [
                evaluator.duel(candidate.player, blocks[place].rival.player, blocks[place].games, *self._labels, place)
                for candidate, place in wanted
            ]
        )
        games = np.array([blocks[place].games for _, place in wanted])
        fitness, payoffs = (
            (np.add.reduceat(values, games.cumsum() - games) / games).tolist()
            for values in (objective.fitness(played), objective.payoffs(played))
        )
        for (candidate, place), result in zip(wanted, map(_Result, fitness, payoffs), strict=True):
            self.results[candidate][place] = result
        self.played.append(played)


class SuccessiveHalving:
    """Ranks candidates. Its rungs are played in the game's estimate, if it has one, and its final by the evaluator."""

    def __init__(
        self,
        problem: Problem,
        evaluator: Evaluator,
        league: League,
        *labels: int | str,
        rungs: Sequence[float] = _RUNGS,
    ) -> None:
        self._problem, self._shares = problem, rungs
        self._blocks = [block for rival in league.rivals for block in self._blocks_against(rival, league)]
        self._final = self._rungs = _Scorecard(problem, evaluator, self._blocks, labels)
        if (estimate := problem.game.estimate()) not in (problem.game, evaluator.game):
            self._rungs = _Scorecard(problem, Evaluator(estimate, evaluator.workers), self._blocks, labels)
        self.played = self._final.played if evaluator.game is problem.game else []  # whole games only

    def run(self, candidates: Sequence[Individual], byes: Sequence[Individual], rng: Random) -> list[list[Individual]]:
        """Returns the finalists, with those on a bye, and then those who fell in each rung; each list best first."""
        order = self._order(rng)
        go_on, fallen = _GO_ON_TO_A_FRONT if self._problem.config.trade_off else _GO_ON, list[list[Individual]]()
        for share in self._shares:
            ranked = self._rung(candidates, order, share)
            count = max(1, round(go_on * len(ranked)))
            candidates, fallen = ranked[:count], [ranked[count:], *fallen]
        return [self.complete([*candidates, *byes]), *fallen]

    def run_in_pairs(self, candidates: Sequence[Individual], rng: Random) -> list[Individual]:
        """Returns the better of each two neighbours, widest lead first. After a rung, the wider half play the final."""
        self._rung(candidates, self._order(rng), self._shares[0])
        pairs = sorted(
            (candidates[first : first + 2] for first in range(0, len(candidates), 2)), key=_gap, reverse=True
        )
        finalists = pairs[: -(-len(pairs) // 2)]
        self.complete([each for pair in finalists for each in pair])
        pairs[: len(finalists)] = sorted(finalists, key=_gap, reverse=True)
        return [tools.selBest(pair, 1)[0] for pair in pairs]

    def complete(self, candidates: Sequence[Individual]) -> list[Individual]:
        """Plays all their games, and ranks them."""
        return self._ranked(self._final, candidates, range(len(self._blocks)), lambda block: block.weight)

    def payoff(self, finalist: Individual) -> float:
        results = self._final.results[finalist]
        return sum(block.weight * results[place].payoff for place, block in enumerate(self._blocks))

    def _order(self, rng: Random) -> list[int]:
        """Orders the blocks, with each rival's spread evenly, so that a rung meets rivals by their weights."""
        phases = {block.rival.number: rng.random() for block in self._blocks}
        keys = [(block.turn + phases[block.rival.number]) * block.games / block.rival.weight for block in self._blocks]
        return sorted(range(len(keys)), key=keys.__getitem__)

    def _rung(self, candidates: Sequence[Individual], order: Sequence[int], share: float) -> list[Individual]:
        games = np.cumsum([self._blocks[place].games for place in order])
        places = order[: 1 + int(np.searchsorted(games, share * self._problem.config.games_per_design))]
        return self._ranked(self._rungs, candidates, places, lambda block: block.games)

    def _ranked(
        self,
        card: _Scorecard,
        candidates: Sequence[Individual],
        places: Sequence[int],
        weight_of: Callable[[_Block], float],
    ) -> list[Individual]:
        card.fill(candidates, places)
        trait, weights = self._problem.config.trade_off, {place: weight_of(self._blocks[place]) for place in places}
        for candidate in candidates:
            fitness = sum(weight * card.results[candidate][place].fitness for place, weight in weights.items())
            candidate.fitness.values = (fitness, candidate.traits[trait] if trait else 0.0)
        return _by_fronts(candidates) if trait else list(tools.selBest(candidates, len(candidates)))

    def _blocks_against(self, rival: Rival, league: League) -> list[_Block]:
        """Cuts a rival's share of the games into blocks. Where it can, a block plays each seed from every seat."""
        whole, rotations = self._problem.config.games_per_design, rotations_of(self._problem.game)
        games = max(1, round(rival.weight * whole))
        if not league.has_luck and whole >= rotations * len(league.rivals):
            return [_Block(rival, 0, rotations, rival.weight)]  # a second seed would repeat the first
        unit = rotations if min(games, self._shares[0] * whole) >= rotations else 1
        count = min(games // unit, math.ceil(rival.weight * min(len(league.rivals), _MOST_IN_A_RUNG) / self._shares[0]))
        return [_Block(rival, turn, unit * round(games / unit / count), rival.weight / count) for turn in range(count)]


def _gap(pair: Sequence[Individual]) -> float:
    return float(abs(pair[0].fitness.values[0] - pair[-1].fitness.values[0]))


def _by_fronts(candidates: Sequence[Individual]) -> list[Individual]:
    """Ranks the candidates in the order in which NSGA-II would choose them."""
    chosen = (each for count in range(1, len(candidates) + 1) for each in tools.selNSGA2(candidates, count))
    return [*dict.fromkeys([*chosen, *candidates])]

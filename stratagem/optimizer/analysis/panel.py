"""Scores designs for people to read: on fresh seeds, with games shared among the rivals by their weights."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stratagem.fitness.evaluator import Evaluator, MatchUp, rotations_of
from stratagem.fitness.game import Outcomes, Seated
from stratagem.fitness.objective import Objective
from stratagem.fitness.scores import mean_with_interval, score_of
from stratagem.fitness.seeds import derive
from stratagem.optimizer.rivals import Rival, dealt, fixed_rivals
from stratagem.optimizer.storage.records import Mean, Measured, Seat


class Panel:
    """Plays the fresh games behind the figures that people read. None of them feeds back into the run."""

    def __init__(self, evaluator: Evaluator, objective: Objective, games: float, *labels: int | str) -> None:
        self._evaluator, self._objective, self._labels = evaluator, objective, labels
        self._rotations = rotations_of(evaluator.game)
        self._seeds = max(2, -(-round(games) // self._rotations))  # an interval needs two

    def play(self, players: Sequence[Any], rivals: Sequence[Rival], purpose: str) -> list[Outcomes]:
        """Plays every player against the same rivals, on the same seeds (common random numbers)."""
        return self.play_mixtures([(fixed_rivals([player]), rivals) for player in players], purpose)

    def play_mixtures(self, pairs: Sequence[tuple[Sequence[Rival], Sequence[Rival]]], purpose: str) -> list[Outcomes]:
        """For each pair of sides, games in which each side draws one of its designs for each seed."""
        match_ups = [self._match_ups(*pair, (purpose, *self._labels)) for pair in pairs]
        results = iter(self._evaluator.play([each for own in match_ups for each in own]))
        return [Outcomes.joined([next(results) for _ in own]) for own in match_ups]

    def by_seat(self, mixtures: Sequence[Sequence[Rival]], names: Sequence[str]) -> list[Seat]:
        """Plays games with nobody rotated, in which each seat draws a design from its own mixture."""
        game, labels = self._evaluator.game, ("seats", *self._labels)
        evaluator = Evaluator(game if game.has_sides else Seated(game, 0), self._evaluator.workers)
        games, rng = self._seeds * self._rotations, Random(derive(*labels))
        draws = [rng.choices(range(len(each)), [rival.weight for rival in each], k=games) for each in mixtures]
        played = evaluator.play_together(
            [
                MatchUp(
                    [own[place].player for own, place in zip(mixtures, table, strict=True)], count, (*labels, *table)
                )
                for table, count in Counter(zip(*draws, strict=True)).items()
            ]
        )
        return [Seat(**dict(self.measured(played.seats_rolled(-seat))), name=name) for seat, name in enumerate(names)]

    def measure(self, players: Sequence[Any], rivals: Sequence[Rival], purpose: str) -> list[Measured]:
        return [*map(self.measured, self.play(players, rivals, purpose))]

    def measured(self, outcomes: Outcomes) -> Measured:
        score, share = score_of(outcomes), outcomes.share[:, 0]
        points = _mean(outcomes.points[:, 0], outcomes)
        return Measured(
            score=score.mean,
            ci95=(score.low, score.high),
            wins=round(float((share == 1).mean()), 4),
            games=len(share),
            points=points.value,
            points_ci95=points.interval,
            gain=None if self._objective.played_for == "wins" else self.gain(outcomes),
        )

    def gain(self, outcomes: Outcomes) -> Mean:
        return _mean(self._objective.gains(outcomes), outcomes)

    def difference(self, first: Outcomes, second: Outcomes, confidence: float = 0.95) -> Mean:
        """How much more the first gained than the second, game for game, in the same games."""
        return _mean(self._objective.gains(first) - self._objective.gains(second), first, confidence)

    def _match_ups(self, first: Sequence[Rival], second: Sequence[Rival], labels: tuple[Any, ...]) -> list[MatchUp]:
        pairs = [(one, other) for one in first for other in second]
        counts = dealt([one.weight * other.weight for one, other in pairs], self._seeds, Random(derive(*labels)))
        return [
            self._evaluator.duel(one.player, other.player, seeds * self._rotations, *labels, one.number, other.number)
            for (one, other), seeds in zip(pairs, counts.tolist(), strict=True)
            if seeds
        ]


def _mean(values: NDArray[np.float64], outcomes: Outcomes, confidence: float = 0.95) -> Mean:
    mean, (low, high) = mean_with_interval(values, outcomes.seed, confidence)
    return Mean(value=_short(mean), interval=(_short(low), _short(high)), confidence=confidence)


def _short(value: float) -> float:
    return float(f"{value:.8g}") if abs(value) > 1e-12 else 0.0

"""A user's game as the search plays it: each of the referee's threads drives a process of its own."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stratagem.fitness.game import Ending, Notify, Outcomes
from stratagem.fitness.scores import margins_of, shared_wins
from stratagem.games.own.definition import Design
from stratagem.games.own.origin import Origin
from stratagem.games.own.process import GameProcess
from stratagem.games.per_thread import PerThread
from stratagem.games.portable import remembered


class Terms(NamedTuple):
    origin: Origin
    rules: str  # as JSON
    seats: int  # in a game that is played alone, two designs meet the same seed, and the higher score wins
    widest_lead: float | None
    seconds: float


class OwnContests:
    endings: Sequence[Ending] = (
        Ending("won", "won"),
        Ending("drawn", "were drawn", "These designs end on the same points, which tells the search nothing."),
    )
    length_unit, points_name, games_per_task = "games", "Points", 256

    def __init__(self, terms: Terms) -> None:
        self.seats, self._terms = terms.seats, terms
        self._process = PerThread(lambda: GameProcess(terms.origin, json.loads(terms.rules), terms.seconds))

    def __reduce__(self) -> tuple[Any, ...]:
        return _contests, (self._terms,)

    def warm_up(self, notify: Notify) -> None:
        pass

    def play(self, players: Sequence[Design], seeds: NDArray[np.uint64]) -> Outcomes:
        points = np.array(self._process().points(list(players), seeds.tolist()))
        first = points == points.max(axis=1, keepdims=True)
        # With no scale given, a lead is taken as a share of the points at the table.
        scale = self._terms.widest_lead or np.maximum(np.abs(points).sum(axis=1, keepdims=True), np.finfo(float).tiny)
        return Outcomes(
            share=shared_wins(first),
            points=points,
            margin=margins_of(points, scale),
            length=np.ones(len(seeds), np.int64),
            ending=(first.sum(axis=1) > 1).astype(np.int64),
        )


@remembered
def _contests(terms: Terms) -> OwnContests:
    return OwnContests(terms)

"""A user's game as the search plays it, in a worker process that notes each game on its counter."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stratagem.core.aliases import Notify
from stratagem.core.errors import GameFaultError
from stratagem.fitness.game import Ending, Outcomes
from stratagem.fitness.game_counter import BlamedError, own_counter
from stratagem.fitness.scores import margins_of, shared_wins
from stratagem.games.own.declared import is_finite
from stratagem.games.own.definition import Design, Game
from stratagem.games.own.origin import Origin, own_lines

_START_SECONDS = 120


class GameSpec(NamedTuple):
    origin: Origin
    rules: str  # as JSON
    seats: int
    is_solo: bool  # then the designs meet the same seed, and the higher score wins
    widest_lead: float | None
    seconds: float


class OwnBatchGame:
    endings: Sequence[Ending] = (
        Ending("won", "won"),
        Ending("drawn", "were drawn", "These designs end on the same points, which tells the search nothing."),
    )
    length_unit, points_name, games_per_task, is_plain_python = "games", "Points", 1_024, True

    def __init__(self, spec: GameSpec) -> None:
        self.seats, self.is_solo, self._spec, self._rules = spec.seats, spec.is_solo, spec, json.loads(spec.rules)
        self._game: Game | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _batch_game, (self._spec,)

    def warm_up(self, notify: Notify) -> None:
        pass

    def play(self, players: Sequence[Design], seeds: NDArray[np.uint64]) -> Outcomes:
        return self.play_tables([(players, seeds)])

    def play_tables(self, tables: Sequence[tuple[Sequence[Design], NDArray[np.uint64]]]) -> Outcomes:
        points = np.array([row for players, seeds in tables for row in self.points([*players], seeds.tolist())], float)
        first = points == points.max(axis=1, keepdims=True)
        # With no scale given, a lead is taken as a share of the points at the table.
        scale = self._spec.widest_lead or np.maximum(np.abs(points).sum(axis=1, keepdims=True), np.finfo(float).tiny)
        return Outcomes(
            share=shared_wins(first),
            points=points,
            margin=margins_of(points, scale),
            length=np.ones(len(points), np.int64),
            ending=(first.sum(axis=1) > 1).astype(np.int64),
        )

    def points(self, designs: list[Design], seeds: list[int]) -> list[list[Any]]:
        """Plays the games, and gives the points by seat. What goes wrong becomes a fault that says how to repeat it."""
        counter, seconds, seed, points = own_counter(), self._spec.seconds, seeds[0], []
        try:
            counter.begin_game(max(seconds, _START_SECONDS))
            game = self._started()
            for seed in seeds:
                counter.begin_game(seconds)
                points.append(self._checked_points(game, designs, seed))
        except BlamedError as blame:
            raise self._fault(str(blame), designs, seed) from None
        except BaseException as error:
            what = "could not be started" if self._game is None else "failed"
            raise self._fault(f"{what}:\n{own_lines(error)}", designs, seed) from None
        finally:
            counter.end_game()
        return points

    def _fault(self, what: str, designs: list[Design], seed: int) -> GameFaultError:
        name, seats = self._spec.origin.class_name, "".join(f"\n  seat {n}: {each}" for n, each in enumerate(designs))
        case = {"designs": designs, "seed": seed, "rules": self._rules, "game_seconds": self._spec.seconds}
        return GameFaultError(f"{name} {what}\nThe seed was {seed}, and the designs:{seats}", case)

    def _started(self) -> Game:
        kind = self._spec.origin.load() if self._game is None else type(self._game)
        kind.rules = self._rules  # each time, since the runs of a sweep can share an installed class
        if self._game is None:
            self._game = kind()
        return self._game

    def _checked_points(self, game: Game, designs: list[Design], seed: int) -> list[Any]:
        copies = [*map(dict, designs)]
        given: Any = [game.score(design, seed) for design in copies] if self.is_solo else game.play(copies, seed)
        points = list(given) if hasattr(given, "__iter__") and not isinstance(given, dict) else []
        if len(points) != len(designs) or not all(map(is_finite, points)):
            raise ValueError(f"The game gave {given!r:.200}, where a finite number is needed for each seat.")
        return points


@lru_cache(maxsize=256)
def _batch_game(spec: GameSpec) -> OwnBatchGame:
    return OwnBatchGame(spec)

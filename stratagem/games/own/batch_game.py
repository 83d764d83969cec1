"""A user's game as the search plays it, in a worker process that notes each game on its counter."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from stratagem.core.errors import GameFaultError
from stratagem.fitness.game import BatchGame, Ending, Outcomes, Tables
from stratagem.fitness.game_counter import BlamedError, own_counter
from stratagem.fitness.parcels import Portable
from stratagem.fitness.scores import margins_of, shared_wins
from stratagem.games.own.declared import is_finite
from stratagem.games.own.definition import Design, Game
from stratagem.games.own.origin import Origin, own_lines

_START_SECONDS = 120


@dataclass(frozen=True, eq=False)
class OwnBatchGame(Portable, BatchGame):
    origin: Origin
    rules: dict[str, Any]
    seats: int
    widest_lead: float | None
    seconds: float
    is_solo: bool  # then the designs meet the same seed, and the higher score wins

    endings = (
        Ending("won", "won"),
        Ending("drawn", "were drawn", "These designs end on the same points, which tells the search nothing."),
    )
    length_unit, games_per_task, is_plain_python = "games", 1_024, True

    def play_tables(self, tables: Tables) -> Outcomes:
        points = np.array([row for players, seeds in tables for row in self.points([*players], seeds.tolist())], float)
        first = points == points.max(axis=1, keepdims=True)
        # With no scale given, a lead is taken as a share of the points at the table.
        scale = self.widest_lead or np.maximum(np.abs(points).sum(axis=1, keepdims=True), np.finfo(float).tiny)
        return Outcomes(
            share=shared_wins(first),
            points=points,
            margin=margins_of(points, scale),
            length=np.ones(len(points), np.int64),
            ending=(first.sum(axis=1) > 1).astype(np.int64),
        )

    def points(self, designs: list[Design], seeds: list[int]) -> list[list[Any]]:
        """Plays the games, and gives the points by seat. What goes wrong becomes a fault that says how to repeat it."""
        counter, seed, points, what = own_counter(), seeds[0], [], "could not be started"
        try:
            counter.begin_game(max(self.seconds, _START_SECONDS))
            game, what = self._game, "failed"
            type(game).rules = self.rules  # each time, since the runs of a sweep can share an installed class
            for seed in seeds:
                counter.begin_game(self.seconds)
                points.append(self._checked_points(game, designs, seed))
        except BlamedError as blame:
            raise self._fault(str(blame), designs, seed) from None
        except BaseException as error:
            raise self._fault(f"{what}:\n{own_lines(error)}", designs, seed) from None
        finally:
            counter.end_game()
        return points

    def _fault(self, what: str, designs: list[Design], seed: int) -> GameFaultError:
        name, seats = self.origin.class_name, "".join(f"\n  seat {n}: {each}" for n, each in enumerate(designs))
        case = {"designs": designs, "seed": seed, "rules": self.rules, "game_seconds": self.seconds}
        return GameFaultError(f"{name} {what}\nThe seed was {seed}, and the designs:{seats}", case)

    @cached_property
    def _game(self) -> Game:
        kind = self.origin.load()
        kind.rules = self.rules
        return kind()

    def _checked_points(self, game: Game, designs: list[Design], seed: int) -> list[Any]:
        copies = [*map(dict, designs)]
        given: Any = [game.score(design, seed) for design in copies] if self.is_solo else game.play(copies, seed)
        points = list(given) if hasattr(given, "__iter__") and not isinstance(given, dict) else []
        if len(points) != len(designs) or not all(map(is_finite, points)):
            raise ValueError(f"The game gave {given!r:.200}, where a finite number is needed for each seat.")
        return points

"""A user's game as the search plays it, in a worker process that notes each game on its counter."""

from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from stratagem.core.errors import GameFaultError
from stratagem.fitness.game import BatchGame, Ending, Outcomes, Tables
from stratagem.fitness.game_counter import BlamedError, own_counter
from stratagem.fitness.parcels import Portable
from stratagem.fitness.scores import margins_of, shared_wins
from stratagem.games.own.declared import LARGEST, is_number
from stratagem.games.own.definition import Design, Game
from stratagem.games.own.origin import Origin, own_lines

_START_SECONDS = 120
_NARROW_BITS, _SEEDS_TRIED = 31, 4


@dataclass(frozen=True, eq=False)
class OwnGame(Portable):
    """A user's game under one set of rules. Its class is loaded and made when it is first needed."""

    origin: Origin
    rules: dict[str, Any]

    @contextmanager
    def in_use(self) -> Iterator[Game]:
        """Gives the game, with these rules on its class for the while. The class may be a notebook's own."""
        defaults, self._class.rules = self._class.rules, self.rules
        try:
            yield self._instance
        finally:
            self._class.rules = defaults

    @cached_property
    def _class(self) -> type[Game]:
        return self.origin.load()

    @cached_property
    def _instance(self) -> Game:
        return self._class()


@dataclass(frozen=True, eq=False)
class OwnBatchGame(Portable, BatchGame):
    own: OwnGame
    seats: int
    widest_lead: float | None
    seconds: float
    seed_bits: int
    is_solo: bool  # then the designs meet the same seed, and the higher score wins

    endings = (
        Ending("won", "won"),
        Ending("drawn", "were drawn", "These designs end on the same points, which tells the search nothing."),
    )
    length_unit, games_per_task, is_plain_python = "games", 1_024, True

    def play_tables(self, tables: Tables) -> Outcomes:
        if self.seed_bits < 64:
            tables = [(players, seeds >> np.uint64(64 - self.seed_bits)) for players, seeds in tables]
        points = np.array([row for players, seeds in tables for row in self.points([*players], seeds.tolist())], float)
        points[np.abs(points) < 1 / LARGEST] = 0  # their squares would vanish
        first = points == points.max(axis=1, keepdims=True)
        # With no scale given, a lead is taken as a share of the points at the table.
        scale = self.widest_lead or np.abs(points).sum(axis=1, keepdims=True)
        return Outcomes(
            share=shared_wins(first),
            points=points,
            margin=margins_of(points, np.maximum(scale, 1 / LARGEST)),
            length=np.ones(len(points), np.int64),
            ending=(first.sum(axis=1) > 1).astype(np.int64),
        )

    def points(self, designs: list[Design], seeds: list[int]) -> list[list[Any]]:
        """Plays the games, and gives the points by seat. What goes wrong becomes a fault that says how to repeat it."""
        counter, seed, points, game = own_counter(), seeds[0], [], None
        nested = [[name for name, value in each.items() if type(value) in (list, dict)] for each in designs]
        try:
            counter.begin_game(max(self.seconds, _START_SECONDS))
            with self.own.in_use() as game:
                for seed in seeds:
                    counter.begin_game(self.seconds)
                    points.append(self._checked_points(game, designs, nested, seed))
        except BlamedError as blame:
            raise self._fault(str(blame), designs, seed) from None
        except BaseException as error:
            what = f"{'could not be started' if game is None else 'failed'}:\n{own_lines(error)}"
            if game is not None and self._needs_narrow_seeds(designs, nested, seed):
                what += (
                    f"\nIt plays with seeds below 2**{_NARROW_BITS}, and not with wider ones. "
                    f"Add `seed_bits = {_NARROW_BITS}` to the class."
                )
            raise self._fault(what, designs, seed) from None
        finally:
            counter.end_game()
        return points

    def _fault(self, what: str, designs: list[Design], seed: int) -> GameFaultError:
        seats = "".join(f"\n  seat {seat}: {each}" for seat, each in enumerate(designs))
        case = {"designs": designs, "seed": seed, "rules": self.own.rules, "game_seconds": self.seconds}
        return GameFaultError(
            f"{self.own.origin.class_name} {what}\nThe seed was {seed}, and the designs:{seats}", case
        )

    def _needs_narrow_seeds(self, designs: list[Design], nested: list[list[str]], seed: int) -> bool:
        def plays(seed: int) -> bool:
            try:
                own_counter().begin_game(self.seconds)
                with self.own.in_use() as game:
                    self._checked_points(game, designs, nested, seed)
            except BaseException:
                return False
            return True

        wide = [seed ^ low_bits for low_bits in range(1, 1 + _SEEDS_TRIED)]
        return not any(map(plays, wide)) and all(plays(each % 2**_NARROW_BITS) for each in wide)

    def _checked_points(self, game: Game, designs: list[Design], nested: list[list[str]], seed: int) -> list[Any]:
        copies = [*map(dict, designs)]  # a game may use up what it is given
        for design, names in zip(copies, nested, strict=True):
            for name in names:
                design[name] = copy(design[name])
        given: Any = [game.score(design, seed) for design in copies] if self.is_solo else game.play(copies, seed)
        points = [*given] if type(given) in (list, tuple) else _as_list(given, len(designs))
        if len(points) != len(designs) or not all(map(is_number, points)):
            raise BlamedError(
                f"gave {given!r:.200}, where a finite number is needed for each seat, up to ±{LARGEST:g}."
            )
        return points


def _as_list(given: Any, seats: int) -> list[Any]:
    """Takes the points from anything that has them in order. A generator may have no end."""
    is_in_order = hasattr(given, "__iter__") and not isinstance(given, Mapping | Set | str | bytes)
    return [*islice(given, seats + 1)] if is_in_order else []

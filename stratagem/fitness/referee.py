"""Plays batches of games on every worker. Results never depend on how the work was shared out."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from types import TracebackType
from typing import Any, NamedTuple, Protocol, Self

import joblib
import numpy as np
from numpy.typing import NDArray

from stratagem.core.extras import needing_extra
from stratagem.fitness.game import Game, Notify, Outcomes
from stratagem.fitness.seeds import game_seeds

_TABLES_PER_TASK = 4
_TASKS_PER_WORKER = 6


class Bout(NamedTuple):
    """Games between the same players. Each seed is played once in every rotation of the seats."""

    players: Sequence[Any]
    games: int
    labels: tuple[int | str, ...]  # fix the seeds


class Table(NamedTuple):
    """Games in one seating, in which the bout's first player sits `rotation` seats along."""

    bout: int
    players: Sequence[Any]
    rotation: int
    seeds: NDArray[np.uint64]


class Pool(Protocol):
    """Where games are played."""

    most_games_at_a_table: int

    def shared_out(self, tables: list[Table]) -> list[list[int]]:
        """For each task, the places of its tables."""

    def map(self, work: Callable[[Any], Any], items: Iterable[Any]) -> Iterable[Any]:
        """The results, in order."""


class _Threads:
    def __init__(self, game: Game[Any], workers: int | None, open_things: ExitStack) -> None:
        self._workers, self._most = workers or joblib.cpu_count(), game.games_per_task
        # Not joblib's threads, whose caller looks for results only every 10 ms: a generation has several short batches.
        self._executor = ThreadPoolExecutor(self._workers)
        open_things.callback(self._executor.shutdown, wait=False, cancel_futures=True)
        self.most_games_at_a_table = max(1, game.games_per_task // _TABLES_PER_TASK)

    def shared_out(self, tables: list[Table]) -> list[list[int]]:
        """Tasks shrink towards the end, so that the workers finish together."""
        tasks, left, games = [list[int]()], sum(len(table.seeds) for table in tables), 0
        for place, table in enumerate(tables):
            tasks[-1].append(place)
            games += len(table.seeds)
            if games >= min(self._most, left / (self._workers * _TASKS_PER_WORKER)):
                tasks.append([])
                left, games = left - games, 0
        return tasks[:-1]

    def map(self, work: Callable[[Any], Any], items: Iterable[Any]) -> Iterable[Any]:
        return self._executor.map(work, items) if self._workers > 1 else map(work, items)


class Referee:
    """On this machine's threads or, given its scheduler's address, on a Dask cluster. Use it in a `with`."""

    def __init__(
        self, game: Game[Any], workers: int | None = None, scheduler: str | None = None, notify: Notify = print
    ) -> None:
        self.game, self.games_played = game, 0
        self._workers, self._scheduler, self._notify = workers, scheduler, notify

    def __enter__(self) -> Self:
        with ExitStack() as open_things:
            if self._scheduler:
                with needing_extra("cluster", "--scheduler"):
                    from stratagem.fitness.cluster import Cluster

                self.pool: Pool = Cluster(self.game, self._scheduler, self._notify, open_things)
            else:
                self.pool = _Threads(self.game, self._workers, open_things)
            self._open_things = open_things.pop_all()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._open_things.close()

    def duel(self, player: Any, opponent: Any, games: int, *labels: int | str) -> Bout:
        """One player, with the opponent in every other seat."""
        return Bout([player, *[opponent] * (self.game.seats - 1)], games, labels)

    def play(self, bouts: Sequence[Bout]) -> list[Outcomes]:
        """For each bout, its games' outcomes with the columns in the order of its players."""
        most = self.pool.most_games_at_a_table
        tables = [table for index, bout in enumerate(bouts) for table in _tables(index, bout, most)]
        tasks, played = self.pool.shared_out(tables), dict[int, Outcomes]()
        results = self.pool.map(partial(_play_tables, self.game), [[tables[place] for place in task] for task in tasks])
        for task, finished in zip(tasks, results, strict=True):
            played.update(zip(task, finished, strict=True))
            self.games_played += sum(len(outcomes.length) for outcomes in finished)
        parts: list[list[Outcomes]] = [[] for _ in bouts]
        for place, table in enumerate(tables):
            parts[table.bout].append(played[place])
        return [Outcomes.joined(part) for part in parts]

    def share_out(self, work: Callable[[NDArray[np.uint64]], Any], seeds: NDArray[np.uint64]) -> list[Any]:
        """For games that yield more than outcomes: the work's results on batches of the seeds, in order."""
        size = self.game.games_per_task
        batches = (seeds[start : start + size] for start in range(0, len(seeds), size))
        return list(self.pool.map(work, batches))


def _tables(index: int, bout: Bout, most_games: int) -> Iterable[Table]:
    seats = len(bout.players)
    seeds = game_seeds(-(-bout.games // seats), *bout.labels)
    first = int(seeds[0] % np.uint64(seats))  # so that odd games favour no seat
    for turn in range(seats):
        rotation = (first + turn) % seats
        seated = [bout.players[(seat - rotation) % seats] for seat in range(seats)]
        own = seeds[: -(-(bout.games - turn) // seats)]
        for start in range(0, len(own), most_games):
            yield Table(index, seated, rotation, own[start : start + most_games])


def _play_tables(game: Game[Any], tables: list[Table]) -> list[Outcomes]:
    return [game.play(table.players, table.seeds).seats_rolled(-table.rotation) for table in tables]

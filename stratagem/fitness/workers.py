"""Where work is done: in the caller's thread, on threads, in processes or on a cluster."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, lru_cache
from threading import get_ident
from typing import Any, Protocol, TypeVar, cast

import joblib

from stratagem.core.aliases import Notify
from stratagem.core.errors import needing_extra
from stratagem.fitness.game import BatchGame
from stratagem.fitness.parcels import packed, unpacked
from stratagem.fitness.processes import ThreadsProcesses

Thing = TypeVar("Thing")


class Workers(Protocol):
    count: int
    task_scale: int  # how many times the game's `games_per_task` it takes to hide the cost of a task
    is_one_machine: bool

    def map(self, work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        """Does the work on each item, and returns the results in order."""


class Inline:
    count, task_scale, is_one_machine = 1, 1_000, True

    def map(self, work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        return [*map(work, items)]


class _Threads:
    task_scale, is_one_machine = 1, True

    def __init__(self, count: int) -> None:
        self.count, self.executor = count, ThreadPoolExecutor(count)

    def map(self, work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        return [*self.executor.map(work, items)]


class _Processes:
    """Workers that are processes, each waited on by a thread of its own."""

    task_scale, is_one_machine = 8, True

    def __init__(self, threads: Workers, processes: ThreadsProcesses) -> None:
        self.count, self._threads, self._processes = threads.count, threads, processes

    def map(self, work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        # Parcels that are made one after another take far less time than each would on waking its thread.
        return [*map(unpacked, self._threads.map(self._processes.call, [packed((work, item)) for item in items]))]


@cache
def helpers(count: int) -> Workers:
    """Threads for a task that has several cores to itself. They last as long as its process."""
    return _Threads(count) if count > 1 else Inline()


@contextmanager
def threads(count: int | None = None) -> Iterator[Workers]:
    """Starts threads, for compiled engines, which release the GIL. With no count, there is one for each core."""
    workers = _Threads(count or joblib.cpu_count())
    try:
        yield workers
    finally:
        workers.executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def processes(count: int | None = None) -> Iterator[Workers]:
    """Starts processes, for plain Python. None of them outlives the `with`."""
    with threads(count) as waiters:
        own = ThreadsProcesses()
        try:
            yield _Processes(waiters, own)
        finally:
            own.close()


@contextmanager
def match_workers(game: BatchGame, count: int | None = None) -> Iterator[Workers]:
    """Starts the quickest kind of workers that can play this game."""
    with (processes if game.is_plain_python else threads)(count) as workers:
        yield workers


@contextmanager
def run_workers(count: int | None, scheduler: str | None, notify: Notify) -> Iterator[Workers]:
    """Islands breed in plain Python, so a run has processes: on this machine or, given its scheduler, on a cluster."""
    if scheduler:
        with needing_extra("cluster", "--scheduler"):
            from stratagem.fitness.cluster import cluster
    with cluster(scheduler, notify) if scheduler else processes(count) as workers:
        yield workers


@lru_cache(maxsize=256)
def _made_for(thread: int, make: Callable[[Any], Any], rules: Any) -> Any:
    return make(rules)


def per_thread(make: Callable[[Any], Thing], rules: Any) -> Thing:
    """Gives this thread its own `make(rules)`, such as the room in which an engine plays."""
    return cast(Thing, _made_for(get_ident(), make, rules))

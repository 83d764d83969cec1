"""A run on a local Dask cluster of two workers, beside the same run on two processes; and what more cores could give.

The serial share is the part of a one-worker run that is not spent waiting for the worker.
"""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Barrier, Lock
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import numpy as np
from harness import RUNS, print_table

import stratagem
from stratagem.api.watcher import Watcher
from stratagem.optimizer.storage.run_folder import RunFolder
from tests.clusters import cluster

# Each is timed once its archive has had some generations to fill.
CONFIGS = {
    "tcs": ("tcs-1981.yaml", {"generations": 22}),
    "catan": ("catan.yaml", {"generations": 12}),
    "wingspan": ("wingspan.yaml", {"generations": 12, "card_games": 0}),
}
ONLY_GENERATIONS = {"counter_generations": 0, "hall_games": 2, "hall_size": 1}


class Generation(NamedTuple):
    seconds: float
    waiting: float  # for the workers
    carrying: float  # the processor time of the threads that carry tasks to them and back
    bytes_moved: float


class Stopwatch(Watcher):
    """Times each generation but the first, which loads the engines. Runs that share a `gate` and a `turn` alternate."""

    def __init__(self, generations: int, gate: Barrier, turn: Lock) -> None:
        super().__init__(lambda news: None)
        self._left, self._gate, self._turn = generations, gate, turn
        self.total, self._started, self._waiting = np.zeros(len(Generation._fields)), None, 0.0

    @contextmanager
    def following(self, evaluator: Any, done: int, total: int) -> Iterator[None]:
        self._workers, plain_map = evaluator.workers, evaluator.workers.map

        def timed_map(*arguments: Any) -> Any:
            started = time.perf_counter() - time.thread_time()  # packing and unpacking are not waiting
            results = plain_map(*arguments)
            self._waiting += time.perf_counter() - time.thread_time() - started
            return results

        self._workers.map = timed_map
        yield

    def generation_done(self, row: Any) -> None:
        if self._started is not None:
            self.total += self._now() - self._started
            self._left -= 1
            self._turn.release()
        self._gate.wait()
        if self._left:
            self._turn.acquire()
            self._started = self._now()

    def _now(self) -> np.ndarray:
        carrying, moved = time.process_time() - time.thread_time(), getattr(self._workers, "bytes_moved", 0)
        return np.array(Generation(time.perf_counter(), self._waiting, carrying, moved))


def timed(run: Path, generations: int, *places: dict[str, Any]) -> list[Generation]:
    """The mean generation of a copy of the run in each place. They take turns, so a slow spell slows them alike."""
    gate, turn, last = Barrier(len(places)), Lock(), RunFolder(run).read_hall().generation + generations + 1

    def go_on(where: dict[str, Any]) -> Generation:
        watch = Stopwatch(generations, gate, turn)
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(run, folder, dirs_exist_ok=True)
            stratagem.resume(folder, last, notify=watch, **where)
        return Generation(*watch.total / generations)

    with ThreadPoolExecutor(len(places)) as threads:
        return [*threads.map(go_on, places)]


def speed_up(serial: float, cores: int) -> str:
    """By Amdahl's law."""
    return f"{1 / (serial + (1 - serial) / cores):.1f}"


def measure(game: str, generations: int, folder: Path, scheduler: str) -> list[str]:
    (config, settings), run = CONFIGS[game], folder / game
    stratagem.evolve(RUNS / config, run, settings=ONLY_GENERATIONS | settings, notify=lambda news: None)
    (alone,) = timed(run, generations // 2, {"workers": 1})
    direct, shared = timed(run, generations, {"workers": 2}, {"scheduler": scheduler})
    serial, overhead = alone.seconds - alone.waiting, max(0, shared.seconds - direct.seconds)
    return [
        game,
        f"{direct.seconds:.2f}",
        f"{shared.seconds:.2f}",
        f"{direct.seconds / shared.seconds:.0%}",
        f"{shared.bytes_moved / 1e3:,.0f}",
        f"{serial / alone.seconds:.1%}",
        *(speed_up((serial + more) / alone.seconds, 16) for more in (0, alone.carrying, overhead)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(CONFIGS))
    parser.add_argument("--generations", type=int, default=14)
    options = parser.parse_args()
    titles = ["Game", "Processes, s", "Cluster, s", "Efficiency", "kB moved", "Serial share"]
    with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as local:
        rows = [measure(each, options.generations, Path(folder), local.address) for each in options.games]
    print_table([[*titles, "At 16 cores", "If carrying is serial", "If the cluster's cost is"], *rows])


if __name__ == "__main__":
    main()

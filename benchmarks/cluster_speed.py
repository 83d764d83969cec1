"""A run on a local Dask cluster of two workers, beside the same run on two processes; and what more cores could give.

The serial share is the part of a one-worker run that is not spent waiting for the worker.
"""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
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
    def __init__(self) -> None:
        super().__init__(lambda news: None)
        self.marks, self._waiting = list[Generation](), 0.0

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
        carrying, moved = time.process_time() - time.thread_time(), getattr(self._workers, "bytes_moved", 0)
        self.marks.append(Generation(time.perf_counter(), self._waiting, carrying, moved))


def timed(run: Path, generations: int, **where: Any) -> np.ndarray:
    """A row for each generation of a copy of the run, taken further. The first loads the engines, and is left out."""
    watch = Stopwatch()
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(run, folder, dirs_exist_ok=True)
        stratagem.resume(folder, RunFolder(run).read_hall().generation + generations + 1, notify=watch, **where)
    return np.diff(watch.marks, axis=0)


def speed_up(serial: float, cores: int) -> str:
    """By Amdahl's law."""
    return f"{1 / (serial + (1 - serial) / cores):.1f}"


def measure(game: str, generations: int, rounds: int, folder: Path, scheduler: str) -> list[str]:
    (config, settings), run = CONFIGS[game], folder / game
    stratagem.evolve(RUNS / config, run, settings=ONLY_GENERATIONS | settings, notify=lambda news: None)
    alone = Generation(*timed(run, generations, workers=1).mean(axis=0))
    # Both play the same generations, turn about, and each generation's quickest time counts.
    turns = [[timed(run, generations, workers=2), timed(run, generations, scheduler=scheduler)] for _ in range(rounds)]
    direct, shared = (Generation(*each) for each in np.min(turns, axis=0).mean(axis=1))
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
    parser.add_argument("--generations", type=int, default=6)
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    titles = ["Game", "Processes, s", "Cluster, s", "Efficiency", "kB moved", "Serial share"]
    with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as local:
        rows = [
            measure(each, options.generations, options.rounds, Path(folder), local.address) for each in options.games
        ]
    print_table([[*titles, "At 16 cores", "If carrying is serial", "If the cluster's cost is"], *rows])


if __name__ == "__main__":
    main()

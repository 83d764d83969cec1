"""A run on a local Dask cluster of two workers, beside the same run on two processes; and what more cores could give.

The serial share is the part of a one-worker run that is the main process's own work, which no worker shortens.
"""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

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


class Stopwatch(Watcher):
    def __init__(self) -> None:
        super().__init__(lambda news: None)
        self.marks: list[tuple[float, float, int]] = []

    @contextmanager
    def following(self, evaluator: Any, done: int, total: int) -> Iterator[None]:
        self._workers = evaluator.workers
        yield

    def generation_done(self, row: Any) -> None:
        self.marks.append((time.perf_counter(), time.process_time(), getattr(self._workers, "bytes_moved", 0)))


def per_generation(run: Path, generations: int, **where: Any) -> list[float]:
    """Seconds, the main process's own seconds, and bytes, for a copy of the run that is taken so much further.

    The first of those generations loads the engines, and is left out.
    """
    watch = Stopwatch()
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(run, folder, dirs_exist_ok=True)
        stratagem.resume(folder, RunFolder(run).read_hall().generation + generations + 1, notify=watch, **where)
    return [(last - first) / generations for first, last in zip(watch.marks[0], watch.marks[-1], strict=True)]


def speed_up(serial: float, cores: int) -> str:
    """By Amdahl's law."""
    return f"{1 / (serial + (1 - serial) / cores):.1f}"


def measure(game: str, generations: int, folder: Path, scheduler: str) -> list[str]:
    (config, settings), run = CONFIGS[game], folder / game
    stratagem.evolve(RUNS / config, run, settings=ONLY_GENERATIONS | settings, notify=lambda news: None)
    alone, own, _ = per_generation(run, generations, workers=1)
    direct, *_ = per_generation(run, generations, workers=2)
    shared, _, moved = per_generation(run, generations, scheduler=scheduler)
    serial, on_cluster = own / alone, (own + max(0, shared - direct)) / alone
    return [
        game,
        f"{direct:.2f}",
        f"{shared:.2f}",
        f"{direct / shared:.0%}",
        f"{serial:.1%}",
        f"{moved / 1e3:,.0f}",
        speed_up(serial, 16),
        *(speed_up(on_cluster, cores) for cores in (16, 256)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(CONFIGS))
    parser.add_argument("--generations", type=int, default=6)
    options = parser.parse_args()
    titles = ["Game", "Processes, s", "Cluster, s", "Efficiency", "Serial share", "kB moved"]
    with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as local:
        rows = [measure(game, options.generations, Path(folder), local.address) for game in options.games]
    print_table([[*titles, "At 16 cores", "On a cluster of 16", "Of 256"], *rows])


if __name__ == "__main__":
    main()

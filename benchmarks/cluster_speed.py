"""A run on a local Dask cluster of two workers, beside the same run on two processes; and what more cores could give.

The serial share is the part of a one-worker run that is not spent waiting for the worker, which no cluster shortens.
"""

import argparse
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
from tests.clusters import cluster

CONFIGS = {
    "tcs": ("tcs-1981.yaml", {}),
    "tcs-deep": ("tcs-1981-deep.yaml", {}),
    "catan": ("catan.yaml", {}),
    "wingspan": ("wingspan.yaml", {"card_games": 0}),
}
ONLY_GENERATIONS = {"counter_generations": 0, "hall_games": 2, "hall_size": 1}


class Stopwatch(Watcher):
    """From the end of the first generation, which loads the engines, to the end of the last."""

    def __init__(self) -> None:
        super().__init__(lambda news: None)
        self.marks: list[tuple[float, float, int, int]] = []
        self._playing, self._batches = 0.0, 0

    @contextmanager
    def following(self, evaluator: Any, done: int, total: int) -> Iterator[None]:
        self._workers, share_out = evaluator.workers, evaluator.workers.map

        def timed(work: Any, items: Any) -> list[Any]:
            started, results = time.perf_counter(), list(share_out(work, items))
            self._playing, self._batches = self._playing + time.perf_counter() - started, self._batches + 1
            return results

        evaluator.workers.map = timed
        yield

    def generation_done(self, row: Any) -> None:
        moved = getattr(self._workers, "bytes_moved", 0)
        self.marks.append((time.perf_counter(), self._playing, self._batches, moved))


def per_generation(game: str, generations: int, **where: Any) -> list[float]:
    """Seconds, seconds of playing, batches and bytes."""
    watch, settings = Stopwatch(), ONLY_GENERATIONS | CONFIGS[game][1] | {"generations": generations}
    with tempfile.TemporaryDirectory() as folder:
        stratagem.evolve(RUNS / CONFIGS[game][0], folder, settings=settings, notify=watch, **where)
    return [(last - first) / (generations - 1) for first, last in zip(watch.marks[0], watch.marks[-1], strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(CONFIGS))
    parser.add_argument("--generations", type=int, default=6)
    options = parser.parse_args()
    rows: list[list[object]] = [
        ["Game", "Processes, s", "Cluster, s", "Efficiency", "Serial share", "kB moved", "At 16 cores", "At 256"]
    ]
    with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as local:
        for game in options.games:
            alone, playing, *_ = per_generation(game, options.generations, workers=1)
            direct, *_ = per_generation(game, options.generations, workers=2)
            shared, *_, moved = per_generation(game, options.generations, scheduler=local.address)
            serial = 1 - playing / alone
            # Amdahl's law, with all that the cluster cost over processes counted as serial too.
            fixed = serial + max(0, shared - direct) / alone
            projected = [f"{1 / (fixed + (1 - serial) / cores):.1f}" for cores in (16, 256)]
            figures = [
                f"{direct:.2f}",
                f"{shared:.2f}",
                f"{direct / shared:.0%}",
                f"{serial:.1%}",
                f"{moved / 1e3:,.0f}",
            ]
            rows.append([game, *figures, *projected])
    print_table(rows)


if __name__ == "__main__":
    main()

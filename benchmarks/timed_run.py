"""One run in a process of its own, with what it cost. Other benchmarks call `timed_run`."""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import Any


def timed_run(config: Path, out: Path, *settings: str, workers: int = 2, cache: str = "") -> dict[str, float]:
    """Processor time is that of all its processes, and peak memory that of the largest."""
    order = {"config": str(config), "out": str(out), "settings": settings, "workers": workers}
    started, words = time.perf_counter(), [sys.executable, __file__, json.dumps(order)]
    environment = os.environ | ({"STRATAGEM_CACHE": cache} if cache else {})
    done = subprocess.run(words, stdout=subprocess.PIPE, check=True, env=environment)
    return {"seconds": time.perf_counter() - started, **json.loads(done.stdout)}


def main() -> None:
    import stratagem
    from stratagem.api.watcher import Watcher

    ends = []

    class Stopwatch(Watcher):
        def generation_done(self, row: Any) -> None:
            ends.append(time.perf_counter())

    stratagem.evolve(**json.loads(sys.argv[1]), notify=Stopwatch(lambda news: None))
    used = [*map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))]
    figures = {
        "processor": sum(each.ru_utime + each.ru_stime for each in used),
        "peak_mb": max(each.ru_maxrss for each in used) * (1 if sys.platform == "darwin" else 1024) / 1e6,
        "per_generation": (ends[-1] - ends[0]) / max(1, len(ends) - 1),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()

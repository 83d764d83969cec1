"""One run in a process of its own, with what it cost. Other benchmarks call `timed_run`."""

import contextlib
import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import Any


class BeatenError(Exception):
    """Ends a run whose best fleet has beaten Eurisko."""


def timed_run(config: Path, out: Path, *settings: str, workers: int = 2, **order: Any) -> dict[str, float]:
    """With `until_beaten`, it stops at the first generation whose fresh score against Eurisko is surely above half."""
    order |= {"config": str(config), "out": str(out), "settings": settings, "workers": workers}
    started, cache = time.perf_counter(), {"STRATAGEM_CACHE": order["cache"]} if "cache" in order else {}
    words = [sys.executable, __file__, json.dumps(order)]
    done = subprocess.run(words, stdout=subprocess.PIPE, check=True, env=os.environ | cache)
    return {"seconds": time.perf_counter() - started, **json.loads(done.stdout)}


def main() -> None:
    import stratagem
    from stratagem.api.watcher import Watcher
    from stratagem.core.compiling import EntryPoint

    order, in_engine, call, ends = json.loads(sys.argv[1]), [0.0], EntryPoint.__call__, []

    def timed_call(self: EntryPoint, *arguments: Any) -> None:
        started = time.thread_time()
        call(self, *arguments)
        spent = time.thread_time() - started
        in_engine[0] += spent

    class Stopwatch(Watcher):
        def generation_done(self, row: Any) -> None:
            ends.append(time.process_time())
            if order.get("until_beaten") and row["vs_eurisko_low"] > 0.5:
                raise BeatenError

    EntryPoint.__call__ = timed_call
    options = {"settings": order["settings"], "workers": order["workers"], "notify": Stopwatch(lambda news: None)}
    with contextlib.suppress(BeatenError):
        stratagem.evolve(order["config"], order["out"], **options)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    figures = {"processor": time.process_time(), "engine": in_engine[0], "peak_mb": peak / 1e6}
    print(
        json.dumps(figures | {"generations": len(ends), "per_generation": (ends[-1] - ends[0]) / max(1, len(ends) - 1)})
    )


if __name__ == "__main__":
    main()

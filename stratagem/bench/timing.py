"""What each game's `bench` shares."""

import itertools
import statistics
import time
from collections.abc import Callable
from typing import Any

Rates = list[float]
_TIMINGS, _SECONDS = 5, 0.6


def rates_of(work: Callable[[int], int], clock: Callable[[], float] = time.perf_counter) -> Rates:
    """Times the work several times. `work` takes the number of a batch, and returns how much it did."""
    batches, rates = itertools.count(), []
    work(next(batches))  # the first also builds tables
    for _ in range(_TIMINGS):
        deadline, started, done = time.perf_counter() + _SECONDS, clock(), 0
        while time.perf_counter() < deadline:
            done += work(next(batches))
        rates.append(done / (clock() - started))
    return rates


def bench_figure(rates: Rates, unit: str, baseline: str = "", baseline_rates: Rates | None = None) -> dict[str, Any]:
    rate, baseline_rate = statistics.median(rates), statistics.median(baseline_rates) if baseline_rates else None
    return {
        "rate": rate,
        "range": [min(rates), max(rates)],
        "unit": unit,
        "baseline": baseline if baseline_rate else None,
        "baseline_rate": baseline_rate,
        "ratio": rate / baseline_rate if baseline_rate else None,
    }

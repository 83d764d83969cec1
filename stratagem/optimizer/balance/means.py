"""Arithmetic on means that were measured in separate games."""

import math

from stratagem.optimizer.storage.records import Mean

ZERO = Mean(value=0, interval=(0, 0))


def less(first: Mean, second: Mean) -> Mean:
    value, half = first.value - second.value, math.hypot(*(each.interval[1] - each.value for each in (first, second)))
    return Mean(value=value, interval=(value - half, value + half))

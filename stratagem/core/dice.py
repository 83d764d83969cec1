"""Throws of two six-sided dice, singly or many at a time."""

from math import comb
from typing import Any

import numpy as np

from stratagem.core.compiling import Index, inlined, record
from stratagem.core.rng import Rng, below, next_bits, scale_down

LOWEST, HIGHEST = 2, 12
_THROWS = np.array(sorted(a + b for a in range(1, 7) for b in range(1, 7)))
# WAYS_UP_TO[n] of the 36 throws come to n or less.
WAYS_UP_TO = np.array([np.sum(n >= _THROWS) for n in range(HIGHEST + 1)])

_HANDFUL = 63
_COLUMN = record(keep_below=np.uint32, alias=np.uint32)


def _alias_table(throws: int, ways: int) -> list[tuple[int, int]]:
    """Walker's alias table for the number of successes, built from whole numbers."""
    columns, full = throws + 1, 36**throws
    weight = [columns * comb(throws, k) * ways**k * (36 - ways) ** (throws - k) for k in range(columns)]
    table = [(0, k) for k in range(columns)]
    light = [k for k in range(columns) if weight[k] < full]
    heavy = [k for k in range(columns) if weight[k] > full]
    while light:
        short, donor = light.pop(), heavy.pop()
        table[short] = ((weight[short] << 32) // full, donor)
        weight[donor] -= full - weight[short]
        if weight[donor] != full:
            (light if weight[donor] < full else heavy).append(donor)
    return table


# For each number needed, the tables for 0, 1, 2... throws end to end: padded rows would collide in the CPU's cache.
_SUCCESSES = np.array(
    [
        [column for throws in range(_HANDFUL + 1) for column in _alias_table(throws, 36 - int(WAYS_UP_TO[needed - 1]))]
        for needed in range(LOWEST, HIGHEST + 2)
    ],
    dtype=_COLUMN,
)


@inlined
def two_dice(rng: Rng) -> Any:
    return _THROWS[below(rng, 36)]


@inlined
def two_dice_up_to(rng: Rng, highest: int) -> Any:
    """A throw that is known to have come to `highest` or less."""
    return _THROWS[below(rng, WAYS_UP_TO[min(highest, HIGHEST)])]


@inlined
def ways_to_reach(needed: int) -> Any:
    """How many of the 36 throws come to `needed` or more."""
    return 36 - WAYS_UP_TO[min(max(needed - 1, 0), HIGHEST)]


@inlined
def successes(rng: Rng, throws: int, needed: int) -> int:
    """How many of the throws come to `needed` or more, drawn from the exact binomial distribution."""
    row = min(max(needed, LOWEST), HIGHEST + 1) - LOWEST
    total = 0
    while throws > _HANDFUL:
        total += _handful(rng, _HANDFUL, row)
        throws -= _HANDFUL
    return total + _handful(rng, throws, row)


@inlined
def throws_up_to(rng: Rng, throws: int, highest: int) -> int:
    """How many of the throws come to `highest` or less; two dice are symmetric about 7."""
    return successes(rng, throws, LOWEST + HIGHEST - highest)


@inlined
def _handful(rng: Rng, throws: int, row: int) -> int:
    bits = next_bits(rng)
    index: int = scale_down(bits, throws + 1)
    column = _SUCCESSES[row, Index((throws * (throws + 1) >> 1) + index)]
    alias: Any = np.int64(column["alias"])
    return index if (bits & np.uint64(0xFFFFFFFF)) < column["keep_below"] else alias

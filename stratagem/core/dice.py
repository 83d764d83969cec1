"""Throws of two six-sided dice."""

from typing import Any

import numpy as np

from stratagem.core.compiling import Index, inlined
from stratagem.core.rng import Rng, below

LOWEST, HIGHEST = 2, 12
_THROWS = np.array(sorted(a + b for a in range(1, 7) for b in range(1, 7)))
# WAYS_UP_TO[n] of the 36 throws come to n or less.
WAYS_UP_TO = np.array([np.sum(n >= _THROWS) for n in range(HIGHEST + 1)])


@inlined
def two_dice(rng: Rng) -> Any:
    return _THROWS[Index(below(rng, 36))]


@inlined
def two_dice_up_to(rng: Rng, highest: int) -> Any:
    """A throw that is known to have come to `highest` or less."""
    return _THROWS[Index(below(rng, WAYS_UP_TO[Index(min(highest, HIGHEST))]))]


@inlined
def ways_to_reach(needed: int) -> Any:
    """How many of the 36 throws come to `needed` or more."""
    return 36 - WAYS_UP_TO[min(max(needed - 1, 0), HIGHEST)]

"""Many throws of two dice at once: their successes are drawn from the binomial distribution by the alias method."""

from math import comb
from typing import Any

import numpy as np

from stratagem.core.compiling import Index, inlined
from stratagem.core.dice import HIGHEST, LOWEST, ways_to_reach
from stratagem.core.rng import Rng, below, next_bits, scale_down

HANDFUL = 63  # the most throws that one table covers
_HALF, _LOW_HALF, _ALIAS_BITS = np.uint64(32), np.uint64(0xFFFFFFFF), np.uint32(HANDFUL)
_CHOICES = [[comb(throws, k) for k in range(throws + 1)] for throws in range(HANDFUL + 1)]


def _alias_table(weights: list[Any], full: Any) -> list[int]:
    """Builds Walker's alias table: each outcome's chance of being kept, in the upper half, and its stand-in.

    `full` is the mean weight. A column is one word, because the compiler would fetch a second by a branch.
    """
    table = [*range(len(weights))]
    light = [outcome for outcome, weight in enumerate(weights) if weight < full]
    heavy = [outcome for outcome, weight in enumerate(weights) if weight > full]
    while light and heavy:
        short, donor = light.pop(), heavy.pop()
        table[short] = int(weights[short] * 2**32 // full) << 32 | donor
        weights[donor] -= full - weights[short]
        if weights[donor] != full:
            (light if weights[donor] < full else heavy).append(donor)
    return table


def _tables(good: Any, bad: Any) -> list[int]:
    """Lays the alias tables for 0, 1, 2... throws end to end, since padded rows would collide in the CPU's cache."""
    goods, bads, columns = *([odds**k for k in range(HANDFUL + 1)] for odds in (good, bad)), []
    for throws, choices in enumerate(_CHOICES):
        weights = [(throws + 1) * ways * goods[k] * bads[throws - k] for k, ways in enumerate(choices)]
        columns += _alias_table(weights, (good + bad) ** throws)
    return columns


_WAYS = [int(ways_to_reach(needed)) for needed in range(LOWEST, HIGHEST + 2)]
_SUCCESSES = np.array([_tables(ways, 36 - ways) for ways in _WAYS], np.uint64)

# The ways in which two throws can both reach their numbers. A `chance` is a place in this list.
PAIR_WAYS = np.unique(np.outer(_WAYS, _WAYS))
_CHANCES = np.searchsorted(PAIR_WAYS, np.outer(_WAYS, _WAYS))
# Numba caches no table of over a megabyte, so these columns are half words, whose last bits hold the alias.
_WHOLE = np.array([_tables(share, 1 - share) for share in (PAIR_WAYS / 36**2).tolist()], np.uint64)
_PAIR_SUCCESSES = (_WHOLE >> _HALF & ~_ALIAS_BITS | _WHOLE & _LOW_HALF).astype(np.uint32)


@inlined
def successes(rng: Rng, throws: int, needed: int) -> int:
    """How many of the throws come to `needed` or more."""
    total: Any = 0
    while True:
        handful, bits = min(throws, HANDFUL), next_bits(rng)
        outcome = scale_down(bits, handful + 1)
        column = _SUCCESSES[_row(needed), _place(handful, outcome)]
        total += outcome if bits & _LOW_HALF < column >> _HALF else np.int64(column & _LOW_HALF)
        throws -= handful
        if not throws:
            return int(total)


@inlined
def throws_up_to(rng: Rng, throws: int, highest: int) -> int:
    """How many of the throws come to `highest` or less; two dice are symmetric about 7."""
    return successes(rng, throws, LOWEST + HIGHEST - highest)


@inlined
def chance_of_both(first: int, second: int) -> Any:
    """Finds the place in PAIR_WAYS of the chance that two throws reach these numbers."""
    return _CHANCES[_row(first), _row(second)]


@inlined
def successes_in_turn(rng: Rng, tries: int, first: Any, second: Any) -> tuple[int, int]:
    """How many of the tries succeed at the first chance, and how many of those then succeed at the second.

    Each count takes half of a random word, which leaves its odds right to within 2**-25.
    """
    once = twice = 0
    while tries > HANDFUL:
        passed, kept = handful_in_turn(rng, HANDFUL, first, second)
        once, twice, tries = once + passed, twice + kept, tries - HANDFUL
    passed, kept = handful_in_turn(rng, tries, first, second)
    return once + passed, twice + kept


@inlined
def handful_in_turn(rng: Rng, tries: int, first: Any, second: Any) -> tuple[int, int]:
    bits = next_bits(rng)
    passed = _successes_from(bits >> _HALF, tries, first)
    return passed, _successes_from(bits & _LOW_HALF, passed, second)


@inlined
def overlap(rng: Rng, first: int, second: int, total: int) -> int:
    """Of `total` things, how many two random choices of these sizes have in common: a hypergeometric draw."""
    few, many, shared = min(first, second), max(first, second), 0
    if many == total:
        return few
    while few and shared < many:
        shared += below(rng, total) < many - shared
        few, total = few - 1, total - 1
    return shared


@inlined
def _successes_from(half: np.uint64, tries: int, chance: Any) -> Any:
    scaled = half * np.uint64(tries + 1)
    outcome = np.int64(scaled >> _HALF)
    column = _PAIR_SUCCESSES[chance, _place(tries, outcome)]
    return outcome if np.uint32(scaled | _ALIAS_BITS) < column else np.int64(column & _ALIAS_BITS)


@inlined
def _row(needed: int) -> Any:
    return Index(min(max(needed, LOWEST), HIGHEST + 1) - LOWEST)


@inlined
def _place(throws: int, outcome: Any) -> Any:
    return Index((throws * (throws + 1) >> 1) + outcome)

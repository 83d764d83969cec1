"""A factor that remembers its hits, so that a repair can undo the latest one.

A gauge is a set of bits: one for each level at which the factor has stood. The lowest is its level now.
"""

from typing import TypeAlias

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import inlined

Gauge: TypeAlias = int
DESTROYED = 1  # level 0, with nothing to go back to


@inlined
def level(gauge: Gauge) -> int:
    return lowest_bit(gauge)


@inlined
def undamaged(factor: int) -> Gauge:
    return 1 << int(factor)


@inlined
def lowered(gauge: Gauge, amount: int) -> Gauge:
    return gauge | undamaged(max(0, level(gauge) - amount))


@inlined
def repaired(gauge: Gauge) -> Gauge:
    return gauge & (gauge - 1)


@inlined
def is_spent(gauge: Gauge) -> bool:
    """Whether its level is 0."""
    return gauge & DESTROYED != 0


@inlined
def is_damaged(gauge: Gauge) -> bool:
    return repaired(gauge) != 0

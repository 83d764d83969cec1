"""The opponents that designs are scored against, each with its weight."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Rival(NamedTuple):
    number: int  # never used again for another player
    player: Any
    weight: float  # the weights of a field of rivals add up to 1


def fixed_rivals(players: Sequence[Any]) -> list[Rival]:
    return [Rival(number, player, 1 / len(players)) for number, player in enumerate(players)]


def distinct_names(names: Sequence[str]) -> list[str]:
    """Adds its place to each name that several opponents share."""
    return [f"{name} ({place})" if names.count(name) > 1 else name for place, name in enumerate(names, 1)]


def dealt(weights: Sequence[float] | NDArray[np.float64], count: int, rng: Random) -> NDArray[np.intp]:
    """Shares out a count at random in proportion to the weights, as evenly as it allows (systematic sampling)."""
    ends = np.cumsum(weights)
    places = np.searchsorted(ends, (np.arange(count) + rng.random()) / count * ends[-1])
    return np.bincount(places, minlength=len(ends))

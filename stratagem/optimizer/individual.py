"""A genome with its design and its fitness, as DEAP handles it.

These are plain classes: those made by `deap.creator` break across processes and warn when made twice.
"""

from collections.abc import Hashable, Mapping
from functools import cached_property, lru_cache
from typing import Any, cast

from deap import base
from pydantic_core import from_json, to_json

from stratagem.core.aliases import Genome
from stratagem.optimizer.breeder import Breeder


class Fitness(base.Fitness):  # type: ignore[misc]
    """The result against the target and, in a trade-off, the trait that is to be low."""

    weights = (1.0, -1.0)


class Individual:
    def __init__(self, genome: Genome, breeder: Breeder) -> None:
        self.genome, self.fitness, self._breeder = genome, Fitness(), breeder

    @cached_property
    def player(self) -> Any:
        return _decoded(cast(Hashable, self._breeder), to_json(self.genome))

    @cached_property
    def niche(self) -> str:
        return self._breeder.niche(self.player)

    @cached_property
    def traits(self) -> Mapping[str, float]:
        return self._breeder.measure(self.player)


@lru_cache(maxsize=256)
def _decoded(breeder: Any, genome: bytes) -> Any:
    """Parents come back generation after generation."""
    return breeder.decode(from_json(genome))

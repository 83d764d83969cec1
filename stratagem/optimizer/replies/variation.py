"""Breeds offspring by crossover and mutation."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from deap import algorithms, base

from stratagem.core.aliases import Genome
from stratagem.optimizer.breeder import Breeder
from stratagem.optimizer.individual import Individual

_TRIES = 10


@contextmanager
def _seeded(rng: random.Random) -> Iterator[None]:
    """Seeds the global generator, which DEAP draws from. A worker does one task at a time, so nothing else does."""
    before = random.getstate()
    random.seed(rng.getrandbits(64))
    try:
        yield
    finally:
        random.setstate(before)


class Variation:
    def __init__(
        self,
        breeder: Breeder,
        mutation: Callable[[Genome, random.Random], Genome],
        crossover: float,
        mates: Sequence[Genome],
        niche: str | None,
    ) -> None:
        """`mates` come from outside the island. With a `niche`, offspring are drawn again until they are of it."""
        self._breeder, self._mutation, self._crossover = breeder, mutation, crossover
        self._mates, self._niche = mates, niche

    def offspring(self, pool: Sequence[Individual], count: int, rng: random.Random) -> list[Individual]:
        toolbox = base.Toolbox()
        toolbox.register("clone", lambda individual: individual)  # the operators make new individuals
        toolbox.register("mutate", lambda parent: [self._mutant(parent, rng)])
        toolbox.register("mate", lambda first, second: [self._hybrid(first, second, rng)] * 2)
        with _seeded(rng):
            offspring: list[Individual] = algorithms.varOr(pool, toolbox, count, self._crossover, 1 - self._crossover)
        return [child for child in offspring if self._belongs(child)]

    def _mutant(self, parent: Individual, rng: random.Random) -> Individual:
        # Many genes lie dormant, and games spent on a parent's twin would be wasted.
        genome = parent.genome
        for _ in range(_TRIES):
            child = Individual(self._mutation(genome, rng), self._breeder)
            if child.player == parent.player:
                genome = child.genome
            elif self._belongs(child):
                break
        return child

    def _hybrid(self, first: Individual, second: Individual, rng: random.Random) -> Individual:
        mate = rng.choice(self._mates) if self._mates and (first is second or rng.random() < 0.7) else second.genome
        if mate != first.genome:
            child = Individual(self._breeder.cross(first.genome, mate, rng), self._breeder)
            if child.player not in (first.player, second.player) and self._belongs(child):
                return child
        return self._mutant(first, rng)

    def _belongs(self, child: Individual) -> bool:
        return self._niche in (None, child.niche)

"""CMA-ES, for designs that are vectors of numbers. It takes the place of breeding and survival."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from deap import cma

from stratagem.fitness.game import Breeder, Outcomes, VectorBreeder
from stratagem.fitness.referee import Referee
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.evolution import Evolution
from stratagem.optimizer.individual import Fitness, Individual
from stratagem.optimizer.race import Race
from stratagem.optimizer.rivals import Rival
from stratagem.optimizer.saved import SavedDistribution, SavedSearch


def start_search(
    config: RunConfig, breeder: Breeder[Any], referee: Referee, saved: SavedSearch, opponents: Sequence[Rival] = ()
) -> Evolution:
    """A trade-off needs a spread of designs, which CMA-ES does not keep."""
    suits_cma = isinstance(breeder, VectorBreeder) and not config.trade_off
    return (CmaEvolution if suits_cma else Evolution)(config, breeder, referee, saved, opponents)


class _Sample(list[float]):
    fitness: Fitness


class CmaEvolution(Evolution):
    """Its one parent is the distribution's centre, which averages away the luck of the samples."""

    def __init__(
        self, config: RunConfig, breeder: Any, referee: Referee, saved: SavedSearch, opponents: Sequence[Rival]
    ) -> None:
        super().__init__(config, breeder, referee, saved, opponents)
        zeros = [0.0] * breeder.dimensions
        self._distribution = saved.distribution or SavedDistribution(
            centre=zeros, sigma=1, covariance=np.identity(len(zeros)).tolist(), pc=zeros, ps=zeros, updates=0
        )

    def saved(self) -> SavedSearch:
        return super().saved().model_copy(update={"distribution": self._distribution})

    def _renew(self, rng: Random) -> tuple[list[Individual], list[Outcomes]]:
        # Built afresh from what a checkpoint holds, so that a resumed run is the same to the last bit.
        old = self._distribution
        strategy = cma.Strategy(old.centre, old.sigma, lambda_=self.config.population, cmatrix=np.array(old.covariance))
        strategy.pc, strategy.ps, strategy.update_count = np.array(old.pc), np.array(old.ps), old.updates
        if not self.parents:
            self._admit([self._design(old.centre)])
        samples = self._draw(strategy, rng)
        population, rivals = [*map(self._design, samples)], self.rivals()
        race = Race(rivals, self.referee, self.config, self.generation, rng)
        race.complete(population)
        self._set_fitness(population, rivals)
        for sample, individual in zip(samples, population, strict=True):
            sample.fitness = individual.fitness
        strategy.update(samples)
        self._distribution = SavedDistribution(
            centre=strategy.centroid.tolist(),
            sigma=strategy.sigma,
            covariance=strategy.C.tolist(),
            pc=strategy.pc.tolist(),
            ps=strategy.ps.tolist(),
            updates=strategy.update_count,
        )
        self.parents = [self._design(self._distribution.centre)]
        self.parents[0].fitness.values = samples[0].fitness.values
        return population, race.played

    def _draw(self, strategy: Any, rng: Random) -> list[_Sample]:
        """In mirrored pairs, which cancel much of the noise. DEAP's `generate` uses NumPy's global generator."""
        count = self.config.population
        normal = np.array([[rng.gauss() for _ in range(strategy.dim)] for _ in range(-(-count // 2))])
        steps = strategy.sigma * np.concatenate([normal, -normal])[:count] @ strategy.BD.T
        return [_Sample(point) for point in (strategy.centroid + steps).tolist()]

    def _design(self, vector: Sequence[float]) -> Individual:
        return Individual({"vector": [round(value, 4) for value in vector]}, self.breeder)

"""CMA-ES, for designs that are vectors of numbers. It is one island, whose games are shared among the workers."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from deap import cma

from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.seeds import derive
from stratagem.optimizer.archive import Archive
from stratagem.optimizer.individual import Fitness, Individual
from stratagem.optimizer.oracle import Census, GamesPlayed, Generation, Reply
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.halving import PAIR_RUNGS, SuccessiveHalving
from stratagem.optimizer.replies.targets import Leagues
from stratagem.optimizer.storage.saved import SavedDistribution, SavedOracle

_BLEND = 0.15
_FULL_STRIDES, _LEAST_STRIDE = 20, 0.5  # generations, and a share of the step
_WIDEST = 1.1  # sigma, after those generations, as a share of the stride


class Sample(list[float]):
    fitness: Fitness


class Distribution:
    """DEAP's strategy, built afresh from what a checkpoint holds, so that a resumed run is the same to the last bit."""

    def __init__(self, saved: SavedDistribution, population: int) -> None:
        self._count, covariance = population, np.array(saved.covariance)
        self._strategy = strategy = cma.Strategy(saved.centre, saved.sigma, lambda_=population, cmatrix=covariance)
        strategy.pc, strategy.ps, strategy.update_count = np.array(saved.pc), np.array(saved.ps), saved.updates

    def ask(self, rng: Random) -> list[Sample]:
        """Draws samples in mirrored pairs, which cancel much noise. DEAP's `generate` uses NumPy's global generator."""
        strategy = self._strategy
        normal = np.array([[rng.gauss() for _ in range(strategy.dim)] for _ in range(-(-self._count // 2))])
        # The symmetric root of the covariance is the same whichever way LAPACK turns its eigenvectors.
        steps = strategy.sigma * normal @ (strategy.BD @ strategy.B.T)
        return [Sample((strategy.centroid + sign * step).tolist()) for step in steps for sign in (1, -1)][: self._count]

    def tell(self, winners: Sequence[Sample]) -> SavedDistribution:
        """Takes the better of each pair, widest lead first. Both would cancel, and shrink the step (Auger et al.)."""
        strategy, before = self._strategy, self._strategy.centroid
        for place, winner in enumerate(winners):
            winner.fitness = Fitness((-place, 0))
        strategy.update(list(winners))
        # Near the top, most of a step is luck, and so is sigma's own course. So the samples draw in, and the centre
        # takes less and less of their step (Beyer's rescaled mutations).
        stride = max(_LEAST_STRIDE, min(1, math.sqrt(_FULL_STRIDES / strategy.update_count)))
        return SavedDistribution(
            centre=(before + stride * (strategy.centroid - before)).tolist(),
            sigma=strategy.sigma if stride == 1 else min(strategy.sigma, _WIDEST * stride),
            covariance=strategy.C.tolist(),
            pc=strategy.pc.tolist(),
            ps=strategy.ps.tolist(),
            updates=strategy.update_count,
        )


def first_distribution(dimensions: int) -> SavedDistribution:
    zeros = [0.0] * dimensions
    identity = np.identity(dimensions).tolist()
    return SavedDistribution(centre=zeros, sigma=1, covariance=identity, pc=zeros, ps=zeros, updates=0)


class Cma:
    """The CMA-ES oracle. Its reply is the distribution's centre, which averages away the luck of the samples."""

    def __init__(self, problem: Problem, archive: Archive, evaluator: Evaluator, saved: SavedOracle) -> None:
        breeder: Any = problem.breeder
        self._problem, self._archive, self._evaluator = problem, archive, evaluator
        self._state = saved.distribution or first_distribution(breeder.dimensions)

    def saved(self) -> SavedOracle:
        return SavedOracle(distribution=self._state)

    def founders(self) -> list[Individual]:
        return [self._design(self._state.centre)]

    def breed(self, generation: int) -> Generation:
        problem, config = self._problem, self._problem.config
        labels, distribution = (config.seed, generation), Distribution(self._state, config.population)
        samples = distribution.ask(rng := Random(derive("cma", *labels)))
        population = [*map(self._design, samples)]
        rivals = Leagues(self._archive).draw(config.league_size, _BLEND, rng)
        halving = SuccessiveHalving(problem, self._evaluator, rivals, "race", *labels, rungs=PAIR_RUNGS)
        self._state = distribution.tell(
            [samples[population.index(each)] for each in halving.run_in_pairs(population, rng)]
        )
        # It is kept whatever it scores, so the archive's own games are its trial.
        centre = self._design(self._state.centre)
        reply = Reply(centre.genome, centre.niche, centre.traits, 0, is_due=True)
        return Generation([reply], Census.of(population), GamesPlayed.of(halving.played, len(problem.game.endings)))

    def _design(self, vector: Sequence[float]) -> Individual:
        return Individual({"vector": np.round(vector, 4).tolist()}, self._problem.breeder)

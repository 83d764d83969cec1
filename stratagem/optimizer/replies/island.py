"""One generation on one island. It is the unit of work: it breeds, decodes and plays by itself, on any worker."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from stratagem.core.aliases import Genome
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.seeds import derive
from stratagem.fitness.workers import helpers
from stratagem.optimizer.breeder import Breeder
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.oracle import Census, GamesPlayed, Generation, Reply
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.founding import Colony, branch_colony, hybrid_colony, random_colony
from stratagem.optimizer.replies.halving import SuccessiveHalving
from stratagem.optimizer.replies.targets import League
from stratagem.optimizer.replies.variation import Variation
from stratagem.optimizer.storage.saved import SavedIsland

_BROOD = 12  # an island with more designs than this breeds several broods, each from the best of the one before
_PARENTS, _PARENTS_ON_A_FRONT = 3, 5
_STALL_COST = 3  # generations of its life, for each in which an island keeps its leader
# Their steps are long, so the game's estimate can judge their finals too.
_EXPLORERS = ("restart", "branch", "niche")
_LEVEL = 0.07  # of a win; a niche whose best is no further short of the bar holds the mixture level


class Task(NamedTuple):
    island: SavedIsland
    generation: int
    size: int  # its part of the population
    league: League  # what it breeds against
    target: League  # what its reply is then tried against
    bar: float  # the payoff that a reply must beat
    mates: Sequence[Genome]
    archived: Sequence[Genome]  # those of its parents that the archive already has
    efforts: Mapping[str, int]  # the generations spent on each niche's own islands
    bests: Mapping[str, float]  # the payoff of the archive's best in each niche
    cores: int  # that it has to itself


def evolve_island(problem: Problem, task: Task) -> tuple[SavedIsland, Generation]:
    """Breeds one generation by a (mu + lambda) strategy, which selects by successive halving:

    parents = the island's or, if it is new, the best of its founders
    for each brood:
        parents = the best of the parents and their offspring, the leader having a bye to the final
    reply = the best finalist, tried on fresh games
    """
    island, config, breeder = task.island, problem.config, problem.breeder
    evaluator = Evaluator(problem.game, helpers(task.cores))
    labels = (config.seed, task.generation, island.number)
    screening = Evaluator(problem.game.estimate(), evaluator.workers) if island.kind in _EXPLORERS else evaluator
    rng = Random(derive("island", *labels))
    halving = SuccessiveHalving(problem, screening, task.league, "race", *labels)
    most_parents = max(1, min(task.size // 3, _PARENTS_ON_A_FRONT if config.trade_off else _PARENTS))

    parents = [Individual(genome, breeder) for genome in island.parents]
    population, niche = (list(parents), island.niche) if parents else _colony(breeder, task, halving, rng)
    if island.shuns_draws and niche and task.bests.get(niche, -math.inf) > task.bar - _LEVEL:
        bold = replace(problem, objective=problem.objective._replace(shuns_draws=True))
        halving = SuccessiveHalving(bold, screening, task.league, "race", *labels)
    finalists = list[Individual]()
    if not parents:
        stages = halving.run(population, [], rng)
        parents, finalists = [*chain(*stages)][:most_parents], stages[0]
    mutation = breeder.polish if island.kind == "polish" else breeder.mutate
    mates = () if island.kind == "branch" else task.mates  # a branch's mates serve only to found it
    variation = Variation(breeder, mutation, config.crossover, mates, niche)
    for count in _broods(task.size - len(population)):
        # The leader has most of the offspring, except on a front, every part of which deserves the same effort.
        byes = parents if config.trade_off else parents[:1]
        offspring = variation.offspring([*parents, *byes, *byes], count, rng)
        stages = halving.run([*offspring, *parents[len(byes) :]], byes, rng)
        parents = [*chain(*stages)][:most_parents]
        population, finalists = [*population, *offspring], [*finalists, *stages[0]]

    if island.parents[:1] == [parents[0].genome]:
        island = island.model_copy(update={"ends": island.ends - _STALL_COST})
    newcomers = [each for each in dict.fromkeys(finalists) if each.genome not in task.archived]
    chosen = sorted(newcomers, key=lambda each: -halving.payoff(each) - each.fitness.values[0])[:1]
    if config.trade_off:
        chosen = [each for each in newcomers if each in parents][:2]
    trial = SuccessiveHalving(problem, evaluator, task.target, "trial", *labels)
    is_last = task.generation >= island.ends
    # Halving flatters its winner, so one that falls short even there is spared the trial.
    tried = trial.complete([each for each in chosen if is_last or config.trade_off or halving.payoff(each) > task.bar])
    return (
        island.model_copy(update={"parents": [each.genome for each in parents], "niche": niche}),
        Generation(
            [
                Reply(each.genome, each.niche, each.traits, (trial if each in tried else halving).payoff(each), is_last)
                for each in chosen
            ],
            Census.of(population),
            GamesPlayed.of([*halving.played, *trial.played], len(problem.game.endings)),
        ),
    )


def _colony(breeder: Breeder, task: Task, halving: SuccessiveHalving, rng: Random) -> Colony:
    if task.generation == 1:
        return Colony([Individual(genome, breeder) for genome in breeder.founders(task.size, rng)], None)
    if task.island.kind == "branch":
        return branch_colony(breeder, task.size, task.mates, task.bests, halving, rng)
    return hybrid_colony(breeder, task.size, task.mates, rng) or random_colony(breeder, task.size, task.efforts, rng)


def _broods(offspring: int) -> list[int]:
    count = max(min(1, offspring), round(offspring / _BROOD))
    return [(offspring + brood) // count for brood in range(count)]

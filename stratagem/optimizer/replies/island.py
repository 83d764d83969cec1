"""One generation on one island. It is the unit of work: it breeds, decodes and plays by itself, on any worker."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, permutations
from random import Random
from typing import Any, NamedTuple

from stratagem.core.aliases import Genome
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.game import Breeder
from stratagem.fitness.parcels import Resident
from stratagem.fitness.seeds import derive
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.individual import Individual
from stratagem.optimizer.replies.oracle import Census, GamesPlayed, Generation, Reply
from stratagem.optimizer.replies.racing import Race
from stratagem.optimizer.replies.targets import League
from stratagem.optimizer.replies.variation import Variation
from stratagem.optimizer.storage.saved import SavedIsland

_BROOD = 12  # an island with more designs than this breeds several broods, each from the best of the one before
_PARENTS, _PARENTS_ON_A_FRONT = 3, 5
_STALL_COST = 3  # generations of its life, for each in which an island keeps its leader
_SCOUTS = 3  # for each founder. They are decoded but not played, so rare niches can be found cheaply.
_MOST_REMOVES = 5  # mutations between a member and a relative
_NEW_NICHE_EFFORT = 10


class Task(NamedTuple):
    island: SavedIsland
    generation: int
    size: int  # its part of the population
    league: League  # what it breeds against
    target: League  # what its reply is then tried against
    bar: float  # the payoff that a reply must beat
    mates: Sequence[Genome]
    archived: Sequence[Genome]  # those of its parents that the archive already has
    efforts: Mapping[str, int]  # the generations that islands have spent in each niche
    level: Collection[str]  # the niches whose best already hold the mixture to a draw


def evolve_island(resident: Resident[Problem], task: Task) -> tuple[SavedIsland, Generation]:
    """A (mu + lambda) strategy, in which selection is a race:

    parents = the island's or, if it is new, the best of its founders
    for each brood:
        parents = the best of the parents and their offspring, the leader having a bye to the final
    reply = the best finalist, tried on fresh games
    """
    problem, island = resident.thing, task.island
    config, breeder, evaluator = problem.config, problem.breeder, Evaluator(problem.game)
    labels = (config.seed, task.generation, island.number)
    rng = Random(derive("island", *labels))
    most_parents = max(1, min(task.size // 3, _PARENTS_ON_A_FRONT if config.trade_off else _PARENTS))

    parents = [Individual(genome, breeder) for genome in island.parents]
    population, niche = (list(parents), island.niche) if parents else _founders(breeder, task, rng)
    objective = problem.objective._replace(shuns_draws=island.shuns_draws and niche in task.level)
    race = Race(problem._replace(objective=objective), evaluator, task.league, "race", *labels)
    finalists = list[Individual]()
    if not parents:
        stages = race.run(population, [], rng)
        parents, finalists = [*chain(*stages)][:most_parents], stages[0]
    mutation = breeder.polish if island.kind == "polish" else breeder.mutate
    variation = Variation(breeder, mutation, config.crossover, task.mates, niche)
    for count in _broods(task.size - len(population)):
        # The leader has most of the offspring, except on a front, every part of which deserves the same effort.
        byes = parents if config.trade_off else parents[:1]
        offspring = variation.offspring([*parents, *byes, *byes], count, rng)
        stages = race.run([*offspring, *parents[len(byes) :]], byes, rng)
        parents = [*chain(*stages)][:most_parents]
        population, finalists = [*population, *offspring], [*finalists, *stages[0]]

    if island.parents[:1] == [parents[0].genome]:
        island = island.model_copy(update={"ends": island.ends - _STALL_COST})
    newcomers = [each for each in dict.fromkeys(finalists) if each.genome not in task.archived]
    chosen = sorted(newcomers, key=lambda each: -race.payoff(each) - each.fitness.values[0])[:1]
    if config.trade_off:
        chosen = [each for each in newcomers if each in parents][:2]
    trial, is_last = Race(problem, evaluator, task.target, "trial", *labels), task.generation >= island.ends
    # The race flatters its winner, so one that falls short even there is spared the trial.
    tried = trial.complete([each for each in chosen if is_last or config.trade_off or race.payoff(each) > task.bar])
    return (
        island.model_copy(update={"parents": [each.genome for each in parents], "niche": niche}),
        Generation(
            [Reply(each.genome, (trial if each in tried else race).payoff(each), is_last) for each in chosen],
            [Census(each.niche, each.traits) for each in population],
            GamesPlayed.of([*race.played, *trial.played], len(problem.game.endings)),
        ),
    )


def _founders(breeder: Breeder[Any], task: Task, rng: Random) -> tuple[list[Individual], str | None]:
    """Random designs, or relatives of the mates; and the niche, if any, to which they keep."""
    if task.generation == 1:
        return [Individual(genome, breeder) for genome in breeder.founders(task.size, rng)], None
    count = _SCOUTS * task.size
    if task.island.kind == "hybrid" and (hybrids := _hybrids(breeder, task.mates, count, rng)):
        niche = rng.choice(hybrids).niche
        return [each for each in hybrids if each.niche == niche][: task.size], niche
    genomes = (
        [_relative(breeder, task.mates, rng) for _ in range(count)] if task.mates else breeder.founders(count, rng)
    )
    scouts = [Individual(genome, breeder) for genome in genomes]
    niches = sorted({each.niche for each in scouts})
    (niche,) = rng.choices(niches, [(task.efforts.get(each, 0) + _NEW_NICHE_EFFORT) ** -2 for each in niches])
    return [each for each in scouts if each.niche == niche][: task.size], niche


def _hybrids(breeder: Breeder[Any], mates: Sequence[Genome], count: int, rng: Random) -> list[Individual]:
    """Of so many crosses, those that are of neither parent's niche."""
    parents = [Individual(genome, breeder) for genome in mates]
    pairs = [(first, second) for first, second in permutations(parents, 2) if first.niche != second.niche]
    return [
        child
        for first, second in rng.choices(pairs, k=count if pairs else 0)
        if (child := Individual(breeder.cross(first.genome, second.genome, rng), breeder)).niche
        not in (first.niche, second.niche)
    ]


def _relative(breeder: Breeder[Any], members: Sequence[Genome], rng: Random) -> Genome:
    genome = rng.choice(members)
    for _ in range(rng.randint(1, _MOST_REMOVES)):
        genome = breeder.mutate(genome, rng)
    return genome


def _broods(offspring: int) -> list[int]:
    count = max(min(1, offspring), round(offspring / _BROOD))
    return [(offspring + brood) // count for brood in range(count)]

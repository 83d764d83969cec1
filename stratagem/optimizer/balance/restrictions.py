"""Players who must do without an option, or must lean on it, and the search for their best replies."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import Any, Literal, NamedTuple

from stratagem.core.aliases import Genome
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.seeds import derive
from stratagem.optimizer.breeder import Breeder, Option
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.halving import SuccessiveHalving
from stratagem.optimizer.replies.targets import League
from stratagem.optimizer.replies.variation import Variation

_BROOD, _PARENTS, _TRIES = 12, 3, 4
_SWAP, _DROP = 0.4, 0.65


class Restriction(NamedTuple):
    kind: Literal["without", "leaning"]
    option: Option

    def allows(self, genome: Genome) -> bool:
        return self.option.is_leaned_on(genome) if self.kind == "leaning" else not self.option.share(genome)

    def imposed(self, genome: Genome, rng: Random) -> Genome:
        if self.allows(genome):
            return genome
        return (self.option.leaning if self.kind == "leaning" else self.option.without)(genome, rng)


class _Altered:
    """A breeder with the designs of another, and other ways to vary them."""

    def __init__(self, breeder: Breeder) -> None:
        self._breeder = breeder
        self.traits, self.decode, self.with_trait = breeder.traits, breeder.decode, breeder.with_trait
        self.niche, self.marks, self.measure = breeder.niche, breeder.marks, breeder.measure

    def founders(self, count: int, rng: Random) -> list[Genome]:
        return [self._kept(genome, rng) for genome in self._breeder.founders(count, rng)]

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        return self._kept(self._breeder.mutate(genome, rng), rng)

    def polish(self, genome: Genome, rng: Random) -> Genome:
        return self._kept(self._breeder.polish(genome, rng), rng)

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        return self._kept(self._breeder.cross(first, second, rng), rng)

    def _kept(self, genome: Genome, rng: Random) -> Genome:
        return genome


class Restricted(_Altered):
    """Breeds only designs that keep to a restriction."""

    def __init__(self, breeder: Breeder, restriction: Restriction) -> None:
        super().__init__(breeder)
        self._restriction = restriction

    def _kept(self, genome: Genome, rng: Random) -> Genome:
        return self._restriction.imposed(genome, rng)


class Swapping(_Altered):
    """Often puts one option in the place of another, which genes that vary one by one would seldom do."""

    def __init__(self, breeder: Breeder, options: Sequence[Option]) -> None:
        super().__init__(breeder)
        self._options = options

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        if rng.random() > _SWAP:
            return super().mutate(genome, rng)
        held = [each for each in self._options if each.share(genome)]
        if held and rng.random() < _DROP:
            return rng.choice(held).without(genome, rng)
        return Restriction("leaning", rng.choice(self._options)).imposed(genome, rng)


class Task(NamedTuple):
    restriction: Restriction | None
    models: Sequence[Genome]  # good designs, on which the restriction is imposed in several ways
    league: League
    broods: int  # of offspring, after those
    labels: tuple[Any, ...]


class Found(NamedTuple):
    genome: Genome
    payoff: float  # in the games that chose it
    games: int


def _best_reply(problem: Problem, task: Task) -> Found:
    """Breeds the best design that keeps to a restriction, on any worker."""
    breeder = Restricted(problem.breeder, task.restriction) if task.restriction else problem.breeder
    evaluator, rng = Evaluator(problem.game), Random(derive("restricted", *task.labels))
    halving = SuccessiveHalving(replace(problem, breeder=breeder), evaluator, task.league, "restricted", *task.labels)
    allows, genomes = task.restriction.allows if task.restriction else bool, list[Genome]()
    for model in [*task.models] * (_TRIES * _BROOD):
        genome = task.restriction.imposed(model, rng) if task.restriction else model
        if len(genomes) == max(_BROOD, 2 * len(task.models)):
            break
        genomes += [] if genome in genomes else [genome]
    # Genes that are only wishes may fail to keep to it.
    genomes = [each for each in genomes if allows(each)] or genomes
    parents = [*chain(*halving.run([Individual(each, breeder) for each in genomes], [], rng))][:_PARENTS]
    variation = Variation(breeder, breeder.mutate, problem.config.crossover, (), None)
    for _ in range(task.broods):
        offspring = [
            each for each in variation.offspring([*parents, *parents[:1] * 2], _BROOD, rng) if allows(each.genome)
        ]
        parents = [*chain(*halving.run([*offspring, *parents[1:]], parents[:1], rng))][:_PARENTS]
    return Found(parents[0].genome, halving.payoff(parents[0]), evaluator.games_played)


def best_replies(problem: Problem, evaluator: Evaluator, tasks: Sequence[Task]) -> list[Found]:
    found: list[Found] = evaluator.workers.map(partial(_best_reply, problem), tasks)
    evaluator.games_played += sum(each.games for each in found)
    return found

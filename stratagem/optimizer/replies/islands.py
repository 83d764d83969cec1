"""Islands that breed replies side by side. Each lives for some generations, and then another takes its place."""

import math
import time
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.seeds import derive
from stratagem.optimizer.archive import Archive, Member, best_of_each_niche, pareto_front
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.oracle import Census, GamesPlayed, Generation
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.island import Task, evolve_island
from stratagem.optimizer.replies.targets import Leagues
from stratagem.optimizer.storage.saved import IslandKind, SavedIsland, SavedOracle, Yield


class _Kind(NamedTuple):
    share: float  # of the islands' time, before any kind has paid
    life: float  # in units that grow with the run
    blend: float  # the most of its rivals' weight that lies outside the mixture


_KINDS: Mapping[IslandKind, _Kind] = {
    "restart": _Kind(0.36, 1.3, 0.5),  # from random founders, so it can find what the archive's ancestry hides
    "branch": _Kind(0.1, 0.5, 0.15),  # from mutants of a few niches' best that fall in another niche
    "hybrid": _Kind(0.14, 0.6, 0.15),  # from crosses of members of the mixture that are of neither parent's niche
    "niche": _Kind(0.17, 1, 0.3),  # from the best of some niche, to which it keeps (MAP-Elites)
    "member": _Kind(0.16, 0.7, 0.3),  # from a member of the mixture
    "polish": _Kind(0.07, 0.4, 0.15),  # from a member of the mixture, by the smallest steps
}
# On one hill, most islands take one step from the best so far, and hand it to the archive for the others to build on.
_KINDS_ON_ONE_HILL: Mapping[IslandKind, _Kind] = {
    "restart": _KINDS["restart"]._replace(share=0.02),
    "niche": _KINDS["niche"]._replace(share=0.08),
    "member": _KINDS["member"]._replace(share=0.7, life=0.1),
    "polish": _KINDS["polish"]._replace(share=0.2, life=0.1),
}
_LEAST_LIFE_UNIT = 3
_BY_YIELD = 0.4  # the part of the time that goes to the kinds that pay
_MEMORY = 0.98  # of a kind's yield, from one generation to the next
_FULL_HIT = 0.1  # a reply that beats the bar by less counts in proportion
_BY_WINS_CHANCE = 0.65
_MATES, _FOUNDERS = 6, 24


class Islands:
    def __init__(self, problem: Problem, archive: Archive, evaluator: Evaluator, saved: SavedOracle) -> None:
        self._problem, self._archive, self._evaluator = problem, archive, evaluator
        self._config, self._islands, self._founded = problem.config, list(saved.islands), saved.founded
        self._climbs = problem.has_one_hill
        self._kinds = _KINDS_ON_ONE_HILL if self._climbs else _KINDS
        self._yields = {kind: saved.yields.get(kind, Yield(0, 0)) for kind in self._kinds}
        self._efforts, self._seconds = dict(saved.efforts), dict[int, float]()
        self._ranked = self._ranked_by_wins = list[Member]()  # the archive, as the generation begins

    def saved(self) -> SavedOracle:
        return SavedOracle(islands=self._islands, founded=self._founded, yields=self._yields, efforts=self._efforts)

    def founders(self) -> list[Individual]:
        breeder, rng = self._problem.breeder, Random(derive("founders", self._config.seed))
        genomes = breeder.founders(min(self._config.population, _FOUNDERS), rng)
        return best_of_each_niche([Individual(genome, breeder) for genome in genomes])[: self._config.league_size]

    def breed(self, generation: int) -> Generation:
        config, rng = self._config, Random(derive("islands", self._config.seed, generation))
        self._ranked, self._ranked_by_wins = self._archive.ranked(), self._archive.ranked_by_wins()
        self._islands = living = [each for each in self._islands if each.ends >= generation][: config.islands]
        while len(living) < config.islands:
            living.append(self._found(generation, rng))
        results = self._evolved(self._tasks(generation, rng))
        self._islands, parts = [island for island, _ in results], [part for _, part in results]
        self._note_yields(parts)
        played = GamesPlayed.together([part.played for part in parts])
        self._evaluator.games_played += sum(played.endings)
        replies = sorted((reply for part in parts for reply in part.replies), key=lambda reply: -reply.payoff)
        return Generation(replies, Census.together([part.population for part in parts]), played)

    def _evolved(self, tasks: list[Task]) -> list[tuple[SavedIsland, Generation]]:
        """Runs the tasks, new islands first and then the slowest, so workers finish together. No result changes."""
        queue = sorted(tasks, key=lambda task: -self._seconds.get(task.island.number, math.inf))
        timed = self._evaluator.workers.map(partial(_timed, self._problem), queue)
        self._seconds = {island.number: seconds for seconds, island, _ in timed}
        results = {island.number: (island, part) for _, island, part in timed}
        return [results[task.island.number] for task in tasks]

    def _tasks(self, generation: int, rng: Random) -> list[Task]:
        config, archive = self._config, self._archive
        known, leagues = [member.genome for member in archive.members], Leagues(archive)
        bar, bests, cores = archive.bar(), archive.bests(), self._cores_each()
        return [
            Task(
                island,
                generation,
                size=(config.population + place) // config.islands,
                league=leagues.draw(config.league_size, island.blend, rng),
                target=leagues.draw(2 * config.league_size, 0, rng),
                bar=bar,
                mates=[each.genome for each in self._mates(island.kind, rng)],
                archived=[genome for genome in island.parents if genome in known],
                efforts=self._efforts,
                bests=bests,
                cores=cores,
            )
            for place, island in enumerate(self._islands)
        ]

    def _cores_each(self) -> int:
        """Counts each island's cores. With workers to spare, a compiled engine plays its games on threads."""
        workers = self._evaluator.workers
        can_share = workers.is_one_machine and not self._evaluator.game.is_plain_python
        return max(1, workers.count // len(self._islands)) if can_share else 1

    def _found(self, generation: int, rng: Random) -> SavedIsland:
        kind: IslandKind = "restart" if generation == 1 else self._next_kind(generation)
        life = self._kinds[kind].life * max(_LEAST_LIFE_UNIT, math.sqrt(generation)) * rng.uniform(0.7, 1.3)
        self._founded += 1
        island = SavedIsland(
            kind=kind,
            number=self._founded,
            ends=generation + max(1, round(life)) - 1,
            blend=self._kinds[kind].blend * rng.choice((0, 0.5, 1) if kind != "restart" else (0.5, 1)),
            shuns_draws=kind in ("restart", "niche") and rng.random() < 0.6,
        )
        if kind in ("restart", "branch", "hybrid"):
            return island
        if trait := self._config.trade_off:
            front = pareto_front(self._ranked, trait)
            island.parents = [each.genome for each in rng.sample(front, min(len(front), 3))]
        elif kind == "niche":
            (founder,) = self._niche_leaders(1, rng)
            island.parents, island.niche = [founder.genome], founder.niche
        else:
            island.parents = [self._member(rng).genome]
        return island

    def _mates(self, kind: IslandKind, rng: Random) -> list[Member]:
        if kind in ("restart", "polish"):
            return []
        if kind == "branch":
            leaders = self._leaders(rng)
            return rng.sample(leaders, min(len(leaders), _MATES))
        from_mixture = _MATES - 1 if kind == "hybrid" else 2
        return [*(self._member(rng) for _ in range(from_mixture)), *self._niche_leaders(_MATES - from_mixture, rng)]

    def _niche_leaders(self, count: int, rng: Random) -> list[Member]:
        """Draws leaders of niches. The better niches are drawn more often, and so are the neglected."""
        leaders = self._leaders(rng)
        odds = [
            1 / (place + 3) / math.sqrt(self._efforts.get(each.niche, 0) + 10) for place, each in enumerate(leaders)
        ]
        return rng.choices(leaders, odds, k=count)

    def _leaders(self, rng: Random) -> list[Member]:
        """Ranks the niches' leaders. Many niches' best score comes from a safe draw, so mostly they go by wins."""
        return best_of_each_niche(self._ranked_by_wins if rng.random() < _BY_WINS_CHANCE else self._ranked)

    def _member(self, rng: Random) -> Member:
        """Draws from the mixture, where a niche of many like members counts for little more; or else from the best."""
        ranked = self._ranked
        if self._archive.opponents or self._climbs:
            return rng.choices(ranked, [0.5**place for place in range(len(ranked))])[0]
        mixture, by_niche = [each for each in ranked if each.weight], defaultdict[str, float](float)
        for member in mixture:
            by_niche[member.niche] += member.weight
        return rng.choices(mixture, [each.weight / math.sqrt(by_niche[each.niche]) for each in mixture])[0]

    def _next_kind(self, generation: int) -> IslandKind:
        """Picks the kind that is furthest short of its share of the time, counting what living islands will take."""
        rates = {kind: (each.hits + 1) / (each.tries + 10) for kind, each in self._yields.items()}

        def served(kind: IslandKind) -> float:
            share = (1 - _BY_YIELD) * self._kinds[kind].share + _BY_YIELD * rates[kind] / sum(rates.values())
            to_come = sum(each.ends - generation + 1 for each in self._islands if each.kind == kind)
            return (self._yields[kind].tries + to_come + self._kinds[kind].life) / share

        return min(self._kinds, key=served)

    def _note_yields(self, parts: list[Generation]) -> None:
        bar, full = self._archive.bar(), _FULL_HIT * self._archive.scale()
        for kind, (hits, tries) in self._yields.items():
            own = [part for island, part in zip(self._islands, parts, strict=True) if island.kind == kind]
            paid = sum(min(1, max(0, reply.payoff - bar) / full) for part in own for reply in part.replies[:1])
            self._yields[kind] = Yield(_MEMORY * hits + paid, _MEMORY * tries + len(own))
        for island in self._islands:
            if island.niche and island.kind in ("restart", "niche"):
                self._efforts[island.niche] = self._efforts.get(island.niche, 0) + 1


def _timed(problem: Problem, task: Task) -> tuple[float, SavedIsland, Generation]:
    started = time.perf_counter()
    result = evolve_island(problem, task)
    return time.perf_counter() - started, *result

"""One generation after another: breed, race, select, and renew the league."""

from collections.abc import Sequence
from random import Random
from typing import Any

from stratagem.fitness.game import Breeder, Outcomes
from stratagem.fitness.referee import Referee
from stratagem.fitness.seeds import derive
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.league import League
from stratagem.optimizer.race import Field, Race
from stratagem.optimizer.rivals import Rival
from stratagem.optimizer.saved import SavedLeague, SavedParent, SavedSearch
from stratagem.optimizer.survival import Survival, best_of_each_niche
from stratagem.optimizer.variation import breed, seeded

_LEAGUE_GAMES = 1 / 12  # of `games_per_design`, in each seating, against each member
_FOUNDING_MEMBERS = 6
# Recruits are an island that is founded afresh now and then. Its best join the parents, but nothing flows back, so
# that it can find what the parents' ancestry hides from them.
_RECRUITING_EVERY, _RECRUITS, _RECRUITS_SHARE = 30, 4, 0.45


class Evolution:
    """A search against the league or, if any are given, against fixed opponents alone."""

    def __init__(
        self,
        config: RunConfig,
        breeder: Breeder[Any],
        referee: Referee,
        saved: SavedSearch,
        opponents: Sequence[Rival] = (),
    ) -> None:
        self.config, self.breeder, self.referee, self.opponents = config, breeder, referee, opponents
        self.generation = saved.generation
        self.parents = [_restored(each, breeder) for each in saved.parents]  # best first
        self._recruits = [_restored(each, breeder) for each in saved.recruits]
        members = [Individual(genome, breeder) for genome in saved.league.genomes]
        leads = [list(row) for row in saved.league.leads]
        self.league = League(members, list(saved.league.numbers), leads, saved.league.admitted)
        self._survival = Survival(config)

    def step(self) -> tuple[list[Individual], list[Outcomes]]:
        """Returns the generation's population, without the recruits, and the games that it played."""
        self.generation += 1
        with seeded(derive("generation", self.config.seed, self.generation)) as rng:
            population, played = self._renew(rng)
            self._admit(self._next_member(rng))
        return population, played

    def _renew(self, rng: Random) -> tuple[list[Individual], list[Outcomes]]:
        if self.generation % _RECRUITING_EVERY == 0:
            self._recruits = []
        parents, recruits, survival = self.parents, self._recruits, self._survival
        offspring, young = self._offspring(rng) if parents else (self._founders(rng), [])
        rivals = self.rivals()
        race = Race(rivals, self.referee, self.config, self.generation, rng)
        race.retest([*parents, *recruits])
        self._set_fitness([*parents, *recruits], rivals)
        if not parents:
            race.complete(finalists := offspring)
        else:
            fields = [Field(offspring, survival.bar(parents)), Field(young, survival.bar(recruits))]
            finalists, young = race.finalists(fields)
        self._set_fitness([*finalists, *young], rivals)
        self.parents = survival.survivors([*finalists, *(each.twin() for each in young), *parents])
        self._recruits = survival.survivors([*young, *recruits])[:_RECRUITS]
        return [*parents, *offspring], race.played

    def rivals(self) -> Sequence[Rival]:
        return self.opponents or self.league.rivals()

    def saved(self) -> SavedSearch:
        league = self.league
        return SavedSearch(
            generation=self.generation,
            parents=[*map(_saved, self.parents)],
            recruits=[*map(_saved, self._recruits)],
            league=SavedLeague(
                genomes=[member.genome for member in league.members],
                numbers=league.numbers,
                leads=league.leads,
                admitted=league.admitted,
            ),
        )

    def _founders(self, rng: Random) -> list[Individual]:
        genomes = self.breeder.founders(self.config.population, rng)
        population = [Individual(genome, self.breeder) for genome in genomes]
        self._admit(best_of_each_niche(population, _FOUNDING_MEMBERS, 1))
        return population

    def _offspring(self, rng: Random) -> tuple[list[Individual], list[Individual]]:
        """Of the parents, and of the recruits."""
        count = self.config.population - len(self.parents)
        if self.config.trade_off or self.generation < _RECRUITING_EVERY:
            return self._breed(self.parents, count, rng), []
        share = int(_RECRUITS_SHARE * count)
        if self._recruits:
            young = self._breed(self._recruits, share, rng)
        else:
            young = [Individual(genome, self.breeder) for genome in self.breeder.founders(self.config.population, rng)]
        return self._breed(self.parents, count - share, rng), young

    def _breed(self, parents: Sequence[Individual], count: int, rng: Random) -> list[Individual]:
        pool = self._survival.mating_pool(parents, self.config.population)
        return breed(pool, count, self.breeder, self.config.crossover, rng)

    def _next_member(self, rng: Random) -> list[Individual]:
        """By turns the champion and the best of some niche."""
        leaders = best_of_each_niche(self.parents, len(self.parents), 1)
        if self.generation % 2 == 0:
            rng.shuffle(leaders)
        return [leader for leader in leaders if not self.league.holds(leader)][:1]

    def _set_fitness(self, individuals: Sequence[Individual], rivals: Sequence[Rival]) -> None:
        trait = self.config.trade_off
        for individual in individuals:
            individual.fitness.values = (individual.merit(rivals), individual.traits[trait] if trait else 0.0)
            individual.parent = None  # or every ancestor would stay in memory

    def _admit(self, newcomers: Sequence[Individual]) -> None:
        config, league, weight = self.config, self.league, self.config.margin_weight
        games = self.referee.game.seats * max(1, round(_LEAGUE_GAMES * config.games_per_design))
        for newcomer in newcomers:
            if self.opponents or league.holds(newcomer):
                continue
            bouts = [
                self.referee.duel(newcomer.player, member.player, games, "league", config.seed, league.admitted, place)
                for place, member in enumerate(league.members)
            ]
            merits = [
                ((1 - weight) * each.share + weight * each.margin).mean(axis=0) for each in self.referee.play(bouts)
            ]
            leads = [round(float(by_seat[0] - by_seat[1:].mean()), 6) for by_seat in merits]
            league.admit(newcomer, leads, config.league_size)


def _saved(parent: Individual) -> SavedParent:
    return SavedParent(genome=parent.genome, results=parent.results, fitness=parent.fitness.values)


def _restored(saved: SavedParent, breeder: Breeder[Any]) -> Individual:
    parent = Individual(saved.genome, breeder)
    parent.results, parent.fitness.values = dict(saved.results), saved.fitness
    return parent

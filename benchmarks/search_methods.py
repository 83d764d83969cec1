"""Stratagem's search against random search and a plain GA, with the same genome and the same number of battles.

Each method's champions, one for each seed, then meet those of the other methods, and Eurisko, on fresh seeds.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from deap import tools
from harness import note, print_table
from joblib import Parallel, delayed

from stratagem.core.aliases import Genome
from stratagem.core.document import Document
from stratagem.fitness.referee import Referee
from stratagem.fitness.scores import merit, score_of
from stratagem.games.run_config import prepare
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.evolution import Evolution
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.saved import SavedSearch
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.variation import breed, seeded

OPPONENTS = 6  # drawn from the population, for one battle each
ELITE = 4
GAMES_PER_PAIRING = 20


def league_search(config: RunConfig, setup: Setup, referee: Referee, battles: int) -> Genome:
    search = Evolution(config, setup.breeder, referee, SavedSearch())
    while referee.games_played < battles:
        search.step()
    return search.parents[0].genome


def plain_ga(config: RunConfig, setup: Setup, referee: Referee, battles: int) -> Genome:
    def offspring(ranked: list[Individual], count: int, rng: Random) -> list[Individual]:
        return breed(tools.selTournament(ranked, count, 3), count, setup.breeder, config.crossover, rng)

    return generational(config, setup, referee, battles, offspring)


def random_search(config: RunConfig, setup: Setup, referee: Referee, battles: int) -> Genome:
    """Each gene is drawn once and then mutated at random, so that genes that start at zero are sampled too."""

    def strangers(ranked: list[Individual], count: int, rng: Random) -> list[Individual]:
        genomes = setup.breeder.founders(count, rng)
        for _ in range(10):
            genomes = [setup.breeder.mutate(genome, rng) for genome in genomes]
        return [Individual(genome, setup.breeder) for genome in genomes]

    return generational(config, setup, referee, battles, strangers)


def generational(
    config: RunConfig, setup: Setup, referee: Referee, battles: int, newcomers: Callable[..., list[Individual]]
) -> Genome:
    """Keeps the elite and replaces the rest. Half the opponents are the elite, and half anyone."""
    with seeded(config.seed) as rng:
        population = [Individual(each, setup.breeder) for each in setup.breeder.founders(config.population, rng)]
        while True:
            opponents = [*population[: OPPONENTS // 2], *rng.sample(population, OPPONENTS // 2)]
            labels = (config.seed, referee.games_played)
            for each in population:
                bouts = [referee.duel(each.player, other.player, 1, *labels, n) for n, other in enumerate(opponents)]
                each.fitness.values = (fmean(merit(one, config.margin_weight) for one in referee.play(bouts)), 0)
                each.parent = None
            ranked = tools.selBest(population, len(population))
            if referee.games_played >= battles:
                return ranked[0].genome
            population = [*ranked[:ELITE], *newcomers(ranked, config.population - ELITE, rng)]


METHODS = {"Stratagem": league_search, "Plain GA": plain_ga, "Random search": random_search}


def set_up(seed: int) -> tuple[RunConfig, Setup]:
    config, setup = prepare(Document("benchmark", {"game": "tcs", "seed": seed}), Path(), note)
    setup.game.warm_up(note)
    return config, setup


def champion_of(method: Callable[..., Genome], seed: int, battles: int) -> Genome:
    config, setup = set_up(seed)
    with Referee(setup.game, 1) as referee:
        return method(config, setup, referee, battles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=15_000, help="for each search")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    setup = set_up(0)[1]
    jobs = [(name, seed) for name in METHODS for seed in range(1, options.seeds + 1)]
    genomes = Parallel(-1)(delayed(champion_of)(METHODS[name], seed, options.battles) for name, seed in jobs)
    fleets: dict[str, list[Any]] = {name: [] for name in METHODS}
    for (name, _), genome in zip(jobs, genomes, strict=True):
        fleets[name].append(setup.breeder.decode(genome))
    fields = fleets | {"Eurisko": [setup.yardsticks["eurisko"]]}
    rows = [["Champions of", *(f"vs {name}" for name in fields)]]
    with Referee(setup.game) as referee:

        def by_seed(own: list[Any], others: list[Any]) -> str:
            scores = [
                score_of(referee.play([referee.duel(one, other, GAMES_PER_PAIRING, "final") for other in others])).mean
                for one in own
            ]
            return f"{fmean(scores):.0%} ({100 * min(scores):.0f}-{100 * max(scores):.0f})"

        for name, own in fleets.items():
            rows.append([name, *("" if others is own else by_seed(own, others) for others in fields.values())])
    print("The mean score, and the range over the seeds.\n")
    print_table(rows)


if __name__ == "__main__":
    main()

"""The quality of the answer against processor time: for this search, a plain GA and random search. Draws the plot.

All three have the genome and engine of runs/tcs-1981.yaml, and one core each. Quality is the score over fresh battles
against the built-in `deep-mixture`, which none of them meets.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from deap import tools
from harness import RESULTS, RUNS, note, print_table
from joblib import Parallel, delayed

from stratagem.api.entrants import read_design, set_up_match
from stratagem.api.run_config import prepare
from stratagem.core.yaml_reader import read_yaml
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.scores import score_of
from stratagem.games.registry import find_game
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.loop import Search
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.variation import Variation
from stratagem.optimizer.rivals import Rival, fixed_rivals
from stratagem.optimizer.storage.saved import SavedSearch
from stratagem.reports.page.plots import as_svg, styled_figure

SEEDS = (101, 102, 103, 104, 105)  # `deep-mixture` is of seed 1
BATTLES = 600
POPULATION, OPPONENTS, ELITE, TOURNAMENT, SCRAMBLES = 48, 6, 4, 3, 10

# After each generation, a method yields a way to work out its answer, which is not timed.
Answers = Iterator[Callable[[], Sequence[Rival]]]


def this_search(problem: Problem) -> Answers:
    search = Search(problem, Evaluator(problem.game), SavedSearch())

    def mixture() -> list[Rival]:
        (archive := search.archive.copy()).solve(hedged=True)
        return archive.target()

    while True:
        search.step()
        yield mixture


def plain_ga(problem: Problem) -> Answers:
    variation = Variation(problem.breeder, problem.breeder.mutate, problem.config.crossover, mates=(), niche=None)

    def offspring(ranked: list[Individual], count: int, rng: random.Random) -> list[Individual]:
        return variation.offspring(tools.selTournament(ranked, count, TOURNAMENT), count, rng)

    return generational(problem, offspring)


def random_search(problem: Problem) -> Answers:
    """Founders are mutated at random, so that genes that start at zero are sampled too."""

    def strangers(ranked: list[Individual], count: int, rng: random.Random) -> list[Individual]:
        genomes = problem.breeder.founders(count, rng)
        for _ in range(SCRAMBLES):
            genomes = [problem.breeder.mutate(genome, rng) for genome in genomes]
        return [Individual(genome, problem.breeder) for genome in genomes]

    return generational(problem, strangers)


def generational(problem: Problem, newcomers: Callable[..., list[Individual]]) -> Answers:
    """Keeps the elite and replaces the rest. Half the opponents are the elite, and half anyone."""
    config, evaluator, rng = problem.config, Evaluator(problem.game), random.Random(problem.config.seed)
    random.seed(config.seed)  # for DEAP's tournaments
    population = [Individual(each, problem.breeder) for each in problem.breeder.founders(POPULATION, rng)]
    while True:
        opponents = [*population[: OPPONENTS // 2], *rng.sample(population, OPPONENTS // 2)]
        labels = (config.seed, evaluator.games_played)
        for each in population:
            duels = [evaluator.duel(each.player, other.player, 1, *labels, n) for n, other in enumerate(opponents)]
            each.fitness.values = (problem.objective.fitness(evaluator.play_together(duels)).mean(), 0)
        ranked = tools.selBest(population, len(population))
        yield lambda best=ranked[0]: fixed_rivals([best.player])
        population = [*ranked[:ELITE], *newcomers(ranked, POPULATION - ELITE, rng)]


METHODS = {"This search": this_search, "Plain GA": plain_ga, "Random search": random_search}


def scores_of(method: str, seed: int, marks: Sequence[float]) -> list[float]:
    """At the end of the generation that passes each mark."""
    document = read_yaml(RUNS / "tcs-1981.yaml").with_value("seed", seed)
    config, setup, *_ = prepare(document, RUNS, note)
    plugin, problem = find_game("tcs"), setup.problem(config)
    yardstick = fixed_rivals(set_up_match(plugin, [read_design(plugin, "deep-mixture", note)], [], 2, note)[1])
    setup.game.warm_up(note)
    panel = Panel(Evaluator(setup.game), problem.objective, BATTLES, "methods")
    answers, spent, scores = METHODS[method](problem), 0.0, []
    for mark in marks:
        while spent < mark:
            started, answer = time.process_time(), next(answers)
            spent += time.process_time() - started
        scores.append(score_of(panel.play_mixtures([(answer(), yardstick)], "benchmark")[0]).mean)
    return scores


def plot(marks: Sequence[float], scores: dict[str, list[list[float]]], path: Path) -> None:
    with styled_figure(8, 3.6) as figure:
        axes = figure.subplots()
        for method, by_seed in scores.items():
            percent = 100 * np.array(by_seed)
            (line,) = axes.plot(marks, percent.mean(axis=0), marker="o", label=method)
            axes.fill_between(marks, percent.min(axis=0), percent.max(axis=0), color=line.get_color(), alpha=0.12)
        axes.set(xlabel="Processor seconds", ylabel="Score against deep-mixture, %", xscale="log", ylim=(0, 55))
        axes.set_xticks(marks, [f"{mark:g}" for mark in marks])
        axes.minorticks_off()
        figure.legend(loc="outside upper left", ncols=len(scores))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(as_svg(figure), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", nargs="+", type=float, default=(5, 10, 20, 40, 80, 160), help="in rising order")
    parser.add_argument("--seeds", nargs="+", type=int, default=SEEDS)
    options = parser.parse_args()
    jobs = (delayed(scores_of)(method, seed, options.seconds) for method in METHODS for seed in options.seeds)
    results = iter(Parallel(-1)(jobs))
    scores = {method: [next(results) for _ in options.seeds] for method in METHODS}
    plot(options.seconds, scores, RESULTS / "search-methods.svg")
    rows = [["Processor seconds", *(f"{mark:g}" for mark in options.seconds)]]
    for method, by_seed in scores.items():
        by_mark = zip(*by_seed, strict=True)
        rows.append([method, *(f"{fmean(each):.0%} ({100 * min(each):.0f}-{100 * max(each):.0f})" for each in by_mark)])
    print_table(rows)


if __name__ == "__main__":
    main()

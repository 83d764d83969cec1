"""How often battles in miniature throw away a good child, beside successive halving with whole fleets.

Each brood is bred from a member of the mixture of `make run`, and ranked against a league drawn from it. What each
child is worth comes from many other whole battles.
"""

import argparse
import time
from dataclasses import replace
from random import Random

import numpy as np
from gauntlet import default_runs
from harness import RUNS, note, print_table
from joblib import Parallel, delayed

from stratagem.api.run_config import prepare
from stratagem.core.yaml_reader import read_yaml
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.scores import mean_with_interval
from stratagem.games.tcs.battles import Battles
from stratagem.optimizer.archive import Archive
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.halving import SuccessiveHalving
from stratagem.optimizer.replies.targets import Leagues
from stratagem.optimizer.replies.variation import Variation
from stratagem.optimizer.storage.saved import SavedArchive

CHILDREN, KEPT, REPEATS, BATTLES = 12, 3, 3, 160
GOOD = 0.02  # of a win, above its parent


class Unscreened(Battles):
    def estimate(self) -> Battles:
        return self


def brood(saved: SavedArchive, number: int) -> dict[str, np.ndarray]:
    """For each kind of halving: whether it lost the best child, if that is good; its winner's gain; and its seconds."""
    config, setup, *_ = prepare(read_yaml(RUNS / "tcs-1981.yaml"), RUNS, note)
    problem, rng = setup.problem(config), Random(number)
    archive, breeder, whole = Archive(problem, saved), problem.breeder, Evaluator(problem.game)
    (parent,) = rng.choices(archive.members, [each.weight for each in archive.members])
    children = Variation(breeder, breeder.mutate, 0, (), None).offspring([parent], CHILDREN, rng)
    league = Leagues(archive).draw(config.league_size, 0, rng)
    thorough = replace(problem, config=problem.config._replace(games_per_design=BATTLES))
    ranked = SuccessiveHalving(thorough, whole, league, "worth", number).complete([parent, *children])
    gains = {each: each.fitness.values[0] - parent.fitness.values[0] for each in ranked}

    def halved(problem: Problem, final: Evaluator, turn: int) -> tuple[float, float, float]:
        started = time.process_time()
        stages = SuccessiveHalving(problem, final, league, "race", number, turn).run(children, [parent], Random(turn))
        kept = [each for stage in stages for each in stage][:KEPT]
        lost = ranked[0] not in kept if gains[ranked[0]] >= GOOD else np.nan
        return lost, gains[kept[0]], time.process_time() - started

    unscreened = Unscreened(config.rules)
    kinds = {
        "Whole battles": (replace(problem, game=unscreened), Evaluator(unscreened)),
        "Rungs in miniature": (problem, whole),
        "The final too": (problem, Evaluator(problem.game.estimate())),
    }
    return {name: np.mean([halved(*kind, turn) for turn in range(REPEATS)], axis=0) for name, kind in kinds.items()}


def percent(values: np.ndarray, digits: int) -> str:
    if len(values) < 2:
        return "too few"
    mean, (low, high) = mean_with_interval(100 * values, np.arange(len(values)))
    return f"{mean:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--broods", type=int, default=90)
    options, (run,) = parser.parse_args(), default_runs([1])
    saved = run.checkpoints.latest(note).checkpoint.search.archive
    broods = Parallel(-1)(delayed(brood)(saved, number) for number in range(options.broods))
    rows = [["Halving", "Good children lost, %", "The winner's gain, % of a win", "Milliseconds"]]
    for name in broods[0]:
        lost, gains, seconds = np.transpose([each[name] for each in broods])
        rows.append([name, percent(lost := lost[~np.isnan(lost)], 0), percent(gains, 1), f"{1e3 * seconds.mean():.0f}"])
    print_table(rows)
    print(f"Of {len(broods)} broods, {len(lost)} had a good child.")


if __name__ == "__main__":
    main()

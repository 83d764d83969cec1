"""How well Wingspan's players score against themselves and each other, with two players and on fresh seeds."""

import argparse
import time

import numpy as np
from harness import print_table

from stratagem.fitness.evaluator import Evaluator, MatchUp
from stratagem.fitness.scores import mean_with_interval, wilson
from stratagem.fitness.seeds import game_seeds
from stratagem.fitness.workers import threads
from stratagem.games.wingspan.batch_game import Contender, WingspanBatchGame
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.player_file import PlayerFile
from stratagem.rules.wingspan.ruleset import RuleSet

TURNS = 26


def mean(points: np.ndarray) -> str:
    value, (low, high) = mean_with_interval(points)
    return f"{value:.1f} ({low:.1f}-{high:.1f})"


def held_to(file: PlayerFile, simulations: int | None) -> PlayerFile:
    if not simulations:
        return file
    return file.model_copy(update={"search": file.search.model_copy(update={"simulations": simulations})})


def self_play(evaluator: Evaluator, player: Contender, games: int) -> list[object]:
    parts = evaluator.share_out(lambda seeds: evaluator.game.play([player] * 2, seeds), game_seeds(games, "self-play"))
    points = np.concatenate([part.points.mean(axis=1) for part in parts])
    return [f"`{player.file.name}` against itself", f"{games:,}", "", mean(points)]


def paired(evaluator: Evaluator, player: Contender, rival: Contender, games: int) -> list[object]:
    (outcomes,) = evaluator.play([MatchUp([player, rival], games, ("paired",))])
    wins = wilson(float((outcomes.share[:, 0] == 1).mean()), games)
    points = f"{mean(outcomes.points[:, 0])} to {outcomes.points[:, 1].mean():.1f}"
    return [f"`{player.file.name}` against `{rival.file.name}`", f"{games:,}", wins, points]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=["original", "all-sets"])
    parser.add_argument("--search", default="search", help="the level")
    parser.add_argument("--simulations", type=int, help="to hold that level to, for a quicker run")
    parser.add_argument("--games", type=int, default=100, help="in which it plays")
    parser.add_argument("--against", help="a built-in player for it to meet, in place of the usual rows")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    for rules in (RuleSet(base=base) for base in options.rules):
        names = ("greedy", "evolved", options.against or options.search)
        greedy, evolved, rival = (Contender(Wingspan().built_in_player(name), rules) for name in names)
        search = Contender(held_to(Wingspan().built_in_player(options.search), options.simulations), rules)
        rows: list[list[object]] = [[f"`{rules.base}`", "Games", "Wins", "Points"]]
        with threads(options.workers) as workers:
            quick = Evaluator(WingspanBatchGame(rules, rules.players), workers)
            slow = Evaluator(WingspanBatchGame(rules, rules.players, 1), workers)
            if options.against:
                print_table([*rows, paired(slow, search, rival, options.games)])
                continue
            rows += [self_play(quick, evolved, 20_000), paired(quick, evolved, greedy, 20_000)]
            started = time.process_time()
            print_table([*rows, self_play(slow, search, options.games)])
        seconds = (time.process_time() - started) / (options.games * TURNS * rules.players)
        print(f"`{search.file.name}` took {seconds:.2f} s of one core a turn, on average.\n", flush=True)


if __name__ == "__main__":
    main()

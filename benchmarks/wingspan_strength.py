"""How well Wingspan's players score against themselves and each other, with two players and on fresh seeds."""

import argparse

import numpy as np
from harness import print_table
from wingspan_luck import SelfPlay

from stratagem.fitness.evaluator import Evaluator, MatchUp
from stratagem.fitness.scores import mean_with_interval, wilson
from stratagem.fitness.seeds import game_seeds
from stratagem.fitness.workers import Workers, threads
from stratagem.games.wingspan.batch_game import Contender, WingspanBatchGame
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import PROMO_PACKS

TURNS = 26


def mean(points: np.ndarray) -> str:
    value, (low, high) = mean_with_interval(points)
    return f"{value:.1f} ({low:.1f}-{high:.1f})"


def self_play(evaluator: Evaluator, player: Contender, games: int) -> list[object]:
    parts = evaluator.share_out(lambda seeds: evaluator.game.play([player] * 2, seeds), game_seeds(games, "self-play"))
    points = np.concatenate([part.points.mean(axis=1) for part in parts])
    return [f"`{player.file.name}` against itself", f"{games:,}", "", mean(points)]


def searches(workers: Workers, player: Contender, games: int) -> tuple[list[list[object]], float]:
    """Gives the rows of a slow player against itself, and its seconds for a turn."""
    table = SelfPlay(player)
    points, luck, seconds = np.transpose(workers.map(table.play, game_seeds(games, "self-play").tolist()))
    rows: list[list[object]] = [[f"`{player.file.name}` against itself", f"{games:,}", "", mean(points)]]
    if set(player.rules.sets).isdisjoint(PROMO_PACKS):
        rows.append(["The same games, less their luck", f"{games:,}", "", mean(points - luck)])
    return rows, seconds.mean() / (TURNS * player.rules.players)


def paired(evaluator: Evaluator, player: Contender, rival: Contender, games: int) -> list[object]:
    (outcomes,) = evaluator.play([MatchUp([player, rival], games, ("paired",))])
    wins = wilson(float((outcomes.share[:, 0] == 1).mean()), games)
    points = f"{mean(outcomes.points[:, 0])} to {outcomes.points[:, 1].mean():.1f}"
    return [f"`{player.file.name}` against `{rival.file.name}`", f"{games:,}", wins, points]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=["original", "all-sets"])
    parser.add_argument("--search", default="search", help="the level")
    parser.add_argument("--games", type=int, default=100, help="in which it plays")
    parser.add_argument("--against", help="a built-in player for it to meet, in place of the usual rows")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    for rules in (RuleSet(base=base) for base in options.rules):
        names = ("greedy", "evolved", options.search, options.against or options.search)
        greedy, evolved, search, rival = (Contender(Wingspan().built_in_player(name), rules) for name in names)
        rows: list[list[object]] = [[f"`{rules.base}`", "Games", "Wins", "Points"]]
        with threads(options.workers) as workers:
            if options.against:
                slow = Evaluator(WingspanBatchGame(rules, rules.players, 1), workers)
                print_table([*rows, paired(slow, search, rival, options.games)])
                continue
            quick = Evaluator(WingspanBatchGame(rules, rules.players), workers)
            rows += [self_play(quick, evolved, 20_000), paired(quick, evolved, greedy, 20_000)]
            searched, seconds = searches(workers, search, options.games)
        print_table(rows + searched)
        print(f"`{search.file.name}` took {seconds:.2f} s of one core a turn, on average.\n", flush=True)


if __name__ == "__main__":
    main()

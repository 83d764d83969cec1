"""The default run of each small game whose answer is known, with only its seed set, against that answer."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import print_table

import stratagem
from tests import known_games
from tests.known_games import blotto_best_reply, genes_of, kuhn_exploitability, pig_share_of_best

JUDGES = {
    "Pig": ("the champion's mean, of the best possible", lambda run: f"{pig_share_of_best(run.design()['genes']):.1%}"),
    "Blotto": ("the best reply to the mixture; 50% if solved", lambda run: f"{blotto_best_reply(genes_of(run)):.1%}"),
    "Kuhn": (
        "chips a hand that the best reply wins; 0 if solved",
        lambda run: f"{kuhn_exploitability(genes_of(run)):.3f}",
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=JUDGES, default=[*JUDGES])
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3, 4, 5])
    options = parser.parse_args()
    rows = [["Game", "Worked out exactly", *(f"Seed {seed}" for seed in options.seeds), "Longest run"]]
    for name in options.games:
        (measure, judge), results, seconds = JUDGES[name], [], []
        for seed in options.seeds:
            with tempfile.TemporaryDirectory() as folder:
                started = time.perf_counter()
                run = stratagem.evolve({"game": f"{known_games.__file__}:{name}", "seed": seed}, folder)
                seconds.append(time.perf_counter() - started)
                results.append(judge(run))
        rows.append([name, measure, *results, f"{max(seconds):.0f} s"])
    print_table(rows)


if __name__ == "__main__":
    main()

"""What `make run` finds on five seeds, and how its champions do against Eurisko. Draws the README's plot."""

import argparse
from pathlib import Path
from statistics import fmean

from gauntlet import SEEDS, default_runs
from harness import RESULTS, evolved, match, print_table, wins_and_score

from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.findings import score
from stratagem.reports.page.plots import as_svg, share_by_generation, styled_figure

BATTLES, SMOOTHING, LEAST_SHOWN = 1_000, 10, 0.05


def describe(runs: list[RunFolder]) -> None:
    rows = [["Run", "The mixture's main families", "A fresh counter to it scores", "Champion"]]
    for run in runs:
        hall = run.read_hall()
        families = "; ".join(f"{each.weight:.0%} {each.name}" for each in hall.families if each.weight >= LEAST_SHOWN)
        rows.append([run.path.name, families, score(hall.counters[1]).rounded(), hall.entries[0].summary])
    print_table(rows)


def fight(entrants: dict[str, object], opponents: dict[str, object]) -> None:
    print(f"Wins / score over {BATTLES:,} battles:\n")
    rows = [
        [name, *(wins_and_score(match("tcs", [own, other], BATTLES)) for other in opponents.values())]
        for name, own in entrants.items()
    ]
    print_table([["Champion", *(f"vs {name}" for name in opponents)], *rows])


def plot(runs: list[RunFolder], path: Path) -> None:
    with styled_figure(8, 3.2) as figure:
        axes = figure.subplots()
        for run in runs:
            shares = run.read_history().columns["share_tanks"]
            smooth = [fmean(shares[max(0, end - SMOOTHING) : end]) for end in range(1, len(shares) + 1)]
            axes.plot(range(1, len(shares) + 1), smooth, linewidth=1.2, label=run.path.name)
        share_by_generation(axes, f"Fleets with drop tanks\n(mean of {SMOOTHING} generations)")
        figure.legend(loc="outside upper left", ncols=len(runs))
        path.write_text(as_svg(figure), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs="+", type=int, default=SEEDS, help="finished runs are reused")
    runs = default_runs(parser.parse_args().seeds)
    describe(runs)
    plot(runs, RESULTS / "rediscovery.svg")
    champions = ",".join(["champion", *(str(run.path.resolve()) for run in runs)])
    tuned = evolved("tcs-eurisko-doctrine.yaml", RESULTS / "eurisko-doctrine", f"opponents={champions}")
    entrants = {run.path.name: run.path for run in runs} | {"the built-in `champion`": "champion"}
    fight(entrants, {"Eurisko": "eurisko", "Eurisko, doctrine tuned": tuned.path})


if __name__ == "__main__":
    main()

"""Does evolution find drop tanks by itself? Runs seeds 1-5 and the control, and draws the README's plot."""

import argparse
from pathlib import Path
from statistics import fmean
from typing import Any

from harness import RESULTS, evolved, match, print_table, wins_and_score
from joblib import Parallel, delayed

from stratagem.games.tcs import traits
from stratagem.optimizer.run_folder import RunFolder
from stratagem.players.high_guard.fleet_file import FleetFile
from stratagem.reports.findings import score
from stratagem.reports.page.plots import as_svg, share_by_generation, styled_figure
from stratagem.rules.high_guard.squadron import Squadron

SEEDS = range(1, 6)
BATTLES = {100: 2_000, 1_000: 500}  # by the turn limit
SMOOTHING = 10


def has_tanks(design: dict[str, Any]) -> bool:
    fleet = FleetFile.model_validate(design)
    return traits.TRAITS[0].is_present(traits.measure(Squadron.of(fleet), fleet.doctrine)["tanks"])


def describe(runs: dict[str, RunFolder]) -> None:
    searches = [["Run", "Tanks first in most fleets", "Tanks in the mixture", "The later best against Eurisko"]]
    champions = [["Run", "Champion", "Jump fuel in tanks", "A fresh counter scores"]]
    for name, run in runs.items():
        hall, history = run.read_hall(), run.read_history().columns
        took_over = next((number for number, share in enumerate(history["share_tanks"], 1) if share > 0.5), None)
        mixed = sum(member.weight for member in hall.mixture if has_tanks(member.design))
        later = fmean(history["vs_eurisko"][hall.generations // 2 :])
        searches.append([name, f"generation {took_over}" if took_over else "never", f"{mixed:.0%}", f"{later:.0%}"])
        best = hall.entries[0]
        champions.append([name, best.summary, f"{best.traits['tanks']:.0%}", score(hall.counters[0]).rounded()])
    print_table(searches)
    print_table(champions)


def fight(entrants: dict[str, object], opponents: dict[str, object]) -> None:
    for limit, battles in BATTLES.items():
        print(f"Wins / score (95% CI) over {battles:,} battles of at most {limit:,} turns:\n")
        rows = [["Champion", *(f"vs {name}" for name in opponents)]]
        for name, own in entrants.items():
            results = (
                "" if other == own else wins_and_score(match("tcs", [own, other], battles, f"turn_limit={limit}"))
                for other in opponents.values()
            )
            rows.append([name, *results])
        print_table(rows)


def plot(runs: dict[str, RunFolder], path: Path) -> None:
    with styled_figure(8, 3.2) as figure:
        axes = figure.subplots()
        for name, run in runs.items():
            shares = run.read_history().columns["share_tanks"]
            smooth = [fmean(shares[max(0, end - SMOOTHING) : end]) for end in range(1, len(shares) + 1)]
            axes.plot(range(1, len(shares) + 1), smooth, linewidth=1.2, label=name)
        share_by_generation(axes, f"Fleets with drop tanks\n(mean of {SMOOTHING} generations)")
        figure.legend(loc="outside upper left", ncols=len(runs))
        path.write_text(as_svg(figure), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=RESULTS / "rediscovery", help="runs already here are reused")
    out = parser.parse_args().out
    jobs = {f"seed {seed}": ("tcs-1981-deep.yaml", out / f"seed-{seed}", f"seed={seed}") for seed in SEEDS}
    jobs = {"control": ("tcs-no-tanks.yaml", out / "control"), **jobs}
    runs = dict(
        zip(
            jobs,
            Parallel(-1, prefer="threads")(delayed(evolved)(*job, workers=1) for job in jobs.values()),
            strict=True,
        )
    )
    describe(runs)
    seeds = {name: run for name, run in runs.items() if name != "control"}
    plot(seeds, out / "rediscovery.svg")
    champions = ",".join(["champion", *(str(run.path.resolve()) for run in seeds.values())])
    tuned = evolved("tcs-eurisko-doctrine.yaml", out / "eurisko-doctrine", f"opponents={champions}")
    entrants = {name: run.path for name, run in runs.items()} | {"the built-in `champion`": "champion"}
    fight(entrants, {"Eurisko": "eurisko", "Eurisko, doctrine tuned": tuned.path, "the control": runs["control"].path})


if __name__ == "__main__":
    main()

"""How the answers of runs/tcs-1981-deep.yaml, or of `make run`, hold up against fleets that they never met.

The gauntlet is any folder of fleet files. If it has a weights.csv, with the columns `file` and `weight`, that weights
them. Without a folder, each run's gauntlet is the other runs' mixtures.
"""

import argparse
import csv
import sys
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from harness import RESULTS, evolved, note, print_table

from stratagem.api.entrants import read_design, set_up_match
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.objective import Objective
from stratagem.fitness.scores import Score, score_of
from stratagem.fitness.workers import threads
from stratagem.games.registry import find_game
from stratagem.games.tcs import traits
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.rivals import Rival
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.squadron import Squadron

PLUGIN, SEEDS, DEEP_SEEDS = find_game("tcs"), (1, 2, 3, 4, 5), (1, 2, 3)
BATTLES, TO_FIND_THE_WORST, CLOSE_TO_WORST = 2_000, 160, 4
IN_TANKS = 0.8  # of a fleet's jump fuel


class Entrant(NamedTuple):
    name: str
    design: Document
    weight: float = 1


def folder_of_fleets(folder: Path) -> list[Entrant]:
    listing = folder / "weights.csv"
    if listing.exists():
        rows = csv.DictReader(listing.read_text(encoding="utf-8-sig").splitlines())
        weights = {row["file"]: float(row["weight"]) for row in rows}
    else:
        weights = {path.name: 1.0 for path in sorted(folder.glob("*.y*ml"))}
    if not any(weights.values()):
        raise InputError(f"{folder} has no fleet files with any weight.")
    return [Entrant(name, read_design(PLUGIN, str(folder / name), note), weight) for name, weight in weights.items()]


def mixture_of(run: RunFolder) -> list[Entrant]:
    return [
        Entrant(f"{run.path.name}, member {place}", Document(str(run.path), member.design), member.weight)
        for place, member in enumerate(run.read_hall().mixture, 1)
    ]


def jump_fuel_in_tanks(design: dict[str, Any]) -> float:
    fleet = FleetFile.model_validate(design)
    return traits.measure(Squadron.of(fleet), fleet.doctrine)["tanks"]


class Battlefield:
    """Scores mixtures of fleets under the 1981 rules."""

    def __init__(self) -> None:
        self._players: dict[int, tuple[Entrant, Any]] = {}
        self._game = set_up_match(PLUGIN, [read_design(PLUGIN, "eurisko", note)], [], 2, note)[0]
        self._game.warm_up(note)

    def score(self, first: Sequence[Entrant], second: Sequence[Entrant], battles: int = BATTLES) -> Score:
        with threads() as workers:
            panel = Panel(Evaluator(self._game, workers), Objective("wins", False, 0), battles, "gauntlet", battles)
            return score_of(panel.play_mixtures([(self._side(first), self._side(second))], "benchmark")[0])

    def worst(self, mixture: Sequence[Entrant], gauntlet: Sequence[Entrant]) -> str:
        """The lowest of many scores is too low, so those fleets are played again."""
        found = sorted(gauntlet, key=lambda each: self.score(mixture, [each._replace(weight=1)], TO_FIND_THE_WORST))
        score, name = min(
            (self.score(mixture, [each._replace(weight=1)]), each.name) for each in found[:CLOSE_TO_WORST]
        )
        return f"{score.rounded()}, {name}"

    def _side(self, entrants: Sequence[Entrant]) -> list[Rival]:
        total = sum(each.weight for each in entrants)
        for each in entrants:
            if id(each.design) not in self._players:
                self._players[id(each.design)] = each, set_up_match(PLUGIN, [each.design], [], 2, note)[1][0]
        return [
            Rival(number, self._players[id(each.design)][1], each.weight / total)
            for number, each in enumerate(entrants)
        ]


def report(runs: Sequence[RunFolder], fleets: list[Entrant] | None) -> None:
    field, mixtures = Battlefield(), {run: mixture_of(run) for run in runs}
    eurisko, columns = [Entrant("eurisko", read_design(PLUGIN, "eurisko", note))], []
    for run, mixture in mixtures.items():
        gauntlet = fleets or [each for other in runs if other is not run for each in mixtures[other]]
        champion = [Entrant("champion", read_design(PLUGIN, str(run.path), note))]
        tanks = sum(each.weight for each in mixture if jump_fuel_in_tanks(each.design.data) >= IN_TANKS)
        columns.append(
            {
                "The mixture against the weighted gauntlet": field.score(mixture, gauntlet).rounded(),
                "The mixture against the gauntlet's worst fleet for it": field.worst(mixture, gauntlet),
                "The champion against the weighted gauntlet": field.score(champion, gauntlet).rounded(),
                "The mixture against `eurisko`": field.score(mixture, eurisko).rounded(),
                **{f"The mixture against that of {other.path.name}": "" for other in runs[1:]},
                f"Weight of fleets with {IN_TANKS:.0%} of their jump fuel in tanks": f"{tanks:.0%}",
            }
        )
    for (column, run), (_, other) in combinations(zip(columns, runs, strict=True), 2):
        column[f"The mixture against that of {other.path.name}"] = field.score(mixtures[run], mixtures[other]).rounded()
    rows = [[title, *(column[title] for column in columns)] for title in columns[0]]
    print_table([["", *(run.path.name for run in runs)], *rows])


def default_runs(seeds: Sequence[int]) -> list[RunFolder]:
    return [evolved("tcs-1981.yaml", RESULTS / "default" / f"seed-{seed}", f"seed={seed}") for seed in seeds]


def deep_runs(seeds: Sequence[int]) -> list[RunFolder]:
    return [evolved("tcs-1981-deep.yaml", RESULTS / "deep" / f"seed-{seed}", f"seed={seed}") for seed in seeds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of fleet files")
    parser.add_argument("--default", action="store_true", help="evolve runs/tcs-1981.yaml, and not the deep run")
    parser.add_argument("--seeds", nargs="+", type=int, help="to evolve; finished runs are reused")
    parser.add_argument("--runs", nargs="+", type=Path, help="run folders to measure in their place")
    options = parser.parse_args()
    runs_of, seeds = (default_runs, SEEDS) if options.default else (deep_runs, DEEP_SEEDS)
    if not options.folder and len(options.runs or options.seeds or seeds) < 2:
        parser.error("give a folder of fleets, or two runs at least")
    try:
        fleets = options.folder and folder_of_fleets(options.folder)
        report([*map(RunFolder, options.runs)] if options.runs else runs_of(options.seeds or seeds), fleets)
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

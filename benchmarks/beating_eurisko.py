"""How soon the default run, warm and on two workers, has a fleet that beats Eurisko. New battles then confirm it."""

import tempfile
from pathlib import Path

from harness import RUNS, match, note, print_table, verdict, wins_and_score
from timed_run import timed_run

from stratagem.core.storage import as_yaml
from stratagem.games.run_config import prepare
from stratagem.optimizer.run_folder import RunFolder

SEEDS, BATTLES, AIM = range(1, 6), 1_000, 60


def main() -> None:
    match("tcs", ["eurisko", "eurisko"], 1)  # compiles
    rows = [["Seed", "Generation", "Seconds", f"Wins / score over {BATTLES:,} battles", f"Within {AIM} s"]]
    for seed in SEEDS:
        with tempfile.TemporaryDirectory() as scratch:
            run, best = RunFolder(Path(scratch, "run")), Path(scratch, "best.yaml")
            cost = timed_run(RUNS / "tcs-1981.yaml", run.path, f"seed={seed}", until_beaten=True)
            breeder = prepare(run.read_config(), run.path, note)[1].breeder
            fleet = breeder.decode(run.checkpoints.latest(note).checkpoint.search.parents[0].genome)
            best.write_text(as_yaml(breeder.export(fleet, "Best")), encoding="utf-8")
            result = match("tcs", [best, "eurisko"], BATTLES)
        is_met = cost["seconds"] <= AIM and result["ci95"][0] > 0.5
        rows.append([seed, cost["generations"], f"{cost['seconds']:.0f}", wins_and_score(result), verdict(is_met)])
    print_table(rows)


if __name__ == "__main__":
    main()

"""Each game's default run on two workers: its time, how busy it keeps them, and what it finds."""

import shutil
import tempfile
from pathlib import Path

from harness import RESULTS, RUNS, print_table
from timed_run import timed_run

from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.findings import score, yardstick_name

CONFIGS = ("tcs-1981", "catan", "wingspan")
LEAST = ("generations=1", "population=2", "games_per_design=2", "hall_games=2", "counter_generations=0")


def start_up(config: Path, scratch: Path) -> tuple[float, float]:
    """The smallest run, with nothing compiled and then again."""
    settings = (*LEAST, *(["card_games=0"] if config.stem == "wingspan" else []))
    cold, warm = (timed_run(config, scratch / name, *settings, cache=str(scratch)) for name in ("cold", "warm"))
    return cold["seconds"] - warm["seconds"], warm["seconds"]


def main() -> None:
    times = [["Run", "Compiling", "Start-up", "Warm run", "Memory", "Share of both cores in use"]]
    found = [["Run", "Its champion's score, over fresh games"]]
    for name in CONFIGS:
        config, out = RUNS / f"{name}.yaml", RESULTS / "whole-runs" / name
        shutil.rmtree(out, ignore_errors=True)
        with tempfile.TemporaryDirectory() as scratch:
            compiling, starting = start_up(config, Path(scratch))
            run = timed_run(config, out, cache=scratch)
        seconds = [f"{compiling:.0f} s", f"{starting:.1f} s", f"{run['seconds']:.0f} s"]
        busy = run["processor"] / (2 * run["seconds"])
        times.append([f"`{name}`", *seconds, f"{run['peak_mb']:.0f} MB", f"{busy:.0%}"])
        hall = RunFolder(out).read_hall()
        yardsticks = hall.entries[0].yardsticks
        scores = (f"{score(each).rounded()} against {yardstick_name(key, hall)}" for key, each in yardsticks.items())
        found.append([f"`{name}`", "; ".join(scores)])
    print_table(times)
    print_table(found)


if __name__ == "__main__":
    main()

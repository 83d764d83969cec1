"""What the benchmarks share: they drive the `stratagem` command, as a user would."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import joblib

from stratagem.fitness.scores import Score
from stratagem.optimizer.storage.run_folder import RunFolder

ROOT = Path(__file__).parents[1]
RUNS = ROOT / "runs"
CORES = joblib.cpu_count()
RESULTS = Path("results") / "benchmarks"


def stratagem(*words: object, **options: Any) -> str:
    done = subprocess.run(
        [sys.executable, "-m", "stratagem", *map(str, words)], capture_output=True, text=True, check=False, **options
    )
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def as_options(*settings: str) -> list[str]:
    return [word for setting in settings for word in ("--set", setting)]


def evolved(config: str, folder: Path, *settings: str, workers: int = CORES) -> RunFolder:
    """A run that is already in the folder is finished, or taken as it is, so a benchmark can be stopped."""
    run = RunFolder(folder)
    if run.is_vacant():
        note(f"Evolving into {folder}.")
        stratagem("evolve", RUNS / config, "--out", folder, "--workers", workers, *as_options(*settings))
    elif not (run.has_hall() and run.read_hall().final):  # a sweep has none, and resumes at once
        stratagem("resume", folder, "--workers", workers)
    return run


def match(game: str, players: list[object], games: int, *settings: str) -> dict[str, Any]:
    """The first player's results."""
    result = json.loads(stratagem("match", game, *players, "--games", games, "--json", *as_options(*settings)))
    return result["players"][0] | {"games": games, "mean_length": result["mean_length"]}


def score(result: dict[str, Any]) -> str:
    return str(Score(result["score"], *result["ci95"]))


def wins_and_score(result: dict[str, Any]) -> str:
    return f"{result['wins'] / result['games']:.1%} / {score(result)}"


def note(text: str) -> None:
    """Only figures go to stdout."""
    print(text, file=sys.stderr, flush=True)


def print_table(rows: list[list[Any]]) -> None:
    """As Markdown, ready for the manual."""
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()

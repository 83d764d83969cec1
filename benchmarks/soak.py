"""Kills runs of all three games at random moments, and checks that each resumes to the unbroken run's hall.

A run is killed and resumed over and over until it ends. A kill counts if the process had begun to evolve or resume.
"""

import argparse
import itertools
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import RUNS, as_options

SMALL = ("population=10", "generations=21", "hall_games=40", "hall_size=2", "counter_generations=2")
GAMES = {
    "tcs-billion.yaml": (*SMALL, "games_per_design=6"),
    "catan.yaml": (*SMALL, "games_per_design=60"),
    "wingspan.yaml": (*SMALL, "games_per_design=30", "card_games=500"),
}


def started(config: str, folder: Path) -> subprocess.Popen[str]:
    """The process, once it has said what it is about to do."""
    has_begun = (folder / "config.yaml").exists()
    words = ["resume", folder] if has_begun else ["evolve", RUNS / config, "--out", folder, *as_options(*GAMES[config])]
    process = subprocess.Popen(
        [sys.executable, "-m", "stratagem", *map(str, words)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    )
    assert process.stderr
    process.stderr.readline()
    return process


def stored(folder: Path) -> list[bytes]:
    return [(folder / name).read_bytes() for name in ("hall.json", "history.csv")]


def kills_survived(config: str, folder: Path, longest_wait: float, rng: random.Random) -> int:
    for kills in itertools.count():
        process = started(config, folder)
        try:
            _, said = process.communicate(timeout=rng.uniform(0, longest_wait))
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            longest_wait *= 1.02  # so that the hall is finished in the end
        else:
            return kills if process.returncode == 0 else sys.exit(f"{config}, after {kills} kills: {said}")
    raise AssertionError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    wanted, rng = -(-parser.parse_args().kills // len(GAMES)), random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        for config in GAMES:
            started(config, Path(scratch, config, "compiling")).communicate()
            process, began = started(config, whole := Path(scratch, config, "whole")), time.monotonic()
            process.communicate()
            seconds, kills, runs = time.monotonic() - began, 0, 0
            while kills < wanted:
                runs += 1
                kills += kills_survived(config, folder := whole.with_name(str(runs)), 0.7 * seconds, rng)
                if stored(folder) != stored(whole):
                    sys.exit(f"{config}: run {runs} differs from the unbroken one.")
            print(
                f"- `{config}`: {kills} kills in {runs} runs, each with the unbroken run's hall and history.",
                flush=True,
            )


if __name__ == "__main__":
    main()

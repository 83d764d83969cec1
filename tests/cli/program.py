"""Runs the command as a user would."""

import contextlib
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from stratagem.cli.main import main

COMMAND = [sys.executable, "-m", "stratagem"]
SMALL_RUN = """\
game: tcs
seed: 4
population: 10
generations: 6
games_per_design: 4
hall_games: 10
hall_size: 3
counter_generations: 1
rules: billion-credit-squadron
"""


def stratagem(*words, cwd=".", expect=0, typed=""):
    """In this process, which has already loaded the engines."""
    with pytest.MonkeyPatch.context() as patch, contextlib.chdir(cwd), CliRunner().isolation(typed) as streams:
        patch.setattr(sys, "argv", ["stratagem", *map(str, words)])
        patch.setattr("signal.signal", lambda number, handler: None)
        with pytest.raises(SystemExit) as end:
            main()
        sys.stdout.flush()
        sys.stderr.flush()
        done = subprocess.CompletedProcess(words, end.value.code, *(each.getvalue().decode() for each in streams[:2]))
    assert done.returncode == expect, done.stderr
    return done


def in_own_process(*words, cwd=None, expect=0, typed="", **options):
    done = subprocess.run(
        [*COMMAND, *map(str, words)], cwd=cwd, input=typed, capture_output=True, text=True, timeout=300, **options
    )
    assert "Traceback" not in done.stderr
    assert done.returncode == expect, done.stderr
    return done


def running(*words, cwd, until):
    """The process, once a line of its progress has begun with `until`."""
    process = subprocess.Popen(
        [*COMMAND, *map(str, words)], cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    assert any(line.startswith(until) for line in process.stderr)
    time.sleep(0.01)
    return process

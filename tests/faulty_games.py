"""Games that misbehave, and a way to see what they leave running."""

import psutil

STUCK = "sum(itertools.repeat(1, 10**12))"  # one C call, which never lets go of the GIL
_GAME = """\
import itertools, os, random, time
from pathlib import Path
from stratagem import Game, Number

HERE = Path(__file__).parent

class Faulty(Game):
    genes = {"x": Number(0, 1)}

    def play(self, designs, seed):
        FAULT
        random.seed(seed)
        return [design["x"] + random.random() for design in designs]
"""


def faulty_game(folder, fault="pass"):
    (folder / "faulty.py").write_text(_GAME.replace("FAULT", fault))
    return f"{folder}/faulty.py:Faulty"


def worker_processes(parent):
    children = [each for each in psutil.Process(parent).children() if each.status() != psutil.STATUS_ZOMBIE]
    return [each for each in children if "--process-name" in each.cmdline()]

"""Commands that messages suggest."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from stratagem.core.spelling import printable


def command(*words: object) -> str:
    """One that works when pasted, whether or not this installation is on the PATH."""
    safe = [f".{os.sep}{word}" if isinstance(word, Path) and str(word)[0] == "-" else str(word) for word in words]
    return printable(shlex.join([*_program(), *safe]))


def _program() -> list[str]:
    called, found = Path(sys.argv[0] if sys.argv else ""), shutil.which("stratagem")
    own = called if called.stem == "stratagem" else Path(sysconfig.get_path("scripts"), "stratagem")
    if found and Path(found).resolve().parent == own.resolve().parent:
        return ["stratagem"]
    return [sys.argv[0]] if own == called else [sys.executable, "-m", "stratagem"]

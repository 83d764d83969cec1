"""Commands that messages suggest."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

from stratagem.core.spelling import printable


def command(*words: object) -> str:
    """Writes a `stratagem` command that works when pasted, whether or not this installation is on the PATH."""
    safe = [f".{os.sep}{word}" if isinstance(word, Path) and str(word)[0] == "-" else str(word) for word in words]
    return printable(for_shell([*_program(), *safe]))


def for_shell(words: Sequence[str]) -> str:
    """Quotes a command for this system's shell: on Windows, for PowerShell, and for cmd where one form suits both."""
    if sys.platform != "win32":
        return shlex.join(words)
    program, *others = map(_for_windows, words)
    return " ".join([program if program == words[0] else f"& {program}", *others])


def _for_windows(word: str) -> str:
    if re.fullmatch(r"[\w.:/\\-]+", word):
        return word
    if re.search(r'[$`"%\u201c-\u201e]|\\$', word):  # double quotes would not keep these as they are
        return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'


def _program() -> list[str]:
    called, found = Path(sys.argv[0] if sys.argv else ""), shutil.which("stratagem")
    own = called if called.stem == "stratagem" else Path(sysconfig.get_path("scripts"), "stratagem")
    if found and Path(found).resolve().parent == own.resolve().parent:
        return ["stratagem"]
    return [sys.argv[0]] if own == called else [sys.executable, "-m", "stratagem"]

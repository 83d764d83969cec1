"""Results go to stdout and everything else to stderr. Users' text is printed as text."""

import contextlib
import json
import sys
from typing import Any

from stratagem.core.spelling import printable


def show(text: str) -> None:
    print(printable(text), flush=True)


def show_json(data: Any) -> None:
    print(json.dumps(data, indent=2), flush=True)


def notify(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def ask(prompt: str) -> str:
    """Reads a line. One from a file or pipe is echoed, so that the output reads as a dialogue."""
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 - importing it gives input() editing and history
        return input(printable(prompt))
    answer = input(printable(prompt)).removeprefix("\ufeff").rstrip("\r")
    show(answer)
    return answer

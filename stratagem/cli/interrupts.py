"""Ctrl-C. Python's own exception can be swallowed inside the compiler or leave threads running."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from types import FrameType

EXIT_INTERRUPTED = 130
_SHOW_CURSOR = "\x1b[?25h"


def on_interrupt(message: str) -> None:
    """From now on, Ctrl-C prints this and ends the process at once. Files are always whole, so none suffers."""

    def stop(number: int, frame: FrameType | None) -> None:
        terminal = sys.__stderr__ is not None and sys.__stderr__.isatty()
        os.write(2, f"{_SHOW_CURSOR + chr(10) if terminal else ''}{message}\n".encode(errors="replace"))
        _kill_workers()
        os._exit(EXIT_INTERRUPTED if number == signal.SIGINT else 128 + number)

    # Python's tracker would warn of the workers' locks as it clears them away.
    os.environ["PYTHONWARNINGS"] = ",".join(filter(None, [os.environ.get("PYTHONWARNINGS"), "ignore:resource_tracker"]))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)


def _kill_workers() -> None:
    """Kills the workers, and whatever a user's game has started in them."""
    for child in multiprocessing.active_children():
        import psutil  # joblib has loaded it if there are workers, and other commands start sooner without it

        with suppress(psutil.Error):
            worker = psutil.Process(child.pid)
            for process in (*worker.children(recursive=True), worker):
                with suppress(psutil.Error):
                    process.kill()

"""A run as the terminal sees it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from stratagem.api.results import Run, Sweep
from stratagem.api.watcher import Watcher
from stratagem.cli.interrupts import on_interrupt
from stratagem.cli.terminal import notify, show
from stratagem.core.commands import command
from stratagem.optimizer.storage.records import HistoryRow
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.standings import hall_text
from stratagem.reports.sweeps import sweep_text

if TYPE_CHECKING:
    from stratagem.fitness.evaluator import Evaluator


class TerminalWatcher(Watcher):
    def __init__(self) -> None:
        super().__init__(notify)

    def writing(self, folder: Path) -> None:
        on_interrupt(f"Stopped. To go on from the last checkpoint: {command('resume', folder)}")

    def agrees(self, question: str) -> bool:
        if not sys.stdin.isatty():
            return False
        notify(f"{question} [y/N]")
        return sys.stdin.readline().strip().casefold() in ("y", "yes")

    @contextmanager
    def following(self, evaluator: "Evaluator", done: int, total: int) -> Iterator[None]:
        from stratagem.cli.progress import RunProgress

        with RunProgress(evaluator, done, total) as self._bar:
            yield

    def generation_done(self, row: HistoryRow) -> None:
        self._bar.generation_done(row)

    def stage_begun(self, stage: str) -> None:
        self._bar.stage_begun(stage)


def show_outcome(outcome: Run | Sweep) -> None:
    folder = RunFolder(outcome.path)
    if isinstance(outcome, Sweep):
        show(sweep_text(folder.read_sweep()))
        notify(f"\nFor the plot: {command('report', folder.path)}")
        return
    show(hall_text(folder.read_hall(), folder.path))
    notify(f"\nTo see the champion: {command('hall', folder.path, '--rank', 1)}")
    notify(f"For plots and sheets: {command('report', folder.path)}")

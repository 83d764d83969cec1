"""A run as the terminal sees it."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from stratagem.api.results import Run, Sweep
from stratagem.api.watcher import Watcher, scores_of
from stratagem.cli.interrupts import on_interrupt
from stratagem.cli.terminal import notify, show
from stratagem.core.commands import command
from stratagem.optimizer.storage.records import HistoryRow
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.standings import halls_text
from stratagem.reports.sweeps import sweep_text

_RECENT_GENERATIONS = 20


class TerminalWatcher(Watcher):
    """Shows progress on stderr: a bar in a terminal, and a line for each generation anywhere else."""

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
    def following(self, games_played: Callable[[], int], done: int, total: int) -> Iterator[None]:
        self._games_played, self._done, self._total, self._started = games_played, done, total, time.monotonic()
        self._times, self._scores, self._stage, console = [self._started], "", "", Console(stderr=True)
        self._live = Live(console=console, get_renderable=self._picture) if console.is_terminal else None
        with self._live or nullcontext():
            stage = "stopped"
            try:
                yield
                stage = "done"
            finally:
                self._stage = stage

    def generation_done(self, row: HistoryRow) -> None:
        self._done = int(row["generation"])
        self._times = [*self._times[-_RECENT_GENERATIONS:], time.monotonic()]
        self._scores = scores_of(row)
        if not self._live:
            notify(f"{self._count()}: {self._scores}, {self._pace()}")

    def stage_begun(self, stage: str) -> None:
        self._stage = stage
        if not self._live:
            notify(f"{stage.capitalize()}.")

    def _picture(self) -> RenderableType:
        line = Table.grid(padding=(0, 1), expand=True)
        for ratio in (None, 1, None):
            line.add_column(ratio=ratio, no_wrap=True)
        line.add_row(Text(self._count()), ProgressBar(self._total, self._done), Text(self._pace()))
        return Group(line, Text(self._scores))

    def _count(self) -> str:
        return f"Generation {self._done}/{self._total}"

    def _pace(self) -> str:
        rate = self._games_played() / max(1e-3, time.monotonic() - self._started)
        return f"{rate:,.0f} games/s, {self._stage or self._time_left()}"

    def _time_left(self) -> str:
        recent = self._times
        if len(recent) < 2:
            return "starting"
        pace = (recent[-1] - recent[0]) / (len(recent) - 1)
        minutes, seconds = divmod(round(pace * (self._total - self._done)), 60)
        return f"{minutes}:{seconds:02} left"


def show_outcome(outcome: Run | Sweep) -> None:
    folder = RunFolder(outcome.path)
    if isinstance(outcome, Sweep):
        show(sweep_text(folder.read_sweep()))
        notify(f"\nFor the plot: {command('report', folder.path)}")
        return
    show(halls_text(folder.read_halls(), folder.path))
    notify(f"\nTo see the champion: {command('hall', (folder.sides() or [folder])[0].path, '--rank', 1)}")
    notify(f"For plots and sheets: {command('report', folder.path)}")

"""A run's progress on stderr: a bar in a terminal, and a line per generation anywhere else."""

import time
from types import TracebackType
from typing import Self

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from stratagem.api.watcher import scores_of
from stratagem.cli.terminal import notify
from stratagem.fitness.evaluator import Evaluator
from stratagem.optimizer.storage.records import HistoryRow

_RECENT_GENERATIONS = 20


class RunProgress:
    def __init__(self, evaluator: Evaluator, done: int, total: int) -> None:
        self._evaluator, self._done, self._total = evaluator, done, total
        self._started = time.monotonic()
        self._times = [self._started]
        self._scores = self._stage = ""
        console = Console(stderr=True)
        self._live = Live(console=console, get_renderable=self._picture) if console.is_terminal else None

    def __enter__(self) -> Self:
        if self._live:
            self._live.start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._live:
            self._stage = "stopped" if error else "done"
            self._live.stop()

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
        rate = self._evaluator.games_played / max(1e-3, time.monotonic() - self._started)
        return f"{rate:,.0f} games/s, {self._stage or self._time_left()}"

    def _time_left(self) -> str:
        recent = self._times
        if len(recent) < 2:
            return "starting"
        pace = (recent[-1] - recent[0]) / (len(recent) - 1)
        minutes, seconds = divmod(round(pace * (self._total - self._done)), 60)
        return f"{minutes}:{seconds:02} left"

"""How a run tells of its progress."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

from stratagem.api.common import or_silent
from stratagem.core.aliases import Notify
from stratagem.core.spelling import capital
from stratagem.fitness.scores import Score
from stratagem.optimizer.storage.records import HistoryRow, Standing

Callback = Callable[[dict[str, Any]], object]


def told_of(standings: Sequence[Standing]) -> dict[str, Any]:
    """Makes what a callback is given: the history's row, and the champion so far. Sides that differ have one each."""
    told = {
        side: {key: value for key, value in row.items() if key != "format_version"} | {"champion": deepcopy(champion)}
        for side, row, champion in standings
    }
    return {"generation": standings[0].row["generation"], "sides": told} if len(told) > 1 else told.popitem()[1]


def scores_of(row: HistoryRow) -> str:
    shown = [key for key in row if key.startswith(("best_score", "vs_")) and f"{key}_low" in row][:2]
    return ", ".join(
        f"{key.replace('_', ' ')} {Score(*(float(row[key + end]) for end in ('', '_low', '_high'))).rounded()}"
        for key in shown
    )


class Watcher:
    """Reports a run's progress, with a line for each generation. The command line has a richer one."""

    def __init__(self, notify: Notify) -> None:
        self._notify = notify

    def __call__(self, news: str) -> None:
        self._notify(news)

    def writing(self, folder: Path) -> None:
        """Hears that the folder now holds a run that could be resumed."""

    def agrees(self, question: str) -> bool:
        return False

    @contextmanager
    def following(self, games_played: Callable[[], int], done: int, total: int) -> Iterator[None]:
        yield

    def generation_done(self, row: HistoryRow) -> None:
        self(f"Generation {row['generation']}: {scores_of(row)}")

    def stage_begun(self, stage: str) -> None:
        self(f"{capital(stage)}.")


def as_watcher(notify: Notify | None) -> Watcher:
    return notify if isinstance(notify, Watcher) else Watcher(or_silent(notify))

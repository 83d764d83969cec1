"""How a run tells of its progress."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stratagem.core.aliases import Notify
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.scores import Score
from stratagem.optimizer.storage.records import HistoryRow


def scores_of(row: HistoryRow) -> str:
    shown = [key for key in row if f"{key}_low" in row][:2]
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
    def following(self, evaluator: Evaluator, done: int, total: int) -> Iterator[None]:
        yield

    def generation_done(self, row: HistoryRow) -> None:
        self(f"Generation {row['generation']}: {scores_of(row)}")

    def stage_begun(self, stage: str) -> None:
        self(f"{stage.capitalize()}.")

"""A run's history: a row for each generation, as CSV that only ever grows, so that saving it never slows."""

import csv
import hashlib
import io
from array import array
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from stratagem.core.errors import InputError
from stratagem.core.spelling import printable
from stratagem.core.storage import append, read_text, write_whole
from stratagem.optimizer.storage.records import HistoryRow

MOST_BYTES = 200_000_000
_TEXT_COLUMN = "best_niche"


class History:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        """Takes whole lines of the history's file, and raises ValueError for damaged ones."""
        self.columns: dict[str, array[float]] = {}  # of numbers
        self._lines, self._keys, self._digest = list[str](), list[str](), hashlib.sha256()
        self._written: dict[Path, tuple[int, int]] = {}  # lines and bytes
        for line in lines:
            self._take(line)

    @classmethod
    def read(cls, path: Path, generations: int | None = None) -> "History":
        """Reads a history. A last line that lacks some cells may be one that is being written, and is left out."""
        *lines, unfinished = read_text(path, MOST_BYTES).split("\n")
        most = MOST_BYTES if generations is None else 1 + generations
        try:
            history = cls([f"{line}\n" for line in lines if line][:most])
        except (ValueError, csv.Error):
            raise InputError(f"{path} is damaged.") from None
        if unfinished and len(lines) < most:
            with suppress(ValueError, csv.Error):
                history._take(f"{unfinished}\n")
        return history

    def __len__(self) -> int:
        return max(0, len(self._lines) - 1)

    @property
    def sha256(self) -> str:
        return self._digest.hexdigest()

    def add(self, row: HistoryRow) -> None:
        if not self._lines:
            self._take(_as_line(row))
        cells = (row[key] for key in self._keys)
        self._take(_as_line(_as_text(cell) if isinstance(cell, str) else cell for cell in cells))

    def save(self, path: Path) -> None:
        """Adds the new rows to the file, if it is as this left it."""
        lines, size = self._written.pop(path, (0, None))
        if path.exists() and path.stat().st_size == size:
            append(path, "".join(self._lines[lines:]))
        else:
            write_whole(path, "".join(self._lines))
        self._written[path] = len(self._lines), path.stat().st_size

    def _take(self, line: str) -> None:
        (cells,) = csv.reader([line])
        if self._lines:
            numbers = {key: float(cell) for key, cell in zip(self._keys, cells, strict=True) if key != _TEXT_COLUMN}
            for key, number in numbers.items():
                self.columns[key].append(number)
        else:
            self._keys, self.columns = cells, {key: array("d") for key in cells if key != _TEXT_COLUMN}
        self._lines.append(line)
        self._digest.update(line.encode())


def _as_line(values: Iterable[int | float | str]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerow(values)
    return text.getvalue()


def _as_text(value: str) -> str:
    """Puts text on one line, in a form that a spreadsheet never takes for a formula."""
    value = " ".join(printable(value).split())
    return f"'{value}" if value.startswith(("=", "+", "-", "@")) else value

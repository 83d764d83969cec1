"""The folder that holds a run. Anyone may read it at any time; one process at a time may write it."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from stratagem.core.commands import command
from stratagem.core.document import Document, Model
from stratagem.core.errors import InputError, StorageError, StratagemError
from stratagem.core.storage import PARTIAL_SUFFIX, as_yaml, make_folder, read_text, write_whole
from stratagem.core.yaml_reader import read_yaml
from stratagem.optimizer.config import TOP_KEYS, RunConfig
from stratagem.optimizer.storage.balance_records import BALANCE_VERSION, BalanceReport
from stratagem.optimizer.storage.checkpoints import Checkpoints
from stratagem.optimizer.storage.history import History
from stratagem.optimizer.storage.migrations import upgraded_hall
from stratagem.optimizer.storage.records import (
    HALL_VERSION,
    HISTORY_VERSION,
    SWEEP_VERSION,
    Hall,
    HallEntry,
    SweepTable,
)

_LOCK, _PARTS, _SIDES, _SWEEP, _BALANCE = ".lock", "runs", "sides", "sweep.json", "balance.json"
_CONFIG = "config.yaml"
_MOST_BYTES = 50_000_000


class RunFolder:
    def __init__(self, path: Path, whole: Path | None = None) -> None:
        """The folder of one side goes by the config of the `whole` run, which is looked for if it is not given."""
        self.path, self.whole = path, whole or _whole_of(path)
        self._config, self._kept_config = self.whole / _CONFIG, self.whole / "checkpoints" / _CONFIG
        self.history_path, self._hall = path / "history.csv", path / "hall.json"
        self.fingerprint_path = self.whole / "checkpoints" / "game.json"
        self.checkpoints = Checkpoints(path / "checkpoints", self.history_path)

    @property
    def mending(self) -> str:
        if self.is_balance():
            return f"To make it again: {command('balance', self._config)}"
        return f"To mend it: {command('resume', self.whole)}"

    def is_vacant(self) -> bool:
        """Says whether the folder is missing, empty, or holds only what a run killed at its very start leaves."""
        if not self.path.is_dir():
            return not self.path.exists()
        return all(entry.name == _LOCK or entry.suffix == PARTIAL_SUFFIX for entry in self.path.iterdir())

    def require_run(self) -> None:
        if not (self._config.is_file() and self.path.is_dir()):
            problem = f"it has no {self._config.name}" if self.path.is_dir() else "there is no such folder"
            raise InputError(f"{self.path} is not a run: {problem}. 'stratagem evolve' starts one.")

    def require_one_side(self) -> None:
        if sides := self.sides():
            named = " or ".join(str(each.path) for each in sides)
            raise InputError(f"{self.path} has a hall and a history for each side: name {named}.")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the folder's lock. The system frees it when its holder dies, so a killed run never blocks the next."""
        from filelock import FileLock, Timeout

        make_folder(self.path)
        lock = FileLock(self.path / _LOCK, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"Another process is writing {self.path}: wait for it, or stop it.") from None
        except OSError as error:
            raise StorageError(f"Cannot write in {self.path}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()

    def entry_at(self, hall: Hall, rank: int) -> HallEntry:
        """Gives one rank of this run's hall, which the caller has already read."""
        if not 1 <= rank <= len(hall.entries):
            raise InputError(f"The hall of {self.path} has ranks 1 to {len(hall.entries)}, not {rank}.")
        return hall.entries[rank - 1]

    def read_config(self, as_begun: bool = False) -> Document:
        return read_yaml(self._config_path(as_begun), TOP_KEYS)

    def config_text(self) -> str:
        return read_text(self._config_path(as_begun=True), _MOST_BYTES)

    def write_config(self, config: RunConfig, as_begun: bool = False) -> None:
        """Writes the config: the file that people may edit or, `as_begun`, the copy kept with the checkpoints."""
        make_folder((path := self._kept_config if as_begun else self._config).parent)
        write_whole(path, as_yaml(config.model_dump(mode="json")))

    def _config_path(self, as_begun: bool) -> Path:
        self.require_run()
        return self._kept_config if as_begun and self._kept_config.exists() else self._config

    def read_history(self) -> History:
        with suppress(InputError, LookupError):
            history = History.read(self.history_path)
            columns = history.columns
            scores = [score for key in columns if key.startswith(("best_score", "vs_")) for score in columns[key]]
            if columns["format_version"][0] > HISTORY_VERSION:
                raise StratagemError(f"{self.history_path} was written by a later Stratagem: upgrade to read it.")
            if all(0 <= score <= 1 for score in scores) and columns["generation"][-1] == len(history):
                return history
        raise InputError(f"{self.history_path} is damaged. {self.mending}")

    def has_hall(self) -> bool:
        return self._hall.exists()

    def has_begun(self) -> bool:
        return any(each.has_hall() or each.checkpoints.newest_first() for each in (self, *self.sides()))

    def write_hall(self, hall: Hall) -> None:
        write_whole(self._hall, hall.model_dump_json(indent=1))

    def read_hall(self) -> Hall:
        if self.is_sweep():
            raise InputError(
                f"{self.path} is a sweep, which has no champion: name one of the runs in {self.path / _PARTS}."
            )
        if self.is_balance():
            raise InputError(f"{self.path} is a balance report, which has no champion: 'stratagem evolve' finds one.")
        self.require_one_side()
        return self._read(self._hall, Hall, HALL_VERSION, "hall of fame", upgraded_hall)

    def read_halls(self) -> list[Hall]:
        """Reads the run's hall, or that of each side in the order of their seats."""
        halls = [each.read_hall() for each in self.sides() or [self]]
        seats = [seat.name for seat in halls[0].seat_results]
        return sorted(halls, key=lambda hall: hall.side != next(iter(seats), None))

    def side(self, name: str) -> "RunFolder":
        return RunFolder(self.path / _SIDES / name, self.path)

    def sides(self) -> list["RunFolder"]:
        return [self.side(path.name) for path in sorted(self.path.glob(f"{_SIDES}/*/")) if _holds_a_side(path)]

    def is_balance(self) -> bool:
        return (self.path / _BALANCE).exists()

    def write_balance(self, balance: BalanceReport) -> None:
        write_whole(self.path / _BALANCE, balance.model_dump_json(indent=1))

    def read_balance(self) -> BalanceReport:
        return self._read(self.path / _BALANCE, BalanceReport, BALANCE_VERSION, "balance report")

    def is_sweep(self) -> bool:
        return not (self.has_hall() or self.is_balance()) and bool(self.read_config().get("sweep"))

    def part(self, name: str) -> "RunFolder":
        """One run of a sweep."""
        return RunFolder(self.path / _PARTS / name)

    def parts(self) -> list["RunFolder"]:
        return [RunFolder(path.parent) for path in sorted(self.path.glob(f"{_PARTS}/*/{self._config.name}"))]

    def write_sweep(self, sweep: SweepTable) -> None:
        write_whole(self.path / _SWEEP, sweep.model_dump_json(indent=1))

    def read_sweep(self) -> SweepTable:
        return self._read(self.path / _SWEEP, SweepTable, SWEEP_VERSION, "finished run")

    def _read(
        self, path: Path, model: type[Model], newest: int, noun: str, upgraded: Callable[[Any], Any] = dict
    ) -> Model:
        self.require_run()
        if not path.exists():
            raise InputError(f"{self.path} has no {noun} yet. If the run has stopped: {command('resume', self.path)}")
        try:
            data = json.loads(read_text(path, _MOST_BYTES))
            if data["format_version"] > newest:
                raise InputError(f"{path} was written by a later Stratagem: upgrade to read it.")
            return model.model_validate(upgraded(data))
        except (ValueError, KeyError, TypeError, RecursionError):
            raise InputError(f"{path} is damaged. {self.mending}") from None


def _holds_a_side(path: Path) -> bool:
    return any((path / name).exists() for name in ("checkpoints", "hall.json")) and not (path / _CONFIG).exists()


def _whole_of(path: Path) -> Path:
    above = path.parent if path.parent.name else Path(os.path.realpath(path)).parent
    return above.parent if above.name == _SIDES and _holds_a_side(path) and (above.parent / _CONFIG).is_file() else path

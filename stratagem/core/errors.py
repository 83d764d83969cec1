"""Failures that a user can mend. Each message is a whole sentence, shown without a traceback."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class StratagemError(Exception):
    exit_code = 2


class InputError(StratagemError):
    """A file, option or folder that cannot be used as given."""


class KeyedError(ValueError):
    """A fault in the value at `path`. Whoever holds the document that it came from adds the file and the line."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class RunStoppedError(StratagemError):
    """A failure after which a run can be resumed."""

    def add(self, sentence: str) -> None:
        self.args = (f"{self}\n{sentence}", *self.args[1:])

    def __str__(self) -> str:
        return str(self.args[0])


class ClusterError(RunStoppedError):
    """The scheduler is lost, or a worker is unfit."""


class WorkerError(RunStoppedError):
    """A worker process keeps dying."""


class GameFaultError(RunStoppedError):
    """A user's game raised, hung or gave no number. The second argument holds all that repeats it."""

    def as_json(self) -> str:
        case: dict[str, Any] = self.args[1]
        return json.dumps({"format_version": 1, **case}, indent=1)


class StorageError(RunStoppedError):
    """Something could not be written, as on a full disk."""


class IllegalDesignError(StratagemError):
    """A well-formed design that breaks its game's rules."""

    exit_code = 1


@contextmanager
def needing_extra(extra: str, what: str) -> Iterator[None]:
    """Says which extra to install when one of its libraries is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f"{what} needs {error.name}, from the extra '{extra}'. In a checkout: pip install '.[{extra}]'"
        ) from None

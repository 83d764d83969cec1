"""What the API's functions share."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from stratagem.core.aliases import Notify
from stratagem.core.errors import InputError
from stratagem.core.spelling import quote

Place = str | PathLike[str]
Changes = Mapping[str, Any] | Sequence[str] | None  # or as on the command line: KEY=VALUE
MOST_WORKERS = 1_024


def assignments(changes: Changes) -> list[str]:
    if not isinstance(changes, Mapping):
        return [changes] if isinstance(changes, str) else list(changes or ())
    return [
        f"{key}={', '.join(map(str, value)) if isinstance(value, list | tuple) else value}"
        for key, value in changes.items()
    ]


def or_silent(notify: Notify | None) -> Notify:
    return notify or (lambda news: None)


def require_within(name: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not (hasattr(value, "__index__") and least <= value <= most):
        raise InputError(f"{name} must be a whole number from {least:,} to {most:,}, not {quote(value)}.")

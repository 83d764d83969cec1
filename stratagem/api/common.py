"""The kinds of argument that the API's functions share, and how they are checked."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from stratagem.core.aliases import Notify
from stratagem.core.document import Change, as_file_data
from stratagem.core.errors import InputError
from stratagem.core.spelling import quote, squash

Place = str | PathLike[str]
Changes = Mapping[str, Any] | Sequence[str] | None  # or as on the command line: KEY=VALUE
MOST_WORKERS = 1_024


def read_changes(given: Changes) -> list[Change]:
    """Reads `--set`, or a mapping from Python. Dots in a key lead into mappings."""
    if isinstance(given, Mapping):
        values = as_file_data(given, "The settings")
        return [Change(tuple(key.split(".")), value, "The settings") for key, value in values.items()]
    changes = []
    for assignment in [given] if isinstance(given, str) else map(str, given or ()):
        key, _, value = (part.strip() for part in assignment.partition("="))
        if not key or not value:
            raise InputError(f"--set takes KEY=VALUE, not {quote(assignment)}.")
        changes.append(Change(tuple(key.split(".")), value, f"--set {assignment[:100]}"))
    return changes


def rule_changes(given: Changes) -> list[Change]:
    """Reads changes whose keys are rules, with or without `rules.` before them."""
    changes = read_changes(given)
    return [each if squash(each.path[0]) == "rules" else each._replace(path=("rules", *each.path)) for each in changes]


def or_silent(notify: Notify | None) -> Notify:
    return notify or (lambda news: None)


def require_within(name: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not (hasattr(value, "__index__") and least <= value <= most):
        raise InputError(f"{name} must be a whole number from {least:,} to {most:,}, not {quote(value)}.")

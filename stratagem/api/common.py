"""The kinds of argument that the API's functions share, and how they are checked."""

from collections.abc import Mapping, Sequence
from os import PathLike
from string import ascii_lowercase
from typing import Any

from stratagem.core.aliases import Notify
from stratagem.core.document import Change, as_file_data
from stratagem.core.errors import InputError
from stratagem.core.spelling import quote, squash

Place = str | PathLike[str]
Changes = Mapping[str, Any] | Sequence[str] | None  # or as on the command line: KEY=VALUE
Sides = str | int | Sequence[str | int] | None  # by letter or by number, from A or 1; or both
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


def commanded_places(given: Sides, players: int) -> set[int]:
    """Reads `--commander` as places among the players, from 0."""
    meanings = {word: set(range(players)) for word in ("both", "all")}
    for place in range(players):
        meanings |= {word: {place} for word in (str(place + 1), *ascii_lowercase[place : place + 1])}
    listed = ",".join(map(str, [given] if isinstance(given, str | int) else given or ()))
    words = listed.replace(",", " ").split()
    if unknown := [word for word in words if word.casefold() not in meanings]:
        raise InputError(
            f"The commander cannot lead {quote(unknown[0])}: give A for the first fleet, B for the second, "
            f"a number from 1 to {players}, or both."
        )
    return set().union(*(meanings[word.casefold()] for word in words))


def or_silent(notify: Notify | None) -> Notify:
    return notify or (lambda news: None)


def require_within(name: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not (hasattr(value, "__index__") and least <= value <= most):
        raise InputError(f"{name} must be a whole number from {least:,} to {most:,}, not {quote(value)}.")

"""Plain data that remembers where it was written, so that an error can name the file and line."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from stratagem.core.errors import InputError, KeyedError
from stratagem.core.spelling import figure, quote, squash

Model = TypeVar("Model", bound=BaseModel)
KeyPath = tuple[str | int, ...]
MOST_FAULTS_SHOWN = 8
DEEPEST = 20

_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "string": "text",
    "tuple": "a list",
    "list": "a list",
    "dict": "a mapping of keys to values",
    "model": "a mapping of keys to values",
}
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


def place_key(path: Iterable[str | int]) -> KeyPath:
    return tuple(squash(step) if isinstance(step, str) else step for step in path)


class Change(NamedTuple):
    """A new value for one key of a document, as `--set` gives."""

    path: tuple[str, ...]
    value: Any
    place: str  # where it was given


def as_file_data(value: Any, source: str, depth: int = 0) -> Any:
    """Copies what a Python program gave as the kinds of data that a file holds. Paths and classes stay as they are."""
    if depth > DEEPEST:
        raise InputError(f"{source} is nested more than {DEEPEST} levels deep.")
    if isinstance(value, type):
        return value
    if isinstance(value, Mapping):
        return {str(key): as_file_data(each, source, depth + 1) for key, each in value.items()}
    if isinstance(value, Collection) and not isinstance(value, str | bytes) and getattr(value, "shape", None) != ():
        return [as_file_data(each, source, depth + 1) for each in value]
    if isinstance(value, PathLike):
        return Path(value)
    return value if value is None or type(value) in (bool, int, float) else str(value)


@dataclass(frozen=True)
class Document:
    source: str
    data: dict[str, Any]
    places: Mapping[KeyPath, str] = field(default_factory=dict)
    remarks: Mapping[str, Sequence[str]] = field(default_factory=dict)  # its reader's, by kind

    def get(self, key: str) -> Any:
        return self.data.get(as_written(self.data, key))

    def with_value(self, key: str, value: Any) -> "Document":
        return replace(self, data=self.data | {as_written(self.data, key): value})

    def place(self, path: KeyPath) -> str:
        """Where the value at this path, or the nearest one that holds it, was written."""
        key = place_key(path)
        while key and key not in self.places:
            key = key[:-1]
        return self.places.get(key, self.source)

    def changed(self, changes: Iterable[Change]) -> "Document":
        data, places = dict(self.data), dict(self.places)
        for path, value, place in changes:
            holder, key = data, place_key(path)
            for step in path[:-1]:
                inner = holder.get(name := as_written(holder, step))
                # A bare word names a preset, which the mapping then builds on.
                holder[name] = dict(inner) if isinstance(inner, dict) else {} if inner is None else {"base": inner}
                holder = holder[name]
            holder[as_written(holder, path[-1])] = value
            kept = {old: each for old, each in places.items() if old[: len(key)] != key}
            places = {key[:end]: place for end in range(1, len(key) + 1)} | kept
        return replace(self, data=data, places=places)

    def parse(self, model: type[Model], key: str | None = None) -> Model:
        """Validates the whole document, or the value of one key."""
        try:
            return model.model_validate((self.get(key) or {}) if key else self.data)
        except ValidationError as failure:
            errors = [{**each, "loc": (key, *each["loc"]) if key else each["loc"]} for each in failure.errors()]
            raise InputError(self.explain(errors)) from None

    def fault(self, path: KeyPath, problem: object) -> InputError:
        """Words a problem with the value at this path, naming its file, line and key."""
        keys = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
        return InputError(": ".join(filter(None, (self.place(path), keys.removeprefix("."), str(problem)))))

    def explain(self, errors: Sequence[Mapping[str, Any]]) -> str:
        """Pydantic's errors, a line for each."""
        # A list whose items all failed is also reported as too short, which would only mislead.
        errors = [error for error in errors if error["type"] != "too_short"] or errors
        lines = [self._explain(error) for error in errors[:MOST_FAULTS_SHOWN]]
        if len(errors) > MOST_FAULTS_SHOWN:
            lines.append(f"...and {len(errors) - MOST_FAULTS_SHOWN} more.")
        return "\n".join(lines)

    def _explain(self, error: Mapping[str, Any]) -> str:
        cause = error.get("ctx", {}).get("error")
        return str(self.fault(path_of(error), cause or _complaint(error)))


def path_of(error: Mapping[str, Any]) -> KeyPath:
    """Gives the path of the value that one of pydantic's errors is about."""
    cause = error.get("ctx", {}).get("error")
    return (*error["loc"], *(cause.path if isinstance(cause, KeyedError) else ()))


def as_written(mapping: Mapping[str, Any], key: str) -> str:
    return next((written for written in mapping if squash(written) == squash(key)), key)


def _complaint(error: Mapping[str, Any]) -> str:
    kind, context = error["type"], error.get("ctx", {})
    if kind == "missing":
        return "this key is required."
    if kind == "extra_forbidden":
        return "there is no such key."
    if kind.endswith("too_long"):
        return f"this is too long: the limit is {context['max_length']:,}."
    if kind == "too_short":
        return "this must not be empty."
    for bound, words in _BOUNDS.items():
        if bound in context:
            return f"must be {words} {figure(context[bound])}, not {quote(error['input'])}."
    expected = context.get("expected") or _EXPECTED.get(kind.split("_")[0])
    return f"must be {expected}, not {quote(error['input'])}." if expected else f"{error['msg']}."

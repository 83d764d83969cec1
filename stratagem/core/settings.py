"""The base of everything that people write by hand: forgiving of spelling, strict on meaning."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    field_validator,
    model_validator,
)

from stratagem.core.errors import KeyedError
from stratagem.core.spelling import nearest, parse_number, parse_whole, pick, quote, require_clear_commas, squash

_JOINER = "\u200d"  # inside many emoji


def _one_line(name: str) -> str:
    if not name.strip() or not name.replace(_JOINER, "").isprintable():
        raise ValueError(f"{quote(name)} is not a name: use one line of printable text.")
    return name.strip()


Name = Annotated[str, Field(max_length=80), AfterValidator(_one_line)]
# For whole numbers inside a list or mapping; a plain `int` field needs no help.
Whole = Annotated[int, BeforeValidator(lambda value: parse_whole(value) if isinstance(value, str) else value)]


class Settings(BaseModel):
    """Reads numbers, switches and choices from text, and keys in any case; an empty value is left out."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    @classmethod
    def expand(cls, given: Any) -> Any:
        """Turns a shorthand into a mapping of fields. Models with a shorthand override this."""
        return given

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, given: Any) -> Any:
        given = cls.expand(given)
        if not isinstance(given, Mapping):
            return given
        fields = cls.__pydantic_fields__
        matched = {}
        for key, value in given.items():
            name = key if key in fields else _field_spelt(cls, str(key))
            if name in matched:
                raise KeyedError("this key is given twice.", key)
            matched[name] = value
        return {name: value for name, value in matched.items() if value is not None}

    @field_validator("*", mode="before")
    @classmethod
    def _read_text(cls, value: Any, info: ValidationInfo) -> Any:
        return _reader(cls, info.field_name)(value) if type(value) is str else value


def _field_spelt(model: type[BaseModel], key: str) -> str:
    fields = model.model_fields
    for name in fields:
        if squash(name) == squash(key):
            return name
    nested = {
        inner: f"{name}.{inner}"
        for name, field in fields.items()
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel)
        for inner in field.annotation.model_fields
    }
    known = nested | {name: name for name in fields}
    if "." in key and (parent := nearest(key.partition(".")[0], fields)):
        raise KeyedError(f"dots lead into a mapping only in --set. Here, indent the key under '{parent}:'.", key)
    guess = nearest(key, known)
    hint = f"Did you mean {known[guess]!r}?" if guess else f"The keys here are: {', '.join(fields)}."
    raise KeyedError(f"there is no such key. {hint}", key)


@cache
def _reader(model: type[BaseModel], field: str) -> Callable[[str], Any]:
    kind: Any = model.model_fields[field].annotation
    if any(isinstance(note, PlainValidator) for note in model.model_fields[field].metadata):
        return str  # even its spaces may count
    if any(isinstance(note, BeforeValidator) for note in model.model_fields[field].metadata):
        return str.strip  # the field reads its own text
    if get_origin(kind) in (Union, UnionType):  # before Python 3.14, `Literal[...] | None` is the first
        kind = get_args(kind)[0]
    if kind is int:
        return parse_whole
    if kind is float:
        return lambda text: float(parse_number(text))
    if get_origin(kind) is Literal:
        return lambda text: pick(text, get_args(kind))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return lambda text: pick(text, [member.value for member in kind])
    return str.strip


def listed(given: Any) -> Any:
    """Reads a list that may be typed as text, with commas."""
    if not isinstance(given, str):
        return given
    require_clear_commas(text := given.strip("[] "))
    return [part.strip() for part in text.split(",") if part.strip()]


def readable_up_to(newest: int) -> AfterValidator:
    """Makes the check of a file's `format_version`, which refuses one from a later release."""

    def check(version: int) -> int:
        if not 1 <= version <= newest:
            raise ValueError(f"this Stratagem reads format versions up to {newest}, not {version}: upgrade it.")
        return version

    return AfterValidator(check)


class SettingsFile(Settings):
    """A whole file. A format that reaches version 2 declares this field again."""

    format_version: Annotated[int, readable_up_to(1)] = 1

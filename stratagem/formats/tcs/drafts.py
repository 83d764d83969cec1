"""A class as another program or a sheet describes it, before it is known which fleet it belongs to."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

# The kinds of remark that a reader makes, each with its heading.
REMARKS = {"assumed": "Assumed", "not_understood": "Not understood", "left_out": "Left out"}


class Craft(NamedTuple):
    places: int
    name: str
    tons: float | None = None


class Guess(NamedTuple):
    """One way to fill in what a sheet leaves open."""

    fields: dict[str, Any]
    words: list[str]


@dataclass
class Remarks:
    assumed: list[str] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # understood, but a fleet has no place for it


@dataclass
class Draft(Remarks):
    name: str = ""
    place: str = ""  # where it was written
    aliases: tuple[str, ...] = ()  # other names by which counts and carriers may call it
    count: int | None = None
    tech_level: int | None = None
    fields: dict[str, Any] = field(default_factory=dict)  # as in a fleet file; `frozen_watch` is None if unsaid
    guesses: list[Guess] = field(default_factory=lambda: [Guess({}, [])])  # likeliest first
    craft: list[Craft] = field(default_factory=list)
    all_low_berths: int | None = None  # with those of a frozen watch
    crew: float | None = None  # as printed
    fills_with_cargo: bool = False

    def is_called(self, name: str) -> bool:
        names = (each.casefold() for each in (self.name, *self.aliases) if each)
        return any(name.casefold() in (each, f"{each}s", f"{each}es") for each in names)

"""A position from a real table, as a person types it. Names are looked up when it is set out."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import Name, Settings, SettingsFile, Whole, listed
from stratagem.rules.wingspan.names import respelt
from stratagem.rules.wingspan.ruleset import Names, RuleSet
from stratagem.rules.wingspan.terms import COLUMNS, DICE, FIRST_ROUND_TURNS, MOST_PLAYERS, ROUNDS, TRAY

_Amount = Annotated[int, Field(ge=0, le=200)]
_EXTRA = re.compile(r"[\s(+,]*(?:(\d+)\s*(egg|tucked|cached)s?|(sideways))\s*\)?\s*$", re.IGNORECASE)


class _Counts(Settings):
    """A mapping, or a list such as `2 seed, fish`."""

    @classmethod
    def expand(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {respelt(str(key)): value for key, value in given.items()}
        if not isinstance(given, str | list):
            return given
        counts: dict[str, int] = {}
        for part in listed(given.replace("+", ",")) if isinstance(given, str) else given:
            found = re.fullmatch(r"(\d{1,4})?\s*x?\s*(.*?)s?", respelt(str(part)).strip(), re.DOTALL)
            assert found
            counts[found[2]] = counts.get(found[2], 0) + int(found[1] or 1)
        return {name: count for name, count in counts.items() if name != "none"}


class Supply(_Counts):
    invertebrate: _Amount = 0
    seed: _Amount = 0
    fish: _Amount = 0
    fruit: _Amount = 0
    rodent: _Amount = 0
    nectar: _Amount = 0


class ByHabitat(_Counts):
    forest: _Amount = 0
    grassland: _Amount = 0
    wetland: _Amount = 0


class Cubes(ByHabitat):
    play: _Amount = 0


class Perch(Settings):
    bird: Name
    eggs: _Amount = 0
    tucked: _Amount = 0
    cached: _Amount = 0
    sideways: bool = False

    @classmethod
    def expand(cls, given: Any) -> Any:
        """Reads the shorthand `Blue Jay 2 eggs 1 cached`."""
        if not isinstance(given, str):
            return given
        fields: dict[str, Any] = {}
        while len(given) < 200 and (extra := _EXTRA.search(given)):
            key = (extra[2] or extra[3]).lower().replace("egg", "eggs")
            if key in fields:
                raise ValueError(f"{key} is given twice.")
            fields[key], given = extra[1] or True, given[: extra.start()]
        if not given.strip():
            raise ValueError("this needs a bird's name. Write a bird without commas, as in 'Blue Jay 2 eggs 1 cached'.")
        return fields | {"bird": given}


def _names_or_count(given: Any) -> Any:
    return int(given) if isinstance(given, str) and re.fullmatch(r"\s*\d{1,3}\s*", given) else listed(given)


_Row = Annotated[tuple[Perch, ...], BeforeValidator(listed), Field(max_length=COLUMNS)]
_Cards = Annotated[Any, BeforeValidator(_names_or_count)]


class Seat(Settings):
    hand: _Cards = 0  # names, or for a rival how many
    bonus: _Cards = 1
    food: Supply = Supply()
    forest: _Row = ()
    grassland: _Row = ()
    wetland: _Row = ()
    goal_points: Annotated[tuple[Annotated[Whole, Field(ge=0, le=7)], ...], BeforeValidator(listed)] = ()
    nectar_spent: ByHabitat = ByHabitat()
    cubes: Cubes = Cubes()  # this round's

    @model_validator(mode="after")
    def _cards_are_named_or_counted(self) -> Self:
        for key in ("hand", "bonus"):
            cards = getattr(self, key)
            are_names = isinstance(cards, list) and all(isinstance(card, str) for card in cards)
            if not (are_names or (isinstance(cards, int) and cards >= 0)):
                raise KeyedError("must be a list of names, or a number of unseen cards.", key)
        return self


class Position(SettingsFile):
    """The first of the players is about to take a turn, and the others follow clockwise."""

    rules: RuleSet = RuleSet()
    round: int = Field(ge=1, le=ROUNDS)
    turns_left: int = Field(ge=1, le=FIRST_ROUND_TURNS)  # with this one
    first_player: int = Field(1, ge=1, le=MOST_PLAYERS)  # of this round
    goals: Names = Field(min_length=1, max_length=ROUNDS)
    tray: Names = Field(max_length=TRAY)
    feeder: Names = Field(min_length=1, max_length=DICE)
    players: tuple[Seat, ...] = Field(min_length=1, max_length=MOST_PLAYERS)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if len(self.players) < 2:
            raise KeyedError(f"a game has 2 to {MOST_PLAYERS} players.", "players")
        if len(self.goals) < ROUNDS:
            raise KeyedError(f"name all {ROUNDS} goals, in order.", "goals")
        if self.first_player > len(self.players):
            raise KeyedError(f"there are only {len(self.players)} players.", "first_player")
        for place, seat in enumerate(self.players):
            if len(seat.goal_points) >= self.round:
                raise KeyedError(f"only {self.round - 1} goals have been scored.", "players", place, "goal_points")
        return self

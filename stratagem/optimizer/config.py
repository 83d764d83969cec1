"""The settings of a run that every game shares. A game's config adds `rules` and its own keys."""

from itertools import product
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import BeforeValidator, Field, PlainSerializer, SkipValidation, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import Name, Settings, SettingsFile, listed

MOST_GENERATIONS = 100_000
MOST_OPPONENTS = 20
MOST_ARCHIVED = 500
MOST_CELLS = 200


_Design = TypeVar("_Design")
# A design that the config named, which has been read and validated. A run stores it whole, so it needs no other file.
Kept = Annotated[_Design, SkipValidation, PlainSerializer(lambda design: design and design.as_data())]
_Names = Annotated[tuple[Name, ...], BeforeValidator(listed)]
_Value = Annotated[Name, BeforeValidator(str)]  # text, since it labels a column; the rule then reads it
_Values = Annotated[tuple[_Value, ...], BeforeValidator(listed)]
Cell = tuple[str, ...]  # of a sweep: a value for each of its rules


class SweepPlan(Settings):
    setting: Name  # a rule
    values: _Values = Field(min_length=2, max_length=50)
    second_setting: Name | None = None  # another rule, which is tried with each value of the first
    second_values: _Values = Field((), max_length=50)
    seeds: int = Field(3, ge=2, le=100)  # counting up from the config's
    traits: _Names = ()  # to show; all if none

    @model_validator(mode="after")
    def _second_rule_is_whole(self) -> Self:
        if self.second_values and not self.second_setting:
            raise KeyedError("second_values need this key, to name their rule.", "second_setting")
        if self.second_setting and len(self.second_values) < 2:
            raise KeyedError("second_setting needs at least two of these.", "second_values")
        if len(self.cells) > MOST_CELLS:
            raise KeyedError(f"the two rules make {len(self.cells)} pairs of values; the limit is {MOST_CELLS}.")
        return self

    @property
    def settings(self) -> list[str]:
        return [self.setting, self.second_setting] if self.second_setting else [self.setting]

    @property
    def cells(self) -> list[Cell]:
        return [*product(*filter(None, (self.values, self.second_values)))]

    def label(self, cell: Cell) -> str:
        return ", ".join(f"{setting} {value}" for setting, value in zip(self.settings, cell, strict=True))


class SearchSettings(NamedTuple):
    """The keys that the search itself needs, with their defaults worked out."""

    seed: int
    population: int
    games_per_design: int
    crossover: float
    league_size: int
    islands: int
    archive_size: int
    trade_off: str | None


class RunConfig(SettingsFile):
    game: str
    seed: int = Field(1, ge=0, lt=2**64)
    population: int = Field(48, ge=2, le=10_000)
    generations: int = Field(150, ge=1, le=MOST_GENERATIONS)
    max_minutes: float | None = Field(None, gt=0)
    stop_when_settled: bool = False

    opponents: tuple[Kept[Any], ...] = ()
    start_from: Kept[Any] | None = None
    lock: _Names = ()
    trade_off: Name | None = None
    sweep: SweepPlan | None = None

    games_per_design: int = Field(12, ge=1, le=100_000)
    margin_weight: float = Field(0.3, ge=0, le=1)
    crossover: float = Field(0.25, ge=0, le=1)
    league_size: int = Field(16, ge=1, le=200)
    islands: int | None = Field(None, ge=1, le=1_000)
    archive_size: int | None = Field(None, ge=2, le=MOST_ARCHIVED)
    hall_size: int = Field(8, ge=1, le=100)
    hall_games: int = Field(200, ge=2, le=100_000)
    counter_generations: int = Field(20, ge=0, le=MOST_GENERATIONS)
    balance_effort: float = Field(1, gt=0, le=1_000)
    balance_tolerance: float | None = Field(None, gt=0)

    def search_settings(self) -> SearchSettings:
        # Islands follow from the config and never from the machine, so that workers change no result.
        usual = max(min(8, self.population // 12), min(16, self.population // 24))
        islands = max(1, min(self.islands or usual, self.population // 2))
        archive_size = self.archive_size or min(200, max(4 * self.league_size, 2 * self.hall_size))
        given = SearchSettings(*(getattr(self, name) for name in SearchSettings._fields))
        return given._replace(islands=islands, archive_size=archive_size)

    @property
    def progress_games(self) -> int:
        return max(12, min(self.games_per_design // 4, 500))


TOP_KEYS = (*RunConfig.model_fields, "rules")  # no title above a config may start like one

"""What a run stores for people to see, as validated plain data. Each format carries its version."""

from typing import Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

HALL_VERSION = 1
HISTORY_VERSION = 1
SWEEP_VERSION = 1

HistoryRow = dict[str, int | float | str]


class Measured(BaseModel):
    score: float  # a draw is split evenly
    ci95: tuple[float, float]
    wins: float  # the share of games won, without draws
    games: int
    points: float = 0  # the mean


class HallEntry(Measured):
    rank: int
    yardsticks: dict[str, Measured]
    niche: str
    traits: dict[str, float]
    summary: str
    description: str
    sheet: str
    breakdown: dict[str, dict[str, float]]
    design: dict[str, Any]


class TraitLabel(BaseModel):
    key: str
    name: str
    measure: str


class MixtureMember(BaseModel):
    weight: float
    summary: str
    design: dict[str, Any] = Field(default_factory=dict)


class Counter(Measured):
    target: Literal["champion", "mixture"]
    generations: int
    summary: str
    design: dict[str, Any]


class KnockOut(BaseModel):
    """How the champion fares with one trait put back to its early value."""

    against_champion: Measured
    against_rivals: Measured
    champion_against_rivals: Measured
    verdict: Literal["matters", "hinders", "mixed", "drift"]
    summary: str


class Discovery(BaseModel):
    """A trait that swept the population. Shares are of the population; the other numbers are generations."""

    trait: str
    name: str
    appeared: int
    majority: int
    peak: float
    peak_generation: int
    first_share: float
    last_share: float
    in_champion: bool = False
    knock_out: KnockOut | None = None


class Estimate(BaseModel):
    name: str
    value: float
    ci95: tuple[float, float]
    notes: list[str] = Field(default_factory=list)  # one for each of its ranking's


class Ranking(BaseModel):
    """Something that a game measures with its champion, such as the worth of each card."""

    title: str
    method: str
    noun: str
    unit: str
    notes: list[str] = Field(default_factory=list)  # the headings of further columns
    estimates: list[Estimate]


class Hall(BaseModel):
    format_version: int = HALL_VERSION
    game: str
    generation: int
    generations: int
    design_noun: str
    seats: int = Field(2, ge=2)
    points_name: str | None = None  # if the points are worth showing
    shows_champion: bool = False
    progress_games: int = Field(12, ge=1)  # behind each score in the history
    rivals: int
    against_league: bool  # or else against the config's opponents
    never_met: list[str]
    trade_off: str | None
    traits: list[TraitLabel]
    warnings: list[str]
    entries: list[HallEntry] = Field(min_length=1)
    head_to_head: list[list[Measured | None]]  # each row's result against each column, by rank
    mixture: list[MixtureMember]
    counters: list[Counter]
    discoveries: list[Discovery]
    rankings: list[Ranking] = Field(default_factory=list)

    @property
    def par(self) -> float:
        """The score of a design against its equals."""
        return 1 / self.seats

    @property
    def final(self) -> bool:
        return self.generation == self.generations


class Spread(BaseModel):
    """Of one trait, over the champions of some seeds. One run gives no interval."""

    mean: float
    low: float | None
    high: float | None
    values: list[float]


class SweepRow(BaseModel):
    value: str
    runs: int
    traits: dict[str, Spread]


class SweepTable(BaseModel):
    format_version: int = SWEEP_VERSION
    game: str
    setting: str
    generations: int
    runs: int  # when all are done
    traits: list[TraitLabel]
    shown: list[str]  # or, if none, all
    rows: list[SweepRow]

    @model_validator(mode="after")
    def _rows_are_whole(self) -> Self:
        if any(trait.key not in row.traits for row in self.rows for trait in self.traits):
            raise ValueError("a row lacks a trait")
        return self

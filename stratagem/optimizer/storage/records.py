"""What a run stores for people to see, as validated plain data. Each format carries its version."""

from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

HALL_VERSION = 2
HISTORY_VERSION = 1
SWEEP_VERSION = 2

HistoryRow = dict[str, int | float | str]
Verdict = Literal["helps", "hurts", "too small to tell"]
StoppedBy = Literal["time", "settling", "callback"]


class Standing(NamedTuple):
    """Where a run, or one side of it, stands after a generation."""

    side: str | None
    row: HistoryRow
    champion: dict[str, Any]


class Mean(BaseModel):
    value: float
    interval: tuple[float, float]
    confidence: float = 0.95


class Measured(BaseModel):
    score: float  # a draw is split evenly
    ci95: tuple[float, float]
    wins: float  # the share of games won, without draws
    games: int
    points: float = 0  # the mean
    points_ci95: tuple[float, float] | None = None
    gain: Mean | None = None  # in a game that is played for points: over the table's mean or, if solo, over the rival


class Seat(Measured):
    """How a seat or a side does when all play their mixtures."""

    name: str


class Comparison(BaseModel):
    """How an improved design and its original do in the same games."""

    opponent: str | None  # or None for all that the run bred against
    improved: Measured
    original: Measured
    difference: Mean


class HallEntry(Measured):
    rank: int
    yardsticks: dict[str, Measured]
    comparisons: list[Comparison] = Field(default_factory=list)  # if the run improves a design
    niche: str
    weight: float = 0  # in the mixture
    family: str | None = None  # if it is in the mixture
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
    level: float | None = None  # if it is a seat's result: what an equal has


class MixtureMember(BaseModel):
    weight: float
    summary: str
    design: dict[str, Any] = Field(default_factory=dict)
    family: str | None = None


class Family(BaseModel):
    name: str
    weight: float
    members: int
    summary: str  # of its heaviest member
    results: list[Measured | None]  # against each family


class Threat(Measured):
    """A member of the archive, and how it does against the champion."""

    summary: str
    design: dict[str, Any]


class CurvePoint(BaseModel):
    """What the best new replies of some generations gained against their targets, above an equal."""

    first: int
    last: int
    gain: Mean


class Settling(BaseModel):
    """The evidence on whether a run has settled. One that is too young to judge has only the curve."""

    curve: list[CurvePoint]
    recent: CurvePoint | None = None
    champion_gain: Mean | None = None  # over the champion of generation `since`, in the same games
    overtaken: Mean | None = None  # the gain of the best later design against the mixture of those of `since`
    since: int = 0
    tolerance: float = 0
    unsettled_by: list[str] = Field(default_factory=list)  # of "replies", "champion", "mixture" and "counter"


class Counter(Measured):
    target: Literal["champion", "mixture"]
    generations: int
    summary: str
    design: dict[str, Any]


class KnockOut(BaseModel):
    """How the champion fares with one trait put back to its early value."""

    against_champion: Measured | None  # two designs of one side cannot meet
    against_rivals: Measured
    champion_against_rivals: Measured
    difference: Mean | None = None  # the champion's gain less the knock-out's, in the same games; version 1 has none
    verdict: Verdict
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
    stopped_by: StoppedBy | None = None  # before its config's generations
    side: str | None = None  # whose hall it is, if the game's sides differ
    seat_results: list[Seat] = Field(default_factory=list)
    design_noun: str
    seats: int = Field(2, ge=2)
    played_for: Literal["wins", "points", "fewest points"] = "wins"
    is_solo: bool = False
    points_name: str | None = None  # if the points are worth showing
    shows_champion: bool = False
    progress_games: int = Field(12, ge=1)  # behind each score in the history
    rivals: int
    against_league: bool  # that is, against the mixture; or else against the config's opponents
    never_met: list[str]
    yardstick_names: dict[str, str] = Field(default_factory=dict)  # of those whose key is not their name
    trade_off: str | None
    traits: list[TraitLabel]
    warnings: list[str]
    entries: list[HallEntry] = Field(min_length=1)
    head_to_head: list[list[Measured | None]]  # each row's result against each column, by rank
    mixture: list[MixtureMember]
    archive: int = 0  # how many designs it holds
    families: list[Family] = Field(default_factory=list)
    threats: list[Threat] = Field(default_factory=list)  # worst first
    settling: Settling | None = None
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

    @property
    def has_settled(self) -> bool:
        return bool(self.settling and self.settling.recent and not self.settling.unsettled_by)


class Spread(BaseModel):
    """One trait's mean and interval, over the champions of some seeds. One run gives no interval."""

    mean: float
    low: float | None
    high: float | None
    values: list[float]


class SweepRow(BaseModel):
    value: str
    second_value: str | None = None
    runs: int
    traits: dict[str, Spread]


class SweepTable(BaseModel):
    format_version: int = SWEEP_VERSION
    game: str
    setting: str
    second_setting: str | None = None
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

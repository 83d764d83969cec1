"""What a checkpoint holds, as validated plain data."""

from typing import Any, NamedTuple

from pydantic import BaseModel, Field

CHECKPOINT_VERSION = 1


class Tally(NamedTuple):
    """A design's merit against one rival."""

    total: float
    games: int

    @property
    def mean(self) -> float:
        return self.total / self.games


class SavedParent(BaseModel):
    genome: dict[str, Any]
    results: dict[int, Tally]
    fitness: tuple[float, float]


class SavedLeague(BaseModel):
    genomes: list[dict[str, Any]] = Field(default_factory=list)
    numbers: list[int] = Field(default_factory=list)
    leads: list[list[float]] = Field(default_factory=list)
    admitted: int = 0


class SavedDistribution(BaseModel):
    """The state of CMA-ES; `pc` and `ps` are its evolution paths."""

    centre: list[float]
    sigma: float
    covariance: list[list[float]]
    pc: list[float]
    ps: list[float]
    updates: int


class SavedSearch(BaseModel):
    """All that the next generation depends on. Its randomness comes from the seed and its number."""

    generation: int = 0  # how many are complete
    parents: list[SavedParent] = Field(default_factory=list)  # best first
    recruits: list[SavedParent] = Field(default_factory=list)
    league: SavedLeague = Field(default_factory=SavedLeague)
    distribution: SavedDistribution | None = None


class SavedChronicle(BaseModel):
    first_best: dict[str, Any] | None = None
    early_traits: dict[str, float] = Field(default_factory=dict)  # medians of the first generation
    history_sha256: str = ""  # of the history so far, which is kept beside the checkpoints


class Checkpoint(BaseModel):
    format_version: int = CHECKPOINT_VERSION
    search: SavedSearch = Field(default_factory=SavedSearch)
    chronicle: SavedChronicle = Field(default_factory=SavedChronicle)

"""What a checkpoint holds, as validated plain data."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from stratagem.core.aliases import Genome

CHECKPOINT_VERSION = 2
IslandKind = Literal["restart", "branch", "hybrid", "niche", "member", "polish"]


class SavedMember(BaseModel):
    genome: Genome
    number: int
    last_used: int  # the last generation in which it was in the mixture, or else that of its birth
    weight: float = 0  # in the mixture


class SavedArchive(BaseModel):
    members: list[SavedMember] = Field(default_factory=list)
    cells: list[float] = Field(default_factory=list)  # the payoff table's, flat; none if it is still to be played
    admitted: int = 0


class SavedIsland(BaseModel):
    kind: IslandKind
    number: int
    ends: int  # its last generation
    blend: float  # the part of its rivals' weight that lies outside the mixture
    parents: list[Genome] = Field(default_factory=list)  # best first; none until it has drawn its founders
    niche: str | None = None  # to which it keeps
    shuns_draws: bool = False


class Yield(NamedTuple):
    """How well one kind of island has paid, with older generations counting for less."""

    hits: float  # replies that beat the target
    tries: float


class SavedDistribution(BaseModel):
    """The state of CMA-ES; `pc` and `ps` are its evolution paths."""

    centre: list[float]
    sigma: float
    covariance: list[list[float]]
    pc: list[float]
    ps: list[float]
    updates: int


class SavedOracle(BaseModel):
    islands: list[SavedIsland] = Field(default_factory=list)
    founded: int = 0
    yields: dict[IslandKind, Yield] = Field(default_factory=dict)
    efforts: dict[str, int] = Field(default_factory=dict)  # the generations spent on each niche's own islands
    distribution: SavedDistribution | None = None


class SavedSearch(BaseModel):
    """All that the next generation depends on. Its randomness comes from the seed and its number."""

    generation: int = 0  # how many are complete
    archive: SavedArchive = Field(default_factory=SavedArchive)
    oracle: SavedOracle = Field(default_factory=SavedOracle)


class Stretch(NamedTuple):
    """What the best replies of some generations gained against their targets, on fresh games."""

    first: int
    last: int
    total: float  # of each generation's mean gain
    variance: float  # of that total


class Milestone(NamedTuple):
    generation: int
    champion: Genome
    admitted: int = 0  # how many designs had joined the archive


class SavedChronicle(BaseModel):
    first_best: Genome | None = None
    early_traits: dict[str, float] = Field(default_factory=dict)  # medians of the first generation
    history_sha256: str = ""  # of the history so far, which is kept beside the checkpoints
    stretches: list[Stretch] = Field(default_factory=list)
    milestones: list[Milestone] = Field(default_factory=list)


class Checkpoint(BaseModel):
    format_version: int = CHECKPOINT_VERSION
    search: SavedSearch = Field(default_factory=SavedSearch)
    chronicle: SavedChronicle = Field(default_factory=SavedChronicle)

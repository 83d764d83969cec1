"""A build policy: rules that a person can read and follow at the table. The defaults value pips and nothing else."""

from typing import Literal, Self

from pydantic import Field, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import Settings

MOST_STAGES, MOST_STEPS = 4, 8

BuildName = Literal["road", "settlement", "city", "card"]
When = Literal["always", "cannot-expand", "cannot-upgrade", "no-site", "few-sites"]
Trading = Literal["never", "to-complete", "when-full", "eager"]


class CornerValues(Settings):
    """Points for each pip of a resource, and bonuses."""

    brick: float = Field(1, ge=0, le=100)
    lumber: float = Field(1, ge=0, le=100)
    wool: float = Field(1, ge=0, le=100)
    grain: float = Field(1, ge=0, le=100)
    ore: float = Field(1, ge=0, le=100)
    new_resource: float = Field(0, ge=0, le=100)
    harbor: float = Field(0, ge=0, le=100)  # one that lowers the rate for something that the player produces


class Step(Settings):
    build: BuildName
    when: When = "always"
    trade: Trading = "to-complete"


class Stage(Settings):
    from_points: int = Field(0, ge=0, le=100)
    builds: tuple[Step, ...] = Field(min_length=1, max_length=MOST_STEPS)


class Policy(Settings):
    corners: CornerValues = CornerValues()
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=MOST_STAGES)
    harbor_first: bool = False
    roads: Literal["best-neighbour", "towards-site"] = "best-neighbour"
    opening_roads: Literal["like-others", "any"] = "like-others"
    roads_per_turn: int = Field(2, ge=1, le=15)
    buys: Literal["scarcest", "in-order"] = "scarcest"
    keep_for: Literal["road", "settlement", "city", "card", "next"] = "next"
    robber: Literal["most-pips", "leader", "most-cards"] = "most-pips"
    knights: Literal["when-robbed", "at-once"] = "when-robbed"
    offers: Literal["never", "one-for-one", "two-for-one"] = "never"
    accepts: Literal["never", "unless-ahead", "if-it-helps"] = "never"

    @model_validator(mode="after")
    def _stages_are_in_order(self) -> Self:
        for index in range(1, len(self.stages)):
            if self.stages[index].from_points <= self.stages[index - 1].from_points:
                raise KeyedError("must be more than that of the stage before.", "stages", index, "from_points")
        return self

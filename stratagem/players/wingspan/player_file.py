"""A player as its file holds it."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import Settings
from stratagem.players.player_file import AnyPlayerFile
from stratagem.players.wingspan.weights import Weights, points_now
from stratagem.rules.wingspan.ruleset import RuleSet

MOST_WIDTH, MOST_HORIZON = 12, 30


class Budget(Settings):
    simulations: int = Field(450, ge=4, le=1_000_000)  # for each action, and each card kept
    minor_share: float = Field(0.3, ge=0, le=1)  # of that, for the choices within an action
    width: int = Field(6, ge=2, le=MOST_WIDTH)  # the best moves by the weights, which are all that is tried
    trust: float = Field(50, ge=0, le=1_000_000)  # the simulations that the weights' own judgement counts for
    exploration: float = Field(1, ge=0, le=100)  # below the root
    rivalry: float = Field(0.5, ge=0, le=1)  # what a rival's point costs
    critic: bool = False  # corrects the weights; it has learnt from those of `evolved`
    networks: bool = False  # in place of the critic and of games played to the end; they too know those weights
    horizon: int = Field(10, ge=1, le=MOST_HORIZON)  # with the networks, the searcher's turns in a simulation
    depth: int = Field(4, ge=0, le=MOST_HORIZON)  # and those of them for which it plans

    @model_validator(mode="after")
    def _has_one_corrector(self) -> Self:
        if self.critic and self.networks:
            raise KeyedError("the networks take the critic's place, so only one of them can be true.", "critic")
        return self


# The networks' simulations hold less luck, so they count for more.
WITH_NETWORKS = {"simulations": 2_000, "minor_share": 0.8, "trust": 5, "rivalry": 0.75}


class PlayerFile(AnyPlayerFile):
    kind: Literal["weights", "search", "greedy", "random"]
    rules: RuleSet | None = None
    search: Budget | None = None
    weights: Weights | None = None
    oceania_weights: Weights | None = None  # in place of those, on Oceania's mat

    @model_validator(mode="after")
    def _parts_suit_the_kind(self) -> Self:
        both = ["weights", "oceania_weights"]
        for part in ("search", *both):
            if getattr(self, part) and part not in {"weights": both, "search": ["search", *both]}.get(self.kind, []):
                raise KeyedError(f"a player of kind {self.kind} has no use for this key.", part)
        if self.weights is None and (self.kind == "weights" or self.oceania_weights):
            raise KeyedError("this key is required.", "weights")
        return self

    def weights_for(self, rules: RuleSet) -> Any:
        return (self.oceania_weights if rules.mat_name == "oceania" else None) or self.weights or points_now()

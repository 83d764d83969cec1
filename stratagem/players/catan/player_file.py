"""A player as its file holds it: a policy, or weights with or without look-ahead, or neither, for random play."""

from typing import Literal, Self

from pydantic import Field, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import Settings
from stratagem.players.catan.policy import Policy
from stratagem.players.catan.value_net.biases import Biases
from stratagem.players.catan.weights import Weights
from stratagem.players.player_file import AnyPlayerFile
from stratagem.rules.catan.ruleset import RuleSet


class LookAhead(Settings):
    simulations: int = Field(60, ge=2, le=1_000_000)  # for each move
    horizon: int = Field(8, ge=1, le=1_000)  # turns played in each
    trust: float = Field(15, ge=0, le=1_000_000)  # the simulations that the weights' own judgement counts for


class PlayerFile(AnyPlayerFile):
    kind: Literal["policy", "weights", "search", "random"]
    rules: RuleSet | None = None
    policy: Policy | None = None
    weights: Weights | None = None
    value_net: Biases | None = None  # with these, the network judges in place of the weights, if it knows the rules
    search: LookAhead | None = None

    @model_validator(mode="after")
    def _parts_suit_the_kind(self) -> Self:
        judging = ["weights", "value_net"]
        uses = {"policy": ["policy"], "weights": judging, "search": [*judging, "search"], "random": []}[self.kind]
        for part in ("policy", *judging, "search"):
            if getattr(self, part) is not None and part not in uses:
                raise KeyedError(f"a player of kind {self.kind} has no use for this key.", part)
        if self.kind in ("policy", "weights") and getattr(self, self.kind) is None and not self.value_net:
            raise KeyedError(f"a player of kind {self.kind} needs this key.", self.kind)
        return self

"""A saved battle: the ships at the start of a turn, and the orders given since."""

import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from stratagem.console.prompt import LONGEST_ENTRY, saved_document
from stratagem.console.tcs.damage_log import Facts
from stratagem.core.settings import readable_up_to
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.players.tcs.plans import BY_DOCTRINE, Plan, require_sound
from stratagem.rules.tcs.ruleset import RuleSet

FORMAT_VERSION = 2
_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class SavedBattle(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: Annotated[int, readable_up_to(FORMAT_VERSION)] = FORMAT_VERSION
    fleets: tuple[dict[str, Any], dict[str, Any]]
    rules: RuleSet
    humans: Literal[1, 2]  # one person commands the first fleet
    dice: int = Field(ge=0, lt=2**64)
    turns_played: int = Field(0, ge=0, le=100_000)
    ships: tuple[dict[str, Facts], dict[str, Facts]] = ({}, {})  # by name, as in "Anvil 3"
    committed: tuple[_Amount, _Amount] = (0, 0)  # what each side has put in the line, for least damage
    # The plan of each side that a commander leads, by the side's letter.
    commanders: dict[Literal["A", "B"], Annotated[Plan, AfterValidator(require_sound)]] = {}
    orders: list[Annotated[str, Field(max_length=LONGEST_ENTRY)]] = Field([], max_length=100_000)

    @classmethod
    def at_start(cls, first: FleetFile, second: FleetFile, rules: RuleSet, seed: int | None) -> Self:
        dice = secrets.randbits(64) if seed is None else seed
        return cls(fleets=(first.as_data(), second.as_data()), rules=rules, humans=1, dice=dice)

    def with_commanders(self, places: Iterable[int]) -> Self:
        """Gives these sides a commander. One that is already there keeps its plan."""
        plans: dict[Any, Plan] = {"AB"[place]: BY_DOCTRINE for place in places}
        plans |= self.commanders
        return self.model_copy(update={"commanders": plans})


def read_saved(path: Path) -> SavedBattle:
    return saved_document(path, "fleets", "tcs").parse(SavedBattle)

"""A saved battle: the ships at the start of a turn, and the orders given since."""

import secrets
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from stratagem.console.prompt import LONGEST_ENTRY, saved_document
from stratagem.console.tcs.damage_log import Facts
from stratagem.core.settings import readable_up_to
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.ruleset import RuleSet

FORMAT_VERSION = 1


class SavedBattle(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: Annotated[int, readable_up_to(FORMAT_VERSION)] = FORMAT_VERSION
    fleets: tuple[dict[str, Any], dict[str, Any]]
    rules: RuleSet
    humans: Literal[1, 2]  # one person commands the first fleet
    dice: int = Field(ge=0, lt=2**64)
    turns_played: int = Field(0, ge=0, le=100_000)
    ships: tuple[dict[str, Facts], dict[str, Facts]] = ({}, {})  # by name, as in "Anvil 3"
    orders: list[Annotated[str, Field(max_length=LONGEST_ENTRY)]] = Field([], max_length=100_000)

    @classmethod
    def at_start(cls, first: FleetFile, second: FleetFile, rules: RuleSet, seed: int | None) -> Self:
        dice = secrets.randbits(64) if seed is None else seed
        return cls(fleets=(first.as_data(), second.as_data()), rules=rules, humans=1, dice=dice)


def read_saved(path: Path) -> SavedBattle:
    return saved_document(path, "fleets", "tcs").parse(SavedBattle)

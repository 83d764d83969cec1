"""A mixture as its file holds it: fleets under one rule set, each with its odds of being the one that fights."""

from typing import Any, Self

from pydantic import Field, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import Name, Settings, SettingsFile
from stratagem.players.tcs.fleet_file import MIXTURE_KEY, FleetFile
from stratagem.rules.tcs.ruleset import RuleSet

MOST_MEMBERS = 200


class Member(Settings):
    weight: float = Field(gt=0, le=1e9)
    fleet: FleetFile

    @model_validator(mode="after")
    def _has_no_rules(self) -> Self:
        if "rules" in self.fleet.model_fields_set:
            raise KeyedError("a mixture's rules hold for all its fleets: set them at the top.", "fleet", "rules")
        return self


class MixtureFile(SettingsFile):
    name: Name = "Unnamed mixture"
    rules: RuleSet = RuleSet()
    mixture: tuple[Member, ...] = Field(min_length=1, max_length=MOST_MEMBERS)

    def fleets(self) -> list[FleetFile]:
        return [member.fleet.model_copy(update={"rules": self.rules}) for member in self.mixture]

    def as_data(self) -> dict[str, Any]:
        members = [{"weight": each.weight, "fleet": as_member(each.fleet.as_data())} for each in self.mixture]
        heading = {"format_version": self.format_version, "name": self.name, "rules": self.rules.shorthand()}
        return heading | {MIXTURE_KEY: members}


def as_member(fleet: dict[str, Any]) -> dict[str, Any]:
    """A fleet's data, without what the mixture says once for all."""
    return {key: value for key, value in fleet.items() if key not in ("format_version", "rules")}

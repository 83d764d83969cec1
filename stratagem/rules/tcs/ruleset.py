"""A tournament's limits, and a ruling for each point on which the rules can be read two ways."""

from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.presets import Presets
from stratagem.rules.tcs.components import BEST_DRIVE, best_jump, best_maneuver
from stratagem.rules.tcs.weapons import TECH_LEVELS

MOST_SHIPS = 10_000
DEFAULT_PRESET = "tcs-1981"


class RuleSet(Presets):
    presets: ClassVar[dict[str, dict[str, Any]]] = {
        DEFAULT_PRESET: {},
        "billion-credit-squadron": {"budget_mcr": 1_000},
        # Only its length and the form of its victory rule are on record. The limits stay those of 1981.
        "dundracon-1982": {"turn_limit": 40, "adjudication": "least-damage"},
    }

    base: str = DEFAULT_PRESET

    budget_mcr: float = Field(1_000_000, gt=0, le=1e9)
    tech_level: int = Field(12, ge=TECH_LEVELS[0], le=TECH_LEVELS[-1])
    pilots: int = Field(200, ge=1, le=MOST_SHIPS)
    jump: int = Field(3, ge=0, le=BEST_DRIVE)
    maneuver: int = Field(1, ge=0, le=BEST_DRIVE)
    refuelling_percent: float = Field(10, ge=0, le=100)

    jump_limit: Literal["with-tanks", "bare-hull"] = "with-tanks"
    drop_tanks: Literal["allowed", "forbidden"] = "allowed"
    tank_mcr_per_ton: float = Field(0.001, ge=0, le=1_000)
    turret_space: Literal["whole-turrets", "per-weapon"] = "whole-turrets"
    crew_rules: Literal["standard", "lean"] = "standard"
    refuelling_gear: Literal["free", "required"] = "free"

    # From here on, rulings that matter only in battle.
    relative_computer: Literal["difference", "firer"] = "difference"
    dry_ship: Literal["out", "unpowered"] = "out"
    launching: Literal["before-battle", "by-rate"] = "before-battle"
    missiles: Literal["nuclear", "high-explosive", "choice"] = "nuclear"
    tank_fuel: Literal["hull-only", "tanks-count"] = "hull-only"
    tank_size: Literal["hull-only", "tanks-count"] = "hull-only"
    turn_limit: int = Field(100, ge=1, le=100_000)
    adjudication: Literal["points", "draw", "least-damage"] = "points"
    bridgeless_penalty: int = Field(1, ge=0, le=9)
    emergency_agility: Literal["lesser-drive", "maneuver"] = "lesser-drive"
    nuclear_bonus: Literal["surface", "both-tables"] = "surface"
    bridge_destroyed: Literal["crippled", "out"] = "crippled"
    damaged_agility: Literal["proportional", "maneuver-only"] = "proportional"
    powerless_ship: Literal["unpowered", "silent"] = "unpowered"
    repair_roll: int = Field(9, ge=2, le=13)
    sand_against_beams: int = Field(6, ge=0, le=20)

    @model_validator(mode="after")
    def _drives_exist(self) -> Self:
        for key, wanted, best_at in (
            ("jump", self.jump, best_jump),
            ("maneuver", self.maneuver, best_maneuver),
        ):
            if wanted > best_at(self.tech_level):
                needed = next(level for level in TECH_LEVELS if best_at(level) >= wanted)
                raise KeyedError(
                    f"{key}-{wanted} is impossible at TL{self.tech_level}: set tech_level to {needed} "
                    f"or more, or {key} to {best_at(self.tech_level)} or less.",
                    key,
                )
        return self


_KEYS = list(RuleSet.model_fields)
BATTLE_RULINGS = _KEYS[_KEYS.index("relative_computer") :]

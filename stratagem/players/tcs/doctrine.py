"""The choices that the rules leave to a player, as named parameters."""

from typing import Literal

from pydantic import Field

from stratagem.core.settings import Name, Settings

RangeChoice = Literal["auto", "long", "short"]
Evasion = Literal["never", "when-free", "missile-ships", "always"]


class Doctrine(Settings):
    reserve: tuple[Name, ...] = ()
    withdraw_below: float = Field(0, ge=0, le=1)
    return_at: float = Field(0, ge=0, le=1)
    range: RangeChoice = "auto"
    emergency_agility: Evasion = "when-free"
    spread: float = Field(1, gt=0, le=1)
    meson_priority: int = Field(4, ge=1, le=100)
    price_priority: float = Field(0, ge=0, le=2)
    least_odds: float = Field(0, ge=0, le=1)
    beams_held_back: float = Field(0, ge=0, le=1)
    weapon_hits: Literal["offence-first", "defence-first"] = "offence-first"
    screen_hits: Literal["damper-first", "meson-screen-first"] = "damper-first"

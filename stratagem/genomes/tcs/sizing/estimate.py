"""Bounds on the space that a wish needs, which say how far its hull must grow."""

import math

from stratagem.core.compiling import kernel
from stratagem.genomes.tcs.sizing.loadout import spinal_mount
from stratagem.genomes.tcs.sizing.outfitter import added_armor, jump_wanted
from stratagem.genomes.tcs.sizing.records import NOTHING, WishRecord, Yard
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.ratings import jump_fuel

_BRIDGE_PERCENT = 2  # or, in a craft without one, its couches and computer
_ROUNDING = 1e-6


@kernel
def most_free_share(yard: Yard, wish: WishRecord) -> float:
    """What is left of any hull after all that grows with the hull."""
    level, jump, thrust = yard.tech_level, jump_wanted(yard, wish), max(wish.agility, yard.maneuver)
    tank_share, ratio = wish.tank_share * jump_fuel(jump, 1.0), yard.most_tank_ratio[jump]
    whole = min(1 / (1 - tank_share), ratio.above / ratio.below)
    jump_drive = math.ceil(parts.jump_percent(jump) * whole - 1 - _ROUNDING) if jump else 0
    maneuver = math.ceil((parts.maneuver_percent(thrust) * whole + 1) / 3 - _ROUNDING) if thrust else 0
    maneuver = min(maneuver, yard.best_maneuver)
    percent = (
        yard.hulls[wish.configuration].waste_percent
        + parts.armor_percent(added_armor(wish), level)
        + parts.jump_percent(jump_drive)
        + parts.maneuver_percent(maneuver)
        + (max(jump_drive, maneuver) + wish.extra_power) * (parts.power_percent_per_rating(level) + 1)
        + 100 * max(0.0, jump_fuel(jump, whole) - (whole - 1))
        + _BRIDGE_PERCENT * (1 + (wish.spare_bridges if wish.bridge else 0))
    )
    return float(1 - percent / 100)


@kernel
def fixed_tons(yard: Yard, wish: WishRecord) -> float:
    """The least that its spinal mount and craft take in a hull of any size."""
    spinal = spinal_mount(yard, wish)
    return float(wish.craft.hull_tons + (0.0 if spinal == NOTHING else yard.offers[spinal].tons))

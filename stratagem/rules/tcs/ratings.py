"""What a ship's drives achieve with its drop tanks on.

Worked in whole grams: the usual designs sit exactly on a boundary, and floating point would round them down.
"""

from typing import NamedTuple

from stratagem.rules.tcs.components import (
    drive_tons,
    jump_percent,
    maneuver_percent,
    power_percent_per_rating,
)


class Ratings(NamedTuple):
    jump: int
    maneuver: int
    power_plant: int


def millionths(amount: float) -> int:
    return round(amount * 1_000_000)


def ratings_with_tanks(bare: Ratings, hull_tons: float, tank_tons: float, tech_level: int) -> Ratings:
    if not tank_tons:
        return bare
    whole = millionths(hull_tons + tank_tons)

    def percent_of_whole(percent_of_hull: int) -> int:
        return 100 * millionths(drive_tons(percent_of_hull, hull_tons)) // whole

    per_rating = power_percent_per_rating(tech_level)
    power = min(bare.power_plant, percent_of_whole(bare.power_plant * per_rating) // per_rating)
    jump = max(0, percent_of_whole(jump_percent(bare.jump)) - 1)
    maneuver = (percent_of_whole(maneuver_percent(bare.maneuver)) + 1) // 3
    return Ratings(min(bare.jump, jump), min(bare.maneuver, maneuver, power), power)


def agility(maneuver: int, spare_ep: float, tons: float) -> int:
    return max(0, min(maneuver, 100 * millionths(spare_ep) // millionths(tons)))


def jump_fuel(jump: int, tons_with_tanks: float) -> float:
    return round(jump * tons_with_tanks / 10, 6)

"""Fits a ship's list of weapons: the batteries that it gets, and their turrets and hardpoints."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from stratagem.rules.tcs.design import Armament
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.weapons import (
    TECH_LEVELS,
    TURRETS,
    Battery,
    Mount,
    Weapon,
    batteries_on_offer,
)


class Fitted(NamedTuple):
    """Like batteries, with the tons and hardpoints of them all."""

    battery: Battery
    batteries: int
    tons: float
    hardpoints: int


def hardpoints_of(tons: float) -> int:
    return max(1, int(tons // 100))


def fit_weapons(weapons: Sequence[Armament], rules: RuleSet) -> list[Fitted]:
    tons_per_gun = rules.turret_space == "per-weapon"
    empty_places: dict[int, int] = {}  # in mixed turrets, by the number of guns that the turret holds
    fitted = []
    for armament in weapons:
        battery = _closest_battery(armament.weapon, armament.mount, armament.factor, rules.tech_level, tons_per_gun)
        mounts = armament.batteries
        if armament.mount is Mount.MIXED_TURRET:
            holds = TURRETS[armament.weapon].guns_per_turret
            unplaced = armament.batteries - empty_places.get(holds, 0)
            mounts = -(-unplaced // holds)
            empty_places[holds] = mounts * holds - unplaced
        tons = battery.tons * (armament.batteries if tons_per_gun else mounts)
        fitted.append(Fitted(battery, armament.batteries, tons, mounts * battery.hardpoints))
    return fitted


@cache
def _closest_battery(weapon: Weapon, mount: Mount, factor: int, tech_level: int, per_gun: bool) -> Battery:
    """A battery that cannot be built is a fault, but still needs a price: that of the nearest real one."""
    for level in range(tech_level, TECH_LEVELS.stop):
        offers = batteries_on_offer(weapon, mount, level, per_gun)
        if factor in offers or (offers and mount is not Mount.SPINAL):
            break
    battery = min(offers.values(), key=lambda offer: abs(offer.factor - factor))
    return battery._replace(factor=factor or battery.factor)

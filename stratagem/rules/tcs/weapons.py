"""Weapons and their mounts: what one battery takes and costs at a tech level."""

from enum import IntEnum, StrEnum
from functools import cache
from typing import NamedTuple

from stratagem.rules.tcs.codes import factor


class Weapon(StrEnum):
    MISSILE = "missile"
    BEAM_LASER = "beam laser"
    PULSE_LASER = "pulse laser"
    PLASMA = "plasma"
    FUSION = "fusion"
    SANDCASTER = "sandcaster"
    PARTICLE = "particle"
    MESON = "meson"
    REPULSOR = "repulsor"


class Mount(StrEnum):
    TURRET = "turret"
    MIXED_TURRET = "mixed-turret"
    BAY_50 = "bay-50"
    BAY_100 = "bay-100"
    SPINAL = "spinal"


class Position(IntEnum):
    """A weapon's place in the USP. Those up to LASER are offensive; those from ENERGY on can defend."""

    MESON = 0
    PARTICLE = 1
    MISSILE = 2
    ENERGY = 3
    LASER = 4
    SAND = 5
    REPULSOR = 6


POSITION = {
    Weapon.MISSILE: Position.MISSILE,
    Weapon.BEAM_LASER: Position.LASER,
    Weapon.PULSE_LASER: Position.LASER,
    Weapon.PLASMA: Position.ENERGY,
    Weapon.FUSION: Position.ENERGY,
    Weapon.SANDCASTER: Position.SAND,
    Weapon.PARTICLE: Position.PARTICLE,
    Weapon.MESON: Position.MESON,
    Weapon.REPULSOR: Position.REPULSOR,
}
TECH_LEVELS = range(7, 16)
BAY_HARDPOINTS = 10
BAY_MCR_PER_TON = 0.01


class Spinal(NamedTuple):
    tons: int
    tech_level: int
    mcr: int
    ep: int


_SPINAL_ROWS = {
    "A": (Spinal(5500, 8, 3500, 500), Spinal(5000, 11, 10000, 500)),
    "B": (Spinal(5000, 9, 3000, 500), Spinal(8000, 11, 12000, 600)),
    "C": (Spinal(4500, 10, 2400, 500), Spinal(2000, 12, 3000, 600)),
    "D": (Spinal(4000, 11, 1500, 600), Spinal(5000, 12, 5000, 700)),
    "E": (Spinal(3500, 12, 1200, 600), Spinal(1000, 13, 800, 700)),
    "F": (Spinal(3000, 13, 1200, 600), Spinal(2000, 13, 1000, 800)),
    "G": (Spinal(2500, 14, 800, 700), Spinal(1000, 14, 400, 800)),
    "H": (Spinal(2500, 15, 500, 700), Spinal(2000, 14, 600, 900)),
    "J": (Spinal(5000, 10, 3000, 800), Spinal(1000, 15, 400, 900)),
    "K": (Spinal(4500, 11, 2000, 800), Spinal(8000, 12, 10000, 1000)),
    "L": (Spinal(4000, 12, 1600, 800), Spinal(5000, 13, 3000, 1000)),
    "M": (Spinal(3500, 13, 1200, 900), Spinal(4000, 14, 800, 1000)),
    "N": (Spinal(3000, 14, 1000, 900), Spinal(2000, 15, 600, 1000)),
    "P": (Spinal(2500, 15, 800, 900), Spinal(8000, 13, 5000, 1100)),
    "Q": (Spinal(4500, 12, 2000, 1000), Spinal(7000, 14, 1000, 1100)),
    "R": (Spinal(4000, 13, 1500, 1000), Spinal(5000, 15, 800, 1100)),
    "S": (Spinal(3500, 14, 1200, 1000), Spinal(8000, 14, 2000, 1200)),
    "T": (Spinal(3000, 15, 1000, 1000), Spinal(7000, 15, 1000, 1200)),
}
SPINALS = {
    Weapon.PARTICLE: {factor(code): particle for code, (particle, _) in _SPINAL_ROWS.items()},
    Weapon.MESON: {factor(code): meson for code, (_, meson) in _SPINAL_ROWS.items()},
}


class Bay(NamedTuple):
    factors: tuple[int, ...]  # at TL7 to TL15; 0 where it cannot be built
    ep: int
    mcr: int


BAY_TONS = {Mount.BAY_50: 50, Mount.BAY_100: 100}
BAYS = {
    (Weapon.MESON, Mount.BAY_100): Bay((0, 0, 0, 0, 0, 0, 3, 5, 9), 200, 70),
    (Weapon.PARTICLE, Mount.BAY_100): Bay((0, 6, 6, 7, 7, 8, 8, 9, 9), 60, 35),
    (Weapon.REPULSOR, Mount.BAY_100): Bay((0, 0, 0, 2, 4, 6, 7, 8, 9), 10, 10),
    (Weapon.MISSILE, Mount.BAY_100): Bay((7, 7, 7, 8, 8, 9, 9, 9, 9), 0, 20),
    (Weapon.MESON, Mount.BAY_50): Bay((0, 0, 0, 0, 0, 0, 0, 0, 4), 100, 50),
    (Weapon.PARTICLE, Mount.BAY_50): Bay((0, 0, 0, 3, 3, 4, 4, 5, 5), 30, 20),
    (Weapon.REPULSOR, Mount.BAY_50): Bay((0, 0, 0, 0, 0, 0, 0, 3, 5), 5, 6),
    (Weapon.MISSILE, Mount.BAY_50): Bay((0, 0, 0, 7, 7, 8, 8, 9, 9), 0, 12),
    (Weapon.PLASMA, Mount.BAY_50): Bay((0, 0, 0, 4, 5, 6, 6, 6, 6), 10, 5),
    (Weapon.FUSION, Mount.BAY_50): Bay((0, 0, 0, 0, 0, 7, 8, 9, 9), 20, 8),
}


class Turret(NamedTuple):
    guns_needed: tuple[int, ...]  # for base factors from 1 up; 0 where there is no such battery
    improves_at: tuple[int, ...]
    tech_level: int
    guns_per_turret: int
    tons: int
    ep_per_gun: int
    mcr_per_gun: float


TURRETS = {
    Weapon.MISSILE: Turret((1, 3, 6, 12, 18, 30), (13,), 7, 3, 1, 0, 0.75),
    Weapon.BEAM_LASER: Turret((1, 2, 3, 6, 10, 15, 21, 30), (13,), 9, 3, 1, 1, 1),  # TL9 by the errata
    Weapon.PULSE_LASER: Turret((1, 3, 6, 10, 21, 30), (13,), 7, 3, 1, 1, 0.5),
    Weapon.PLASMA: Turret((1, 4, 10, 16, 20), (11, 12), 10, 2, 2, 1, 1.5),
    Weapon.FUSION: Turret((0, 0, 0, 1, 4, 10, 16, 20), (14,), 12, 2, 2, 2, 2),
    Weapon.SANDCASTER: Turret((1, 3, 6, 8, 10, 20, 30), (8, 10), 7, 3, 1, 0, 0.25),
    Weapon.PARTICLE: Turret((1, 2, 4, 6, 8, 10), (15,), 14, 1, 5, 5, 4),
}


def turret_at(weapon: Weapon, tech_level: int) -> Turret:
    if weapon is Weapon.PARTICLE and tech_level >= 15:
        return TURRETS[weapon]._replace(tons=3, mcr_per_gun=3)
    return TURRETS[weapon]


def turret_battery(weapon: Weapon, guns: int, tech_level: int) -> tuple[int, int]:
    """Gives the factor of a battery of so many guns, and how many of them that factor needs."""
    turret = TURRETS[weapon]
    bonus = sum(level <= tech_level for level in turret.improves_at)
    reached = [(base + bonus, needed) for base, needed in enumerate(turret.guns_needed, 1) if 0 < needed <= guns]
    return max(reached, default=(0, 0))


class Battery(NamedTuple):
    """One battery. In a mixed turret, `tons` and `hardpoints` are those of the turret that it shares."""

    weapon: Weapon
    mount: Mount
    factor: int
    tons: float
    ep: float
    mcr: float
    hardpoints: int


@cache
def batteries_on_offer(weapon: Weapon, mount: Mount, tech_level: int, tons_per_gun: bool = False) -> dict[int, Battery]:
    """Every battery of this kind that the tech level can build, by rising factor."""
    if mount is Mount.SPINAL:
        offers = [
            Battery(weapon, mount, rating, gun.tons, gun.ep, gun.mcr, gun.tons // 100)
            for rating, gun in SPINALS.get(weapon, {}).items()
            if gun.tech_level <= tech_level
        ]
    elif mount in BAY_TONS:
        offers = _bay_batteries(weapon, mount, tech_level)
    else:
        offers = _turret_batteries(weapon, mount, tech_level, tons_per_gun)
    return {battery.factor: battery for battery in offers}


def _bay_batteries(weapon: Weapon, mount: Mount, tech_level: int) -> list[Battery]:
    bay = BAYS.get((weapon, mount))
    if bay is None or not (rating := bay.factors[TECH_LEVELS.index(tech_level)]):
        return []
    tons = BAY_TONS[mount]
    return [Battery(weapon, mount, rating, tons, bay.ep, bay.mcr + BAY_MCR_PER_TON * tons, BAY_HARDPOINTS)]


def _turret_batteries(weapon: Weapon, mount: Mount, tech_level: int, tons_per_gun: bool) -> list[Battery]:
    if weapon not in TURRETS or TURRETS[weapon].tech_level > tech_level:
        return []
    turret = turret_at(weapon, tech_level)
    bonus = sum(level <= tech_level for level in turret.improves_at)
    offers = []
    for base, guns in enumerate(turret.guns_needed, 1):
        if guns == 1 or (guns and mount is Mount.TURRET):
            turrets = -(-guns // turret.guns_per_turret)
            tons = turret.tons * (guns if tons_per_gun else turrets)
            ep, mcr = guns * turret.ep_per_gun, guns * turret.mcr_per_gun
            offers.append(Battery(weapon, mount, base + bonus, tons, ep, mcr, turrets))
    return offers


@cache
def mounts_for(weapon: Weapon) -> list[Mount]:
    return [mount for mount in Mount if batteries_on_offer(weapon, mount, TECH_LEVELS[-1])]

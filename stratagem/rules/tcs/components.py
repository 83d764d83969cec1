"""Hulls, drives, computers and screens: what each takes and costs. Prices are in MCr."""

from bisect import bisect_right
from typing import NamedTuple

SMALL_CRAFT_BELOW = 100
SMALL_SHIP_UP_TO = 1_000
BEST_DRIVE = 6
STATEROOM_TONS = 4.0
BUNK_TONS = 0.5  # a couch or a low berth
LAUNCH_TUBE_SIZE = 25  # times the largest craft
JUMP_MCR_PER_TON, POWER_MCR_PER_TON = 4, 3
HANGAR_MCR_PER_TON = 0.002  # for berths and launch tubes
SCOOPS_MCR_PER_TON = 0.001  # of the hull
TANK_FITTINGS_MCR = 0.01
STATEROOM_MCR, COUCH_MCR, LOW_BERTH_MCR = 0.5, 0.025, 0.05


class Hull(NamedTuple):
    name: str
    mcr_per_ton: float
    streamlined: bool  # fully or partly: either can skim a gas giant
    waste_percent: int = 0
    free_armor: int = 0


HULLS = {
    1: Hull("needle", 0.12, True),
    2: Hull("cone", 0.11, True),
    3: Hull("cylinder", 0.10, True),
    4: Hull("close structure", 0.06, True),
    5: Hull("sphere", 0.07, True),
    6: Hull("flattened sphere", 0.08, True),
    7: Hull("dispersed", 0.05, False),
    8: Hull("planetoid", 0.0009, False, 20, 3),
    9: Hull("buffered planetoid", 0.00075, False, 35, 6),
}
CLOSE_STRUCTURE = 4
DISPERSED = 7


def armor_percent(added: int, tech_level: int) -> int:
    per_point = 4 if tech_level <= 9 else 3 if tech_level <= 11 else 2 if tech_level <= 13 else 1
    return per_point * (1 + added) if added else 0


def armor_mcr_per_ton(added: int) -> float:
    return 0.3 + 0.1 * added


def bridge_tons(hull_tons: float) -> float:
    return max(4.0, hull_tons / 5) if hull_tons < SMALL_CRAFT_BELOW else max(20.0, hull_tons / 50)


def bridge_mcr(hull_tons: float) -> float:
    return 0.025 * bridge_tons(hull_tons) if hull_tons < SMALL_CRAFT_BELOW else 0.005 * hull_tons


def berth_tons(places: int, hull_tons: float, tank_tons: float, snug: bool) -> float:
    """Gives the tons of the berths for craft of that size."""
    return places * (hull_tons + tank_tons) * (1 if snug else 1.3 if hull_tons < SMALL_CRAFT_BELOW else 1.1)


def has_snug_berths(hull_tons: float, configuration: int) -> bool:
    """Whether its craft take no more than their own tons."""
    return hull_tons <= SMALL_SHIP_UP_TO or configuration == DISPERSED


def jump_percent(rating: int) -> int:
    return rating + 1 if rating else 0


def maneuver_percent(rating: int) -> int:
    return 3 * rating - 1 if rating else 0


def maneuver_mcr_per_ton(rating: int) -> float:
    return 1.5 if rating == 1 else 0.7 if rating == 2 else 0.5


def power_percent_per_rating(tech_level: int) -> int:
    return 4 if tech_level <= 8 else 3 if tech_level <= 12 else 2 if tech_level <= 14 else 1


def drive_tons(percent: int, hull_tons: float) -> float:
    return max(1.0, percent * hull_tons / 100) if percent else 0.0


def best_jump(tech_level: int) -> int:
    return bisect_right((9, 11, 12, 13, 14, 15), tech_level)


def best_maneuver(tech_level: int) -> int:
    return {7: 2, 8: 5}.get(tech_level, BEST_DRIVE)


class Computer(NamedTuple):
    model: int
    code: str
    tech_level: int
    tons: int
    mcr: int
    ep: int
    fibre_optic: bool = False
    bis: bool = False

    @property
    def jump_controlled(self) -> int:
        return self.model + self.bis


# Tech level, tons, MCr, MCr if fibre-optic, EP.
_MODELS = (
    (5, 1, 2, 3, 0),
    (7, 2, 9, 14, 0),
    (9, 3, 18, 27, 1),
    (10, 4, 30, 45, 2),
    (11, 5, 45, 68, 3),
    (12, 7, 55, 83, 5),
    (13, 9, 80, 100, 7),
    (14, 11, 110, 140, 9),
    (15, 13, 140, 200, 12),
)
COMPUTERS = {
    "0": Computer(0, "0", 0, 0, 0, 0),
    **{str(n): Computer(n, str(n), tl, tons, mcr, ep) for n, (tl, tons, mcr, _, ep) in enumerate(_MODELS, 1)},
    **{
        f"{n}fib": Computer(n, "ABCDEFGHJ"[n - 1], tl, 2 * tons, mcr, ep, fibre_optic=True)
        for n, (tl, tons, _, mcr, ep) in enumerate(_MODELS, 1)
    },
    "1bis": Computer(1, "R", 5, 1, 4, 0, bis=True),
    "2bis": Computer(2, "S", 7, 2, 18, 0, bis=True),
}
# The hull tons from which models 1 to 7 are the least allowed.
HULL_NEEDING_MODEL = (100, 1_000, 4_000, 10_000, 50_000, 100_000, 1_000_000)


def least_computer(tons: float) -> int:
    return bisect_right(HULL_NEEDING_MODEL, tons)


def best_computer(tech_level: int) -> int:
    return sum(first_level <= tech_level for first_level, *_ in _MODELS)


class Screen(NamedTuple):
    tons: int
    mcr: int


SCREEN_TECH_LEVELS = (12, 13, 13, 14, 14, 14, 15, 15, 15)
NUCLEAR_DAMPERS = dict(
    enumerate(map(Screen, (50, 15, 20, 8, 10, 12, 10, 15, 20), (50, 40, 45, 30, 35, 38, 30, 40, 50)), 1)
)
MESON_SCREENS = dict(
    enumerate(map(Screen, (90, 30, 45, 16, 20, 24, 20, 30, 40), (80, 50, 55, 40, 45, 50, 40, 50, 60)), 1)
)


def best_screen(tech_level: int) -> int:
    return bisect_right(SCREEN_TECH_LEVELS, tech_level)


def screens_ep(meson_screen: int, nuclear_damper: int, hull_tons: float) -> tuple[float, float]:
    return meson_screen * hull_tons / 500, 10.0 * nuclear_damper


# Tons and MCr for each 1,000 t of fuel, by tech level.
PURIFIERS = dict(
    enumerate(zip((50, 45, 40, 35, 30, 25, 20, 15), (0.2, 0.19, 0.18, 0.17, 0.16, 0.15, 0.14, 0.15), strict=True), 8)
)


def purifiers_for(fuel_tons: float) -> float:
    return max(0.2, fuel_tons / 1_000)

"""Who serves aboard a ship, and where they sleep."""

import math
from typing import NamedTuple

from stratagem.rules.tcs.components import SMALL_CRAFT_BELOW, SMALL_SHIP_UP_TO
from stratagem.rules.tcs.design import Armament, ShipClass
from stratagem.rules.tcs.weapons import BAY_TONS, SPINALS, Mount

LAUNCH_TUBE_CREW = 10
SCREEN_CREW = 4


class Crew(NamedTuple):
    command: int
    engineering: int
    gunnery: int
    flight: int
    service: int


class Duties(NamedTuple):
    """All that a ship needs crew for, besides its size."""

    drive_tons: float
    batteries: int
    gunners: int  # that its weapons and screens would need in a large ship
    craft: int
    craft_crews: int
    launch_tubes: int
    troops: int


def duties_of(ship: ShipClass, drive_tons: float, craft: int, craft_crews: int) -> Duties:
    screens = bool(ship.meson_screen) + bool(ship.nuclear_damper) + bool(ship.black_globe)
    batteries = sum(armament.batteries for armament in ship.weapons)
    gunners = SCREEN_CREW * screens + sum(map(gunners_for, ship.weapons))
    return Duties(drive_tons, batteries, gunners, craft, craft_crews, ship.launch_tubes, ship.troops)


def gunners_for(armament: Armament) -> int:
    if armament.mount is Mount.SPINAL:
        return SPINALS[armament.weapon][armament.factor].tons // 100 * armament.batteries
    return (2 if armament.mount in BAY_TONS else 1) * armament.batteries


def round_up(amount: float) -> int:
    return math.ceil(round(amount, 6))


def crew_for(tons: float, duties: Duties, lean: bool) -> Crew:
    if tons < SMALL_CRAFT_BELOW:
        return Crew(command=1, engineering=0, gunnery=min(1, duties.batteries), flight=0, service=0)
    if tons < 200:
        return Crew(command=1, engineering=0, gunnery=duties.batteries, flight=0, service=0)
    if tons <= SMALL_SHIP_UP_TO:
        engineers = round_up(duties.drive_tons / 35)
        return Crew(command=2, engineering=engineers, gunnery=duties.batteries, flight=0, service=1)
    return Crew(
        command=6 if lean else max(11, round_up(5 * tons / 10_000)),
        engineering=round_up(duties.drive_tons / 100),
        gunnery=duties.gunners + 1 if duties.gunners else 0,
        flight=1 + duties.craft + duties.craft_crews + LAUNCH_TUBE_CREW * duties.launch_tubes if duties.craft else 0,
        service=0 if lean else round_up((2 if duties.troops else 3) * tons / 1_000),
    )


def crew_size(crew: Crew) -> int:
    return crew.command + crew.engineering + crew.gunnery + crew.flight + crew.service


def staterooms(crew: Crew, troops: int) -> int:
    """Counts staterooms. The head of each section has one alone, and the rest share."""
    heads = int(troops > 0)
    for section in crew:
        heads += section > 0
    return heads + math.ceil((crew_size(crew) + troops - heads) / 2)


def pilots_for(tons: float) -> int:
    return 1 if tons < 500 else 2 if tons <= 20_000 else 3

"""A class's Universal Ship Profile."""

import math
from typing import NamedTuple

from stratagem.rules.tcs import codes
from stratagem.rules.tcs.components import COMPUTERS
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.weapons import POSITION, Position

CRAFT_PER_SQUADRON = 10


class Profile(NamedTuple):
    """Three lines of equal width, and notes such as `Z=45` for numbers that have no code."""

    usp: str
    bearing: str
    batteries: str
    notes: list[str]


def profile(blueprint: Blueprint, with_tanks: bool = False) -> Profile:
    ship = blueprint.ship
    size = codes.size_code(ship.tons + ship.drop_tanks * with_tanks)
    drives = blueprint.ratings if with_tanks else (ship.jump, ship.maneuver, ship.power_plant)
    armed = {POSITION[fitted.battery.weapon]: fitted for fitted in blueprint.weapons}
    carried = sum(places for _, places in blueprint.berths)
    cells: list[str | int | Position] = [
        *(ship.type_code or _type_code(blueprint), "-"),
        *(codes.DIGITS[size], ship.configuration, *drives),
        *(COMPUTERS[ship.computer].code, codes.crew_code(sum(blueprint.bill.crew)), "-"),
        *(blueprint.armor, Position.SAND, ship.meson_screen, ship.nuclear_damper, ship.black_globe),
        *(Position.REPULSOR, "-"),
        *(Position.LASER, Position.ENERGY, Position.PARTICLE, Position.MESON, Position.MISSILE, "-"),
        math.ceil(carried / CRAFT_PER_SQUADRON),
    ]
    rows: list[list[str | int]] = [[], [], []]
    for cell in cells:
        column: tuple[str | int, ...] = (cell, *[" " * len(cell) if isinstance(cell, str) else " "] * 2)
        if isinstance(cell, Position):
            column = (0, " ", " ")
            if fitted := armed.get(cell):
                column = (
                    fitted.battery.factor,
                    codes.bearing(fitted.batteries, codes.bearing_percent(size)),
                    fitted.batteries,
                )
        for row, entry in zip(rows, column, strict=True):
            row.append(entry)
    letters = _letters({entry for row in rows for entry in row if isinstance(entry, int)})
    usp, bearing, batteries = ("".join(letters.get(entry, str(entry)) for entry in row) for row in rows)
    notes = [f"{letter}={number}" for number, letter in letters.items() if int(number) >= len(codes.DIGITS)]
    return Profile(usp, bearing, batteries, notes)


def _letters(numbers: set[int]) -> dict[str | int, str]:
    """Numbers past Z borrow the last letters that the sheet does not otherwise use."""
    letters: dict[str | int, str] = {n: codes.DIGITS[n] for n in numbers if n < len(codes.DIGITS)}
    unused = [letter for letter in reversed(codes.DIGITS) if letter not in letters.values()]
    large = sorted((n for n in numbers if n >= len(codes.DIGITS)), reverse=True)
    return letters | dict(zip(large, unused, strict=False))


def _type_code(blueprint: Blueprint) -> str:
    if blueprint.ship.is_small_craft:
        return "FF"
    if blueprint.berths:
        return "CV"
    return "BB" if blueprint.ship.jump else "BR"

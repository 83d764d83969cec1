"""Writes a fleet as `.hgs` files, one for each class, and names whatever they cannot hold."""

import math
import re
from typing import NamedTuple

from stratagem.core.spelling import counted
from stratagem.formats.tcs.heading import heading_lines
from stratagem.formats.tcs.hgs import record as layout
from stratagem.formats.tcs.hgs.record import AVIONICS, FUEL, GENERAL, NO, QUARTERS, TURRETS, YES, BlankRecord
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs import weapons
from stratagem.rules.tcs.armory import Fitted
from stratagem.rules.tcs.components import HULLS
from stratagem.rules.tcs.crew import staterooms
from stratagem.rules.tcs.design import Printed
from stratagem.rules.tcs.shipyard import Blueprint, low_berths
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.weapons import Mount

_IN_COMMENTS = (
    "The format has no place for counts of ships, the doctrine or the rules. They are in the comments, "
    "which Stratagem reads back and Shipyard does not use"
)


class ShipFiles(NamedTuple):
    texts: dict[str, str]  # by the file's name
    losses: list[str]


def as_ship_files(fleet: FleetFile) -> ShipFiles:
    files = ShipFiles({}, [_IN_COMMENTS])
    for number, built in enumerate(Squadron.of(fleet).classes, 1):
        ship, record, losses = built.ship, BlankRecord(), list[str]()
        record.put(GENERAL, 1, ship.name, ship.name, "", "Stratagem", ship.type_code, fleet.rules.tech_level, ship.tons)
        record.put(GENERAL, 8, fleet.rules.budget_mcr, 0, 1, 1, 0, fleet.rules.tech_level, 0, 4)
        _write_hull(record, built)
        _write_quarters(record, built, losses)
        _write_weapons(record, built, fleet.rules.tech_level, losses)
        if ship.published != Printed():
            losses.append("its published price and agility are lost")
        stem = re.sub(r"\W+", "-", ship.name.casefold()).strip("-")[:40]
        name = f"{number:0{len(str(len(fleet.ships)))}}-{stem}{layout.SUFFIX}"
        files.texts[name] = record.text([f"Count: {ship.count}", *heading_lines(fleet)])
        files.losses.extend(f"{ship.name}: {loss}" for loss in losses)
    return files


def _write_hull(record: BlankRecord, built: Blueprint) -> None:
    ship, spares = built.ship, built.ship.spares
    record.put(layout.HULL, 1, ship.configuration, built.armor - HULLS[ship.configuration].free_armor)
    record.put(layout.DRIVES, 1, ship.maneuver, ship.jump, ship.power_plant)
    days, per_parsec = 28 * (built.fuel >= built.ep), ship.tons / 10
    for_jumps = built.fuel - built.ep * bool(days)
    inside, outside = (min(ship.jump, int(round(tons / per_parsec, 9))) for tons in (for_jumps, ship.drop_tanks))
    record.put(FUEL, 1, days, inside, _flag(ship.scoops), _flag(ship.purification), 0, outside)
    record.put(FUEL, 7, for_jumps - inside * per_parsec, ship.drop_tanks - outside * per_parsec)
    record.put(FUEL, 9, -(ship.purification and ship.drop_tanks > 0))
    computer = layout.COMPUTER_CODES.index(ship.computer)
    record.put(AVIONICS, 1, computer, computer * bool(spares.computer), spares.computer)
    record.put(AVIONICS, 4, _flag(ship.bridge), _flag(spares.bridge > 0), spares.bridge)
    for field, system in enumerate(("nuclear_damper", "meson_screen"), 1):
        rating, number = getattr(ship, system), getattr(spares, system)
        for step, value in enumerate((rating, rating * bool(number), number)):
            record.put(layout.SCREENS, field + 3 * step, value)
    record.put(layout.SCREENS, 3, ship.black_globe)


def _write_quarters(record: BlankRecord, built: Blueprint, losses: list[str]) -> None:
    ship, crew = built.ship, built.bill.crew
    rooms = 0 if ship.is_small_craft else staterooms(crew, ship.troops)
    couches = ship.troops + sum(crew) * (not ship.bridge) if ship.is_small_craft else 0
    record.put(QUARTERS, 1, YES, NO, 0, 0, 0, rooms, 0, couches, low_berths(ship, crew), 0, ship.cargo, 0, ship.troops)
    record.put(QUARTERS, 18, ship.frozen_watch)
    for start, (craft, places) in zip(layout.CRAFT_STARTS, built.berths, strict=False):
        tons = craft.ship.tons + craft.ship.drop_tanks
        record.put(layout.CRAFT, start, places, tons, craft.ship.name, sum(craft.bill.crew))
    for craft, _ in built.berths[len(layout.CRAFT_STARTS) :]:
        losses.append(f"its berths for {craft.ship.name} are lost, since a file holds eight kinds of craft")
    if ship.launch_tubes:
        largest = max((each.craft.ship.tons + each.craft.ship.drop_tanks for each in built.berths), default=0)
        record.put(layout.CRAFT, 50, ship.launch_tubes, math.ceil(largest))


def _write_weapons(record: BlankRecord, built: Blueprint, tech_level: int, losses: list[str]) -> None:
    mixed = [each for each in built.weapons if each.battery.mount is Mount.MIXED_TURRET]
    if mixed and not _write_mixed_turrets(record, mixed):
        losses.append("its mixed turrets are not all alike, so each of their guns is given a turret of its own")
        mixed = []
    for fitted in built.weapons:
        weapon, mount, factor, *_ = fitted.battery
        for field, kinds in ((9, layout.LASER_KINDS), (13, layout.ENERGY_KINDS)):
            if weapon in kinds:
                record.put(
                    *((layout.SMALL_BAYS, 7) if mount is Mount.BAY_50 else (TURRETS, field)), kinds.index(weapon)
                )
        if mount is Mount.SPINAL:
            record.put(layout.SPINAL, 1, layout.SPINAL_KINDS.index(weapon), factor - layout.SPINAL_A)
        elif mount in layout.BAY_LINES:
            record.put(layout.BAY_LINES[mount], layout.BAY_FIELDS[weapon], fitted.batteries)
        elif fitted not in mixed:
            _write_turrets(record, fitted, tech_level, losses)


def _write_mixed_turrets(record: BlankRecord, mixed: list[Fitted]) -> bool:
    """Writes them if they can all hold the same guns, and says whether they can."""
    turrets = math.gcd(*(each.batteries for each in mixed))
    size = sum(each.batteries for each in mixed) // turrets
    if size > 3 or any(each.battery.weapon not in layout.MIXED_FIELDS for each in mixed):
        return False
    record.put(TURRETS, 20, YES, turrets, 0, size)
    for each in mixed:
        record.put(TURRETS, layout.MIXED_FIELDS[each.battery.weapon], each.batteries // turrets)
    return True


def _write_turrets(record: BlankRecord, fitted: Fitted, tech_level: int, losses: list[str]) -> None:
    weapon, kind = fitted.battery.weapon, weapons.TURRETS[fitted.battery.weapon]
    buildable = [weapons.turret_battery(weapon, guns, tech_level) for guns in kind.guns_needed if guns]
    factor, guns = min(buildable, key=lambda each: abs(each[0] - fitted.battery.factor))
    turrets = -(-guns // kind.guns_per_turret)
    size = -(-guns // turrets)
    record.put(TURRETS, layout.TURRET_FIELDS[weapon], turrets * fitted.batteries, size, fitted.batteries)
    if factor != fitted.battery.factor:
        losses.append(f"its {weapon} batteries have factor {factor}, since no number of guns gives theirs")
    if extra := (turrets * size - guns) * fitted.batteries:
        losses.append(
            f"its turrets must all be alike, so Shipyard will charge for {counted(extra, f'more {weapon} gun')}"
        )


def _flag(is_yes: bool) -> int:
    return YES if is_yes else NO

"""A fleet as a magazine would print it, with notes for all that a USP leaves out, so that it reads back whole."""

from stratagem.core.spelling import counted, figure
from stratagem.formats.tcs.heading import heading_lines
from stratagem.formats.tcs.sheets import usp_sheet
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.squadron import Squadron


def published_sheet(fleet: FleetFile) -> str:
    squadron = Squadron.of(fleet)
    sheets = [
        f"{each.ship.count} x {each.ship.name}\n{usp_sheet(each, squadron, as_fielded=True)}\n{_notes(each, squadron)}"
        for each in squadron.classes
    ]
    return "\n\n".join(["\n".join(heading_lines(fleet)), *sheets]) + "\n"


def _notes(blueprint: Blueprint, squadron: Squadron) -> str:
    ship, notes = blueprint.ship, []
    if ship.drop_tanks:
        notes.append(
            f"Drop tanks={figure(ship.drop_tanks, 6)}; with them the agility is {squadron.fighting_agility(blueprint)}"
        )
    if ship.weapons:
        notes.append("Weapons: " + ", ".join(f"{arms.weapon} {arms.mount}" for arms in ship.weapons))
    fittings = [
        *(["a bridge" if ship.bridge else "no bridge"] if ship.is_small_craft else []),
        *(["a frozen watch"] if ship.frozen_watch else ["no frozen watch"] if ship.low_berths else []),
        *(["scoops"] if ship.scoops else []),
        *(["a purification plant"] if ship.purification else []),
        *([counted(ship.launch_tubes, "launch tube")] if ship.launch_tubes else []),
        *(counted(count, f"spare {system.replace('_', ' ')}") for system, count in ship.spares if count),
    ]
    if fittings:
        notes.append(f"It has {', '.join(fittings)}")
    if ship.carries:
        notes.append("It carries " + ", ".join(f"{places} {name}" for name, places in ship.carries.items()))
    return "\n".join(f"{note}." for note in notes)

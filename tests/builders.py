"""Short ways to make the ships and fleets that tests need."""

import os
import subprocess
import sys
from pathlib import Path

from stratagem.api.entrants import read_design
from stratagem.games.tcs.plugin import Tcs
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.squadron import Squadron

FLEETS = Path(__file__).parent / "fleets"
ROOT = Path(__file__).parents[1]
OTHER_RULINGS = {
    "relative_computer": "firer",
    "dry_ship": "unpowered",
    "launching": "by-rate",
    "missiles": "choice",
    "tank_fuel": "tanks-count",
    "tank_size": "tanks-count",
    "adjudication": "draw",
    "bridgeless_penalty": 0,
    "emergency_agility": "maneuver",
    "nuclear_bonus": "both-tables",
    "bridge_destroyed": "out",
    "damaged_agility": "maneuver-only",
    "powerless_ship": "silent",
    "repair_roll": 6,
    "sand_against_beams": 8,
}


def load(name):
    return read_design(Tcs(), name if name in Tcs().built_in else f"{name}.yaml", print, FLEETS).parse(FleetFile)


def arms(weapon, factor=0, batteries=1, mount="turret"):
    return {"weapon": weapon, "mount": mount, "factor": factor, "batteries": batteries}


def ship(**changes):
    """A legal 10,000 t starship with room to spare."""
    plain = {"name": "Anvil", "tons": 10_000, "configuration": 4, "jump": 3, "maneuver": 1, "power_plant": 3}
    return plain | {"computer": "6"} | changes


def craft(**changes):
    return ship(name="Gnat", tons=50, jump=0, power_plant=1, computer="1") | changes


def fleet(*ships, doctrine=None, **rules):
    return FleetFile.model_validate({"rules": rules, "ships": ships, "doctrine": doctrine})


def squadron(*ships, **rules):
    return Squadron.of(fleet(*ships, **rules))


def blueprint(rules=None, **changes):
    return squadron(ship(**changes), **(rules or {})).classes[0]


def component(built, name):
    """Tons, EP and MCr of the one component whose name holds this text."""
    (found,) = [each for each in built.bill.components if name in each.name]
    return found.tons, found.ep, found.mcr


def printed_as_plain_python(module):
    """The module's `games`, played without the compiler."""
    code, plain = f"from {module} import games; print(list(games()))", os.environ | {"NUMBA_DISABLE_JIT": "1"}
    other = subprocess.run([sys.executable, "-c", code], env=plain, cwd=ROOT, capture_output=True, text=True)
    assert other.stderr == ""
    return other.stdout.strip()

"""The names that a battle is told in."""

from enum import IntEnum

from stratagem.rules.tcs.weapons import Position

POSITIONS = len(Position)
OFFENSIVE_POSITIONS = Position.LASER + 1
FIRST_DEFENSIVE_POSITION = int(Position.ENERGY)
# As sets of a ship's parts.
MESON_GUN, MISSILES, BEAMS = 1 << Position.MESON, 1 << Position.MISSILE, 1 << Position.ENERGY | 1 << Position.LASER
OFFENSIVE = (1 << OFFENSIVE_POSITIONS) - 1


class Phase(IntEnum):
    FORMATION = 0
    RANGE = 1
    AGILITY = 2
    FIRE = 3
    BREAKTHROUGH = 4
    REPAIR = 5


class Range(IntEnum):
    LONG = 0
    SHORT = 1


class Attack(IntEnum):
    MESON = 0
    PARTICLE = 1
    NUCLEAR_MISSILE = 2
    EXPLOSIVE_MISSILE = 3
    ENERGY = 4
    BEAM_LASER = 5
    PULSE_LASER = 6


class Unit(IntEnum):
    """The systems that can have spares and lose factors."""

    NUCLEAR_DAMPER = 0
    MESON_SCREEN = 1
    COMPUTER = 2


class Drive(IntEnum):
    JUMP = 0
    MANEUVER = 1
    POWER = 2


class DamageTable(IntEnum):
    SURFACE = 0
    RADIATION = 1
    INTERIOR = 2


class Effect(IntEnum):
    JUMP = Drive.JUMP
    MANEUVER = Drive.MANEUVER
    POWER = Drive.POWER
    WEAPON = 3
    FUEL = 4
    COMPUTER = 5
    SCREENS = 6
    CREW = 7
    SHATTERED = 8
    INTERIOR = 9
    CRITICAL = 10


class Critical(IntEnum):
    """A critical hit, numbered by its throw of two dice."""

    VAPORIZED = 2
    BRIDGE = 3
    COMPUTER = 4
    MANEUVER = 5
    SCREEN = 6
    JUMP = 7
    HANGARS = 8
    POWER = 9
    CREW = 10
    SPINAL_OR_FIRE_CONTROL = 11
    FROZEN_WATCH = 12


class Ending(IntEnum):
    UNDECIDED = -1
    OUTRIGHT = 0
    ON_POINTS = 1
    DRAWN_AT_TURN_LIMIT = 2
    DRAWN_IN_DEADLOCK = 3
    BOTH_FELL = 4


PHASES, ATTACKS, UNITS, DRIVES, TABLES = len(Phase), len(Attack), len(Unit), len(Drive), len(DamageTable)

"""A doctrine as compiled code reads it, with the notes that it keeps during a turn."""

from enum import IntEnum
from typing import Any, TypeAlias, get_args

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import Index, record
from stratagem.core.copying import filled
from stratagem.players.tcs.doctrine import Doctrine, Evasion, RangeChoice
from stratagem.rules.tcs.combat.state import POOLS
from stratagem.rules.tcs.combat.terms import OFFENSIVE_POSITIONS
from stratagem.rules.tcs.design import MOST_CLASSES, Fleet
from stratagem.rules.tcs.ruleset import MOST_SHIPS


class Preferred(IntEnum):
    AUTO = 0
    LONG = 1
    SHORT = 2


class Evade(IntEnum):
    NEVER = 0
    WHEN_FREE = 1
    MISSILE_SHIPS = 2
    ALWAYS = 3


_RANGES, _EVASIONS = get_args(RangeChoice), get_args(Evasion)

DOCTRINE = record(
    withdraw_below=np.float64,
    return_at=np.float64,
    spread=np.float64,
    beams_held_back=np.float64,
    price_priority=np.float64,
    least_odds=np.float64,
    range=np.int64,
    emergency_agility=np.int64,
    meson_priority=np.int64,
    held_in_reserve=(np.uint8, MOST_CLASSES),
)


class TargetOrder(IntEnum):
    """Which of the enemy's ships draw fire first, when it is not spread over them all."""

    LARGEST = 0
    SMALLEST = 1
    WEAKEST = 2
    STRONGEST = 3
    LOWEST_ON_FUEL = 4
    TOUGHEST = 5
    FRAILEST = 6
    BY_ATTENTION = 7


class Posture(IntEnum):
    BY_DOCTRINE = 0
    STEADY = 1
    EVADING = 2


# What a commander may order beyond a doctrine. It is read only if the command `has_tactics`.
TACTICS = record(
    target_order=np.int64,
    dose=np.float64,  # if not 0, each target in turn draws this many times the fire that would disable it
    ignores_disabled=np.bool_,  # enemy ships, while any other stands with them
    withdraw_below_fuel=np.float64,
    decoys_below=np.float64,  # a ship with less than this share of its batteries stands in the line to draw fire
    most_in_line=(np.int32, MOST_CLASSES),
    postures=(np.uint8, MOST_CLASSES),
    attention=(np.float64, MOST_CLASSES),  # multiplies each enemy class's shares of fire
)

# Neighbouring targets that are equally hard to hurt, and have equal `shares` of fire. `first` is a place in the
# list of targets and `leader` the ship there; `key` and `row` find the odds against it.
_DIVISION = record(
    first=np.int32, leader=Index, shares=np.int32, all_shares=np.int32, row=np.int64, profile=np.int64, key=np.int64
)

# How a pool is dealt out: each share earns `rate` of credit, and whole batteries of credit are fired.
_DEAL = record(shares=np.int64, unfired=np.int64, rate=np.int64, credit=np.int64, least_harm=np.int64)

# Like batteries that a person has aimed at one ship.
_SALVO = record(target=np.int64, attack=np.int64, factor=np.int64, computer=np.int64, batteries=np.int64)
MOST_SALVOS = 20_000
BY_DOCTRINE = -1

# A command starts with its standing orders, so that they can be copied over it as bytes.
_STANDING = {"doctrine": DOCTRINE, "has_tactics": np.bool_, "tactics": TACTICS}
ORDERS = record(**_STANDING)

COMMAND = record(
    **_STANDING,
    target_count=np.int64,
    division_count=np.int64,
    pool_count=np.int64,
    aims=np.int64,  # a running count of pools aimed at divisions, which measures the engine's work
    held_share=np.float64,  # of the beams, in this exchange
    class_shares=(np.int64, MOST_CLASSES),  # of fire, for one ship of each enemy class
    withheld=(np.int32, POOLS),  # batteries that the doctrine cannot fire; all 0 between plans
    deals=(_DEAL, POOLS),
    pools=(Index, POOLS),  # the numbers of this turn's pools, strongest first
    aimed=(Index, POOLS),  # those that fire at the present division
    targets=(Index, MOST_SHIPS),
    urgencies=(np.uint8, MOST_SHIPS),  # by enemy ship, under a commander's order of targets
    divisions=(_DIVISION, MOST_SHIPS + 1),  # one more marks the end of the last
    # A person's orders: for each ship and weapon, the batteries in `salvos`, or BY_DOCTRINE.
    has_orders=np.bool_,
    salvo_count=np.int64,
    next_salvo=np.int64,
    ordered=(np.int32, (MOST_SHIPS, OFFENSIVE_POSITIONS)),
    salvos=(_SALVO, MOST_SALVOS),  # in the order of their targets
)
Command: TypeAlias = Any
Deal: TypeAlias = Any
Division: TypeAlias = Any


def doctrine_orders(doctrine: Doctrine, fleet: Fleet) -> Array:
    """Makes the ORDERS of a side that only follows its doctrine."""
    held = np.zeros(MOST_CLASSES, np.uint8)
    for name in doctrine.reserve:
        held[fleet.class_named(name)] = True
    choices = {
        "range": _RANGES.index(doctrine.range),
        "emergency_agility": _EVASIONS.index(doctrine.emergency_agility),
        "held_in_reserve": held,
    }
    orders = np.zeros(1, ORDERS)
    orders["doctrine"] = filled(DOCTRINE, vars(doctrine) | choices)
    return orders

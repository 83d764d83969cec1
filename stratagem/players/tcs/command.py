"""A doctrine as compiled code reads it, with the notes that it keeps during a turn."""

from enum import IntEnum
from typing import Any, TypeAlias, get_args

import numpy as np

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

COMMAND = record(
    doctrine=DOCTRINE,
    target_count=np.int64,
    division_count=np.int64,
    pool_count=np.int64,
    held_share=np.float64,  # of the beams, in this exchange
    class_shares=(np.int64, MOST_CLASSES),  # of fire, for one ship of each enemy class
    withheld=(np.int32, POOLS),  # batteries that the doctrine cannot fire; all 0 between plans
    deals=(_DEAL, POOLS),
    pools=(Index, POOLS),  # the numbers of this turn's pools, strongest first
    aimed=(Index, POOLS),  # those that fire at the present division
    targets=(Index, MOST_SHIPS),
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


def doctrine_record(doctrine: Doctrine, fleet: Fleet) -> np.void:
    held = np.zeros(MOST_CLASSES, np.uint8)
    for name in doctrine.reserve:
        held[fleet.class_named(name)] = True
    choices = {
        "range": _RANGES.index(doctrine.range),
        "emergency_agility": _EVASIONS.index(doctrine.emergency_agility),
        "held_in_reserve": held,
    }
    orders: np.void = filled(DOCTRINE, vars(doctrine) | choices)[0]
    return orders

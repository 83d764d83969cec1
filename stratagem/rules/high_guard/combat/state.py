"""Everything that a battle knows, as one nested record."""

from typing import Any, TypeAlias

import numpy as np

from stratagem.core.compiling import Index, record
from stratagem.core.rng import RNG
from stratagem.rules.high_guard.combat.tables import FACTORS
from stratagem.rules.high_guard.combat.terms import (
    ATTACKS,
    DRIVES,
    POSITIONS,
    TABLES,
    UNITS,
    Effect,
)
from stratagem.rules.high_guard.design import MOST_CLASSES, MOST_SPARES
from stratagem.rules.high_guard.ruleset import MOST_SHIPS

COMPUTER_MODELS = 10
POOLS = FACTORS * ATTACKS * COMPUTER_MODELS
NOBODY = -1
FUEL_UNITS_PER_TON = 1_000_000

_Int, _Flag, _Gauge = np.int64, np.bool_, np.int64

RULINGS = record(
    turn_limit=_Int,
    repair_roll=_Int,
    sand_against_beams=_Int,
    computer_is_firers_alone=_Flag,
    dry_ship_is_out=_Flag,
    launch_by_rate=_Flag,
    warhead_is_chosen=_Flag,
    decide_on_points=_Flag,
    emergency_ignores_power=_Flag,
    nuclear_bonus_on_radiation=_Flag,
    bridge_loss_is_fatal=_Flag,
    agility_ignores_power=_Flag,
    powerless_ship_is_silent=_Flag,
)

# A class as it is built. Drive ratings are those with tanks on.
SHIP_CLASS = record(
    weapons=(record(attack=_Int, factor=_Int, batteries=_Int, draws_power=_Flag, spinal=_Flag), POSITIONS),
    drives=(_Int, DRIVES),
    units=(_Int, UNITS),
    spares=(_Int, UNITS),
    size_code=_Int,
    configuration=_Int,
    armor=_Int,
    agility=_Int,
    bridges=_Int,
    computer_penalty=_Int,
    bearing_percent=_Int,
    offensive_batteries=_Int,
    launch_rate=_Int,
    fuel_percent=_Int,  # a hundredth of the tankage, in fuel units
    price=np.float64,
    computer_draws_power=_Flag,
    fibre_optic=_Flag,
    frozen_watch=_Flag,
)

# Damage as it is rolled. It tells only once `Readiness` is worked out again, in the damage step.
CONDITION = record(
    weapons=(record(factor=_Gauge, batteries=np.int32, hits=np.int32), POSITIONS),
    drives=(_Gauge, DRIVES),
    fuel=_Int,
    armor=np.int32,
    bridges=np.int32,
    crew_losses=np.int32,
    screen_hits=(np.int32, 2),
    destroyed=_Flag,
    frozen_watch=_Flag,
    fire_control=_Flag,
    hangars=_Flag,
    bridge_hit=_Flag,
    crew_hit_this_turn=_Flag,
    units=(np.int16, (UNITS, 1 + MOST_SPARES)),  # gauges: the working unit, then its spares
)

# What a ship can do until the next damage step.
READINESS = record(
    out=_Flag,  # for good
    can_fire=_Flag,
    can_maneuver=_Flag,
    powered=_Flag,
    can_mend=_Flag,
    spinal_meson=_Flag,
    uses_power=_Flag,  # for a weapon or screen
    computer=np.int16,
    agility=np.int16,
    emergency_agility=np.int16,
    armor=np.int16,
    nuclear_damper=np.int16,
    meson_screen=np.int16,
    profile=_Int,  # equal for ships that are equally hard to hurt
    working_share=np.float64,  # of the offensive batteries
    batteries=(record(bearing=np.int32, factor=np.int16, pool=np.uint16), POSITIONS),
)

SHIP = record(
    kind=Index,  # in `classes`
    aboard=_Flag,
    in_line=_Flag,
    evading=_Flag,
    fired_on=_Flag,
    changed=_Flag,
    changed_beyond_weapons=_Flag,
    ready=READINESS,
    attacking=(np.int32, POSITIONS),  # batteries committed to attack, which cannot defend
    launches_left=np.int32,
    condition=CONDITION,
)

# Batteries of one weapon, factor and computer fire alike, whichever ship they are on.
POOL = record(attack=_Int, factor=_Int, computer=_Int, unfired=_Int)

# Of one pool against one ship, or against ships that are equally hard to hurt. Numbers to reach are on the bare dice.
ODDS = record(
    attack=Index,
    factor=_Int,
    to_hit=_Int,
    to_pass_screen=_Int,
    to_pass_hull=_Int,
    against=(record(number=np.int32, edge=np.int32), POSITIONS),  # a defensive battery, whose factor is to be added
    criticals=_Int,
    damage_rolls=_Int,
    damage_modifier=(_Int, TABLES),
)

# The batteries of one pool that fire at one ship. `shots` are those fired, then those that have got so far.
VOLLEY = record(
    target=Index,
    odds=Index,
    shots=_Int,
    defenders=(np.int32, POSITIONS),
    harmful_throws=(_Int, TABLES),
)
# Volleys are resolved once there are so many, or so many odds. There is always room for one more target's.
FULL_ROUND = 256
_ROOM = FULL_ROUND + 2 * POOLS

SIDE = record(
    ship_count=_Int,
    class_count=_Int,
    full_strength=np.float64,
    # The firer's standing choices among weapons, and between screens, that have been hit equally often.
    weapon_picks=(Index, POSITIONS),
    first_screen=_Int,
    fire=(record(fired=_Int, hits=_Int, penetrated=_Int), ATTACKS),
    damage_taken=(_Int, len(Effect)),
    repairs=_Int,
    classes=(SHIP_CLASS, MOST_CLASSES),
    pools=(POOL, POOLS),
    odds_count=_Int,
    volley_count=_Int,
    odds=(ODDS, _ROOM),
    volleys=(VOLLEY, _ROOM),
    roster=(record(kind=np.int32, carrier=np.int32), MOST_SHIPS),  # largest first
    ships=(SHIP, MOST_SHIPS),
)

BATTLE = record(
    rng=RNG,
    rulings=RULINGS,
    turn=_Int,
    phase=_Int,  # the next to be played
    range=_Int,
    initiative=_Int,
    broken_line=_Int,
    ending=_Int,
    winner=_Int,
    sides=(SIDE, 2),
)

Battle: TypeAlias = Any
Side: TypeAlias = Any
Ship: TypeAlias = Any
ClassRecord: TypeAlias = Any
Rulings: TypeAlias = Any
Pool: TypeAlias = Any
Odds: TypeAlias = Any
Volley: TypeAlias = Any

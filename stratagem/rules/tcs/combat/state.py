"""Everything that a battle knows, as one nested record."""

from typing import Any, TypeAlias

import numpy as np

from stratagem.core.compiling import Index, record
from stratagem.core.rng import RNG
from stratagem.rules.tcs.combat.tables import FACTORS
from stratagem.rules.tcs.combat.terms import (
    ATTACKS,
    DRIVES,
    FIRST_DEFENSIVE_POSITION,
    POSITIONS,
    TABLES,
    UNITS,
    Effect,
)
from stratagem.rules.tcs.design import MOST_CLASSES, MOST_SPARES
from stratagem.rules.tcs.ruleset import MOST_SHIPS

COMPUTER_MODELS = 10
POOLS = FACTORS * ATTACKS * COMPUTER_MODELS
NOBODY = -1
FUEL_UNITS_PER_TON = 1_000_000

# A set of a ship's parts has a bit for the weapon in each position, and one for everything else.
HULL = 1 << POSITIONS
EVERY_PART = 2 * HULL - 1

_Int, _Small, _Flag, _Gauge, _Parts = np.int64, np.int32, np.bool_, np.int64, np.int32

RULINGS = record(
    turn_limit=_Int,
    repair_roll=_Int,
    sand_against_beams=_Int,
    computer_is_firers_alone=_Flag,
    dry_ship_is_out=_Flag,
    launch_by_rate=_Flag,
    warhead_is_chosen=_Flag,
    decide_on_points=_Flag,
    decide_on_damage=_Flag,
    emergency_ignores_power=_Flag,
    nuclear_bonus_on_radiation=_Flag,
    bridge_loss_is_fatal=_Flag,
    agility_ignores_power=_Flag,
    powerless_ship_is_silent=_Flag,
)

# A class as it is built. Drive ratings are those with tanks on.
SHIP_CLASS = record(
    weapons=(record(attack=_Small, factor=_Small, batteries=_Small, weakest_pool=_Small), POSITIONS),
    fitted=_Parts,
    power_users=_Parts,
    spinal=_Parts,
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
    offensive_batteries=np.float64,  # at least 1
    launch_rate=_Int,
    fuel_percent=_Int,  # a hundredth of the tankage, in fuel units
    price=np.float64,
    computer_draws_power=_Flag,
    fibre_optic=_Flag,
    frozen_watch=_Flag,
)

# Damage as it is rolled. It tells only once `Readiness` is worked out again, in the damage step.
CONDITION = record(
    weapons=(record(factor=np.int32, batteries=np.int32, hits=np.int32), POSITIONS),  # the factor is a gauge
    drives=(_Gauge, DRIVES),
    fuel=_Int,
    damaged=_Parts,  # and can be repaired
    armor=np.int32,
    bridges=np.int32,
    crew_losses=np.int32,
    screen_hits=(np.int32, 2),
    destroyed=_Flag,
    frozen_watch=_Flag,
    fire_control=_Flag,
    hangars=_Flag,
    bridge_hit=_Flag,
    units=(np.int16, (UNITS, 1 + MOST_SPARES)),  # gauges: the working unit, then its spares
)

# What a ship can do until the next damage step.
READINESS = record(
    out=_Flag,  # for good
    can_fire=_Flag,
    can_maneuver=_Flag,
    can_mend=_Flag,
    agility=np.int8,
    emergency_agility=np.int8,
    powered=_Flag,
    manned=_Flag,
    look=_Int,  # an even number for its profile and its spinal meson gun; 0 for a wreck that will never fire again
    working_share=np.float64,  # of the offensive batteries
    armed=_Parts,  # the weapons that work
    served=_Parts,  # those that have their crew, fire control and power
    mendable=_Parts,  # what its crew could repair; with none, HULL if there is a frozen watch to wake
    computer=np.int8,
    armor=np.int8,
    nuclear_damper=np.int8,
    meson_screen=np.int8,
    profile=_Int,  # equal for ships of a class that are equally hard to hurt
    batteries=(record(bearing=np.int32, working=np.int32, factor=np.int16, pool=np.uint16), POSITIONS),
)

# What is read of every ship in every turn comes first, so that it shares a line of the processor's cache.
SHIP = record(
    kind=np.uint8,  # in `classes`
    aboard=_Flag,
    in_line=_Flag,
    evading=_Flag,
    fired_on=_Flag,
    crew_hit=_Flag,  # in this turn
    changed=np.uint8,  # the parts, since the last damage step
    ready=READINESS,
    queue=(_Int, POSITIONS),  # each weapon's place in the queue for weapon hits
    condition=CONDITION,
    launches_left=np.int32,
)

# Of like batteries against ships that are equally hard to hurt. Numbers to reach are on the bare dice.
ODDS = record(
    attack=np.uint16,
    factor=np.int16,
    to_hit=np.int16,
    to_pass_screen=np.int16,
    to_pass_hull=np.int16,
    criticals=np.int16,
    damage_rolls=np.int16,
    damage_modifier=(np.int16, TABLES),
    sole_table=np.int16,  # if a hit has one damage throw that can do anything; or else NOBODY
    hitting=np.uint8,  # the chance that a shot hits
    threatening=np.uint8,  # and that a hit passes the screen, the hull and any sole throw
    # A defensive battery's factor is added to `number`. One under `least_factor` never stops the hit.
    against=(record(number=np.int16, edge=np.int16, least_factor=np.int16), POSITIONS - FIRST_DEFENSIVE_POSITION),
)

# Like batteries that fire at one ship. `shots` are those fired, then those that have got so far.
VOLLEY = record(target=np.uint16, odds=np.uint16, shots=_Small)
# The defensive batteries that fire at a volley.
DEFENCE = record(batteries=(np.int32, POSITIONS), total=np.int32)
# Those of a volley's hits that will do damage unless a battery stops them.
THREAT = record(volley=np.uint16, place=np.uint16, hits=_Small)

# In a told battle, volleys are resolved once there are so many, or so many odds.
FULL_ROUND = 256
ROOM = FULL_ROUND + 2 * POOLS  # which is enough for one more target's
# After that room come the odds that are remembered. Those against a target lie in a row, in the order of the pools.
ROW_STARTS = 8_192
SLOTS = ROOM + ROW_STARTS + POOLS

# How far the shots of one attack and factor got. `past_armor` is the number of hits that do damage on average.
TALLY = record(
    fired=_Int, hits=_Int, past_batteries=_Int, penetrated=_Int, past_armor=np.float64, results=_Int, kills=_Int
)

SIDE = record(
    ship_count=_Int,
    class_count=_Int,
    full_strength=np.float64,
    committed=np.float64,  # the price of the line's ships that can fire, summed over the turns; for least damage only
    # The enemy's standing choices among these ships' weapons, and between screens, that have been hit equally often.
    weapon_ranks=(_Int, POSITIONS),
    first_screen=_Int,
    damage_taken=(_Int, len(Effect)),
    repairs=_Int,
    pool_count=_Int,
    pools=(Index, POOLS),  # those that have had a battery in this battle, strongest first
    # By pool, with room for those of the defensive batteries.
    is_pool_known=(np.uint8, 2 * POOLS),
    pooled=(_Small, 2 * POOLS),  # the batteries that bear, in the line or not
    classes=(SHIP_CLASS, MOST_CLASSES),
    roster=(record(kind=np.int32, carrier=np.int32), MOST_SHIPS),  # largest first
    ships=(SHIP, MOST_SHIPS),
    changed=(Index, MOST_SHIPS),  # the ships that the damage step has to look at
    fire=(TALLY, (ATTACKS, FACTORS)),
)

# The volleys of one side that are being resolved.
ROUND = record(
    odds_count=_Int,
    volley_count=_Int,
    threat_count=_Int,
    odds=(ODDS, SLOTS),
    known=(record(target=_Int, harm=_Int), SLOTS),  # whom each of them is against, and what a shot does on average
    volleys=(VOLLEY, ROOM),
    threats=(THREAT, ROOM),
    ends=(Index, ROOM),  # of the volleys that each ship of a division has yet to defend against
    defences=(DEFENCE, ROOM),  # by volley
    harmful_throws=(_Int, (ROOM, TABLES)),  # by volley
)

BATTLE = record(
    rng=RNG,
    rulings=RULINGS,
    is_told=_Flag,  # turn by turn, which needs each side's `fire`
    turn=_Int,
    phase=_Int,  # the next to be played
    range=_Int,
    initiative=_Int,
    broken_line=_Int,
    ending=_Int,
    winner=_Int,
    trial_odds=ODDS,  # room to work out those of a shot that may not be fired
    fire=ROUND,
    sides=(SIDE, 2),
)

Battle: TypeAlias = Any
Side: TypeAlias = Any
Ship: TypeAlias = Any
ClassRecord: TypeAlias = Any
Rulings: TypeAlias = Any
Odds: TypeAlias = Any
Round: TypeAlias = Any
Defence: TypeAlias = Any

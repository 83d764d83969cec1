"""The doctrine's attack: each pool of batteries is dealt evenly over the targets that it can hurt."""

import math

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import Index, divided, inlined, kernel
from stratagem.core.rng import below
from stratagem.players.tcs.aiming import harm_to_division
from stratagem.players.tcs.command import BY_DOCTRINE, Command
from stratagem.players.tcs.tactics import hits_to_disable
from stratagem.players.tcs.targets import faces_missiles, list_targets
from stratagem.rules.tcs.combat.readiness import free_weapons
from stratagem.rules.tcs.combat.state import Battle, Ship, Side
from stratagem.rules.tcs.combat.terms import FIRST_DEFENSIVE_POSITION, OFFENSIVE, OFFENSIVE_POSITIONS

# Credit is counted in fractions of a battery, which deals without a division or a branch.
FRACTION_BITS = 32
WHOLE_BATTERY = 1 << FRACTION_BITS
_ALL_THE_FIRE, _HARM_OF_A_HIT = 10_000, 36**4


@inlined
def hold_fire(command: Command) -> None:
    command.target_count = command.division_count = command.pool_count = command.next_salvo = 0


@kernel
def plan_fire(battle: Battle, command: Command, side: Side, enemy: Side, at_line: bool) -> None:
    """Lists the targets in the enemy's line or reserve, and commits the line's batteries that can hurt one."""
    list_targets(battle, command, enemy, at_line)
    _withhold(command, side)
    _open_pools(command, side)
    command.aims += command.pool_count * command.division_count
    command.held_share = 0.0
    if command.doctrine.beams_held_back > 0 and at_line and faces_missiles(command, enemy):
        _hold_back_beams(command, side)
    if _is_dosing(command):
        _measure_doses(battle, command, enemy)
    for index in range(command.pool_count):
        _plan_deal(battle, command, command.pools[index], enemy)


@inlined
def batteries_left(command: Command, index: int, ship: Ship, position: int) -> int:
    """Counts the batteries of a defensive weapon that can fire, and that the plan leaves free to defend."""
    free: int = ship.ready.batteries[position].bearing
    if position >= OFFENSIVE_POSITIONS or not ship.in_line:
        return free
    if _is_ordered(command, index, position):
        return int(free - command.ordered[index, position])
    return _held_back(command, free) if command.deals[ship.ready.batteries[position].pool].shares else free


@inlined
def _is_ordered(command: Command, index: int, position: int) -> bool:
    return bool(command.has_orders and command.ordered[index, position] != BY_DOCTRINE)


@inlined
def _held_back(command: Command, beams: int) -> int:
    return int(command.held_share * beams + 0.5)


@kernel
def _withhold(command: Command, side: Side) -> None:
    """Counts the batteries that are in reserve, lack power while their ship evades, or have a person's orders."""
    has_orders = command.has_orders
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.in_line and not ship.evading and not has_orders:
            continue
        weapons = ship.ready.armed & OFFENSIVE & ~_weapons_to_plan(command, side, index)
        while weapons:
            usable = ship.ready.batteries[lowest_bit(weapons)]
            command.withheld[usable.pool] += usable.bearing
            weapons &= weapons - 1


@inlined
def _weapons_to_plan(command: Command, side: Side, index: int) -> int:
    ship = side.ships[index]
    weapons = free_weapons(ship, side.classes[ship.kind]) if ship.in_line else 0
    for position in range(OFFENSIVE_POSITIONS if command.has_orders else 0):
        weapons &= ~(_is_ordered(command, index, position) << position)
    return weapons


@inlined
def _open_pools(command: Command, side: Side) -> None:
    count = 0
    for index in range(side.pool_count):
        pool = side.pools[index]
        unfired = side.pooled[pool] - command.withheld[pool]
        command.pools[Index(count)], command.deals[pool].unfired, command.withheld[pool] = pool, unfired, 0
        count += unfired > 0
    command.pool_count = count


@kernel
def _hold_back_beams(command: Command, side: Side) -> None:
    command.held_share = command.doctrine.beams_held_back
    for index in range(side.ship_count):
        weapons = _weapons_to_plan(command, side, index)
        for position in range(FIRST_DEFENSIVE_POSITION, OFFENSIVE_POSITIONS):
            if weapons >> position & 1:
                usable = side.ships[index].ready.batteries[position]
                command.deals[usable.pool].unfired -= _held_back(command, usable.bearing)


@inlined
def _is_dosing(command: Command) -> bool:
    return bool(command.has_tactics and command.tactics.dose > 0)


@kernel
def _measure_doses(battle: Battle, command: Command, enemy: Side) -> None:
    """Gives each target, as its shares, the part of all the fire that would give it its dose."""
    command.aims += command.pool_count * command.division_count
    for number in range(command.division_count):
        division, harm = command.divisions[number], 1.0
        for index in range(command.pool_count):
            pool = command.pools[index]
            harm += float(command.deals[pool].unfired) * harm_to_division(battle, pool, enemy, division)
        part = command.tactics.dose * hits_to_disable(enemy.ships[division.leader]) * _HARM_OF_A_HIT / harm
        division.shares = max(1, int(_ALL_THE_FIRE * min(1.0, part)))
        division.all_shares = (command.divisions[number + 1].first - division.first) * division.shares


@inlined
def _plan_deal(battle: Battle, command: Command, pool: int, enemy: Side) -> None:
    deal, shares, most_harm = command.deals[pool], 0, 0
    for number in range(command.division_count if command.doctrine.least_odds else 0):
        most_harm = max(most_harm, harm_to_division(battle, pool, enemy, command.divisions[number]))
    deal.least_harm = least_harm = max(1, math.ceil(command.doctrine.least_odds * most_harm))
    for number in range(command.division_count):
        division = command.divisions[number]
        shares += division.all_shares * (harm_to_division(battle, pool, enemy, division) >= least_harm)
    deal.shares = min(shares, _ALL_THE_FIRE) if _is_dosing(command) else math.ceil(shares * command.doctrine.spread)
    if not shares:
        deal.unfired = 0
        return
    deal.rate = divided(deal.unfired * WHOLE_BATTERY + deal.shares - 1, deal.shares)[0]
    # A random cut, so that the odd batteries do not all fall on the first ships.
    deal.credit = below(battle.rng, WHOLE_BATTERY)

"""The doctrine's attack: each pool of batteries is dealt evenly over the targets that it can hurt."""

import math

from stratagem.core.compiling import Index, divided, inlined, kernel
from stratagem.core.rng import below
from stratagem.players.high_guard.aiming import take_aim, target_key
from stratagem.players.high_guard.command import BY_DOCTRINE, Command, Known
from stratagem.rules.high_guard.combat.readiness import free_weapons
from stratagem.rules.high_guard.combat.state import NOBODY, Battle, Ship, Side
from stratagem.rules.high_guard.combat.terms import FIRST_DEFENSIVE_POSITION, MISSILES, OFFENSIVE_POSITIONS

# Credit is counted in fractions of a battery, which deals without a division or a branch.
FRACTION_BITS = 32
WHOLE_BATTERY = 1 << FRACTION_BITS
_SHARES_OF_DEAREST = 20


@kernel
def rank_classes(command: Command, enemy: Side) -> None:
    """Gives each enemy class shares of fire in proportion to a power of its price."""
    dearest = 0.0
    for kind in range(enemy.class_count):
        dearest = max(dearest, enemy.classes[kind].price)
    for kind in range(enemy.class_count):
        weight = (enemy.classes[kind].price / dearest) ** command.doctrine.price_priority
        command.class_shares[kind] = max(1, int(_SHARES_OF_DEAREST * weight + 0.5))


@inlined
def hold_fire(command: Command) -> None:
    for index in range(command.pool_count):
        command.is_open[command.pools[index]] = False
    command.target_count = command.division_count = command.pool_count = command.next_salvo = 0


@kernel
def plan_fire(battle: Battle, command: Command, side: Side, enemy: Side, at_line: bool) -> None:
    """Lists the targets in the enemy's line or reserve, and commits the line's batteries that can hurt one."""
    _list_targets(battle, command, enemy, at_line)
    holds_back = command.doctrine.beams_held_back > 0 and at_line and _faces_missiles(command, enemy)
    command.held_share = command.doctrine.beams_held_back if holds_back else 0.0
    # Two calls, so that the usual case is compiled without the exceptions.
    if command.has_orders or holds_back:
        _pool_batteries(command, side, True)
    else:
        _pool_batteries(command, side, False)
    for index in range(command.pool_count):
        _plan_deal(battle, command, command.pools[index], enemy)


@inlined
def batteries_left(command: Command, index: int, ship: Ship, position: int) -> int:
    """Of a weapon that can fire, the batteries that the plan leaves free to defend."""
    free: int = ship.ready.batteries[position].bearing
    if position >= OFFENSIVE_POSITIONS or not ship.in_line:
        return free
    if _is_ordered(command, index, position):
        return int(free - command.ordered[index, position])
    return _held_back(command, free, position) if command.deals[ship.ready.batteries[position].pool].shares else free


@inlined
def _is_ordered(command: Command, index: int, position: int) -> bool:
    return bool(command.has_orders and command.ordered[index, position] != BY_DOCTRINE)


@inlined
def _held_back(command: Command, batteries: int, position: int) -> int:
    return int(command.held_share * batteries + 0.5) if position >= FIRST_DEFENSIVE_POSITION else 0


@inlined
def _pool_batteries(command: Command, side: Side, has_exceptions: bool) -> None:
    for index in range(side.ship_count):
        ship = side.ships[index]
        if not ship.in_line:
            continue
        free = free_weapons(ship, side.classes[ship.kind]) if ship.evading else ship.ready.armed
        for position in range(OFFENSIVE_POSITIONS):
            if free >> position & 1 and not (has_exceptions and _is_ordered(command, index, position)):
                usable = ship.ready.batteries[position]
                if not command.is_open[usable.pool]:
                    _open_pool(command, usable.pool)
                held = _held_back(command, usable.bearing, position) if has_exceptions else 0
                command.deals[usable.pool].unfired += usable.bearing - held


@kernel
def _open_pool(command: Command, number: int) -> None:
    command.is_open[number], command.deals[number].unfired = True, 0
    place = command.pool_count
    while place and command.pools[Index(place - 1)] > number:
        command.pools[Index(place)] = command.pools[Index(place - 1)]
        place -= 1
    command.pools[Index(place)] = number
    command.pool_count += 1


@inlined
def shares_of(command: Command, target: Ship) -> int:
    shares: int = command.class_shares[target.kind]
    return shares * command.doctrine.meson_priority if target.ready.spinal_meson else shares


@inlined
def is_target(ship: Ship, at_line: bool) -> bool:
    """Wrecks that will never fire again are left alone."""
    return bool(ship.in_line == at_line and not ship.aboard and (ship.ready.can_fire or ship.ready.can_mend))


@kernel
def _list_targets(battle: Battle, command: Command, enemy: Side, at_line: bool) -> None:
    """A new division begins wherever a ship looks different to the gunners from the one before."""
    last_look, count = NOBODY, 0
    for index in range(enemy.ship_count):
        target = enemy.ships[index]
        if not is_target(target, at_line):
            continue
        look = (2 * target.ready.profile + target.evading) * 2 + target.ready.spinal_meson
        if look != last_look:
            last_look, division = look, command.divisions[Index(command.division_count)]
            division.first, division.shares, division.profile = count, shares_of(command, target), look // 2
            division.key = target_key(battle, enemy, target)
            command.division_count += 1
        command.targets[Index(count)] = index
        count += 1
    command.target_count = command.divisions[command.division_count].first = count


@inlined
def _faces_missiles(command: Command, enemy: Side) -> bool:
    place = 0
    while place < command.target_count and not enemy.ships[command.targets[place]].ready.armed & MISSILES:
        place += 1
    return bool(place < command.target_count)


@inlined
def _plan_deal(battle: Battle, command: Command, pool: int, enemy: Side) -> None:
    deal, shares, most_harm = command.deals[pool], 0, 0.0
    for number in range(command.division_count if command.doctrine.least_odds else 0):
        most_harm = max(most_harm, aim_at_division(battle, command, pool, enemy, number).harm)
    deal.least_harm = max(1.0, command.doctrine.least_odds * most_harm)
    for number in range(command.division_count):
        if aim_at_division(battle, command, pool, enemy, number).harm >= deal.least_harm:
            division = command.divisions[number]
            shares += (command.divisions[number + 1].first - division.first) * division.shares
    deal.shares = math.ceil(shares * command.doctrine.spread)
    if not shares:
        deal.unfired = 0
        return
    deal.rate = divided(deal.unfired * WHOLE_BATTERY + deal.shares - 1, deal.shares)[0]
    # A random cut, so that the odd batteries do not all fall on the first ships.
    deal.credit = below(battle.rng, WHOLE_BATTERY)


@inlined
def aim_at_division(battle: Battle, command: Command, pool: int, enemy: Side, number: int) -> Known:
    division = command.divisions[Index(number)]
    return take_aim(battle, command, pool, division.key, enemy, command.targets[Index(division.first)])

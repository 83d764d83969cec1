"""The doctrine's attack: each pool of batteries is dealt evenly over the targets that it can hurt."""

import math

from stratagem.core.compiling import inlined, kernel
from stratagem.core.rng import below
from stratagem.players.high_guard.command import BY_DOCTRINE, Command, Deal
from stratagem.rules.high_guard.combat.deployment import free_all_batteries
from stratagem.rules.high_guard.combat.gunnery import commit
from stratagem.rules.high_guard.combat.odds import aim, expected_harm
from stratagem.rules.high_guard.combat.readiness import free_batteries
from stratagem.rules.high_guard.combat.state import NOBODY, Battle, Odds, Pool, Ship, Side
from stratagem.rules.high_guard.combat.terms import (
    FIRST_DEFENSIVE_POSITION,
    OFFENSIVE_POSITIONS,
    Attack,
)
from stratagem.rules.high_guard.weapons import Position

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
        command.deals[command.pools[index]].open = False
    command.target_count = command.division_count = command.pool_count = command.next_salvo = 0


@kernel
def plan_fire(battle: Battle, command: Command, side: Side, enemy: Side, at_line: bool) -> None:
    """Lists the targets in the enemy's line or reserve, and commits the line's batteries that can hurt one."""
    faces_missiles = _list_targets(command, enemy, at_line)
    held_share = command.doctrine.beams_held_back if faces_missiles and at_line else 0.0
    for index in range(side.ship_count):
        ship = side.ships[index]
        if not ship.in_line:
            continue
        built = side.classes[ship.kind]
        free_all_batteries(ship)
        for position in range(OFFENSIVE_POSITIONS):
            batteries = free_batteries(ship, built, position)
            if not batteries:
                continue
            if command.has_orders and command.ordered[index, position] != BY_DOCTRINE:
                ship.attacking[position] = command.ordered[index, position]
                continue
            number = ship.ready.batteries[position].pool
            if not command.deals[number].open:
                _open_pool(battle, command, side, ship, position, enemy)
            if command.deals[number].shares:
                if position >= FIRST_DEFENSIVE_POSITION:
                    batteries -= int(held_share * batteries + 0.5)
                commit(side.pools[number], ship, position, batteries)
    _cut_the_deals(battle, command, side)


@inlined
def shares_of(command: Command, target: Ship) -> int:
    shares: int = command.class_shares[target.kind]
    return shares * command.doctrine.meson_priority if target.ready.spinal_meson else shares


@inlined
def is_target(ship: Ship, at_line: bool) -> bool:
    """Wrecks that will never fire again are left alone."""
    return bool(ship.in_line == at_line and not ship.aboard and (ship.ready.can_fire or ship.ready.can_mend))


@inlined
def _list_targets(command: Command, enemy: Side, at_line: bool) -> bool:
    """Returns whether any of them has missiles."""
    last_profile, missiles = NOBODY, False
    for index in range(enemy.ship_count):
        target = enemy.ships[index]
        if not is_target(target, at_line):
            continue
        profile = 2 * target.ready.profile + target.evading
        if profile != last_profile:
            last_profile = profile
            division = command.divisions[command.division_count]
            division.first, division.shares = command.target_count, 0
            command.division_count += 1
        command.divisions[command.division_count - 1].shares += shares_of(command, target)
        command.targets[command.target_count] = index
        command.division_of[command.target_count] = command.division_count
        command.target_count += 1
        missiles |= target.ready.batteries[Position.MISSILE].bearing > 0
    return missiles


@kernel
def _open_pool(battle: Battle, command: Command, side: Side, ship: Ship, position: int, enemy: Side) -> None:
    usable = ship.ready.batteries[position]
    pool, deal = side.pools[usable.pool], command.deals[usable.pool]
    pool.attack = side.classes[ship.kind].weapons[position].attack
    pool.factor, pool.computer, pool.unfired = usable.factor, ship.ready.computer, 0
    deal.open, deal.shares, deal.least_harm = True, 0, 0.0
    odds = side.odds[0]
    for index in range(command.division_count if command.doctrine.least_odds else 0):
        if take_aim(battle, odds, pool, enemy, enemy.ships[command.targets[command.divisions[index].first]]):
            deal.least_harm = max(deal.least_harm, command.doctrine.least_odds * expected_harm(odds))
    for index in range(command.division_count):
        division = command.divisions[index]
        target = enemy.ships[command.targets[division.first]]
        if take_aim(battle, odds, pool, enemy, target) and is_worth_it(deal, odds):
            deal.shares += division.shares
    place = command.pool_count
    while place and command.pools[place - 1] > usable.pool:
        command.pools[place] = command.pools[place - 1]
        place -= 1
    command.pools[place] = usable.pool
    command.pool_count += 1


@inlined
def _cut_the_deals(battle: Battle, command: Command, side: Side) -> None:
    for index in range(command.pool_count):
        number = command.pools[index]
        deal = command.deals[number]
        if deal.shares:
            deal.shares = math.ceil(deal.shares * command.doctrine.spread)
            deal.rate = -(-side.pools[number].unfired * WHOLE_BATTERY // deal.shares)
            # A random cut, so that the odd batteries do not all fall on the first ships.
            deal.credit = below(battle.rng, WHOLE_BATTERY)


@inlined
def take_aim(battle: Battle, odds: Odds, pool: Pool, enemy: Side, target: Ship) -> bool:
    odds.attack, odds.factor = pool.attack, pool.factor
    if battle.rulings.warhead_is_chosen and pool.attack == Attack.NUCLEAR_MISSILE:
        _choose_warhead(battle, odds, pool, enemy, target)
    return aim(
        battle.rulings,
        odds,
        pool.computer,
        target,
        enemy.classes[target.kind],
        battle.range,
        target.evading,
    )


@inlined
def is_worth_it(deal: Deal, odds: Odds) -> bool:
    return bool(deal.least_harm == 0 or expected_harm(odds) >= deal.least_harm)


@kernel
def _choose_warhead(battle: Battle, odds: Odds, pool: Pool, enemy: Side, target: Ship) -> None:
    """The one that does more harm on average; nuclear if they are equal."""
    best, most_harm, built = Attack.NUCLEAR_MISSILE.value, 0, enemy.classes[target.kind]
    for attack in range(Attack.NUCLEAR_MISSILE.value, Attack.EXPLOSIVE_MISSILE.value + 1):
        odds.attack = attack
        hurts = aim(battle.rulings, odds, pool.computer, target, built, battle.range, target.evading)
        if hurts and expected_harm(odds) > most_harm:
            best, most_harm = attack, expected_harm(odds)
    odds.attack = best

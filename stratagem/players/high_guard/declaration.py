"""Declares the planned fire, and a person's salvos, as volleys at one target after another."""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.high_guard.command import Command
from stratagem.players.high_guard.fire_plan import FRACTION_BITS, WHOLE_BATTERY, is_worth_it, shares_of, take_aim
from stratagem.rules.high_guard.combat.gunnery import list_volley
from stratagem.rules.high_guard.combat.state import FULL_ROUND, NOBODY, Battle, Ship, Side


@kernel
def declare_fire(battle: Battle, command: Command, side: Side, enemy: Side, place: int) -> int:
    """From this place in the list of targets, until there is a full round. Returns the place of the next target."""
    count, division, first, end, side.odds_count = 0, NOBODY, 0, 0, 0
    while place < command.target_count and max(count, side.odds_count) < FULL_ROUND:
        target = command.targets[place]
        if command.division_of[place] != division:
            division, first = command.division_of[place], side.odds_count
            _aim_at_division(battle, command, side, enemy, enemy.ships[target])
            end = side.odds_count
        shares = shares_of(command, enemy.ships[target])
        for odds in range(first, end):
            deal, pool = command.deals[command.aimed[odds - first]], side.pools[command.aimed[odds - first]]
            credit = deal.credit + deal.rate * shares
            batteries = min(credit >> FRACTION_BITS, pool.unfired)
            deal.credit, pool.unfired = credit & WHOLE_BATTERY - 1, pool.unfired - batteries
            count = list_volley(side, count, target, odds, batteries)
        if command.has_orders:
            count = _add_salvos(battle, command, side, enemy, target, count)
        place += 1
    side.volley_count = count
    return place


@inlined
def _aim_at_division(battle: Battle, command: Command, side: Side, enemy: Side, target: Ship) -> None:
    first = side.odds_count
    for index in range(command.pool_count):
        number, odds = command.pools[index], side.odds[side.odds_count]
        pool, deal = side.pools[number], command.deals[number]
        if pool.unfired and take_aim(battle, odds, pool, enemy, target) and is_worth_it(deal, odds):
            command.aimed[side.odds_count - first] = number
            side.odds_count += 1


@kernel
def _add_salvos(battle: Battle, command: Command, side: Side, enemy: Side, target: int, count: int) -> int:
    while command.next_salvo < command.salvo_count and command.salvos[command.next_salvo].target == target:
        salvo = command.salvos[command.next_salvo]
        command.next_salvo += 1
        if take_aim(battle, side.odds[side.odds_count], salvo, enemy, enemy.ships[target]):
            count = list_volley(side, count, target, side.odds_count, salvo.batteries)
            side.odds_count += 1
    return count

"""Declares the planned fire, and a person's salvos, as volleys at one target after another."""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.tcs.aiming import harm_to_division, row_of, take_aim, target_key
from stratagem.players.tcs.command import Command, Division
from stratagem.players.tcs.fire_plan import FRACTION_BITS, WHOLE_BATTERY
from stratagem.rules.tcs.combat.gunnery import list_volley
from stratagem.rules.tcs.combat.pools import pool_number
from stratagem.rules.tcs.combat.state import FULL_ROUND, NOBODY, Battle, Side


@kernel
def declare_fire(battle: Battle, command: Command, enemy: Side, place: int) -> int:
    """Declares volleys from this place in the list of targets until a round is full, and returns the next place."""
    fire, count, number, profile, first, end = battle.fire, 0, 0, NOBODY, 0, 0
    fire.odds_count = 0
    while place < command.target_count and max(count, fire.odds_count) < FULL_ROUND:
        while command.divisions[number + 1].first <= place:
            number += 1
        if command.divisions[number].profile != profile:
            profile, first = command.divisions[number].profile, fire.odds_count
            _choose_pools(battle, command, enemy, command.divisions[number])
            end = fire.odds_count
        target, shares, before = command.targets[place], command.divisions[number].shares, count
        for index in range(end - first):
            deal = command.deals[command.aimed[index]]
            credit = deal.credit + deal.rate * shares
            batteries = min(credit >> FRACTION_BITS, deal.unfired)
            deal.credit, deal.unfired = credit & WHOLE_BATTERY - 1, deal.unfired - batteries
            count = list_volley(fire, count, target, first + index, batteries)
        if command.has_orders:
            count = _add_salvos(battle, command, enemy, target, count)
        enemy.ships[target].fired_on |= count > before
        place += 1
    fire.volley_count = count
    return place


@inlined
def _choose_pools(battle: Battle, command: Command, enemy: Side, division: Division) -> None:
    fire, first = battle.fire, battle.fire.odds_count
    for index in range(command.pool_count):
        pool = command.pools[index]
        deal = command.deals[pool]
        if deal.unfired and harm_to_division(battle, pool, enemy, division) >= deal.least_harm:
            command.aimed[fire.odds_count - first], fire.odds[fire.odds_count] = pool, fire.odds[division.row + pool]
            fire.odds_count += 1


@kernel
def _add_salvos(battle: Battle, command: Command, enemy: Side, target: int, count: int) -> int:
    fire, key = battle.fire, target_key(battle, enemy, enemy.ships[target])
    while command.next_salvo < command.salvo_count and command.salvos[command.next_salvo].target == target:
        salvo = command.salvos[command.next_salvo]
        command.next_salvo += 1
        pool = pool_number(salvo.attack, salvo.factor, salvo.computer)
        if take_aim(battle, pool, row_of(key), key, enemy, target):
            fire.odds[fire.odds_count] = fire.odds[row_of(key) + pool]
            count = list_volley(fire, count, target, fire.odds_count, salvo.batteries)
            fire.odds_count += 1
    return count

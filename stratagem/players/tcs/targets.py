"""The doctrine's targets, in divisions of like ships, and the share of fire that each draws."""

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.players.tcs.aiming import row_of, target_key
from stratagem.players.tcs.command import Command
from stratagem.rules.tcs.combat.readiness import has_spinal_meson
from stratagem.rules.tcs.combat.state import NOBODY, Battle, Ship, Side
from stratagem.rules.tcs.combat.terms import MISSILES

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
def list_targets(battle: Battle, command: Command, enemy: Side, at_line: bool) -> None:
    """Lists the targets in the enemy's line, or else in its reserve."""
    # Two calls, so that each is compiled without the choice.
    if at_line:
        _list_divisions(battle, command, enemy, True)
    else:
        _list_divisions(battle, command, enemy, False)


@inlined
def _shares_of(command: Command, enemy: Side, target: Ship) -> int:
    shares: int = command.class_shares[target.kind]
    return shares * command.doctrine.meson_priority if has_spinal_meson(target, enemy.classes[target.kind]) else shares


@inlined
def _list_divisions(battle: Battle, command: Command, enemy: Side, at_line: bool) -> None:
    """Wrecks are left alone. A new division begins wherever a ship looks different from the one before."""
    last_look, count = NOBODY, 0
    for index in range(enemy.ship_count):
        target = enemy.ships[index]
        if target.in_line != at_line or not target.ready.look or (target.aboard and not at_line):
            continue
        look = target.ready.look + target.evading
        if look != last_look:
            last_look = look
            _begin_division(battle, command, enemy, index, count)
        command.targets[Index(count)] = index
        count += 1
    command.target_count = command.divisions[command.division_count].first = count
    for number in range(command.division_count):
        division = command.divisions[number]
        division.all_shares = (command.divisions[number + 1].first - division.first) * division.shares


@kernel
def _begin_division(battle: Battle, command: Command, enemy: Side, leader: int, place: int) -> None:
    division, target = command.divisions[Index(command.division_count)], enemy.ships[Index(leader)]
    division.first, division.leader, division.shares = place, leader, _shares_of(command, enemy, target)
    division.profile, division.key = 2 * target.ready.profile + target.evading, target_key(battle, enemy, target)
    division.row = row_of(division.key)
    command.division_count += 1


@inlined
def faces_missiles(command: Command, enemy: Side) -> bool:
    place = 0
    while place < command.target_count and not enemy.ships[command.targets[place]].ready.armed & MISSILES:
        place += 1
    return bool(place < command.target_count)

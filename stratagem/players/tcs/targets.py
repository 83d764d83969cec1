"""The doctrine's targets, in divisions of like ships, and the share of fire that each draws."""

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.players.tcs.aiming import row_of, target_key
from stratagem.players.tcs.command import Command
from stratagem.players.tcs.tactics import URGENCIES, hits_to_disable, urgency
from stratagem.rules.tcs.combat.readiness import has_spinal_meson
from stratagem.rules.tcs.combat.state import NOBODY, Battle, Ship, Side
from stratagem.rules.tcs.combat.terms import MISSILES

_SHARES_OF_DEAREST = 20
_DISABLED, _NO_TARGET = URGENCIES, URGENCIES + 1


@kernel
def rank_classes(command: Command, enemy: Side) -> None:
    """Gives each enemy class shares of fire in proportion to a power of its price."""
    dearest = 0.0
    for kind in range(enemy.class_count):
        dearest = max(dearest, enemy.classes[kind].price)
    for kind in range(enemy.class_count):
        weight = (enemy.classes[kind].price / dearest) ** command.doctrine.price_priority
        weight *= command.tactics.attention[kind] if command.has_tactics else 1.0
        command.class_shares[kind] = max(1, int(_SHARES_OF_DEAREST * weight + 0.5))


@inlined
def list_targets(battle: Battle, command: Command, enemy: Side, at_line: bool) -> None:
    """Lists the targets in the enemy's line, or else in its reserve."""
    # The last two calls are apart, so that each is compiled without the choice.
    if command.has_tactics:
        _list_by_urgency(battle, command, enemy, at_line)
    elif at_line:
        _list_divisions(battle, command, enemy, True)
    else:
        _list_divisions(battle, command, enemy, False)


@inlined
def _shares_of(command: Command, enemy: Side, target: Ship) -> int:
    shares: int = command.class_shares[target.kind]
    return shares * command.doctrine.meson_priority if has_spinal_meson(target, enemy.classes[target.kind]) else shares


@inlined
def _is_target(target: Ship, at_line: bool) -> bool:
    """Wrecks are left alone."""
    return bool(target.in_line == at_line and target.ready.look and (at_line or not target.aboard))


@inlined
def _list_divisions(battle: Battle, command: Command, enemy: Side, at_line: bool) -> None:
    last_look, count = NOBODY, 0
    for index in range(enemy.ship_count):
        if _is_target(enemy.ships[index], at_line):
            last_look = _list_target(battle, command, enemy, index, count, last_look)
            count += 1
    _close_divisions(command, count)


@kernel
def _list_by_urgency(battle: Battle, command: Command, enemy: Side, at_line: bool) -> None:
    used, skips_disabled = 0, command.tactics.ignores_disabled and at_line and not command.has_orders
    for index in range(enemy.ship_count):
        target, rank = enemy.ships[index], _NO_TARGET
        if _is_target(target, at_line):
            rank = _DISABLED if skips_disabled and not target.ready.can_fire else urgency(command, enemy, index)
        command.urgencies[index] = rank
        used |= 1 << rank
    last_look, last_hits, count = NOBODY, 0, 0
    for rank in range(_NO_TARGET):
        for index in range(enemy.ship_count if used >> rank & 1 and not (rank == _DISABLED and count) else 0):
            if command.urgencies[index] == rank:
                # A dose suits the ships that are equally far from being disabled.
                hits = hits_to_disable(enemy.ships[index]) if command.tactics.dose else 0
                last_look = _list_target(
                    battle, command, enemy, index, count, last_look if hits == last_hits else NOBODY
                )
                last_hits, count = hits, count + 1
    _close_divisions(command, count)


@inlined
def _list_target(battle: Battle, command: Command, enemy: Side, index: int, place: int, last_look: int) -> int:
    """Lists a ship, and returns its look. A new division begins wherever that differs from the one before."""
    look: int = enemy.ships[index].ready.look + enemy.ships[index].evading
    if look != last_look:
        _begin_division(battle, command, enemy, index, place)
    command.targets[Index(place)] = index
    return look


@inlined
def _close_divisions(command: Command, count: int) -> None:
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

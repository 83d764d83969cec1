"""Carries out what a commander orders beyond the doctrine: who stands in the line, who evades, and who is fired at."""

import math

from stratagem.core.compiling import inlined, kernel
from stratagem.players.tcs.command import Command, Posture, TargetOrder
from stratagem.rules.tcs.combat.gauge import level
from stratagem.rules.tcs.combat.state import Ship, Side
from stratagem.rules.tcs.combat.terms import OFFENSIVE_POSITIONS, POSITIONS

URGENCIES = 8
MOST_ATTENTION = 20
_TOUGH = 200  # hits


@kernel
def reform_line(command: Command, side: Side) -> None:
    """Changes the doctrine's line. If that leaves nobody in it who can fire, all who can come forward."""
    tactics, kind, standing, manned = command.tactics, -1, 0, False
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.kind != kind:
            kind, standing = ship.kind, 0
        if ship.in_line:
            ship.in_line = (
                standing < tactics.most_in_line[kind] and _fuel_left(side, ship) >= tactics.withdraw_below_fuel
            )
            standing += ship.in_line
        if ship.ready.can_mend and not ship.aboard and ship.ready.working_share < tactics.decoys_below:
            ship.in_line = True
        manned |= ship.in_line and ship.ready.can_fire
    for index in range(0 if manned else side.ship_count):
        ship = side.ships[index]
        ship.in_line |= ship.ready.can_fire and not ship.aboard


@kernel
def take_postures(command: Command, side: Side) -> None:
    for index in range(side.ship_count):
        ship = side.ships[index]
        posture = command.tactics.postures[ship.kind]
        if posture != Posture.BY_DOCTRINE:
            ship.evading = posture == Posture.EVADING and ship.ready.emergency_agility > ship.ready.agility


@inlined
def urgency(command: Command, enemy: Side, index: int) -> int:
    """Sorts a target into one of a few ranks, 0 first. Ships of a rank stay in order, so divisions stay large."""
    order, target = command.tactics.target_order, enemy.ships[index]
    if command.has_orders:  # a person's salvos are listed in the order of the ships
        return 0
    place = 0.0
    if order == TargetOrder.SMALLEST:
        place = 1 - index / enemy.ship_count
    elif order == TargetOrder.WEAKEST:
        place = target.ready.working_share
    elif order == TargetOrder.STRONGEST:
        place = 1 - target.ready.working_share
    elif order == TargetOrder.LOWEST_ON_FUEL:
        place = _fuel_left(enemy, target)
    elif order == TargetOrder.TOUGHEST:
        place = 1 - math.log(hits_to_disable(target)) / math.log(_TOUGH)
    elif order == TargetOrder.FRAILEST:
        place = math.log(hits_to_disable(target)) / math.log(_TOUGH)
    elif order == TargetOrder.BY_ATTENTION:
        place = (1 - math.log(command.tactics.attention[target.kind]) / math.log(MOST_ATTENTION)) / 2
    return int(min(1.0, max(0.0, place)) * (URGENCIES - 1))


@inlined
def hits_to_disable(ship: Ship) -> int:
    """Counts the weapon hits that would silence a ship. They go evenly round its weapons, the defensive ones too."""
    hits, most = 0, 1
    for position in range(POSITIONS):
        weapon = ship.condition.weapons[position]
        left = weapon.batteries - 1 + level(weapon.factor) if level(weapon.factor) else 0
        if position < OFFENSIVE_POSITIONS:
            most = max(most, left)
        hits += min(most, left)
    return max(1, hits)


@inlined
def _fuel_left(side: Side, ship: Ship) -> float:
    return float(max(0, ship.condition.fuel) / max(1, 100 * side.classes[ship.kind].fuel_percent))

"""The doctrine's choices before any fire: who stands in the line, the range, and who evades."""

import numpy as np

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.players.tcs.command import Command, Evade, Preferred
from stratagem.rules.tcs.combat.deployment import begin_turn
from stratagem.rules.tcs.combat.state import HULL, Battle, ClassRecord, Ship, Side
from stratagem.rules.tcs.combat.terms import BEAMS, MESON_GUN, MISSILES, Range

# For each set of working weapons: 1 if it has a meson gun, or beams and no missiles.
_GAINS_BY_CLOSING = np.array(
    [bool(armed & MESON_GUN or (armed & BEAMS and not armed & MISSILES)) for armed in range(HULL)], np.float64
)


@kernel
def form_line(battle: Battle, command: Command, side: Side) -> None:
    """Ships that cannot fire always go back. The others held back come forward if the line would be empty."""
    doctrine, manned = command.doctrine, False
    to_stay = doctrine.withdraw_below
    to_return = max(to_stay, doctrine.return_at) if battle.turn > 1 else to_stay
    for index in range(side.ship_count):
        ship = side.ships[index]
        begin_turn(ship)
        ready, stands = ship.ready, False
        if ready.can_fire and not (ship.aboard or doctrine.held_in_reserve[ship.kind]):
            share = ready.working_share
            if share >= to_return or not ready.can_mend or (ship.in_line and share >= to_stay):
                stands = manned = True
        ship.in_line = stands
    if not manned:
        for index in range(side.ship_count):
            side.ships[index].in_line = _available(side.ships[index])


@inlined
def _available(ship: Ship) -> bool:
    return bool(ship.ready.can_fire and not ship.aboard)


@kernel
def choose_range(command: Command, side: Side, enemy: Side) -> int:
    """Chooses the range. Left to itself, it closes if at least as much of its line gains by it as of the enemy's."""
    if command.doctrine.range == Preferred.AUTO:
        gain = _share_better_at_short_range(side)
        closes = gain > 0 and gain >= _share_better_at_short_range(enemy)
    else:
        closes = command.doctrine.range == Preferred.SHORT
    return Range.SHORT.value if closes else Range.LONG.value


@kernel
def _share_better_at_short_range(side: Side) -> float:
    """Gives the share of the line, by price, that does better at short range."""
    better, total = 0.0, 0.0
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.in_line:
            price = side.classes[ship.kind].price
            better += price * _GAINS_BY_CLOSING[Index(ship.ready.armed)]
            total += price
    return better / total if total else 0.0


@kernel
def choose_evaders(command: Command, side: Side) -> None:
    policy = command.doctrine.emergency_agility
    if policy == Evade.NEVER:
        return
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.ready.emergency_agility > ship.ready.agility:
            ship.evading = (
                policy == Evade.ALWAYS
                or not _uses_power(ship, side.classes[ship.kind])
                or (policy == Evade.MISSILE_SHIPS and ship.ready.armed & MISSILES != 0)
            )


@inlined
def _uses_power(ship: Ship, built: ClassRecord) -> bool:
    return bool(ship.ready.nuclear_damper or ship.ready.meson_screen or ship.ready.armed & built.power_users)

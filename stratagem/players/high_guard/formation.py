"""The doctrine's choices before any fire: who stands in the line, the range, and who evades."""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.high_guard.command import Command, Evade, Preferred
from stratagem.rules.high_guard.combat.deployment import begin_turn
from stratagem.rules.high_guard.combat.state import Battle, ClassRecord, Ship, Side
from stratagem.rules.high_guard.combat.terms import BEAMS, MESON_GUN, MISSILES, Range


@kernel
def form_line(battle: Battle, command: Command, side: Side) -> None:
    """Ships that cannot fire always go back. The others held back come forward if the line would be empty."""
    doctrine, manned = command.doctrine, False
    to_stay = doctrine.withdraw_below
    to_return = max(to_stay, doctrine.return_at) if battle.turn > 1 else to_stay
    for index in range(side.ship_count):
        ship = side.ships[index]
        begin_turn(ship)
        if not _available(ship) or doctrine.held_in_reserve[ship.kind]:
            ship.in_line = False
        elif ship.ready.working_share >= (to_stay if ship.in_line else to_return) or not ship.ready.can_mend:
            ship.in_line = manned = True
        else:
            ship.in_line = False
    if not manned:
        for index in range(side.ship_count):
            side.ships[index].in_line = _available(side.ships[index])


@inlined
def _available(ship: Ship) -> bool:
    return bool(ship.ready.can_fire and not ship.aboard)


@kernel
def choose_range(command: Command, side: Side, enemy: Side) -> int:
    """Left to itself, closes if at least as much of its line gains by it as of the enemy's."""
    if command.doctrine.range == Preferred.AUTO:
        gain = _share_better_at_short_range(side)
        closes = gain > 0 and gain >= _share_better_at_short_range(enemy)
    else:
        closes = command.doctrine.range == Preferred.SHORT
    return Range.SHORT.value if closes else Range.LONG.value


@kernel
def _share_better_at_short_range(side: Side) -> float:
    """By price: the line ships with a meson gun, or with beams and no missiles."""
    better, total = 0.0, 0.0
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.in_line:
            weapons, price = ship.ready.armed, side.classes[ship.kind].price
            if weapons & MESON_GUN or (weapons & BEAMS and not weapons & MISSILES):
                better += price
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

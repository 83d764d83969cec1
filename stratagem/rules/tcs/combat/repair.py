"""The last step of a turn: ships in reserve repair and wake their frozen watch."""

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.core.dice import two_dice
from stratagem.rules.tcs.combat.gauge import is_damaged, repaired
from stratagem.rules.tcs.combat.readiness import reassess
from stratagem.rules.tcs.combat.state import HULL, Battle, Ship, Side
from stratagem.rules.tcs.combat.terms import DRIVES, UNITS
from stratagem.rules.tcs.combat.weapon_hits import take_stock


@kernel
def mend_reserve(battle: Battle, side: Side) -> None:
    for index in range(side.ship_count):
        ship = side.ships[index]
        if not ship.in_line and ship.ready.can_mend:
            _mend(battle, side, ship)


@kernel
def _mend(battle: Battle, side: Side, ship: Ship) -> None:
    condition = ship.condition
    if condition.crew_losses == 0:
        if not ship.fired_on:
            _repair(battle, side, ship)
    elif not ship.crew_hit:
        condition.crew_losses = 0
        condition.frozen_watch = False
        ship.changed |= HULL
    if ship.changed:
        reassess(battle.rulings, side, ship)


@inlined
def _repair(battle: Battle, side: Side, ship: Ship) -> None:
    weapons = ship.condition.damaged & ~HULL
    while weapons:
        position = lowest_bit(weapons)
        weapon, success = ship.condition.weapons[position], _try_repair(battle, side, ship, 1 << position)
        weapon.batteries += success & (not is_damaged(weapon.factor))
        weapon.factor = repaired(weapon.factor) if success & is_damaged(weapon.factor) else weapon.factor
        take_stock(side, ship, side.classes[ship.kind], position)
        weapons &= weapons - 1
    if ship.condition.damaged & HULL:
        _repair_hull(battle, side, ship)


@inlined
def _repair_hull(battle: Battle, side: Side, ship: Ship) -> None:
    built, condition = side.classes[ship.kind], ship.condition
    for drive in range(DRIVES):
        if is_damaged(condition.drives[drive]) and _try_repair(battle, side, ship, HULL):
            condition.drives[drive] = repaired(condition.drives[drive])
    for unit in range(UNITS):
        for copy in range(1 + built.spares[unit]):
            if is_damaged(condition.units[unit, copy]) and _try_repair(battle, side, ship, HULL):
                condition.units[unit, copy] = repaired(condition.units[unit, copy])


@inlined
def _try_repair(battle: Battle, side: Side, ship: Ship, part: int) -> bool:
    success: bool = two_dice(battle.rng) >= battle.rulings.repair_roll
    side.repairs += success
    ship.changed |= part * success
    return success

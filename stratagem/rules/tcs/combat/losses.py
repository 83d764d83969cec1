"""The price of a side's damage, for `adjudication: least-damage`. The 1982 tables are lost, so the prices are ours."""

from stratagem.core.compiling import inlined, kernel
from stratagem.rules.tcs.combat.gauge import level
from stratagem.rules.tcs.combat.state import NOBODY, ClassRecord, Ship, Side
from stratagem.rules.tcs.combat.terms import DRIVES, OFFENSIVE, POSITIONS, UNITS, Drive

# The shares of a ship's price that go with all its offensive batteries, all its factors and all its fuel.
_BATTERIES, _FACTORS, _FUEL = 0.5, 0.25, 0.25
# Of the enemy's line that a side must match, or else of the enemy's fleet that it must damage.
LEAST_EFFORT = 0.25


@kernel
def damage_share(side: Side) -> float:
    """The price of a side's damage, as a share of the price of its fleet."""
    lost, whole = 0.0, 0.0
    for index in range(side.ship_count):
        ship, carrier = side.ships[index], side.roster[index].carrier
        built = side.classes[ship.kind]
        is_stranded = carrier != NOBODY and not built.drives[Drive.JUMP.value] and _is_total_loss(side, carrier)
        lost += built.price * (1.0 if is_stranded or _is_total_loss(side, index) else _share_damaged(ship, built))
        whole += built.price
    return lost / whole


@inlined
def _is_total_loss(side: Side, index: int) -> bool:
    """Says whether a ship is out of the fight, or is a starship that can no longer make jump-1."""
    ship = side.ships[index]
    can_jump = ship.ready.powered and level(ship.condition.drives[Drive.JUMP.value]) > 0
    return bool(ship.ready.out or (side.classes[ship.kind].drives[Drive.JUMP.value] > 0 and not can_jump))


@inlined
def _share_damaged(ship: Ship, built: ClassRecord) -> float:
    condition = ship.condition
    factors, left = int(built.armor), int(condition.armor)
    for drive in range(DRIVES):
        factors, left = factors + built.drives[drive], left + level(condition.drives[drive])
    for unit in range(UNITS):
        factors, left = factors + built.units[unit], left + level(condition.units[unit, 0])
    for position in range(POSITIONS):
        factors, left = factors + built.weapons[position].factor, left + level(condition.weapons[position].factor)
    silenced = 1 - ship.ready.working_share if built.fitted & OFFENSIVE else 0.0
    drained = 1 - max(0, condition.fuel) / (100 * built.fuel_percent) if built.fuel_percent else 0.0
    return float(_BATTERIES * silenced + _FACTORS * (factors - left) / max(1, factors) + _FUEL * drained)


@kernel
def commit_line(side: Side) -> None:
    """Notes what a side has put in the line, as fire opens."""
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.in_line and ship.ready.can_fire:
            side.committed += side.classes[ship.kind].price


@kernel
def has_hidden(side: Side, enemy: Side) -> bool:
    """Says whether a side has refused battle. Least damage alone would reward a lone ship that nothing can hit."""
    return bool(side.committed < LEAST_EFFORT * enemy.committed and damage_share(enemy) < LEAST_EFFORT)

"""Weapon hits go evenly round a ship's working weapons, and the firer chooses among those hit equally often.

A weapon's place in the queue packs all that into one number, so that the next to be hit is found without a branch.
"""

from stratagem.core.compiling import Index, inlined
from stratagem.rules.tcs.combat.gauge import is_damaged, is_spent, lowered
from stratagem.rules.tcs.combat.state import ClassRecord, Ship, Side
from stratagem.rules.tcs.combat.terms import POSITIONS

NOT_IN_QUEUE = 1 << 60
_PLACES = 8  # a power of two above POSITIONS


@inlined
def take_stock(side: Side, ship: Ship, built: ClassRecord, position: int) -> None:
    """Notes whether a weapon can be repaired, and its place in the queue, after any change but a weapon hit."""
    condition, weapon, bit = ship.condition, ship.condition.weapons[position], 1 << position
    is_mendable = (weapon.batteries < built.weapons[position].batteries) | is_damaged(weapon.factor)
    condition.damaged = condition.damaged & ~bit | bit * is_mendable
    place = (int(weapon.hits) * _PLACES + side.weapon_ranks[position]) * _PLACES + position
    ship.queue[position] = place + NOT_IN_QUEUE * is_spent(weapon.factor)


@inlined
def weapon_hit(ship: Ship, amount: int) -> None:
    """Applies a weapon hit, which takes one battery of several, or `amount` factors of the last."""
    first = ship.queue[0]
    for other in range(1, POSITIONS):
        first = min(first, ship.queue[other])
    if first >= NOT_IN_QUEUE:
        return
    position = Index(first % _PLACES)
    weapon = ship.condition.weapons[position]
    several = weapon.batteries > 1
    weapon.hits += 1
    weapon.batteries -= several
    weapon.factor = lowered(weapon.factor, amount >> 8 * several)  # by 0 if several, and with no branch
    ship.queue[position] = first + _PLACES * _PLACES + NOT_IN_QUEUE * is_spent(weapon.factor)
    ship.changed |= 1 << int(position)
    ship.condition.damaged |= 1 << int(position)

"""Batteries of one weapon, factor and computer fire alike, on any ship, so a side counts them by pool."""

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.rules.tcs.combat.state import COMPUTER_MODELS, POOLS, Side
from stratagem.rules.tcs.combat.tables import FACTORS
from stratagem.rules.tcs.combat.terms import ATTACKS, OFFENSIVE_POSITIONS


@inlined
def pool_number(attack: int, factor: int, computer: int) -> int:
    """Numbers a pool, so that the stronger come first."""
    return ((FACTORS - 1 - factor) * ATTACKS + attack) * COMPUTER_MODELS + (COMPUTER_MODELS - 1 - computer)


@inlined
def pool_of(number: int) -> tuple[int, int, int]:
    """Gives a pool's attack, factor and computer."""
    rest, model = divmod(int(number), COMPUTER_MODELS)
    return rest % ATTACKS, FACTORS - 1 - rest // ATTACKS, COMPUTER_MODELS - 1 - model


def weakest_pool(attack: int, position: int) -> int:
    """Numbers a weapon's pool at factor 0 with no computer. Batteries that only defend come after all that fire."""
    return pool_number(attack, 0, 0) + POOLS * (position >= OFFENSIVE_POSITIONS)


@inlined
def pool_above(weakest: int, factor: int, computer: int) -> int:
    """As `pool_number`, for the weapon of that weakest pool."""
    return weakest - factor * ATTACKS * COMPUTER_MODELS - computer


@inlined
def empty_pools(side: Side) -> None:
    """Empties a side's pools. Those that are not listed are never read."""
    for index in range(side.pool_count):
        side.pooled[side.pools[index]], side.is_pool_known[side.pools[index]] = 0, False
    side.pool_count = 0


@inlined
def join_pool(side: Side, pool: int, batteries: int) -> None:
    side.pooled[Index(pool)] += batteries
    if not side.is_pool_known[Index(pool)]:
        _list_pool(side, pool)


@kernel
def _list_pool(side: Side, pool: int) -> None:
    side.is_pool_known[pool] = True
    if pool >= pool_number(0, 0, COMPUTER_MODELS - 1):  # of factor 0, or defensive
        return
    place = side.pool_count
    while place and side.pools[Index(place - 1)] > pool:
        side.pools[Index(place)] = side.pools[Index(place - 1)]
        place -= 1
    side.pools[Index(place)] = pool
    side.pool_count += 1

"""Turns a class's weapon genes into batteries that its hull has hardpoints for."""

from typing import Any

from stratagem.core.compiling import inlined, kernel
from stratagem.genomes.tcs.sizing.records import MIXED_TURRET_GUNS, NOTHING, Amount, Plan, WishRecord, Yard
from stratagem.rules.tcs.armory import hardpoints_of
from stratagem.rules.tcs.combat.terms import OFFENSIVE_POSITIONS, POSITIONS
from stratagem.rules.tcs.components import SMALL_SHIP_UP_TO
from stratagem.rules.tcs.design import MOST_BATTERIES


@inlined
def _graded(menu: Any, grade: float) -> int:
    return int(menu.first + min(menu.length - 1, int(grade * menu.length)))


@kernel
def spinal_mount(yard: Yard, wish: WishRecord) -> int:
    """Finds the offer of the wish's spinal mount, or NOTHING."""
    if wish.spinal == NOTHING or not yard.spinal_menus[wish.spinal].length:
        return NOTHING
    return _graded(yard.spinal_menus[wish.spinal], wish.spinal_grade)


@kernel
def choose_batteries(yard: Yard, wish: WishRecord, plan: Plan) -> None:
    """Chooses one battery of each wanted kind that has room."""
    plan.room, plan.weapon_count, settled = MIXED_TURRET_GUNS * hardpoints_of(plan.tons), 0, 0
    spinal = spinal_mount(yard, wish)
    if spinal != NOTHING:
        _take(yard, plan, spinal, 0.0)
        settled = 1 << wish.spinal
    is_mixed = wish.mixed_turrets and plan.tons <= SMALL_SHIP_UP_TO
    for _ in range(POSITIONS):
        position = _next_to_choose(wish, settled)
        if position == NOTHING:
            return
        settled |= 1 << position
        menu = yard.menus[position]
        for listed in range(_graded(menu, wish.arms[position].grade), menu.first - 1, -1):
            offer = yard.offers[listed].mixed if is_mixed else listed
            if yard.offers[offer].room <= plan.room:
                _take(yard, plan, offer, _weight(wish, position))
                break


@inlined
def _next_to_choose(wish: WishRecord, settled: int) -> int:
    """The main offensive weapon chooses first, so that a small hull is never filled with sand."""
    best = NOTHING
    for position in range(POSITIONS):
        if position == OFFENSIVE_POSITIONS and best != NOTHING:
            break
        is_wanted = wish.arms[position].amount != Amount.NONE and not settled >> position & 1
        if is_wanted and (best == NOTHING or _weight(wish, position) > _weight(wish, best)):
            best = position
    return best


@inlined
def _weight(wish: WishRecord, position: int) -> float:
    return float(wish.arms[position].weight) if wish.arms[position].amount == Amount.MANY else 0.0


@inlined
def _take(yard: Yard, plan: Plan, offer: int, weight: float) -> None:
    weapon = plan.weapons[plan.weapon_count]
    weapon.offer, weapon.weight = offer, weight
    plan.weapon_count += 1
    plan.room -= yard.offers[offer].room


@kernel
def count_batteries(yard: Yard, plan: Plan, fill: float) -> None:
    """Counts the batteries when this share of the spare hardpoints is used."""
    room, weight = int(fill * max(0, plan.room)), 0.0
    for place in range(plan.weapon_count):
        plan.weapons[place].batteries = 0
        weight += plan.weapons[place].weight
    # The bulkiest go first, so that smaller batteries use up what rounding leaves.
    for _ in range(plan.weapon_count):
        weapon = plan.weapons[_bulkiest_uncounted(yard, plan)]
        each = yard.offers[weapon.offer].room
        more = int(room * weapon.weight / weight + 1e-6) // each if weapon.weight else 0
        weapon.batteries = min(MOST_BATTERIES, 1 + more)
        room -= more * each
        weight -= weapon.weight


@inlined
def _bulkiest_uncounted(yard: Yard, plan: Plan) -> int:
    bulkiest, most = NOTHING, 0
    for place in range(plan.weapon_count):
        weapon = plan.weapons[place]
        if not weapon.batteries and yard.offers[weapon.offer].room > most:
            bulkiest, most = place, yard.offers[weapon.offer].room
    return bulkiest

"""The damage step: works out from a ship's condition what it can still do."""

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import Index, inlined, kernel
from stratagem.core.dice import HIGHEST
from stratagem.rules.tcs.codes import bearing
from stratagem.rules.tcs.combat.gauge import is_damaged, level
from stratagem.rules.tcs.combat.pools import join_pool, pool_above
from stratagem.rules.tcs.combat.state import EVERY_PART, HULL, ClassRecord, Rulings, Ship, Side
from stratagem.rules.tcs.combat.terms import (
    DRIVES,
    MESON_GUN,
    OFFENSIVE_POSITIONS,
    POSITIONS,
    UNITS,
    Drive,
    Unit,
)
from stratagem.rules.tcs.combat.weapon_hits import take_stock

inlined(bearing)  # the sheet and the battle share this rule


@kernel
def damage_takes_effect(rulings: Rulings, side: Side) -> None:
    count = 0
    for index in range(side.ship_count):
        side.changed[Index(count)] = index
        count += side.ships[index].changed != 0
    for place in range(count):
        reassess(rulings, side, side.ships[side.changed[place]])


@inlined
def reassess(rulings: Rulings, side: Side, ship: Ship) -> None:
    """Works out what a ship can still do. Most hits take a battery or a little fuel, and leave the rest as it was."""
    built, condition, ready, weapons = side.classes[ship.kind], ship.condition, ship.ready, int(ship.changed)
    if ship.changed & HULL:
        _reassess_hull(rulings, side, ship, built)
        weapons = built.fitted
    while weapons:
        _reassess_weapon(side, ship, built, lowest_bit(weapons))
        weapons &= weapons - 1
    ship.changed = working = 0
    for position in range(OFFENSIVE_POSITIONS):
        working += ready.batteries[position].working
    ready.can_fire = working > 0
    ready.working_share = working / built.offensive_batteries
    ready.can_mend = condition.damaged & ready.mendable != 0
    ready.look = (4 * ready.profile + 2 * has_spinal_meson(ship, built)) * (ready.can_fire | ready.can_mend)


@kernel
def _reassess_hull(rulings: Rulings, side: Side, ship: Ship, built: ClassRecord) -> None:
    condition, ready = ship.condition, ship.ready
    _spares_take_over(ship, built)
    dry, has_bridge = condition.fuel <= 0, condition.bridges > 0
    ready.out = (
        condition.destroyed or (dry and rulings.dry_ship_is_out) or (not has_bridge and rulings.bridge_loss_is_fatal)
    )
    power = 0 if dry else level(condition.drives[Drive.POWER.value])
    ready.powered = power > 0
    ready.manned = not ready.out and condition.crew_losses == 0
    ready.computer = _computer_in_use(ship, built)
    ready.armor = condition.armor
    ready.nuclear_damper = level(condition.units[Unit.NUCLEAR_DAMPER.value, 0]) if power else 0
    ready.meson_screen = level(condition.units[Unit.MESON_SCREEN.value, 0]) if power else 0
    _reassess_agility(rulings, ship, built, power)
    ready.profile = _profile(ship)
    ready.served = _weapons_served(rulings, ship, built)
    if ready.manned:
        condition.damaged = HULL * _hull_is_damaged(ship, built)
        ready.mendable = EVERY_PART * (rulings.repair_roll <= HIGHEST)
    else:
        condition.damaged = HULL
        ready.mendable = HULL * (not ready.out and condition.crew_losses == 1 and condition.frozen_watch)
    ready.armed = 0
    for position in range(POSITIONS):
        take_stock(side, ship, built, position)


@inlined
def _spares_take_over(ship: Ship, built: ClassRecord) -> None:
    units = ship.condition.units
    for unit in range(UNITS):
        for spare in range(1, 1 + built.spares[unit]):
            if level(units[unit, spare]) > level(units[unit, 0]):
                units[unit, 0], units[unit, spare] = units[unit, spare], units[unit, 0]
    if ship.condition.bridge_hit:
        ship.condition.bridges = max(0, ship.condition.bridges - 1)
        ship.condition.bridge_hit = False


@inlined
def _computer_in_use(ship: Ship, built: ClassRecord) -> int:
    if built.computer_draws_power and not ship.ready.powered:
        return 0
    model: int = max(0, level(ship.condition.units[Unit.COMPUTER.value, 0]) - built.computer_penalty)
    return model if ship.condition.bridges > 0 else model // 2


@inlined
def _reassess_agility(rulings: Rulings, ship: Ship, built: ClassRecord, power: int) -> None:
    maneuver = level(ship.condition.drives[Drive.MANEUVER.value]) if power else 0
    ship.ready.can_maneuver = maneuver > 0
    if ship.condition.bridges == 0:
        maneuver = 0
    agility = built.agility
    if power < built.drives[Drive.POWER.value] and not rulings.agility_ignores_power:
        agility = agility * power // built.drives[Drive.POWER.value]
    ship.ready.agility = min(agility, maneuver)
    ship.ready.emergency_agility = maneuver if rulings.emergency_ignores_power else min(maneuver, power)


@inlined
def _profile(ship: Ship) -> int:
    """Packs into one number all that an attack's odds depend on; each part is under 64."""
    ready = ship.ready
    profile: int = 1 + int(ship.kind)
    for part in (
        ready.computer,
        ready.agility,
        ready.emergency_agility,
        ready.armor,
        ready.nuclear_damper,
        ready.meson_screen,
    ):
        profile = profile * 64 + int(part)
    return profile


@inlined
def _weapons_served(rulings: Rulings, ship: Ship, built: ClassRecord) -> int:
    if not ship.ready.manned or (rulings.powerless_ship_is_silent and not ship.ready.powered):
        return 0
    directed: int = built.fitted if ship.condition.fire_control else built.spinal
    return directed if ship.ready.powered else directed & ~built.power_users


@inlined
def _reassess_weapon(side: Side, ship: Ship, built: ClassRecord, position: int) -> None:
    ready, left, usable = ship.ready, ship.condition.weapons[position], ship.ready.batteries[position]
    factor, bit = level(left.factor), 1 << position
    works = (ready.served >> position) & ~left.factor & 1  # 1 or 0; a spent gauge is odd
    working, bears = left.batteries & -works, bearing(left.batteries, built.bearing_percent) & -works
    pool = pool_above(built.weapons[position].weakest_pool, factor, int(ready.computer))
    side.pooled[usable.pool] -= usable.bearing
    usable.factor, usable.working, usable.bearing, usable.pool = factor, working, bears, pool
    ready.armed = ready.armed & ~bit | bit * (bears > 0)
    join_pool(side, pool, bears)


@inlined
def _hull_is_damaged(ship: Ship, built: ClassRecord) -> bool:
    condition, damaged = ship.condition, False
    for drive in range(DRIVES):
        damaged |= is_damaged(condition.drives[drive])
    for unit in range(UNITS):
        damaged |= is_damaged(condition.units[unit, 0])
        for spare in range(built.spares[unit]):
            damaged |= is_damaged(condition.units[unit, 1 + spare])
    return damaged


@inlined
def has_spinal_meson(ship: Ship, built: ClassRecord) -> bool:
    return bool(ship.ready.armed & built.spinal & MESON_GUN)


@inlined
def free_weapons(ship: Ship, built: ClassRecord) -> int:
    """Gives the weapons that can fire this turn."""
    free: int = ship.ready.armed & ~(built.power_users * ship.evading)
    return free


@inlined
def free_batteries(ship: Ship, built: ClassRecord, position: int) -> int:
    free: int = ship.ready.batteries[position].bearing * (free_weapons(ship, built) >> position & 1)
    return free

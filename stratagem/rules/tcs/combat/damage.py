"""The damage tables and what each result does to a ship."""

from typing import Any

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.core.dice import LOWEST, two_dice, two_dice_up_to
from stratagem.core.handfuls import throws_up_to
from stratagem.core.rng import Rng, below
from stratagem.rules.tcs.combat.gauge import DESTROYED, level, lowered
from stratagem.rules.tcs.combat.state import (
    FUEL_UNITS_PER_TON,
    HULL,
    Battle,
    ClassRecord,
    Odds,
    Ship,
    Side,
)
from stratagem.rules.tcs.combat.tables import DAMAGE, LAST_DAMAGING_RESULT
from stratagem.rules.tcs.combat.terms import POSITIONS, TABLES, Critical, DamageTable, Drive, Effect, Unit
from stratagem.rules.tcs.combat.weapon_hits import NOT_IN_QUEUE, weapon_hit

LEAST_FUEL_LOSS = 10 * FUEL_UNITS_PER_TON


@kernel
def roll_damage(battle: Battle, side: Side, firers: Side) -> None:
    """Rolls damage for the hits that got through. Only throws low enough to do anything are thrown one by one."""
    fire = battle.fire
    for index in range(fire.volley_count):
        volley = fire.volleys[index]
        for table in range(TABLES):
            fire.harmful_throws[index, table] = harmful_throws(battle.rng, fire.odds[volley.odds], table, volley.shots)
    for index in range(fire.volley_count):
        volley = fire.volleys[index]
        odds, ship = fire.odds[volley.odds], side.ships[volley.target]
        tally, results, was_lost = firers.fire[odds.attack, odds.factor], results_taken(side), _is_lost(battle, ship)
        roll_criticals(battle, side, ship, volley.shots * odds.criticals)
        for table in range(TABLES):
            roll_results(
                battle,
                side,
                ship,
                table,
                odds.damage_modifier[table],
                fire.harmful_throws[index, table],
            )
        tally.results += results_taken(side) - results
        tally.kills += _is_lost(battle, ship) and not was_lost


@inlined
def results_taken(side: Side) -> int:
    results = 0
    for effect in range(len(side.damage_taken)):
        results += side.damage_taken[effect]
    return results


@inlined
def harmful_throws(rng: Rng, odds: Odds, table: int, hits: int) -> int:
    highest = LAST_DAMAGING_RESULT - odds.damage_modifier[table]
    return throws_up_to(rng, hits * odds.damage_rolls, highest) if highest >= LOWEST else 0


@inlined
def roll_criticals(battle: Battle, side: Side, ship: Ship, criticals: int) -> None:
    while criticals and not _is_lost(battle, ship):
        _critical_hit(battle.rng, side, ship)
        criticals -= 1


@inlined
def roll_results(battle: Battle, side: Side, ship: Ship, table: int, modifier: int, throws: int) -> None:
    """Rolls the results of throws that are known to be low enough to do something."""
    if _is_lost(battle, ship):
        return
    while throws:
        result: Any = Index(two_dice_up_to(battle.rng, LAST_DAMAGING_RESULT - modifier) + modifier)
        entry, throws = DAMAGE[table, result], throws - 1
        if entry["effect"] == Effect.WEAPON:
            side.damage_taken[Effect.WEAPON.value] += 1
            weapon_hit(ship, entry["amount"])
            continue
        if entry["effect"] == Effect.FUEL:
            side.damage_taken[Effect.FUEL.value] += 1
            _fuel_hit(ship, side.classes[ship.kind], entry["amount"])
        else:
            _hull_hit(battle.rng, side, ship, table, result)
        if _is_lost(battle, ship):
            return


@inlined
def _is_lost(battle: Battle, ship: Ship) -> bool:
    """Says whether a ship is lost, so that nothing more is rolled for it."""
    return bool(ship.condition.destroyed or (ship.condition.fuel <= 0 and battle.rulings.dry_ship_is_out))


@inlined
def _fuel_hit(ship: Ship, built: ClassRecord, percent: int) -> None:
    ship.condition.fuel -= max(LEAST_FUEL_LOSS, percent * built.fuel_percent)
    ship.changed |= HULL * (ship.condition.fuel <= 0)


@kernel
def _hull_hit(rng: Rng, side: Side, ship: Ship, table: int, result: int) -> None:
    condition, entry = ship.condition, DAMAGE[table, result]
    if entry["effect"] == Effect.INTERIOR:
        entry = DAMAGE[DamageTable.INTERIOR.value, two_dice(rng)]
    effect, amount = entry["effect"], entry["amount"]
    if effect == Effect.CRITICAL:
        _critical_hit(rng, side, ship)
        return
    if effect == Effect.COMPUTER and table == DamageTable.RADIATION and side.classes[ship.kind].fibre_optic:
        return
    side.damage_taken[effect] += 1
    ship.changed |= HULL
    if effect == Effect.COMPUTER:
        condition.units[Unit.COMPUTER.value, 0] = lowered(condition.units[Unit.COMPUTER.value, 0], amount)
    elif effect == Effect.SCREENS:
        screen = _pick_screen(side, ship)
        condition.units[screen, 0] = lowered(condition.units[screen, 0], amount)
    elif effect == Effect.CREW:
        _crew_hit(ship)
    elif effect == Effect.SHATTERED:
        condition.fuel = 0
    else:
        condition.drives[effect] = lowered(condition.drives[effect], amount)


@inlined
def _pick_screen(side: Side, ship: Ship) -> int:
    """The working screen that has been hit less. With none working, either: nothing is left to lose."""
    units, hits = ship.condition.units, ship.condition.screen_hits
    screen: int = side.first_screen
    other = 1 - screen
    if level(units[other, 0]) and (not level(units[screen, 0]) or hits[other] < hits[screen]):
        screen = other
    if level(units[screen, 0]):
        hits[screen] += 1
    return screen


@inlined
def _crew_hit(ship: Ship) -> None:
    ship.condition.crew_losses += 1
    ship.crew_hit = True


@kernel
def _critical_hit(rng: Rng, side: Side, ship: Ship) -> None:
    condition = ship.condition
    side.damage_taken[Effect.CRITICAL.value] += 1
    ship.changed |= HULL
    condition.armor = max(0, condition.armor - 1)
    result = two_dice(rng)
    if result == Critical.VAPORIZED:
        condition.destroyed = True
    elif result == Critical.BRIDGE:
        condition.bridge_hit = True
    elif result == Critical.COMPUTER:
        condition.units[Unit.COMPUTER.value, 0] = DESTROYED
    elif result == Critical.MANEUVER:
        condition.drives[Drive.MANEUVER.value] = DESTROYED
    elif result == Critical.SCREEN:
        screen = _pick_screen(side, ship)
        if level(condition.units[screen, 0]):
            condition.units[screen, 0] = DESTROYED
    elif result == Critical.JUMP:
        condition.drives[Drive.JUMP.value] = DESTROYED
    elif result == Critical.HANGARS:
        condition.hangars = False
    elif result == Critical.POWER:
        condition.drives[Drive.POWER.value] = DESTROYED
    elif result == Critical.CREW:
        _crew_hit(ship)
    elif result == Critical.FROZEN_WATCH:
        condition.frozen_watch = False
    elif below(rng, 2):
        condition.fire_control = False
    else:
        _spinal_mount_out(ship, side.classes[ship.kind])


@inlined
def _spinal_mount_out(ship: Ship, built: ClassRecord) -> None:
    for position in range(POSITIONS):
        if built.spinal >> position & 1:
            ship.condition.weapons[position].factor, ship.queue[position] = DESTROYED, NOT_IN_QUEUE

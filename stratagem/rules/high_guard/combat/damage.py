"""The damage tables and what each result does to a ship."""

from stratagem.core.compiling import inlined, kernel
from stratagem.core.dice import LOWEST, throws_up_to, two_dice, two_dice_up_to
from stratagem.core.rng import Rng, below
from stratagem.rules.high_guard.combat.gauge import DESTROYED, level, lowered
from stratagem.rules.high_guard.combat.gunnery import list_volley
from stratagem.rules.high_guard.combat.state import (
    FUEL_UNITS_PER_TON,
    Battle,
    ClassRecord,
    Ship,
    Side,
    Volley,
)
from stratagem.rules.high_guard.combat.tables import DAMAGE, LAST_DAMAGING_RESULT
from stratagem.rules.high_guard.combat.terms import POSITIONS, TABLES, Critical, Drive, Effect, Table, Unit

LEAST_FUEL_LOSS = 10 * FUEL_UNITS_PER_TON
_NO_WEAPON = _BOTTOMLESS = 1 << 60
_PICKS = 8  # a power of two above POSITIONS


@kernel
def roll_damage(battle: Battle, firers: Side, side: Side) -> None:
    """Only the throws that are low enough to do anything are thrown one by one."""
    count = 0
    for index in range(firers.volley_count):
        volley, harmful = firers.volleys[index], firers.volleys[count]
        odds, harm = firers.odds[volley.odds], firers.odds[volley.odds].criticals
        for table in range(TABLES):
            highest, throws = LAST_DAMAGING_RESULT - odds.damage_modifier[table], volley.shots * odds.damage_rolls
            harmful.harmful_throws[table] = throws_up_to(battle.rng, throws, highest) if highest >= LOWEST else 0
            harm += harmful.harmful_throws[table]
        count = list_volley(firers, count, volley.target, volley.odds, volley.shots if harm else 0)
    for index in range(count):
        _roll_results(battle, firers, firers.volleys[index], side)


@inlined
def _roll_results(battle: Battle, firers: Side, volley: Volley, side: Side) -> None:
    """Nothing more is rolled for a ship that is already lost."""
    rng, odds, ship = battle.rng, firers.odds[volley.odds], side.ships[volley.target]
    least_fuel = 1 if battle.rulings.dry_ship_is_out else -_BOTTOMLESS
    for _ in range(volley.shots * odds.criticals):
        if ship.condition.destroyed or ship.condition.fuel < least_fuel:
            return
        _critical_hit(rng, firers, side, ship)
    for table in range(TABLES):
        modifier = odds.damage_modifier[table]
        for _ in range(volley.harmful_throws[table]):
            if ship.condition.destroyed or ship.condition.fuel < least_fuel:
                return
            result = max(LOWEST, two_dice_up_to(rng, LAST_DAMAGING_RESULT - modifier) + modifier)
            _suffer(rng, firers, side, ship, table, result)


@inlined
def _suffer(rng: Rng, firers: Side, side: Side, ship: Ship, table: int, result: int) -> None:
    built, condition = side.classes[ship.kind], ship.condition
    entry = DAMAGE[table, result]
    if entry["effect"] == Effect.INTERIOR:
        entry = DAMAGE[Table.INTERIOR, two_dice(rng)]
    effect, amount = entry["effect"], entry["amount"]
    if effect == Effect.CRITICAL:
        _critical_hit(rng, firers, side, ship)
        return
    if effect == Effect.COMPUTER and table == Table.RADIATION and built.fibre_optic:
        return
    side.damage_taken[effect] += 1
    ship.changed = True
    ship.changed_beyond_weapons |= (effect != Effect.WEAPON) & (effect != Effect.FUEL)
    if effect == Effect.WEAPON:
        _weapon_hit(firers, ship, amount)
    elif effect == Effect.FUEL:
        condition.fuel -= max(LEAST_FUEL_LOSS, amount * built.fuel_percent)
    elif effect == Effect.COMPUTER:
        condition.units[Unit.COMPUTER, 0] = lowered(condition.units[Unit.COMPUTER, 0], amount)
    elif effect == Effect.SCREENS:
        screen = _pick_screen(firers, ship)
        condition.units[screen, 0] = lowered(condition.units[screen, 0], amount)
    elif effect == Effect.CREW:
        _crew_hit(ship)
    elif effect == Effect.SHATTERED:
        condition.fuel = 0
    else:
        condition.drives[effect] = lowered(condition.drives[effect], amount)


@inlined
def _weapon_hit(firers: Side, ship: Ship, amount: int) -> None:
    weapons = ship.condition.weapons
    # The least of (times hit, firer's preference), packed into one number so that no branch is taken.
    least = _NO_WEAPON
    for choice in range(POSITIONS):
        weapon = weapons[firers.weapon_picks[choice]]
        least = min(least, _NO_WEAPON * (level(weapon.factor) == 0) + int(weapon.hits) * _PICKS + choice)
    if least == _NO_WEAPON:
        return
    weapon = weapons[firers.weapon_picks[least % _PICKS]]
    weapon.hits += 1
    if weapon.batteries > 1:
        weapon.batteries -= 1
    else:
        weapon.factor = lowered(weapon.factor, amount)


@inlined
def _pick_screen(firers: Side, ship: Ship) -> int:
    """The working screen that has been hit less. With none working, either: nothing is left to lose."""
    units, hits = ship.condition.units, ship.condition.screen_hits
    screen: int = firers.first_screen
    other = 1 - screen
    if level(units[other, 0]) and (not level(units[screen, 0]) or hits[other] < hits[screen]):
        screen = other
    if level(units[screen, 0]):
        hits[screen] += 1
    return screen


@inlined
def _crew_hit(ship: Ship) -> None:
    ship.condition.crew_losses += 1
    ship.condition.crew_hit_this_turn = True


@kernel
def _critical_hit(rng: Rng, firers: Side, side: Side, ship: Ship) -> None:
    condition = ship.condition
    side.damage_taken[Effect.CRITICAL] += 1
    ship.changed = ship.changed_beyond_weapons = True
    condition.armor = max(0, condition.armor - 1)
    result = two_dice(rng)
    if result == Critical.VAPORIZED:
        condition.destroyed = True
    elif result == Critical.BRIDGE:
        condition.bridge_hit = True
    elif result == Critical.COMPUTER:
        condition.units[Unit.COMPUTER, 0] = DESTROYED
    elif result == Critical.MANEUVER:
        condition.drives[Drive.MANEUVER] = DESTROYED
    elif result == Critical.SCREEN:
        screen = _pick_screen(firers, ship)
        if level(condition.units[screen, 0]):
            condition.units[screen, 0] = DESTROYED
    elif result == Critical.JUMP:
        condition.drives[Drive.JUMP] = DESTROYED
    elif result == Critical.HANGARS:
        condition.hangars = False
    elif result == Critical.POWER:
        condition.drives[Drive.POWER] = DESTROYED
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
        if built.weapons[position].spinal:
            ship.condition.weapons[position].factor = DESTROYED

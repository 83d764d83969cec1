"""The numbers that an attack must throw to hit a ship, to get through, and to do damage."""

from typing import Any

from stratagem.core.compiling import inlined, kernel
from stratagem.core.dice import HIGHEST, LOWEST, ways_to_reach
from stratagem.rules.tcs.combat import tables
from stratagem.rules.tcs.combat.state import ClassRecord, Odds, Rulings, Ship
from stratagem.rules.tcs.combat.tables import BEST_BAY_FACTOR, LAST_DAMAGING_RESULT, NEVER
from stratagem.rules.tcs.combat.terms import FIRST_DEFENSIVE_POSITION, POSITIONS, TABLES, Attack, DamageTable, Effect
from stratagem.rules.tcs.weapons import Position

UNOPPOSED = 0


@kernel
def aim(rulings: Rulings, odds: Odds, computer: int, target: Ship, built: ClassRecord, at: int, evading: bool) -> bool:
    """Fills in the odds for their attack and factor. Returns whether it can hurt the target."""
    attack, factor, ready = odds.attack, odds.factor, target.ready
    edge = computer - (1 if rulings.computer_is_firers_alone else int(ready.computer))
    agility = ready.emergency_agility if evading else ready.agility
    modifier = edge - int(agility) + tables.SIZE_MODIFIER[built.size_code] + tables.RANGE_MODIFIER[attack, at]
    to_pass_screen = to_pass_hull = UNOPPOSED
    if attack == Attack.MESON:
        to_pass_hull = tables.MESON_AGAINST_HULL[built.configuration, factor] - edge
        if ready.meson_screen and not evading:
            to_pass_screen = max(0, _meson_screen_number(factor, ready.meson_screen)) - edge
    elif attack == Attack.NUCLEAR_MISSILE and ready.nuclear_damper and not evading:
        to_pass_screen = max(0, 10 + ready.nuclear_damper - factor) - edge
    odds.to_hit = tables.TO_HIT[attack, factor] - modifier
    odds.to_pass_screen, odds.to_pass_hull = to_pass_screen, to_pass_hull
    _weigh_batteries(rulings, odds, edge)
    if max(odds.to_hit, odds.to_pass_screen, odds.to_pass_hull) > HIGHEST:
        return False
    return weigh_damage(rulings, odds, target, built)


@inlined
def _meson_screen_number(factor: int, screen: int) -> int:
    if factor > BEST_BAY_FACTOR:
        return 9 + (screen + 10 - factor) // 2
    return 16 + (screen - 1) // 2 - factor // 2


@inlined
def weigh_damage(rulings: Rulings, odds: Odds, target: Ship, built: ClassRecord) -> bool:
    attack, factor = odds.attack, odds.factor
    armor = 0 if attack == Attack.MESON else int(target.ready.armor)
    odds.criticals = max(0, factor - built.size_code - armor // 2)
    odds.damage_rolls = 1 + max(0, factor - BEST_BAY_FACTOR - armor)
    hurts: bool = odds.criticals > 0
    for table in range(TABLES):
        modifier = armor + (6 if factor <= BEST_BAY_FACTOR else 0)
        if attack == Attack.NUCLEAR_MISSILE and (table == DamageTable.SURFACE or rulings.nuclear_bonus_on_radiation):
            modifier -= 6
        if attack == Attack.PULSE_LASER:
            modifier -= 2
        odds.damage_modifier[table] = modifier if tables.ROLLS_ON[attack, table] else NEVER
        hurts |= LOWEST + odds.damage_modifier[table] <= LAST_DAMAGING_RESULT
    return hurts


@kernel
def damaging_ways(odds: Odds) -> int:
    """The damage results and critical hits that one hit does on average, once through, in 36ths."""
    ways: int = 36 * odds.criticals
    for table in range(TABLES):
        highest = LAST_DAMAGING_RESULT - odds.damage_modifier[table]
        ways += odds.damage_rolls * ways_to_reach(LOWEST + HIGHEST - highest)
    return ways


@kernel
def chance_of_damage(odds: Odds, built: ClassRecord) -> float:
    """The chance that a hit does any damage, once through."""
    unharmed = 0.0 if odds.criticals else 1.0
    for table in range(TABLES):
        harmless, is_shielded = 36, table == DamageTable.RADIATION and built.fibre_optic
        for throw in range(LOWEST, min(HIGHEST, LAST_DAMAGING_RESULT - odds.damage_modifier[table]) + 1):
            effect = tables.DAMAGE[table, max(LOWEST, throw + odds.damage_modifier[table])]["effect"]
            if not (is_shielded and effect == Effect.COMPUTER):
                harmless -= ways_to_reach(throw) - ways_to_reach(throw + 1)
        unharmed *= (harmless / 36) ** int(odds.damage_rolls)
    return float(1 - unharmed)


@inlined
def expected_harm(odds: Odds) -> int:
    """Gives the damage that one shot does on average if it meets no defensive battery, in units of 1 / 36**4."""
    through: int = ways_to_reach(odds.to_hit) * ways_to_reach(odds.to_pass_screen)
    return int(through * ways_to_reach(odds.to_pass_hull) * damaging_ways(odds))


@inlined
def _against(odds: Odds, position: int) -> Any:
    return odds.against[position - FIRST_DEFENSIVE_POSITION]


@inlined
def _weigh_batteries(rulings: Rulings, odds: Odds, edge: int) -> None:
    attack = odds.attack
    is_missile = attack == Attack.NUCLEAR_MISSILE or attack == Attack.EXPLOSIVE_MISSILE
    for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
        against, base = _against(odds, position), 15 if position == Position.REPULSOR else 5
        against.number, against.edge = (base - odds.factor, edge) if is_missile else (-NEVER, 0)
    if attack >= Attack.ENERGY:
        sand = _against(odds, Position.SAND.value)
        sand.number, sand.edge = rulings.sand_against_beams - odds.factor, edge + (2 if attack == Attack.ENERGY else 0)
    for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
        against = _against(odds, position)
        against.least_factor = 0 if -against.edge > LOWEST else LOWEST + 1 + against.edge - against.number


@inlined
def might_stop(odds: Odds, target: Ship, position: int) -> bool:
    """Whether a hit can fail its throw against one of the target's defensive batteries."""
    return bool(target.ready.batteries[position].factor >= _against(odds, position).least_factor)


@inlined
def to_pass_battery(odds: Odds, target: Ship, position: int) -> int:
    """What a hit must throw to get past one of the target's defensive batteries."""
    against = _against(odds, position)
    needed: int = max(0, against.number + target.ready.batteries[position].factor) - against.edge
    return needed

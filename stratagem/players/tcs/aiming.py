"""A pool's odds against a target, with the better warhead. They are remembered, since most turns are much alike."""

import numpy as np

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.players.tcs.command import Division
from stratagem.rules.tcs.combat.odds import aim, expected_harm
from stratagem.rules.tcs.combat.pools import pool_of
from stratagem.rules.tcs.combat.state import ROOM, ROW_STARTS, Battle, Ship, Side
from stratagem.rules.tcs.combat.terms import Attack
from stratagem.rules.tcs.combat.threats import weigh_threat

# Fibonacci hashing.
_SCATTER, _SHIFT = np.uint64(0x9E3779B97F4A7C15), np.uint64(65 - ROW_STARTS.bit_length())


@inlined
def target_key(battle: Battle, enemy: Side, target: Ship) -> int:
    """Packs into one number all of a target that a pool's odds depend on."""
    built, ready = enemy.classes[target.kind], target.ready
    agility = ready.emergency_agility if target.evading else ready.agility
    key: int = 4 + 2 * battle.range + target.evading
    for part in (ready.computer, agility, ready.armor, ready.nuclear_damper, ready.meson_screen):
        key = key * 64 + int(part)
    return int((key * 64 + built.size_code) * 16 + built.configuration)


@inlined
def row_of(key: int) -> int:
    """Where the odds against such a target are kept: a pool's slot is this plus its number."""
    return ROOM + int(np.int64(np.uint64(key) * _SCATTER >> _SHIFT))


@inlined
def take_aim(battle: Battle, pool: int, row: int, key: int, enemy: Side, target: int) -> int:
    """The expected harm of a shot. Its odds stay in the pool's slot until another kind of target is aimed at."""
    known = battle.fire.known[Index(row + pool)]
    if known.target != key:
        known.target, known.harm = key, _work_out(battle, pool, row, enemy, enemy.ships[target])
    return int(known.harm)


@inlined
def harm_to_division(battle: Battle, pool: int, enemy: Side, division: Division) -> int:
    return take_aim(battle, pool, division.row, division.key, enemy, division.leader)


@kernel
def _work_out(battle: Battle, pool: int, row: int, enemy: Side, target: Ship) -> int:
    """Works out a pool's odds with the warhead that does more harm on average; nuclear if they are equal."""
    (attack, factor, computer), odds = pool_of(pool), battle.trial_odds
    warheads = 2 if battle.rulings.warhead_is_chosen and attack == Attack.NUCLEAR_MISSILE else 1
    harm = 0
    for warhead in range(warheads):
        odds.attack, odds.factor = attack + warhead, factor
        hurts = aim(battle.rulings, odds, computer, target, enemy.classes[target.kind], battle.range, target.evading)
        if hurts and expected_harm(odds) > harm:
            weigh_threat(odds)
            harm, battle.fire.odds[row + pool] = expected_harm(odds), odds
    return harm

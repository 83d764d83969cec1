"""A pool's odds against a target, with the better warhead. They are remembered, since most turns are much alike."""

import numpy as np

from stratagem.core.compiling import inlined, kernel
from stratagem.players.high_guard.command import ODDS_SLOTS, Command, Known
from stratagem.rules.high_guard.combat.odds import aim, expected_harm
from stratagem.rules.high_guard.combat.readiness import pool_of
from stratagem.rules.high_guard.combat.state import POOLS, Battle, Ship, Side
from stratagem.rules.high_guard.combat.terms import Attack
from stratagem.rules.high_guard.combat.threats import weigh_threat

# Fibonacci hashing.
_SCATTER, _SHIFT = np.uint64(0x9E3779B97F4A7C15), np.uint64(65 - ODDS_SLOTS.bit_length())


@inlined
def target_key(battle: Battle, enemy: Side, target: Ship) -> int:
    """Packs into one number all of a target that a pool's odds depend on, and leaves room for the pool's."""
    built, ready = enemy.classes[target.kind], target.ready
    agility = ready.emergency_agility if target.evading else ready.agility
    key: int = 4 + 2 * battle.range + target.evading
    for part in (ready.computer, agility, ready.armor, ready.nuclear_damper, ready.meson_screen):
        key = key * 64 + int(part)
    return int(((key * 64 + built.size_code) * 16 + built.configuration) * POOLS)


@inlined
def take_aim(battle: Battle, command: Command, pool: int, key: int, enemy: Side, target: int) -> Known:
    """The odds and their expected harm, which hold until the next call. `key` is the target's."""
    known = command.known[np.uint64(key + pool) * _SCATTER >> _SHIFT]
    if known.key != key + pool:
        known.key = key + pool
        _work_out(battle, known, pool, enemy, enemy.ships[target])
    return known


@kernel
def _work_out(battle: Battle, known: Known, pool: int, enemy: Side, target: Ship) -> None:
    """Of two warheads, the one that does more harm on average; nuclear if they are equal."""
    (attack, factor, computer), odds = pool_of(pool), battle.trial_odds
    warheads = 2 if battle.rulings.warhead_is_chosen and attack == Attack.NUCLEAR_MISSILE else 1
    known.harm = 0
    for warhead in range(warheads):
        odds.attack, odds.factor = attack + warhead, factor
        hurts = aim(battle.rulings, odds, computer, target, enemy.classes[target.kind], battle.range, target.evading)
        if hurts and expected_harm(odds) > known.harm:
            weigh_threat(odds)
            known.harm, known.odds = expected_harm(odds), odds

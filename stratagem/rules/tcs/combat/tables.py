"""The combat tables, as arrays that compiled code can read."""

import numpy as np

from stratagem.core.compiling import record
from stratagem.rules.tcs.codes import DIGITS, factor
from stratagem.rules.tcs.combat.terms import Attack, DamageTable, Effect, Range

NEVER = 99
FACTORS = factor("T") + 1
BEST_BAY_FACTOR = 9
LAST_DAMAGING_RESULT = 21


def _row(numbers: str) -> list[int]:
    """Target numbers for factors from 1 up, padded to cover every factor."""
    given = [NEVER, *map(int, numbers.split())]
    return given + [NEVER] * (FACTORS - len(given))


_MISSILE = _row("6 6 5 5 4 4 3 3 2")
_BEAM = _row("8 7 7 6 6 5 5 4 4")
_TO_HIT = {
    Attack.MESON: _row("9 9 8 7 7 7 6 6 6  5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4"),
    Attack.PARTICLE: _row("9 8 7 7 6 6 5 5 4  3 3 3 3 3 2 2 2 2 2 1 1 1 1 1 0 0 0"),
    Attack.NUCLEAR_MISSILE: _MISSILE,
    Attack.EXPLOSIVE_MISSILE: _MISSILE,
    Attack.ENERGY: _BEAM,
    Attack.BEAM_LASER: _BEAM,
    Attack.PULSE_LASER: _BEAM,
}
TO_HIT = np.array([_TO_HIT[attack] for attack in Attack])

_RANGE_MODIFIER = {
    (Attack.MESON, Range.SHORT): 2,
    (Attack.NUCLEAR_MISSILE, Range.SHORT): -1,
    (Attack.EXPLOSIVE_MISSILE, Range.SHORT): -1,
    (Attack.ENERGY, Range.LONG): -NEVER,
    (Attack.BEAM_LASER, Range.LONG): -1,
    (Attack.PULSE_LASER, Range.LONG): -1,
}
RANGE_MODIFIER = np.array([[_RANGE_MODIFIER.get((attack, at), 0) for at in Range] for attack in Attack])

_SIZE_MODIFIER_FROM = {"0": -2, "1": -1, "B": 0, "L": 1, "Q": 2}
SIZE_MODIFIER = np.array(
    [max(change for least, change in _SIZE_MODIFIER_FROM.items() if least <= code) for code in DIGITS]
)

# By configuration, then the meson gun's factor.
MESON_AGAINST_HULL = np.array(
    [
        _row(""),
        _row("12 12 12 11 11 11 10 10 10   8  8  8  7  7  7 6 6 6 5 5 5 4 4 4 3 3 3"),
        _row("11 11 10 10 10  9  9  9  8   7  7  6  6  6  5 5 5 4 4 4 3 3 3 2 2 2 1"),
        _row("10  9  9  9  8  8  8  7  7   6  5  5  5  4  4 4 3 3 3 2 2 2 1 1 1 0 0"),
        _row(" 7  7  6  6  6  5  5  5  4   3  3  2  2  2  1 1 1 0 0 0 0 0 0 0 0 0 0"),
        _row(" 6  5  5  5  4  4  4  3  3   2  1  1  1  0  0 0 0 0 0 0 0 0 0 0 0 0 0"),
        _row(" 8  8  8  7  7  7  6  6  6   5  5  5  4  4  4 3 3 3 2 2 2 1 1 1 0 0 0"),
        _row("15 15 14 14 14 13 13 13 12  11 11 10 10 10  9 9 9 8 8 8 7 7 7 6 6 6 5"),
        _row(" 4  4  4  3  3  3  2  2  2   0  0  0  0  0  0 0 0 0 0 0 0 0 0 0 0 0 0"),
        _row("14 13 13 13 12 12 12 11 11  10  9  9  9  8  8 8 7 7 7 6 6 6 5 5 5 4 4"),
    ]
)

_TABLES_OF = {
    Attack.MESON: (DamageTable.RADIATION, DamageTable.INTERIOR),
    Attack.PARTICLE: (DamageTable.SURFACE, DamageTable.RADIATION),
    Attack.NUCLEAR_MISSILE: (DamageTable.SURFACE, DamageTable.RADIATION),
}
ROLLS_ON = np.array(
    [[table in _TABLES_OF.get(attack, (DamageTable.SURFACE,)) for table in DamageTable] for attack in Attack]
)

_DAMAGE_ROWS = {
    # result: surface, radiation, interior
    2: "critical    critical    critical",
    3: "interior    crew-1      critical",
    4: "interior    computer-4  critical",
    5: "interior    crew-1      shattered",
    6: "maneuver-2  computer-3  computer-2",
    7: "fuel-3      crew-1      screens-3",
    8: "weapon-3    computer-2  jump-2",
    9: "maneuver-1  computer-2  power-2",
    10: "fuel-2      weapon-4    crew-1",
    11: "weapon-2    computer-2  computer-1",
    12: "maneuver-1  weapon-3    screens-2",
    13: "fuel-1      computer-1  jump-1",
    14: "weapon-1    weapon-2    power-1",
    15: "weapon-1    computer-1  computer-1",
    16: "fuel-1      weapon-2    screens-1",
    17: "weapon-1    weapon-1    jump-1",
    18: "weapon-1    weapon-1    power-1",
    19: "fuel-1      weapon-1    screens-1",
    20: "weapon-1    weapon-1    jump-1",
    21: "weapon-1    weapon-1    power-1",
}


def _entry(table: DamageTable, result: int) -> tuple[int, int]:
    effect, _, amount = _DAMAGE_ROWS[max(result, 2)].split()[table].partition("-")
    return Effect[effect.upper()], int(amount or 0)


DAMAGE = np.array(
    [[_entry(table, result) for result in range(LAST_DAMAGING_RESULT + 1)] for table in DamageTable],
    dtype=record(effect=np.int64, amount=np.int64),
)

"""A copy of what changes in a battle. The whole record has room for the largest fleets, and is slow to copy."""

from typing import Any, NamedTuple

import numpy as np

from stratagem.core.aliases import Array
from stratagem.rules.tcs.combat.state import BATTLE, SHIP, SIDE
from stratagem.rules.tcs.combat.terms import Phase


class Snapshot(NamedTuple):
    """All but the dice, the rulings and the fleets as they were built."""

    turn: int  # that is under way, or is about to begin
    phase: int  # the next to be played
    parts: list[tuple[int, bytes]]  # of the record, each with where it starts

    @classmethod
    def of(cls, battles: Array) -> "Snapshot":
        spans = [(_start(BATTLE, "turn"), _start(BATTLE, "trial_odds"))]
        for number, count in enumerate(battles["sides"]["ship_count"][0].tolist()):
            side = _start(BATTLE, "sides") + number * SIDE.itemsize
            ships = side + _start(SIDE, "ships")
            spans += [(side, side + _start(SIDE, "classes")), (ships, ships + count * SHIP.itemsize)]
        turn, phase, memory = int(battles["turn"][0]), int(battles["phase"][0]), battles.view(np.uint8).data
        return cls(
            turn + (phase == Phase.FORMATION), phase, [(start, bytes(memory[start:end])) for start, end in spans]
        )


def _start(kind: Any, field: str) -> int:
    return int(kind.fields[field][1])

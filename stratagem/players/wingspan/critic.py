"""A small network that corrects the weights' judgement of moves. It has learnt from moves that were played out."""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from stratagem.core.compiling import record
from stratagem.rules.wingspan.moves import Act
from stratagem.rules.wingspan.terms import HABITATS, MOST_BIRDS
from stratagem.rules.wingspan.vocabulary import Effect

Critic: TypeAlias = Any
SITUATION_FACTS, MOVE_FACTS, NEURONS = 57, 8, 32
# A kind of move is an act; or an action, or a bird played, in one habitat; or a pass, at one effect.
ACTIONS, PLAYS, PASSES = len(Act), len(Act) + HABITATS, len(Act) + 2 * HABITATS
KINDS = PASSES + len(Effect)
# What a move does with a card. A card that is given up counts as taken, with a minus sign.
NO_ROLE, PLAYED, TAKEN, DEALT, BONUS, ROLES = range(6)
FOLDER = Path(__file__).with_name("critics")

CRITIC = record(
    neurons=np.int64,  # 0 for no critic; loops over a constant would be unrolled and not vectorised
    situation=(np.float32, (SITUATION_FACTS, NEURONS)),
    move=(np.float32, (MOVE_FACTS, NEURONS)),
    kinds=(np.float32, (KINDS, NEURONS)),
    output=(np.float64, NEURONS),
    cards=(np.float64, (ROLES, MOST_BIRDS, 2)),  # points with no turns left, and more with all
)


@cache
def built_in_critic(mat: str) -> dict[str, Any]:
    with np.load(FOLDER / f"{mat}.npz") as arrays:
        return {"neurons": NEURONS, **arrays}

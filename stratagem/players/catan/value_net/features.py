"""What the network is told about one seat: small whole numbers, in three groups.

A field of several numbers holds one for each resource or build, or else steps: the first n are 1 for an amount of n.
"""

from typing import Any, TypeAlias

import numpy as np

from stratagem.core.compiling import inlined, record
from stratagem.rules.catan.terms import BUILDS, CITIES, MOST_PLAYERS, RESOURCES, SETTLEMENTS

NEAR = 3  # sites are described in full at 0, 1 and 2 roads away
WORD = 8  # features that are compared at once
_N = np.uint8

_SITES = record(
    exists=_N,
    pips=(_N, RESOURCES),  # of the best
    worth=_N,
    harbor=_N,
    rival_there=_N,
    rival_near=_N,
    second_worth=_N,  # of the best that could be settled as well
    count=_N,
)
# What follows from the pieces on the board.
_PIECES = record(
    production=(_N, RESOURCES),
    root=(_N, RESOURCES),
    lacks=(_N, RESOURCES),
    harbors=(_N, RESOURCES + 1),
    harbor_pips=(_N, RESOURCES + 1),
    total=_N,
    paces=(_N, BUILDS),
    numbers=_N,  # different tokens
    richest_hex=_N,
    settlements=(_N, SETTLEMENTS),
    cities=(_N, CITIES),
    upgrade=(_N, RESOURCES),  # the pips of the best settlement
    sites=(_SITES, NEAR),
    far_worth=_N,
    territory=(_N, 4),  # sites that no rival is as near to, and that could all be settled
    territory_worth=_N,
    road_length=_N,
    road_lead=(_N, 9),
    roads_left=_N,
    last_roads=(_N, 4),
    road_tips=_N,
    road_room=(_N, 3),
    road_gap=(_N, 3),  # how near two stretches of road are to being joined
    joined_length=_N,
    rival_road_pace=_N,  # of the rival with the longest road
    rival_road_room=_N,
    rival_roads=_N,
    rival_total=_N,
    rival_production=(_N, RESOURCES),
    to_place=(_N, 2),  # in the draft
    road_due=_N,
    picks_before=_N,
    prospect=(_N, RESOURCES),  # the pips that are likely to be left for it, which `production` counts too
)
# The rest of what everyone sees.
_PUBLIC = record(
    seats=(_N, 2),
    trades=_N,
    points_to_win=_N,
    turns_to_wait=(_N, MOST_PLAYERS - 1),
    points=_N,
    nearness=(_N, 8),  # to the points that win
    rival_nearness=(_N, 8),
    rival_points=_N,
    rival_card_count=_N,  # of the rival with most points
    lead=(_N, 5),
    longest_road=_N,
    rival_longest_road=_N,
    hand_size=_N,
    fullness=(_N, 5),
    excess=_N,
    card_count=(_N, 4),
    knights=_N,
    army_lead=(_N, 6),
    largest_army=_N,
    rival_largest_army=_N,
    rival_army=_N,  # knights played and cards held
    deck_size=_N,
    deck=(_N, 2),
    knights_played=_N,  # by all
    robbed=(_N, RESOURCES),
    is_robbed=_N,
)
# What only the seat itself sees. All are 0 to others.
_PRIVATE = record(
    is_shown=_N,
    hand=(_N, (RESOURCES, 3)),
    surplus=(_N, RESOURCES),
    affords=(_N, (BUILDS, 3)),
    affords_by_trade=(_N, (BUILDS, 2)),
    wait=(_N, BUILDS),
    affords_next_site=(_N, 3),  # a road and a settlement
    knights=(_N, 3),
    progress_cards=(_N, 3),
    point_cards=_N,
    nearness=(_N, 8),
    army_lead=(_N, 5),
    can_free_hex=_N,
    loot=_N,  # for a monopoly
)
_GROUPS = record(pieces=_PIECES, public=_PUBLIC, private=_PRIVATE)
INPUTS = -(-_GROUPS.itemsize // WORD) * WORD
FIRST_PRIVATE = _PIECES.itemsize + _PUBLIC.itemsize
# The same bytes three times over: by name, as the network's inputs, and as words.
FEATURES = np.dtype(
    {
        "names": ["pieces", "public", "private", "inputs", "words"],
        "formats": [_PIECES, _PUBLIC, _PRIVATE, (_N, INPUTS), (np.int64, INPUTS // WORD)],
        "offsets": [0, _PIECES.itemsize, FIRST_PRIVATE, 0, 0],
    },
    align=True,
)
Features: TypeAlias = Any


@inlined
def set_steps(steps: Any, amount: int) -> None:
    for step in range(len(steps)):
        steps[step] = amount > step

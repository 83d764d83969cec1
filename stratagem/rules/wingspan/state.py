"""A game's state. The table is what everybody sees; each hand is its owner's; the secrets are nobody's."""

from typing import Any, TypeAlias

import numpy as np

from stratagem.core.compiling import record
from stratagem.core.rng import RNG
from stratagem.rules.wingspan.terms import FACES, FOODS, HABITATS, MOST_BIRDS, MOST_PLAYERS, ROUNDS, SLOTS, TRAY, Tag

# The limits in `soundness` keep any power within these.
_MOST_FRAMES = 64
_MOST_DEFERRED = 72
MOST_MOVES = MOST_BIRDS * (SLOTS + 2 * HABITATS)

_INT = np.int64
State: TypeAlias = Any
Tabletop: TypeAlias = Any
Player: TypeAlias = Any
Hand: TypeAlias = Any
Frame: TypeAlias = Any
Pile: TypeAlias = Any
Menu: TypeAlias = Any

SLOT = record(bird=_INT, eggs=_INT, tucked=_INT, cached=(np.int32, FOODS))
PLAYER = record(
    food=(_INT, FOODS),
    hand_size=_INT,
    turns=_INT,  # left in this round, with the current one
    cubes=(_INT, HABITATS + 1),
    filled=(_INT, HABITATS),
    eggs=_INT,
    goal_points=(_INT, ROUNDS),
    nectar_spent=(_INT, HABITATS),
    # Sets of slots, as bits. A sideways bird is in its left one.
    birds=_INT,
    sideways=_INT,
    with_eggs=_INT,
    with_room=_INT,
    with_tucked=_INT,
    larders=_INT,
    due=_INT,  # pink, teal or yellow powers that are waiting
    rested=_INT,  # pink powers used since the owner's turn
    tagged=(_INT, len(Tag)),
    slots=(SLOT, SLOTS),
)
# A program that is being run: a power, an action of the mat, or a part of the game's own course.
FRAME = record(
    step=_INT,
    owner=_INT,
    slot=_INT,
    row=_INT,
    power=_INT,  # the bird that it is printed on
    lot=_INT,  # marks the cards that it draws
    chosen=_INT,  # a seat
    food=_INT,  # the last one gained or spent
    caught=_INT,
    started=_INT,
    seat=_INT,  # who is doing the step
    waiting=_INT,  # the seats that have yet to
    left=_INT,
    done=_INT,
    visited=_INT,
    doers=_INT,
    earlier_done=_INT,
    earlier_doers=_INT,
)
DEFERRED = record(step=_INT, owner=_INT, slot=_INT, power=_INT, lot=_INT)
# The bird that is being paid for, and what is still owed. `foods` are marks, as in `purse`.
BILL = record(card=_INT, slot=_INT, sideways=_INT, eggs=_INT, foods=_INT, wild=_INT, is_choice=_INT, tucked=_INT)
TABLE = record(
    seats=_INT,
    round_number=_INT,  # from 0
    round_turns=_INT,
    active=_INT,  # whose turn it is, or -1 between turns
    mover=_INT,  # who must decide, or -1 at the end
    action=_INT,
    gained=_INT,  # the foods that the active player has gained this turn
    due=_INT,  # the seats with powers waiting
    lots=_INT,
    goals=(_INT, ROUNDS),
    tray=(_INT, TRAY),
    feeder=(_INT, len(FACES)),
    faces=_INT,  # those that show, as bits
    dice=_INT,
    bill=BILL,
    depth=_INT,
    deferred_count=_INT,
    players=(PLAYER, MOST_PLAYERS),
    stack=(FRAME, _MOST_FRAMES),
    deferred=(DEFERRED, _MOST_DEFERRED),
)
HAND = record(
    bonus=_INT,  # cards, as bits
    offered=_INT,  # bonus cards to choose from
    unseen_bonus=_INT,  # in a view, how many of each there are
    unseen_offered=_INT,
    cards=(np.int16, MOST_BIRDS),
    lots=(np.int16, MOST_BIRDS),
)
PILE = record(count=_INT, cards=(np.int16, MOST_BIRDS))  # the top is the last
SECRETS = record(
    shuffler=RNG,
    roller=RNG,
    given_rolls=_INT,  # still to come
    deck=PILE,
    discards=PILE,
    bonus_deck=PILE,
    bonus_discards=PILE,
    hosts=(np.int16, MOST_BIRDS),  # the bird that each card is tucked behind
)
STATE = record(table=TABLE, hands=(HAND, MOST_PLAYERS), secrets=SECRETS)
MENU = record(count=_INT, moves=(np.int32, MOST_MOVES))

"""The network's weights, the rules that it was trained on, and the room in which it is run."""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import record
from stratagem.players.catan.value_net.features import FEATURES, INPUTS, NEAR
from stratagem.rules.catan.geometry import PLACES
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import MOST_PLAYERS, RESOURCES

FILE = Path(__file__).with_name("net.npz")
WIDE, NARROW = 128, 32
# The first layer is in whole numbers of this unit. Its sums are then exact, and can be kept up by differences.
UNIT = 2.0**-11
POINTS_TO_WIN, DISCARD_LIMITS = range(3, 16), range(5, 13)
KNOWN_RULES = (
    f"games of 2 to 4 players with the robber, development cards and titles, to at most {POINTS_TO_WIN[-1]} points, "
    f"and with a discard limit of {DISCARD_LIMITS[0]} to {DISCARD_LIMITS[-1]}"
)

NET = record(
    first=(np.int16, (INPUTS, WIDE)),
    first_bias=(np.int32, WIDE),
    second=(np.float32, (WIDE, NARROW)),
    second_bias=(np.float32, NARROW),
    third=(np.float32, (NARROW, NARROW)),
    third_bias=(np.float32, NARROW),
    output=(np.float32, NARROW),
)
_PIECES = record(settlements=np.int64, cities=np.int64, across=np.int64, down=np.int64)
JUDGE = record(
    net=NET,
    sums=(np.int32, (MOST_PLAYERS, WIDE)),  # of the first layer, for `summed`
    wide=(np.float32, WIDE),
    second=(np.float32, NARROW),
    third=(np.float32, NARROW),
    features=(FEATURES, MOST_PLAYERS),
    summed=(FEATURES, MOST_PLAYERS),
    odds=(np.float64, MOST_PLAYERS),  # in proportion to each seat's chance
    pieces=(_PIECES, MOST_PLAYERS),  # those that `features` describe
    reach=(np.int64, (MOST_PLAYERS, NEAR + 1)),  # the corners within so many roads
    worths=(np.int16, (MOST_PLAYERS, PLACES)),  # of each corner to each seat, by a rule of thumb
    wants=(np.int16, RESOURCES),  # the worth of one more pip
)
Judge: TypeAlias = Any


def knows(rules: RuleSet) -> bool:
    """Says whether the network was trained on games like these."""
    is_whole = rules.robber and rules.development_cards and rules.titles and rules.players > 1
    return is_whole and rules.points_to_win in POINTS_TO_WIN and rules.discard_limit in DISCARD_LIMITS


@cache
def trained_net() -> Array:
    net = np.zeros(1, NET)
    with np.load(FILE) as layers:
        for name in layers:
            net[name] = layers[name]
    return net

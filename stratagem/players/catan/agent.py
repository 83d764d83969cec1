"""A player as compiled code reads it, and the scratch space that it thinks in."""

from enum import IntEnum
from typing import Any, TypeAlias, get_args

import numpy as np

from stratagem.core.compiling import record
from stratagem.core.rng import RNG
from stratagem.core.settings import Settings
from stratagem.players.catan.player_file import LookAhead, PlayerFile
from stratagem.players.catan.policy import MOST_STAGES, MOST_STEPS, Policy
from stratagem.players.catan.value_net.biases import BIASES
from stratagem.players.catan.value_net.net import JUDGE
from stratagem.players.catan.weights import WEIGHTS
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.state import MENU, MOST_MOVES, STATE
from stratagem.rules.catan.terms import BUILDS, MOST_PLAYERS, PIPS, RESOURCES


# Each of these follows the order of its choices in the player's file.
class Kind(IntEnum):
    POLICY = 0
    WEIGHTS = 1
    SEARCH = 2
    RANDOM = 3


class When(IntEnum):
    ALWAYS = 0
    CANNOT_EXPAND = 1
    CANNOT_UPGRADE = 2
    NO_SITE = 3
    FEW_SITES = 4


class Trading(IntEnum):
    NEVER = 0
    TO_COMPLETE = 1
    WHEN_FULL = 2
    EAGER = 3


class Victim(IntEnum):
    MOST_PIPS = 0
    LEADER = 1
    MOST_CARDS = 2


class Accepts(IntEnum):
    NEVER = 0
    UNLESS_AHEAD = 1
    IF_IT_HELPS = 2


NEXT_BUILD = BUILDS
MOST_CANDIDATES, MOST_IN_LINE = 12, 64
_Int, _Real = np.int64, np.float64
_PER_RESOURCE = ("opening", "pips", "root", "hand")

_STAGE = record(from_points=_Int, count=_Int, steps=(record(build=_Int, when=_Int, trade=_Int), MOST_STEPS))
POLICY = record(
    pips=(_Real, RESOURCES),
    new_resource=_Real,
    harbor=_Real,
    stage_count=_Int,
    stages=(_STAGE, MOST_STAGES),
    harbor_first=_Int,
    roads=_Int,  # 1 towards a site
    opening_roads=_Int,  # 1 any
    roads_per_turn=_Int,
    buys=_Int,  # 1 in the study's order
    keep_for=_Int,
    robber=_Int,
    knights=_Int,  # 1 at once
    offers=_Int,  # the most cards given for one
    accepts=_Int,
)
_SINGLE = [name for name in WEIGHTS if name.rpartition("_")[2] not in RESOURCE_NAMES]
WEIGHT_TABLE = record(**dict.fromkeys(_PER_RESOURCE, (_Real, RESOURCES)), **dict.fromkeys(_SINGLE, _Real))
BIAS_TABLE = record(**dict.fromkeys(BIASES, _Real))
AGENT = record(
    kind=_Int,
    has_net=np.bool_,
    simulations=_Int,
    horizon=_Int,
    trust=_Real,
    policy=POLICY,
    weights=WEIGHT_TABLE,
    biases=BIAS_TABLE,
)

# One decision: what the player sees, its moves and their values, and room to try them.
WORKSHEET = record(
    views=(STATE, 1),
    trials=(STATE, 5),
    menu=MENU,
    places=MENU,  # for a piece
    choices=MENU,  # that a development card would give
    values=(_Real, MOST_MOVES),
    choice_values=(_Real, MOST_MOVES),
    chance=_Real,  # of winning, by the network
    chance_per_value=_Real,
    card_gains=(_Real, RESOURCES),  # the value of one more
    thefts=(_Real, MOST_PLAYERS),  # the value of robbing each
    hand=(np.int16, RESOURCES),
    leads=(_Real, MOST_PLAYERS),
    stage=_Real,  # the leader's progress, from 0 to 1
)
LINE = record(count=_Int, moves=(_Int, MOST_IN_LINE))  # moves that are made one after another, whatever is hidden
SCRATCH = record(
    judge=JUDGE,
    sheets=(WORKSHEET, 2),  # the real decision, and one in a simulation
    worlds=(STATE, 2),  # a simulation, and a roll that it might have had
    by_roll=(_Real, len(PIPS)),  # the chance of winning after each
    lines=(LINE, MOST_CANDIDATES),
    rngs=(RNG, MOST_PLAYERS),
    world_rng=RNG,
    candidates=(record(place=_Int, line=_Int, total=_Real), MOST_CANDIDATES),
)

Agent: TypeAlias = Any
Plan: TypeAlias = Any  # a POLICY
WeightTable: TypeAlias = Any  # a WEIGHT_TABLE
BiasTable: TypeAlias = Any  # a BIAS_TABLE
Worksheet: TypeAlias = Any
Line: TypeAlias = Any
Scratch: TypeAlias = Any


def agent_of(player: PlayerFile) -> np.void:
    agent: np.void = np.zeros(1, AGENT)[0]
    agent["kind"] = Kind[player.kind.upper()]
    _fill(agent, player.search or LookAhead())
    if player.policy:
        _fill_policy(agent["policy"], player.policy)
    if player.weights:
        _fill(agent["weights"], player.weights)
        for prefix in _PER_RESOURCE:
            agent["weights"][prefix] = [getattr(player.weights, f"{prefix}_{name}") for name in RESOURCE_NAMES]
    if player.value_net:
        agent["has_net"] = True
        _fill(agent["biases"], player.value_net)
    return agent


def _fill_policy(plan: np.void, policy: Policy) -> None:
    _fill(plan, policy)
    _fill(plan, policy.corners)
    plan["pips"] = [getattr(policy.corners, name) for name in RESOURCE_NAMES]
    plan["stage_count"] = len(policy.stages)
    for target, stage in zip(plan["stages"], policy.stages, strict=False):
        target["from_points"], target["count"] = stage.from_points, len(stage.builds)
        for slot, step in zip(target["steps"], stage.builds, strict=False):
            _fill(slot, step)


def _fill(target: Any, settings: Settings) -> None:
    """Copies the numbers and choices that the record has a field for."""
    for name, value in settings:
        if name in target.dtype.names and isinstance(value, str):
            target[name] = get_args(type(settings).model_fields[name].annotation).index(value)
        elif name in target.dtype.names and isinstance(value, int | float):
            target[name] = value

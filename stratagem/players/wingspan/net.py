"""The networks' weights, and how one is run.

The first layer adds up a row of weights for each feature. A bird's row depends on its role, and is made from its traits
and, if it is a printed one, from what was learnt of that very card.
"""

from enum import auto
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import inlined, kernel, record
from stratagem.core.dense import CACHE_LINE, dense_layer
from stratagem.players.wingspan.critic import KINDS
from stratagem.players.wingspan.traits import own_traits
from stratagem.rules.wingspan.book import RuleBook
from stratagem.rules.wingspan.objectives import BONUS_CARDS, GOALS
from stratagem.rules.wingspan.terms import FOODS, MOST_BIRDS, MOST_PLAYERS, Numbered
from stratagem.rules.wingspan.vocabulary import Effect

Features: TypeAlias = Any
Net: TypeAlias = Any
Layers: TypeAlias = dict[str, Array]
FOLDER = Path(__file__).with_name("networks")


class Role(Numbered):
    FOREST = auto()
    GRASSLAND = auto()
    WETLAND = auto()
    BEST_IN_HAND = auto()
    NEXT_IN_HAND = auto()
    SPARE_IN_HAND = auto()
    FED = auto()  # in hand, with the food to play it
    IN_TRAY = auto()
    # The rest are roles in a decision.
    ASKING = auto()
    KEPT = auto()
    DEALT = auto()
    TAKEN = auto()  # or, with a minus sign, given up
    PLAYED_IN_FOREST = auto()
    PLAYED_IN_GRASSLAND = auto()
    PLAYED_IN_WETLAND = auto()


# Where each group of rows begins. The first is for numbers, and its first row is the bias.
NUMBERS, MOST_TURNS, GOAL_TILES, BONUSES = 194, 30, len(GOALS), len(BONUS_CARDS)
TURN_ROWS = NUMBERS
GOAL_ROWS = TURN_ROWS + MOST_TURNS  # as this round's, as the next one's, and as a later one's
BONUS_ROWS = GOAL_ROWS + 3 * GOAL_TILES  # as held, as offered, and as taken
EFFECT_ROWS = BONUS_ROWS + 3 * BONUSES
KIND_ROWS = EFFECT_ROWS + len(Effect)
FOOD_ROWS = KIND_ROWS + KINDS
BIRD_ROWS = FOOD_ROWS + FOODS

POWERS_OF_TIME = 3
_MOST_FEATURES = 216
_REAL = np.float32


class Shape(NamedTuple):
    wide: int  # a multiple of 64
    narrow: int
    roles: int
    sides: int  # the player's, and perhaps its rivals'

    @property
    def gated(self) -> int:
        """The second layer's inputs."""
        return self.sides * self.wide // 2

    @property
    def weights(self) -> np.dtype[np.void]:
        return record(
            rows=(_REAL, (BIRD_ROWS + self.roles * MOST_BIRDS, self.wide)),
            second=(_REAL, (self.gated, self.narrow)),
            second_bias=(_REAL, self.narrow),
            output=(_REAL, (self.narrow + 1, POWERS_OF_TIME)),  # the last row is the bias
            padding=(np.uint8, -4 * (self.narrow + 1) * POWERS_OF_TIME % CACHE_LINE),  # aligns the next network
        )

    @property
    def neurons(self) -> np.dtype[np.void]:
        """Room to run it in. `shared` is the part of the first layer's sums that a decision's moves have in common."""
        wide = (_REAL, self.wide)
        return record(shared=wide, wide=wide, gated=(_REAL, self.gated), narrow=(_REAL, self.narrow))


SHAPES = {"value": Shape(384, 64, Role.ASKING, 2), "policy": Shape(192, 32, len(Role), 1)}
# Only features that are not 0 are listed. `cursor` is the next number's row, and `time` the share of turns left.
FEATURES = record(
    count=np.uint32,
    cursor=np.uint32,
    time=_REAL,
    rows=(np.uint16, _MOST_FEATURES),
    sizes=(_REAL, _MOST_FEATURES),
)
NETWORKS = record(**{name: shape.weights for name, shape in SHAPES.items()})
_SEAT = record(gated=(_REAL, SHAPES["value"].wide // 2), time=np.float64)
NEURONS = record(**{name: shape.neurons for name, shape in SHAPES.items()}, seats=(_SEAT, MOST_PLAYERS))


@inlined
def note(features: Features, number: float) -> None:
    features.rows[features.count], features.sizes[features.count] = features.cursor, min(3.0, max(-3.0, number))
    features.count += number != 0
    features.cursor += 1


@inlined
def note_one_of(features: Features, number: int, numbers: int) -> None:
    """Notes which it is of 0, 1 and so on. The last stands for all greater ones too."""
    note_row(features, features.cursor + min(number, numbers - 1), 1.0)
    features.cursor += numbers


@inlined
def note_row(features: Features, row: int, size: float) -> None:
    features.rows[features.count], features.sizes[features.count] = row, size
    features.count += 1


@inlined
def note_bird(features: Features, role: int, card: int, size: float) -> None:
    note_row(features, BIRD_ROWS + role * MOST_BIRDS + card, size)


@kernel
def gate(wide: Any, gated: Any) -> None:
    """Multiplies the first half of a layer's sums, where they are above 0, by the second half (ReGLU)."""
    half = len(wide) // 2
    for neuron in range(half):
        gated[neuron] = max(_REAL(0), wide[neuron]) * wide[half + neuron]


@kernel
def output_of(net: Net, neurons: Any, time: float) -> Any:
    """Runs the layers that follow `neurons.gated`. Most of what a thing is worth depends on the time that is left."""
    dense_layer(neurons.narrow, neurons.gated, net.second, net.second_bias)
    bias = net.output[len(neurons.narrow)]
    constant, linear, square = np.float64(bias[0]), np.float64(bias[1]), np.float64(bias[2])
    for neuron in range(len(neurons.narrow)):
        constant += neurons.narrow[neuron] * net.output[neuron, 0]
        linear += neurons.narrow[neuron] * net.output[neuron, 1]
        square += neurons.narrow[neuron] * net.output[neuron, 2]
    return constant + time * (linear + time * square)


def write_net(net: Any, layers: Layers, birds: Array) -> None:
    """Fills in a network's record. `birds` has a row of numbers for each."""
    net["rows"][:BIRD_ROWS] = np.concatenate([layers["numbers"], layers["others"]])
    for role, weights in enumerate(layers["roles"].reshape(-1, birds.shape[1], net["rows"].shape[1])):
        net["rows"][BIRD_ROWS + role * MOST_BIRDS :][: len(birds)] = birds @ weights
    for name in ("second", "second_bias", "output"):
        net[name] = layers[name]


def write_trained(networks: Any, book: RuleBook) -> None:
    """Fills in a record of NETWORKS with those that were trained for the rule book's mat."""
    printed = len(book.birds) - len(book.rules.birds)
    for name in SHAPES:
        with np.load(FOLDER / f"{book.rules.mat_name}-{name}.npz") as file:
            layers = {key: _on_a_grid(array) for key, array in file.items()}
        own = [_on_a_grid(own_traits(book)) @ layers["traits"]] if book.rules.birds else []
        write_net(networks[name], layers, np.concatenate([layers["birds"][:printed], *map(_on_a_grid, own)]))


def _on_a_grid(array: Array) -> Array:
    """Makes sums of products exact, so that the order in which a machine adds them does not matter."""
    rounded: Array = np.round(array.astype(float) * 2**16) / 2**16
    return rounded

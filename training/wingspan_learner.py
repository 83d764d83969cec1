"""One of Wingspan's networks as it is trained. The gradients are written out, since most of the input is sparse."""

from typing import Any

import numba
import numpy as np
from soap import Adam, Soap

from stratagem.players.wingspan.net import BIRD_ROWS, NUMBERS, POWERS_OF_TIME, Layers, Shape
from stratagem.rules.wingspan.terms import MOST_BIRDS

BIRD_NUMBERS = 24
AVERAGE_MEMORY, DECAY, CARD_DECAY = 0.85, 0.02, 0.1
_MATRICES = ("numbers", "roles", "traits", "second")


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _gather(lessons: Any, places: Any, rows: Any, birds: int, numbers: Any, sums: Any, times: Any) -> None:
    """Lays out each lesson's numbers, and adds up its other rows."""
    for lesson, place in enumerate(places):
        features, total = lessons[place].features[0], sums[lesson]
        numbers[lesson, 0], times[lesson] = 1, features.time
        for feature in range(features.count):
            size = features.sizes[feature]
            if features.rows[feature] < NUMBERS:
                numbers[lesson, features.rows[feature]] = size
            else:
                row = rows[_packed(features.rows[feature], birds)]
                for neuron in range(len(row)):
                    total[neuron] += size * row[neuron]


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _scatter(lessons: Any, places: Any, slopes: Any, birds: int, rows: Any) -> None:
    for lesson, place in enumerate(places):
        features, slope = lessons[place].features[0], slopes[lesson]
        for feature in range(features.count):
            if features.rows[feature] >= NUMBERS:
                size, row = features.sizes[feature], rows[_packed(features.rows[feature], birds)]
                for neuron in range(len(row)):
                    row[neuron] += size * slope[neuron]


@numba.njit  # type: ignore[untyped-decorator]
def _packed(row: int, birds: int) -> int:
    """Finds a row in a table that has none for numbers, and no room for users' birds."""
    return row - NUMBERS - max(0, row - BIRD_ROWS) // MOST_BIRDS * (MOST_BIRDS - birds)


def _totals(rows: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Gives each row the total of its group."""
    return np.add.reduceat(rows, groups.cumsum() - groups).repeat(groups, axis=0)


def _mean_of_others(rows: np.ndarray, groups: np.ndarray) -> np.ndarray:
    return (_totals(rows, groups) - rows) / (groups - 1).repeat(groups)[:, None].astype(np.float32)


class Learner:
    def __init__(self, shape: Shape, traits: np.ndarray, points: float, rng: np.random.Generator) -> None:
        """`traits` has a row for each printed bird. `points` is about the size of what is to be foreseen."""
        sizes_and_spreads = {
            "numbers": ((NUMBERS, shape.wide), 0.1),
            "others": ((BIRD_ROWS - NUMBERS, shape.wide), 0.03),
            "traits": ((traits.shape[1], BIRD_NUMBERS), 0.15),
            "cards": ((len(traits), BIRD_NUMBERS), 0.01),
            "roles": ((shape.roles * BIRD_NUMBERS, shape.wide), 0.02),
            "second": ((shape.gated, shape.narrow), (shape.wide / 2) ** -0.5),
            "second_bias": ((shape.narrow,), 0),
            "output": ((shape.narrow + 1, POWERS_OF_TIME), 0.02),
        }
        self.weights = {
            name: rng.normal(0, spread, size).astype(np.float32) for name, (size, spread) in sizes_and_spreads.items()
        }
        self.weights["second"][shape.wide // 2 :] *= 0.1  # the rivals matter less
        self.weights["second_bias"] += 0.3
        self._average = {name: array.copy() for name, array in self.weights.items()}
        self._optimisers = {
            name: (Soap if name in _MATRICES else Adam)(array.shape) for name, array in self.weights.items()
        }
        self._traits, self._points, self._sides = traits.astype(np.float32), points, shape.sides
        self._rows = np.zeros((BIRD_ROWS - NUMBERS + shape.roles * len(traits), shape.wide), np.float32)

    def start_from(self, layers: Layers) -> None:
        cards = (layers["birds"] - self._traits @ layers["traits"]) / 3
        given = layers | {"cards": cards, "output": layers["output"] / self._points}
        for name, array in self.weights.items():
            array[:] = self._average[name][:] = given[name]

    def layers(self) -> Layers:
        """Takes the weights into a running average, which is steadier than the latest, and gives that."""
        for name, average in self._average.items():
            average += (1 - AVERAGE_MEMORY) * (self.weights[name] - average)
        layers = self._average | {"birds": self._birds(self._average), "output": self._points * self._average["output"]}
        return {name: array for name, array in layers.items() if name != "cards"}

    def _birds(self, weights: Layers) -> np.ndarray:
        return self._traits @ weights["traits"] + 3 * weights["cards"]

    def learn(self, lessons: np.ndarray, places: np.ndarray, groups: np.ndarray, rate: float) -> float:
        """Takes a step on these lessons, and gives their mean squared error."""
        gradients, errors = self.gradients(lessons, places, groups)
        for name, array in self.weights.items():
            decay = CARD_DECAY if name in ("cards", "others") else DECAY
            array -= rate * (self._optimisers[name].direction(gradients[name]) + decay * array)
        return float(np.mean(errors**2))

    def gradients(self, lessons: np.ndarray, places: np.ndarray, groups: np.ndarray) -> tuple[Layers, np.ndarray]:
        """Gives the gradients of half the mean squared error, and the errors.

        The lessons come in groups of these sizes. For a network of two sides they are the seats of one moment. For
        the other they are a decision's moves, and only the differences between them count.
        """
        weights, birds, count = self.weights, self._birds(self.weights), len(places)
        others, by_role = np.split(self._rows, [BIRD_ROWS - NUMBERS])
        roles = weights["roles"].reshape(-1, BIRD_NUMBERS, others.shape[1])
        by_role = by_role.reshape(len(roles), len(birds), -1)
        others[:] = weights["others"]
        np.matmul(birds, roles, out=by_role)

        numbers, wide, times = (
            np.zeros(size, np.float32) for size in ((count, NUMBERS), (count, others.shape[1]), count)
        )
        _gather(lessons, places, self._rows, len(birds), numbers, wide, times)
        wide += numbers @ weights["numbers"]
        gates, passed = np.maximum(wide[:, : wide.shape[1] // 2], 0), wide[:, wide.shape[1] // 2 :]
        gated = gates * passed
        own, *rivals = weights["second"].reshape(self._sides, gated.shape[1], -1)
        narrow = gated @ own + weights["second_bias"] + sum(_mean_of_others(gated @ each, groups) for each in rivals)
        np.maximum(narrow, 0, out=narrow)
        powers = self._points * np.vander(times, POWERS_OF_TIME, increasing=True).astype(np.float32)
        foreseen = ((narrow @ weights["output"][:-1] + weights["output"][-1]) * powers).sum(axis=1)
        errors = foreseen - lessons["target"][places]
        errors -= 0 if rivals else _totals(errors, groups) / groups.repeat(groups)

        by_power = errors[:, None] * powers / count
        by_narrow = by_power @ weights["output"][:-1].T * (narrow > 0)
        by_side = np.hstack([by_narrow, *(_mean_of_others(by_narrow, groups) for _ in rivals)])
        by_gated = by_side @ np.hstack([own, *rivals]).T
        by_wide = np.hstack([by_gated * passed * (gates > 0), by_gated * gates])
        self._rows[:] = 0
        _scatter(lessons, places, by_wide, len(birds), self._rows)
        by_bird = (by_role @ roles.transpose(0, 2, 1)).sum(axis=0)
        return {
            "numbers": numbers.T @ by_wide,
            "others": others,
            "traits": self._traits.T @ by_bird,
            "cards": 3 * by_bird,
            "roles": (birds.T @ by_role).reshape(weights["roles"].shape),
            "second": np.vstack(np.hsplit(gated.T @ by_side, self._sides)),
            "second_bias": by_narrow.sum(axis=0),
            "output": np.vstack([narrow.T @ by_power, by_power.sum(axis=0)]),
        }, errors

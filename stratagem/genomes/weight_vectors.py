"""Weights as a vector: each number is how many of its steps a weight has moved from where the run began."""

import math
from collections.abc import Collection
from random import Random
from typing import Any

import numpy as np

from stratagem.core.aliases import Genome
from stratagem.players.weight import MOST_WEIGHT, Groups, ungrouped


class WeightVectors:
    def __init__(self, groups: Groups, original: Any, locked: Collection[str] = ()) -> None:
        """`locked` holds the names of weights and of groups."""
        self.groups, self._weights = groups, ungrouped(groups)
        self._model, self._start = type(original), dict(original)
        self._free = [name for group, names in groups.items() for name in names if not {group, name} & {*locked}]
        self.dimensions = len(self._free)
        self._free_start = np.array([self._start[name] for name in self._free])
        self._free_steps = np.array([self._weights[name].step for name in self._free])

    def decode(self, genome: Genome) -> Any:
        weights = (self._free_start + np.reshape(genome["vector"], self.dimensions) * self._free_steps).round(5)
        moved = dict(zip(self._free, weights.clip(-MOST_WEIGHT, MOST_WEIGHT).tolist(), strict=True))
        return self._model(**self._start | moved)

    def founders(self, count: int, rng: Random) -> list[Genome]:
        return [self.mutate({"vector": [0.0] * self.dimensions}, rng) for _ in range(count)]

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        return {"vector": [round(steps + rng.gauss(0, 0.5), 4) for steps in genome["vector"]]}

    def polish(self, genome: Genome, rng: Random) -> Genome:
        vector = list(genome["vector"])
        place = rng.randrange(len(vector))
        vector[place] = round(vector[place] + rng.gauss(0, 0.5), 4)
        return {"vector": vector}

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        return {"vector": [rng.choice(pair) for pair in zip(first["vector"], second["vector"], strict=True)]}

    def without(self, genome: Genome, group: str) -> Genome:
        pairs = zip(self._free, genome["vector"], strict=True)
        return {"vector": [0.0 if name in self.groups[group] else steps for name, steps in pairs]}

    def measure(self, weights: Any) -> dict[str, float]:
        steps = {name: (getattr(weights, name) - self._start[name]) / each.step for name, each in self._weights.items()}
        return {
            group: round(math.hypot(*map(steps.__getitem__, names)) / math.sqrt(len(names)), 4)
            for group, names in self.groups.items()
        }

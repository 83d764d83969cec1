"""Named genes with ranges, and their variation. A set of genes' values is a plain mapping that JSON can hold."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

Values = dict[str, Any]
# The chances that a mutation draws afresh, or goes to an end of the range, where the best designs often lie.
_FRESH_DRAW, _TO_AN_END = 0.2, 0.25


class Gene(Protocol):
    def draw(self, rng: Random) -> Any: ...

    def mutate(self, value: Any, rng: Random) -> Any: ...

    def nudge(self, value: Any, rng: Random) -> Any:
        """Takes a small step from the value."""

    def leap(self, value: Any, rng: Random) -> Any:
        """Jumps to an end of the gene's range."""


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    logarithmic: bool = False

    def draw(self, rng: Random) -> float:
        return self._value_at(rng.random())

    def mutate(self, value: float, rng: Random) -> float:
        """Mostly small steps, to fine-tune, with some long ones, to escape."""
        if (leap := _leap(self, value, rng)) is not None:
            return float(leap)
        return self._stepped(value, rng.gauss(0, rng.choice((0.02, 0.1, 0.5))))

    def nudge(self, value: float, rng: Random) -> float:
        return self._stepped(value, rng.gauss(0, rng.choice((0.004, 0.015, 0.06, 0.2))))

    def leap(self, value: float, rng: Random) -> float:
        return to_an_end(self, value, rng)

    def _stepped(self, value: float, step: float) -> float:
        place = self._place_of(value)
        # At an end of the range, an outward step would change nothing.
        outward = (place <= 0 and step < 0) or (place >= 1 and step > 0)
        return self._value_at(place - step if outward else place + step)

    def _place_of(self, value: float) -> float:
        if self.logarithmic:
            return math.log(value / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)

    def _value_at(self, place: float) -> float:
        place = min(1.0, max(0.0, place))
        if self.logarithmic:
            value, scale = self.low * math.pow(self.high / self.low, place), self.low
        else:
            value, scale = self.low + place * (self.high - self.low), self.high - self.low
        return round(value, max(4, 2 - math.floor(math.log10(scale))))


@dataclass(frozen=True)
class Integer:
    low: int
    high: int

    def draw(self, rng: Random) -> int:
        return rng.randint(self.low, self.high)

    def mutate(self, value: int, rng: Random) -> int:
        if (leap := _leap(self, value, rng)) is not None:
            return int(leap)
        return self.nudge(value, rng) if rng.random() < 0.5 else self._stepped(value, 1, rng)

    def nudge(self, value: int, rng: Random) -> int:
        """Steps by one or, in a wide range, by a few hundredths of it."""
        return self._stepped(value, max(1, round(abs(rng.gauss(0, (self.high - self.low) / 30)))), rng)

    def leap(self, value: int, rng: Random) -> int:
        return int(to_an_end(self, value, rng))

    def _stepped(self, value: int, step: int, rng: Random) -> int:
        neighbours = [near for near in (value - step, value + step) if self.low <= near <= self.high]
        return rng.choice(neighbours or [value])


def to_an_end(gene: Number | Integer, value: float, rng: Random) -> float:
    return rng.choice([end for end in (gene.low, gene.high) if end != value] or [value])


def _leap(gene: Number | Integer, value: float, rng: Random) -> float | None:
    chance = rng.random()
    if chance < _TO_AN_END:
        return to_an_end(gene, value, rng)
    return gene.draw(rng) if chance < _TO_AN_END + _FRESH_DRAW else None


@dataclass(frozen=True)
class Choice:
    options: Sequence[Any]

    def draw(self, rng: Random) -> Any:
        return rng.choice(self.options)

    def mutate(self, value: Any, rng: Random) -> Any:
        return rng.choice([option for option in self.options if option != value] or [value])

    nudge = leap = mutate


@dataclass(frozen=True)
class Switch(Choice):
    options: Sequence[Any] = field(default=(False, True), init=False)


SWITCH = Switch()


@dataclass(frozen=True)
class Starting:
    """A gene that starts at `value` with the given chance, and mutates like any other."""

    gene: Gene
    value: Any
    chance: float = 1.0

    def draw(self, rng: Random) -> Any:
        return self.value if rng.random() < self.chance else self.gene.draw(rng)

    def mutate(self, value: Any, rng: Random) -> Any:
        return self.gene.mutate(value, rng)

    def nudge(self, value: Any, rng: Random) -> Any:
        return self.gene.nudge(value, rng)

    def leap(self, value: Any, rng: Random) -> Any:
        return self.gene.leap(value, rng)


def draw_values(genes: Mapping[str, Gene], rng: Random) -> Values:
    return {name: gene.draw(rng) for name, gene in genes.items()}


def cross_values(first: Values, second: Values, rng: Random) -> Values:
    return {name: rng.choice((value, second[name])) for name, value in first.items()}

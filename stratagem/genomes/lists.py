"""Genes whose values are lists: an order, a subset, and a list of varying length."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from stratagem.genomes.genes import Choice, Integer, Number

_FRESH_DRAW = 0.1


@dataclass(frozen=True)
class Order:
    """All the items, each once, in some order."""

    items: Collection[Any]

    def draw(self, rng: Random) -> list[Any]:
        return rng.sample([*self.items], len(self.items))

    def mutate(self, value: Sequence[Any], rng: Random) -> list[Any]:
        """Moves one item, swaps two, or reverses a stretch."""
        order, way = [*value], rng.random()
        one, other = rng.sample(range(len(order)), 2)
        if way < 0.5:
            order.insert(other, order.pop(one))
        elif way < 0.8:
            order[one], order[other] = order[other], order[one]
        else:
            stretch = slice(min(one, other), max(one, other) + 1)
            order[stretch] = reversed(order[stretch])
        return order

    def nudge(self, value: Sequence[Any], rng: Random) -> list[Any]:
        order, place = [*value], rng.randrange(len(value) - 1)
        order.insert(place + 1, order.pop(place))
        return order

    def cross(self, first: Sequence[Any], second: Sequence[Any], rng: Random) -> list[Any]:
        """Keeps some items where the first parent has them, and the rest in the second's order (order crossover)."""
        kept = {item for item in first if rng.random() < 0.5}
        rest = (item for item in second if item not in kept)
        return [item if item in kept else next(rest) for item in first]


@dataclass(frozen=True)
class Subset:
    """From `fewest` to `most` of the items, each at most once. They come in the order in which they are listed."""

    items: Collection[Any]
    fewest: int = 0
    most: int | None = None

    @property
    def sizes(self) -> range:
        return range(self.fewest, 1 + (len(self.items) if self.most is None else self.most))

    def draw(self, rng: Random) -> list[Any]:
        return self.listed(rng.sample([*self.items], rng.choice(self.sizes)))

    def mutate(self, value: Sequence[Any], rng: Random) -> list[Any]:
        return self.draw(rng) if rng.random() < _FRESH_DRAW else self.nudge(value, rng)

    def nudge(self, value: Sequence[Any], rng: Random) -> list[Any]:
        """Adds an item, drops one, or does both."""
        others = [item for item in self.items if item not in value]
        ways = [
            (added, dropped)
            for added, dropped in ((1, 0), (0, 1), (1, 1))
            if added <= len(others) and dropped <= len(value) and len(value) + added - dropped in self.sizes
        ]
        added, dropped = rng.choice(ways)
        return self.listed([*rng.sample(value, len(value) - dropped), *rng.sample(others, added)])

    def cross(self, first: Sequence[Any], second: Sequence[Any], rng: Random) -> list[Any]:
        """Keeps what the parents share, and has as many items as one of them, or a number in between."""
        shared = [item for item in first if item in second]
        others = [item for item in (*first, *second) if item not in shared]
        size = rng.randint(*sorted((len(first), len(second))))
        return self.listed([*shared, *rng.sample(others, size - len(shared))])

    def listed(self, chosen: Collection[Any]) -> list[Any]:
        return [item for item in self.items if item in chosen]


@dataclass(frozen=True)
class ListOf:
    """From `shortest` to `longest` values of one gene. Their order counts, and they may repeat."""

    gene: Number | Integer | Choice
    shortest: int
    longest: int

    @property
    def sizes(self) -> range:
        return range(self.shortest, 1 + self.longest)

    def draw(self, rng: Random) -> list[Any]:
        return [self.gene.draw(rng) for _ in range(rng.choice(self.sizes))]

    def mutate(self, value: Sequence[Any], rng: Random) -> list[Any]:
        """Inserts an entry, deletes one, moves one, or changes one."""
        entries, size = [*value], len(value)
        ways = {"insert": size < self.longest, "delete": size > self.shortest, "move": size > 1, "change": size > 0}
        way, place = rng.choice([way for way, is_open in ways.items() if is_open]), rng.randrange(max(1, size))
        if way == "insert":
            is_copy = size and rng.random() < 0.3
            entries.insert(rng.randint(0, size), entries[place] if is_copy else self.gene.draw(rng))
        elif way == "delete":
            del entries[place]
        elif way == "move":
            entries.insert(rng.choice([each for each in range(size) if each != place]), entries.pop(place))
        else:
            entries[place] = self.gene.mutate(entries[place], rng)
        return entries

    def nudge(self, value: Sequence[Any], rng: Random) -> list[Any]:
        if not value or rng.random() < 0.25:
            return self.mutate(value, rng)
        place = rng.randrange(len(value))
        return [*value[:place], self.gene.nudge(value[place], rng), *value[place + 1 :]]

    def cross(self, first: Sequence[Any], second: Sequence[Any], rng: Random) -> list[Any]:
        """Joins the head of one to the tail of the other. Each is cut at the same share of its length."""
        cut = rng.random()
        child = [*first[: round(cut * len(first))], *second[round(cut * len(second)) :]]
        return child if len(child) in self.sizes else [*first]

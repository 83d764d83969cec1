"""A gene that spends a budget. Its value is a count for each item."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

Counts = dict[str, int]
_ROUNDING = 1e-13  # so that ten items at 0.1 fit in 1
_TRIES = 3  # at spending it all
_TOPPED_UP = 0.7  # the chance that change may go on items that were not wished for
_FRESH_DRAW, _WHOLE_ITEM = 0.08, 0.45
_USUAL_KINDS = 4


@dataclass(frozen=True)
class Budget:
    """A count of each item, which together cost at most `total`. A price or the total may be the name of a rule."""

    prices: Mapping[str, float | str]
    total: float | str
    most: int | Mapping[str, int] | None = None  # of each item


class Spending:
    """A budget under one set of rules. Variation moves money, so that a dear item can replace several cheap ones."""

    def __init__(self, budget: Budget, rules: Mapping[str, Any]) -> None:
        def amount(given: float | str) -> float:
            return float(rules[given] if isinstance(given, str) else given)

        self.price_rules = {item: price for item, price in budget.prices.items() if isinstance(price, str)}
        self.total, self.prices = amount(budget.total), {item: amount(price) for item, price in budget.prices.items()}
        limits = budget.most if isinstance(budget.most, Mapping) else dict.fromkeys(self.prices, budget.most)
        self.most = {item: math.inf if (most := limits.get(item)) is None else most for item in self.prices}

    def money(self, counts: Mapping[str, int]) -> dict[str, float]:
        return {item: count * self.prices[item] for item, count in counts.items() if count}

    def left(self, counts: Mapping[str, int]) -> float:
        return self.total * (1 + _ROUNDING) - sum(self.money(counts).values())

    def affordable(self, item: str, money: float) -> int:
        return int(min(self.most[item], money * (1 + _ROUNDING / 2) // self.prices[item]))

    def draw(self, rng: Random) -> Counts:
        kinds = rng.randint(1, min(len(self.prices), rng.choice((_USUAL_KINDS, len(self.prices)))))
        shares = {item: rng.expovariate(1) for item in rng.sample([*self.prices], kinds)}
        return self.bought({item: self.total * each / sum(shares.values()) for item, each in shares.items()}, rng)

    def mutate(self, value: Counts, rng: Random) -> Counts:
        if not (money := self.money(value)) or rng.random() < _FRESH_DRAW:
            return self.draw(rng)
        sold, bought = self._pair(money, rng)
        moved = money[sold] * (1 if rng.random() < _WHOLE_ITEM else rng.random())
        return self._moved(money, sold, bought, moved, rng)

    def nudge(self, value: Counts, rng: Random) -> Counts:
        if not (money := self.money(value)):
            return self.draw(rng)
        return self._moved(money, *self._pair(money, rng), abs(rng.gauss(0, self.total / 30)), rng)

    def cross(self, first: Counts, second: Counts, rng: Random) -> Counts:
        one, other, part = self.money(first), self.money(second), rng.random()
        return self.bought({each: part * one.get(each, 0) + (1 - part) * other.get(each, 0) for each in first}, rng)

    def bought(
        self, money: Mapping[str, float], rng: Random, barred: Collection[str] = (), least: Counts | None = None
    ) -> Counts:
        """Buys about so much of each item, never fewer than the `least`, and leaves as little change as it can."""
        wished = [item for item, amount in money.items() if amount > 0 and item not in barred]
        tops_up = rng.random() < _TOPPED_UP or not wished
        others = [item for item in self.prices if tops_up and item not in wished and item not in barred]
        return min((self._one_try(money, wished, others, least or {}, rng) for _ in range(_TRIES)), key=self.left)

    def fitted(self, counts: Mapping[str, int]) -> Counts:
        """Cuts the counts back in proportion, if they cost too much."""
        kept = {item: int(min(self.most[item], counts.get(item, 0))) for item in self.prices}
        if self.left(kept) >= 0:
            return kept
        part = self.total / sum(self.money(kept).values())
        return {item: int(count * part) for item, count in kept.items()}

    def _pair(self, money: Mapping[str, float], rng: Random) -> tuple[str, str]:
        """Picks an item to sell, and one to buy. Designs need few kinds, so that is often one that it has."""
        sold = rng.choice([*money])
        held = [item for item in money if item != sold and rng.random() < 0.4]
        return sold, rng.choice(held or [item for item in self.prices if item != sold])

    def _moved(self, money: Mapping[str, float], sold: str, bought: str, amount: float, rng: Random) -> Counts:
        amount = min(money[sold], max(amount, self.prices[sold], self.prices[bought]))
        after = {**money, sold: money[sold] - amount, bought: money.get(bought, 0) + amount}
        return self.bought(after, rng, barred=() if after[sold] else [sold])

    def _one_try(
        self, money: Mapping[str, float], wished: list[str], others: list[str], least: Counts, rng: Random
    ) -> Counts:
        counts = dict.fromkeys(self.prices, 0) | least
        left = self.left(counts)
        order = rng.sample(wished, len(wished))
        wanted = [(item, int(money[item] / self.prices[item] + rng.random())) for item in order]
        change = [(item, math.inf) for item in (*order, *rng.sample(others, len(others)))]
        for item, count in (*wanted, *change):
            added = int(max(0, min(min(count, self.most[item]) - counts[item], left // self.prices[item])))
            counts[item] += added
            left -= added * self.prices[item]
        return counts

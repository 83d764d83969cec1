"""A locus is a gene in its place in a design. Each kind says how its value is read, mended, measured and shown."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from stratagem.core.settings import listed
from stratagem.core.spelling import figure, parse_number, pick, quote, squash
from stratagem.formats.contrasts import shown
from stratagem.games.own.declared import is_number
from stratagem.games.own.definition import Genes
from stratagem.genomes.budget import Budget, Counts, Spending
from stratagem.genomes.genes import Choice, Integer, Number, Switch
from stratagem.genomes.lists import ListOf, Order, Subset
from stratagem.optimizer.breeder import Trait

LEANING_SHARE = 1 / 3  # of a budget or a list: with so much of an item, a design leans on it
_MOST_SHOWN = 6


class Locus(ABC):
    def __init__(self, name: str, gene: Any) -> None:
        self.name, self.gene = name, gene

    def cross(self, first: Any, second: Any, rng: Random) -> Any:
        return self.gene.cross(first, second, rng)

    @abstractmethod
    def read(self, given: Any) -> Any:
        """Reads a value as a file or a program gives it, or raises ValueError."""

    @abstractmethod
    def fitted(self, value: Any) -> Any:
        """Gives the nearest legal value to one of the right type."""

    @abstractmethod
    def traits(self) -> dict[Trait, Any]:
        """Lists its traits, each with what `measure` needs to know of it."""

    @abstractmethod
    def measure(self, value: Any, about: Any) -> float: ...

    @abstractmethod
    def mark(self, value: Any) -> str:
        """Says in a phrase what kind of value it is."""

    def text(self, value: Any, in_full: bool = False) -> str:
        return str(value) if in_full and not isinstance(value, str) else shown(value)


class _Single(Locus):
    def cross(self, first: Any, second: Any, rng: Random) -> Any:
        return rng.choice((first, second))


class Ranged(_Single):
    gene: Number | Integer

    def read(self, given: Any) -> float:
        is_whole, low, high = isinstance(self.gene, Integer), self.gene.low, self.gene.high
        value = parse_number(given) if isinstance(given, str) else given
        if not (isinstance(given, str) or is_number(value)) or (is_whole and value != int(value)):
            raise ValueError(f"must be a {'whole ' * is_whole}number, not {quote(given)}.")
        if not low <= (number := int(value) if is_whole else float(value)) <= high:
            raise ValueError(f"must be from {low:,} to {high:,}, not {quote(given)}.")
        return number

    def fitted(self, value: float) -> float:
        value = min(self.gene.high, max(self.gene.low, value))
        return round(value) if isinstance(self.gene, Integer) else float(value)

    def traits(self) -> dict[Trait, Any]:
        measure = f"from {self.gene.low:g} to {self.gene.high:g}"
        return {Trait(self.name, f"high values of {self.name}", measure, self.third(2)): None}

    def measure(self, value: float, about: None) -> float:
        return float(value)

    def mark(self, value: float) -> str:
        return f"{self.name} {('low', 'middling', 'high')[sum(value >= self.third(thirds) for thirds in (1, 2))]}"

    def third(self, thirds: int) -> float:
        low, high = self.gene.low, self.gene.high
        if isinstance(self.gene, Number) and self.gene.logarithmic:
            return low * math.pow(high / low, thirds / 3)
        return low + (high - low) * thirds / 3


class Chosen(_Single):
    gene: Choice

    def read(self, given: Any) -> Any:
        return _item(given, self.gene.options)

    def fitted(self, value: Any) -> Any:
        return value if value in self.gene.options else self.gene.options[0]

    def traits(self) -> dict[Trait, Any]:
        if isinstance(self.gene, Switch):
            return {_yes_or_no(self.name, " is on"): True}
        return {_yes_or_no(f"{self.name} is {_word(option)}"): option for option in self.gene.options}

    def measure(self, value: Any, about: Any) -> float:
        return float(value == about)

    def mark(self, value: Any) -> str:
        return f"{self.name} {shown(value)}"


class Ordered(Locus):
    gene: Order

    def read(self, given: Any) -> list[Any]:
        order = _items(given, self.gene.items)
        if missing := [item for item in self.gene.items if item not in order]:
            raise ValueError(f"it must list every item, and lacks {quote(missing[0])}.")
        return order

    def fitted(self, value: Sequence[Any]) -> list[Any]:
        return [*dict.fromkeys([*(item for item in value if item in self.gene.items), *self.gene.items])]

    def traits(self) -> dict[Trait, Any]:
        return {_yes_or_no(f"{self.name} starts with {_word(item)}"): item for item in self.gene.items}

    def measure(self, value: Sequence[Any], about: Any) -> float:
        return float(value[0] == about)

    def mark(self, value: Sequence[Any]) -> str:
        return f"{self.name} {shown(value[0])} first"

    def text(self, value: Sequence[Any], in_full: bool = False) -> str:
        return _joined(" > ", [*map(shown, value)], in_full)


class Picked(Locus):
    gene: Subset

    def read(self, given: Any) -> list[Any]:
        return self.gene.listed(_of_size(_items(given, self.gene.items), self.gene.sizes))

    def fitted(self, value: Sequence[Any]) -> list[Any]:
        kept = self.gene.listed(value)[: self.gene.sizes[-1]]
        others = [item for item in self.gene.items if item not in kept]
        return self.gene.listed([*kept, *others[: max(0, self.gene.fewest - len(kept))]])

    def traits(self) -> dict[Trait, Any]:
        return {_yes_or_no(f"{self.name} has {_word(item)}"): item for item in self.gene.items}

    def measure(self, value: Sequence[Any], about: Any) -> float:
        return float(about in value)

    def mark(self, value: Sequence[Any]) -> str:
        """Names only the first item, since a niche for every subset would tell nothing apart."""
        return f"{self.name} with {shown(value[0])}" if value else f"no {self.name}"

    def text(self, value: Sequence[Any], in_full: bool = False) -> str:
        return _joined(" + ", [*map(shown, value)], in_full)


class Listed(Locus):
    gene: ListOf

    def __init__(self, name: str, gene: ListOf) -> None:
        super().__init__(name, gene)
        self._entry = (Chosen if isinstance(gene.gene, Choice) else Ranged)(f"the mean of {name}", gene.gene)
        self._length = Ranged(f"length of {name}", Integer(gene.shortest, gene.longest))

    def read(self, given: Any) -> list[Any]:
        return _of_size([*map(self._entry.read, _as_list(given))], self.gene.sizes)

    def fitted(self, value: Sequence[Any]) -> list[Any]:
        entry = self.gene.gene
        kept = [each for each in value if not isinstance(entry, Choice) or each in entry.options]
        filler = entry.options[0] if isinstance(entry, Choice) else entry.low
        kept += [filler] * (self.gene.shortest - len(kept))
        return [*map(self._entry.fitted, kept[: self.gene.longest])]

    def traits(self) -> dict[Trait, Any]:
        entry = self.gene.gene
        traits = dict.fromkeys(self._length.traits() if len(self.gene.sizes) > 1 else (), len)
        if isinstance(entry, Choice):
            return traits | {_yes_or_no(f"{self.name} has {_word(option)}"): option for option in entry.options}
        return traits | dict.fromkeys(self._entry.traits(), fmean)

    def measure(self, value: Sequence[Any], about: Any) -> float:
        if not value:
            return 0.0
        return float(about(value) if callable(about) else about in value)

    def mark(self, value: Sequence[Any]) -> str:
        if not value:
            return f"no {self.name}"
        if isinstance(self._entry, Chosen):
            return f"{self.name} mostly {shown(max(value, key=value.count))}"
        return self._length.mark(len(value)) if len(self.gene.sizes) > 1 else self._entry.mark(fmean(value))

    def text(self, value: Sequence[Any], in_full: bool = False) -> str:
        return _joined(" then ", [self._entry.text(each, in_full) for each in value], in_full)


class Spent(Locus):
    gene: Spending

    def read(self, given: Any) -> Counts:
        """Reads counts by item; one that is left out is 0. Whether they can be paid for depends on the rules."""
        if not isinstance(given, Mapping):
            raise ValueError(f"must be a mapping of items to counts, not {quote(given)}.")
        counts = dict.fromkeys(self.gene.prices, 0)
        for item, count in zip(_items([*given], counts), given.values(), strict=True):
            try:
                counts[item] = int(Ranged(item, Integer(0, int(min(self.gene.most[item], 10**18)))).read(count))
            except ValueError as error:
                raise ValueError(f"{_word(item)}: {error}") from None
        return counts

    def overspending(self, counts: Counts) -> str | None:
        cost, total = sum(self.gene.money(counts).values()), self.gene.total
        return f"its {self.name} costs {figure(cost)}, of {figure(total)}" if self.gene.left(counts) < 0 else None

    def fitted(self, value: Counts) -> Counts:
        return self.gene.fitted(value)

    def traits(self) -> dict[Trait, Any]:
        return {
            Trait(
                f"{self.name} {_word(item)}", f"designs that lean on {_word(item)}", "share of budget", LEANING_SHARE
            ): item
            for item in self.gene.prices
        }

    def measure(self, value: Counts, about: str) -> float:
        return value[about] * self.gene.prices[about] / self.gene.total

    def mark(self, value: Counts) -> str:
        dearest = self._dearest_first(value)
        return f"{self.name} led by {shown(dearest[0])}" if dearest else f"no {self.name}"

    def text(self, value: Counts, in_full: bool = False) -> str:
        return _joined(" + ", [f"{value[item]:,} {shown(item)}" for item in self._dearest_first(value)], in_full)

    def _dearest_first(self, value: Counts) -> list[str]:
        money = self.gene.money(value)
        return sorted(money, key=lambda item: -money[item])


def loci_of(genes: Genes, rules: Mapping[str, Any]) -> dict[str, Locus]:
    return {name: _locus(name, gene, rules) for name, gene in genes.items()}


def _locus(name: str, gene: Any, rules: Mapping[str, Any]) -> Locus:
    match gene:
        case Budget():
            return Spent(name, Spending(gene, rules))
        case ListOf():
            return Listed(name, gene)
        case Order() | Subset():
            return (Ordered if isinstance(gene, Order) else Picked)(name, replace(gene, items=tuple(gene.items)))
    return (Chosen if isinstance(gene, Choice) else Ranged)(name, gene)


def _yes_or_no(key: str, ending: str = "") -> Trait:
    return Trait(key, f"designs in which {key}{ending}", "share of designs", 0.5)


def _word(item: Any) -> str:
    """Names an item in full. Text that would not read back as it is goes in quotes."""
    return shown(item) if isinstance(item, str) else str(item)


def _joined(joiner: str, words: list[str], in_full: bool) -> str:
    if len(words) > _MOST_SHOWN + 1 and not in_full:
        words = [*words[:_MOST_SHOWN], f"{len(words) - _MOST_SHOWN} more"]
    return joiner.join(words) or "none"


def _item(given: Any, items: Collection[Any]) -> Any:
    by_text = {str(item): item for item in items}
    if [*by_text] == ["False", "True"]:
        by_text |= {"no": False, "yes": True, "off": False, "on": True}
    if str(given) in by_text:
        return by_text[str(given)]
    with suppress(ValueError):
        number = float(parse_number(str(given)))
        if equal := [item for item in items if item == number]:
            return equal[0]
    alike = [text for text in by_text if squash(text) == squash(str(given))]
    # Spelling leaves out signs and points, so it would take -1 for 1.
    if len(alike) > 1 or any(type(by_text[text]) in (int, float) for text in alike):
        raise ValueError(f"{quote(given)} is not {' or '.join(map(quote, alike))}: write one exactly.")
    return by_text[pick(given, by_text)]


def _as_list(given: Any) -> list[Any]:
    if not isinstance(entries := listed(given), list):
        raise ValueError(f"must be a list, not {quote(given)}.")
    return entries


def _items(given: Any, items: Collection[Any]) -> list[Any]:
    chosen = [_item(each, items) for each in _as_list(given)]
    if twice := [item for item in chosen if chosen.count(item) > 1]:
        raise ValueError(f"{quote(twice[0])} is given twice.")
    return chosen


def _of_size(entries: list[Any], sizes: range) -> list[Any]:
    if len(entries) not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise ValueError(f"must list {wanted}, not {len(entries)}.")
    return entries

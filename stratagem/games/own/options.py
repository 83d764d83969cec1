"""The units, cards and choices among a game's genes, as a balance report weighs them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.core.spelling import squash
from stratagem.formats.contrasts import shown
from stratagem.games.own.loci import LEANING_SHARE, Locus
from stratagem.genomes.budget import Spending
from stratagem.genomes.genes import Choice, Integer, Number, Switch
from stratagem.genomes.lists import ListOf, Subset
from stratagem.optimizer.breeder import Option


@dataclass(frozen=True)
class _Item(ABC):
    """One of the things that a gene can hold."""

    name: str
    gene_name: str
    price_rule: str | None
    gene: Any
    item: Any

    @property
    def group(self) -> str:
        return self.gene_name

    @abstractmethod
    def share(self, genome: Genome) -> float: ...

    @abstractmethod
    def without(self, genome: Genome, rng: Random) -> Genome: ...

    @abstractmethod
    def leaning(self, genome: Genome, rng: Random) -> Genome: ...

    def is_leaned_on(self, genome: Genome) -> bool:
        return self.share(genome) >= LEANING_SHARE

    def toggled(self, genome: Genome, rng: Random) -> Genome:
        return (self.without if self.share(genome) else self.leaning)(genome, rng)


class _Chosen(_Item):
    def share(self, genome: Genome) -> float:
        return float(genome[self.gene_name] == self.item)

    def without(self, genome: Genome, rng: Random) -> Genome:
        return genome | {self.gene_name: self.gene.mutate(self.item, rng)}

    def leaning(self, genome: Genome, rng: Random) -> Genome:
        return genome | {self.gene_name: self.item}


class _Picked(_Item):
    def share(self, genome: Genome) -> float:
        return float(self.item in genome[self.gene_name])

    def without(self, genome: Genome, rng: Random) -> Genome:
        held = genome[self.gene_name]
        kept, others = (
            [each for each in held if each != self.item],
            [each for each in self.gene.items if each not in held],
        )
        is_replaced = len(kept) < self.gene.fewest or (others and rng.random() < 0.7)
        return genome | {self.gene_name: self.gene.listed(kept + rng.sample(others, 1 if is_replaced else 0))}

    def leaning(self, genome: Genome, rng: Random) -> Genome:
        held = genome[self.gene_name]
        replaces = len(held) + 1 not in self.gene.sizes or (held and rng.random() < 0.5)
        return genome | {self.gene_name: self.gene.listed([*rng.sample(held, len(held) - bool(replaces)), self.item])}

    def toggled(self, genome: Genome, rng: Random) -> Genome:
        held = {*genome[self.gene_name]} ^ {self.item}
        return (
            genome | {self.gene_name: self.gene.listed(held)}
            if len(held) in self.gene.sizes
            else super().toggled(genome, rng)
        )


class _Listed(_Item):
    def share(self, genome: Genome) -> float:
        return float(genome[self.gene_name].count(self.item) / max(1, len(genome[self.gene_name])))

    def without(self, genome: Genome, rng: Random) -> Genome:
        other = self.gene.gene.mutate(self.item, rng)
        return genome | {self.gene_name: [other if each == self.item else each for each in genome[self.gene_name]]}

    def leaning(self, genome: Genome, rng: Random) -> Genome:
        entries = [*genome[self.gene_name]] or [self.item]
        for place in rng.sample(range(len(entries)), len(entries)):
            if entries.count(self.item) < LEANING_SHARE * len(entries):
                entries[place] = self.item
        return genome | {self.gene_name: entries}


class _Bought(_Item):
    gene: Spending

    def share(self, genome: Genome) -> float:
        return float(genome[self.gene_name][self.item] * self.gene.prices[self.item] / self.gene.total)

    def is_leaned_on(self, genome: Genome) -> bool:
        return bool(genome[self.gene_name][self.item] >= self._many())

    def without(self, genome: Genome, rng: Random) -> Genome:
        money = self.gene.money(genome[self.gene_name])
        heir = rng.choice([item for item in self.gene.prices if item != self.item])
        money[heir] = money.get(heir, 0) + money.pop(self.item, 0)
        return genome | {self.gene_name: self.gene.bought(money, rng, barred=[self.item])}

    def leaning(self, genome: Genome, rng: Random) -> Genome:
        wanted = self._many() * self.gene.prices[self.item]
        money = _gathered(self.gene.money(genome[self.gene_name]), self.item, wanted, rng)
        return genome | {self.gene_name: self.gene.bought(money, rng, least={self.item: self._many()})}

    def _many(self) -> int:
        count = math.ceil(LEANING_SHARE * self.gene.total / self.gene.prices[self.item])
        return min(count, self.gene.affordable(self.item, self.gene.total))


@dataclass(frozen=True)
class _Amount:
    """A gene that says how much of a thing a design has. Those that have prices are taken to share one budget."""

    name: str
    group: str
    price_rule: str | None
    peers: Mapping[str, Number | Integer]  # with itself

    @property
    def gene_name(self) -> str:
        return self.name

    def share(self, genome: Genome) -> float:
        whole = sum(genome[name] for name in self.peers) if self._shares_a_budget() else self.peers[self.name].high
        return float(genome[self.name] / (whole or 1))

    def is_leaned_on(self, genome: Genome) -> bool:
        return self.share(genome) >= (LEANING_SHARE if self._shares_a_budget() else 2 / 3)

    def without(self, genome: Genome, rng: Random) -> Genome:
        heir = rng.choice([*self.peers])
        return genome | self._within({heir: genome[heir] + genome[self.name]}) | self._within({self.name: 0})

    def leaning(self, genome: Genome, rng: Random) -> Genome:
        high = self.peers[self.name].high
        if not self._shares_a_budget():
            return genome | self._within({self.name: high})
        amounts = {name: genome[name] for name in self.peers if genome[name]}
        amounts = _gathered(amounts, self.name, LEANING_SHARE * (sum(amounts.values()) or high), rng)
        scale = min(self.peers[name].high / amount for name, amount in amounts.items() if amount)
        child = genome | self._within({name: scale * amount for name, amount in amounts.items()})
        while not self.is_leaned_on(child):  # after rounding
            largest = max((name for name in self.peers if name != self.name), key=child.__getitem__)
            child |= self._within({self.name: high, largest: child[largest] // 2})
        return child

    def toggled(self, genome: Genome, rng: Random) -> Genome:
        return genome | self._within({self.name: 0 if genome[self.name] else math.inf})

    def _shares_a_budget(self) -> bool:
        return bool(self.price_rule) and len(self.peers) > 1

    def _within(self, amounts: Mapping[str, float]) -> Genome:
        kept = {name: min(amount, self.peers[name].high) for name, amount in amounts.items()}
        return {
            name: round(each) if isinstance(self.peers[name], Integer) else float(each) for name, each in kept.items()
        }


def options_of(loci: Mapping[str, Locus], rules: Mapping[str, Any]) -> list[Option]:
    """Lists a game's options. Each is named after its item, with its gene's name if that alone would not be clear."""
    items = [option for name, locus in loci.items() for option in _items_of(name, locus.gene, rules)]
    amounts = [*_amounts_of({name: locus.gene for name, locus in loci.items()}, rules)]
    names = [option.name for option in (*items, *amounts)]
    named = [
        each if names.count(each.name) == 1 else replace(each, name=f"{each.gene_name} {each.name}") for each in items
    ]
    return [*amounts, *named]


def _items_of(name: str, gene: Any, rules: Mapping[str, Any]) -> list[Any]:
    def option(kind: type[_Item], item: Any, price_rule: str | None = None) -> _Item:
        price_rule = price_rule or _price_rule(str(item), rules)
        is_a_name = isinstance(item, str) and (price_rule or kind is not _Chosen)
        return kind(shown(item) if is_a_name else f"{name} {shown(item)}", name, price_rule, gene, item)

    match gene:
        case Switch():
            return [_Chosen(name, name, _price_rule(name, rules), gene, True)]
        case Choice():
            return [option(_Chosen, item) for item in gene.options]
        case Subset():
            return [option(_Picked, item) for item in gene.items]
        case ListOf(gene=Choice() as entry):
            return [option(_Listed, item) for item in entry.options]
        case Spending():
            return [option(_Bought, item, gene.price_rules.get(item)) for item in gene.prices if gene.most[item]]
    return []


def _amounts_of(genes: Mapping[str, Any], rules: Mapping[str, Any]) -> Iterator[_Amount]:
    """A whole number from 0 is a count of something, and so is any number from 0 that has a price."""
    from_zero = {name: gene for name, gene in genes.items() if isinstance(gene, Number | Integer) and gene.low == 0}
    priced = {name: gene for name, gene in from_zero.items() if _price_rule(name, rules)}
    counts = {name: gene for name, gene in from_zero.items() if isinstance(gene, Integer) and name not in priced}
    for group, peers in (("priced amounts", priced), ("other amounts", counts)):
        yield from (_Amount(name, group, _price_rule(name, rules), peers) for name in peers)


def _price_rule(name: str, rules: Mapping[str, Any]) -> str | None:
    spellings = [squash(each) for word in ("cost", "price") for each in (word + name, name + word)]
    return next(
        (rule for rule, value in rules.items() if squash(rule) in spellings and type(value) in (int, float)), None
    )


def _gathered(amounts: Mapping[str, float], item: str, least: float, rng: Random) -> dict[str, float]:
    """Moves amounts to the item until it has the least. Each other item gives what is lacking, or all that it has."""
    moved, takes_all = {item: 0, **amounts}, rng.random() < 0.3
    others = [each for each in amounts if each != item]
    for other in sorted(others, key=lambda each: -amounts[each] * rng.random()):
        if (lacking := least - moved[item]) > 0:
            given = moved[other] if takes_all else min(moved[other], lacking)
            moved |= {item: moved[item] + given, other: moved[other] - given}
    return moved | {item: max(least, moved[item])}

"""Checks what a user's game declares, and makes the model that reads its rules."""

import math
from collections.abc import Collection, Iterator, Mapping
from numbers import Real
from typing import Annotated, Any

import numpy as np
from pydantic import PlainSerializer, PlainValidator, create_model

from stratagem.core.errors import InputError
from stratagem.core.settings import Settings
from stratagem.core.spelling import parse_number, quote, squash
from stratagem.games.own.definition import AnyGene, Game, genes_by_side, traits_of
from stratagem.genomes.budget import Budget
from stratagem.genomes.genes import Choice, Integer, Number
from stratagem.genomes.lists import ListOf, Order, Subset

MOST_GENES, MOST_ITEMS, MOST_SEATS = 500, 1_000, 12
LARGEST = 1e100  # of any number, so that sums of squares stay finite
_PLAIN = (bool, int, float, str)
_KINDS = "Number, Integer, Choice, Switch, Order, Subset, ListOf or Budget"


def _number_or_infinity(given: Any) -> float:
    return float(str(given).replace(".", "") if squash(str(given)) == "inf" else parse_number(str(given)))


_Unbounded = Annotated[float, PlainValidator(_number_or_infinity), PlainSerializer(float)]


def require_sound(game: type[Game], place: str) -> None:
    if faults := [*_faults(game)]:
        raise InputError("\n".join(f"{place}: {game.__name__}: {fault}." for fault in faults))


def rules_model(game: type[Game]) -> Any:
    """Makes the model that reads the game's rules. A whole number as a default allows only whole numbers."""
    fields: dict[str, Any] = {
        name: (_Unbounded if default in (math.inf, -math.inf) else type(default), default)
        for name, default in game.rules.items()
    }
    return create_model("Rules", __base__=Settings, **fields)


def is_number(value: Any) -> bool:
    if isinstance(value, (int, float)):  # much quicker to test
        return -LARGEST <= value <= LARGEST
    return isinstance(value, Real | np.bool_) and is_number(float(value))


def _faults(game: type[Game]) -> Iterator[str]:
    if fault := _fault_of_sides(game):
        yield fault
        return
    is_solo, sides = game.score is not Game.score, genes_by_side(game)
    if (game.play is not Game.play) == is_solo:
        yield "write one of play(self, designs, seed) and score(self, design, seed)"
    if None not in sides and (is_solo or game.seats != 2):
        yield "a game with sides has play, and a seat for each of its two sides"
    if type(game.seats) is not int or not 2 <= game.seats <= (2 if is_solo else MOST_SEATS):
        yield f"seats must be from 2 to {MOST_SEATS}, and left out of a game that has score"
    if game.played_for not in (None, "points", *([] if is_solo else ["wins"])):
        yield 'played_for must be "wins" or "points", and a game that has score is played for points'
    if game.widest_lead is not None and not (is_number(game.widest_lead) and game.widest_lead > 0):
        yield "widest_lead must be a number above 0"
    if type(game.seed_bits) is not int or not 16 <= game.seed_bits <= 64:
        yield "seed_bits must be a whole number from 16 to 64"
    if not isinstance(game.rules, Mapping) or any(type(default) not in _PLAIN for default in game.rules.values()):
        yield "rules must be a dict of names, each with a number, True, False or text"
        return
    for names in (*sides.values(), game.rules, [side for side in sides if side is not None]):
        yield from _faults_of_names(names)
    for genes in sides.values():
        yield from (f"gene {name} {fault}" for name, gene in genes.items() if (fault := _fault_of(gene, game.rules)))
    yield from _faults_of_traits(game)


def _fault_of_sides(game: type[Game]) -> str | None:
    sides: Any = getattr(game, "sides", None)
    # A game that has `genes` may use the word for something else, such as the sides of its dice.
    has_sides = isinstance(sides, Mapping) and all(map(_are_genes, sides.values()))
    if hasattr(game, "genes") or sides is None:
        values = [each for own in sides.values() for each in own.values()] if has_sides else []
        if any(isinstance(each, AnyGene) for each in values):
            return "give genes or sides, and not both"
        is_sound = _are_genes(getattr(game, "genes", None))
        return None if is_sound else f"genes must be a dict of 1 to {MOST_GENES} names, each with a {_KINDS}"
    return None if has_sides and len(sides) == 2 else "sides must be a dict of two names, each with a dict of genes"


def _are_genes(genes: object) -> bool:
    return isinstance(genes, Mapping) and 1 <= len(genes) <= MOST_GENES


def _faults_of_names(names: Collection[Any]) -> Iterator[str]:
    squashed = [squash(str(name)) for name in names]
    for name in names:
        if not (isinstance(name, str) and name.isidentifier()) or name[0] == "_" or hasattr(Settings, name):
            yield f"{quote(name)} cannot be a name: use another word of letters, digits and underscores"
        elif squashed.count(squash(name)) > 1:
            yield f"{name} differs from another name only in case or underscores"


def _faults_of_traits(game: type[Game]) -> Iterator[str]:
    sides, traits = genes_by_side(game), traits_of(game).values()
    names = {side: [each.name for each in traits if each.side == side] for side in sides}
    for name, low, high, side in traits:
        if side not in sides:
            wanted = "has a side, but the game has none" if None in sides else f"needs side= one of {[*sides]}"
            yield f"trait {quote(name)} {wanted}"
        elif not (squash(name) and name.isprintable() and len(name) <= 80):
            yield f"trait {quote(name)} needs a name of one short line"
        elif [*map(squash, (*sides[side], *names[side]))].count(squash(name)) > 1:
            yield f"trait {quote(name)} has the name of a gene or of another trait"
        elif not (is_number(low) and is_number(high) and low < high):
            yield f"trait {quote(name)} needs a low end that is below its high end"


def _fault_of(gene: object, rules: Mapping[str, Any]) -> str | None:
    match gene:
        case Number() | Integer():
            return _fault_of_range(gene)
        case Choice():
            return _fault_of_items(gene.options if isinstance(gene.options, list | tuple | range) else (), "options")
        case Order():
            return _fault_of_items(gene.items, "items")
        case Subset():
            return _fault_of_items(gene.items, "items") or _fault_of_sizes(gene)
        case ListOf(gene=Number() | Integer() | Choice(), shortest=int(), longest=int()):
            is_sound = 0 <= gene.shortest <= gene.longest and 1 <= gene.longest <= MOST_ITEMS
            return _fault_of(gene.gene, rules) if is_sound else f"needs shortest <= longest, from 0 to {MOST_ITEMS:,}"
        case ListOf():
            return "needs a Number, Integer, Choice or Switch and two lengths, as in ListOf(Integer(1, 6), 0, 5)"
        case Budget():
            return _fault_of_budget(gene, rules)
    return f"must be a {_KINDS}, as in Number(0, 1) or Switch()"


def _fault_of_range(gene: Number | Integer) -> str | None:
    if not (is_number(gene.low) and is_number(gene.high) and gene.low + 1 / LARGEST < gene.high):
        return f"needs a low end that is below its high end, both within {LARGEST:g} of 0"
    if isinstance(gene, Integer) and {type(gene.low), type(gene.high)} != {int}:
        return "needs whole numbers for its ends"
    is_logarithmic = isinstance(gene, Number) and gene.logarithmic
    return "needs ends above 0 to be logarithmic" if is_logarithmic and gene.low < 1 / LARGEST else None


def _fault_of_items(items: object, noun: str) -> str | None:
    # A set has no order that lasts from one process to the next.
    if isinstance(items, Collection) and not isinstance(items, str | set | frozenset):
        listed = [*items] if len(items) <= MOST_ITEMS else []
        if all(map(_is_plain, listed)) and 2 <= len(listed) == len({*listed}) == len({*map(str, listed)}):
            return None
    return f"needs a list of 2 to {MOST_ITEMS:,} different {noun}, each a number or text"


def _fault_of_sizes(gene: Subset) -> str | None:
    count = len(gene.items)
    most = count if gene.most is None else gene.most
    if {type(gene.fewest), type(most)} == {int} and 0 <= gene.fewest <= most <= count and gene.fewest < count and most:
        return None
    return f"needs fewest <= most, leaving a choice of its {count}"


def _fault_of_budget(gene: Budget, rules: Mapping[str, Any]) -> str | None:
    prices = gene.prices
    if not isinstance(prices, Mapping) or _fault_of_items(prices, "") or {*map(type, prices)} != {str}:
        return f"needs a dict of 2 to {MOST_ITEMS:,} items' names, each with its price"
    for amount in (*prices.values(), gene.total):
        if isinstance(amount, str) and amount not in rules:
            return f"names the rule {quote(amount)}, which the game's rules lack"
    limits = gene.most if isinstance(gene.most, Mapping) else dict.fromkeys(prices, gene.most or 0)
    if not all(item in prices and type(most) is int and most >= 0 for item, most in limits.items()):
        return "needs as its most a whole number, or a dict of its items' whole numbers"
    return fault_of_amounts(gene, rules)


def fault_of_amounts(gene: Budget, rules: Mapping[str, Any]) -> str | None:
    """Checks a budget's prices and total, which can change with the rules."""
    for amount in (*gene.prices.values(), gene.total):
        value = rules[amount] if isinstance(amount, str) else amount
        if not (is_number(value) and value >= 1 / LARGEST):
            which = amount if isinstance(amount, str) else "one"
            return f"needs prices and a total above 0, but {which} is {value!r:.60}"
    return None


def _is_plain(value: Any) -> bool:
    """Whether it is a number, a switch, or text that a file can hold."""
    if type(value) is str:
        return "\0" not in value and value.encode(errors="replace").decode() == value
    return type(value) in _PLAIN and is_number(value)

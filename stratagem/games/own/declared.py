"""Checks what a user's game declares, and makes the models that read its rules and its designs."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from numbers import Real
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from stratagem.core.errors import InputError
from stratagem.core.settings import Settings
from stratagem.core.spelling import pick, quote, squash
from stratagem.games.own.definition import Game
from stratagem.genomes.genes import Choice, Integer, Number

MOST_GENES = 500
MOST_SEATS = 12
_PLAIN = (bool, int, float, str)


def require_sound(game: type[Game], place: str) -> None:
    if faults := [*_faults(game)]:
        raise InputError("\n".join(f"{place}: {game.__name__}: {fault}." for fault in faults))


def rules_model(game: type[Game]) -> Any:
    """Makes the model that reads the game's rules. A whole number as a default allows only whole numbers."""
    fields: dict[str, Any] = {name: (type(default), default) for name, default in game.rules.items()}
    return create_model("Rules", __base__=Settings, **fields)


def genes_model(game: type[Game]) -> Any:
    fields: dict[str, Any] = {
        name: (Annotated[Any, BeforeValidator(partial(_option, gene))], ...)
        if isinstance(gene, Choice)
        else (int if isinstance(gene, Integer) else float, Field(ge=gene.low, le=gene.high))
        for name, gene in game.genes.items()
    }
    return create_model("Genes", __base__=Settings, **fields)


def _option(gene: Choice, given: Any) -> Any:
    options = {str(option): option for option in gene.options}
    if tuple(gene.options) == (False, True):
        options |= {"no": False, "yes": True, "off": False, "on": True}
    return options[str(given) if str(given) in options else pick(given, options)]


def _faults(game: type[Game]) -> Iterator[str]:
    genes = getattr(game, "genes", None)
    if not isinstance(genes, Mapping) or not 1 <= len(genes) <= MOST_GENES:
        yield f"genes must be a dict of 1 to {MOST_GENES} names, each with a Number, Integer, Choice or Switch"
        return
    if (game.play is Game.play) == (game.score is Game.score):
        yield "write one of play(self, designs, seed) and score(self, design, seed)"
    if type(game.seats) is not int or not 2 <= game.seats <= (MOST_SEATS if game.score is Game.score else 2):
        yield f"seats must be from 2 to {MOST_SEATS}, and left out of a game that has score"
    if game.played_for not in (None, "points", *(["wins"] if game.score is Game.score else [])):
        yield 'played_for must be "wins" or "points", and a game that has score is played for points'
    if game.widest_lead is not None and not (is_finite(game.widest_lead) and game.widest_lead > 0):
        yield "widest_lead must be a number above 0"
    if not isinstance(game.rules, Mapping) or any(type(default) not in _PLAIN for default in game.rules.values()):
        yield "rules must be a dict of names, each with a number, True, False or text"
        return
    for names in (genes, game.rules):
        for name in names:
            if not (isinstance(name, str) and name.isidentifier()) or name[0] == "_" or hasattr(Settings, name):
                yield f"{quote(name)} cannot be a name: use another word of letters, digits and underscores"
            elif [squash(str(other)) for other in names].count(squash(name)) > 1:
                yield f"{name} differs from another name only in case or underscores"
    yield from (f"gene {name} {fault}" for name, gene in genes.items() if (fault := _fault_of(gene)))


def _fault_of(gene: object) -> str | None:
    if isinstance(gene, Choice):
        options = gene.options if isinstance(gene.options, list | tuple | range) else ()
        is_sound = 2 <= len(options) <= 1_000 and len({*map(str, options)}) == len(options)
        is_sound = is_sound and all(type(option) in _PLAIN and option == option for option in options)
        return None if is_sound else "needs a list of 2 to 1,000 different options, each a number or text"
    if not isinstance(gene, Number | Integer):
        return "must be a Number, Integer, Choice or Switch, as in Number(0, 1) or Switch()"
    if not (is_finite(gene.low) and is_finite(gene.high) and gene.low < gene.high):
        return "needs a low end that is below its high end"
    if isinstance(gene, Integer) and {type(gene.low), type(gene.high)} != {int}:
        return "needs whole numbers for its ends"
    return "needs ends above 0 to be logarithmic" if getattr(gene, "logarithmic", False) and gene.low <= 0 else None


def is_finite(value: object) -> bool:
    return isinstance(value, (int, float, Real)) and math.isfinite(value)  # the first two are quicker to test

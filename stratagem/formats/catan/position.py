"""A real table's board and pieces, as a person types them."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from stratagem.core.settings import Name, Settings, SettingsFile, listed
from stratagem.core.spelling import parse_whole, pick, quote, squash
from stratagem.formats.catan.board_text import CARD_NAMES
from stratagem.rules.catan.layout import Layout, read_resource
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import CARDS, DECK, MOST_PLAYERS, RESOURCES, Card

_SHORT_NAMES = {
    "soldier": Card.KNIGHT,
    "roads": Card.ROAD_BUILDING,
    "plenty": Card.YEAR_OF_PLENTY,
    "point": Card.VICTORY_POINT,
    "vp": Card.VICTORY_POINT,
}
_CARD_WORDS = {name: Card(place) for place, name in enumerate(CARD_NAMES)} | _SHORT_NAMES


def _as_text(given: Any) -> Any:
    """Cards may be typed as text, as a list, or as a mapping of kinds to counts."""
    if isinstance(given, Mapping):
        return ", ".join(f"{count} {kind}" for kind, count in given.items())
    return ", ".join(map(str, given)) if isinstance(given, list) else given


Place = Annotated[str, Field(max_length=200)]
Places = Annotated[tuple[Place, ...], Field(max_length=30), BeforeValidator(listed)]
Cards = Annotated[str, Field(max_length=300), BeforeValidator(_as_text)]


class Placement(Settings):
    settlement: Place
    road: Place | None = None  # the corner that it leads to, or both its ends

    @classmethod
    def expand(cls, given: object) -> object:
        return {"settlement": given} if isinstance(given, str) else given


class Holdings(Settings):
    settlements: Places = ()
    cities: Places = ()
    roads: Places = ()
    hand: Cards | None = None  # mine by kind, and a rival's by number
    development_cards: Cards = ""  # unplayed, likewise
    knights: int = Field(0, ge=0, le=int(DECK[Card.KNIGHT]))  # played


class Offer(Settings):
    by: Name
    gives: Cards
    wants: Cards


class Position(SettingsFile):
    """The draft is typed under `placed`, and any later point under `pieces` and the keys that follow it."""

    players: int = Field(MOST_PLAYERS, ge=2, le=MOST_PLAYERS)
    board: Layout | None = None
    rules: RuleSet = RuleSet()
    placed: tuple[Placement, ...] = Field((), max_length=2 * MOST_PLAYERS)  # in the order of the draft
    pieces: dict[Name, Holdings] = Field(default_factory=dict, max_length=MOST_PLAYERS)  # in the order of play
    me: Name | None = None
    turn: Name | None = None
    to_do: Literal["build", "roll", "robber", "discard"] = "build"
    rolled: bool = True
    robber: Place = "desert"
    offer: Offer | None = None
    longest_road: Name | None = None
    largest_army: Name | None = None
    card_played: bool = False  # this turn
    just_bought: Cards = ""  # of my development cards
    played_cards: Cards = ""  # by anyone, other than knights
    bank: Cards | None = None

    def table_rules(self) -> RuleSet:
        stated = self.players if "players" in self.model_fields_set else max(2, self.rules.players)
        return self.rules.model_copy(update={"players": max(2, len(self.pieces) or stated), "board": self.board})


def read_count(text: str) -> int:
    """Reads how many cards a rival holds."""
    if not _items(text):
        return 0
    if not re.fullmatch(r"[0-9]{1,2}( cards?)?", text.strip().casefold()):
        raise ValueError(f"give only how many cards this rival holds, not {quote(text)}.")
    return int(text.split()[0])


def read_resources(text: str) -> list[int]:
    """Counts each resource in "2 ore, wheat"."""
    counts = [0] * RESOURCES
    for count, word in _items(text):
        counts[read_resource(_named(word, "2 ore, 1 grain"))] += count
    return counts


def read_development_cards(text: str) -> list[int]:
    counts = [0] * CARDS
    for count, word in _items(text):
        name = _named(word, "2 knights, 1 monopoly")
        spellings = [known for known in _CARD_WORDS if squash(name) in (squash(known), squash(known) + "s")]
        counts[_CARD_WORDS[spellings[0] if spellings else pick(name, CARD_NAMES)]] += count
    return counts


def _named(word: str, example: str) -> str:
    if not word or word.startswith("card"):
        raise ValueError(f"name these cards, as in {example}.")
    return word


def _items(text: str) -> list[tuple[int, str]]:
    """Splits a list of cards into counts and names. A count stands before its name, or after it up to a comma."""
    items: list[tuple[int, str]] = []
    if squash(text) in ("", "0", "none", "nothing", "empty"):
        return items
    for part in filter(None, map(str.strip, re.split(r"[,;+]|\band\b", text.casefold()))):
        if after := re.fullmatch(r"([^\W\d]\D*?)\s*(?:\bx|:)?\s*([0-9]{1,2})", part):
            items.append((int(after[2]), after[1]))
        elif re.fullmatch(r"[^\W\d]\D*|([0-9]{1,2}\s*[^\W\d][^\d-]*)+|[0-9]{1,2}", part):
            pairs = re.findall(r"([0-9]*)\s*(?:x\s)?(\D*)", part)[:-1]
            items += [(parse_whole(count or "1"), word.strip()) for count, word in pairs]
        else:
            raise ValueError(f"{quote(part)} is not a number of cards and their kind, such as 2 ore.")
    return items

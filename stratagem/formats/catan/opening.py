"""A real table's board and the pieces placed so far, as a person types them."""

import re

from pydantic import Field

from stratagem.core.document import Document
from stratagem.core.settings import Settings, SettingsFile
from stratagem.core.spelling import quote
from stratagem.rules.catan.geometry import CORNERS, NEIGHBOURS, RINGS, corner_number, edge_between
from stratagem.rules.catan.layout import Layout, hex_name, read_corner, read_edge
from stratagem.rules.catan.moves import move_of
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.state import Board
from stratagem.rules.catan.terms import MOST_PLAYERS, Act


class Placement(Settings):
    settlement: str = Field(max_length=80)
    road: str | None = Field(None, max_length=80)  # the corner that it leads to, or both its ends

    @classmethod
    def expand(cls, given: object) -> object:
        return {"settlement": given} if isinstance(given, str) else given


class Opening(SettingsFile):
    players: int = Field(MOST_PLAYERS, ge=2, le=MOST_PLAYERS)
    board: Layout
    placed: tuple[Placement, ...] = Field((), max_length=2 * MOST_PLAYERS)  # in the order of the draft
    rules: RuleSet = RuleSet()

    def table_rules(self) -> RuleSet:
        players = self.players if "players" in self.model_fields_set else max(2, self.rules.players)
        return self.rules.model_copy(update={"players": players, "board": self.board})


def read_placement(document: Document, index: int, placed: Placement, board: Board) -> tuple[int, int | None]:
    """The moves for its settlement and, if it is given, its road."""
    try:
        corner = _find_corner(placed.settlement, board, CORNERS)
        road = None if placed.road is None else move_of(Act.ROAD, _find_road(placed.road, corner, board))
    except ValueError as error:
        raise document.fault(("placed", index), error) from None
    return move_of(Act.SETTLEMENT, corner), road


def hexes_at(corner: int, board: Board) -> str:
    touching = (index for index, ring in enumerate(RINGS) if corner in ring)
    return ", ".join(hex_name(board["terrain"][index], board["token"][index]) for index in touching)


def _find_road(text: str, start: int, board: Board) -> int:
    numbers = re.findall(r"[0-9]+", text)
    if len(numbers) == 2 and "/" not in text and str(corner_number(start)) in numbers:
        return read_edge(text)
    neighbours = [corner for corner in CORNERS if NEIGHBOURS[start] >> corner & 1]
    if (end := _find_corner(text, board, neighbours)) not in neighbours:
        choices = ", ".join(str(corner_number(corner)) for corner in neighbours)
        raise ValueError(f"a road from corner {corner_number(start)} leads to one of {choices}, not {quote(text)}.")
    return edge_between(start, end)


def _find_corner(text: str, board: Board, among: list[int]) -> int:
    """Finds a corner by its number or, as players say it, by the tokens round it: 5/9/10."""
    tokens = sorted(int(number[:3]) for number in re.findall(r"[0-9]+", text))
    if len(tokens) < 2:
        return read_corner(text)

    def tokens_at(corner: int) -> list[int]:
        return sorted(token for token, ring in zip(board["token"], RINGS, strict=True) if token and corner in ring)

    found = [corner for corner in among if tokens_at(corner) == tokens]
    if len(found) == 1:
        return found[0]
    if not found:
        raise ValueError(f"no corner that would do has the tokens {quote(text)}.")
    choices = " or ".join(f"{corner_number(corner)} ({hexes_at(corner, board)})" for corner in found)
    raise ValueError(f"{quote(text)} could be corner {choices}: give its number.")

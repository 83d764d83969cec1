"""Corners, roads and hexes of a real board, as people name them: by number, or by the tokens round them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from stratagem.core.spelling import quote
from stratagem.rules.catan.geometry import (
    CORNERS,
    EDGES,
    HEXES,
    NEIGHBOURS,
    RINGS,
    corner_number,
    edge_between,
    edge_name,
    ends_of,
    middle_of,
)
from stratagem.rules.catan.layout import hex_name, read_corner, read_edge, read_resource
from stratagem.rules.catan.notation import HEX_LETTERS
from stratagem.rules.catan.state import Board

_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def hexes_at(corner: int, board: Board) -> str:
    return _named(_hexes_round(corner), board)


def corner_text(corner: int, board: Board) -> str:
    return f"{corner_number(corner)} ({hexes_at(corner, board)})"


def hex_text(hexagon: int, board: Board) -> str:
    return f"{HEX_LETTERS[hexagon]} ({_named([hexagon], board)})"


def hex_words(hexagon: int, board: Board) -> str:
    return _named([hexagon], board) if board["token"][hexagon] else "the desert"


def corner_words(corner: int, board: Board) -> str:
    """Names a corner without its number, for someone who sees the board."""
    *others, last = _hexes_round(corner)
    if not others:
        return f"at the {_bearing([corner], last)} tip of {hex_words(last, board)}"
    return f"at {', '.join(hex_words(each, board) for each in others)} and {hex_words(last, board)}"


def road_words(edge: int, board: Board) -> str:
    first, *others = _hexes_round(*ends_of(edge))
    if not others:
        return f"on the {_bearing(ends_of(edge), first)} coast of {hex_words(first, board)}"
    return f"between {hex_words(first, board)} and {hex_words(others[0], board)}"


def _bearing(corners: Sequence[int], hexagon: int) -> str:
    (x, y), (middle_x, middle_y) = middle_of([*corners]), middle_of(RINGS[hexagon])
    return _COMPASS[round(math.atan2(y - middle_y, x - middle_x) / math.tau * len(_COMPASS))]


def needs_board(text: str) -> bool:
    """Says whether a corner or a road is named by anything but corners' numbers."""
    return not re.fullmatch(r"\s*[0-9]+(\s*-\s*[0-9]+)*\s*", text)


def find_corner(text: str, board: Board, among: Sequence[int] = CORNERS) -> int:
    """Finds a corner by its number, or by its hexes: 5/9/10, or with their resources, ore 5/wool 9/10."""
    if not re.search(r"[0-9]\D+[0-9]|[^\W\d]", text) or not re.search("[0-9]", text):
        return read_corner(text)
    found = [corner for corner in among if _fits(text, _hexes_round(corner), board)]
    if not found:
        raise ValueError(f"no corner that would do has the tokens {quote(text)}.")
    if found[1:]:
        choices = " or ".join(corner_text(corner, board) for corner in found)
        raise ValueError(f"{quote(text)} could be corner {choices}: give its number.")
    return found[0]


def find_road_from(start: int, text: str, board: Board) -> int:
    """Finds a road by the corner that it leads to, or by the numbers of both its ends."""
    numbers = re.findall(r"[0-9]+", text)
    if len(numbers) == 2 and "/" not in text and str(corner_number(start)) in numbers:
        return read_edge(text)
    return _step(start, text, board)


def find_roads(text: str, board: Board) -> list[int]:
    """Finds the roads along some corners, 12-13-14 or 5/9/10 to 5/6/9; or the one between two hexes, 5/9."""
    by_word = re.split(r"(?i)\s*(?:\bto\b|-?>)\s*", text.strip())
    stops = by_word if by_word[1:] else re.split(r"\s*[-\u2013]\s*", text.strip())
    if len(stops) == 1:
        return [_road_between_hexes(text, board)]
    # Two corners with the same tokens are told apart by where the road leads.
    starts = [corner for corner in CORNERS if _leads_to(corner, stops[1], board)]
    corners = [find_corner(stops[0], board, starts or CORNERS)]
    for stop in stops[1:]:
        corners.append(sum(ends_of(_step(corners[-1], stop, board))) - corners[-1])
    return [edge_between(*ends) for ends in pairwise(corners)]


def find_hex(text: str, board: Board) -> int:
    """Finds a hex by its letter, or by its resource and token."""
    if len(letter := text.strip().upper()) == 1 and letter in HEX_LETTERS:
        return HEX_LETTERS.index(letter)
    found = [hexagon for hexagon in range(HEXES) if _fits(text, [hexagon], board)]
    if not found:
        raise ValueError(f"no hex is {quote(text)}: give its resource and token, as in ore 8, or its letter.")
    if found[1:]:
        raise ValueError(
            f"{quote(text)} could be {' or '.join(hex_text(each, board) for each in found)}: give its letter."
        )
    return found[0]


def _leads_to(start: int, text: str, board: Board) -> bool:
    try:
        _step(start, text, board)
    except ValueError:
        return False
    return True


def _step(start: int, text: str, board: Board) -> int:
    neighbours = [corner for corner in CORNERS if NEIGHBOURS[start] >> corner & 1]
    if (end := find_corner(text, board, neighbours)) not in neighbours:
        choices = ", ".join(str(corner_number(corner)) for corner in neighbours)
        raise ValueError(f"a road from corner {corner_number(start)} leads to one of {choices}, not {quote(text)}.")
    return edge_between(start, end)


def _road_between_hexes(text: str, board: Board) -> int:
    sides = {edge: _hexes_round(*ends_of(edge)) for edge in EDGES}
    found = [edge for edge, hexes in sides.items() if "/" in text and len(hexes) == 2 and _fits(text, hexes, board)]
    if not found:
        raise ValueError(
            f"{quote(text)} is not a road: give its corners, as in 12-13 or 5/9/10 to 5/6/9, "
            "or the tokens on its two sides, as in 5/9."
        )
    if found[1:]:
        choices = " or ".join(f"{edge_name(edge)} ({_named(sides[edge], board)})" for edge in found)
        raise ValueError(f"{quote(text)} could be road {choices}: give its corners.")
    return found[0]


def _hexes_round(*corners: int) -> list[int]:
    return [hexagon for hexagon, ring in enumerate(RINGS) if {*corners} <= {*ring}]


def _named(hexes: Sequence[int], board: Board) -> str:
    return ", ".join(hex_name(board["terrain"][hexagon], board["token"][hexagon]) for hexagon in hexes)


def _fits(text: str, hexes: Sequence[int], board: Board) -> bool:
    """Says whether the text gives all these hexes' tokens, and no resource that they lack."""
    tokens = sorted(int(number[:3]) for number in re.findall(r"[0-9]+", text))
    terrains = Counter(read_resource(word, "desert") for word in re.findall(r"[^\W\d]+", text))
    has_tokens = tokens == sorted(int(board["token"][each]) for each in hexes if board["token"][each])
    return has_tokens and terrains <= Counter(int(board["terrain"][each]) for each in hexes)

"""The board and the players' holdings, drawn in plain text."""

import textwrap
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from stratagem.core.bits import members
from stratagem.formats.text_table import text_table
from stratagem.rules.catan.apply import points_of
from stratagem.rules.catan.geometry import CORNERS, EDGES, RINGS, WIDTH, corner_number, ends_of
from stratagem.rules.catan.layout import RESOURCE_NAMES, Layout
from stratagem.rules.catan.notation import COLOURS, HEX_LETTERS
from stratagem.rules.catan.state import Player, State
from stratagem.rules.catan.terms import RESOURCES, Card

KEY = "[r7] is red's settlement on corner 7, [R7] a city, and r a road. ~ marks a harbor, and A to S are the hexes."
CARD_NAMES = [card.name.lower().replace("_", " ") for card in Card]
_COLUMN, _ROW, _MARGIN = 6, 5, 4


def roads_of(player: Player) -> list[int]:
    return sorted(2 * corner + way for way in range(2) for corner in members(player["roads"][way]))


def letters_of(colours: Sequence[str]) -> list[str]:
    """Gives each colour the first of its letters that no earlier colour has."""
    letters: list[str] = []
    for colour in colours:
        letters.append(
            next(each for each in colour.lower() + ascii_lowercase if each in ascii_lowercase and each not in letters)
        )
    return letters


def board_text(state: State, colours: Sequence[str] = COLOURS) -> str:
    canvas = [[" "] * (WIDTH * _COLUMN + _MARGIN) for _ in range(5 * _ROW + 3)]

    def write(x: int, y: int, text: str) -> None:
        start = x - len(text) // 2
        canvas[y][start : start + len(text)] = text

    roads: dict[int, str] = {}
    labels = {corner: f"{corner_number(corner)}" for corner in CORNERS}
    for corner in members(state["board"]["any_harbor"]):
        labels[corner] = f"~{labels[corner]}~"
    for initial, player in zip(letters_of(colours), state["players"], strict=False):
        roads |= dict.fromkeys(roads_of(player), initial)
        for pieces, letter in ((player["settlements"], initial), (player["cities"], initial.upper())):
            labels |= {corner: f"[{letter}{corner_number(corner)}]" for corner in members(pieces)}
    for edge in EDGES:
        (x, y), (other_x, other_y) = map(_spot, ends_of(edge))
        for line in range(min(y, other_y) + 1, max(y, other_y)):
            mark = "|" if x == other_x else "/" if y > other_y else "\\"
            write((x + other_x) // 2, line, roads[edge] * (1 if x == other_x else 3) if edge in roads else mark)
    for corner, label in labels.items():
        write(*_spot(corner), label)
    for hexagon, ring in enumerate(RINGS):
        (x, y), token = _spot(ring[0]), state["board"]["token"][hexagon]
        write(x, y + 3, f"{HEX_LETTERS[hexagon]}: {token}" if token else HEX_LETTERS[hexagon])
        write(x, y + 4, RESOURCE_NAMES[state["board"]["terrain"][hexagon]] if token else "desert")
        if hexagon == state["robber"] and state["rules"]["robber"]:
            write(x, y + 5, "ROBBER")
    harbors = (f"{edge} {kind}" for edge, kind in Layout.of(state["board"]).harbors.items())
    listed = textwrap.fill(f"Harbors: {', '.join(harbors)}.".replace(" any", " 3:1"), 100, break_on_hyphens=False)
    return "\n".join([*("".join(line).rstrip() for line in canvas), "", listed])


def _spot(corner: int) -> tuple[int, int]:
    row, column = divmod(corner + 2, WIDTH)
    return _MARGIN + _COLUMN * column, _ROW * row + 2 * ((row + column) % 2 == 0)


def standings_text(view: State, names: list[str]) -> str:
    """Tabulates the players. Victory point cards count only where the view shows them."""
    rows = [["Player", "Points", "Resources", "Cards", "Knights", "Road", ""]]
    for seat, name in enumerate(names):
        player = view.players[seat]
        titles = [title for title in ("longest_road", "largest_army") if view[title] == seat]
        counts = (points_of(player), player.hand_size, player.card_count, player.knights, player.road_length)
        rows.append([name, *map(str, counts), ", ".join(titles).replace("_", " ")])
    return text_table(rows, left=(0, 6))


def counts_text(counts: Any, names: list[str] = RESOURCE_NAMES) -> str:
    return ", ".join(f"{count} {name}" for count, name in zip(counts, names, strict=True) if count > 0) or "nothing"


def plenty_text(first: int, second: int) -> str:
    """Names what year of plenty takes: one card only, when the bank has no second."""
    return counts_text([(first, second).count(resource) for resource in range(RESOURCES)])


def hand_text(player: Player) -> str:
    cards = f" Cards: {counts_text(player.cards, CARD_NAMES)}." if player.card_count else ""
    return f"Hand: {counts_text(player.hand)}.{cards}"

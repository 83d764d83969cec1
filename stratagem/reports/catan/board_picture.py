"""A board with its pieces, as an SVG picture."""

import numpy as np
from matplotlib.patches import Circle, Polygon

from stratagem.core.bits import members
from stratagem.formats.catan.board_text import roads_of
from stratagem.reports.page.plots import as_svg, styled_figure
from stratagem.rules.catan.geometry import RINGS, ends_of, middle_of, point_of
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import NO_RESOURCE

_TERRAINS = ("#dd9470", "#6fa878", "#c4e08e", "#f4d772", "#b0b6bf", "#eadfc3")
_PIECES = ("#d11a1a", "#1554c0", "#ffffff", "#ff9214")


def board_svg(state: State, title: str) -> str:
    board = state["board"]
    with styled_figure(5.5, 5.5) as figure:
        axes = figure.subplots()
        axes.set(aspect="equal", xlim=(-5.6, 5.6), ylim=(5.2, -5.2), title=title)
        axes.set_axis_off()
        for ring, terrain, token in zip(RINGS, board["terrain"], board["token"], strict=True):
            axes.add_patch(Polygon([*map(point_of, ring)], facecolor=_TERRAINS[terrain], edgecolor="white"))
            x, y = middle_of(ring)
            axes.text(x, y + 0.55, [*RESOURCE_NAMES, "desert"][terrain], ha="center", va="center", fontsize=7)
            if token:
                axes.add_patch(Circle((x, y), 0.33, facecolor="#fffaf0"))
                axes.text(x, y, str(token), ha="center", va="center", color="#c00000" if token in (6, 8) else "black")
        for edge, kind in zip(board["harbor_edge"].tolist(), board["harbor_kind"], strict=True):
            ends = ends_of(edge)
            (inland,) = [middle_of(ring) for ring in RINGS if set(ends) <= set(ring)]
            x, y = np.array(inland) + 1.7 * (np.array(middle_of(ends)) - inland)
            axes.plot(*zip(point_of(ends[0]), (x, y), point_of(ends[1]), strict=True), color="#7aa5c4", linewidth=1)
            label = "3:1" if kind == NO_RESOURCE else f"2:1\n{RESOURCE_NAMES[kind]}"
            axes.text(x, y, label, ha="center", va="center", fontsize=7, bbox={"boxstyle": "round", "color": "#dcecf7"})
        for colour, player in zip(_PIECES, state["players"], strict=True):
            for edge in roads_of(player):
                for width, ink in ((5.5, "black"), (4, colour)):
                    axes.plot(*zip(*map(point_of, ends_of(edge)), strict=True), color=ink, linewidth=width)
            for pieces, marker, size in ((player["settlements"], "o", 11), (player["cities"], "s", 15)):
                for corner in members(pieces):
                    axes.plot(*point_of(corner), marker, color=colour, markersize=size, markeredgecolor="black")
        return as_svg(figure)

"""The island's hexes, corners and edges.

Corners lie in six zigzag rows on a grid 11 wide, so a set of them is one integer and neighbours are a shift apart.
An edge is named by its left or upper corner: twice that corner, plus 1 if it runs down and not across.
People see corners numbered 1 to 54 in reading order.
"""

import math

import numpy as np

WIDTH = 11
PLACES = 62  # on the grid, less the two unused at each end
HEXES = 19
ROW_LENGTHS = (3, 4, 5, 4, 3)
NOWHERE = -1


def _place(row: int, column: int) -> int:
    return row * WIDTH + column - 2


def _ring(row: int, left: int) -> list[int]:
    return (
        [_place(row, left + step) for step in (1, 2)]
        + [_place(row + 1, left + step) for step in (2, 1, 0)]
        + [_place(row, left)]
    )


# For each hex in reading order, its corners clockwise from the top.
RINGS = [_ring(row, abs(2 - row) + 2 * index) for row, length in enumerate(ROW_LENGTHS) for index in range(length)]
CORNERS = sorted({corner for ring in RINGS for corner in ring})


def edge_between(one: int, other: int) -> int:
    return 2 * min(one, other) + (abs(one - other) == WIDTH)


def ends_of(edge: int) -> tuple[int, int]:
    return edge // 2, edge // 2 + (WIDTH if edge % 2 else 1)


_SIDES = [edge_between(ring[index - 1], ring[index]) for ring in RINGS for index in range(6)]
EDGES = sorted(set(_SIDES))

ALL_CORNERS = sum(1 << corner for corner in CORNERS)
ACROSS, DOWN = (sum(1 << edge // 2 for edge in EDGES if edge % 2 == way) for way in (0, 1))
CORNERS_OF = np.array([sum(1 << corner for corner in ring) for ring in RINGS])


def point_of(corner: int) -> tuple[float, float]:
    """Rightwards and downwards from the island's centre, in lengths of an edge."""
    row, column = divmod(corner + 2, WIDTH)
    return (column - 5) * math.sqrt(3) / 2, 1.5 * row - 4 + 0.5 * ((row + column) % 2 == 0)


def middle_of(corners: list[int] | tuple[int, ...]) -> tuple[float, float]:
    x, y = np.mean([point_of(corner) for corner in corners], axis=0)
    return float(x), float(y)


def _clockwise(edge: int) -> float:
    x, y = middle_of(ends_of(edge))
    return math.atan2(x, -y)


_ROUND = sorted((edge for edge in EDGES if _SIDES.count(edge) == 1), key=_clockwise)
COAST = _ROUND[_ROUND.index(0) :] + _ROUND[: _ROUND.index(0)]  # clockwise from the top left
HARBOR_EDGES = np.array([COAST[index] for index in (0, 3, 7, 10, 13, 17, 20, 23, 27)])


def _ways_out(corner: int) -> list[tuple[int, int]]:
    """Lists the ways left, right, and up or down: the corner reached and the edge taken."""

    def way(*others: int) -> tuple[int, int]:
        found = [(other, edge_between(corner, other)) for other in others if edge_between(corner, other) in EDGES]
        return found[0] if found else (NOWHERE, NOWHERE)

    return [way(corner - 1), way(corner + 1), way(corner - WIDTH, corner + WIDTH)]


NEXT_CORNER, EDGE_TAKEN = np.array([_ways_out(corner) for corner in range(PLACES)]).transpose(2, 0, 1).copy()
NEIGHBOURS = np.array([sum(1 << int(other) for other in row if other != NOWHERE) for row in NEXT_CORNER])
ENDS = np.array([sum(1 << end for end in ends_of(edge)) if edge in EDGES else 0 for edge in range(2 * PLACES)])


def corner_number(corner: int) -> int:
    return CORNERS.index(corner) + 1


def edge_name(edge: int) -> str:
    return "-".join(str(corner_number(end)) for end in ends_of(edge))

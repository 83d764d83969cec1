"""Puts a typed position's pieces on the board, and notes each that cannot be where it is said to be."""

from stratagem.core.bits import bit_count, members
from stratagem.core.faults import Faults
from stratagem.formats.catan.places import find_corner, find_roads, needs_board
from stratagem.formats.catan.position import Position
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.geometry import ENDS, NEIGHBOURS, corner_number, edge_name
from stratagem.rules.catan.moves import move_of
from stratagem.rules.catan.network import buildings, road_ends
from stratagem.rules.catan.terms import CITIES, ROADS, SETTLEMENTS, Act

_FIRST_BUILDINGS = 2


def place_pieces(engine: Engine, position: Position, faults: Faults) -> None:
    """Buildings go first, since they break roads."""
    seats = [*enumerate(position.pieces.items())]
    for seat, (colour, holdings) in seats:
        for key, most in (("cities", CITIES), ("settlements", SETTLEMENTS)):
            if len(texts := getattr(holdings, key)) > most:
                faults.add(("pieces", colour, key), f"a player has only {most} {key}, not {len(texts)}.")
            for index, text in enumerate(texts[:most]):
                if position.board or text.isdecimal():
                    with faults.noting("pieces", colour, key, index):
                        _build(engine, position, seat, find_corner(text, engine.state.board), key == "cities")
    for seat, (colour, holdings) in seats:
        places = {}
        for index, text in enumerate(holdings.roads):
            if position.board or not needs_board(text):
                with faults.noting("pieces", colour, "roads", index):
                    for edge in find_roads(text, engine.state.board):
                        _pave(engine, seat, edge)
                        places[edge] = index
        # After a piece that could not be placed, these would only mislead.
        if position.board and not any(
            faults.touch("pieces", colour, key) for key in ("settlements", "cities", "roads")
        ):
            _check_network(engine, seat, colour, places, faults)


def _build(engine: Engine, position: Position, seat: int, corner: int, is_city: bool) -> None:
    for colour, player in zip(position.pieces, engine.state.players, strict=False):
        if buildings(player) >> corner & 1:
            raise ValueError(f"{colour} already has a building on corner {corner_number(corner)}.")
        if near := members(buildings(player) & NEIGHBOURS[corner]):
            raise ValueError(
                f"corner {corner_number(corner)} is next to {colour}'s building on {corner_number(near[0])}."
            )
    for act in (Act.SETTLEMENT, Act.CITY)[: 1 + is_city]:
        engine.place(move_of(act, corner, seat))


def _pave(engine: Engine, seat: int, edge: int) -> None:
    if engine.state.paved[edge & 1] >> (edge >> 1) & 1:
        raise ValueError(f"road {edge_name(edge)} is listed already.")
    if engine.state.players[seat].road_count == ROADS:
        raise ValueError(f"a player has only {ROADS} roads.")
    engine.place(move_of(Act.ROAD, edge, seat))


def _check_network(engine: Engine, seat: int, colour: str, places: dict[int, int], faults: Faults) -> None:
    player = engine.state.players[seat]
    if bit_count(reached := buildings(player)) < _FIRST_BUILDINGS:
        faults.add(
            ("pieces", colour), "after the draft a player has two buildings at least. For the draft, use `placed`."
        )
        return
    for corner in members(reached & ~road_ends(player)):
        faults.add(("pieces", colour, "roads"), f"none touches the building on corner {corner_number(corner)}.")
    for edge in [*places] * ROADS:
        reached |= ENDS[edge] if reached & ENDS[edge] else 0
    for edge, index in places.items():
        if not reached & ENDS[edge]:
            faults.add(
                ("pieces", colour, "roads", index), f"road {edge_name(edge)} leads to none of {colour}'s buildings."
            )

"""Sets out a typed draft, and notes each of its mistakes."""

from collections.abc import Callable

from stratagem.core.faults import Faults
from stratagem.formats.catan.places import find_corner, find_road_from
from stratagem.formats.catan.position import Position
from stratagem.formats.catan.situation import Replay, Situation
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.geometry import corner_number
from stratagem.rules.catan.moves import move_of
from stratagem.rules.catan.notation import move_text
from stratagem.rules.catan.terms import Act

_KEYS = ("format_version", "players", "board", "rules", "placed")


def typed_draft(position: Position, faults: Faults, best_move: Callable[[Engine], int]) -> Situation:
    """`best_move` supplies the roads that are left out."""
    for key in sorted(position.model_fields_set - {*_KEYS}):
        faults.add((key,), "this key is for a game that is past the draft, so it needs `pieces`.")
    replay, assumptions = Replay(position.table_rules(), 0), []
    engine, seats = replay.engine, replay.engine.rules.players
    if len(position.placed) >= 2 * seats:
        problem = f"{seats} players place {2 * seats} settlements, so none is left to advise on."
        faults.add(("placed",), f"{problem} For a later point of the game, use `pieces`.")
    for index, placed in enumerate(position.placed[: 2 * seats] if position.board else ()):
        with faults.noting("placed", index):
            corner = find_corner(placed.settlement, engine.state.board)
            road = None
            with faults.noting("placed", index):
                road = (
                    move_of(Act.ROAD, find_road_from(corner, placed.road, engine.state.board)) if placed.road else None
                )
            if not engine.is_legal(move_of(Act.SETTLEMENT, corner)):
                raise ValueError(f"corner {corner_number(corner)} is taken, or next to one that is.")
            replay.play(move_of(Act.SETTLEMENT, corner))
            replay.play(road := best_move(engine) if road is None else road)
            if not placed.road:
                assumptions.append(f"Settlement {index + 1} has no road, so {move_text(road)} is assumed.")
    faults.require_none()
    return replay.situation(assumptions)

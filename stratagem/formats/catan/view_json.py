"""A seat's view of a game, as clients get it. Corners and hexes are named as at the console."""

from collections.abc import Container
from typing import Any

from stratagem.core.aliases import Json
from stratagem.core.bits import members
from stratagem.formats.catan.board_text import roads_of
from stratagem.rules.catan.geometry import CORNERS, RINGS, corner_number, ends_of, point_of
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.moves import act_of, count_in, first_of, second_of
from stratagem.rules.catan.notation import COLOURS, HEX_LETTERS, move_text
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import NO_RESOURCE, NO_VICTIM, NOBODY, Act, Card, Phase

_CARDS = [card.name.lower() for card in Card]


def board_json(state: State) -> Json:
    board, points = state["board"], [point_of(corner) for corner in CORNERS]
    hexes = zip(HEX_LETTERS, RINGS, board["terrain"].tolist(), board["token"].tolist(), strict=True)
    harbors = zip(board["harbor_edge"].tolist(), board["harbor_kind"].tolist(), strict=True)
    return {
        "hexes": [
            {"id": letter, "resource": _resource(terrain), "token": token or None, "corners": _numbers(ring)}
            for letter, ring, terrain, token in hexes
        ],
        "corners": [{"id": number, "x": round(x, 3), "y": round(y, 3)} for number, (x, y) in enumerate(points, 1)],
        "harbors": [{"edge": _numbers(ends_of(edge)), "resource": _resource(kind)} for edge, kind in harbors],
    }


def view_json(view: State, shown: Container[int], board: Json) -> Json:
    """Writes a view as clients get it. `shown` are the seats whose cards it holds."""
    phase = Phase(view["phase"])
    return {
        "turn": int(view["turn"]),
        "active_player": int(view["current"]),
        "phase": phase.name.lower(),
        "lastRoll": int(view["last_roll"]) or None,
        "offer": move_json(int(view["offer"])) if phase in (Phase.REPLY, Phase.PARTNER) else None,
        "answers": _answers(view) if phase in (Phase.REPLY, Phase.PARTNER) else None,
        "board": board,
        "robber": HEX_LETTERS[view["robber"]] if view["rules"]["robber"] else None,
        "bank": _by_resource(view["bank"]),
        "deckSize": int(view["deck_size"]),
        "longestRoad": _seat(view["longest_road"]),
        "largestArmy": _seat(view["largest_army"]),
        "pointsToWin": int(view["rules"]["points_to_win"]),
        "players": [_player(view["players"][seat], seat, seat in shown) for seat in range(view["rules"]["players"])],
    }


def move_json(move: int) -> Json:
    act, first, second = Act(act_of(move)), first_of(move), second_of(move)
    parts: Json = {}
    if act is Act.ROAD:
        parts = {"edge": _numbers(ends_of(first))}
    elif act in (Act.SETTLEMENT, Act.CITY):
        parts = {"corner": corner_number(first)}
    elif act is Act.BANK_TRADE:
        parts = {"give": RESOURCE_NAMES[first], "take": RESOURCE_NAMES[second]}
    elif act is Act.OFFER:
        parts = {"give": _bundle(first), "take": _bundle(second)}
    elif act in (Act.DISCARD, Act.MONOPOLY):
        parts = {"resource": RESOURCE_NAMES[first]}
    elif act is Act.YEAR_OF_PLENTY:
        parts = {"resources": [RESOURCE_NAMES[each] for each in (first, second) if each != NO_RESOURCE]}
    elif act is Act.ROBBER:
        parts = {"hex": HEX_LETTERS[first], "seat": None if second == NO_VICTIM else second}
    elif act is Act.TRADE_WITH:
        parts = {"seat": first}
    return {"type": act.name.lower(), **parts, "description": move_text(move)}


def _answers(view: State) -> list[bool | None]:
    """Says for each seat whether it accepted the offer, or None if it has not answered."""
    seats, maker = int(view["rules"]["players"]), int(view["current"])
    asked = (int(view["mover"]) - maker) % seats or seats
    return [bool(view["accepted"] >> seat & 1) if 0 < (seat - maker) % seats < asked else None for seat in range(seats)]


def _player(player: Any, seat: int, is_shown: bool) -> Json:
    return {
        "colour": COLOURS[seat],
        "points": int(player["points"] + player["cards"][Card.VICTORY_POINT]),
        "settlements": _numbers(members(int(player["settlements"]))),
        "cities": _numbers(members(int(player["cities"]))),
        "roads": [_numbers(ends_of(edge)) for edge in roads_of(player)],
        "roadLength": int(player["road_length"]),
        "knights": int(player["knights"]),
        "rates": _by_resource(player["rates"]),
        "resourceCount": int(player["hand_size"]),
        "toDiscard": int(player["to_discard"]),
        "cardCount": int(player["card_count"]),
        "resources": _by_resource(player["hand"]) if is_shown else None,
        "cards": dict(zip(_CARDS, player["cards"].tolist(), strict=True)) if is_shown else None,
    }


def _numbers(corners: Any) -> list[int]:
    return [*map(corner_number, corners)]


def _resource(resource: int) -> str | None:
    return None if resource == NO_RESOURCE else RESOURCE_NAMES[resource]


def _by_resource(counts: Any) -> Json:
    return dict(zip(RESOURCE_NAMES, counts.tolist(), strict=True))


def _bundle(bundle: int) -> Json:
    return {name: count for resource, name in enumerate(RESOURCE_NAMES) if (count := count_in(bundle, resource))}


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else int(seat)

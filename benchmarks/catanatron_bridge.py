"""Shows a game in Catanatron's engine to Stratagem's, and translates moves between the two.

Catanatron is GPL and is no dependency: this uses whatever version is installed, through its public state.
"""

from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.rules.catan.building import pass_title
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.geometry import RINGS, edge_between, edge_name
from stratagem.rules.catan.layout import RESOURCE_NAMES, Layout, hex_name
from stratagem.rules.catan.moves import move_of
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import NO_RESOURCE, NO_VICTIM, NOBODY, Act, Card, Phase

RESOURCES = ("BRICK", "WOOD", "SHEEP", "WHEAT", "ORE")  # its names, in our order
_BANK_ORDER = (1, 0, 2, 3, 4)
_CLOCKWISE = ("NORTH", "NORTHEAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "NORTHWEST")
_CARDS = [card.name for card in Card]
_PHASES = {
    "BUILD_INITIAL_SETTLEMENT": Phase.FIRST_SETTLEMENTS,
    "BUILD_INITIAL_ROAD": Phase.FIRST_ROADS,
    "DISCARD": Phase.DISCARD,
    "MOVE_ROBBER": Phase.ROBBER,
}
_PLAIN_ACTS = {
    "ROLL": Act.ROLL,
    "END_TURN": Act.END_TURN,
    "BUY_DEVELOPMENT_CARD": Act.BUY_CARD,
    "PLAY_KNIGHT_CARD": Act.KNIGHT,
    "PLAY_ROAD_BUILDING": Act.ROAD_BUILDING,
}


class Bridge:
    """Follows one game."""

    def __init__(self, game: Any) -> None:
        island = game.state.board.map
        spots = sorted(island.land_tiles, key=lambda cube: (cube[2], cube[0]))
        tiles = [island.land_tiles[spot] for spot in spots]
        self._hexes = {spot: index for index, spot in enumerate(spots)}
        self._corners = {
            node: ring[_CLOCKWISE.index(way.name)]
            for tile, ring in zip(tiles, RINGS, strict=True)
            for way, node in tile.nodes.items()
        }
        harbors = {
            edge_name(self._edge(port.edges[_facing(port)])): [*RESOURCE_NAMES, "any"][_resource(port.resource)]
            for port in island.ports_by_id.values()
        }
        layout = Layout(hexes=[hex_name(_resource(tile.resource), tile.number) for tile in tiles], harbors=harbors)
        self.rules = RuleSet(players=len(game.state.colors), player_trades=False, board=layout)
        self.table = Engine(self.rules, 0)
        self._seats = {colour: seat for seat, colour in enumerate(game.state.colors)}
        self._seen, self._cards_bought = 0, np.zeros(len(Card), int)

    def view(self, game: Any) -> Array:
        """What the player to move may see. Of the others' cards, only their numbers are read."""
        self._follow(game.state)
        theirs, ours = game.state, self.table.state
        mover, facts = theirs.current_player_index, theirs.player_state
        for seat in self._seats.values():
            player = ours["players"][seat]
            hand = [facts[f"P{seat}_{name}_IN_HAND"] for name in RESOURCES]
            cards = [facts[f"P{seat}_{name}_IN_HAND"] for name in _CARDS]
            player["hand_size"], player["card_count"] = sum(hand), sum(cards)
            player["knights"] = facts[f"P{seat}_PLAYED_KNIGHT"]
            if seat == mover:
                player["hand"], player["cards"] = hand, cards
            player["to_discard"] = getattr(theirs, "discard_counts", [0] * 4)[seat]
        current = theirs.current_turn_index
        ours["played"] = [sum(facts[f"P{seat}_PLAYED_{name}"] for seat in self._seats.values()) for name in _CARDS]
        ours["bank"] = [theirs.resource_freqdeck[place] for place in _BANK_ORDER]
        ours["bought"], ours["deck_size"] = self._cards_bought, len(theirs.development_listdeck)
        ours["mover"], ours["current"], ours["robber"] = mover, current, self._hexes[theirs.board.robber_coordinate]
        ours["card_played"] = facts[f"P{current}_HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN"]
        ours["last_roll"], ours["free_roads"] = 7 * facts[f"P{current}_HAS_ROLLED"], theirs.free_roads_available
        usual = Phase.FREE_ROADS if theirs.is_road_building else Phase.MAIN if ours["last_roll"] else Phase.ROLL
        ours["phase"] = _PHASES.get(theirs.current_prompt.name, usual)
        for title, key in (("longest_road", "HAS_ROAD"), ("largest_army", "HAS_ARMY")):
            # In its game, its word on the titles stands.
            holder = next((seat for seat in self._seats.values() if facts[f"P{seat}_{key}"]), NOBODY)
            if holder != ours[title]:
                ours[title] = pass_title(ours, ours[title], holder)
        return self.table.observe(mover)

    def move_of(self, action: Any) -> int | None:
        """None for an action that has no like here, such as an older version's discard at random."""
        kind, value = action.action_type.name, action.value
        if kind in _PLAIN_ACTS:
            return move_of(_PLAIN_ACTS[kind])
        if kind == "BUILD_ROAD":
            return move_of(Act.ROAD, self._edge(value))
        if kind in ("BUILD_SETTLEMENT", "BUILD_CITY"):
            return move_of(Act[kind.removeprefix("BUILD_")], self._corners[value])
        if kind == "MOVE_ROBBER":
            return move_of(Act.ROBBER, self._hexes[value[0]], self._seats.get(value[1], NO_VICTIM))
        if kind == "MARITIME_TRADE":
            return move_of(Act.BANK_TRADE, _resource(value[0]), _resource(value[-1]))
        if kind == "PLAY_YEAR_OF_PLENTY":
            return move_of(Act.YEAR_OF_PLENTY, *[*sorted(map(_resource, value)), NO_RESOURCE][:2])
        act = {"PLAY_MONOPOLY": Act.MONOPOLY, "DISCARD_RESOURCE": Act.DISCARD}.get(kind)
        return None if act is None else move_of(act, _resource(value))

    def _follow(self, state: Any) -> None:
        """Places the pieces built since the last look. A card bought is noted only until that turn ends."""
        log = state.action_records if hasattr(state, "action_records") else state.actions
        for entry in log[self._seen :]:
            action = getattr(entry, "action", entry)
            kind = action.action_type.name
            if kind.startswith("BUILD_"):
                self.table.place(self.move_of(action) + move_of(0, 0, self._seats[action.color]))
            elif kind == "BUY_DEVELOPMENT_CARD":
                self._cards_bought[_CARDS.index(action.value)] += 1
            elif kind == "END_TURN":
                self._cards_bought[:] = 0
        self._seen = len(log)

    def _edge(self, nodes: tuple[int, int]) -> int:
        return edge_between(*(self._corners[node] for node in nodes))


def _resource(name: str | None) -> int:
    return NO_RESOURCE if name is None else RESOURCES.index(name)


def _facing(port: Any) -> Any:
    return next(way for way in port.edges if way.name == port.direction.name)

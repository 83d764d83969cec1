"""Catan in numbers. Seats in actions are the table's; in observations they count from the observer."""

from collections.abc import Sequence
from itertools import permutations, product
from typing import Any

import numpy as np

from stratagem.core.compiling import readable
from stratagem.formats.catan.board_text import board_text, standings_text
from stratagem.games.catan.turn_game import CatanTurnGame
from stratagem.games.turn_game import SPECTATOR
from stratagem.rules.catan.geometry import CORNERS, EDGES, HEXES
from stratagem.rules.catan.moves import bundle_of, count_in, first_of, move_of, second_of
from stratagem.rules.catan.notation import COLOURS
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import MOST_PLAYERS, RESOURCES, Act, Phase

_PAIRS = [*permutations(range(RESOURCES), 2)]
_PARTS: dict[Act, Sequence[tuple[int, ...]]] = {
    Act.ROAD: [*product(EDGES)],
    **{act: [*product(CORNERS)] for act in (Act.SETTLEMENT, Act.CITY)},
    **{act: [*product(range(RESOURCES))] for act in (Act.DISCARD, Act.MONOPOLY)},
    Act.BANK_TRADE: _PAIRS,
    Act.ROBBER: [*product(range(HEXES), range(MOST_PLAYERS + 1))],
    Act.YEAR_OF_PLENTY: [*product(range(RESOURCES), range(RESOURCES + 1))],
    Act.OFFER: [
        (bundle_of(given, counts[0]), bundle_of(asked, counts[1]))
        for (given, asked), counts in product(_PAIRS, [(1, 1), (1, 2), (2, 1)])
    ],
    Act.TRADE_WITH: [*product(range(MOST_PLAYERS))],
}
_CORNERS, _EDGES = np.array(CORNERS), np.array(EDGES)
_OF_A_PLAYER = ("points", "hand_size", "card_count", "knights", "road_length", "to_discard", "rates", "production")


class CatanEncoding:
    def __init__(self, rules: RuleSet) -> None:
        self._seats = rules.players
        self.actions: Sequence[int] = [move_of(int(act), *parts) for act in Act for parts in _PARTS.get(act, [()])]

    def legal(self, game: CatanTurnGame) -> Sequence[int]:
        return game.legal

    def features(self, game: CatanTurnGame, seat: int) -> Sequence[Any]:
        view, order = game.engine.observe(seat)[0], (seat + np.arange(self._seats)) % self._seats
        players, board = view["players"][order], view["board"]
        offer = int(view["offer"]) if view["phase"] in (Phase.REPLY, Phase.PARTNER) else 0
        return [
            *(players["hand"][0], players["cards"][0], view["bank"], view["played"]),
            [view["phase"], view["turn"], view["last_roll"], view["deck_size"], view["robber"]],
            [count_in(part(offer), resource) for part in (first_of, second_of) for resource in range(RESOURCES)],
            *(order == view[name] for name in ("current", "longest_road", "largest_army")),
            *(board[name] for name in ("terrain", "token", "harbor_edge", "harbor_kind")),
            *(players[name] for name in _OF_A_PLAYER),
            *(players[name][:, None] >> _CORNERS & 1 for name in ("settlements", "cities")),
            players["roads"][:, _EDGES % 2] >> _EDGES // 2 & 1,
        ]

    def is_cut_short(self, game: CatanTurnGame) -> bool:
        return bool(game.engine.state["winner"] < 0)

    def picture(self, game: CatanTurnGame) -> str:
        view = readable(game.engine.observe(SPECTATOR))[0]
        return f"{board_text(view)}\n\n{standings_text(view, [*COLOURS[: self._seats]])}"

"""Wingspan in numbers. Seats in actions are the table's; in observations they count from the observer."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from stratagem.formats.wingspan.table_text import feeder_text, goals_text, mat_text, tray_text
from stratagem.games.turn_game import SPECTATOR
from stratagem.games.wingspan.turn_game import WingspanTurnGame
from stratagem.rules.wingspan.moves import Act, move_of
from stratagem.rules.wingspan.notation import FORMS
from stratagem.rules.wingspan.objectives import BONUS_CARDS
from stratagem.rules.wingspan.purse import count_of
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import BLIND, FACES, FOODS, HABITATS, SLOTS

_OF_A_PLAYER = ("food", "hand_size", "turns", "cubes", "filled", "goal_points", "nectar_spent")


class WingspanEncoding:
    def __init__(self, rules: RuleSet) -> None:
        self._birds = len(rules.all_birds())
        kinds: dict[str, Sequence[int]] = {
            "": [0],
            "card": [*rules.pool(), BLIND],
            "slot": range(SLOTS + 1),
            "food": range(FOODS),
            "face": range(len(FACES)),
            "habitat": range(HABITATS),
            "seat": range(rules.players),
            "bonusCard": range(len(BONUS_CARDS)),
        }
        self.actions: Sequence[int] = [
            move_of(int(act), thing, place)
            for act in Act
            for thing, place in product(*(kinds[kind] for kind in FORMS[act][:2]))
        ]

    def legal(self, game: WingspanTurnGame) -> Sequence[int]:
        return game.engine.moves

    def features(self, game: WingspanTurnGame, seat: int) -> Sequence[Any]:
        view = game.engine.observe(seat)
        state, seats = view.states[0], view.rules.players
        table, hand, frame = (
            state["table"],
            state["hands"][seat],
            state["table"]["stack"][max(0, view.table["depth"] - 1)],
        )
        players, bill = table["players"][(seat + np.arange(seats)) % seats], table["bill"]
        return [
            np.bincount(hand["cards"][: players["hand_size"][0]], minlength=self._birds),
            *(hand[name] >> np.arange(len(BONUS_CARDS)) & 1 for name in ("bonus", "offered")),
            [table["round_number"], state["secrets"]["deck"]["count"], (table["active"] - seat) % seats],
            [view.book.steps[frame["step"]].effect, frame["power"] + 1, frame["left"] * frame["started"]],
            [
                bill["card"] + 1,
                bill["eggs"],
                bill["wild"],
                *(count_of(int(bill["foods"]), food) for food in range(FOODS)),
            ],
            *(table["goals"], table["feeder"], table["tray"] + 1),
            *(players[name] for name in _OF_A_PLAYER),
            *(players["slots"]["bird"] + 1, players["slots"]["eggs"], players["slots"]["tucked"]),
            *(players["slots"]["cached"].sum(axis=2), players["sideways"][:, None] >> np.arange(SLOTS) & 1),
        ]

    def is_cut_short(self, game: WingspanTurnGame) -> bool:
        return False

    def picture(self, game: WingspanTurnGame) -> str:
        view = game.engine.observe(SPECTATOR)
        mats = (mat_text(view, seat, f"Player {seat + 1} (player_{seat})") for seat in range(view.rules.players))
        return "\n\n".join([goals_text(view), feeder_text(view), tray_text(view), *mats])

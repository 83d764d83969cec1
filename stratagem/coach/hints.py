"""A hint is the first move of the best plan that a game's coach advises, at the console and in the arena alike."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from stratagem.core.aliases import Json
from stratagem.core.spelling import capital


class Hint(NamedTuple):
    move: str  # in the game's notation
    plan: str  # in words, from that move on
    reason: str
    win_chance: float
    points: float | None = None  # expected at the end, in a game that is played for points
    kept: Json | None = None  # of an opening hand: its `birds`, `food` and `bonus`
    labels: str = ""  # the plan as a page labels its moves, where that differs

    def words(self, on_a_page: bool = False) -> str:
        points = "" if self.points is None else f", with {self.points:.0f} points expected"
        parts = [
            f"{capital((on_a_page and self.labels) or self.plan)}.",
            self.reason,
            f"Chance to win: {self.win_chance:.0%}{points}.",
        ]
        return " ".join(filter(None, parts))


def hint_after(game: str, rules: Any, seed: int, moves: Sequence[str]) -> Hint:
    hint: Hint = import_module(f"stratagem.coach.{game}.advice").hint(rules, seed, moves)
    return hint

"""Advice on an opening, as text."""

from collections.abc import Mapping
from typing import Any

from stratagem.fitness.scores import Score
from stratagem.formats.text_table import text_table


def advice_text(advice: Mapping[str, Any], players: int) -> str:
    rows = [["Corner", "Road", "Chance to win (95% CI)", "Hexes"]]
    rows += [
        [str(each["corner"]), each["road"], str(Score(each["win_chance"], *each["ci95"])), each["hexes"]]
        for each in advice["placements"]
    ]
    return (
        f"The best placements for {advice['player']}, who is next\n\n{text_table(rows, left=(3,))}\n\n"
        f"Each is over {advice['games']:,} games played on by `evolved` in every seat. "
        f"An even chance is {1 / players:.0%}."
    )

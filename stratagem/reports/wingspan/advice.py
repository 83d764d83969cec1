"""Ranked moves, as text."""

import textwrap
from collections.abc import Mapping
from typing import Any

from stratagem.core.spelling import counted
from stratagem.fitness.scores import Score
from stratagem.formats.text_table import text_table


def advice_text(advice: Mapping[str, Any]) -> str:
    rows = [["Rank", "Chance to win", "Final score", "Move"]]
    for rank, move in enumerate(advice["moves"], 1):
        low, high = move["points_ci95"]
        points = f"{move['mean_points']:.1f} ({low:.1f}-{high:.1f})"
        rows.append([str(rank), str(Score(move["win_chance"], *move["ci95"])), points, move["move"]])
        then = textwrap.wrap(f"then {', '.join(move['then'])}", 66) if move["then"] else []
        rows += [["", "", "", f"  {line}"] for line in then]
    method = (
        f"Each move is played out {counted(advice['games'], 'time')}, on the same guesses at the unseen cards, with "
        "`evolved` in every seat. Intervals are at 95%."
    )
    return f"{text_table(rows, left=(3,))}\n\n{textwrap.fill(method, 100)}"

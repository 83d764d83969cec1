"""A re-checked hall as text."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from stratagem.fitness.scores import Score
from stratagem.formats.text_table import text_table
from stratagem.optimizer.storage.records import Mean
from stratagem.reports.findings import in_points

_COLUMNS = {"by_doctrine": "By doctrine", "against_commander": "Against the commander", "both_commanded": "Both led"}


def recheck_text(rows: Sequence[Mapping[str, Any]]) -> str:
    table = [["Rank", *_COLUMNS.values(), "Change", "Fleet"]]
    for row in rows:
        scores = (Score(row[key]["score"], *row[key]["ci95"]).rounded() for key in _COLUMNS)
        change = in_points(Mean(**row["change"]))
        table.append([str(row["rank"]), *scores, change, row["summary"]])
    fallen = [str(row["rank"]) for row in rows if row["change"]["interval"][1] < 0]
    verdict = f"Measurably worse against the commander: rank {', '.join(fallen)}."
    notes = (
        f"Each score is over the same {rows[0]['by_doctrine']['games']:,} battles, with its 95% interval. "
        "The change is from the first score to the second, in percentage points. "
    ) + (verdict if fallen else "No score falls by more than luck would explain in so many battles.")
    return f"{text_table(table, left=(5,))}\n\n{textwrap.fill(notes, 100)}"

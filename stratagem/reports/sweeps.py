"""A sweep's table."""

import textwrap
from typing import Any

from stratagem.core.spelling import counted, figure
from stratagem.formats.text_table import text_table
from stratagem.optimizer.storage.records import Spread, SweepTable, TraitLabel


def shown_traits(sweep: SweepTable) -> list[TraitLabel]:
    return [trait for trait in sweep.traits if not sweep.shown or trait.key in sweep.shown]


def sweep_tables(sweep: SweepTable) -> dict[str, list[list[str]]]:
    """Gives the tables by their titles. Two rules make one for each trait; one rule makes one, with no title."""
    if not sweep.second_setting:
        traits = ([_title(each), *(_cell(row.traits[each.key]) for row in sweep.rows)] for each in shown_traits(sweep))
        values, runs = [row.value for row in sweep.rows], [str(row.runs) for row in sweep.rows]
        return {"": [[sweep.setting, *values], ["runs", *runs], *traits]}
    values, second_values = axes_of(sweep)
    return {
        _title(trait): [
            [f"{sweep.second_setting} \\ {sweep.setting}", *values],
            *([second, *map(_cell, row)] for second, row in zip(second_values, grid_of(sweep, trait), strict=True)),
        ]
        for trait in shown_traits(sweep)
    }


def axes_of(sweep: SweepTable) -> tuple[list[str], list[str]]:
    return [*dict.fromkeys(row.value for row in sweep.rows)], [
        *dict.fromkeys(str(row.second_value) for row in sweep.rows)
    ]


def grid_of(sweep: SweepTable, trait: TraitLabel) -> list[list[Spread | None]]:
    """Gives a trait by the second rule's value and then the first's. A cell with no finished run has None."""
    values, second_values = axes_of(sweep)
    spreads = {(row.value, row.second_value): row.traits[trait.key] for row in sweep.rows}
    return [[spreads.get((value, second)) for value in values] for second in second_values]


def sweep_data(sweep: SweepTable) -> list[dict[str, Any]]:
    return [
        row.model_dump(mode="json", exclude=None if sweep.second_setting else {"second_value"}) for row in sweep.rows
    ]


def sweep_method(sweep: SweepTable) -> str:
    done = sum(row.runs for row in sweep.rows)
    return (
        f"The mean over the seeds, for runs of {counted(sweep.generations, 'generation')}; traits are the champion's. "
        f"Each has its 95% interval by Student's t. With few seeds, that can reach past what a trait can be."
    ) + (f" So far, {done} of {sweep.runs} runs are done." if done < sweep.runs else "")


def sweep_text(sweep: SweepTable) -> str:
    tables = [f"{title}\n{text_table(rows)}".lstrip("\n") for title, rows in sweep_tables(sweep).items()]
    return "\n\n".join([*tables, textwrap.fill(sweep_method(sweep), 100)])


def _title(trait: TraitLabel) -> str:
    return f"{trait.key} ({trait.measure})"


def _cell(spread: Spread | None) -> str:
    if not spread:
        return ""
    places = 0 if abs(spread.mean) >= 100 else 2
    if spread.high is None:
        return figure(spread.mean, places)
    return f"{figure(spread.mean, places)} ± {figure(spread.high - spread.mean, places)}"

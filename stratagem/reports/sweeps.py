"""A sweep's table."""

import textwrap

from stratagem.core.spelling import counted, figure
from stratagem.formats.text_table import text_table
from stratagem.optimizer.storage.records import Spread, SweepTable, TraitLabel


def shown_traits(sweep: SweepTable) -> list[TraitLabel]:
    return [trait for trait in sweep.traits if not sweep.shown or trait.key in sweep.shown]


def sweep_rows(sweep: SweepTable) -> list[list[str]]:
    return [
        [sweep.setting, *(row.value for row in sweep.rows)],
        ["runs", *(str(row.runs) for row in sweep.rows)],
        *(
            [f"{trait.key} ({trait.measure})", *(_cell(row.traits[trait.key]) for row in sweep.rows)]
            for trait in shown_traits(sweep)
        ),
    ]


def sweep_method(sweep: SweepTable) -> str:
    done = sum(row.runs for row in sweep.rows)
    return (
        f"The mean over the seeds of the champion's traits after {counted(sweep.generations, 'generation')}, with its "
        f"95% interval by Student's t. With few seeds, that can reach past what a trait can be."
    ) + (f" So far, {done} of {sweep.runs} runs are done." if done < sweep.runs else "")


def sweep_text(sweep: SweepTable) -> str:
    return f"{text_table(sweep_rows(sweep))}\n\n{textwrap.fill(sweep_method(sweep), 100)}"


def _cell(spread: Spread) -> str:
    places = 0 if abs(spread.mean) >= 100 else 2
    if spread.high is None:
        return figure(spread.mean, places)
    return f"{figure(spread.mean, places)} ± {figure(spread.high - spread.mean, places)}"

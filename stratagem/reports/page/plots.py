"""A run's plots, as SVG."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import fmean
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from stratagem.core.spelling import plural_of
from stratagem.fitness.scores import Score, wilson
from stratagem.optimizer.storage.history import History
from stratagem.optimizer.storage.records import Hall
from stratagem.reports.findings import yardstick_name

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#b8a900", "#aaaaaa")
_MOST_POINTS, _MOST_TRAIT_POINTS = 30, 80
_TRAIT_COLUMNS = 4
_STYLE: Any = {
    "axes.grid": True,
    "axes.prop_cycle": f"cycler(color={list(COLOURS)})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 9.5,
    "font.size": 9,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "svg.hashsalt": "stratagem",  # the same run gives the same file
    "text.parse_math": False,
}


@contextmanager
def styled_figure(width: float, height: float) -> Iterator[Figure]:
    with mpl.rc_context(_STYLE):
        yield Figure((width, height), layout="constrained")


def as_svg(figure: Figure) -> str:
    text = io.StringIO()
    figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()


def generations_per_point(history: History) -> int:
    return len(_windows(history.columns["generation"], _MOST_POINTS)[0])


def progress_plot(history: History, hall: Hall) -> str:
    """Plots progress. One generation's games are too few to show much, so neighbouring generations are pooled."""
    columns = history.columns
    middles = [*map(fmean, _windows(columns["generation"], _MOST_POINTS))]
    keys = [key for key in columns if key.startswith("vs_") and f"{key}_low" in columns]
    with styled_figure(9, 3.4) as figure:
        axes = figure.subplots()
        for key in keys:
            rows = [*map(Score, *(columns[key + end] for end in ("", "_low", "_high")))]
            means, lows, highs = zip(*map(_pooled, _windows(rows, _MOST_POINTS)), strict=True)
            name = yardstick_name(key.removeprefix("vs_"), hall)
            (line,) = axes.plot(middles, means, marker=".", label=f"against {name}")
            axes.fill_between(middles, lows, highs, color=line.get_color(), alpha=0.15, linewidth=0)
        axes.axhline(hall.par, color="#888888", linestyle=":", label="an equal's score")
        share_by_generation(axes, "Score of the generation's best")
        figure.legend(loc="outside upper left", ncols=4)
        return as_svg(figure)


def sweep_plot(history: History, hall: Hall) -> str:
    with styled_figure(9, 3) as figure:
        axes = figure.subplots()
        for found in hall.discoveries:
            axes.plot(*_column(history, f"share_{found.trait}"), linewidth=1.1, label=found.name)
        share_by_generation(axes, f"Share of {plural_of(hall.design_noun)}")
        figure.legend(loc="outside upper left", ncols=3)
        return as_svg(figure)


def traits_plot(history: History, hall: Hall) -> str:
    rows = math.ceil(len(hall.traits) / _TRAIT_COLUMNS)
    with styled_figure(10, 1.8 * rows) as figure:
        for place, trait in enumerate(hall.traits, 1):
            axes = figure.add_subplot(rows, _TRAIT_COLUMNS, place)
            generations, means = _column(history, f"mean_{trait.key}")
            axes.plot(generations, means, linewidth=1, marker="." if len(history) == 1 else "")
            axes.set_title(f"{trait.key.replace('_', ' ').capitalize()}\n{trait.measure}", loc="left", fontsize=8.5)
            axes.set_ylim(min(0, *means), 1.05 * max(1, *means))
            axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, min_n_ticks=1))
            if trait.measure.startswith("share"):
                axes.yaxis.set_major_formatter(PercentFormatter(1))
            elif max(means) >= 1_000:
                axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        figure.supxlabel("Generation", fontsize=9)
        return as_svg(figure)


def front_plot(hall: Hall) -> str:
    (trait,) = [trait for trait in hall.traits if trait.key == hall.trade_off]
    values, scores = [each.traits[trait.key] for each in hall.entries], [each.score for each in hall.entries]
    errors = [[abs(each.ci95[end] - each.score) for each in hall.entries] for end in (0, 1)]
    with styled_figure(9, 3.4) as figure:
        axes = figure.subplots()
        axes.errorbar(values, scores, errors, marker="o", capsize=3, linewidth=1)
        for entry, point in zip(hall.entries, zip(values, scores, strict=True), strict=True):
            axes.annotate(str(entry.rank), point, (7, -12), textcoords="offset points")
        axes.set(xlabel=f"{trait.key.capitalize()} ({trait.measure})", ylabel="Score", ylim=(-0.08, 1.03))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        if max(values) >= 1_000:
            axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        return as_svg(figure)


def share_by_generation(axes: Axes, label: str) -> None:
    axes.set(xlabel="Generation", ylabel=label, ylim=(-0.02, 1.03))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _pooled(scores: Sequence[Score]) -> Score:
    games = len(scores) ** 2 / sum(1 / each.effective_games for each in scores)
    return wilson(fmean(each.mean for each in scores), games)


def _windows(values: Sequence[Any], most: int) -> list[Sequence[Any]]:
    step = max(1, math.ceil(len(values) / most))
    return [values[start : start + step] for start in range(0, len(values), step)]


def _column(history: History, key: str) -> tuple[list[float], list[float]]:
    """Generations and values: the first generation as it is, and then means over neighbouring ones."""
    generations, values = (
        [column[0], *map(fmean, _windows(column[1:], _MOST_TRAIT_POINTS))]
        for column in (history.columns["generation"], history.columns[key])
    )
    return generations, values

"""Pictures of a run's answer: who beats whom among its families, and whether it has settled."""

import math
import textwrap

from matplotlib.ticker import MaxNLocator, PercentFormatter

from stratagem.optimizer.storage.records import Hall, Settling
from stratagem.reports import findings
from stratagem.reports.page.plots import COLOURS, as_svg, styled_figure

Point = tuple[float, float]
_ALONG_AN_ARROW, _LABEL_ROOM = (0.45, 0.28, 0.58, 0.72), 0.3


def families_plot(hall: Hall) -> str:
    """The families on a circle, each with an area in proportion to its weight."""
    count = len(hall.families)
    turns = [2 * math.pi * place / count + (math.pi / 2 if count == 2 else 0) for place in range(count)]
    places = [(1.25 * math.sin(turn), math.cos(turn)) for turn in turns]
    radii = [max(5, 36 * math.sqrt(family.weight)) for family in hall.families]  # in points
    labelled: list[Point] = []
    with styled_figure(9, 4.8 if count > 2 else 1.8) as figure:
        axes = figure.subplots()
        axes.set(xlim=(-2.6, 2.6), ylim=(-1.55, 1.55))
        axes.set_axis_off()
        for own, (family, (x, y)) in enumerate(zip(hall.families, places, strict=True)):
            colour, side = COLOURS[own % len(COLOURS)], (x > 0.1) - (x < -0.1)
            axes.plot(x, y, "o", markersize=2 * radii[own], color=colour)
            axes.annotate(
                f"{textwrap.fill(family.name, 28 if side else 70)}\n{findings.weight_text(family.weight)}",
                (x, y),
                (side * (radii[own] + 6), 0 if side else math.copysign(radii[own] + 4, y)),
                textcoords="offset points",
                ha=("center", "left", "right")[side],
                va="center" if side else "bottom" if y > 0 else "top",
            )
            for other, measured in enumerate(family.results):
                if measured and findings.is_ahead(measured, hall):
                    ends = {"shrinkA": radii[own] + 2, "shrinkB": radii[other] + 3}
                    arrow = {"arrowstyle": "-|>", "mutation_scale": 16, "color": colour, "linewidth": 1.5, **ends}
                    axes.annotate("", places[other], (x, y), arrowprops=arrow)
                    labelled.append(along := _clear_spot((x, y), places[other], labelled))
                    box = {"facecolor": "white", "edgecolor": colour, "boxstyle": "round,pad=0.2"}
                    label = findings.result(measured).partition(" ")[0]
                    axes.text(along[0], along[1], label, ha="center", va="center", fontsize=8, bbox=box, zorder=5)
        return as_svg(figure)


def _clear_spot(start: Point, end: Point, taken: list[Point]) -> Point:
    """A place on an arrow for its label, away from the other labels."""
    spots = [(start[0] + way * (end[0] - start[0]), start[1] + way * (end[1] - start[1])) for way in _ALONG_AN_ARROW]
    return max(spots, key=lambda spot: min([_LABEL_ROOM, *(math.dist(spot, other) for other in taken)]))


def settling_plot(hall: Hall, settling: Settling) -> str:
    par = hall.par if hall.played_for == "wins" and not hall.side else 0
    middles = [(point.first + point.last) / 2 for point in settling.curve]
    means, lows, highs = zip(
        *([par + each for each in (point.gain.value, *point.gain.interval)] for point in settling.curve), strict=True
    )
    unit = "shares of a win" if hall.played_for == "wins" else findings.unit(hall)
    with styled_figure(9, 3.2) as figure:
        axes = figure.subplots()
        axes.plot(middles, means, marker=".", label=f"the best new reply against {findings.target_name(hall)}")
        axes.fill_between(middles, lows, highs, alpha=0.15, linewidth=0)
        axes.axhline(par, color="#888888", linestyle=":", label="its side's best play" if hall.side else "an equal")
        axes.set(xlabel="Generation", ylabel="Score" if par else f"Gain, in {unit}")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        if par:
            axes.set_ylim(max(-0.02, min(par, *lows) - 0.05), min(1.02, max(par, *highs) + 0.05))
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        figure.legend(loc="outside upper left", ncols=2)
        return as_svg(figure)

"""The plots of a balance report, and all else that its page is given."""

from collections.abc import Sequence
from typing import Any

from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from stratagem.optimizer.storage.balance_records import BalanceReport, Repricing, Weighing
from stratagem.optimizer.storage.records import Seat
from stratagem.reports import balance as words
from stratagem.reports.page.plots import COLOURS, as_svg, styled_figure
from stratagem.reports.page.rendering import as_address

# Each has a shape too, so that none is told by its colour alone.
_MARKS = {
    "too-strong": {"color": COLOURS[1], "marker": ">"},
    "too-weak": {"color": COLOURS[0], "marker": "<"},
    "no-effect": {"color": COLOURS[8], "marker": "x"},
    "unclear": {"color": COLOURS[4], "marker": "D"},
    "fair": {"color": COLOURS[2], "marker": "o"},
}
_MOST_PLOTTED = 40


def balance_results(report: BalanceReport) -> dict[str, Any]:
    weighing = report.as_it_stands
    plots = {
        "seats": weighing.seats and seats_plot(weighing.seats, report.points_name),
        "options": weighing.options and options_plot(weighing, report),
        "mended": report.mended and options_plot(report.mended, report),
    }
    return {
        "report": report,
        "words": words,
        "plots": {name: svg and as_address(svg) for name, svg in plots.items()},
        "prices": {each.option: as_address(_price_plot(each, report)) for each in report.repricings},
        "command": "balance",
    }


def seats_plot(seats: Sequence[Seat], points_name: str) -> str:
    with styled_figure(9, 0.9 + 0.3 * len(seats)) as figure:
        axes, is_in_points = figure.subplots(), bool(seats[0].gain)
        for place, seat in enumerate(seats):
            value, interval = (seat.gain.value, seat.gain.interval) if seat.gain else (seat.score, seat.ci95)
            axes.barh(place, value, 0.6, color=COLOURS[5], zorder=2)
            axes.plot(interval, [place] * 2, color="#1c1c1c", marker="|")
        axes.axvline(0 if is_in_points else 1 / len(seats), color="#555555", linestyle=":")
        axes.set_yticks(range(len(seats)), [seat.name for seat in seats])
        axes.set(ylim=(len(seats) - 0.5, -0.5), xlabel=f"Gain, in {points_name.lower()}; the dotted line is even")
        if not is_in_points:
            axes.set(xlim=(0, 1), xlabel="Score; the dotted line is even")
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        return as_svg(figure)


def options_plot(weighing: Weighing, report: BalanceReport) -> str:
    """Plots each option's gain. Both weighings of a report have one scale, so that they can be compared."""
    options, scale = words.ranked(weighing), words.scale_of(report)
    if len(options) > _MOST_PLOTTED:
        options = [*options[: _MOST_PLOTTED // 2], *options[-_MOST_PLOTTED // 2 :]]
    ends = [abs(end) for each in (*options, *report.as_it_stands.options) for end in each.gain.interval]
    reach, tolerance = 1.08 * scale * max(2 * report.tolerance, *ends), scale * report.tolerance
    with styled_figure(9, 1.2 + 0.24 * len(options)) as figure:
        axes = figure.subplots()
        axes.axvspan(-tolerance, tolerance, color="#eeeeee", zorder=0)
        for place, option in enumerate(options):
            mark: Any = _MARKS[option.verdict]
            axes.plot([scale * end for end in option.gain.interval], [place] * 2, color=mark["color"])
            axes.plot(scale * option.gain.value, place, **mark)
        axes.set_yticks(range(len(options)), [each.name for each in options])
        axes.set(xlim=(-reach, reach), ylim=(len(options) - 0.5, -0.5), xlabel=f"Gain, in {words.unit(report)}")
        shown: list[Any] = [verdict for verdict in words.VERDICTS if verdict in {each.verdict for each in options}]
        keys: list[Any] = [_MARKS[verdict] | {"label": words.VERDICTS[verdict]} for verdict in shown]
        figure.legend(handles=[Line2D([], [], linestyle="", **key) for key in keys], loc="outside upper left", ncols=5)
        return as_svg(figure)


def _price_plot(repricing: Repricing, report: BalanceReport) -> str:
    option, scale, trials = report.as_it_stands.option(repricing.option), words.scale_of(report), repricing.trials
    gains = [scale * each.gain.value for each in trials]
    errors = [scale * abs(each.gain.interval[1] - each.gain.value) for each in trials]
    with styled_figure(9, 2.8) as figure:
        axes = figure.subplots()
        axes.errorbar([each.price for each in trials], gains, errors, marker="o", markersize=4, capsize=2, linewidth=1)
        axes.axhline(0, color="#555555", linewidth=1)
        axes.axvline(option.price or 0, color=COLOURS[1], linestyle=":", label=f"its price, {option.price:g}")
        if repricing.fair_price is not None:
            label = f"its fair price, {repricing.fair_price:g}"
            axes.axvline(repricing.fair_price, color=COLOURS[2], linestyle="--", label=label)
        axes.set(xlabel=option.price_rule, ylabel=f"Gain, in {words.unit(report)}")
        figure.legend(loc="outside upper left", ncols=2)
        return as_svg(figure)

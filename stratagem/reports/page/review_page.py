"""A game's review as one page, with its plots."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from stratagem.core.aliases import Json
from stratagem.reports.page.plots import COLOURS, as_svg, styled_figure
from stratagem.reports.page.rendering import as_address, templates
from stratagem.reports.review import METHOD, label_of, luck_rows, seat_words

_PIECES = {"red": "#c8322b", "blue": "#0072b2", "white": "#8a8a8a", "orange": "#e69f00"}


def review_parts(review: Json) -> Json:
    """Gives all that a page shows, for this module's page and for the arena's."""
    seats = [seat_words(review, found) | {"plot": as_address(_luck_plot(review, found))} for found in review["reviews"]]
    return {"plot": as_address(_chances_plot(review)), "luck": luck_rows(review), "seats": seats, "method": METHOD}


def review_page(review: Json, name: str) -> str:
    return templates().get_template("review.html").render(name=name, **review_parts(review))


def _chances_plot(review: Json) -> str:
    rounds, chances = (np.array([each[key] for each in review["timeline"]]) for key in ("round", "chances"))
    with styled_figure(9, 3.6) as figure:
        axes = figure.subplots()
        for seat, player in enumerate(review["players"]):
            axes.plot(rounds, chances[:, seat], color=_colour_of(review, seat), label=label_of(player))
        for found in review["reviews"]:
            for number, mistake in enumerate(found["mistakes"], 1):
                spot = mistake["round"], np.interp(mistake["round"], rounds, chances[:, found["seat"]])
                ring = {"boxstyle": "circle", "facecolor": "white", "edgecolor": _colour_of(review, found["seat"])}
                axes.annotate(
                    str(number),
                    spot,
                    (0, 14 + 16 * (number % 2)),
                    textcoords="offset points",
                    ha="center",
                    bbox=ring,
                    arrowprops={"arrowstyle": "-", "color": "#999999"},
                )
        axes.set(ylabel="Chance of winning", ylim=(-0.02, 1.02))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        _by_round(axes, rounds[-1])
        figure.legend(loc="outside upper left", ncols=len(review["players"]))
        return as_svg(figure)


def _luck_plot(review: Json, found: Json) -> str:
    rounds = [0, *(each["round"] for each in review["timeline"])]
    luck = [0, *(100 * each["luck"][found["seat"]] for each in review["timeline"])]
    whens, costs = zip((0, 0), *found["costs"], (rounds[-1], 0), strict=True)
    with styled_figure(9, 2.6) as figure:
        axes = figure.subplots()
        axes.axhline(0, color="#555555", linewidth=0.8)
        axes.plot(rounds, luck, color=COLOURS[2], label="luck so far")
        axes.step(whens, -100 * np.cumsum(costs), where="post", color=COLOURS[3], label="decisions so far")
        axes.set(ylabel="Percentage points")
        _by_round(axes, rounds[-1])
        figure.legend(loc="outside upper left", ncols=2)
        return as_svg(figure)


def _by_round(axes: Axes, last: float) -> None:
    """A tick marks the start of its round, so the game's end has none."""
    ticks = [tick for tick in MaxNLocator(integer=True).tick_values(0, last) if tick < last]
    axes.set(xlabel="Round (0 is the set-up)", xticks=ticks, xlim=(0, last + 0.2))


def _colour_of(review: Json, seat: int) -> str:
    return _PIECES.get(review["players"][seat]["colour"], COLOURS[seat])

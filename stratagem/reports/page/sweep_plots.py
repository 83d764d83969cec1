"""A sweep's plots: each trait against one rule, or as a map over two."""

import math

import numpy as np
from matplotlib.ticker import PercentFormatter

from stratagem.formats.contrasts import shown
from stratagem.optimizer.storage.records import SweepTable, TraitLabel
from stratagem.reports.page.plots import as_svg, styled_figure
from stratagem.reports.sweeps import axes_of, grid_of, shown_traits

_MOST_LABELLED = 9  # values along a side of a map; more would leave no room for their figures


def values_plot(sweep: SweepTable) -> str:
    """Plots a sweep's traits. The values are evenly spaced, since they need not be numbers."""
    traits, places = shown_traits(sweep), range(len(sweep.rows))
    columns = min(len(traits), 3)
    rows = math.ceil(len(traits) / columns)
    with styled_figure(10, 2.5 * rows + 0.3) as figure:
        for number, trait in enumerate(traits, 1):
            axes, spreads = figure.add_subplot(rows, columns, number), [row.traits[trait.key] for row in sweep.rows]
            for place, spread in zip(places, spreads, strict=True):
                axes.plot([place + 0.07] * len(spread.values), spread.values, ".", color="#999999")
            errors = [0 if each.high is None else max(0, each.high - each.mean) for each in spreads]
            axes.errorbar(places, [each.mean for each in spreads], errors, marker="o", capsize=3, linewidth=1.2)
            axes.set_title(_title(trait), loc="left", fontsize=8.5)
            axes.set_xticks(places, [row.value for row in sweep.rows])
            if trait.measure.startswith("share"):
                axes.set_ylim(-0.04, 1.04)
                axes.yaxis.set_major_formatter(PercentFormatter(1))
        figure.supxlabel(sweep.setting, fontsize=9)
        return as_svg(figure)


def map_plot(sweep: SweepTable) -> str:
    """Maps each trait over both rules. A seat's score is white where it is level, and blue where it is ahead."""
    traits, (values, second_values) = shown_traits(sweep), axes_of(sweep)
    columns = min(len(traits), 2)
    rows = math.ceil(len(traits) / columns)
    with styled_figure(10, 3.4 * rows) as figure:
        for number, trait in enumerate(traits, 1):
            axes, is_share = figure.add_subplot(rows, columns, number), trait.measure.startswith("share")
            means = np.array([[each.mean if each else np.nan for each in row] for row in grid_of(sweep, trait)])
            low, high = (0, 1) if is_share else (np.nanmin(means), np.nanmax(means))
            if trait.level is not None:
                reach = np.nanmax(abs(means - trait.level)) or 1
                low, high = trait.level - reach, trait.level + reach
            colours = "viridis" if trait.level is None else "RdBu"
            image = axes.imshow(means, colours, vmin=low, vmax=high, aspect="auto")
            figure.colorbar(image, format=PercentFormatter(1) if is_share else None)
            box = {"facecolor": "white", "edgecolor": "none", "alpha": 0.85, "boxstyle": "round,pad=0.15"}
            for (row, column), mean in np.ndenumerate(means):
                if max(means.shape) <= _MOST_LABELLED and not np.isnan(mean):
                    label = f"{mean:.0%}" if is_share else shown(float(mean))
                    axes.text(column, row, label, ha="center", va="center", fontsize=8, bbox=box)
            axes.set_xticks(range(len(values)), values, rotation=90 * (len(values) > _MOST_LABELLED))
            axes.set_yticks(range(len(second_values)), second_values)
            axes.set(xlabel=sweep.setting, ylabel=sweep.second_setting)
            axes.set_title(_title(trait), loc="left", fontsize=8.5)
            axes.grid(False)
        return as_svg(figure)


def _title(trait: TraitLabel) -> str:
    return f"{trait.key.replace('_', ' ').capitalize()}\n{trait.measure}"

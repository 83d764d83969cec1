"""A diagnosis as one page, with its plots."""

from matplotlib.ticker import PercentFormatter

from stratagem.coach.tcs.diagnosis import Diagnosis
from stratagem.coach.tcs.post_mortem import STEPS, PostMortem
from stratagem.reports.page.plots import COLOURS, as_svg, styled_figure
from stratagem.reports.page.rendering import as_address, templates
from stratagem.reports.tcs import diagnosis as words

_ENDING_COLOURS = ("#0072b2", "#56b4e9", "#cccccc", "#e69f00", "#d55e00")
_FATES = {"missed": "#cccccc", "stopped by defences": "#56b4e9", "by screens": "#cc79a7", "by armor": "#555555"}


def diagnosis_page(found: Diagnosis) -> str:
    enemies = [(each, each.post_mortem and as_address(_fire_plot(each.post_mortem))) for each in words.by_harm(found)]
    plots = {"scores": as_address(_scores_plot(found)), "changes": found.changes and as_address(_changes_plot(found))}
    page = templates().get_template("diagnosis.html")
    return page.render(name=found.fleet, found=found, words=words, plots=plots, enemies=enemies)


def _scores_plot(found: Diagnosis) -> str:
    with styled_figure(9, 1.1 + 0.3 * len(found.enemies)) as figure:
        axes, places, starts = figure.subplots(), range(len(found.enemies)), [0.0] * len(found.enemies)
        for ending, colour in zip(words.ENDINGS, _ENDING_COLOURS, strict=True):
            shares = [getattr(each, ending) for each in found.enemies]
            axes.barh(places, shares, 0.7, starts, color=colour, label=ending.replace("_", " "))
            starts = [start + share for start, share in zip(starts, shares, strict=True)]
        axes.set_yticks(places, [each.name for each in found.enemies])
        axes.set(xlim=(0, 1), xlabel="Battles")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.invert_yaxis()
        axes.grid(False)
        figure.legend(loc="outside upper right", ncols=len(words.ENDINGS))
        return as_svg(figure)


def _fire_plot(told: PostMortem) -> str:
    own, theirs = told.weapons, told.damage_by_weapon[: max(3, len(told.weapons))]
    rows = max(len(own), len(theirs), 1)
    with styled_figure(9, height := 1.1 + 0.26 * rows) as figure:
        # Margins are set by hand, since fitting them takes longer than the battles.
        figure.set_layout_engine("none")
        margins = {"left": 0.15, "right": 0.97, "wspace": 0.5, "top": 1 - 0.35 / height, "bottom": 0.65 / height}
        taken, fired = figure.subplots(1, 2, width_ratios=(2, 3), gridspec_kw=margins)
        taken.barh([each.weapon for each in theirs], [each.damage_share for each in theirs], 0.7, color=COLOURS[1])
        names, left, starts = [each.weapon for each in own], [float(each.shots > 0) for each in own], [0.0] * len(own)
        for step, (fate, colour) in zip(STEPS, _FATES.items(), strict=True):
            stopped = [share * (1 - (each.passed[step] or 0)) for share, each in zip(left, own, strict=True)]
            fired.barh(names, stopped, 0.7, starts, color=colour, label=fate)
            starts = [start + share for start, share in zip(starts, stopped, strict=True)]
            left = [share - lost for share, lost in zip(left, stopped, strict=True)]
        fired.barh(names, left, 0.7, starts, color=COLOURS[2], label="did damage")
        for place in (place for place, each in enumerate(own) if not each.shots):
            fired.text(0.01, place, "never fired", va="center")
        for axes, title in ((taken, "What did the damage to you"), (fired, "What became of your shots")):
            axes.set(xlim=(0, 1), title=title, ylim=(rows - 0.5, -0.5))
            axes.xaxis.set_major_formatter(PercentFormatter(1))
            axes.grid(False)
        figure.legend(loc="lower right", ncols=len(_FATES) + 1)
        return as_svg(figure)


def _changes_plot(found: Diagnosis) -> str:
    with styled_figure(9, 1.7) as figure:
        titles = {"gain": "Score, in percentage points", "margin_gain": f"Lead in {found.points_name}"}
        for axes, (key, title) in zip(figure.subplots(1, 2, sharey=True), titles.items(), strict=True):
            for number, mean in enumerate((getattr(each, key) for each in found.changes), 1):
                axes.plot([100 * end for end in mean.interval], [number] * 2, color=COLOURS[0])
                axes.plot(100 * mean.value, number, "o", color=COLOURS[0])
            axes.axvline(0, color="#555555", linewidth=1)
            numbers = range(1, len(found.changes) + 1)
            axes.set_yticks(numbers, [f"Change {number}" for number in numbers])
            axes.set(title=title, ylim=(len(numbers) + 0.5, 0.5))
        return as_svg(figure)

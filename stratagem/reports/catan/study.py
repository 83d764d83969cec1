"""The study's results as text, as plots and as CSV."""

import csv
import io
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator, PercentFormatter

from stratagem.fitness.scores import Score
from stratagem.formats.text_table import text_table
from stratagem.reports.page.plots import COLOURS, as_svg, styled_figure

_TRADING = {True: "eager trading", False: "trading only to complete a build"}


def study_text(study: Mapping[str, Any]) -> str:
    eager, tables = study["eager_trading"], (study["solitaire"], study["solitaire_other_trading"])
    rounds = [["Policy", _TRADING[eager].capitalize(), _TRADING[not eager].capitalize()]]
    rounds += [
        [name, *(_mean(table[name]["mean_rounds"], table[name]["ci95"]) for table in tables)] for name in tables[0]
    ]
    rankings = [_fastest_first(table) for table in tables]
    change = f"With {_TRADING[not eager]}: {rankings[1]}.\nThe ranking depends on how they trade."
    shared = [["Policy", "Against", "Score (95% CI)", "Won", "Drawn", "Its points when it lost"]]
    for match in study["compete"]:
        for own, other in (match["players"], match["players"][::-1]):
            lost = own["mean_points_when_losing"]
            counts = (f"{own['wins']:,}", f"{own['draws']:,}", "" if lost is None else f"{lost:.1f}")
            shared.append([own["name"], other["name"], str(Score(own["score"], *own["ci95"])), *counts])
    return "\n\n".join(
        [
            f"Alone on the board, to 8 points: mean rounds (95% CI) over {study['games']:,} boards",
            text_table(rounds),
            f"Fastest first: {rankings[0]}.\n"
            + (change if len(set(rankings)) > 1 else "Trading does not change that."),
            f"Two on one board, to 10 points, with {_TRADING[eager]}",
            text_table(shared, left=(0, 1)),
            *(textwrap.fill(_verdict(number, each), 100) for number, each in enumerate(study["hypotheses"], 1)),
        ]
    )


def _fastest_first(table: Mapping[str, Any]) -> str:
    return ", ".join(sorted(table, key=lambda name: table[name]["mean_rounds"]))


def _mean(mean: float, interval: list[float]) -> str:
    return f"{mean:.1f} ({interval[0]:.1f} to {interval[1]:.1f})"


def _verdict(number: int, claim: Mapping[str, Any]) -> str:
    return (
        f"Hypothesis {number}, that {claim['faster']} is faster than {claim['slower']}: {claim['verdict']}. Alone on "
        f"the same board it saves {_mean(claim['rounds_saved'], claim['ci95'])} rounds; on a shared board it "
        f"scores {Score(claim['shared_score'], *claim['shared_ci95'])}."
    )


def study_plots(study: Mapping[str, Any], rounds: Mapping[str, Any], rolls: Any) -> str:
    colours = dict(zip(rounds, COLOURS, strict=False))
    with styled_figure(10, 7) as figure:
        (dice, alone), (wins, losers) = figure.subplots(2, 2)
        throws = np.arange(2, 13)
        dice.bar(throws, rolls[2:] / rolls.sum(), color="#aaaaaa", label=f"{rolls.sum():,} rolls")
        dice.plot(throws, (6 - abs(throws - 7)) / 36, "k_", markersize=18, label="expected")
        dice.set(title="The dice", xlabel="Roll", xticks=throws)
        for name, played in rounds.items():
            shares = np.full(len(played), 1 / len(played))
            label = f"{name}, mean {played.mean():.1f}"
            alone.hist(played, range(0, 311, 10), weights=shares, histtype="step", color=colours[name], label=label)
            alone.axvline(played.mean(), color=colours[name], linestyle=":")
        alone.set(title="Alone: rounds to 8 points", xlabel="Rounds")
        for row, match in enumerate(study["compete"]):
            first, second = match["players"]
            _win_bar(wins, row, [(first, first["wins"]), (None, first["draws"]), (second, second["wins"])], colours)
        wins.set(title="On one board: share of wins (grey is drawn)", yticks=[], xlim=(0, 1), ylim=(2.6, -0.6))
        wins.xaxis.set_major_formatter(PercentFormatter(1))
        for place, name in enumerate(rounds):
            seats = [each for match in study["compete"] for each in match["players"] if each["name"] == name]
            counts = np.sum([each["points_when_losing"] for each in seats], axis=0)
            points = np.arange(len(counts)) + 0.27 * (place - 1)
            losers.bar(points[2:], counts[2:] / max(1, counts.sum()), 0.27, color=colours[name], label=name)
        losers.set(title="On one board: the loser's points", xlabel="Points")
        losers.xaxis.set_major_locator(MaxNLocator(integer=True))
        for axes in (dice, alone, losers):
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
            axes.set_axisbelow(True)
            axes.legend()
        figure.suptitle(f"The build-order study, with {_TRADING[study['eager_trading']]}")
        return as_svg(figure)


def _win_bar(axes: Any, row: int, parts: list[tuple[Any, int]], colours: Mapping[str, str]) -> None:
    games, left = sum(count for _, count in parts), 0.0
    for player, count in parts:
        axes.barh(row, count / games, 0.45, left, color=colours[player["name"]] if player else "#cccccc")
        left += count / games
    for x, side, (player, count) in ((0, "left", parts[0]), (1, "right", parts[-1])):
        axes.text(x, row - 0.27, f"{player['name']} {count / games:.0%}", ha=side)
    axes.grid(False)


def games_csv(rows: Iterable[Mapping[str, Any]]) -> str:
    text = io.StringIO()
    columns = ["mode", "game", "first", "second", "winner", "rounds", "first_points", "second_points"]
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()

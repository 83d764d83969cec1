"""The hall of fame, a match and a benchmark, as text."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from stratagem.core.spelling import counted, figure
from stratagem.fitness.scores import Score
from stratagem.optimizer.records import Hall, HallEntry
from stratagem.reports import findings
from stratagem.reports.text_table import text_table

_WIDTH = 100


def _section(title: str, items: Sequence[str]) -> str:
    lines = (textwrap.fill(item, _WIDTH, initial_indent="  - ", subsequent_indent="    ") for item in items)
    return "\n".join([title, *lines]) if items else ""


def _points(points: float) -> str:
    return f"{points:.{3 if abs(points) < 1 else 1}f}"


def hall_rows(hall: Hall) -> list[list[str]]:
    names = list(hall.entries[0].yardsticks)
    traded = [trait for trait in hall.traits if trait.key == hall.trade_off]
    heading = ["Rank", *(trait.measure for trait in traded), "Score (95% CI)"]
    points = [hall.points_name.capitalize()] if hall.points_name else []
    return [
        [*heading, *(f"vs {findings.yardstick_name(name)}" for name in names), *points, hall.design_noun.capitalize()],
        *(
            [
                str(entry.rank),
                *(figure(entry.traits[trait.key], 0 if entry.traits[trait.key] > 100 else 2) for trait in traded),
                *(findings.score(each).rounded() for each in (entry, *entry.yardsticks.values())),
                *(_points(entry.points) for _ in points),
                entry.summary,
            ]
            for entry in hall.entries
        ),
    ]


def hall_title(hall: Hall) -> str:
    kind = f"Pareto front of score against {hall.trade_off}" if hall.trade_off else "Hall of fame"
    return f"{kind} after generation {hall.generation}{'' if hall.final else f' of {hall.generations}'}"


def hall_text(hall: Hall) -> str:
    rows = hall_rows(hall)
    parts = [
        hall_title(hall),
        text_table(rows, left=(len(rows[0]) - 1,)),
        *(textwrap.fill(note, _WIDTH) for note in (findings.method(hall), *hall.warnings)),
        f"The champion\n\n{hall.entries[0].description}" if hall.shows_champion else "",
        _section("The league's mixture", [f"{member.weight:.0%}: {member.summary}" for member in hall.mixture]),
        _section("Exploitability", findings.exploitability(hall)),
        _section("Discoveries", findings.discovery_sentences(hall)),
    ]
    return "\n\n".join(filter(None, parts))


def entry_text(entry: HallEntry) -> str:
    yardsticks = "".join(
        f", against {findings.yardstick_name(name)} {findings.score(each)}" for name, each in entry.yardsticks.items()
    )
    return f"Rank {entry.rank}: score {findings.score(entry)}{yardsticks}\n\n{entry.description}"


def match_text(match: Mapping[str, Any]) -> str:
    wins = match["ways_to_win"]
    rows = [
        [
            "Player",
            "Score (95% CI)",
            *map(str.capitalize, wins.values()),
            "Drawn",
            "Lost",
            match["points_name"],
            "Rating (95% CI)",
        ]
    ]
    rows += [
        [
            player["name"],
            str(Score(player["score"], *player["ci95"])),
            *(f"{player['wins_by_ending'].get(key, 0):,}" for key in wins),
            f"{player['draws']:,}",
            f"{player['losses']:,}",
            _points(player["mean_points"]),
            "{:+.0f} ({:+.0f} to {:+.0f})".format(player["rating"], *player["rating_ci95"]),
        ]
        for player in match["players"]
    ]
    footer = (
        f"{counted(match['games'], 'game')} in {match['seconds']:.1f} s, "
        f"mean length {match['mean_length']:.1f} {match['length_unit']}."
    )
    for player in match["players"]:
        if player.get("removed"):
            footer += f"\n{player['name']} was removed from {counted(player['removed'], 'game')}."
    warning = match["warning"]
    return "\n\n".join([text_table(rows), footer, *([textwrap.fill(warning, _WIDTH)] if warning else [])])


def bench_text(figures: Mapping[str, Mapping[str, Any]]) -> str:
    rows = [["Measure", "Rate", "Unit", "Baseline", "Its rate", "Ratio"]]
    for name, each in figures.items():
        baseline = ["none at hand", "", ""]
        if each["baseline"]:
            baseline = [each["baseline"], figure(each["baseline_rate"], 1), figure(each["ratio"], 2)]
        rows.append([name, figure(each["rate"], 0), each["unit"], *baseline])
    return text_table(rows, left=(0, 2, 3))

"""Writes a run's report."""

from pathlib import Path
from typing import Any

from stratagem.core.errors import InputError
from stratagem.core.spelling import counted, figure
from stratagem.core.storage import as_yaml, write_whole
from stratagem.optimizer.storage.records import Estimate, Hall, Measured, Ranking, SweepTable
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports import findings, improvement
from stratagem.reports.page import answer_plots, plots
from stratagem.reports.page.balance_page import balance_results, seats_plot
from stratagem.reports.page.rendering import as_address, templates
from stratagem.reports.page.sweep_plots import map_plot, values_plot
from stratagem.reports.standings import hall_rows, hall_title
from stratagem.reports.sweeps import sweep_method, sweep_tables

_WINS, _LOSES = "0 114 178", "213 94 0"


def write_report(folder: RunFolder) -> Path:
    config = folder.config_text()
    pages = templates()
    pages.filters |= {"result": findings.result, "figure": figure, "counted": counted, "heat": _heat, "yaml": _yaml}
    pages.filters["on_a_scale"] = _on_a_scale
    try:
        if folder.is_balance():
            template, results = "balance.html", balance_results(folder.read_balance())
        elif folder.is_sweep():
            template, results = "sweep.html", sweep_results(folder.read_sweep())
        elif folder.sides() and all(side.has_hall() for side in folder.sides()):
            template, results = "sides.html", _sides_results(folder)
        else:
            template, results = "report.html", _results(folder) if folder.has_hall() else {"hall": None}
    except (LookupError, ValueError):
        raise InputError(f"The history and hall of {folder.path} do not agree. {folder.mending}") from None
    page = pages.get_template(template).render(
        name=folder.path.resolve().name, config=config, colours=plots.COLOURS, **results
    )
    path = folder.path / "report.html"
    write_whole(path, page)
    return path


def _results(folder: RunFolder) -> dict[str, Any]:
    hall, history = folder.read_hall(), folder.read_history()
    drawings = {
        "families": len(hall.families) > 1 and not hall.side and answer_plots.families_plot(hall),
        "settling": hall.settling and answer_plots.settling_plot(hall, hall.settling),
        "progress": hall.played_for == "wins" and hall.entries[0].yardsticks and plots.progress_plot(history, hall),
        "sweeps": hall.discoveries and plots.sweep_plot(history, hall),
        "traits": hall.traits and plots.traits_plot(history, hall),
        "front": hall.trade_off and plots.front_plot(hall),
    }
    return {
        "hall": hall,
        "generation": len(history),
        "games": int(sum(history.columns["games"])),
        "pooled": plots.generations_per_point(history),
        "plots": {name: svg and as_address(svg) for name, svg in drawings.items()},
        "title": hall_title(hall),
        "rows": hall_rows(hall),
        "findings": findings,
        "improvement": improvement,
        "settling": findings.settling_sentence(hall, folder.path),
    }


def _sides_results(folder: RunFolder) -> dict[str, Any]:
    """Writes each side's own report too, since the page links to them."""
    for side in folder.sides():
        write_report(side)
    halls = folder.read_halls()
    plot = as_address(seats_plot(halls[0].seat_results, halls[0].points_name or "Points"))
    return {"halls": halls, "plot": plot, "findings": findings, "hall_rows": hall_rows}


def sweep_results(sweep: SweepTable) -> dict[str, Any]:
    plot = sweep.traits and as_address((map_plot if sweep.second_setting else values_plot)(sweep))
    return {"sweep": sweep, "plot": plot, "tables": sweep_tables(sweep), "method": sweep_method(sweep)}


def _heat(cell: Measured, hall: Hall) -> str:
    """Colours a cell. Full colour is a clean sweep or, in points, the widest gain among the ranks."""
    if cell.gain:
        widest = max(abs(each.gain.value) for row in hall.head_to_head for each in row if each and each.gain)
        distance = cell.gain.value / (widest or 1)
    else:
        distance = (cell.score - hall.par) / (1 - hall.par if cell.score > hall.par else hall.par)
    return f"rgb({_WINS if distance > 0 else _LOSES} / {0.65 * abs(distance):.2f})"


def _on_a_scale(ranking: Ranking) -> list[tuple[Estimate, list[float]]]:
    """Each estimate, with the places of zero, its interval's ends and its value, in percent of the width."""
    ends = [0, *(end for each in ranking.estimates for end in each.ci95)]
    least, span = min(ends), max(ends) - min(ends) or 1
    return [
        (each, [round(3 + 94 * (at - least) / span, 1) for at in (0, each.ci95[0], each.value, each.ci95[1])])
        for each in ranking.estimates
    ]


def _yaml(design: dict[str, Any]) -> str:
    return as_yaml(design, inline_leaves=True)

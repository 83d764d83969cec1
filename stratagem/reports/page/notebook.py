"""What a notebook shows of a run, a sweep or a balance report: its chief sentences, tables and plot."""

from typing import NamedTuple

from stratagem.core.errors import StratagemError
from stratagem.optimizer.storage.records import Hall
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports import balance, findings
from stratagem.reports.page.answer_plots import settling_plot
from stratagem.reports.page.balance_page import options_plot
from stratagem.reports.page.rendering import as_address, templates
from stratagem.reports.page.report import sweep_results
from stratagem.reports.standings import hall_rows, hall_title


class _Part(NamedTuple):
    title: str
    sentences: list[str]
    rows: list[list[str]] | None = None
    plot: str | None = None  # its address


def notebook_view(folder: RunFolder) -> str:
    try:
        parts = _parts(folder)
    except StratagemError as error:  # showing a thing should never raise
        parts = [_Part(str(folder.path), [str(error)])]
    return templates().get_template("notebook.html").render(parts=parts)


def _parts(folder: RunFolder) -> list[_Part]:
    if folder.is_balance():
        report = folder.read_balance()
        weighing, sentences = report.as_it_stands, [*balance.findings(report), *balance.seats_sentences(report)]
        table = (
            (balance.option_rows(weighing, report), as_address(options_plot(weighing, report)))
            if weighing.options
            else ()
        )
        strategies = _Part(balance.strategies_title(weighing), balance.strategy_sentences(weighing))
        return [_Part("Findings", sentences, *table), strategies]
    if folder.is_sweep():
        sweep = sweep_results(folder.read_sweep())
        tables = [_Part(title, [], rows) for title, rows in sweep["tables"].items()]
        return [_Part(str(folder.path), [sweep["method"]], plot=sweep["plot"]), *tables]
    return [part for hall in folder.read_halls() for part in _hall_parts(hall, folder)]


def _hall_parts(hall: Hall, folder: RunFolder) -> list[_Part]:
    whose = f"The {hall.side}. " if hall.side else ""
    title = f"{whose}{findings.champion_title(hall)}: {hall.entries[0].summary}"
    settling = findings.settling_sentence(hall, folder.path)
    return [
        _Part(title, [*findings.champion_sentences(hall), *findings.seats_sentences(hall), *hall.warnings]),
        _Part(hall_title(hall), [findings.method(hall)], hall_rows(hall)),
        _Part(
            "Has the run found its answer?",
            [settling],
            plot=as_address(settling_plot(hall, hall.settling)) if hall.settling else None,
        ),
    ]

"""Whether a game is balanced."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from stratagem.api.common import MOST_WORKERS, Changes, Place, or_silent, require_within
from stratagem.api.run_config import Config, PreparedRun, prepare, read_config, with_rules
from stratagem.api.runs import keep_fault, new_folder
from stratagem.api.watcher import as_watcher
from stratagem.core.aliases import Notify
from stratagem.core.errors import GameFaultError
from stratagem.fitness.workers import run_workers
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.balance import balance_data, balance_text


class Balance(dict[str, Any]):
    """What `stratagem balance --json` prints. `print` gives it in words, and `path` is the folder with its page."""

    def __init__(self, path: Path) -> None:
        self.path, self._report = path, RunFolder(path).read_balance()
        super().__init__(balance_data(self._report))

    def __str__(self) -> str:
        return balance_text(self._report)

    def _repr_html_(self) -> str:
        from stratagem.reports.page.notebook import notebook_view

        return notebook_view(RunFolder(self.path))


def balance(
    config: Config,
    out: Place | None = None,
    *,
    settings: Changes = None,
    workers: int | None = None,
    scheduler: str | None = None,
    notify: Notify | None = None,
) -> Balance:
    """Solves a config's game, weighs its seats and options, and writes the report in `out` or under results/."""
    from stratagem.optimizer.balance.study import Study
    from stratagem.optimizer.run import one_core_for_algebra
    from stratagem.reports.page.report import write_report

    require_within("workers", workers, 1, MOST_WORKERS)
    notify, (document, path) = or_silent(notify), read_config(config, settings)
    for key in ("sweep", "trade_off"):
        if document.get(key):
            raise document.fault((key,), "a balance report is of one game, played to win: leave this key out.")
    run = prepare(document, path.parent, notify)
    with new_folder(out, f"{path.stem}-balance") as folder:
        if not scheduler:
            run.setup.game.warm_up(notify)
        try:
            with run_workers(workers, scheduler, notify) as pool, one_core_for_algebra():
                report = Study(partial(_priced, run), pool, as_watcher(notify).stage_begun).report(_cards(run))
        except GameFaultError as error:
            keep_fault(error, folder, run.config.game)
            raise
        # Only now, so that one that is stopped leaves its folder vacant.
        folder.write_balance(report)
        folder.write_config(run.config)
        write_report(folder)
    return Balance(folder.path)


def _priced(run: PreparedRun, prices: Mapping[str, float]) -> tuple[Any, Setup]:
    config: Any = run.config
    rules = {rule: type(getattr(config.rules, rule))(price) for rule, price in prices.items()}
    priced = with_rules(run, config.rules.model_copy(update=rules)) if prices else run
    return priced.config, priced.setup


def _cards(run: PreparedRun) -> Any:
    """Gives what weighs the cards that a game deals: for Wingspan, its birds and bonus cards."""
    config: Any = run.config
    if config.game != "wingspan" or config.card_games < 2:
        return None
    from stratagem.coach.wingspan.card_study import weigh_cards

    return partial(weigh_cards, run.setup.game, config.card_games, config.seed)

"""Whether a fleet is legal, and whether a game behaves as the search needs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from stratagem.api.common import Changes, or_silent, read_changes, rule_changes
from stratagem.api.entrants import Entrant, read_design
from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.games.registry import AnyGame
from stratagem.games.tcs.plugin import Tcs
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.reports.tcs.check import check_data
from stratagem.rules.tcs.squadron import Squadron


def check_fleet(fleet: Entrant, *, rules: Changes = None, notify: Notify | None = None) -> dict[str, Any]:
    """Checks a fleet against its rules, and returns what `stratagem tcs check --json` prints."""
    return check_data(*checked(fleet, rules, notify))


def checked(fleet: Entrant, rules: Changes, notify: Notify | None) -> tuple[Squadron, Mapping[str, Sequence[str]]]:
    """Gives a fleet's costed classes, and its reader's remarks."""
    document = read_design(Tcs(), fleet, or_silent(notify)).changed(rule_changes(rules))
    return Squadron.of(document.parse(FleetFile)), document.remarks


def check_game(game: AnyGame, *, settings: Changes = None, notify: Notify | None = None) -> dict[str, str | None]:
    """Runs the conformance test, and gives for each check what to mend, or None. `settings` are as for `evolve`."""

    from stratagem.api.conformance import conformance
    from stratagem.api.run_config import prepare

    document = Document("check-game", {"game": game}).changed(read_changes(settings))
    run = prepare(document, Path(), or_silent(notify))
    if run.setup.side:  # with opponents, only one side would be bred
        run = prepare(document.with_value("opponents", None), Path(), or_silent(notify))
    run.setup.game.warm_up(or_silent(notify))
    return conformance(run.plugin, run.setup)

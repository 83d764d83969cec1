"""Sets up the diagnosis of a fleet, and the re-check of a hall."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stratagem.api.common import Changes, rule_changes
from stratagem.api.entrants import read_design
from stratagem.api.run_config import validated
from stratagem.api.runs import RESULTS, first_vacant
from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.spelling import squash
from stratagem.core.storage import as_yaml, write_new
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.workers import match_workers
from stratagem.formats.tcs.entrants import fit_to_fight, require_legal
from stratagem.games.tcs.plugin import Tcs
from stratagem.optimizer.config import MOST_OPPONENTS
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.players.tcs.mixture_file import MixtureFile, as_member
from stratagem.rules.tcs.ruleset import BATTLE_RULINGS

if TYPE_CHECKING:
    from stratagem.coach.tcs.diagnosis import Diagnosis

_USUAL_ENEMY = "deep-mixture"
_PAGE, _CHANGE = "diagnosis.html", "change-{}.yaml"


def diagnosis_of(
    fleet: str, named: Sequence[str], rules: Changes, games: int, seed: int, workers: int | None, notify: Notify
) -> "Diagnosis":
    """A change to a limit, such as the budget, is the fleet's alone. One to a battle ruling holds for all."""
    if len(named) > MOST_OPPONENTS:
        raise InputError(f"The limit is {MOST_OPPONENTS} enemies.")
    plugin, changes = Tcs(), rule_changes(rules)
    shared = [each for each in changes if squash(each.path[-1]) in map(squash, BATTLE_RULINGS)]
    document = read_design(plugin, fleet, notify).changed(changes)
    require_legal(own := document.parse(FleetFile), document.source)
    others = [fit_to_fight(read_design(plugin, each, notify).changed(shared)) for each in named or [_USUAL_ENEMY]]
    battles, _ = plugin.for_match([own, *others], 2, notify)
    battles.warm_up(notify)
    from stratagem.coach.tcs.diagnosis import diagnose
    from stratagem.coach.tcs.enemies import enemies_of

    contender, enemies = battles.enlist(own), enemies_of(battles, others)
    if contender.squadron.cost_mcr < enemies[0].leader.squadron.cost_mcr / 2:
        notify(f"{own.name} costs less than half as much as its enemy. For a fair fight, name enemies of its size.")
    with match_workers(battles, workers) as pool:
        return diagnose(Evaluator(battles, pool), contender, enemies, games, seed, notify)


def require_room(folder: Path | None, force: bool) -> None:
    """Refuses, before any battle is fought, a folder that holds an earlier diagnosis."""
    if folder and folder.is_file():
        raise InputError(f"{folder} is a file: give a folder.")
    if folder and not force and any((folder / name).exists() for name in (_PAGE, _CHANGE.format(1))):
        raise InputError(f"{folder} already holds a diagnosis: give another folder, or --force to replace it.")


def write_diagnosis(found: "Diagnosis", folder: Path | None, force: bool) -> list[Path]:
    """Writes the page, and each change as a fleet file."""
    from stratagem.reports.page.diagnosis_page import diagnosis_page

    folder = folder or first_vacant(RESULTS / "diagnosis").path
    files = {folder / _PAGE: diagnosis_page(found)}
    for number, change in enumerate(found.changes, 1):
        files[folder / _CHANGE.format(number)] = as_yaml(change.design, inline_leaves=True)
    for path, text in files.items():
        write_new(path, text, force)
    return [*files]


def rechecked(
    folder: Path, rank: int | None, games: int, seed: int, workers: int | None, notify: Notify
) -> list[dict[str, Any]]:
    """Re-checks a hall, or one rank of it, against the run's opponents or else its mixture."""
    run = RunFolder(folder)
    hall = run.read_hall()
    if hall.game != "tcs":
        raise InputError(f"Only fleets have commanders, and {folder} is a run of {hall.game}.")
    entries = [run.entry_at(hall, rank)] if rank else hall.entries
    config: Any = validated(run.read_config(as_begun=True), Tcs(), folder, notify)
    # The first release kept no designs in its mixture, so its hall stands in.
    weighted = [(each.weight, each.design) for each in hall.mixture if each.design]
    members = weighted or [(1, each.design) for each in hall.entries]
    mixture = {"rules": config.rules, "mixture": [{"weight": w, "fleet": as_member(fleet)} for w, fleet in members]}
    from stratagem.coach.tcs.enemies import enemies_of
    from stratagem.coach.tcs.recheck import recheck
    from stratagem.games.tcs.commanded import CommandedBattles

    battles, rows = CommandedBattles(config.rules), []
    battles.warm_up(notify)
    enemies = enemies_of(battles, config.opponents or [Document(str(folder), mixture).parse(MixtureFile)])
    with match_workers(battles, workers) as pool:
        for entry in entries:
            notify(f"Rank {entry.rank} of {len(hall.entries)}. A commander thinks for a few seconds in each battle.")
            fleet = battles.enlist(Document(f"{folder}, rank {entry.rank}", entry.design).parse(FleetFile))
            results = recheck(Evaluator(battles, pool), fleet, enemies, games, seed)
            rows.append({"rank": entry.rank, "summary": entry.summary, **results})
    return rows

"""The commands of Trillion Credit Squadron."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from stratagem.cli.options import AsJson, Commanded, Folder, Force, NewDice, RuleSettings, SavedFile, Seed, Workers
from stratagem.cli.playing import converse
from stratagem.cli.terminal import notify, show, show_json
from stratagem.core.errors import InputError

if TYPE_CHECKING:
    from stratagem.games.tcs.battles import Battles, Contender

app = Typer(help="Check, fight and command Trillion Credit Squadron fleets.", no_args_is_help=True)
_FLEET = "A fleet file, a .hgs file or a folder of them, a sheet, a run folder, eurisko or champion."
First = Annotated[str, Argument(metavar="A", help=_FLEET)]
Second = Annotated[str, Argument(metavar="B", help=_FLEET)]


@app.command()
def check(
    fleet: Annotated[str, Argument(metavar="FILE", help=_FLEET)],
    settings: RuleSettings = None,
    as_json: AsJson = False,
) -> None:
    """Print each class's sheet and every fault. Exits with 1 if the fleet is not legal."""
    from stratagem.api.checks import checked
    from stratagem.reports.tcs.check import check_data, check_text

    squadron, remarks = checked(fleet, settings, notify)
    show_json(check_data(squadron, remarks)) if as_json else show(check_text(squadron))
    raise Exit(1 if squadron.faults() else 0)


@app.command()
def battle(first: First, second: Second, seed: Seed = 1, settings: RuleSettings = None) -> None:
    """Fight one battle and tell it turn by turn."""
    battles, (one, other) = _enlist(first, second, settings)
    battles.warm_up(notify)
    from stratagem.players.tcs.engagement import Engagement
    from stratagem.reports.tcs.account import account

    turns = Engagement(battles.rules, told=True).turn_by_turn(one.force, other.force, seed)
    for text in account(turns, (one.fleet, other.fleet)):
        show(text)


@app.command()
def odds(first: First, second: Second, settings: RuleSettings = None, as_json: AsJson = False) -> None:
    """Give each weapon's chances to hit, penetrate and damage each enemy class."""
    battles, contenders = _enlist(first, second, settings)
    from stratagem.reports.tcs.odds import class_odds, class_odds_text

    sides = class_odds([each.fleet for each in contenders], [each.force.muster for each in contenders], battles.rules)
    show_json(sides) if as_json else show(class_odds_text(sides))


@app.command()
def diagnose(
    fleet: Annotated[str, Argument(metavar="FLEET", help=_FLEET)],
    enemies: Annotated[
        list[str] | None, Argument(metavar="[ENEMY...]", help="Fleets or mixtures; deep-mixture if none is given.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For the page and the changed fleets.", show_default="under results/")
    ] = None,
    games: Annotated[int, Option(min=10, max=100_000, metavar="N", help="Battles against each enemy.")] = 200,
    seed: Seed = 1,
    settings: RuleSettings = None,
    workers: Workers = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Say how a fleet does, why it loses, and which small changes would help most."""
    from stratagem.api.coaching import diagnosis_of, require_room, write_diagnosis

    require_room(out, force)
    found = diagnosis_of(fleet, enemies or (), settings, games, seed, workers, notify)
    from stratagem.reports.tcs.diagnosis import diagnosis_text

    show_json(found.model_dump(mode="json")) if as_json else show(diagnosis_text(found))
    notify(f"\nWrote {', '.join(map(str, write_diagnosis(found, out, force)))}.")


@app.command()
def recheck(
    folder: Folder,
    rank: Annotated[int | None, Option(min=1, metavar="K", help="Only this fleet of the hall.")] = None,
    games: Annotated[int, Option(min=4, max=100_000, metavar="N", help="Battles behind each score.")] = 12,
    seed: Seed = 1,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Fight a hall's fleets again, against a commander who looks ahead."""
    from stratagem.api.coaching import rechecked
    from stratagem.reports.tcs.recheck import recheck_text

    rows = rechecked(folder, rank, games, seed, workers, notify)
    show_json(rows) if as_json else show(recheck_text(rows))


@app.command()
def play(
    first: Annotated[str | None, Argument(metavar="A", help=f"Your fleet. {_FLEET}")] = None,
    second: Annotated[str | None, Argument(metavar="B", help="The enemy.")] = None,
    humans: Annotated[
        int | None, Option(min=1, max=2, metavar="N", help="With 2, a second person commands B.", show_default="1")
    ] = None,
    commander: Commanded = None,
    load: SavedFile = None,
    seed: NewDice = None,
    settings: RuleSettings = None,
) -> None:
    """Command a fleet against the computer or another person."""
    if load and (first or settings or seed is not None):
        raise InputError(
            "A saved battle has its own fleets, rules and dice: give --load without A, B, --set or --seed."
        )
    if not (load or second):
        raise InputError("Give two fleets, as in 'stratagem tcs play champion eurisko', or --load and a saved battle.")
    from stratagem.api.common import commanded_places
    from stratagem.console.tcs.dialogue import BattleDialogue
    from stratagem.console.tcs.saved import SavedBattle, read_saved
    from stratagem.console.tcs.session import BattleSession
    from stratagem.games.tcs.battles import Battles

    if load:
        saved = read_saved(load)
    else:
        battles, (one, other) = _enlist(str(first), str(second), settings)
        saved = SavedBattle.at_start(one.fleet, other.fleet, battles.rules, seed)
    saved = saved.model_copy(update={"humans": humans or saved.humans})
    saved = saved.with_commanders(commanded_places(commander, 2))
    Battles(saved.rules).warm_up(notify)
    converse("tcs", BattleDialogue(BattleSession(saved, str(load))), BattleDialogue.load, load)


def _enlist(first: str, second: str, settings: list[str] | None) -> tuple["Battles", list["Contender"]]:
    from stratagem.api.common import rule_changes
    from stratagem.api.entrants import read_design
    from stratagem.formats.tcs.entrants import require_legal
    from stratagem.games.tcs.plugin import Tcs
    from stratagem.players.tcs.fleet_file import FleetFile

    documents = [read_design(Tcs(), name, notify).changed(rule_changes(settings)) for name in (first, second)]
    return Tcs().for_match([require_legal(each.parse(FleetFile), each.source) for each in documents], 2, notify)

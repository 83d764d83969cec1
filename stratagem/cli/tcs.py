"""The commands of Trillion Credit Squadron."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from stratagem.cli.options import AsJson, NewDice, RuleSettings, SavedFile, Seed
from stratagem.cli.playing import converse
from stratagem.cli.terminal import notify, show, show_json
from stratagem.core.errors import InputError

if TYPE_CHECKING:
    from stratagem.games.tcs.battles import Battles, Contender

app = Typer(help="Check, fight and command Trillion Credit Squadron fleets.", no_args_is_help=True)
_FLEET = "A fleet file, a published sheet, a run folder, eurisko or champion."
First = Annotated[str, Argument(metavar="A", help=_FLEET)]
Second = Annotated[str, Argument(metavar="B", help=_FLEET)]


@app.command()
def check(
    fleet: Annotated[str, Argument(metavar="FILE", help=_FLEET)],
    settings: RuleSettings = None,
    as_json: AsJson = False,
) -> None:
    """Print each class's sheet and every fault. Exits with 1 if the fleet is not legal."""
    from stratagem.api.checks import squadron_of
    from stratagem.reports.tcs.check import check_data, check_text

    squadron = squadron_of(fleet, settings, notify)
    show_json(check_data(squadron)) if as_json else show(check_text(squadron))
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
def play(
    first: Annotated[str | None, Argument(metavar="A", help=f"Your fleet. {_FLEET}")] = None,
    second: Annotated[str | None, Argument(metavar="B", help="The enemy.")] = None,
    humans: Annotated[
        int | None, Option(min=1, max=2, metavar="N", help="With 2, a second person commands B.", show_default="1")
    ] = None,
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

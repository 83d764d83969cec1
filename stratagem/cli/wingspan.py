"""The commands of Wingspan."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from stratagem.cli.options import AdviceGames, AsJson, Seed
from stratagem.cli.playing import play_command
from stratagem.cli.terminal import notify, show, show_json

app = Typer(help="Play and get advice on Wingspan, and look up its cards.", no_args_is_help=True)


app.command()(play_command("wingspan", rivals=1))


@app.command()
def advise(
    file: Annotated[Path, Argument(metavar="FILE", help="The table at the start of your turn.")],
    games: AdviceGames = 2_000,
    seed: Seed = 1,
    as_json: AsJson = False,
) -> None:
    """Rank your moves by their chance to win and their expected score."""
    from stratagem.core.yaml_reader import read_yaml
    from stratagem.formats.wingspan.own_birds import with_birds_read
    from stratagem.formats.wingspan.position_file import Position

    document = with_birds_read(read_yaml(file, Position.model_fields), file.parent)
    position = document.parse(Position)
    from stratagem.coach.wingspan.advice import ranked_moves
    from stratagem.formats.wingspan.position import PositionView
    from stratagem.formats.wingspan.table_text import mat_text
    from stratagem.games.wingspan.batch_game import warm_up
    from stratagem.reports.wingspan.advice import advice_text

    warm_up(notify, move_by_move=True)
    layout = PositionView(document, position)
    advice = ranked_moves(layout, games, seed)
    show_json(advice) if as_json else show(f"{mat_text(layout.view, layout.seat, 'You')}\n\n{advice_text(advice)}")


@app.command()
def cards(
    words: Annotated[
        list[str] | None, Argument(metavar="[WORD]...", help="Show only the cards that mention these.")
    ] = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="RULE=VALUE", help="As in sets=european or birds=FILE.")
    ] = None,
    as_json: AsJson = False,
    draft_spelling: Annotated[bool, Option("--draft-spelling", help="Spell three JSON keys as the draft did.")] = False,
) -> None:
    """List the birds and bonus cards."""
    from stratagem.api.common import rule_changes
    from stratagem.api.entrants import changed_rules
    from stratagem.formats.wingspan.card_text import cards_text, mentioning
    from stratagem.formats.wingspan.cards_json import cards_json, in_draft_spelling
    from stratagem.games.wingspan.plugin import Wingspan
    from stratagem.rules.wingspan.ruleset import RuleSet

    rules, wanted = changed_rules(Wingspan(), RuleSet(base="all-sets"), rule_changes(settings)), " ".join(words or ())
    birds, bonus_cards = mentioning(rules, wanted)
    if as_json:
        data = cards_json(rules, birds, bonus_cards)
        show_json(in_draft_spelling(data) if draft_spelling else data)
    elif birds or bonus_cards:
        show(cards_text(rules, wanted))
    else:
        notify("No card mentions that.")
        raise Exit(1)

"""The commands of Catan."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from stratagem.cli.options import AdviceGames, AsJson, Seed
from stratagem.cli.playing import play_command
from stratagem.cli.terminal import notify, show, show_json
from stratagem.core.errors import InputError

app = Typer(help="Study, play and get advice on Catan.", no_args_is_help=True)


@app.command()
def study(
    games: Annotated[int, Option(min=2, max=200_000, metavar="N", help="For each policy and each pair.")] = 10_000,
    seed: Seed = 1,
    eager: Annotated[bool, Option(help="Trade as soon as there is a surplus, as the study does.")] = True,
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="For the plots, boards and CSV.", show_default="a new one under results/"),
    ] = None,
    boards: Annotated[int, Option(min=0, max=1_000, metavar="N", help="Save the first N boards as SVG.")] = 0,
    csv: Annotated[bool, Option("--csv", help="Save every game as a row of games.csv.")] = False,
    as_json: AsJson = False,
) -> None:
    """Repeat the build-order study: settlement first, city first and harbor first."""
    from stratagem.api.runs import RESULTS, first_vacant
    from stratagem.coach.catan.study import Study
    from stratagem.core.storage import write_new
    from stratagem.games.catan.batch_game import warm_up
    from stratagem.reports.catan.board_picture import board_svg
    from stratagem.reports.catan.study import games_csv, study_plots, study_text

    folder = first_vacant(out or RESULTS / "build-order-study").path
    if out and folder != out:
        raise InputError(f"{out} is not an empty folder, and is never overwritten: give another --out.")
    warm_up(notify)
    played = Study(games, seed, eager)
    summary = played.summary()
    show_json(summary) if as_json else show(study_text(summary))
    if as_json and not (out or boards or csv):
        return
    rounds = {name: results["turns"] for name, results in played.solitaire.items()}
    rolls = played.solitaire["settlement-first"]["rolls"].sum(axis=0)  # the others met the same dice
    write_new(folder / "study.svg", study_plots(summary, rounds, rolls), force=False)
    if csv:
        write_new(folder / "games.csv", games_csv(played.rows()), force=False)
    for name, title, state in played.final_boards(boards):
        write_new(folder / "boards" / f"{name}.svg", board_svg(state, title), force=False)
    notify(f"\nThe plots are in {folder / 'study.svg'}.")


app.command()(play_command("catan", rivals=3))


@app.command()
def advise(
    file: Annotated[Path, Argument(metavar="FILE", help="The board and the pieces placed so far.")],
    games: AdviceGames = 2_000,
    seed: Seed = 1,
    as_json: AsJson = False,
) -> None:
    """Rank the next player's opening placements by their chance to win."""
    from stratagem.coach.catan.advice import Adviser
    from stratagem.core.yaml_reader import read_yaml
    from stratagem.formats.catan.board_text import KEY, board_text
    from stratagem.formats.catan.opening import Opening
    from stratagem.reports.catan.advice import advice_text

    document = read_yaml(file, Opening.model_fields)
    adviser = Adviser(document, document.parse(Opening), notify)
    if as_json:
        show_json(adviser.ranking(games, seed))
    else:
        show(f"{board_text(adviser.table.state)}\n{KEY}\n")
        show(advice_text(adviser.ranking(games, seed), adviser.table.rules.players))

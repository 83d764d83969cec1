"""The `stratagem` command. Each command imports what it needs, so that `--help` and `hall` are quick."""

import sys
import textwrap
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option, Typer

import stratagem
from stratagem.arena.limits import TIMEOUT_MS
from stratagem.cli import catan, tcs, wingspan
from stratagem.cli.interrupts import on_interrupt
from stratagem.cli.options import (
    AsJson,
    Commanded,
    ConfigFile,
    Folder,
    Force,
    GameName,
    KeySettings,
    Out,
    Players,
    RuleSettings,
    Scheduler,
    Seed,
    Timeout,
    Workers,
)
from stratagem.cli.terminal import notify, show, show_json
from stratagem.core.commands import command
from stratagem.core.errors import InputError, StratagemError, needing_extra

_BENCHED = ("tcs", "catan", "wingspan")
_GAMES = "1,000, or 20 with a commander"

app = Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(tcs.app, name="tcs")
app.add_typer(catan.app, name="catan")
app.add_typer(wingspan.app, name="wingspan")


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"stratagem {stratagem.__version__}")
        raise Exit


@app.callback()
def _top(
    version: Annotated[bool, Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Evolve fleets and strategies for tabletop games. Start with: stratagem init tcs"""


@app.command()
def init(
    game: GameName,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="Where to write it; GAME.yaml if not given.")] = None,
    force: Force = False,
) -> None:
    """Write a commented run config."""
    from stratagem.core.storage import write_new
    from stratagem.games.registry import find_game, game_name

    name = game_name(game)
    file = file or Path(f"{name.rpartition(':')[2].lower()}.yaml")
    write_new(file, find_game(name).template(game), force)
    show(f"Wrote {file}. To run it: {command('evolve', file)}")


@app.command()
def evolve(
    config: ConfigFile,
    out: Out = None,
    settings: KeySettings = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Start a run, or a sweep."""
    from stratagem.cli.runs import TerminalWatcher, show_outcome

    watcher = TerminalWatcher()
    show_outcome(stratagem.evolve(config, out, settings=settings, workers=workers, scheduler=scheduler, notify=watcher))


@app.command()
def resume(
    folder: Folder,
    generations: Annotated[int | None, Option(min=1, metavar="N", help="Run to N generations in all.")] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    trust: Annotated[bool, Option("--trust", help="Run the game's file without asking, even if it is new.")] = False,
) -> None:
    """Go on from a run's last whole checkpoint."""
    from stratagem.cli.runs import TerminalWatcher, show_outcome

    watcher = TerminalWatcher()
    show_outcome(
        stratagem.resume(folder, generations, workers=workers, scheduler=scheduler, trust=trust, notify=watcher)
    )


@app.command()
def balance(
    config: ConfigFile,
    out: Out = None,
    settings: KeySettings = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Solve a game, and say which seats and options are unfair, and what each option should cost."""
    found = stratagem.balance(config, out, settings=settings, workers=workers, scheduler=scheduler, notify=notify)
    show_json(found) if as_json else show(str(found))
    notify(f"\nFor the plots, open {found.path / 'report.html'}")


@app.command()
def hall(
    folder: Folder,
    rank: Annotated[int | None, Option(min=1, metavar="K", help="Show this design in full.")] = None,
    export: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write rank K, or the champion, as YAML, a .txt sheet or Shipyard's .hgs."),
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show a run's hall of fame, a sweep's table, or a balance report."""
    from stratagem.api.exports import export_entry
    from stratagem.optimizer.storage.run_folder import RunFolder
    from stratagem.reports.balance import balance_data, balance_text
    from stratagem.reports.standings import entries_data, entry_text, hall_text, halls_text
    from stratagem.reports.sweeps import sweep_data, sweep_text

    run = RunFolder(folder)
    if not (rank or export) and (run.is_balance() or run.is_sweep() or run.sides()):
        if run.is_balance():
            show_json(balance_data(run.read_balance())) if as_json else show(balance_text(run.read_balance()))
        elif run.is_sweep():
            show_json(sweep_data(run.read_sweep())) if as_json else show(sweep_text(run.read_sweep()))
        elif as_json:
            show_json({each.side: entries_data(each.entries) for each in run.read_halls()})
        else:
            show(halls_text(run.read_halls(), folder))
        return
    stored = run.read_hall()
    entry = run.entry_at(stored, rank or 1)
    if export:
        export_entry(stored, entry, export, force, notify)
    if as_json:
        show_json(entries_data([entry] if rank else stored.entries))
    elif not export:
        show(entry_text(entry, stored) if rank else hall_text(stored, folder))


@app.command()
def report(folder: Folder) -> None:
    """Write DIR/report.html: plots, discoveries and sheets in one file that works offline."""
    from stratagem.optimizer.storage.run_folder import RunFolder
    from stratagem.reports.page.report import write_report

    show(f"Wrote {write_report(RunFolder(folder))}.")


@app.command()
def match(
    game: GameName,
    players: Players,
    games: Annotated[int | None, Option(min=1, metavar="N", help="Games to play.", show_default=_GAMES)] = None,
    seed: Seed = 1,
    settings: RuleSettings = None,
    workers: Workers = None,
    timeout_ms: Timeout = TIMEOUT_MS,
    commander: Commanded = None,
    as_json: AsJson = False,
) -> None:
    """Play many games at one table, and give the scores and ratings with their intervals."""
    tournament(game, players, games, len(players), seed, settings, workers, timeout_ms, commander, as_json)


@app.command()
def tournament(
    game: GameName,
    players: Players,
    games: Annotated[int | None, Option(min=1, metavar="N", help="Games at each table.", show_default=_GAMES)] = None,
    seats: Annotated[int, Option(min=2, metavar="N", help="Players at a table.")] = 2,
    seed: Seed = 1,
    settings: RuleSettings = None,
    workers: Workers = None,
    timeout_ms: Timeout = TIMEOUT_MS,
    commander: Commanded = None,
    as_json: AsJson = False,
) -> None:
    """Play every player against every other, and give the scores and ratings with their intervals."""
    from stratagem.reports.standings import match_text

    options: dict[str, Any] = {"games": games, "seed": seed, "workers": workers, "timeout_ms": timeout_ms}
    result = stratagem.tournament(
        game, players, seats=seats, rules=settings, commander=commander, notify=notify, **options
    )
    show_json(result) if as_json else show(match_text(result))


@app.command()
def check_game(
    game: GameName,
    settings: Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="As for evolve.")] = None,
    repeat: Annotated[Path | None, Option(metavar="FILE", help="Play the game in a run's fault.json again.")] = None,
) -> None:
    """Test that a game behaves as the search needs, and say what to mend. Exits with 1 if it does not."""
    if repeat:
        from stratagem.api.conformance import repeated

        faults = {"The game that failed now plays": repeated(game, repeat)}
    else:
        faults = stratagem.check_game(game, settings=settings, notify=notify)
    for check, fault in faults.items():
        show(f"FAILED  {check}\n{textwrap.indent(fault, ' ' * 8)}" if fault else f"ok      {check}")
    raise Exit(1 if any(faults.values()) else 0)


@app.command()
def serve(
    port: Annotated[int, Option(min=0, max=65_535, metavar="N", help="0 takes any that is free.")] = 8_000,
    data: Annotated[Path, Option(metavar="DIR", help="Where the games are kept.")] = Path("results/arena"),
    host: Annotated[str, Option(metavar="ADDRESS", help="Any but localhost needs a token.")] = "127.0.0.1",
    token: Annotated[
        str | None, Option("--token", envvar="STRATAGEM_TOKEN", metavar="TOKEN", help="What clients must send.")
    ] = None,
    allowed: Annotated[
        list[str] | None, Option("--allow-host", metavar="HOST", help="A host of bots, besides localhost.")
    ] = None,
) -> None:
    """Start the arena: play in a browser, and pit bots in any language against each other."""
    with needing_extra("arena", "The arena"):
        from stratagem.arena.server import serve

    on_interrupt("Stopped. Unfinished games go on at the next start.")
    serve(host, port, data, token, allowed or (), notify)


@app.command()
def bench(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="Every game if not given.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure the engines' speed."""
    from stratagem.games.registry import game_name, game_names
    from stratagem.reports.standings import bench_text

    figures: dict[str, Any] = {}
    for name in [game_name(game)] if game else game_names():
        if name in _BENCHED:
            figures |= import_module(f"stratagem.bench.{name}").measure(notify)
        else:
            notify(f"{name.rpartition(':')[2]} has no benchmark: a run shows its games a second.")
    show_json(figures) if as_json else show(bench_text(figures))


def main() -> None:
    on_interrupt("Stopped.")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="stratagem")
    except StratagemError as error:
        notify(str(error))
        sys.exit(error.exit_code)
    except OSError as error:
        notify(f"Cannot use {error.filename or 'the output'}: {error.strerror}.")
        sys.exit(InputError.exit_code)

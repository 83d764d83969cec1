"""Puts a person at a game's prompt."""

import secrets
import signal
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from stratagem.cli.options import NewDice, RuleSettings, SavedGame
from stratagem.cli.terminal import ask, notify, show
from stratagem.core.commands import command
from stratagem.core.errors import InputError

if TYPE_CHECKING:
    from stratagem.console.prompt import Dialogue


def play_command(game: str, rivals: int) -> Callable[..., None]:
    """For a game at a table, which by default has so many searching players."""
    seats = Argument(
        metavar="[PLAYER]...",
        help="In seat order: human, built-in names, files or run folders. Without a human, you sit first.",
        show_default="human" + " search" * rivals,
    )

    def play(
        players: Annotated[list[str] | None, seats] = None,
        load: SavedGame = None,
        seed: NewDice = None,
        settings: RuleSettings = None,
    ) -> None:
        """Play a game at the terminal."""
        if load and (players or settings or seed is not None):
            raise InputError("A saved game has its own players, rules and dice: give --load by itself.")
        from stratagem.console.session import new_game, read_saved
        from stratagem.games.registry import find_game

        plugin: Any = find_game(game)
        if load:
            saved = read_saved(game, load)
        else:
            dice = secrets.randbits(64) if seed is None else seed
            saved = new_game(plugin, players or ["search"] * rivals, settings or (), dice, notify)
        plugin.warm_up(notify)
        dialogue = import_module(f"stratagem.console.{game}.dialogue").GameDialogue
        converse(game, dialogue(saved, str(load)), lambda at: dialogue(read_saved(game, at), str(at)), load)

    return play


def converse(game: str, dialogue: "Dialogue", load: Callable[[Path], "Dialogue"], file: Path | None) -> None:
    from stratagem.console.prompt import Console

    signal.signal(signal.SIGINT, signal.default_int_handler)  # so that the console can save
    if unfinished := Console(load, ask, show).run(dialogue, file):
        show(f"To go on: {command(game, 'play', '--load', unfinished)}")

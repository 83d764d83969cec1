"""Finds a game by its name: one that is installed, or a user's file. A user's class stands for itself."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from stratagem.core.errors import InputError
from stratagem.core.spelling import pick, printable, quote
from stratagem.games.own.definition import Game as OwnGame
from stratagem.games.own.origin import Origin, class_name_of, located, names_a_class, names_a_file
from stratagem.games.own.plugin import OwnPlugin
from stratagem.games.plugin import Plugin
from stratagem.games.table_plugin import TablePlugin

AnyGame = str | type[OwnGame]


def game_names() -> list[str]:
    return sorted(entry_points(group="stratagem.games").names)


def game_name(written: object, place: str = "game", folder: Path = Path()) -> str:
    """A registered name; for `FILE.py:Name`, the same with the file's whole path; or what a class is stored as."""
    if isinstance(written, type):
        return class_name_of(written)
    if names_a_class(str(written)):
        name = printable(str(written).partition(":")[2][:60])
        raise InputError(
            f"{place}: {quote(name)} was a class in a Python program, which a run does not keep. Pass it again, as in "
            f"stratagem.resume(folder, game={name}), or save it in a file and name it here as FILE.py:{name}."
        )
    try:
        return located(str(written), folder) if names_a_file(str(written)) else pick(written, game_names())
    except ValueError as error:
        raise InputError(f"{place}: {error}") from None


def find_game(game: AnyGame) -> Plugin:
    if isinstance(game, type):
        return OwnPlugin(Origin.of_class(game))
    name = game_name(game)
    if names_a_file(name):
        origin = Origin.of_file(name)
    else:
        entry = entry_points(group="stratagem.games")[name]
        if not issubclass(registered := entry.load(), OwnGame):
            plugin: Plugin = registered()
            return plugin
        origin = Origin(entry.module, entry.attr)
    return OwnPlugin(origin)


def find_table_game(name: str) -> TablePlugin[Any, Any]:
    if not isinstance(plugin := find_game(name), TablePlugin):
        raise InputError(f"{name} is not played in turns.")
    return plugin

"""Finds a game by its name: one that is installed, or a user's file."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from stratagem.core.errors import InputError
from stratagem.core.spelling import pick
from stratagem.games.own.definition import Game as OwnGame
from stratagem.games.own.origin import Origin, located, names_a_file
from stratagem.games.own.plugin import OwnPlugin
from stratagem.games.plugin import Plugin
from stratagem.games.table_plugin import TablePlugin


def game_names() -> list[str]:
    return sorted(entry_points(group="stratagem.games").names)


def game_name(written: object, place: str = "game", folder: Path = Path()) -> str:
    """A registered name; or, for `FILE.py:Name`, the same with the file's whole path."""
    try:
        return located(str(written), folder) if names_a_file(str(written)) else pick(written, game_names())
    except ValueError as error:
        raise InputError(f"{place}: {error}") from None


def find_game(name: str) -> Plugin:
    name = game_name(name)
    if names_a_file(name):
        origin = Origin.of_file(name)
    else:
        entry = entry_points(group="stratagem.games")[name]
        if not issubclass(registered := entry.load(), OwnGame):
            plugin: Plugin = registered()
            return plugin
        origin = Origin(entry.module, entry.attr, None)
    return OwnPlugin(origin)


def find_table_game(name: str) -> TablePlugin[Any, Any]:
    if not isinstance(plugin := find_game(name), TablePlugin):
        raise InputError(f"{name} is not played in turns.")
    return plugin

"""Finds a game by its name: one that is installed, or a user's file."""

from importlib.metadata import entry_points
from pathlib import Path

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.spelling import pick, quote
from stratagem.games.own.definition import Game as OwnGame
from stratagem.games.own.origin import Origin, located, names_a_file
from stratagem.games.plugin import Plugin
from stratagem.optimizer.storage.run_folder import RunFolder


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
    from stratagem.games.own.plugin import OwnPlugin

    return OwnPlugin(origin)


def read_design(plugin: Plugin, player: str, notify: Notify, folder: Path = Path()) -> Document:
    """A built-in name, a file, or a run folder's champion. A file with a built-in's name is `./name`."""
    if built_in := plugin.built_in.get(player.casefold()):
        return plugin.read_design(built_in, notify)
    path = folder / player if (folder / player).exists() else Path(player)
    if path.is_dir():
        return Document(f"the champion of {path}", RunFolder(path).read_hall().entries[0].design)
    if not path.exists():
        names = ", ".join(plugin.built_in)
        raise InputError(f"{quote(player)} is not a file, a run folder or a built-in name ({names}).")
    return plugin.read_design(path, notify)

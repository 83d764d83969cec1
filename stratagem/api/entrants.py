"""Finds the designs that people name, and the rules under which they meet."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from stratagem.api.common import Place
from stratagem.core.aliases import Notify
from stratagem.core.document import Change, Document, as_file_data, place_key
from stratagem.core.errors import InputError
from stratagem.core.presets import Presets
from stratagem.core.settings import Settings
from stratagem.core.spelling import quote
from stratagem.core.storage import find_file
from stratagem.fitness.game import BatchGame
from stratagem.games.plugin import DesignReader, NamesFiles, Plugin, ReadsParts
from stratagem.games.table_plugin import TablePlugin
from stratagem.optimizer.storage.run_folder import RunFolder

Entrant = Place | Mapping[str, Any]
_COUNTED = re.compile(r"(.+?):([^/\\]+)")  # a path, and counts after it


def name_of(entrant: Entrant) -> str:
    return str(entrant.get("name", "The design")) if isinstance(entrant, Mapping) else os.fspath(entrant)


def read_design(reader: DesignReader, entrant: Entrant, notify: Notify, folder: Path = Path()) -> Document:
    """Finds a design given as a mapping, a built-in name, a file or a run. A file with a built-in's name is ./name."""
    if isinstance(entrant, Mapping):
        return Document(name_of(entrant), as_file_data(entrant, "A design"))
    name = os.fspath(entrant)
    # A Run or a Path from Python means what is there, whatever else has its name.
    path = None if isinstance(entrant, str) else find_file(name, Path())
    if not (path := path or reader.built_in.get(name.casefold()) or find_file(name, folder)):
        counted = _COUNTED.fullmatch(name)
        if isinstance(reader, ReadsParts) and counted and (path := find_file(counted[1], folder)):
            return reader.read_counted(path, counted[2], notify)
        raise InputError(
            f"{quote(name)} is not a file, a run folder or a built-in name ({', '.join(reader.built_in)})."
        )
    if path.is_dir():
        run = RunFolder(path)
        if run.has_hall() or not (isinstance(reader, ReadsParts) and reader.holds_parts(path)):
            return Document(f"the champion of {path}", run.read_hall().entries[0].design)
    return reader.read_design(path, notify)


def set_up_match(
    plugin: Plugin, documents: Sequence[Document], changes: Sequence[Change], seats: int, notify: Notify
) -> tuple[BatchGame, list[Any]]:
    """Builds the game and its players. Players at a table share one rule set; any other design has its own."""
    if not isinstance(plugin, TablePlugin):
        return plugin.for_match([plugin.design(each.changed(changes)) for each in documents], seats, notify)
    files = [*map(plugin.design, documents)]
    plugin.require_seats(seats)
    rules = table_rules(plugin, files, changes, seats, notify)
    return plugin.for_match([file.model_copy(update={"rules": rules}) for file in files], seats, notify)


def table_rules(plugin: Any, files: Sequence[Any], changes: Sequence[Change], seats: int, notify: Notify) -> Any:
    """Takes the rules of the first player that was made for any, changes them, and gives everyone a seat."""
    made_for = next((file for file in files if file.rules), None)
    start = made_for.rules if made_for else plugin.rules_model()
    if start.players > 1:
        start = start.model_copy(update={"players": plugin.rules_model(base=start.base).players})
    if made_for and start != plugin.rules_model():
        shown = f"{start.base}, with changes to {', '.join(keys)}" if (keys := start.changed_keys()) else start.base
        notify(f"Starting from the rules that {made_for.name} was made for: {shown}.")
    rules = changed_rules(plugin, start, changes)
    if rules.players in (1, seats):  # with 1, everyone plays alone
        return rules
    if any(place_key(change.path) == ("rules", "players") for change in changes):
        raise InputError(f"players is set to {rules.players}, but {seats} are named: name one for each seat.")
    return changed_rules(plugin, rules, [Change(("rules", "players"), seats, "The players named")])


def changed_rules(plugin: DesignReader, rules: Settings, changes: Sequence[Change], folder: Path = Path()) -> Any:
    # A preset's own values are left out, so that a change of `base` changes them.
    stated = rules.shorthand() if isinstance(rules, Presets) else rules.model_dump()
    document = Document(changes[0].place if changes else "The rules", {"rules": stated}).changed(changes)
    if isinstance(plugin, NamesFiles):
        document = plugin.with_files_read(document, folder)
    return document.parse(type(rules), "rules")

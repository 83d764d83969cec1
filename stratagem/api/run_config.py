"""The one door for a run's config: from a file, `--set` or Python, it is validated here, and typed from here on."""

from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from stratagem.api.common import Changes, Place, read_changes, rule_changes
from stratagem.api.entrants import changed_rules, read_design
from stratagem.core.aliases import Notify
from stratagem.core.document import Change, Document, KeyPath, as_file_data, place_key
from stratagem.core.errors import InputError, KeyedError
from stratagem.core.settings import listed
from stratagem.core.spelling import nearest, pick, quote, squash
from stratagem.core.storage import as_yaml
from stratagem.core.yaml_reader import MOST_BYTES, parse_yaml, read_yaml
from stratagem.games.own.definition import Game
from stratagem.games.plugin import NamesFiles, Plugin
from stratagem.games.registry import find_game, game_name, game_names
from stratagem.optimizer.analysis.sweep import key_of
from stratagem.optimizer.config import MOST_OPPONENTS, TOP_KEYS, Cell, RunConfig
from stratagem.optimizer.setup import Setup

Config = Place | Mapping[str, Any] | type[Game]


class PreparedRun(NamedTuple):
    config: RunConfig
    setup: Setup
    plugin: Plugin
    by_cell: Mapping[Cell, "PreparedRun"] = {}  # for a sweep: the first seed's run for each


def read_config(config: Config, settings: Changes) -> tuple[Document, Path]:
    """Reads a config that is a file, a mapping or a game's class. Gives the path that it has, or is named as if by."""
    if isinstance(config, Mapping | type | Game):
        given = config if isinstance(config, Mapping) else {"game": config}
        if isinstance(game := given.get("game"), Game):
            raise InputError(f"Give the class {type(game).__name__} itself as the game, without calling it.")
        document, path = Document("The config", as_file_data(given, "The config")), Path("run")
    else:
        document = read_yaml(path := Path(config), TOP_KEYS)
    return document.changed(read_changes(settings)), path


def game_of(document: Document, folder: Path) -> tuple[str, Plugin]:
    """Loads a config's game, and gives the name under which a run stores it."""
    if (given := document.get("game")) is None:
        misspelt = nearest("game", (key for key in document.data if squash(key) != "game"))
        hint = f" Is {quote(misspelt)} a misspelling?" if misspelt else ""
        raise InputError(f"{document.source} needs the key 'game', one of: {', '.join(game_names())}.{hint}")
    name = game_name(given, f"{document.place(('game',))}: game", folder)
    return name, find_game(given if isinstance(given, type) else name)


def prepare(document: Document, folder: Path, notify: Notify, game: tuple[str, Plugin] | None = None) -> PreparedRun:
    """Makes a run that is ready to start. Files that it names are looked for in `folder`, then in the working one."""
    name, plugin = game or game_of(document, folder)
    config = validated(document.with_value("game", name), plugin, folder, notify)
    _require_storable(config, document.source)
    try:
        run = _set_up(config, plugin, notify)
        return _with_sweep(run, document.place(("sweep",)), folder) if config.sweep else run
    except KeyedError as error:
        raise document.fault(error.path, error) from None


def validated(document: Document, plugin: Plugin, folder: Path, notify: Notify) -> RunConfig:
    """Reads the files and designs that a config names, and validates it with them in place of their names."""

    def design(path: KeyPath, given: Any, must_be_legal: bool) -> Any:
        if isinstance(given, dict):
            return plugin.design(Document(f"{document.place(path)}: {path[0]}", given), must_be_legal)
        try:
            found = read_design(plugin, given if isinstance(given, Path) else str(given), notify, folder)
        except InputError as error:
            raise document.fault(path[:1], error) from None
        return plugin.design(found, must_be_legal)

    if isinstance(plugin, NamesFiles):
        document = plugin.with_files_read(document, folder)
    opponents, start = document.get("opponents") or [], document.get("start_from")
    try:
        named = listed(opponents) if isinstance(opponents, str | list) else [opponents]
    except ValueError as error:
        raise document.fault(("opponents",), error) from None
    if len(named) > MOST_OPPONENTS:
        raise document.fault(("opponents",), f"the limit is {MOST_OPPONENTS}.")
    designs = [design(("opponents", place), each, True) for place, each in enumerate(named)]
    original = design(("start_from",), start, False) if start else None
    document = document.with_value("opponents", designs).with_value("start_from", original)
    if original and document.get("rules") is None:
        document = document.with_value("rules", original.rules)
    return document.parse(plugin.config_model)


def _set_up(config: RunConfig, plugin: Plugin, notify: Notify) -> PreparedRun:
    trait = config.trade_off
    setup = plugin.for_run(config.model_copy(update={"trade_off": trait and squash(trait)}), notify)
    trait = trait and pick(trait, [each.key for each in setup.breeder.traits], "trade_off")
    return PreparedRun(config.model_copy(update={"trade_off": trait}), setup, plugin)


def _with_sweep(run: PreparedRun, place: str, folder: Path) -> PreparedRun:
    """Sets up every cell now, so that none fails after hours of the others."""
    config: Any = run.config
    sweep, by_cell = config.sweep, {}
    keys = [key_of(side.side, trait.key) for side in run.setup.sides for trait in side.breeder.traits]
    traits = tuple(pick(name, keys, "sweep", "traits") for name in sweep.traits)
    paths = [change.path for setting in sweep.settings for change in rule_changes({setting: None})]
    if len({*map(place_key, paths)}) < len(paths):
        raise KeyedError("it must be another rule than setting.", "sweep", "second_setting")
    changes = [[Change(*each, f"{place}: sweep") for each in zip(paths, cell, strict=True)] for cell in sweep.cells]
    rules = [changed_rules(run.plugin, config.rules, each, folder) for each in changes]
    if any(one == other for one, other in combinations(rules, 2)):
        raise KeyedError("two of its values make the same rules.", "sweep")
    for cell, own in zip(sweep.cells, rules, strict=True):
        try:
            by_cell[cell] = with_rules(run, own)
        except KeyedError as error:
            raise KeyedError(f"with {sweep.label(cell)}: {error}", "sweep") from None
    sweep = sweep.model_copy(update={"traits": traits})
    return run._replace(config=config.model_copy(update={"sweep": sweep}), by_cell=by_cell)


def with_rules(run: PreparedRun, rules: Any) -> PreparedRun:
    """Sets up a single run under other rules, or raises KeyedError."""
    return _set_up(run.config.model_copy(update={"rules": rules, "sweep": None}), run.plugin, lambda news: None)


def _require_storable(config: RunConfig, source: str) -> None:
    """Refuses a config that is too large to be read back, since its run could never be resumed."""
    text, name = as_yaml(config.model_dump(mode="json")), f"{source}, with the designs that it names,"
    if len(text.encode()) > MOST_BYTES:
        raise InputError(f"{name} is larger than the limit of {MOST_BYTES:,} bytes.")
    parse_yaml(text, name)

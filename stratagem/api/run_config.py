"""From a config file to a run that is ready to start."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from stratagem.api.sweep_config import with_sweep_checked
from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.settings import listed
from stratagem.core.spelling import nearest, pick, quote, squash
from stratagem.core.storage import as_yaml
from stratagem.core.yaml_reader import MOST_BYTES, parse_yaml
from stratagem.games.plugin import NamesFiles, Plugin
from stratagem.games.registry import find_game, game_name, game_names, read_design
from stratagem.optimizer.config import MOST_OPPONENTS, RunConfig
from stratagem.optimizer.setup import Setup


def prepare(document: Document, folder: Path, notify: Notify) -> tuple[RunConfig, Setup]:
    """The files that the config names are looked for in `folder`, and then in the working folder."""
    if document.get("game") is None:
        misspelt = nearest("game", document.data)
        hint = f" Is {quote(misspelt)} a misspelling?" if misspelt else ""
        raise InputError(f"{document.source} needs the key 'game', one of: {', '.join(game_names())}.{hint}")
    name = game_name(document.get("game"), f"{document.place(('game',))}: game", folder)
    plugin = find_game(name)
    if isinstance(plugin, NamesFiles):
        document = plugin.with_files_read(document, folder)
    config = _with_designs(document, plugin, folder, notify).parse(plugin.config_model)
    config = config.model_copy(update={"game": name, "trade_off": config.trade_off and squash(config.trade_off)})
    _require_storable(config, document.source)
    try:
        setup = plugin.for_run(config, notify)
        if config.trade_off:
            pick(config.trade_off, [trait.key for trait in setup.breeder.traits])
    except InputError as error:
        raise InputError(f"{document.place((str(error).partition(':')[0],))}: {error}") from None
    except ValueError as error:
        raise InputError(f"{document.place(('trade_off',))}: trade_off: {error}") from None
    if config.sweep:
        config = with_sweep_checked(config, plugin, setup, document.place(("sweep",)))
    return config, _with_study(config, setup)


def _with_study(config: Any, setup: Setup) -> Setup:
    """Adds what the coach measures with a run's champion: for Wingspan, the ranking of cards."""
    if config.game != "wingspan" or config.card_games < 2:
        return setup
    from stratagem.coach.wingspan.card_study import study_cards

    return replace(setup, study=partial(study_cards, setup.game, config.card_games, config.seed))


def _with_designs(document: Document, plugin: Plugin, folder: Path, notify: Notify) -> Document:
    """Puts each design in place of its name."""

    def design(key: str, given: Any) -> dict[str, Any]:
        place = f"{document.place((key,))}: {key}"
        if isinstance(given, dict):
            return plugin.design_data(Document(place, given), must_be_legal=key == "opponents")
        try:
            found = read_design(plugin, str(given), notify, folder)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        return plugin.design_data(found, must_be_legal=key == "opponents")

    if opponents := document.get("opponents"):
        named = listed(opponents) if isinstance(opponents, str | list) else [opponents]
        if len(named) > MOST_OPPONENTS:
            raise InputError(f"{document.place(('opponents',))}: opponents: the limit is {MOST_OPPONENTS}.")
        document = document.with_value("opponents", [design("opponents", each) for each in named])
    if given := document.get("start_from"):
        original = design("start_from", given)
        document = document.with_value("start_from", original)
        if document.get("rules") is None and "rules" in original:
            document = document.with_value("rules", original["rules"])
    return document


def _require_storable(config: RunConfig, source: str) -> None:
    """A run that could not read its own config back could never be resumed."""
    text, name = as_yaml(config.model_dump(mode="json")), f"{source}, with the designs that it names,"
    if len(text.encode()) > MOST_BYTES:
        raise InputError(f"{name} is larger than the limit of {MOST_BYTES:,} bytes.")
    parse_yaml(text, name)

"""From a config file to a run that is ready to start."""

from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.settings import listed
from stratagem.core.spelling import nearest, pick, quote, squash
from stratagem.core.storage import as_yaml
from stratagem.core.yaml_reader import MOST_BYTES, parse_yaml
from stratagem.fitness.game import Notify
from stratagem.games.kit import GameKit, NamesFiles, find_game, game_name, game_names, read_design
from stratagem.optimizer.config import MOST_OPPONENTS, RunConfig
from stratagem.optimizer.setup import Setup


def prepare(document: Document, folder: Path, notify: Notify) -> tuple[RunConfig, Setup]:
    """The files that the config names are looked for in `folder`, and then in the working folder."""
    if document.get("game") is None:
        misspelt = nearest("game", document.data)
        hint = f" Is {quote(misspelt)} a misspelling?" if misspelt else ""
        raise InputError(f"{document.source} needs the key 'game', one of: {', '.join(game_names())}.{hint}")
    name = game_name(document.get("game"), f"{document.place(('game',))}: game", folder)
    kit = find_game(name)
    if isinstance(kit, NamesFiles):
        document = kit.with_files_read(document, folder)
    config = _with_designs(document, kit, folder, notify).parse(kit.config_model)
    config = config.model_copy(update={"game": name, "trade_off": config.trade_off and squash(config.trade_off)})
    _require_storable(config, document.source)
    try:
        setup = kit.for_run(config)
        if config.trade_off:
            pick(config.trade_off, [trait.key for trait in setup.breeder.traits])
    except InputError as error:
        raise InputError(f"{document.place((str(error).partition(':')[0],))}: {error}") from None
    except ValueError as error:
        raise InputError(f"{document.place(('trade_off',))}: trade_off: {error}") from None
    if config.sweep:
        config = _with_sweep_checked(config, kit, setup, document.place(("sweep",)))
    return config, setup


class SweepPoint(NamedTuple):
    value: str
    seed: int
    folder_name: str
    title: str
    config: Document


def sweep_points(config: RunConfig) -> list[SweepPoint]:
    assert config.sweep
    base, setting = Document("The sweep", config.model_dump(mode="json", exclude={"sweep"})), config.sweep.setting
    return [
        SweepPoint(
            value,
            seed,
            f"value-{place}-seed-{seed}",
            f"{setting} {value}, seed {seed}",
            base.with_value("seed", seed).with_settings([f"{setting}={value}"], under=("rules",)),
        )
        for seed in range(config.seed, config.seed + config.sweep.seeds)
        for place, value in enumerate(config.sweep.values, 1)
    ]


def _with_sweep_checked(config: RunConfig, kit: GameKit, setup: Setup, place: str) -> RunConfig:
    """Every value is tried now, so that none fails after hours of the others."""
    assert config.sweep
    try:
        traits = tuple(pick(name, [trait.key for trait in setup.breeder.traits]) for name in config.sweep.traits)
        configs = [point.config.parse(kit.config_model) for point in sweep_points(config)[: len(config.sweep.values)]]
        for each in configs:
            kit.for_run(each)
    except (ValueError, InputError) as error:
        raise InputError(f"{place}: sweep: {str(error).replace('--set ', '')}") from None
    if any(one == other for one, other in combinations(configs, 2)):
        raise InputError(f"{place}: sweep: two of its values make the same rules.")
    return config.model_copy(update={"sweep": config.sweep.model_copy(update={"traits": traits})})


def _with_designs(document: Document, kit: GameKit, folder: Path, notify: Notify) -> Document:
    """Puts each design in place of its name."""

    def design(key: str, given: Any) -> dict[str, Any]:
        place = f"{document.place((key,))}: {key}"
        if isinstance(given, dict):
            return kit.design_data(Document(place, given), must_be_legal=key == "opponents")
        try:
            found = read_design(kit, str(given), notify, folder)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        return kit.design_data(found, must_be_legal=key == "opponents")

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

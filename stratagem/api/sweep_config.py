"""From a sweep's config to those of its runs."""

from itertools import combinations
from typing import NamedTuple

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.spelling import pick
from stratagem.games.plugin import Plugin
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.setup import Setup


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


def with_sweep_checked(config: RunConfig, plugin: Plugin, setup: Setup, place: str) -> RunConfig:
    """Every value is tried now, so that none fails after hours of the others."""
    assert config.sweep
    try:
        traits = tuple(pick(name, [trait.key for trait in setup.breeder.traits]) for name in config.sweep.traits)
        configs = [
            point.config.parse(plugin.config_model) for point in sweep_points(config)[: len(config.sweep.values)]
        ]
        for each in configs:
            plugin.for_run(each, lambda news: None)
    except (ValueError, InputError) as error:
        raise InputError(f"{place}: sweep: {str(error).replace('--set ', '')}") from None
    if any(one == other for one, other in combinations(configs, 2)):
        raise InputError(f"{place}: sweep: two of its values make the same rules.")
    return config.model_copy(update={"sweep": config.sweep.model_copy(update={"traits": traits})})

"""What `check-game` does: the test that every game must pass, and the replay of a game that failed."""

import copy
import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field

from stratagem.api.entrants import set_up_match
from stratagem.core.aliases import Genome
from stratagem.core.document import Document
from stratagem.core.errors import GameFaultError, InputError, StratagemError
from stratagem.core.settings import readable_up_to
from stratagem.core.storage import as_yaml, read_text
from stratagem.core.yaml_reader import MOST_BYTES, parse_yaml
from stratagem.fitness.game import Outcomes
from stratagem.fitness.seeds import game_seeds
from stratagem.fitness.workers import Workers, match_workers, processes
from stratagem.games.own.definition import Design
from stratagem.games.own.plugin import OwnPlugin
from stratagem.games.plugin import Plugin
from stratagem.games.registry import find_game
from stratagem.optimizer.breeder import Breeder
from stratagem.optimizer.setup import Setup

_FOUNDERS, _OFFSPRING, _TABLES = 12, 36, 8
_SEEDS = game_seeds(6, "conformance")


def conformance(plugin: Plugin, setup: Setup) -> dict[str, str | None]:
    with match_workers(setup.game, 1) as workers:
        return _Conformance(plugin, setup, workers).results()


class _Conformance:
    def __init__(self, plugin: Plugin, setup: Setup, workers: Workers) -> None:
        self._plugin, self._game, self._workers, self._sides = plugin, setup.game, workers, setup.sides
        self._seats = [self._sides[seat % len(self._sides)] for seat in range(setup.game.seats)]  # whose each is

    def results(self) -> dict[str, str | None]:
        """Gives what to mend, by check. Each rests on those before it, so it stops at the first fault."""
        checks: dict[str, Callable[[], str | None]] = {
            "Breeding depends only on its seed": self._breeding_repeats,
            "Offspring are legal": self._offspring_are_legal,
            "Games end with a number for each seat": self._games_end,
            "The same seed gives the same result": self._games_repeat,
            "Designs survive export": self._designs_survive_export,
        }
        results: dict[str, str | None] = {}
        for name, check in checks.items():
            try:
                results[name] = check()
            except StratagemError as error:
                results[name] = str(error)
            if results[name]:
                break
        return results

    @cached_property
    def _players(self) -> dict[str | None, list[Any]]:
        return {each.side: [*map(each.breeder.decode, _bred(each.breeder))] for each in self._sides}

    @cached_property
    def _tables(self) -> list[list[Any]]:
        rng = Random(2)
        return [[rng.choice(self._players[each.side]) for each in self._seats] for _ in range(_TABLES)]

    @cached_property
    def _outcomes(self) -> list[Outcomes]:
        return self._workers.map(partial(self._game.play, seeds=_SEEDS), self._tables)

    def _breeding_repeats(self) -> str | None:
        return next(filter(None, (_fault_of_breeding(each.breeder) for each in self._sides)), None)

    def _offspring_are_legal(self) -> None:
        for setup in self._sides:
            for player in self._players[setup.side]:
                self._plugin.design(_exported(setup, player))
                setup.breeder.measure(player)

    def _games_end(self) -> str | None:
        played = Outcomes.joined(self._outcomes)
        is_sound = np.isfinite(played.points).all() and np.allclose(played.share.sum(axis=1), 1)
        if is_sound and (abs(played.margin - 0.5) <= 0.5).all():
            return None
        return "Points must be finite, shares must add up to 1, and margins must lie from 0 to 1."

    def _games_repeat(self) -> str | None:
        """Plays the games again, backwards and in another process, so that anything kept between games shows."""
        with processes(1) as other:
            again = other.map(partial(self._game.play, seeds=_SEEDS[::-1].copy()), self._tables[::-1])[::-1]
        for table, first, second in zip(self._tables, self._outcomes, again, strict=True):
            for seed, one, other in zip(_SEEDS, first.points.tolist(), second.points[::-1].tolist(), strict=True):
                if one != other:
                    return (
                        f"Seed {seed} gave {one} and then {other}, for:{self._listed(table)}\nTake all chance from "
                        "the seed, as with random.Random(seed), and keep nothing from one game to the next."
                    )
        return None

    def _designs_survive_export(self) -> str | None:
        for table, before in zip(self._tables, self._outcomes, strict=True):
            designs = [*map(_exported, self._seats, table)]
            game, players = set_up_match(self._plugin, designs, (), len(table), lambda news: None)
            (after,) = self._workers.map(partial(game.play, seeds=_SEEDS), [players])
            if not np.array_equal(after.points, before.points):
                return f"These play differently once read back from their files:{self._listed(table)}"
        return None

    def _listed(self, table: Sequence[Any]) -> str:
        return "".join(f"\n  {own.presenter.summary(player)}" for own, player in zip(self._seats, table, strict=True))


def _bred(breeder: Breeder) -> list[Genome]:
    rng = Random(1)
    genomes = breeder.founders(_FOUNDERS, rng)
    for _ in range(_OFFSPRING):
        first, second = rng.sample(genomes, 2)
        genomes.append(breeder.mutate(breeder.cross(first, second, rng), rng))
    return genomes


def _fault_of_breeding(breeder: Breeder) -> str | None:
    genomes, rng = _bred(breeder), Random(3)
    if json.loads(json.dumps(genomes)) != _bred(breeder):
        return "Draw only from the generator that is passed in, and keep genomes to what JSON holds."
    before = copy.deepcopy(genomes)
    for genome in genomes:
        breeder.mutate(genome, rng)
        breeder.polish(genome, rng)
        breeder.cross(genome, genomes[0], rng)
    return None if genomes == before else "Mutation and crossover must leave their parents unchanged."


def _exported(setup: Setup, player: Any) -> Document:
    return parse_yaml(as_yaml(setup.presenter.export(player, "Offspring"), inline_leaves=True), "An exported design")


class _Fault(BaseModel):
    format_version: Annotated[int, readable_up_to(1)]
    designs: list[Design] = Field(min_length=1)
    seed: int
    rules: dict[str, Any]
    game_seconds: float = Field(gt=0, le=86_400)


def repeated(game: str, path: Path) -> str | None:
    """Plays the game in a run's fault.json, and returns its fault if it still has one."""
    plugin = find_game(game)
    try:
        case = _Fault.model_validate_json(read_text(path, MOST_BYTES))
    except ValueError:
        raise InputError(f"{path} is not the fault.json of a run.") from None
    if not isinstance(plugin, OwnPlugin):
        raise InputError("--repeat is for games of your own.")
    try:
        with processes(1) as workers:
            workers.map(partial(plugin.batch_game(case.rules, case.game_seconds).points, case.designs), [[case.seed]])
    except GameFaultError as fault:
        return str(fault)
    return None

"""What a user's game was like when a run began, so that an edit is noticed before the run goes on."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from random import Random
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from stratagem.core.settings import readable_up_to
from stratagem.fitness.seeds import game_seeds
from stratagem.fitness.workers import Workers
from stratagem.games.own.batch_game import OwnBatchGame
from stratagem.games.own.breeder import NamedTrait, OwnBreeder
from stratagem.games.own.definition import Design, traits_of
from stratagem.games.own.loci import loci_of
from stratagem.games.own.plugin import OwnPlugin

_MOST_TABLES, _MOST_GAMES, _GAMES_PER_DESIGN = 40, 1_000, 4
_LONGEST = 200  # characters, of what is quoted


class Fingerprint(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")  # a rule may be infinite

    format_version: Annotated[int, readable_up_to(1)] = 1
    declared: dict[str, str]
    defaults: dict[str, Any]  # of the rules
    rules: dict[str, Any]  # the run's, under which the tables were played
    tables: list[list[Design]] = Field(min_length=1)  # random designs, by seat
    seeds: int = Field(ge=1, le=_MOST_GAMES)  # at each table
    traits: dict[str, list[float]]  # each named trait, at each table
    points: list[list[list[float]]] | None  # by table, seed and seat; none if the game does not repeat itself

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        tables, seats = np.shape([[0] * len(table) for table in self.tables])
        is_whole = self.points is None or np.shape(self.points) == (tables, self.seeds, seats)
        if not (is_whole and all(len(values) == tables for values in self.traits.values())):
            raise ValueError("its parts do not agree")
        return self

    @classmethod
    def of(cls, plugin: OwnPlugin, config: Any, workers: Workers) -> "Fingerprint":
        rules, rng = dict(config.rules), Random(0)
        games = min(_MOST_GAMES, _GAMES_PER_DESIGN * config.games_per_design)
        breeders = [OwnBreeder(loci_of(genes, rules)) for genes in plugin.genes.values()]
        by_seat = [breeders[seat % len(breeders)] for seat in range(plugin.game.seats)]
        tables = [[each.decode(each.founders(1, rng)[0]) for each in by_seat] for _ in range(min(games, _MOST_TABLES))]
        game, seeds = plugin.batch_game(rules, config.game_seconds), games // len(tables)
        first, again = (_points(game, tables, seeds, workers) for _ in range(2))
        return cls(
            declared=_declared(plugin),
            defaults=dict(plugin.game.rules),
            rules=rules,
            tables=tables,
            seeds=seeds,
            traits=_traits(plugin, game, tables),
            points=first if first == again else None,
        )

    def changes_declared(self, plugin: OwnPlugin) -> list[str]:
        now = _declared(plugin)
        changes = [f"{key} is gone" for key in self.declared if key not in now]
        changes += [f"{key} is new" for key in now if key not in self.declared]
        changes += [
            f"{key} was {old[:_LONGEST]}, and is now {now[key][:_LONGEST]}"
            for key, old in self.declared.items()
            if now.get(key, old) != old
        ]
        if not changes and [*now] != [*self.declared]:
            changes.append("its genes, sides or traits are in another order")
        return changes + [f"the rule {rule} is gone" for rule in self.defaults if rule not in plugin.game.rules]

    def changes_in_play(self, plugin: OwnPlugin, seconds: float, workers: Workers) -> Iterator[str]:
        game = plugin.batch_game({**plugin.game.rules, **self.rules}, seconds)
        for name, values in _traits(plugin, game, self.tables).items():
            if not np.allclose(values, self.traits.get(name, values), atol=0):
                yield f"the trait {name} gives other values"
        if self.points is not None:
            now = _points(game, self.tables, self.seeds, workers)
            differs = ~np.isclose(now, self.points, rtol=1e-9, atol=0).all(axis=2)
            for table, seed in np.argwhere(differs)[:1]:
                yield (
                    f"it plays differently, in {differs.sum():,} of {differs.size:,} test games: "
                    f"one gave {self.points[table][seed]}, and now gives {now[table][seed]}"
                )

    def new_defaults(self, plugin: OwnPlugin) -> list[str]:
        return [rule for rule, old in self.defaults.items() if plugin.game.rules[rule] != old]


def _declared(plugin: OwnPlugin) -> dict[str, str]:
    game = plugin.game
    genes = {
        f"the gene {name}{f' of {side}' if side else ''}": _written(gene)
        for side, own in plugin.genes.items()
        for name, gene in own.items()
    }
    traits = {f"the trait {name}": f"from {low:g} to {high:g}" for name, low, high, _ in traits_of(game).values()}
    manner = {key: str(getattr(game, key)) for key in ("seats", "widest_lead", "seed_bits")}
    return genes | traits | manner | {"played_for": plugin.played_for}


def _written(part: Any) -> str:
    """Writes a gene much as a program would, and alike for any kind of list."""
    if is_dataclass(part):
        given = {each.name: getattr(part, each.name) for each in fields(part) if each.init}
        given |= {"items": [*given["items"]]} if "items" in given else {}
        return f"{type(part).__name__}({', '.join(map(_written, given.values()))})"
    return repr([*part] if isinstance(part, tuple | range) else part)


def _points(game: OwnBatchGame, tables: list[list[Design]], seeds: int, workers: Workers) -> list[list[list[float]]]:
    each_table = game_seeds(len(tables) * seeds, "fingerprint").reshape(len(tables), seeds)
    (played,) = workers.map(game.play_tables, [[*zip(tables, each_table, strict=True)]])
    return [*played.points.reshape(len(tables), seeds, -1).tolist()]


def _traits(plugin: OwnPlugin, game: OwnBatchGame, tables: list[list[Design]]) -> dict[str, list[float]]:
    seats = {side: seat for seat, side in enumerate(plugin.genes)}
    return {
        each.name: [NamedTrait(game.own, method, each).of(table[seats[each.side]]) for table in tables]
        for method, each in traits_of(plugin.game).items()
    }

"""Gives a user's game all that a built-in one has."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, create_model

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError, KeyedError
from stratagem.core.spelling import counted, quote
from stratagem.core.storage import as_yaml, find_file
from stratagem.core.yaml_reader import read_yaml
from stratagem.fitness.game import BatchGame, Seated
from stratagem.fitness.objective import PlayedFor
from stratagem.games.breeding import locked_keys
from stratagem.games.own.batch_game import OwnBatchGame, OwnGame
from stratagem.games.own.breeder import NamedTrait, OwnBreeder
from stratagem.games.own.declared import fault_of_amounts, require_sound, rules_model
from stratagem.games.own.definition import Design, Game, genes_by_side, traits_of
from stratagem.games.own.design_files import KEYS, DesignFiles
from stratagem.games.own.loci import Spent, loci_of
from stratagem.games.own.options import options_of
from stratagem.games.own.origin import Origin
from stratagem.games.own.presenter import OwnPresenter
from stratagem.games.own.trust import remember
from stratagem.genomes.budget import Budget
from stratagem.optimizer.config import Kept, RunConfig
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.run_folder import RunFolder

_GAME_SECONDS = 30.0
_TEMPLATE = """\
# Every key but `game` may be left out.
{heading}seed: 1                   # the same seed gives the same run, on any number of workers
population: 48
generations: {generations}
games_per_design: {games_per_design}     # more games give surer selection and slower generations
# game_seconds: 30        # a game that takes longer counts as hung
"""
# Points are noisier than wins, so they need more games. A solo game has no mixture to find, but close means to part.
_DEFAULTS: Mapping[str, Mapping[str, int]] = {
    "wins": {"generations": 150, "games_per_design": 200, "league_size": 80, "hall_games": 1_000},
    "points": {"generations": 100, "games_per_design": 800, "league_size": 40, "hall_games": 4_000},
    "solo": {"generations": 40, "games_per_design": 400, "league_size": 8, "hall_games": 20_000},
}


class _Config(RunConfig):
    counter_generations: int = Field(10, ge=0, le=100_000)
    game_seconds: float = Field(_GAME_SECONDS, gt=0, le=86_400)
    start_from_hall: tuple[Kept[Any], ...] = ()


class OwnPlugin:
    built_in: Mapping[str, Path] = {}

    def __init__(self, origin: Origin) -> None:
        remember(origin)
        self.origin, self.game = origin, origin.load()
        require_sound(self.game, origin.place)
        self._rules_model, game = rules_model(self.game), self.game
        self._is_solo, self.genes = game.play is Game.play, genes_by_side(game)
        self.played_for: PlayedFor = game.played_for or ("points" if self._is_solo or game.widest_lead else "wins")
        self._defaults = _DEFAULTS["solo" if self._is_solo else self.played_for]
        defaults = {**self._defaults, "margin_weight": 1.0 if self.played_for == "points" else 0.1}
        fields: dict[str, Any] = {
            key: (Annotated[type(default), *RunConfig.model_fields[key].metadata], default)
            for key, default in defaults.items()
        }
        fields["rules"] = self._rules_model, self._rules_model()
        self.config_model: type[RunConfig] = create_model("Config", __base__=_Config, **fields)
        self._reader = DesignFiles(game, self._rules_model)

    def template(self, name: str) -> str:
        rules = as_yaml({"rules": dict(self.game.rules)}) if self.game.rules else ""
        return _TEMPLATE.format(heading=as_yaml({"game": name}), **self._defaults) + rules

    def read_design(self, path: Path, notify: Notify) -> Document:
        return read_yaml(path, KEYS)

    def design(self, document: Document, must_be_legal: bool = True) -> Any:
        return self._reader.read(document)

    def with_files_read(self, config: Document, folder: Path) -> Document:
        """Puts the designs of the run that `start_from_hall` names in the place of its name."""
        path, given = ("start_from_hall",), config.get("start_from_hall")
        if not given:
            return config
        if isinstance(given, list) and all(isinstance(each, dict) for each in given):
            return config.with_value(path[0], [self.design(Document(config.place(path), each)) for each in given])
        rules = dict(config.parse(self._rules_model, "rules"))
        try:
            halls = RunFolder(find_file(str(given), folder) or Path(str(given))).read_halls()
            if not all("genes" in hall.entries[0].design for hall in halls):
                raise InputError(f"{quote(given)} is a run of {halls[0].game}, whose designs have no genes.")
            self._require_amounts(rules)
        except (InputError, KeyedError) as error:
            raise config.fault(path, error) from None
        return config.with_value(path[0], [each for hall in halls for each in self._reader.carried_over(hall, rules)])

    def for_run(self, config: Any, notify: Notify) -> Setup:
        self._require_amounts(dict(config.rules))
        if config.start_from_hall:
            notify(f"Starting with {counted(len(config.start_from_hall), 'design')} from an earlier hall.")
        if None in self.genes:
            return self._setup(config, None)
        for key in ("start_from", "trade_off"):
            if getattr(config, key):
                raise KeyedError("this cannot be given for a game whose sides differ.", key)
        # With the designs of one side as opponents, only the other is bred.
        bred = [side for side in self.genes if side not in {each.side for each in config.opponents}]
        if not bred:
            raise KeyedError("they must all be of one side; the other is then bred against them.", "opponents")
        first, *enemy = (self._setup(config, side) for side in bred)
        return replace(first, enemy=next(iter(enemy), None))

    def for_match(self, designs: Sequence[Any], seats: int, notify: Notify) -> tuple[BatchGame, list[Design]]:
        name, rules = self.origin.class_name, dict(designs[0].rules)
        if seats != self.game.seats and not self._is_solo:
            raise InputError(f"{name} has {self.game.seats} seats, not {seats}.")
        if None not in self.genes and sorted(each.side for each in designs) != sorted(map(str, self.genes)):
            raise InputError(f"A match of {name} takes one design of each side: {' and '.join(map(str, self.genes))}.")
        try:
            self._require_amounts(rules)
            players = [self._player(each, rules) for each in designs]
        except KeyedError as error:
            raise InputError(f"{name}: {error}") from None
        return self._seated(self.batch_game(rules, _GAME_SECONDS, seats), designs[0].side), players

    def batch_game(self, rules: Mapping[str, Any], seconds: float, seats: int | None = None) -> OwnBatchGame:
        own, game = OwnGame(self.origin, dict(rules)), self.game
        return OwnBatchGame(own, seats or game.seats, game.widest_lead, seconds, game.seed_bits, self._is_solo)

    def _setup(self, config: Any, side: str | None) -> Setup:
        rules = dict(config.rules)
        loci, game = loci_of(self.genes[side], rules), self.batch_game(rules, config.game_seconds)
        start = self._player(config.start_from, rules, "start_from") if config.start_from else None
        locked = locked_keys(config.lock, loci)
        if locked and (not start or {*locked} == {*loci}):
            raise KeyedError("genes can be locked only with start_from, and at least one must stay free.", "lock")
        named = [
            NamedTrait(game.own, method, each) for method, each in traits_of(self.game).items() if each.side == side
        ]
        # Where `widest_lead` alone says that points matter, it does so through the margin, which a config can lighten.
        asks_for_wins = config.margin_weight < 1 and not (self.game.played_for or self._is_solo)
        is_bold = self.played_for == "points" and not self._is_solo
        breeder = OwnBreeder(loci, named, start, locked, is_bold)
        kept = {name: start[name] for name in locked if start}
        return Setup(
            game=self._seated(game, side),
            breeder=breeder,
            challenger=OwnBreeder(loci, named, is_bold=is_bold),
            presenter=OwnPresenter(loci, rules, side),
            opponents=[self._player(opponent, rules, "opponents") for opponent in config.opponents],
            original=start,
            played_for="wins" if asks_for_wins else self.played_for,
            shows_points=True,
            shows_seats=True,
            founders=[breeder.decode(dict(each.genes) | kept) for each in config.start_from_hall if each.side == side],
            options=options_of({name: each for name, each in loci.items() if name not in locked}, rules),
            side=side,
        )

    def _seated(self, game: BatchGame, side: str | None) -> BatchGame:
        return Seated(game, [*self.genes].index(side)) if side else game

    def _player(self, design: Any, rules: Mapping[str, Any], *path: str) -> Design:
        """Gives a design's genes, if it can be paid for under these rules."""
        genes: Design = dict(design.genes)
        for name, locus in loci_of(self.genes[design.side], rules).items():
            if isinstance(locus, Spent) and (fault := locus.overspending(genes[name])):
                raise KeyedError(f"{design.name} is over its budget: {fault}.", *path)
        return genes

    def _require_amounts(self, rules: Mapping[str, Any]) -> None:
        for name, gene in (each for genes in self.genes.values() for each in genes.items()):
            if isinstance(gene, Budget) and (fault := fault_of_amounts(gene, rules)):
                raise KeyedError(f"gene {name} {fault}.", "rules")

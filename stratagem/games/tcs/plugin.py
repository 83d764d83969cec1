"""Registers Trillion Credit Squadron. The engine is imported only by what fights."""

from collections.abc import Container, Sequence
from functools import partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import Field, model_validator

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError, KeyedError
from stratagem.formats.tcs.entrants import Entrant, fit_to_fight, fleets_of
from stratagem.formats.tcs.fleet_reader import read_fleet, ship_files
from stratagem.games.plugin import PackagedPlugin
from stratagem.genomes.tcs.locks import Locks
from stratagem.genomes.tcs.wishes import CLASS_NAMES
from stratagem.optimizer.config import Kept, RunConfig
from stratagem.optimizer.setup import Setup
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.ruleset import BATTLE_RULINGS, RuleSet

if TYPE_CHECKING:
    from stratagem.games.tcs.battles import Battles


class TcsConfig(RunConfig):
    opponents: tuple[Kept[Entrant], ...] = ()
    start_from: Kept[FleetFile] | None = None
    balance_effort: float = Field(5, gt=0, le=1_000)  # a short search finds only fleets that draw
    max_classes: int = Field(6, ge=1, le=len(CLASS_NAMES))
    rules: RuleSet = RuleSet()
    doctrine: Doctrine = Doctrine()

    @model_validator(mode="after")
    def _doctrine_applies(self) -> Self:
        if self.doctrine.reserve:
            raise KeyedError("only a fleet file can name classes to hold in reserve.", "doctrine", "reserve")
        if self.start_from and self.doctrine != Doctrine():
            raise KeyedError("with start_from, the doctrine is that of the fleet file: set it there.", "doctrine")
        return self


class Tcs(PackagedPlugin):
    config_model: type[RunConfig] = TcsConfig
    designs = Path(__file__).with_name("fleets")

    def read_design(self, path: Path, notify: Notify) -> Document:
        return read_fleet(path, "", notify)

    def holds_parts(self, folder: Path) -> bool:
        return bool(ship_files(folder))

    def read_counted(self, path: Path, counts: str, notify: Notify) -> Document:
        return read_fleet(path, counts, notify)

    def design(self, document: Document, must_be_legal: bool = True) -> Entrant:
        return fit_to_fight(document) if must_be_legal else document.parse(FleetFile)

    def eurisko(self) -> FleetFile:
        return self.read_design(self.built_in["eurisko"], print).parse(FleetFile)

    def for_run(self, config: TcsConfig, notify: Notify) -> Setup:
        eurisko, opponents, original = self.eurisko(), config.opponents, config.start_from
        locks = Locks.read(config.lock, [ship.name for ship in original.ships] if original else [])

        # Only now, so that a mistyped config is refused before the compiler is loaded.
        from stratagem.games.tcs.battles import Battles
        from stratagem.games.tcs.breeder import FleetBreeder, FleetPresenter
        from stratagem.games.tcs.options import options_of
        from stratagem.genomes.tcs.decoder import load_decoder
        from stratagem.genomes.tcs.genome import FleetGenome
        from stratagem.genomes.tcs.refit import RefitGenome

        load_decoder(lambda: notify("Compiling the fleet decoder. This happens once, and takes under a minute."))
        free = FleetGenome(config.rules, config.max_classes)
        may_save = config.trade_off == "price"
        genome: FleetGenome | RefitGenome
        if original:
            genome = RefitGenome(
                original.model_copy(update={"rules": config.rules}), locks, config.max_classes, may_save
            )
        else:
            genome = FleetGenome(config.rules, config.max_classes, config.doctrine, locks.doctrine, may_save)
        battles = Battles(config.rules)
        met = [original, *(fleet for opponent in opponents for fleet in fleets_of(opponent))]
        is_met = any(fleet and fleet.ships == eurisko.ships for fleet in met)
        return Setup(
            game=battles,
            breeder=FleetBreeder(battles, genome),
            challenger=FleetBreeder(battles, free),
            presenter=FleetPresenter(),
            yardsticks={} if is_met else {"eurisko": battles.enlist(eurisko)},
            opponents=battles.enlist_all(opponents),
            original=original and battles.enlist(original),
            options=[] if original or config.lock else options_of(config.rules, config.max_classes),
        )

    def for_match(self, designs: Sequence[Entrant], seats: int, notify: Notify) -> tuple["Battles", list[Any]]:
        if seats != 2:
            raise InputError(f"A battle is between two fleets, not {seats}.")
        from stratagem.games.tcs.battles import Battles

        battles = Battles(reduce(partial(_common_rules, notify=notify), (each.rules for each in designs)))
        return battles, battles.enlist_all(designs)

    def with_commanders(
        self, game: "Battles", players: Sequence[Any], places: Container[int]
    ) -> tuple["Battles", list[Any]]:
        from stratagem.games.tcs.commanded import Commanded, CommandedBattles

        led = [Commanded(each) if place in places else each for place, each in enumerate(players)]
        return CommandedBattles(game.rules), led


def _common_rules(first: RuleSet, second: RuleSet, notify: Notify) -> RuleSet:
    """Merges two fleets' rules: a battle ruling that either changes holds for both."""
    default, changes = RuleSet(), {}
    for name in BATTLE_RULINGS:
        one, other = getattr(first, name), getattr(second, name)
        if one != other:
            if getattr(default, name) not in (one, other):
                raise InputError(f"The fleets disagree on {name} ({one} and {other}): choose with --set {name}=...")
            changes[name] = other if one == getattr(default, name) else one
            notify(f"Both fleets fight under {name}: {changes[name]}, which one of them sets.")
    return first.model_copy(update=changes)

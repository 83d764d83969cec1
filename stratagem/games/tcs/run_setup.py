"""Turns a run's config into the battles, breeder and fixed fleets that the search needs."""

from typing import TYPE_CHECKING

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.fitness.game import Notify
from stratagem.games.tcs.entrants import entrant_of, fleets_of
from stratagem.genomes.tcs.locks import Locks
from stratagem.optimizer.setup import Setup
from stratagem.players.tcs.fleet_file import FleetFile

if TYPE_CHECKING:
    from stratagem.games.tcs.game import TcsConfig


def run_setup(config: "TcsConfig", eurisko: FleetFile, notify: Notify) -> Setup:
    opponents = [entrant_of(Document("opponents", data)) for data in config.opponents]
    original = Document("start_from", config.start_from).parse(FleetFile) if config.start_from else None
    locks = Locks.read(config.lock, [ship.name for ship in original.ships] if original else [])

    # Only now, so that a mistyped config is refused before the compiler is loaded.
    from stratagem.games.tcs.battles import Battles
    from stratagem.games.tcs.breeder import FleetBreeder
    from stratagem.genomes.tcs.decoder import load_decoder
    from stratagem.genomes.tcs.genome import FleetGenome
    from stratagem.genomes.tcs.refit import RefitGenome

    load_decoder(lambda: notify("Compiling the fleet decoder. This happens once, and takes under a minute."))
    try:
        free = FleetGenome(config.rules, config.max_classes)
    except InputError as error:
        raise InputError(f"rules: {error}") from None
    may_save = config.trade_off == "price"
    genome: FleetGenome | RefitGenome
    if original:
        genome = RefitGenome(original.model_copy(update={"rules": config.rules}), locks, config.max_classes, may_save)
    else:
        genome = FleetGenome(config.rules, config.max_classes, config.doctrine, locks.doctrine, may_save)
    battles = Battles(config.rules)
    met = [original, *(fleet for opponent in opponents for fleet in fleets_of(opponent))]
    is_met = any(fleet and fleet.ships == eurisko.ships for fleet in met)
    return Setup(
        game=battles,
        breeder=FleetBreeder(battles, genome),
        challenger=FleetBreeder(battles, free),
        yardsticks={} if is_met else {"eurisko": battles.enlist(eurisko)},
        opponents=battles.enlist_all(opponents),
        original=original and battles.enlist(original),
    )

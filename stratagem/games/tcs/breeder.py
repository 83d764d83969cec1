"""Fleets as the search breeds them."""

from collections.abc import Sequence
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.formats.contrasts import told_apart
from stratagem.formats.tcs.breakdown import breakdown
from stratagem.formats.tcs.outline import family, idea, main_class
from stratagem.formats.tcs.published.writer import published_sheet
from stratagem.formats.tcs.sheets import doctrine_text, fleet_sheets
from stratagem.games.breeding import Varying
from stratagem.games.tcs import traits
from stratagem.games.tcs.battles import Battles, Contender
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.genomes.tcs.refit import RefitGenome
from stratagem.optimizer.breeder import Trait
from stratagem.rules.tcs.squadron import Squadron


class FleetBreeder(Varying[FleetGenome | RefitGenome]):
    traits: Sequence[Trait] = traits.TRAITS

    def __init__(self, battles: Battles, genome: FleetGenome | RefitGenome) -> None:
        super().__init__(genome)
        self._battles = battles

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        return self._genome.with_trait(genome, trait, value)

    def decode(self, genome: Genome) -> Contender:
        return self._battles.enlist(*self._genome.costed(genome))

    def is_legal(self, player: Contender) -> bool:
        """Asks the rule checker. A refit whose ships are all locked may fight as published, faults and all."""
        return player.fleet.as_published or not Squadron.of(player.fleet).faults()

    def niche(self, player: Contender) -> str:
        return idea(player.squadron, player.fleet.doctrine)

    def measure(self, player: Contender) -> dict[str, float]:
        return traits.measure(player.squadron, player.fleet.doctrine)

    def marks(self, player: Contender) -> list[str]:
        return [family(player.squadron, player.fleet.doctrine)]


class FleetPresenter:
    noun = "fleet"

    def export(self, player: Contender, name: str) -> dict[str, Any]:
        return player.fleet.model_copy(update={"name": name}).as_data()

    def summary(self, player: Contender, others: Sequence[Contender] = ()) -> str:
        return told_apart(player, others, lambda each: each.outline, _details)

    def describe(self, player: Contender) -> str:
        return f"{fleet_sheets(player.squadron)}\n{doctrine_text(player.fleet.doctrine)}"

    def sheet(self, player: Contender, name: str) -> str:
        return published_sheet(player.fleet.model_copy(update={"name": name}))

    def breakdown(self, player: Contender) -> dict[str, dict[str, float]]:
        return breakdown(player.squadron)


def _details(player: Contender) -> dict[str, Any]:
    """What an outline leaves out: the orders, and the main class's fittings."""
    doctrine = player.fleet.doctrine
    ship = main_class(player.squadron, doctrine).ship
    return {
        **doctrine.model_dump(exclude={"reserve"}),
        **ship.model_dump(include={"computer", "meson_screen", "nuclear_damper", "power_plant", "frozen_watch"}),
        **{f"{each.weapon} batteries": each.batteries for each in ship.weapons},
        "classes": len(player.fleet.ships),
        "classes in reserve": len(doctrine.reserve),
        "MCr": round(player.squadron.cost_mcr),
    }

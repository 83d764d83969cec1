"""Fleets as the search breeds them."""

from collections.abc import Sequence
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.fitness.game import Trait
from stratagem.games.breeding import Varying
from stratagem.games.tcs import traits
from stratagem.games.tcs.battles import Battles, Contender
from stratagem.genomes.fleet.genome import FleetGenome
from stratagem.genomes.fleet.refit import RefitGenome
from stratagem.reports.high_guard.breakdown import breakdown
from stratagem.reports.high_guard.outline import idea, outline
from stratagem.reports.high_guard.published import published_sheet
from stratagem.reports.high_guard.sheets import doctrine_text, fleet_sheets


class FleetBreeder(Varying[FleetGenome | RefitGenome]):
    noun = "fleet"
    traits: Sequence[Trait] = traits.TRAITS

    def __init__(self, battles: Battles, genome: FleetGenome | RefitGenome) -> None:
        super().__init__(genome)
        self._battles = battles

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        return self._genome.with_trait(genome, trait, value)

    def decode(self, genome: Genome) -> Contender:
        return self._battles.enlist(self._genome.decode(genome))

    def niche(self, player: Contender) -> str:
        return idea(player.squadron, player.fleet.doctrine)

    def measure(self, player: Contender) -> dict[str, float]:
        return traits.measure(player.squadron, player.fleet.doctrine)

    def export(self, player: Contender, name: str) -> dict[str, Any]:
        return player.fleet.model_copy(update={"name": name}).as_data()

    def summary(self, player: Contender) -> str:
        return outline(player.squadron, player.fleet.doctrine)

    def describe(self, player: Contender) -> str:
        return f"{fleet_sheets(player.squadron)}\n{doctrine_text(player.fleet.doctrine)}"

    def sheet(self, player: Contender, name: str) -> str:
        return published_sheet(player.fleet.model_copy(update={"name": name}))

    def breakdown(self, player: Contender) -> dict[str, dict[str, float]]:
        return breakdown(player.squadron)

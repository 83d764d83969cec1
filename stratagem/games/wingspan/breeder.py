"""Weights as the search breeds them."""

from typing import Any

from stratagem.core.aliases import Genome
from stratagem.games.breeding import Retuning
from stratagem.games.wingspan.contests import Contender
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.players.wingspan.player_file import PlayerFile
from stratagem.reports.wingspan.weights import weights_summary, weights_text
from stratagem.rules.wingspan.ruleset import RuleSet


class WeightsBreeder(Retuning):
    def __init__(self, rules: RuleSet, genome: WeightVectors) -> None:
        super().__init__(genome)
        self._rules = rules

    def decode(self, genome: Genome) -> Contender:
        return Contender(PlayerFile(kind="weights", weights=self._genome.decode(genome)), self._rules)

    def measure(self, player: Contender) -> dict[str, float]:
        return self._genome.measure(player.file.weights)

    def export(self, player: Contender, name: str) -> dict[str, Any]:
        return player.file.model_copy(update={"name": name, "rules": self._rules}).as_data()

    def describe(self, player: Contender) -> str:
        return weights_text(player.file.weights)

    def sheet(self, player: Contender, name: str) -> str:
        return f"{name}\n\n{self.describe(player)}\n"

    def summary(self, player: Contender) -> str:
        return weights_summary(player.file.weights)

    niche = summary

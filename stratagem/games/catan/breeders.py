"""Policies and weights as the search breeds them."""

from collections.abc import Sequence
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.fitness.game import Trait
from stratagem.games.breeding import Retuning, Varying
from stratagem.games.catan import policy_traits
from stratagem.games.catan.contests import Contender
from stratagem.genomes.catan.policies import PolicyGenome, keys_that_matter
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.players.catan.player_file import PlayerFile
from stratagem.players.catan.policy import Policy
from stratagem.reports.catan import players as words
from stratagem.rules.catan.ruleset import RuleSet


class _Sheets:
    _rules: RuleSet

    def export(self, player: Contender, name: str) -> dict[str, Any]:
        return player.file.model_copy(update={"name": name, "rules": self._rules}).as_data()

    def describe(self, player: Contender) -> str:
        if player.file.policy:
            return words.policy_text(player.file.policy, keys_that_matter(self._rules))
        return words.weights_text(player.file.weights)

    def sheet(self, player: Contender, name: str) -> str:
        return f"{name}\n\n{self.describe(player)}\n"


class PolicyBreeder(_Sheets, Varying[PolicyGenome]):
    noun = "policy"

    def __init__(self, rules: RuleSet, genome: PolicyGenome) -> None:
        super().__init__(genome)
        self._rules = rules
        matters = {key: key in keys_that_matter(rules) for key in Policy.model_fields}
        matters["cards"] = rules.development_cards
        self.traits: Sequence[Trait] = [trait for trait in policy_traits.TRAITS if matters.get(trait.key, True)]

    def decode(self, genome: Genome) -> Contender:
        return Contender.of(PlayerFile(kind="policy", policy=self._genome.decode(genome)))

    def breakdown(self, player: Contender) -> dict[str, dict[str, float]]:
        return {}

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        return policy_traits.without(genome, trait)

    def niche(self, player: Contender) -> str:
        policy, corners = _policy(player), _policy(player).corners
        taste = "ore and grain" if corners.ore + corners.grain > corners.brick + corners.lumber else "other corners"
        return "harbor first" if policy.harbor_first else f"{policy.stages[0].builds[0].build} first, {taste}"

    def measure(self, player: Contender) -> dict[str, float]:
        return policy_traits.measure(_policy(player).model_dump())

    def summary(self, player: Contender) -> str:
        return words.policy_summary(_policy(player))


class WeightsBreeder(_Sheets, Retuning):
    def __init__(self, rules: RuleSet, genome: WeightVectors) -> None:
        super().__init__(genome)
        self._rules = rules

    def decode(self, genome: Genome) -> Contender:
        return Contender.of(PlayerFile(kind="weights", weights=self._genome.decode(genome)))

    def measure(self, player: Contender) -> dict[str, float]:
        return self._genome.measure(player.file.weights)

    def summary(self, player: Contender) -> str:
        return words.weights_summary(player.file.weights)

    niche = summary


def _policy(player: Contender) -> Policy:
    assert player.file.policy is not None
    return player.file.policy

"""Policies as the search breeds them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.formats.catan import players as words
from stratagem.games.breeding import PlayerPresenter, Varying
from stratagem.games.catan import policy_traits
from stratagem.games.catan.batch_game import Contender
from stratagem.genomes.catan.policies import PolicyGenome, keys_that_matter
from stratagem.optimizer.breeder import Trait
from stratagem.players.catan.player_file import PlayerFile
from stratagem.players.catan.policy import Policy
from stratagem.rules.catan.ruleset import RuleSet


class PolicyBreeder(Varying[PolicyGenome]):
    has_one_hill = True

    def __init__(self, rules: RuleSet, genome: PolicyGenome) -> None:
        super().__init__(genome)
        self._rules = rules
        matters = {key: key in keys_that_matter(rules) for key in Policy.model_fields}
        matters["cards"] = rules.development_cards
        self.traits: Sequence[Trait] = [trait for trait in policy_traits.TRAITS if matters.get(trait.key, True)]

    def decode(self, genome: Genome) -> Contender:
        return Contender(PlayerFile(kind="policy", policy=self._genome.decode(genome)), self._rules)

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        return policy_traits.without(genome, trait)

    def niche(self, player: Contender) -> str:
        policy, corners = _policy(player), _policy(player).corners
        taste = "ore and grain" if corners.ore + corners.grain > corners.brick + corners.lumber else "other corners"
        return "harbor first" if policy.harbor_first else f"{policy.stages[0].builds[0].build} first, {taste}"

    def measure(self, player: Contender) -> dict[str, float]:
        return policy_traits.measure(_policy(player).model_dump())

    def marks(self, player: Contender) -> list[str]:
        return [self.niche(player)]


def policy_presenter(rules: RuleSet) -> PlayerPresenter:
    text = partial(words.policy_text, keys=keys_that_matter(rules))
    return PlayerPresenter("policy", rules, words.policy_summary, text, _settings, "policy")


def _settings(policy: Policy) -> dict[str, Any]:
    steps = {f"{step.build} {key}": getattr(step, key) for step in policy.stages[0].builds for key in ("when", "trade")}
    return {**dict(policy.corners), **steps, **policy.model_dump(exclude={"corners", "stages"})}


def _policy(player: Contender) -> Policy:
    assert player.file.policy is not None
    return player.file.policy

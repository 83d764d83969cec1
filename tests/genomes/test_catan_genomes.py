import copy
from random import Random

import pytest

from stratagem.formats.catan.players import policy_text
from stratagem.games.catan import policy_traits
from stratagem.games.catan.plugin import Catan
from stratagem.genomes.catan.policies import PolicyGenome, keys_that_matter
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.players.catan.weights import GROUPS, WEIGHTS, Weights
from stratagem.rules.catan.ruleset import RuleSet


def lineage(genome, count=400):
    rng = Random(1)
    members = genome.founders(8, rng)
    while len(members) < count:
        parent = rng.choice(members[-4:])
        before = copy.deepcopy(parent)
        members.append(genome.mutate(genome.cross(parent, rng.choice(members[-20:]), rng), rng))
        assert parent == before
    return members


def test_every_offspring_is_a_policy_that_can_be_put_in_words():
    genome = PolicyGenome(RuleSet())
    for genes in lineage(genome):
        text = policy_text(genome.decode(genes), keys_that_matter(RuleSet()))
        assert text.count("Trade with the bank") == len(genes["stages"])


def test_locked_keys_and_those_that_the_rules_make_idle_never_change():
    original = Catan().built_in_player("harbor-first").policy
    genome = PolicyGenome(RuleSet(base="study"), original, ["corners"])
    policies = [genome.decode(genes) for genes in lineage(genome)]
    assert {(each.corners, each.robber, each.offers) for each in policies} == {(original.corners, "most-pips", "never")}
    assert len({each.stages for each in policies}) > 100
    assert not any(step.build == "card" for each in policies for stage in each.stages for step in stage.builds)


@pytest.mark.parametrize("trait", policy_traits.TRAITS, ids=lambda trait: trait.key)
def test_a_knock_out_removes_its_trait(trait):
    genome = PolicyGenome(RuleSet())
    bearers = [genes for genes in lineage(genome) if trait.is_present(policy_traits.measure(genes)[trait.key])]
    without = [genome.decode(policy_traits.without(genes, trait.key)).model_dump() for genes in bearers]
    assert sum(trait.is_present(policy_traits.measure(genes)[trait.key]) for genes in without) < len(bearers) / 10


def test_a_vector_moves_only_free_weights_and_each_by_its_step():
    vectors = WeightVectors(GROUPS, Weights(), locked=["trading", "buy"])
    weights = vectors.decode({"vector": [2.0] * vectors.dimensions})
    fixed = {"buy", *GROUPS["trading"]}
    expected = {name: each.guess + 2 * each.step * (name not in fixed) for name, each in WEIGHTS.items()}
    assert dict(weights) == pytest.approx(expected)
    assert vectors.measure(weights)["robber"] == pytest.approx(2)

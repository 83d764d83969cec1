"""Turns a run's config into the games, breeder and fixed players that the search needs."""

from typing import TYPE_CHECKING, Any

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.games.breeding import WeightsBreeder, WeightsWords, locked_keys, unlocked_weights
from stratagem.genomes.catan.policies import PolicyGenome
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.optimizer.setup import Setup
from stratagem.players.catan.policy import Policy
from stratagem.players.catan.weights import GROUPS, Weights
from stratagem.reports.catan import players as words

if TYPE_CHECKING:
    from stratagem.games.catan.game import Catan, CatanConfig

_WORDS = WeightsWords(words.weights_summary, words.weights_text)


def run_setup(config: "CatanConfig", kit: "Catan") -> Setup:
    rules = config.rules
    original = kit.player(Document("start_from", config.start_from)) if config.start_from else None
    kind = config.genome or ("weights" if original and original.weights else "policy")
    if original and (original.kind != kind):
        raise InputError(f"start_from: this run evolves a player of kind {kind}, not {original.kind}.")
    if config.lock and kind == "policy" and not original:
        raise InputError("lock: a policy's keys can be locked only with start_from.")
    genome: Any = (
        PolicyGenome(rules, original.policy if original else None, locked_keys(config.lock, Policy.model_fields))
        if kind == "policy"
        else unlocked_weights(GROUPS, original.weights if original else Weights(), config.lock)
    )

    # Only now, so that a bad config is refused before the compiler is loaded.
    from stratagem.games.catan.contests import Contests
    from stratagem.games.catan.policy_breeder import PolicyBreeder

    breeders: list[Any] = (
        [PolicyBreeder(rules, each) for each in (genome, PolicyGenome(rules))]
        if kind == "policy"
        else [WeightsBreeder(kit, rules, each, _WORDS) for each in (genome, WeightVectors(GROUPS, Weights()))]
    )
    names = ["city-first", *(["evolved"] if kind == "policy" and rules.players > 1 else [])]
    return kit.setup(
        config,
        original,
        names,
        game=Contests(rules, max(2, rules.players)),
        breeder=breeders[0],
        challenger=breeders[1],
        played_for="fewest points" if rules.players == 1 else "wins",
        shows_champion=kind == "policy",
    )

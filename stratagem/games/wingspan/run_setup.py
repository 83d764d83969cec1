"""Turns a run's config into the games, breeder and fixed players that the search needs."""

from functools import partial
from typing import TYPE_CHECKING

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.games.breeding import WeightsBreeder, WeightsWords, unlocked_weights
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.optimizer.setup import Setup
from stratagem.players.wingspan.weights import GROUPS, Weights
from stratagem.reports.wingspan import weights as words

if TYPE_CHECKING:
    from stratagem.games.wingspan.game import Wingspan, WingspanConfig

_WORDS = WeightsWords(words.weights_summary, words.weights_text)


def run_setup(config: "WingspanConfig", kit: "Wingspan") -> Setup:
    rules = config.rules
    original = kit.player(Document("start_from", config.start_from)) if config.start_from else None
    if original and original.kind != "weights":
        raise InputError(f"start_from: a run evolves a player of kind weights, not {original.kind}.")
    vectors = unlocked_weights(GROUPS, original.weights_for(rules) if original else Weights(), config.lock)

    # Only now, so that a bad config is refused before the compiler is loaded.
    from stratagem.games.wingspan.card_study import study_cards
    from stratagem.games.wingspan.contests import Contests

    contests = Contests(rules)
    return kit.setup(
        config,
        original,
        ("greedy", "evolved"),
        game=contests,
        breeder=WeightsBreeder(kit, rules, vectors, _WORDS),
        challenger=WeightsBreeder(kit, rules, WeightVectors(GROUPS, Weights()), _WORDS),
        study=partial(study_cards, contests, config.card_games, config.seed) if config.card_games > 1 else None,
    )

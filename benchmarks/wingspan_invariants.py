"""Plays random games of Wingspan over all sets and numbers of players, and checks that nothing is lost or overfilled.

Every game is checked at its end, and one more for each hundred at every decision.
"""

import argparse
import sys
from itertools import combinations, product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from stratagem.fitness.seeds import game_seeds
from stratagem.games.wingspan.batch_game import Contender
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.runner import Runner
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import SETS
from tests.rules.wingspan.test_properties import eager_game, states_of
from tests.wingspan_invariants import broken

BATCH = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--player", default="random")
    options = parser.parse_args()
    mixes = [sets for size in (1, 2, 3) for sets in combinations(SETS, size)]
    tables = [RuleSet(sets=sets, players=players) for sets, players in product(mixes, range(2, 6))]
    seated = [(Runner(rules), Contender(Wingspan().built_in_player(options.player), rules)) for rules in tables]
    batches, positions = -(-options.games // BATCH), 0
    for batch in range(batches):
        runner, player = seated[batch % len(seated)]
        _, ends = runner.final_states([player.agent] * player.rules.players, game_seeds(BATCH, "invariants", batch))
        followed = states_of(eager_game(player.rules, batch))
        positions += len(followed)
        if faults := broken(player.rules, ends) + broken(player.rules, followed):
            sys.exit(f"Batch {batch}, under {player.rules.shorthand()}, breaks: {', '.join(faults)}.")
    print(f"No invariant is broken at the ends of {batches * BATCH:,} games, or in {positions:,} other positions.")


if __name__ == "__main__":
    main()

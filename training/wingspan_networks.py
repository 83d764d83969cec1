"""Trains Wingspan's two networks for one mat, round by round, on games that the policy network plays against itself.

The value network learns from those games by TD(lambda), and the policy network from the value network. Both start from
the evolved weights: the policy corrects their judgement, and both take it among their inputs.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np
from wingspan_learner import Learner
from wingspan_self_play import MOVES, SelfPlay

from stratagem.fitness.seeds import game_seeds
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.net import FOLDER, SHAPES, write_net
from stratagem.players.wingspan.traits import traits_of
from stratagem.rules.wingspan.book import book_of
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import MOST_PLAYERS

_NO_NECTAR = "original, european, asia, promos"
# For each mat: the usual rules, those with the later sets, and rare ones of which each round has one.
RULES = {
    "original": [
        RuleSet(),
        RuleSet(sets=_NO_NECTAR),
        RuleSet(players=3, sets="original, european"),
        RuleSet(players=4, goal_side="blue"),
        RuleSet(sets="original, european", goal_side="blue"),
        RuleSet(players=5, sets=_NO_NECTAR),
        RuleSet(sets="everything", mat="original"),
    ],
    "oceania": [
        RuleSet(sets="all"),
        RuleSet(sets="everything"),
        RuleSet(players=3, sets="all"),
        RuleSet(players=4, sets="everything", goal_side="blue"),
        RuleSet(sets="original, oceania", goal_side="blue"),
        RuleSet(players=5, sets="all"),
        RuleSet(sets=_NO_NECTAR, mat="oceania"),
    ],
}
GAMES = (360, 100, 40)  # of each in a round; fewer with more than two players
KEPT_POSITIONS, KEPT_DECISIONS = 1_500_000, 500_000
VALUE_STEPS, VALUE_BATCH = 16, 2_048
POLICY_STEPS, POLICY_BATCH = 14, 2_048
LAST_RATE, WARM_ROUNDS = 2e-5, 10
DECAY = 0.8  # lambda, for each player's turn
ROUNDS_WITHOUT_TD, ROUNDS_WITHOUT_POLICY = 10, 30
USUAL_POINTS = 85


class School:
    def __init__(self, mat: str, seed: int, start: Path | None) -> None:
        self._mat, self._seed, self._rng = mat, seed, np.random.default_rng(seed)
        self._books = [book_of(rules) for rules in RULES[mat]]
        agents = {book: Wingspan().built_in_contender("search", book.rules).agent for book in self._books}
        self._games = SelfPlay(agents, KEPT_POSITIONS, KEPT_DECISIONS)
        traits = traits_of(book_of(RuleSet(sets="everything", mat=mat)))
        self._value = Learner(SHAPES["value"], traits, 10, self._rng)
        self._value.weights["output"][-1, 1] = USUAL_POINTS / 10
        self._policy = Learner(SHAPES["policy"], traits, 1, self._rng)
        self._learners, self._is_new = {"value": self._value, "policy": self._policy}, not start
        for name, learner in self._learners.items() if start else ():
            with np.load(f"{start}-{name}.npz") as file:
                learner.start_from({key: array.astype(np.float32) for key, array in file.items()})
        self._hand_over(None)

    def play(self, number: int) -> list[float]:
        """Plays a round of games, and gives the mean points under the usual rules and with the later sets."""
        self._games.log["decay"] = 1 if self._is_new and number <= ROUNDS_WITHOUT_TD else DECAY
        self._games.log["teaches"] = number > (ROUNDS_WITHOUT_POLICY if self._is_new else 0)
        books, means = [*self._books[:2], self._books[2 + number % (len(self._books) - 2)]], []
        for kind, (book, games) in enumerate(zip(books, GAMES, strict=True)):
            seeds = game_seeds(math.ceil(games * 4 / book.rules.players**2), "lessons", self._seed, number, kind)
            means.append(self._games.play(book, seeds))
        return means[:2]

    def learn(self, rate: float, out: Path | None) -> list[float]:
        """Gives each network's error in points. The networks are saved in `out`, if it is given."""
        squares = [np.mean([self._value_step(rate) for _ in range(VALUE_STEPS)]), 0]
        if self._games.log["decisions"]:
            squares[1] = np.mean([self._policy_step(rate) for _ in range(POLICY_STEPS)])
        self._hand_over(out)
        return [math.sqrt(each) for each in squares]

    def _hand_over(self, out: Path | None) -> None:
        for name, learner in self._learners.items():
            layers = learner.layers()
            write_net(self._games.networks[0][name], layers, layers["birds"])
            if out:
                halved = {key: array.astype(np.float16) for key, array in layers.items()}
                np.savez_compressed(out / f"{self._mat}-{name}.npz", **halved)

    def _value_step(self, rate: float) -> float:
        lessons = self._games.positions
        firsts = self._rng.integers(min(self._games.log["positions"], len(lessons)), size=VALUE_BATCH)
        firsts = firsts[(lessons["seats"][firsts] > 0) & (lessons["strays"][firsts] == 0)]
        seats = lessons["seats"][firsts]
        moments, seat = np.nonzero(np.arange(MOST_PLAYERS) < seats[:, None])
        return self._value.learn(lessons, (firsts[moments] + seat) % len(lessons), seats, rate)

    def _policy_step(self, rate: float) -> float:
        lessons = self._games.moves
        chosen = self._rng.integers(min(self._games.log["decisions"], len(lessons)), size=POLICY_BATCH)
        decisions, moves = np.nonzero(lessons["is_used"][chosen])
        groups = np.unique_counts(decisions).counts
        return self._policy.learn(lessons.ravel(), chosen[decisions] * MOVES + moves, groups, rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mat", choices=RULES)
    parser.add_argument("--rounds", type=int, default=800, help=f"of about {sum(GAMES)} games each")
    parser.add_argument("--rate", type=float, default=4e-3, help="of learning, at first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="networks to go on from: their path, without -value.npz")
    parser.add_argument("--out", type=Path, default=FOLDER)
    options = parser.parse_args()
    school, figures, started = School(options.mat, options.seed, options.start), [], time.monotonic()
    for number in range(1, options.rounds + 1):
        rate = LAST_RATE + options.rate * min(number / WARM_ROUNDS, (1 - number / options.rounds) ** 2)
        is_reported = number % max(1, options.rounds // 20) == 0 or number == options.rounds
        figures.append(school.play(number) + school.learn(rate, options.out if is_reported else None))
        if is_reported:
            usual, later, value, policy = np.mean(figures, axis=0)
            print(
                f"Round {number}, {time.monotonic() - started:.0f} s: {usual:.1f} points, {later:.1f} with the later",
                f"sets. Errors: {value:.2f} in value, {policy:.2f} in policy.",
                flush=True,
            )
            figures.clear()


if __name__ == "__main__":
    main()

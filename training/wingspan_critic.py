"""Makes the critic of Wingspan's `search` for one mat: rounds of lessons from self-play, each followed by a new fit."""

import argparse
from pathlib import Path

import numpy as np
from wingspan_lessons import lessons_from

from stratagem.fitness.scores import mean_with_interval
from stratagem.fitness.seeds import game_seeds
from stratagem.games.wingspan.batch_game import Contender, points_of
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.critic import CRITIC, FOLDER, NEURONS
from stratagem.players.wingspan.runner import Runner
from stratagem.rules.wingspan.book import book_of
from stratagem.rules.wingspan.ruleset import RuleSet

RULES = {"original": RuleSet(), "oceania": RuleSet(base="all-sets")}
GAMES_AT_ONCE, TEST_GAMES = 5_000, 6_000
BATCH, EPOCHS, RATE = 2_048, 8, 8e-3
DECAY, CARD_DECAY = 2e-5, 1e-4
Network = dict[str, np.ndarray]


def first_guess(rng: np.random.Generator) -> Network:
    spreads = {"situation": 0.15, "move": 0.3, "kinds": 0.3, "output": 0.02, "cards": 0}
    return {name: rng.normal(0, spread, CRITIC[name].shape).astype(np.float32) for name, spread in spreads.items()}


def columns(lessons: np.ndarray) -> dict[str, np.ndarray]:
    moves = lessons["moves"]
    return {
        "situation": lessons["situation"].astype(np.float16),
        "facts": moves["facts"].astype(np.float16),
        "gain": lessons["gain"].astype(np.float32),
        **{name: moves[name].astype(np.int16) for name in ("kind", "role", "card", "sign")},
    }


def gradients(net: Network, batch: dict[str, np.ndarray]) -> Network:
    """Of the squared error in the difference between the two moves. A late lesson holds less luck, and counts more."""
    situation, facts = batch["situation"].astype(np.float32), batch["facts"].astype(np.float32)
    time_left, card = situation[:, :1], (batch["role"], batch["card"])
    excitement = (situation @ net["situation"])[:, None] + facts @ net["move"] + net["kinds"][batch["kind"]]
    fired = np.maximum(excitement, 0)
    at_end, for_time = np.moveaxis(net["cards"][card], -1, 0)
    worth = fired @ net["output"] + batch["sign"] * (at_end + time_left * for_time)
    error = (worth[:, 1] - worth[:, 0] - batch["gain"]) / (0.15 + time_left[:, 0]) / len(worth)
    by_move = np.stack([-error, error], axis=1)
    by_neuron = by_move[..., None] * net["output"] * (excitement > 0)
    flat, kinds = by_neuron.reshape(-1, by_neuron.shape[-1]), np.eye(len(net["kinds"]), dtype=np.float32)
    places = np.ravel_multi_index(card, net["cards"].shape[:2]).ravel()
    by_card = [
        np.bincount(places, (by_move * batch["sign"] * factor).ravel(), net["cards"].size // 2)
        for factor in (1, time_left)
    ]
    return {
        "situation": situation.T @ by_neuron.sum(axis=1),
        "move": facts.reshape(len(flat), -1).T @ flat,
        "kinds": kinds[batch["kind"].ravel()].T @ flat,
        "output": by_move.ravel() @ fired.reshape(flat.shape),
        "cards": np.stack(by_card, axis=1).reshape(net["cards"].shape).astype(np.float32),
    }


def fitted(lessons: dict[str, np.ndarray], rng: np.random.Generator) -> Network:
    """By Adam, with a rate that falls to nothing."""
    net, count = first_guess(rng), len(lessons["gain"])
    means, squares = ({name: np.zeros_like(array) for name, array in net.items()} for _ in range(2))
    order = np.concatenate([rng.permutation(count) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, rows in enumerate(batches, 1):
        rate = RATE * (1 - step / len(batches)) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        for name, slope in gradients(net, {key: column[rows] for key, column in lessons.items()}).items():
            slope += (CARD_DECAY if name == "cards" else DECAY) * 3e7 / count * net[name]
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.001 * (slope**2 - squares[name])
            net[name] -= rate * means[name] / (np.sqrt(squares[name]) + 1e-8)
    return net


def with_critic(agent: np.ndarray, net: Network) -> np.ndarray:
    taught = agent.copy()
    for name, value in {"neurons": NEURONS, **net}.items():
        taught["critic"][name] = value
    return taught


def progress(rules: RuleSet, plain: np.ndarray, taught: np.ndarray) -> str:
    runner, seeds = Runner(rules), game_seeds(TEST_GAMES // 2, "critic's test")
    first, second = (points_of(runner.play(agents, seeds), 2) for agents in ([taught, plain], [plain, taught]))
    lead, (low, high) = mean_with_interval((first[:, 0] - first[:, 1] + second[:, 1] - second[:, 0]) / 2)
    own = points_of(runner.play([taught] * 2, seeds), 2).mean()
    return f"leads the weights alone by {lead:.1f} ({low:.1f}-{high:.1f}), and scores {own:.1f} against itself"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mat", choices=RULES)
    parser.add_argument("--rounds", type=int, default=5, help="the one for Oceania had 3")
    parser.add_argument("--games", type=int, default=80_000, help="in each round")
    parser.add_argument("--out", type=Path, default=FOLDER)
    options = parser.parse_args()
    rules, rng, parts = RULES[options.mat], np.random.default_rng(1), []
    plain = taught = Contender(Wingspan().built_in_player("evolved"), rules).agent
    for number in range(1, options.rounds + 1):
        for batch in range(-(-options.games // GAMES_AT_ONCE)):
            seeds = game_seeds(min(options.games, GAMES_AT_ONCE), "lessons", number, batch)
            parts.append(columns(lessons_from(book_of(rules), taught, seeds)))
        lessons = {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}
        net = fitted(lessons, rng)
        taught = with_critic(plain, net)
        np.savez_compressed(options.out / f"{options.mat}.npz", **net)
        print(f"After {len(lessons['gain']):,} lessons it {progress(rules, plain, taught)}.", flush=True)


if __name__ == "__main__":
    main()

"""Trains Catan's value network by TD(lambda): round by round, it plays itself and learns from those games.

The first rounds are played by the evolved weights. This needs PyTorch: pip install '.[train]'.
"""

import argparse
import math
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from catan_self_play import blank_state, lessons_from, load_self_play

from stratagem.fitness.scores import wilson
from stratagem.fitness.seeds import game_seeds
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.agent import agent_of
from stratagem.players.catan.runner import Runner
from stratagem.players.catan.value_net.biases import BIASES, Biases
from stratagem.players.catan.value_net.features import FIRST_PRIVATE, INPUTS
from stratagem.players.catan.value_net.net import DISCARD_LIMITS, FILE, NARROW, NET, POINTS_TO_WIN, UNIT, WIDE
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import MOST_PLAYERS

PARTS, GAMES_PER_PART, ROUNDS_BY_WEIGHTS = 8, 125, 10
ROUNDS_TO_REVISION = 8  # each lesson is learned a second time, so many rounds later
SEAT_SHARES, TRADING_SHARE, VARIANT_SHARE = {2: 0.25, 3: 0.1, 4: 0.65}, 0.15, 0.12
BATCH, RATE, LAST_RATE, MEMORY = 1_024, 1.5e-3, 3e-5, 0.99
FIRST_DECAY, LAST_DECAY = 0.95, 0.7  # lambda, for each turn
ALL_SHOWN_SHARE = 0.3  # of the lessons; in the rest, one seat's cards are shown
RIDGE, TEST_GAMES = 0.1, 2_000


class Model(torch.nn.Module):
    """The network as it is trained. Whitening the inputs makes it learn several times faster."""

    def __init__(self, sample: torch.Tensor) -> None:
        super().__init__()
        spread = sample.std(0).clamp(min=0.5)
        scaled = (sample - sample.mean(0)) / spread
        sizes, axes = torch.linalg.eigh(scaled.T @ scaled / len(sample))
        self.register_buffer("mean", sample.mean(0))
        self.register_buffer("whitening", axes / (sizes + RIDGE).sqrt() @ axes.T / spread)
        self.first, self.output = torch.nn.Linear(INPUTS, WIDE), torch.nn.Linear(NARROW, 1, bias=False)
        # Without batch normalization, most of these neurons soon stop firing.
        self.second, self.third = (
            torch.nn.Sequential(torch.nn.Linear(width, NARROW, bias=False), torch.nn.BatchNorm1d(NARROW))
            for width in (WIDE, NARROW)
        )

    def first_layer(self) -> tuple[torch.Tensor, torch.Tensor]:
        weights = self.first.weight @ self.whitening
        return weights, self.first.bias - weights @ self.mean

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        wide = torch.nn.functional.linear(inputs, *self.first_layer()).relu_()
        return self.output(self.third(self.second(wide).relu_()).relu_())[..., 0]

    @torch.no_grad()
    def as_net(self) -> np.ndarray:
        net, weights = np.zeros(1, NET), (self.first_layer()[0] / UNIT).round().clamp(-32_767, 32_767)
        net["first"], net["first_bias"] = weights.T, (self.first.bias / UNIT - weights @ self.mean).round()
        for name in ("second", "third"):
            layer = torch.nn.utils.fuse_linear_bn_eval(*getattr(self, name).eval())
            net[name], net[f"{name}_bias"] = layer.weight.T, layer.bias
        net["output"] = self.output.weight[0]
        return net


class Table:
    """Draws the rules and the players of each game."""

    def __init__(self, seed: int) -> None:
        evolved, self._seed = Catan().built_in_player("evolved"), seed
        self.by_weights = agent_of(evolved.model_copy(update={"value_net": None}))
        self.by_net = agent_of(evolved.model_copy(update={"value_net": Biases()}))

    def lessons(self, net: np.ndarray, number: int, part: int, decay: float) -> np.ndarray:
        rng, is_early = np.random.default_rng([self._seed, number, part]), number < ROUNDS_BY_WEIGHTS
        states = np.concatenate([np.repeat(blank_state(drawn_rules(rng)), 5) for _ in range(GAMES_PER_PART // 5)])
        agents = np.full((len(states), MOST_PLAYERS), self.by_weights if is_early else self.by_net)
        for name, bias in BIASES.items():  # seats differ in style
            agents["biases"][name] += rng.normal(0, bias.step / 2, agents.shape)
        seeds = game_seeds(len(states), "lessons", self._seed, number, part)
        return lessons_from(net, states, agents, seeds, 1.0 if is_early else decay)

    def strength(self, net: np.ndarray, seats: int) -> str:
        runner, wins = Runner(RuleSet(players=seats, player_trades=False), net), 0
        for seat in range(seats):
            agents = [self.by_net if each == seat else self.by_weights for each in range(seats)]
            wins += np.sum(runner.play(agents, game_seeds(TEST_GAMES // seats, "test", seat))["winner"] == seat)
        return f"{wilson(wins / TEST_GAMES, TEST_GAMES)} of {seats}-player games"


def drawn_rules(rng: np.random.Generator) -> RuleSet:
    variant = {"points_to_win": rng.choice(POINTS_TO_WIN), "discard_limit": rng.choice(DISCARD_LIMITS)}
    return RuleSet(
        players=int(rng.choice(list(SEAT_SHARES), p=list(SEAT_SHARES.values()))),
        player_trades=rng.random() < TRADING_SHARE,
        **({key: int(value) for key, value in variant.items()} if rng.random() < VARIANT_SHARE else {}),
    )


def shuffled(lessons: np.ndarray, rng: np.random.Generator) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Gives the inputs with most cards hidden, the targets, and which seats are empty."""
    order, seat = rng.permutation(len(lessons)), np.arange(MOST_PLAYERS)
    inputs, targets, seats = (lessons[name][order] for name in ("inputs", "target", "seats"))
    is_hidden = (seat != rng.integers(seats)[:, None]) & (rng.random((len(seats), 1)) > ALL_SHOWN_SHARE)
    inputs[is_hidden, FIRST_PRIVATE:] = 0
    return torch.from_numpy(inputs), torch.from_numpy(targets), torch.from_numpy(seat >= seats[:, None])


class Learner:
    def __init__(self, lessons: np.ndarray, seed: int) -> None:
        torch.manual_seed(seed)
        self._rng = np.random.default_rng(seed)
        inputs, _, is_empty = shuffled(lessons, self._rng)
        self._model = Model(inputs[~is_empty].float())
        self._adam = torch.optim.AdamW(self._model.parameters(), betas=(0.9, 0.99), weight_decay=0.03, fused=True)
        average = torch.optim.swa_utils.get_ema_multi_avg_fn(MEMORY)
        self._average = torch.optim.swa_utils.AveragedModel(self._model, multi_avg_fn=average, use_buffers=True)

    def net(self) -> np.ndarray:
        """Gives a running average of the weights, which is steadier than the latest."""
        return self._average.module.as_net()

    def learn(self, lessons: np.ndarray, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        columns = (column.tensor_split(len(lessons) // BATCH) for column in shuffled(lessons, self._rng))
        for inputs, targets, is_empty in zip(*columns, strict=True):
            logits = torch.full(targets.shape, -1e4).masked_scatter(~is_empty, self._model(inputs[~is_empty].float()))
            self._adam.zero_grad()
            torch.nn.functional.cross_entropy(logits, targets).backward()
            self._adam.step()
            self._average.update_parameters(self._model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000, help=f"of {PARTS * GAMES_PER_PART:,} games each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=FILE)
    options, started = parser.parse_args(), time.monotonic()
    torch.set_num_threads(1)
    load_self_play()
    table, net, learner, pool = Table(options.seed), np.zeros(1, NET), None, ThreadPoolExecutor(2)

    def start_round(number: int) -> list[Future[np.ndarray]]:
        decay = FIRST_DECAY + (LAST_DECAY - FIRST_DECAY) * min(1, 3 * number / options.rounds)
        return [pool.submit(table.lessons, net, number, part, decay) for part in range(PARTS)]

    playing, recent = start_round(0), deque(maxlen=ROUNDS_TO_REVISION)
    for number in range(1, options.rounds + 1):
        # The next round is played while this one is learned from.
        played, playing = playing, start_round(number)
        lessons = np.concatenate([part.result() for part in played])
        learner = learner or Learner(lessons, options.seed)
        recent.append(lessons)
        rate = LAST_RATE + (RATE - LAST_RATE) * (1 + math.cos(math.pi * number / options.rounds)) / 2
        learner.learn(np.concatenate([lessons, recent[0]]), rate)
        net = learner.net()
        if number % max(1, options.rounds // 10) == 0 or number == options.rounds:
            np.savez_compressed(options.out, **{name: net[name][0] for name in NET.names})
            minutes, wins = (time.monotonic() - started) / 60, " and ".join(table.strength(net, n) for n in (4, 2))
            print(f"Round {number}, {minutes:.1f} min: against the weights alone it wins {wins}.", flush=True)


if __name__ == "__main__":
    main()

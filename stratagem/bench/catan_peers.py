"""The speed of other engines with four random players, or None for one that is not installed."""

import os
import random
import time
from importlib import import_module
from importlib.util import find_spec
from statistics import fmean

import numpy as np

from stratagem.bench.timing import Rates, rates_of

_GAMES_AT_ONCE = 256


def catanatron_rates() -> tuple[Rates | None, Rates | None]:
    """Games and steps. Its players do not trade."""
    if not find_spec("catanatron"):
        return None, None
    peer, steps, before = import_module("catanatron"), [], random.getstate()

    def play(seed: int) -> int:
        game = peer.Game([peer.RandomPlayer(colour) for colour in peer.Color], seed=seed + 1)
        game.play()
        steps.append(len(getattr(game.state, "action_records", None) or game.state.actions))
        return 1

    games = rates_of(play)
    random.setstate(before)  # it seeds the global generator
    return games, [rate * fmean(steps) for rate in games]


def fastcatan_steps() -> Rates | None:
    """Measures fastcatan's steps. Picking its moves, which we must do for it in Python, is not timed."""
    if not find_spec("fastcatan"):
        return None
    os.environ["OMP_NUM_THREADS"] = "1"
    peer, rng, spent = import_module("fastcatan"), np.random.default_rng(1), 0.0
    games, masks = peer.BatchedEnv(_GAMES_AT_ONCE, seed=1), np.zeros((_GAMES_AT_ONCE, peer.MASK_WORDS), np.uint64)
    ended = np.zeros(_GAMES_AT_ONCE, np.uint8)
    games.reset()
    games.write_masks(masks)

    def step(batch: int) -> int:
        nonlocal spent
        legal = np.unpackbits(masks.view(np.uint8), axis=1, bitorder="little")
        moves = (legal * (1 + rng.random(legal.shape, np.float32))).argmax(axis=1).astype(np.uint32)
        started = time.perf_counter()
        games.step_autoreset(moves, ended)
        games.write_masks(masks)
        spent += time.perf_counter() - started
        return _GAMES_AT_ONCE

    return rates_of(step, lambda: spent)

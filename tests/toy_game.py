"""A game that is not a fleet, whose answers are known: rock, paper, scissors, decided by skill among equals."""

from contextlib import nullcontext
from typing import NamedTuple

import numpy as np

from stratagem.fitness.game import BatchGame, Ending, Outcomes
from stratagem.fitness.workers import processes
from stratagem.optimizer.breeder import Trait
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.run import Evolution
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.run_folder import RunFolder

HANDS = ("rock", "paper", "scissors")


class Player(NamedTuple):
    hand: int
    skill: float  # wins between equal hands
    hat: float  # does nothing, but rubs off with skill


class ToyGame(BatchGame):
    seats, length_unit, points_name, games_per_task = 2, "throws", "points", 64
    endings = (Ending("won", "won"), Ending("tied", "tied", "Nobody tried."))

    def __init__(self, all_tied=False):
        self.all_tied = all_tied

    def play_tables(self, tables):
        return Outcomes.joined([self.play(*table) for table in tables])

    def play(self, players, seeds):
        first, second = players
        chance = (0.5 + (first.skill - second.skill) / 2, 1, 0)[(first.hand - second.hand) % 3]
        won = np.full(len(seeds), 0.5) if self.all_tied else (seeds / 2**64 < chance).astype(float)
        share, same = np.stack([won, 1 - won], axis=1), np.ones(len(seeds), int)
        return Outcomes(share, share, share, same, same * self.all_tied)


class ToyBreeder:
    noun = "player"
    traits = (Trait("skill", "skills", "skill", 0.5), Trait("hat", "hats", "hat", 0.5))

    def founders(self, count, rng):
        return [{"hand": index % 3, "skill": rng.random() / 10, "hat": 0} for index in range(count)]

    def mutate(self, genome, rng):
        skill = min(1, max(0, genome["skill"] + rng.gauss(0, 0.15)))
        return {"hand": genome["hand"], "skill": skill, "hat": skill}

    polish = mutate

    def cross(self, first, second, rng):
        return first | {"hand": second["hand"]}

    def with_trait(self, genome, trait, value):
        return genome | {trait: value}

    def decode(self, genome):
        return Player(**genome)

    def niche(self, player):
        return HANDS[player.hand]

    def measure(self, player):
        return {"skill": player.skill, "hat": player.hat}

    def export(self, player, name):
        return player._asdict()

    def marks(self, player):
        return [self.niche(player)]

    def summary(self, player, others=()):
        return f"={HANDS[player.hand]} <b>{player.skill:.2f}</b>"

    describe = summary

    def sheet(self, player, name):
        return name

    def breakdown(self, player):
        return {"Effort": {"Practice": player.skill, "Rest": 1 - player.skill}}


def toy_setup(**changes):
    return Setup(
        **{"game": ToyGame(), "breeder": ToyBreeder(), "challenger": ToyBreeder(), "presenter": ToyBreeder()} | changes
    )


def toy_run(path, setup=None, workers=None, **changes):
    """Runs, or resumes, to the end and returns the hall. Without `workers`, it starts no process."""
    defaults = {"game": "toy", "population": 24, "generations": 12, "hall_games": 60, "counter_generations": 3}
    config, setup, folder = RunConfig(**defaults | changes), setup or toy_setup(), RunFolder(path)
    with folder.writing(), processes(workers) if workers else nullcontext() as pool:
        folder.write_config(config)
        return Evolution(folder, config, [folder.checkpoints.latest(print)], setup, pool).finish()[0]

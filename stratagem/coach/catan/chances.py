"""Finds the best plans in a situation by successive halving, and measures them in games that the choice never saw."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stratagem.coach.catan.drafting import Drafter
from stratagem.coach.catan.plans import gist
from stratagem.coach.catan.simulator import Plan, Simulator, on_every_core
from stratagem.core.aliases import Array
from stratagem.fitness.scores import Z95, Score, mean_with_interval, wilson
from stratagem.fitness.seeds import derive, game_seeds
from stratagem.formats.catan.situation import Situation
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.terms import Phase

ROUNDS = 2  # that are played before the network judges
# How far the network's verdict then lies from the result of playing on, as a standard deviation in log-odds.
# benchmarks/catan_calibration.py measures them.
DRAFT_ERROR, PLAY_ERROR = 0.1, 0.1
_GAMES_PER_DRAFT, _MOST_DRAFTS = 15, 100


class Trial(NamedTuple):
    """A plan's chance in each of several batches of games. A batch shares one draft, or else is one game."""

    plan: Plan
    chances: Array
    games: int


class Trials:
    def __init__(self, situation: Situation, simulator: Simulator, seed: int, rounds: int = ROUNDS) -> None:
        self._situation, self._simulator, self._seed = situation, simulator, seed
        self._phase, self._turns = int(situation.view.phase), rounds * situation.rules.players
        self._drafter = Drafter(simulator, Engine.dealt(situation.rules, situation.views, 0))

    def best(self, plans: Sequence[Plan], rungs: Sequence[tuple[int, int]]) -> list[Plan]:
        """Each rung gives its games for a plan, and how many plans go on."""
        totals = dict.fromkeys(plans, 0.0)
        for number, (games, places) in enumerate(rungs, 1):
            for trial in self.run([*totals], games, f"rung {number}") if len(totals) > 1 else ():
                totals[trial.plan] += games * float(trial.chances.mean())
            ranked = sorted(totals, key=lambda plan: -totals[plan])
            totals = {plan: totals[plan] for plan in self._varied(ranked, places, number == len(rungs))}
        return [*totals]

    def _varied(self, ranked: Sequence[Plan], places: int, is_last: bool) -> list[Plan]:
        """Keeps the best plan of each gist. Until the last rung, a third of the places go to their runners-up."""
        gists = [gist(plan, self._phase) for plan in ranked]
        firsts = [plan for place, plan in enumerate(ranked) if gists.index(gists[place]) == place]
        others = [] if is_last else [plan for plan in ranked if plan not in firsts]
        return [*firsts[: places - min(len(others), places // 3)], *others][:places]

    def run(self, plans: Sequence[Plan], games: int, label: str) -> list[Trial]:
        """Every plan meets the same cards and dice."""
        seeds = game_seeds(games, "advice", self._seed, label)
        return on_every_core(lambda plan: self._trial(plan, seeds, label), plans)

    def score(self, trial: Trial) -> Score:
        """Gives a chance with an interval that allows for the network's own error as well as for sampling."""
        mean, (low, high) = mean_with_interval(trial.chances)
        mean, sampling = min(1, max(0, mean)), ((high - low) / 2 / Z95) ** 2
        toss, error = mean * (1 - mean), DRAFT_ERROR if self._phase <= Phase.FIRST_ROADS else PLAY_ERROR
        variance = sampling + (error * toss) ** 2 if self._simulator.has_net else max(sampling, toss / trial.games)
        return wilson(mean, toss / variance if toss else trial.games)

    def _trial(self, plan: Plan, seeds: Array, label: str) -> Trial:
        if self._phase > Phase.FIRST_ROADS:
            return Trial(plan, self._play(plan, seeds), len(seeds))
        batches = np.array_split(seeds, np.clip(len(seeds) // _GAMES_PER_DRAFT, 2, _MOST_DRAFTS))
        rngs = (np.random.default_rng(derive("draft", int(batch[0]))) for batch in batches)
        chances = [
            self._play(self._drafter.finished(plan, rng), batch).mean()
            for batch, rng in zip(batches, rngs, strict=True)
        ]
        return Trial(plan, np.array(chances), len(seeds))

    def _play(self, plan: Plan, seeds: Array) -> Array:
        if self._simulator.has_net:
            return self._simulator.judged(self._situation.views, plan, seeds, self._turns)
        return self._simulator.played_out(self._situation.views, plan, seeds)


def lead_of(one: Trial, other: Trial) -> Score:
    """Gives how far one plan's chance lies above another's, with an interval for the sampling alone."""
    lead, interval = mean_with_interval(one.chances - other.chances)
    return Score(*(round(each, 4) for each in (lead, *interval)))

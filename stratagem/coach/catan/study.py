"""Xinmai Xuan's build-order study: three fixed policies, alone and two to a board."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.fitness.scores import mean_with_interval, wilson
from stratagem.fitness.seeds import game_seeds
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.agent import Trading, agent_of
from stratagem.players.catan.runner import Runner
from stratagem.rules.catan.ruleset import RuleSet

POLICIES = ("settlement-first", "city-first", "harbor-first")
HYPOTHESES = (("city-first", "settlement-first"), ("harbor-first", "city-first"))  # the first is said to be faster


class Study:
    """All policies meet the same boards and dice. On a shared board they take turns to go first."""

    def __init__(self, games: int, seed: int, eager: bool) -> None:
        self._eager, self._seeds = eager, game_seeds(games, "study", seed)
        self._alone, self._shared = Runner(RuleSet(base="study")), RuleSet(base="study-compete")
        self._agents, others = _agents(eager), _agents(not eager)
        self.solitaire = {name: self._alone.play([self._agents[name]], self._seeds) for name in POLICIES}
        self._other_trading = {name: self._alone.play([others[name]], self._seeds) for name in POLICIES}
        self._matches = {pair: self._compete(pair) for pair in combinations(POLICIES, 2)}

    def summary(self) -> dict[str, Any]:
        compete = [
            {"games": len(self._seeds), "players": [self._standing(pair, name) for name in pair]}
            for pair in self._matches
        ]
        return {
            "games": len(self._seeds),
            "eager_trading": self._eager,
            "solitaire": _rounds(self.solitaire),
            "solitaire_other_trading": _rounds(self._other_trading),
            "compete": compete,
            "hypotheses": [self._test(*pair) for pair in HYPOTHESES],
        }

    def rows(self) -> Iterator[dict[str, Any]]:
        for name, results in self.solitaire.items():
            yield from (_row("solitaire", game, [name], result) for game, result in enumerate(results))
        for pair, results in self._matches.items():
            yield from (_row("compete", game, _seated(pair, game), result) for game, result in enumerate(results))

    def final_boards(self, count: int) -> Iterator[tuple[str, str, Any]]:
        """The first games of each kind, as they ended, each with a name for its file and a title."""
        shared = Runner(self._shared)
        for game in range(min(count, len(self._seeds))):
            for names in (*([name] for name in POLICIES), *(_seated(pair, game) for pair in self._matches)):
                runner = self._alone if len(names) == 1 else shared
                (result,) = runner.play([self._agents[name] for name in names], self._seeds[game : game + 1])
                row = _row("", game, names, result)
                who = names[0] if len(names) == 1 else f"{names[0]} (red) against {names[1]} (blue)"
                title = f"Game {game + 1}: {who}\n{row['winner'] or 'nobody'} won, round {row['rounds']}"
                yield f"{game + 1}-{'-vs-'.join(names)}", title, runner.last_state[0]

    def _compete(self, pair: tuple[str, str]) -> Array:
        runner = Runner(self._shared)
        halves = [
            runner.play([self._agents[name] for name in _seated(pair, game)], self._seeds[game::2]) for game in (0, 1)
        ]
        results = np.empty(len(self._seeds), halves[0].dtype)
        results[::2], results[1::2] = halves
        return results

    def _standing(self, pair: tuple[str, str], name: str) -> dict[str, Any]:
        results, games = self._matches[pair], np.arange(len(self._seeds))
        seat = (games + pair.index(name)) % 2
        won, drawn = results["winner"] == seat, results["winner"] < 0
        points = results["points"][games, seat][~won & ~drawn]
        score = wilson(float(won.mean() + drawn.mean() / 2), len(games))
        return {
            "name": name,
            "wins": int(won.sum()),
            "draws": int(drawn.sum()),
            "losses": len(points),
            "score": score.mean,
            "ci95": [score.low, score.high],
            "mean_points_when_losing": float(points.mean()) if len(points) else None,
            "points_when_losing": np.bincount(points, minlength=self._shared.points_to_win).tolist(),
        }

    def _test(self, faster: str, slower: str) -> dict[str, Any]:
        saved, (low, high) = mean_with_interval(self.solitaire[slower]["turns"] - self.solitaire[faster]["turns"])
        shared = self._standing(next(pair for pair in self._matches if {*pair} == {faster, slower}), faster)
        return {
            "faster": faster,
            "slower": slower,
            "verdict": "supported" if low > 0 else "rejected" if high < 0 else "undecided",
            "rounds_saved": saved,
            "ci95": [low, high],
            "shared_score": shared["score"],
            "shared_ci95": shared["ci95"],
        }


def _agents(eager: bool) -> dict[str, np.void]:
    agents = {name: agent_of(Catan().built_in_player(name)) for name in POLICIES}
    for agent in () if eager else agents.values():
        agent["policy"]["stages"]["steps"]["trade"] = Trading.TO_COMPLETE
    return agents


def _seated(pair: tuple[str, str], game: int) -> list[str]:
    return list(pair[::-1] if game % 2 else pair)


def _rounds(results: dict[str, Array]) -> dict[str, Any]:
    """Sums up each policy's rounds. A game that is not won counts as the limit."""
    summary = {}
    for name, games in results.items():
        mean, interval = mean_with_interval(games["turns"])
        summary[name] = {"mean_rounds": mean, "ci95": interval, "unfinished": int((games["winner"] < 0).sum())}
    return summary


def _row(mode: str, game: int, names: list[str], result: Any) -> dict[str, Any]:
    row = {"mode": mode, "game": game + 1, "rounds": result["turns"] // len(names)}
    for seat, (place, name) in enumerate(zip(("first", "second"), names, strict=False)):
        row |= {place: name, f"{place}_points": result["points"][seat]}
    return row | {"winner": names[result["winner"]] if result["winner"] >= 0 else ""}

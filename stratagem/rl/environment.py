"""A game in turns as a PettingZoo AEC environment, with action masks."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from stratagem.core.errors import InputError
from stratagem.core.spelling import picked_for
from stratagem.fitness.scores import shared_wins
from stratagem.games.registry import find_table_game

_LARGEST = 1e6
_RENDER_MODES = ("human", "ansi")


class Encoding(Protocol):
    """How one game, under one rule set, is put into numbers."""

    actions: Sequence[int]  # the engine's moves; an action is a place in this

    def legal(self, game: Any) -> Sequence[int]: ...

    def features(self, game: Any, seat: int) -> Sequence[Any]:
        """Arrays of numbers from 0 up, of the same sizes in every position, with this seat first."""

    def is_cut_short(self, game: Any) -> bool: ...

    def picture(self, game: Any) -> str: ...


class Environment(AECEnv):  # type: ignore[misc]
    """A game for PettingZoo. Only its end is rewarded: an agent's share of the win, less an equal share."""

    def __init__(
        self, game: str, players: int, rules: Any, encoding: Callable[[Any], Encoding], render_mode: str | None
    ) -> None:
        super().__init__()
        self._plugin = find_table_game(game)
        self._plugin.require_seats(players)
        self._rules = self._plugin.rules(f"{game}_env", rules, players)
        self._plugin.warm_up(lambda news: None)
        self._encoding, self._rng = encoding(self._rules), np.random.default_rng()
        self._action_of = {move: action for action, move in enumerate(self._encoding.actions)}
        self.metadata = {"name": f"stratagem_{game}_v0", "render_modes": [*_RENDER_MODES], "is_parallelizable": False}
        self.render_mode = render_mode and picked_for("render_mode", render_mode, _RENDER_MODES)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.reset()
        size, actions = len(self.observe("player_0")["observation"]), len(self._action_of)
        self._action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, _LARGEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the engine out. A game is its seed and its moves, so a copy plays them again."""
        return {name: value for name, value in vars(self).items() if name != "_game"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state
        self._game = self._plugin.start(self._rules, self._seed)
        for move in self._moves:
            self._game.play(move)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._seed = int(self._rng.integers(2**63))
        self._game, self._steps, self._moves = self._plugin.start(self._rules, self._seed), 0, list[int]()
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat, mask = self.possible_agents.index(agent), np.zeros(len(self._action_of), np.int8)
        mask[self._legal if seat == self._game.mover else []] = 1
        features = np.concatenate(
            [np.ravel(part) for part in self._encoding.features(self._game, seat)], dtype=np.float32
        )
        return {"observation": features, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action not in self._legal:
            raise InputError(f"Action {action} is not legal now: choose among those of the action_mask.")
        self._play(self._legal.index(action))
        self._steps += 1
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Draws the table in text, as a spectator sees it: returned for "ansi", and printed for "human"."""
        if self.render_mode == "human":
            print(self._encoding.picture(self._game))
        return self._encoding.picture(self._game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass

    def describe(self) -> dict[int, str]:
        """The legal actions, in words."""
        return {action: move["description"] for action, move in zip(self._legal, self._game.moves(), strict=True)}

    def action_of(self, player: str) -> int:
        """What a built-in player would do, as an opponent or a teacher."""
        chooser = self._plugin.built_in_contender(picked_for("player", player, self._plugin.built_in), self._rules)
        return self._legal[self._game.deferred_choice(chooser, self._seed + self._steps)()]

    def _play(self, move: int) -> None:
        self._moves.append(move)
        self._game.play(move)

    def _go_on(self) -> None:
        while self._game.move_count == 1:
            self._play(0)
        self._legal = [self._action_of[move] for move in self._encoding.legal(self._game)]
        if self._game.mover is not None:
            self.agent_selection: str = self.agents[self._game.mover]
            return
        standings = np.array(self._game.standings())
        shares = shared_wins(standings[None] == standings.max())[0]
        ended = self.truncations if self._encoding.is_cut_short(self._game) else self.terminations
        for agent, share, points in zip(self.agents, shares, self._game.scores(), strict=True):
            self.rewards[agent], self.infos[agent] = float(share - 1 / len(shares)), {"points": points}
            ended[agent] = True
        self._accumulate_rewards()

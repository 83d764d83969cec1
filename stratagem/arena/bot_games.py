"""Games in which some players are bots at URLs, for `match` and `tournament`. They are run as in the arena."""

import asyncio
import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from stratagem.arena.hosted_game import HostedGame
from stratagem.arena.records import GameRecord, SeatRecord
from stratagem.arena.webhooks import checked_url
from stratagem.core.aliases import Notify
from stratagem.core.errors import InputError
from stratagem.fitness.game import BatchGame, Ending, Outcomes, Tables
from stratagem.fitness.scores import shared_wins
from stratagem.games.registry import find_table_game, game_name


@dataclass(frozen=True, eq=False)
class Bot:
    url: str
    removals: list[str] = field(default_factory=list)


class BotGames(BatchGame):
    endings = (Ending("won", "won"), Ending("shared", "were drawn", "Nobody ranked first alone."))
    length_unit, games_per_task = "moves", 1

    def __init__(self, name: str, rules: Any, timeout_ms: int, notify: Notify) -> None:
        self._name, self._plugin, self._rules, self.seats = game_name(name), find_table_game(name), rules, rules.players
        self._timeout_ms, self._notify = timeout_ms, notify

    def warm_up(self, notify: Notify) -> None:
        self._plugin.warm_up(notify)

    def play_tables(self, tables: Tables) -> Outcomes:
        coming = (self._played(players, int(seed)) for players, seeds in tables for seed in seeds)
        with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
            games = [*thread.map(asyncio.run, coming)]
        results = [hosted.record.result for hosted in games if hosted.record.result]
        first = np.array([result.ranks for result in results]) == 1
        share = shared_wins(first)
        points, lengths = (
            np.array([each.scores for each in results], float),
            np.array([len(each.history) for each in games]),
        )
        return Outcomes(share, points, share, lengths, (first.sum(axis=1) > 1).astype(int))

    async def _played(self, players: Sequence[Any], seed: int) -> HostedGame:
        seats = [
            SeatRecord(kind="url", name="bot", url=each.url)
            if isinstance(each, Bot)
            else SeatRecord(kind="player", name=each.file.name)
            for each in players
        ]
        record = GameRecord(
            game_id=secrets.token_hex(8),
            game=self._name,
            created="",
            seed=seed,
            rules={},
            timeout_ms=self._timeout_ms,
            seats=seats,
        )
        hosted = HostedGame(record, self._plugin, self._rules, None, players=players)
        await hosted.run()
        for player, seat in zip(players, record.seats, strict=True):
            if seat.removed and isinstance(player, Bot):
                if not player.removals:
                    self._notify(f"{player.url} was removed from a game, and ranks last in it: {seat.removed}.")
                player.removals.append(seat.removed)
        return hosted


def with_bots(
    name: str, game: Any, players: Sequence[Any], urls: Sequence[str | None], timeout_ms: int, notify: Notify
) -> tuple[BotGames, list[Any]]:
    """Seats a bot in place of each player that has a URL. Whoever typed a URL has allowed its host."""
    if game.rules.players < 2:
        raise InputError("A bot at a URL plays only in games of two or more: set players.")
    seated = [Bot(str(checked_url(url, None))) if url else each for each, url in zip(players, urls, strict=True)]
    return BotGames(name, game.rules, timeout_ms, notify), seated

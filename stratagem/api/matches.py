"""Matches and tournaments, among built-in players, files, run folders, designs and bots at URLs."""

import math
import re
from collections.abc import Sequence
from typing import Any

from stratagem.api.common import MOST_WORKERS, Changes, Sides, commanded_places, or_silent, require_within, rule_changes
from stratagem.api.entrants import Entrant, name_of, read_design, set_up_match
from stratagem.arena.limits import LEAST_TIMEOUT_MS, MOST_TIMEOUT_MS, TIMEOUT_MS
from stratagem.core.aliases import Notify
from stratagem.core.errors import InputError, needing_extra
from stratagem.core.spelling import counted
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.game import draw_warning
from stratagem.fitness.match import play_match
from stratagem.fitness.workers import match_workers
from stratagem.games.plugin import HasCommander
from stratagem.games.registry import AnyGame, find_game, game_name
from stratagem.games.table_plugin import TablePlugin

MOST_GAMES = 10_000_000
MOST_TABLES = 5_000
_GAMES, COMMANDED_GAMES = 1_000, 20


def match(
    game: AnyGame,
    players: Sequence[Entrant],
    *,
    games: int | None = None,
    seed: int = 1,
    rules: Changes = None,
    workers: int | None = None,
    timeout_ms: int = TIMEOUT_MS,
    commander: Sides = None,
    notify: Notify | None = None,
) -> dict[str, Any]:
    """Seats everyone at one table, and returns what `stratagem match --json` prints."""
    options: dict[str, Any] = {"games": games, "seed": seed, "rules": rules, "workers": workers, "notify": notify}
    return tournament(game, players, seats=len(players), timeout_ms=timeout_ms, commander=commander, **options)


def tournament(
    game: AnyGame,
    players: Sequence[Entrant],
    *,
    seats: int = 2,
    games: int | None = None,
    seed: int = 1,
    rules: Changes = None,
    workers: int | None = None,
    timeout_ms: int = TIMEOUT_MS,
    commander: Sides = None,
    notify: Notify | None = None,
) -> dict[str, Any]:
    """Plays `games` at every table of `seats` that the players can make: 1,000, or 20 with a commander."""
    commanded = commanded_places(commander, len(players))
    games = (COMMANDED_GAMES if commanded else _GAMES) if games is None else games
    notify, tables = or_silent(notify), math.comb(len(players), max(0, seats))
    if not 1 <= tables <= MOST_TABLES:
        raise InputError(
            f"{len(players)} players make {tables:,} tables of {seats}; there must be 1 to {MOST_TABLES:,}."
        )
    require_within("games", games, 1, MOST_GAMES // tables)
    require_within("workers", workers, 1, MOST_WORKERS)
    require_within("timeout_ms", timeout_ms, LEAST_TIMEOUT_MS, MOST_TIMEOUT_MS)
    plugin, names, game = find_game(game), [*map(name_of, players)], game_name(game)
    urls = [each if isinstance(each, str) and re.match(r"(?i)https?://", each) else None for each in players]
    if any(urls) and not isinstance(plugin, TablePlugin):
        raise InputError(f"{game} is not played in turns, so a bot at a URL cannot play it.")
    if commanded and not isinstance(plugin, HasCommander):
        raise InputError(f"Only fleets have commanders. In {game}, name a stronger player.")
    designs = [read_design(plugin, "random" if url else each, notify) for each, url in zip(players, urls, strict=True)]
    played, seated = set_up_match(plugin, designs, rule_changes(rules), seats, notify)
    if any(urls):
        with needing_extra("arena", "A bot at a URL"):
            from stratagem.arena.bot_games import with_bots

        played, seated = with_bots(game, played, seated, urls, timeout_ms, notify)
    if commanded and isinstance(plugin, HasCommander):
        played, seated = plugin.with_commanders(played, seated, commanded)
        names = [f"{name} + commander" if place in commanded else name for place, name in enumerate(names)]
        notify(f"Playing {counted(games * tables, 'battle')}. A commander thinks for a few seconds in each.")
    played.warm_up(notify)
    with match_workers(played, workers) as pool:
        result = play_match(Evaluator(played, pool), names, seated, games, int(seed))
    for standing, player, url in zip(result["players"], seated, urls, strict=True):
        standing |= {"removed": len(player.removals)} if url else {}
    return result | {
        "length_unit": played.length_unit,
        "points_name": played.points_name,
        "ways_to_win": {ending.key: ending.phrase for ending in played.endings if not ending.advice},
        "warning": draw_warning(played.endings, result["endings"]),
    }

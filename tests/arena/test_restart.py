import asyncio
import sqlite3
from contextlib import closing

import pytest

from stratagem.arena import arena as arena_module
from stratagem.arena.orders import GameOrder
from stratagem.arena.store import Store
from stratagem.core.errors import InputError, StorageError
from tests.arena import servers
from tests.builders import ROOT


def test_after_a_kill_every_game_goes_on_to_the_same_end(tmp_path, bots):
    def bot_games(arena):
        return [arena.start(game, f"{bots.url}/good", "evolved", seed=4, pause_ms=20) for game in ("wingspan", "catan")]

    with servers.arena(tmp_path) as arena:
        person = arena.start("wingspan", "human", "evolved")
        asked = arena.start("wingspan", "random", f"{bots.url}/held", timeout_ms=60_000)
        games = bot_games(arena)
        arena.until(games[0], lambda page: page["move_count"] > 20)
        arena.until(person, lambda page: page["moves"], seat=0)
        assert {arena.get(f"/games/{game['game_id']}").json()["status"] for game in games} == {"running"}
        assert arena.as_person(person, 0, "moves", move=0).json() == {"move_count": 1}
        arena.process.kill()
    bots.release.set()
    with servers.arena(tmp_path) as arena:
        assert arena.until(person, lambda page: page["moves"], seat=0)["move_count"] == 1
        assert arena.finished(asked)["seats"][1]["removed"] is None
        for broken, unbroken in zip(games, bot_games(arena), strict=True):
            pages = [arena.finished(game) for game in (broken, unbroken)]
            assert len({str([page[key] for key in ("result", "move_count", "log", "seats")]) for page in pages}) == 1
    assert [message["game_id"] for _, call, message in bots.heard if call == "begin"].count(asked["game_id"]) == 1


def opened(folder):
    arena = arena_module.Arena(Store(folder), ["127.0.0.1"], lambda news: None)
    for plugin in arena.games.values():
        plugin.warm_up(print)
    return arena


def test_a_move_that_cannot_be_stored_is_made_again_later(tmp_path, monkeypatch):
    arena, failures = opened(tmp_path), [40]
    add_moves = arena.store.add_moves

    def failing_once(game_id, number, moves):
        if number in failures:
            failures.clear()
            raise StorageError("The disk is full.")
        add_moves(game_id, number, moves)

    async def results():
        order = GameOrder(game="wingspan", players=[{"player": "evolved"}] * 2, seed=1)
        for _ in range(2):
            game_id, _ = await arena.create(order)
            while not arena.store.game(game_id).result:
                await asyncio.sleep(0.02)
            yield arena.store.game(game_id).result, arena.store.moves(game_id)

    async def both():
        return [each async for each in results()]

    monkeypatch.setattr(arena.store, "add_moves", failing_once)
    monkeypatch.setattr(arena_module, "_RETRY_SECONDS", 0)
    interrupted, whole = asyncio.run(asyncio.wait_for(both(), 60))
    assert (failures, interrupted) == ([], whole)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_database_of_each_format_opens(version, tmp_path):
    with closing(sqlite3.connect(tmp_path / "arena.sqlite3")) as database:
        database.executescript((ROOT / f"tests/saved/arena-{version}.sql").read_text())
    arena = opened(tmp_path)
    records = arena.store.newest(10, 0)
    assert [record.game for record in records] == ["catan", "wingspan"]
    assert ("errata" in records[1].rules) == (version == 1)
    for record in records:
        assert asyncio.run(arena.find(record.game_id)).game.scores() == record.result.scores


def test_a_database_that_is_newer_or_damaged_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "arena.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="format 99"):
        Store(tmp_path)
    (tmp_path / "other").mkdir()
    (tmp_path / "other/arena.sqlite3").write_text("notes " * 100)
    with pytest.raises(StorageError, match="not a database"):
        Store(tmp_path / "other")
    assert (tmp_path / "other/arena.sqlite3").read_text() == "notes " * 100

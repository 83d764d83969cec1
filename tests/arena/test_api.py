import os
import sys

import httpx
import pytest

from stratagem.arena.limits import MOST_GAMES_AT_ONCE
from tests.arena import servers
from tests.cli.program import in_own_process as stratagem

TWO = [{"player": "random"}, {"player": "random"}]
SECOND_ADDRESS = "127.0.0.2"
needs_a_second_address = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address.")
TOKEN = "a-token-of-some-length"


def has_moves(page):
    return page["moves"]


def test_a_seed_fixes_a_game_and_its_replay(arena):
    first, second = (
        arena.finished(arena.start("wingspan", "evolved", "greedy", seed=3, rules="all-sets")) for _ in "12"
    )
    assert first["game_id"] != second["game_id"]
    assert (first["result"], first["log"]) == (second["result"], second["log"])
    path = f"/games/{first['game_id']}/replay"
    assert arena.get(f"{path}/{first['move_count']}").json()["state"] == first["state"] | {"game_id": None}
    assert len(arena.get(f"{path}/0", params={"seat": 1}).json()["state"]["players"][1]["birdCards"]) == 5
    assert arena.get(f"{path}/99999").status_code == arena.get("/games/nothing").status_code == 404


def test_a_seat_is_played_only_with_its_own_secret(arena):
    game = arena.start("catan", "human", "human", "random")
    page = arena.until(game, has_moves, seat=0)
    swapped = game | {"secrets": [game["secrets"][1], game["secrets"][0], ""]}
    for seat, tail in [(0, "moves"), (0, "hint"), (0, "resign"), (2, "moves")]:
        assert arena.as_person(swapped, seat, tail, move=0).status_code == 403
    assert arena.get(f"/games/{game['game_id']}/seats/0").status_code == 403
    assert arena.as_person(game, 1, "moves", move=0).status_code == 409
    assert arena.as_person(game, 0, "moves", move=len(page["moves"])).status_code == 422
    hint = arena.as_person(game, 0, "hint").json()
    assert arena.as_person(game, 0, "moves", **hint).json() == {"move_count": 1}
    assert arena.as_person(game, 0, "moves", move=0, move_count=0).status_code == 409  # as from a second click


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        ({"game": "tcs"}, "game: 'tcs' is not one of: catan, wingspan"),
        ({"players": TWO[:1]}, "has 2 to 5 players, not 1"),
        ({"players": [{"player": "runs/wingspan.yaml"}, *TWO]}, "is not one of"),
        ({"players": [{"player": "random", "human": True}, *TWO]}, "a seat is one of"),
        ({"players": [{"human": True, "name": "two\nlines"}, *TWO]}, "one line of printable text"),
        ({"rules": {"birds": "pyproject.toml"}}, "birds: must be a list"),
        ({"rules": {"deck": ["Malard"]}}, "Did you mean 'Mallard'"),
        ({"rules": {"players": 3}}, "does not agree"),
        ({"timeout_ms": 600_000}, "at most 60,000"),
        ({"seed": -1}, "at least 0"),
        ({"sede": 1}, "sede: there is no such key"),
    ],
)
def test_a_bad_order_is_refused_with_the_reason(arena, order, complaint):
    answer = arena.post("/games", json={"game": "wingspan", "players": TWO} | order)
    assert (answer.status_code, complaint in answer.json()["detail"]) == (422, True), answer.text


@needs_a_second_address
def test_webhooks_go_only_to_allowed_hosts(arena, bots):
    with servers.bots(SECOND_ADDRESS) as elsewhere:
        for url, complaint in [
            (f"{elsewhere.url}/good", f"'{SECOND_ADDRESS}' is not allowed"),
            (elsewhere.url.replace("//", "//localhost@"), "is not a URL such as"),
            (f"{bots.url}/good?x=", "is not a URL such as"),
            (bots.url.replace("http", "ftp"), "is not a URL such as"),
        ]:
            answer = arena.post("/games", json={"game": "catan", "players": [{"url": url}, *TWO]})
            assert (answer.status_code, complaint in answer.json()["detail"]) == (422, True)
        assert elsewhere.heard == bots.heard == []


@needs_a_second_address
def test_a_bot_on_an_allowed_host_plays_until_that_is_no_longer_allowed(tmp_path):
    with servers.bots(SECOND_ADDRESS) as elsewhere:
        with servers.arena(tmp_path, "--allow-host", "bots.example.org", "--allow-host", SECOND_ADDRESS) as arena:
            assert (
                arena.finished(arena.start("wingspan", f"{elsewhere.url}/good", "random"))["seats"][0]["removed"]
                is None
            )
            assert {call for _, call, _ in elsewhere.heard} == {"begin", "move", "end"}
            waiting = arena.start("catan", "human", f"{elsewhere.url}/good")
            arena.until(waiting, has_moves, seat=0)
        calls = len(elsewhere.heard)
        with servers.arena(tmp_path) as arena:
            arena.as_person(waiting, 0, "resign")
            assert arena.finished(waiting)["seats"][1]["removed"] == "its host is no longer allowed"
        assert len(elsewhere.heard) == calls


def test_bodies_that_are_too_large_or_not_json_are_refused(arena):
    def status(content, kind="application/json"):
        return arena.post("/games", content=content, headers={"content-type": kind}).status_code

    assert status(b" " * 256_001) == status(iter([b" " * 100_000] * 3)) == 413
    assert status(b"{") == status(b"[" * 100_000) == status(b'{"game": "catan"}', "text/plain") == 400
    assert status(b'{"game": "\\ud800", "players": [], "seed": NaN}') == status(b"") == 422


def test_on_localhost_foreign_hosts_and_origins_are_refused(arena):
    port = arena.base_url.port
    for headers in ({"host": "site.invalid"}, {"origin": "http://site.invalid"}, {"origin": "http://localhost:1"}):
        assert arena.get("/games", headers=headers).status_code == arena.get("/", headers=headers).status_code == 403
    assert arena.get("/games", headers={"host": f"localhost:{port}", "origin": f"http://localhost:{port}"}).is_success


def test_listening_elsewhere_needs_a_token(tmp_path):
    for more in ([], ["--token", "short"]):
        assert (
            "token of at least 16" in stratagem("serve", "--host", SECOND_ADDRESS, *more, cwd=tmp_path, expect=2).stderr
        )
    assert not [*tmp_path.iterdir()]


@needs_a_second_address
def test_a_token_allowed_hosts_and_the_limit_on_games(tmp_path):
    options, environment = (
        ["--host", SECOND_ADDRESS, "--allow-host", SECOND_ADDRESS],
        os.environ | {"STRATAGEM_TOKEN": TOKEN},
    )
    with servers.arena(tmp_path, *options, env=environment) as arena:
        assert arena.get("/").is_success
        assert (
            arena.get("/games").status_code
            == arena.get("/games", headers={"authorization": "Bearer x"}).status_code
            == 401
        )
        arena.headers["authorization"] = f"Bearer {TOKEN}"
        # The arena is no bot, but it is a server of our own at that address.
        assert (
            "status 405"
            in arena.finished(arena.start("wingspan", str(arena.base_url), "random"))["seats"][0]["removed"]
        )
        games = [arena.start("wingspan", "human", "random") for _ in range(MOST_GAMES_AT_ONCE)]
        assert arena.post("/games", json={"game": "catan", "players": TWO}).status_code == 429
        arena.as_person(games[0], 0, "resign")
        assert arena.finished(games[0])["seats"][0]["removed"] == "resigned"
        arena.start("catan", "human", "random")
        assert "Another arena" in stratagem("serve", "--port", 0, "--data", tmp_path, expect=2).stderr


def test_scripts_have_their_type_whatever_the_system_says(tmp_path):
    code = "import mimetypes; mimetypes.add_type('text/plain', '.js'); from stratagem.cli.main import main; main()"
    with servers.listening([sys.executable, "-c", code, "serve", "--port", 0, "--data", tmp_path]) as (_, address):
        assert httpx.get(f"{address}/main.js", trust_env=False).headers["content-type"].startswith("text/javascript")


def test_only_a_finished_game_is_reviewed(arena):
    def review(game_id, seat=0):
        return arena.get(f"/games/{game_id}/review", params={"seat": seat}, timeout=60)

    waiting = arena.post("/games", json={"game": "catan", "players": [{"human": True}, TWO[0]]}).json()
    assert review(waiting["game_id"]).status_code == 409
    game = arena.finished(arena.start("catan", "evolved", "evolved", seed=1, rules={"points_to_win": 4}))
    assert review(game["game_id"], 2).status_code == 404
    found = review(game["game_id"], 1).json()
    assert found["timeline"][-1]["chances"] == [rank == 1 for rank in game["result"]["ranks"]]
    assert [(each["seat"], each["mistakes"]) for each in found["reviews"]] == [(1, [])]

import json
import os
import shutil
import socket

import jsonschema
import pytest

from stratagem.arena.protocol import schemas
from tests.arena import servers
from tests.arena.servers import PYTHON_STARTER, STARTERS, listening
from tests.builders import ROOT
from tests.cli.program import in_own_process as stratagem

SEED = 918_273_645_546_372
MINE, THEIRS = ["Mallard", "Osprey", "Willet", "Brant", "Killdeer"], ["Bobolink", "Bushtit", "Anhinga", "Dickcissel"]


@pytest.mark.parametrize("game", ["wingspan", "catan"])
def test_a_bot_hears_the_published_protocol(arena, bots, game):
    page = arena.finished(arena.start(game, "evolved", f"{bots.url}/good/", seed=1))
    calls = [call for _, call, _ in bots.heard]
    assert (calls[0], {*calls[1:-1]}, calls[-1]) == ("begin", {"move"}, "end")
    published = json.loads((ROOT / "docs/arena-schemas.json").read_text())
    assert published == schemas() == arena.get("/protocol.json").json()
    for _, call, message in bots.heard[:20] + bots.heard[-1:]:
        jsonschema.validate(message, published[call])
        assert (message["game_id"], message["seat"]) == (page["game_id"], 1)
    assert bots.heard[-1][2]["scores"] == [seat["score"] for seat in page["seats"]]
    assert [(seat["removed"], seat["rank"]) for seat in page["seats"]] == [(None, 1), (None, 2)]


@pytest.mark.parametrize(
    ("manner", "reason"),
    [
        ("silent", "timed out"),
        ("dribbling", "timed out"),
        ("huge", "too large"),
        ("garbled", "not JSON"),
        ("nested", "not JSON"),
        ("beyond", "illegal move"),
        ("negative", "illegal move"),
        ("boolean", "illegal move"),
        ("failing", "status 500"),
        ("redirecting", "redirects are not followed"),
        ("rude", "broke the connection"),
    ],
)
def test_a_bot_that_misbehaves_is_removed_and_the_others_play_on(arena, bots, manner, reason):
    page = arena.finished(arena.start("wingspan", f"{bots.url}/{manner}", "random", "random", timeout_ms=1_500))
    bad, *others = page["seats"]
    assert reason in bad["removed"]
    assert (bad["rank"], [seat["removed"] for seat in others]) == (3, [None, None])
    assert all(player["turnsRemaining"] == 0 for player in page["state"]["players"])
    assert {(heard, call) for heard, call, _ in bots.heard} == {(manner, "begin"), (manner, "move")}


def test_a_bot_that_cannot_be_reached_ranks_last_whatever_it_scores(arena):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        pages = [arena.finished(arena.start("wingspan", url, "random", seed=seed)) for seed in range(6)]
    assert {(page["seats"][0]["removed"], page["seats"][0]["rank"]) for page in pages} == {("could not be reached", 2)}
    assert any(page["seats"][0]["score"] > page["seats"][1]["score"] for page in pages)


def test_a_slow_bot_holds_up_no_other_game(arena, bots):
    held = [arena.start("wingspan", f"{bots.url}/held", "random", timeout_ms=60_000) for _ in range(10)]
    assert arena.finished(arena.start("wingspan", f"{bots.url}/good", "random"))["seats"][0]["removed"] is None
    assert {arena.get(f"/games/{game['game_id']}").json()["move_count"] for game in held} == {0}
    bots.release.set()
    assert arena.finished(held[0])["seats"][0]["removed"] is None


def test_nothing_hidden_reaches_a_bot_or_a_spectator(arena, bots):
    rules = {"deck": [*MINE, *THEIRS], "bonus_deck": ["Forester", "Oologist", "Falconer", "Historian"]}
    game = arena.start("wingspan", f"{bots.url}/good/private-path", "human", seed=SEED, rules=rules)
    for _ in range(20):  # the person keeps every bird, and then only takes food
        arena.until(game, lambda page: page["moves"], seat=1)
        arena.as_person(game, 1, "moves", move=0)
    public = json.dumps(
        [arena.until(game, lambda page: page["mover"] == 1), arena.get("/games", params={"count": 1}).json()]
    )
    heard = json.dumps(bots.heard)
    assert all(f'"{name}"' in heard for name in [*MINE, "Forester"])
    for secret in [*THEIRS, "Falconer", "Historian", str(SEED), game["secrets"][1]]:
        assert secret not in heard + public
    assert not any(secret in public for secret in ["Mallard", "Forester", "private-path"])
    assert arena.get(f"/games/{game['game_id']}/replay/0").status_code == 409
    arena.as_person(game, 1, "resign")
    assert arena.finished(game)["result"]["seed"] == SEED


def test_the_drafts_spelling_is_sent_to_those_who_ask(arena, bots):
    players = [{"url": f"{bots.url}/good", "draft_spelling": seat == 0} for seat in range(2)]
    game = arena.post("/games", json={"game": "wingspan", "players": players}).json()
    arena.finished(game)
    first_foods = {(said["seat"], next(iter(said["state"]["players"][0]["food"]))) for _, _, said in bots.heard[2:]}
    assert first_foods == {(0, "invertabrate"), (1, "invertebrate")}
    assert "invertabrate" in arena.get(f"/games/{game['game_id']}", params={"draft_spelling": True}).text


def test_catan_shows_a_bot_only_its_own_cards(arena, bots):
    arena.finished(arena.start("catan", f"{bots.url}/good", "evolved", seed=2))
    shown = {
        tuple(player[key] is not None for player in message["state"]["players"] for key in ("resources", "cards"))
        for _, call, message in bots.heard
        if call == "move"
    }
    assert shown == {(True, True, False, False)}


@pytest.mark.parametrize("command", [PYTHON_STARTER, ["node", STARTERS / "bot.mjs", 0]], ids=["Python", "JavaScript"])
def test_the_starter_bots_play_both_games(arena, command):
    if not shutil.which(command[0]):
        pytest.skip("Node.js is not installed.")
    with listening(command) as (_, url):
        for game in ("wingspan", "catan"):
            seat = arena.finished(arena.start(game, url, "evolved"))["seats"][0]
            assert (seat["removed"], seat["name"].endswith(" starter")) == (None, True)


def test_a_tournament_takes_urls_and_pairs_its_seeds(arena, bots):
    players = ["evolved", f"{bots.url}/good", f"{bots.url}/garbled"]
    done = stratagem("tournament", "wingspan", *players, "--games", 2, "--json", "--workers", 1)
    result = json.loads(done.stdout)
    assert result["games"] == 6
    assert [(each["wins"], each.get("removed")) for each in result["players"]] == [(4, None), (2, 0), (0, 4)]
    assert result["players"][0]["rating"] > 0 > result["players"][2]["rating"]
    assert "its answer was not JSON" in done.stderr
    first_questions = {}
    for manner, call, message in bots.heard:
        if (manner, call) == ("good", "move"):
            first_questions.setdefault(message["game_id"], message)
    assert sorted(message["seat"] for message in first_questions.values()) == [0, 0, 1, 1]
    assert len({json.dumps(message["state"]["visibleDeckCards"]) for message in first_questions.values()}) == 1
    assert "not played in turns" in stratagem("match", "tcs", "eurisko", bots.url, expect=2).stderr


def test_missing_certificates_are_named_and_plain_http_goes_on(bots, tmp_path):
    environment, https = os.environ | {"SSL_CERT_FILE": str(tmp_path / "gone.pem")}, bots.url.replace("http", "https")
    with servers.arena(tmp_path, env=environment) as arena:
        assert arena.finished(arena.start("wingspan", f"{bots.url}/good", "random"))["seats"][0]["removed"] is None
        refusal = arena.post("/games", json={"game": "wingspan", "players": [{"url": https}, {"player": "random"}]})
    assert (refusal.status_code, "SSL_CERT_FILE" in refusal.json()["detail"]) == (422, True)
    assert "SSL_CERT_FILE" in stratagem("match", "wingspan", https, "random", expect=2, env=environment).stderr

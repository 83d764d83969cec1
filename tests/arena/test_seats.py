"""A person's seat through the API: taking it, several moves at once, taking back, and leaving."""

import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.arena import servers

DECK = ["Mallard", "Wild Turkey", "Barn Owl", "Blue Jay", "Killdeer"]
OPENING = ["keep Blue Jay", "pass", "spend fish", "keep Falconer"]


def seated(arena, game, *seats, **settings):
    answer = arena.post("/games", json={"game": game, "players": [*seats], "seed": 1, **settings})
    assert answer.status_code == 201, answer.text
    return answer.json()


def asked(arena, game, seat=0):
    return arena.until(game, lambda page: page["waiting_for"] is not None, seat)


def after_the_opening(arena, **seat):
    rules = {"deck": DECK, "bonus_deck": ["Falconer"]}
    game = seated(arena, "wingspan", {"human": True, **seat}, {"player": "random"}, rules=rules)
    asked(arena, game)
    assert arena.as_person(game, 0, "moves", notation=OPENING).json() == {"move_count": 4}
    return game, asked(arena, game)


def test_an_invitation_only_takes_its_seat_and_only_once(arena):
    game = seated(arena, "wingspan", {"human": True, "invited": True}, {"player": "random"})
    path, invitation = f"/games/{game['game_id']}/seats/0", {"x-seat-secret": game["secrets"][0]}
    assert {arena.get(path + tail, headers=invitation).status_code for tail in ("", "/hint", "/states/0")} == {403}
    assert arena.as_person(game, 0, "moves", move=0).status_code == 403
    taken = game | {"secrets": [arena.as_person(game, 0, "take").json()["secret"]]}
    assert arena.as_person(game, 0, "take").status_code == 403
    page = asked(arena, taken)
    assert (page["seats"][0]["invited"], len(page["state"]["players"][0]["birdCards"])) == (False, 5)

    with ThreadPoolExecutor(1) as thread:
        headers = {"x-seat-secret": taken["secrets"][0]}
        waiting = thread.submit(arena.get, path, params={"after": page["revision"]}, headers=headers)
        time.sleep(0.3)
        arena.as_person(taken, 0, "take")
        assert waiting.result().status_code == 403


def test_written_moves_are_made_all_or_none_and_never_past_an_outcome(arena):
    game, page = after_the_opening(arena)
    for notation, complaint in [
        (["forest", "take nothing"], "'take nothing' is not a legal move"),
        (["wetland", "draw from the deck", "pass"], "must wait"),
        (["wetland", "draw from the deck", "nonsense"], "must wait"),
    ]:
        answer = arena.as_person(game, 0, "moves", notation=notation)
        assert (answer.status_code, complaint in answer.json()["detail"]) == (422, True)
    assert arena.as_person(game, 0, "moves", move=0, notation=["forest"]).status_code == 422
    assert asked(arena, game) == page


def test_a_step_can_be_taken_back_until_something_is_revealed(arena):
    game, start = after_the_opening(arena, confirms=True)
    assert start["undo"] == []
    arena.as_person(game, 0, "moves", notation=["wetland"])
    drawing = asked(arena, game)
    assert drawing["undo"] == [{"move_count": start["move_count"], "notation": "wetland"}]
    assert arena.as_person(game, 0, "undo", move_count=0).status_code == 409
    arena.as_person(game, 0, "undo", move_count=start["move_count"])
    again = asked(arena, game)
    assert again == start | {"revision": again["revision"]} and again["revision"] > drawing["revision"]

    arena.as_person(game, 0, "moves", notation=["forest"])
    stale = {"move_count": drawing["move_count"], "revision": drawing["revision"]}
    assert arena.as_person(game, 0, "moves", move=0, **stale).status_code == 409
    arena.as_person(game, 0, "undo", move_count=start["move_count"])
    arena.as_person(game, 0, "moves", notation=["wetland", "draw from the deck"])
    assert asked(arena, game)["undo"] == []
    assert arena.as_person(game, 0, "undo", move_count=start["move_count"]).status_code == 409


def test_a_turn_that_could_be_changed_is_held_even_through_a_restart(tmp_path):
    with servers.arena(tmp_path) as arena:
        game, start = after_the_opening(arena, confirms=True)
        arena.as_person(game, 0, "moves", notation=["wetland"])
        arena.as_person(game, 0, "undo", move_count=start["move_count"])
        arena.as_person(game, 0, "moves", notation=["play Blue Jay in forest", "spend seed", "spend fruit"])
        held = asked(arena, game)
        assert (held["may_end_turn"], held["moves"], held["mover"], len(held["undo"])) == (True, [], 1, 3)
    with servers.arena(tmp_path) as arena:
        assert asked(arena, game) == held
        assert arena.as_person(game, 0, "end-turn").is_success
        assert arena.as_person(game, 0, "end-turn").status_code == 409
        assert asked(arena, game)["state"]["players"][1]["turnsRemaining"] == 7


@pytest.mark.parametrize("confirms", [False, True])
def test_only_a_person_who_confirms_is_asked_to_roll(arena, confirms):
    game = seated(arena, "catan", *[{"human": True, "confirms": confirms}] * 2)
    page = arena.play_until(game, lambda page: not page["state"]["phase"].startswith("first") and page["moves"])
    assert (page["state"]["phase"] == "roll") == confirms


def test_any_offer_is_stored_and_played_again(tmp_path):
    with servers.arena(tmp_path) as arena:
        game = seated(arena, "catan", *[{"human": True}] * 2)
        page = arena.play_until(game, lambda page: page["state"]["phase"] == "main" and page["mover"] == 0)
        hand = page["state"]["players"][0]["resources"]
        given, *others = sorted(hand, key=hand.get, reverse=True)
        assert arena.as_person(game, 0, "moves", notation=[f"offer 19 {given} for 1 {others[0]}"]).status_code == 422
        assert arena.as_person(
            game, 0, "moves", notation=[f"offer 1 {given} for 9 {others[0]} 2 {others[1]}"]
        ).is_success
        log = asked(arena, game)["log"]
        assert [line["type"] for line in log[-2:]] == ["offer", "refuse"]
    with servers.arena(tmp_path) as arena:
        assert asked(arena, game)["log"] == log


def test_a_game_is_deleted_only_with_the_secrets_of_those_who_play_it(arena):
    def deleted(*secrets):
        return arena.delete(f"/games/{game['game_id']}", headers={"x-seat-secret": ",".join(secrets)})

    game = seated(arena, "catan", {"human": True, "name": "Ann"}, {"human": True, "name": "Bo"})
    revision = asked(arena, game)["revision"]
    assert deleted().status_code == 403
    assert deleted(game["secrets"][0]).json()["detail"].startswith("Bo is still playing")
    with ThreadPoolExecutor(1) as thread:
        watching = thread.submit(arena.get, f"/games/{game['game_id']}", params={"after": revision}, timeout=10)
        time.sleep(0.3)
        assert deleted(*game["secrets"]).is_success
        assert watching.result().status_code == 404
    game = arena.finished(arena.start("wingspan", "random", "random"))
    assert [deleted().status_code, deleted().status_code] == [200, 404]
    assert game["game_id"] not in arena.get("/games").text


def test_a_game_that_its_last_person_leaves_is_played_out_without_pauses_or_search(arena):
    """With either, it would take many times as long as the tests wait."""
    game = arena.start("wingspan", "human", *["search-deep"] * 4, pause_ms=5_000)
    arena.as_person(game, 0, "resign")
    assert arena.finished(game)["result"]["ranks"][0] == 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no such signals.")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_arena_quietly_while_a_page_is_open(tmp_path, number):
    with ThreadPoolExecutor(1) as thread, servers.arena(tmp_path) as arena:
        game = arena.start("catan", "human", "random")
        thread.submit(arena.get, f"/games/{game['game_id']}", params={"after": asked(arena, game)["revision"]})
        time.sleep(0.3)
        arena.process.send_signal(number)
        assert arena.process.wait(10) == 128 + number
    assert arena.said[-1] == "Stopped. Unfinished games go on at the next start.\n" and " at http" in arena.said[-2]

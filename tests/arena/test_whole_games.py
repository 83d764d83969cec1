"""Two people, one at a desktop and one on a phone, play each game to its end through the page."""

import re
from random import Random

import pytest

from tests.arena.browser import PHONE, visitor

ANN, BO = "<b>Ann</b>", "Bo $x$"


def choose_an_opening(person, rng):
    for kind in (".bird", ".ration"):
        for place in rng.sample(range(5), 3):
            person.click(person.page.locator(f".opening {kind}").nth(place))
    person.click(person.page.locator(".opening .bonus").first)


def answer(person, rng):
    """Presses things on the table and in the panel, until that makes a move."""
    page = person.page
    if page.locator(".opening").count():
        choose_an_opening(person, rng)
    posted = []
    page.on("request", note := lambda request: request.method == "POST" and posted.append(request))
    while not posted:
        choices = [
            *page.query_selector_all(".moves .primary:enabled"),
            *page.query_selector_all(".bundle button:enabled:not([data-key^='get'])")[:1],
            *page.query_selector_all(".moves button:not(:text('Offer a trade…'))")[:3],
        ]
        things = page.query_selector_all(".board .choosable")
        is_form = page.query_selector(".moves .primary")
        person.click(choices[0] if is_form else rng.choice(things if things and rng.random() < 0.4 else choices))
        page.evaluate("new Promise(requestAnimationFrame)")
    page.remove_listener("request", note)
    assert posted[0].response().ok


def secrets_of(arena, person, seat):
    """Gives what that seat alone knows, as its own browser gets it."""
    secret = person.page.evaluate(f"JSON.parse(localStorage['seats {person.game_id}'])[{seat}]")
    game = arena.get(f"/games/{person.game_id}/seats/{seat}", headers={"x-seat-secret": secret}).json()
    return [card["name"] for card in game["state"]["players"][seat].get("bonusCards", ())]


def play_to_the_end(arena, people, title):
    rng, turns, game = Random(1), 0, people[0].settled()
    while not game["result"]:
        seat = game["waiting_for"]
        person, other = people[seat], people[1 - seat]
        person.settled()
        assert person.sees(".panel h1") and person.sees(".panel .moves button")
        assert person.page.evaluate("document.activeElement.closest('.moves')") is None
        if title == "Catan" and game["state"]["lastRoll"]:
            assert person.sees(".roll b") and person.page.inner_text(".roll b") == str(game["state"]["lastRoll"])
        if (turns := turns + 1) in (1, 30, 45):
            other.settled()
            person.check_screen()
            other.check_screen()
            assert other.heading == f"Waiting for {[ANN, BO][seat]}"
            assert other.page.locator(".moves, .choosable").count() == 0
            assert not any(name in other.page.content() for name in secrets_of(arena, person, seat))
        if turns == 20:
            shown = person.page.inner_text(".board")
            person.page.reload()
            person.settled()
            assert person.page.inner_text(".board") == shown
        answer(person, rng)
        game = arena.until(game, lambda page: page["waiting_for"] is not None or page["result"])
    assert turns > 45
    return game


@pytest.mark.parametrize("title", ["Wingspan", "Catan"])
def test_a_whole_game_with_its_result_and_its_replay(arena, browser, title):
    with visitor(browser, arena) as ann, visitor(browser, arena, PHONE) as bo:
        if title == "Wingspan":
            ann.fill_in(title, ANN, BO)
            for box in ann.page.get_by_role("checkbox").all():
                box.check()
        else:
            ann.fill_in(title, ANN, BO, "evolved", Points_to_win="8")
        ann.start()
        bo.page.goto(ann.page.get_by_label(f"Send {BO} this link").input_value())
        bo.page.wait_for_selector(".panel h1")
        game = play_to_the_end(arena, [ann, bo], title)

        for seat, person in enumerate([ann, bo]):
            person.settled()
            person.check_screen()
            ranks, scores, page = game["result"]["ranks"], game["result"]["scores"], person.page
            assert person.heading == ("You win" if ranks[seat] == 1 else f"{game['names'][ranks.index(1)]} wins")
            assert person.sees(".winner") and person.sees(".scores tr:last-child") and person.sees("a.primary")
            rows = [[*map(int, row.split("\t")[1:])] for row in page.locator(".scores tr").all_inner_texts()[1:]]
            assert [*map(sum, zip(*rows[:-1], strict=True))] == rows[-1] == sorted(scores, reverse=True)
            log = page.inner_text(".log")
            assert ("kept a bonus card" if title == "Wingspan" else "built a settlement") in log[:700]
            assert "You " in log and game["names"][seat] not in log
            assert not re.search(r"player \d|undefined|null|NaN", page.inner_text("main"))

        bo.follow("Step through it")
        bo.press("Next")
        bo.page.get_by_role("heading", name="Move 1 of").wait_for()
        bo.page.get_by_label("Move", exact=True).press("ArrowRight")
        bo.page.get_by_role("heading", name="Move 2 of").wait_for()
        bo.page.reload()
        bo.page.get_by_role("heading", name="Move 2 of").wait_for()
        assert bo.page.get_by_label("As seen by").input_value() == "1"
        bo.check_screen()


def test_a_review_names_the_players_and_leads_to_each_position(arena, browser):
    order = {"game": "catan", "players": [{"player": "random", "name": BO}, {"player": "evolved"}], "seed": 1}
    game = arena.finished(arena.post("/games", json=order | {"rules": {"points_to_win": 3}}).json())
    with visitor(browser, arena, PHONE) as person:
        person.page.goto(f"{arena.base_url}#/games/{game['game_id']}")
        person.follow("Review it")
        person.follow(BO)
        person.page.get_by_role("heading", name=f"The decisions of {BO}").wait_for()
        assert "Better:" in person.page.inner_text(".review ol")
        assert not re.search(r"\b(red|blue)\b", person.page.inner_text(".review"))
        person.check_screen()
        move = int(re.search(r"move (\d+)", person.page.inner_text(".review li"))[1])
        person.follow("See that position")
        person.page.get_by_role("heading", name=f"Move {move - 1} of").wait_for()

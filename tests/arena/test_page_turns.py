"""What a turn offers in each game, and the lobby."""

import re

from stratagem.rules.wingspan.terms import SETS
from tests.arena import servers
from tests.arena.browser import PHONE, visitor

DECK = ["Mallard", "Wild Turkey", "Barn Owl", "Blue Jay", "Killdeer"]


def toggle(person, *names):
    for name in names:
        person.click(person.page.locator(f'.opening [data-key="{name}"]'))


def test_an_opening_hand_a_cancelled_bird_and_a_step_taken_back(arena, browser):
    with visitor(browser, arena, PHONE) as person:
        person.sit_at(
            arena.start("wingspan", "human", "random", seed=1, rules={"deck": DECK, "bonus_deck": ["Falconer"]})
        )
        toggle(person, "Blue Jay", "Mallard", "fish", "Falconer")
        assert person.page.inner_text(".lack") == "Give up 1 more food, or keep fewer birds."
        assert person.page.locator(".moves .primary").is_disabled()
        toggle(person, "rodent")
        assert person.page.locator(".opening [aria-pressed=true] .mark").all_inner_texts() == ["✓ Kept"] * 6
        before = person.make("Keep 2 birds, 3 food and Falconer")
        assert [food for food, count in before["state"]["players"][0]["food"].items() if count] == [
            "invertebrate",
            "seed",
            "fruit",
        ]
        assert person.page.locator(".hand .bird strong").all_inner_texts() == ["Blue Jay", "Mallard"]

        person.press("Play a bird…")
        person.make("Play Blue Jay in the forest")
        assert re.fullmatch("Pay .* for Blue Jay", person.heading) and person.page.inner_text(".asker").startswith(
            "Playing a bird"
        )
        assert person.make("Cancel this bird")["state"] == before["state"]

        person.press("Play a bird…")
        person.make("Play Blue Jay in the forest")
        while person.heading != "Your turn is done":
            person.make("Pay 1")
        person.make("Take back")
        assert person.heading.startswith("Pay ")
        person.make("Pay 1")
        person.make("End turn")
        assert (person.heading, person.button("Take back").count()) == ("Your turn: choose an action", 0)


def test_a_hint_marks_its_choice_and_gives_its_reason(arena, browser):
    with visitor(browser, arena) as person:
        person.sit_at(arena.start("wingspan", "human", "random", seed=1, rules={"hand_size": 1}))
        person.press("Hint")
        assert "points expected" in person.page.inner_text(".reason")
        person.move(person.page.locator(".moves .primary:enabled"))
        person.press("Hint")
        assert re.search(r"\.\s+It .*\s+Chance to win", person.page.inner_text(".reason"))
        person.move(person.page.locator(".moves .hinted"))


def test_the_goals_of_five_players_fit_a_phone(arena, browser):
    seats = [{"human": True, "name": "A very long name indeed"}, *[{"player": "random"}] * 4]
    with visitor(browser, arena, PHONE) as person:
        person.sit_at(arena.post("/games", json={"game": "wingspan", "players": seats, "rules": "everything"}).json())
        assert person.page.locator(".goals tr").count() == 6
        fits = "node => node.scrollWidth <= node.clientWidth + 1 && node.getBoundingClientRect().right < 390"
        assert all(part.evaluate(fits) for part in person.page.locator(".goals, .goals tr > *").all())


def test_a_person_rolls_and_composes_an_offer_that_the_others_answer(arena, browser):
    with visitor(browser, arena, PHONE) as ann, visitor(browser, arena) as bo:
        seats = [{"human": True, "name": name} for name in ("Ann", "Bo", "Cy")]
        game = arena.post("/games", json={"game": "catan", "players": seats, "seed": 2}).json()
        page = arena.play_until(game, lambda page: page["state"]["phase"] == "main" and page["state"]["turn"] == 5)
        hands = [arena.until(game, bool, seat)["state"]["players"][seat]["resources"] for seat in range(3)]
        ann.sit_at(game, 0)
        bo.sit_at(game, 1)
        arena.as_person(game, 2, "moves", notation=["end"])
        ann.settled()
        assert (ann.heading, ann.button("Hint").count()) == ("Your turn: roll the dice", 0)
        page = ann.make("Roll the dice")
        assert ann.page.inner_text(".roll").startswith(f"{page['state']['lastRoll']}\n\nYou rolled")
        ann.press("Zoom in")
        ann.press("Offer a trade…")
        ann.check_screen()

        asked = next(name for name in hands[1] if hands[1][name] and hands[2][name])
        given = [name for name, count in hands[0].items() if count and name != asked][:2]
        for name in given:
            ann.press(f"Give {name}")
        ann.press(f"Get {asked}")
        assert ann.button(f"Give {asked}").is_disabled()
        ann.make(f"Offer 1 {given[0]} and 1 {given[1]} for 1 {asked}")
        bo.settled()
        assert (ann.heading, bo.heading) == ("Waiting for Bo", f"Give 1 {asked} for 1 {given[0]} and 1 {given[1]}?")
        assert arena.until(game, bool, 2)["state"]["decision"]["text"] == "answer red's offer"
        bo.make("Accept")
        arena.as_person(game, 2, "moves", notation=["refuse"])
        ann.settled()
        assert ann.page.locator(".answers .tag").all_inner_texts() == ["Bo: accepted", "Cy: refused"]
        ann.make("Trade with Bo")
        bo.settled()
        assert f"for 1 {asked} with you" in bo.page.inner_text(".log li:last-child")


def test_computers_steps_come_at_the_chosen_pace_and_are_announced(arena, browser):
    with visitor(browser, arena) as person:
        person.start("Catan", "Ann", "evolved", "evolved")
        person.page.get_by_label("Others' pace").select_option("Slow")
        for _ in range(2):
            person.move(person.page.locator(".spot").first)
        person.press("End turn")
        game = arena.until({"game_id": person.game_id}, lambda page: page["move_count"] == 10)
        person.page.wait_for_function("() => document.querySelectorAll('.building').length === 2")
        assert (game["waiting_for"], person.heading) == (0, "evolved 2 is playing")
        person.press("Skip ahead")
        person.settled()
        assert person.page.locator(".building").count() == 5
        assert person.page.get_by_role("log").text_content().count("built a settlement") == 5


def test_the_lobby_pages_through_every_game_with_ones_own_first(browser, tmp_path):
    with servers.arena(tmp_path) as arena, visitor(browser, arena, PHONE) as person:
        assert person.page.get_by_role("heading", name="No games yet").inner_text()
        assert person.page.eval_on_selector_all("[type=checkbox]", "boxes => boxes.map((box) => box.value)") == [*SETS]
        person.start("Catan", "Ann", "search", "search")
        own = person.game_id
        others = [arena.start("catan", "human", "random")["game_id"] for _ in range(32)]
        person.follow("Lobby")
        listed = []
        for number in range(1, 5):
            person.page.get_by_text(f"Page {number} of 4").wait_for()
            listed += person.page.eval_on_selector_all(
                ".games a:has(time)", "links => links.map((each) => each.hash.split('/')[2])"
            )
            person.follow("Next" if number < 4 else "Lobby")
        assert listed == [own, *reversed(others)]
        person.page.get_by_text("Page 1 of 4").wait_for()
        person.check_screen()

        assert person.button("Delete").count() == 1
        for answer, status in (("Cancel", 200), ("Delete", 404)):
            person.press("Delete the game")
            person.press(answer, exact=True)
            person.page.get_by_role("heading", name=f"Games ({33 - (status == 404)})").wait_for()
            assert arena.get(f"/games/{own}").status_code == status

        person.start("Catan", "Ann", "search", "search")
        person.click(person.page.get_by_text("Leave this seat"))
        person.press("Resign")
        person.move(person.page.locator("dialog .danger"))
        assert "You are out: resigned" in person.page.inner_text(".panel")
        person.follow("API")
        person.page.get_by_text("Start A Game").wait_for()

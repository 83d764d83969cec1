"""Nobody sees a hand that is not theirs, and no move is made that nobody chose."""

import pytest

from tests.arena.browser import visitor


def test_a_seat_taken_by_its_link_is_closed_to_every_other_browser(arena, browser):
    with visitor(browser, arena) as ann, visitor(browser, arena) as bo, visitor(browser, arena) as cy:
        ann.start("Wingspan", "Ann", "Bo")
        link, game_id = ann.page.get_by_label("Send Bo this link").input_value(), ann.game_id
        ann.page.goto(link)
        ann.page.get_by_role("heading", name="This browser has another seat").wait_for()
        bo.page.goto(link)
        bo.page.get_by_role("heading", name="Your hand").wait_for()
        bo.page.goto(link)  # as from a bookmark
        bo.page.wait_for_url("**/1")

        ann.page.goto(f"{arena.base_url}#/games/{game_id}/1")
        ann.page.get_by_role("heading", name="does not hold that seat").wait_for()
        ann.follow("Go to the game")
        ann.settled()
        assert ann.page.get_by_label("Send Bo this link").count() == 0
        stored = ann.page.evaluate(
            "Object.values(localStorage).filter((each) => each[0] === '{').map((each) => JSON.parse(each))"
        )
        for secret in (secret for secrets in stored for secret in secrets.values()):
            assert arena.get(f"/games/{game_id}/seats/1", headers={"x-seat-secret": secret}).status_code == 403
        for wrong in (link, link[:-3], link.replace("/1/", "/x/")):
            cy.page.goto(str(arena.base_url))
            cy.page.goto(wrong)
            cy.page.get_by_role("heading", name="This link does not open that seat").wait_for()

        bo.page.get_by_text("Leave this seat").click()
        cy.page.goto(bo.page.get_by_label("Move it to another browser").input_value())
        cy.page.get_by_role("heading", name="Your hand").wait_for()
        bo.page.get_by_role("heading", name="taken by its link, in another browser").wait_for()


def test_a_shared_screen_hides_each_hand_until_its_player_asks(arena, browser):
    with visitor(browser, arena) as both:
        both.start("Wingspan", "Ann", "Bo", Screens="shared")
        assert (both.heading, both.page.locator(".bonus, .opening, [readonly]").count()) == (
            "Pass the screen to Ann",
            0,
        )
        both.press("Show Ann's hand")
        hand = both.page.locator(".opening .bonus strong")
        both.click(hand.first)
        names = hand.all_inner_texts()
        both.press("Keep 0 birds")
        both.page.get_by_role("heading", name="Pass the screen to Bo").wait_for()
        assert len(names) == 2 and not any(name in both.page.content() for name in names)
        both.press("Show Bo's hand")
        both.page.wait_for_selector(".opening")


@pytest.mark.parametrize("gap_ms", [0, 300])
def test_a_double_click_makes_one_game_and_one_move(arena, browser, gap_ms):
    def twice(target):
        """A slow one comes as two single clicks, as two taps on a phone do."""
        box = target.bounding_box()
        person.page.wait_for_timeout(550)
        person.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for count in (1, 1 if gap_ms else 2):
            person.page.mouse.down(click_count=count)
            person.page.mouse.up(click_count=count)
            person.page.wait_for_timeout(gap_ms or 150)
        person.page.wait_for_selector(".panel h1")
        return person.settled()

    with visitor(browser, arena) as person:
        games = int(arena.get("/games").headers["x-total-count"])
        person.fill_in("Catan", "Ann", "random")
        assert twice(person.button("Start"))["move_count"] == 0
        assert int(arena.get("/games").headers["x-total-count"]) == games + 1
        assert twice(person.button("Build a settlement…"))["move_count"] == 0
        assert twice(person.page.locator(".moves button").first)["move_count"] == 1
        assert person.button("Build a road…").is_visible()
        assert twice(person.page.locator(".spot").first)["move_count"] == 2
        assert twice(person.button("Take back"))["move_count"] == 1


def test_a_key_that_is_pressed_twice_makes_one_move(arena, browser):
    with visitor(browser, arena) as person:
        game = person.start("Catan", "Ann", "random")
        for _ in range(6):
            person.page.keyboard.press("ArrowDown")
            if "…" in person.page.evaluate("document.activeElement.textContent"):
                person.page.keyboard.press("Enter")
                person.page.keyboard.press("ArrowDown")
            with person.page.expect_response(lambda answer: answer.request.method == "POST"):
                person.page.keyboard.press("Enter")
            before, game = game, person.settled()
            assert person.page.evaluate("document.activeElement.tagName") == "H1"
            person.page.keyboard.press("Enter")
            assert before["revision"] < game["revision"] == person.settled()["revision"]


def test_a_spectator_follows_a_game_and_a_bots_name_stays_text(arena, browser, bots):
    arena.start("wingspan", "greedy", f"{bots.url}/held", timeout_ms=60_000)
    with visitor(browser, arena) as person:
        person.click(person.page.locator(".games a").first)
        person.page.get_by_role("heading", name="<img src=x onerror=alert(1)> is playing").wait_for()
        assert person.page.locator("img, .moves, .bonus").count() == 0
        bots.release.set()
        person.page.get_by_role("link", name="Step through it").wait_for()

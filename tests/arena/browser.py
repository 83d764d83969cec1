"""The system's Chromium, driven by Playwright as a person would use it."""

import math
import os
import shutil
import time
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

DESKTOP, PHONE = {"width": 1366, "height": 860}, {"width": 390, "height": 780}
LEAST_TARGET = 44
_SMALL_TARGETS = """least => [...document.querySelectorAll(
    "a, button, select, summary, input:not([type=checkbox]), label:has([type=checkbox]), [role=button]")]
  .filter((node) => node.checkVisibility() && !node.closest(".island:not(.zoomed)"))
  .filter((node) => Math.min(node.getBoundingClientRect().width, node.getBoundingClientRect().height) < least - 0.5)
  .map((node) => node.outerHTML.slice(0, 120))"""


@contextmanager
def chromium():
    found = os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    assert found, "These tests need Chromium: install it, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-gpu", "--disable-quic"])


@contextmanager
def visitor(browser, arena, size=DESKTOP, pace=0):
    """Someone with a browser of their own, which shares nothing with any other.

    Fails if the page throws, is blocked by its own policy, opens an alert or asks another site for anything.
    """
    address, troubles = str(arena.base_url), []
    context = browser.new_context(viewport=size, has_touch=size == PHONE)
    context.add_init_script(f"if (!localStorage.pace) localStorage.pace = {pace}")
    page = context.new_page()
    page.set_default_timeout(60_000)
    page.on("pageerror", troubles.append)
    page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda line: "Content Security Policy" in line.text and troubles.append(line.text))
    page.on("request", lambda request: request.url.startswith((address, "data:")) or troubles.append(request.url))
    page.goto(address)
    yield Visitor(page, arena)
    context.close()
    assert troubles == []


class Visitor:
    def __init__(self, page, arena):
        self.page, self._arena, self._last_click = page, arena, ((-99, -99), 0)
        self.is_on_phone = page.viewport_size == PHONE

    @property
    def game_id(self):
        return self.page.url.partition("#/")[2].split("/")[1]

    @property
    def heading(self):
        return self.page.inner_text("h1")

    def button(self, name, **options):
        return self.page.get_by_role("button", name=name, **options)

    def click(self, target):
        """Keeps clear of the last click, or waits, so that the two are not taken for a double click."""
        box = target.evaluate("node => (node.scrollIntoView({block: 'nearest'}), node.getBoundingClientRect())")
        places = [(box["x"] + box["width"] * share, box["y"] + box["height"] / 2) for share in (0.5, 0.3, 0.7)]
        last, when = self._last_click
        place = next((each for each in places if math.dist(each, last) > 20), None)
        if not place:
            time.sleep(max(0, when + 0.55 - time.monotonic()))
        self.page.mouse.click(*(place := place or places[0]))
        self._last_click = place, time.monotonic()

    def press(self, name, **options):
        self.click(self.button(name, **options).first)

    def follow(self, name):
        self.click(self.page.get_by_role("link", name=name).first)

    def fill_in(self, game, *seats, seed=7, **settings):
        """A seat is a computer's name, or else a person's."""
        page = self.page
        page.get_by_label("Game", exact=False).first.select_option(game)
        while (count := page.locator(".seat").count()) != len(seats):
            self.button("Add a seat" if count < len(seats) else "Remove a seat").press("Enter")
        for number, seat in enumerate(seats, 1):
            page.get_by_role("combobox", name=f"Seat {number}").select_option(seat if seat.islower() else "human")
            if not seat.islower():
                page.get_by_label(f"Name for seat {number}").fill(seat)
        for label, value in settings.items():
            page.get_by_label(label.replace("_", " ")).select_option(value)
        page.get_by_label("Seed").fill(str(seed))

    def start(self, *arguments, **settings):
        if arguments:
            self.fill_in(*arguments, **settings)
        self.press("Start")
        self.page.wait_for_selector(".panel h1")
        return self.settled()

    def sit_at(self, game, seat=0):
        self.page.goto(f"{self._arena.base_url}#/games/{game['game_id']}/{seat}/{game['secrets'][seat]}")
        self.page.wait_for_selector(".panel h1")
        return self.settled()

    def settled(self):
        """Waits until the game needs a person or is over, and the page shows that. Returns what a spectator sees."""
        game = self._arena.until(
            {"game_id": self.game_id}, lambda page: page["waiting_for"] is not None or page["result"]
        )
        self.page.wait_for_selector(f'.panel[data-revision="{game["revision"]}"]:not(:has([data-key="skip"]))')
        return game

    def move(self, target):
        with self.page.expect_response(lambda answer: answer.request.method == "POST") as answer:
            self.click(target)
        assert answer.value.ok, answer.value.text()
        return self.settled()

    def make(self, name, **options):
        return self.move(self.button(name, **options).first)

    def check_screen(self):
        """Fails on anything serious for accessibility, and on a phone on a small target or a page that is too wide."""
        violations = Axe().run(self.page).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious] == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
        if self.is_on_phone:
            assert self.page.evaluate(_SMALL_TARGETS, LEAST_TARGET) == []

    def sees(self, selector):
        """Says whether the middle of the first such thing is on the screen, with nothing over it."""
        return self.page.locator(selector).first.evaluate(
            """node => {
              const { x, y, width, height } = node.getBoundingClientRect();
              return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }"""
        )

"""The page in a second browser engine. Playwright drives only its own builds of Firefox, so this uses Marionette."""

import shutil

import pytest

# It needs telnetlib, which Python 3.13 no longer has.
marionette = pytest.importorskip("marionette_driver")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed.")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    browser = marionette.marionette.Marionette(
        bin=FIREFOX, headless=True, port=0, workspace=str(folder), gecko_log=str(folder / "log")
    )
    browser.start_session()
    browser.timeout.implicit = 30
    yield browser
    browser.quit()
    browser.cleanup()


@pytest.mark.parametrize(
    ("game", "presses", "done"),
    [
        ("wingspan", [".opening .bird", ".opening .ration", ".opening .bonus", ".moves .primary"], "You kept"),
        ("catan", [".settlement .ring", ".road .ring", ".moves .primary"], "You built a settlement"),
    ],
)
def test_a_game_is_begun_and_then_resigned(arena, firefox, game, presses, done):
    def press(selector):
        firefox.find_element("css selector", selector)
        firefox.execute_async_script("setTimeout(arguments[0], 550)")  # so that it is no double click
        firefox.find_element("css selector", selector).click()

    def shows(selector, text):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return marionette.Wait(firefox, 30).until(lambda _: text in firefox.execute_script(script, [selector]))

    started = arena.start(game, "human", "evolved", seed=1)
    firefox.navigate(f"{arena.base_url}#/games/{started['game_id']}/0/{started['secrets'][0]}")
    for selector in presses:
        press(selector)
    assert shows(".log", done) and shows(".log", "evolved ")
    for selector in (".history summary", ".history .danger", "dialog .danger"):
        press(selector)
    assert shows(".panel h1", "evolved wins")

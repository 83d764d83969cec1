import json

import pytest

from stratagem.cli.playing import new_game
from stratagem.console.wingspan.dialogue import GameDialogue
from stratagem.console.wingspan.typed_moves import meant_move
from stratagem.core.errors import InputError
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.rules.wingspan.notation import move_text
from tests.builders import ROOT
from tests.console.typist import loaded, type_at
from tests.wingspan_tables import BARE, play, table

DECK = "deck=Mallard,Osprey,Willet,Brant,Killdeer,Bald Eagle,Bobolink,Bushtit,Anhinga,Dickcissel"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def session(*players, settings=(DECK, "bonus_deck=Forester,Oologist,Falconer,Historian")):
    return GameDialogue(new_game(Wingspan(), players, settings, 5), "")


def test_a_whole_game_ends_with_the_scores():
    game = session("evolved", "random", settings=["sets=all"])
    shown = type_at(game, *["1"] * 400)
    assert game.game.engine.is_over
    assert shown.count(" is over. Its goal: ") == 4
    totals = next(line for line in shown.splitlines() if line.startswith("total")).split()[1:]
    assert totals == [str(sum(game.game.engine.points(seat).values())) for seat in range(3)]
    assert shown.endswith("Player 2 (evolved) wins.")


def test_a_rivals_cards_are_never_shown():
    shown = type_at(session("evolved"), "keep osprey", "pass", "1", "1", "mats", "score", "powers 2")
    assert "kept a bonus card" in shown
    assert not any(name in shown for name in ("Bald Eagle", "Bobolink", "Bushtit", "Anhinga", "Falconer", "Historian"))


def test_undo_goes_back_to_the_last_choice():
    game = session("evolved")
    type_at(game, "keep osprey", "pass", "1")
    before = game.game.engine.states.tobytes()
    assert "Took back: keep Oologist." in type_at(game, "keep oo", "undo")
    assert game.game.engine.states.tobytes() == before
    assert "nothing to undo" in type_at(session("evolved"), "undo")


def test_a_game_is_saved_and_loaded_in_the_middle_of_a_payment(tmp_path):
    game = session("random")
    type_at(game, "keep osprey", "pass", "spend seed", "1", "play osprey", "save mine.json")
    assert "Pay fish for Osprey" in type_at(loaded(GameDialogue, tmp_path / "mine.json"))
    saved = json.loads((tmp_path / "mine.json").read_text())
    saved["moves"][0] = "keep Emu"
    (tmp_path / "mine.json").write_text(json.dumps(saved))
    with pytest.raises(InputError, match="move 1, 'keep Emu', is not legal"):
        loaded(GameDialogue, tmp_path / "mine.json")


def test_a_game_saved_in_format_1_still_opens():
    assert "Round 4 of 4" in type_at(loaded(GameDialogue, ROOT / "tests/saved/wingspan-1.json"))


def test_a_game_of_format_1_goes_on_without_the_errata(tmp_path):
    stored = ROOT / "tests/saved/wingspan-before-errata-1.json"
    type_at(loaded(GameDialogue, stored), f"save {tmp_path / 'again.json'}")
    again = json.loads((tmp_path / "again.json").read_text())
    assert (again["format_version"], again["rules"]["errata"]) == (2, False)
    assert loaded(GameDialogue, tmp_path / "again.json").saved().moves == again["moves"]
    (tmp_path / "relabelled.json").write_text(json.dumps(json.loads(stored.read_text()) | {"format_version": 2}))
    with pytest.raises(InputError, match="is not legal"):
        loaded(GameDialogue, tmp_path / "relabelled.json")


def test_a_game_saved_in_format_2_opens():
    assert "Round 3 of 4" in type_at(loaded(GameDialogue, ROOT / "tests/saved/wingspan-2.json"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2", "grassland"),
        ("EGGS", "grassland"),
        ("play two wet", "play Two in wetland"),
        ("thr for", "play Three in forest"),
    ],
)
def test_a_move_is_found_from_a_few_words(typed, meant):
    game = table()
    assert move_text(game, meant_move(game, typed)) == meant


@pytest.mark.parametrize(
    ("me", "before", "typed", "reason"),
    [
        ({}, "", "99", "numbered 1 to 12"),
        ({}, "", "play one", "Which one"),
        ({}, "", "forrest", "Did you mean 'forest'"),
        ({}, "", "play mallard", "You hold no such bird"),
        ({"hand": "Mallard"}, "", "play mallard in forest", "lives only in: wetland"),
        ({"hand": "Bald Eagle", "food": "fish"}, "", "play eagle", "costs 2 fish \\+ rodent, and you have 1 fish"),
        (BARE | {"hand": "Small", "forest": "Bowl"}, "", "play small", "costs 1 egg, and you have 0"),
        ({"hand": "Small", "forest": "Bowl, Cavity, One, Two, Star"}, "", "play small", "no free slot"),
        ({}, "forest; take fish", "take fish", "No die shows fish"),
        ({}, "forest", "reroll", "same face"),
        ({"forest": "Bowl 4 eggs"}, "grassland", "lay bowl", "4 of 4 eggs"),
        ({}, "grassland", "draw tiny", "Now: lay eggs"),
    ],
)
def test_a_wrong_move_is_explained(me, before, typed, reason):
    with pytest.raises(InputError, match=reason):
        meant_move(play(table(me), before), typed)

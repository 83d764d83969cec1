import json
from pathlib import Path

import pytest

from stratagem.cli.playing import new_game
from stratagem.console.catan.dialogue import GameDialogue
from stratagem.core.errors import InputError
from stratagem.games.catan.plugin import Catan
from stratagem.rules.catan.terms import Phase
from tests.builders import ROOT
from tests.catan_tables import BOARD, give, hand
from tests.console.typist import loaded, type_at

DRAFT = (
    "settle 20",
    "road 20 21",
    "settle 54",
    "road 53-54",
    "settle 48",
    "road 48-49",
    "settlement 22",
    "road 22 to 23",
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def start(*players, settings=()):
    saved = new_game(Catan(), players, settings, 3)
    return GameDialogue(saved.model_copy(update={"rules": saved.rules | {"board": BOARD}}), "test")


def after_the_draft(phase):
    dialogue = start("human", "human")
    type_at(dialogue, *DRAFT)
    table = dialogue.game.engine
    table.state.phase, table.state.last_roll = phase, 8
    return table, dialogue


def test_a_game_can_be_played_to_its_end_on_hints_and_shows_no_hidden_card():
    shown = type_at(start("evolved", "city-first"), *["auto"] * 400)
    assert shown.rstrip().endswith(" wins.")
    thefts = [line for line in shown.splitlines() if "takes a card" in line]
    assert thefts
    assert not any(name in line for line in thefts for name in ("brick", "lumber", "wool", "grain", " ore"))


def test_the_board_shows_the_pieces():
    shown = type_at(after_the_draft(Phase.MAIN)[1], "board")
    assert all(mark in shown for mark in ("[r20]", "[r22]", "[b54]", "rrr", "bbb", "E: 6", "ROBBER", "4-5 grain"))


@pytest.mark.parametrize(
    ("entry", "explanation"),
    [
        ("rol", "Did you mean 'roll'?"),
        ("city 20", "you lack 2 grain, 3 ore"),
        ("road 1-2", "A road must be on a free edge that joins your own"),
        ("road 1-3", "not neighbours"),
        ("settle", "Write it like this: settle 12"),
        ("settle 21", "You have no place"),
        ("trade brick for oar", "'oar' is not a resource"),
        ("offer 5 wool for ore", "You do not hold all that"),
        ("knight", "You need that card"),
        ("accept", "nothing to accept"),
    ],
)
def test_a_wrong_entry_is_explained_and_changes_nothing(entry, explanation):
    table, dialogue = after_the_draft(Phase.MAIN)
    give(table, 0, lumber=1)
    assert explanation in " ".join(type_at(dialogue, entry).split())
    assert len(dialogue.saved().moves) == len(DRAFT)


def test_several_cards_are_discarded_at_once_and_a_lone_victim_need_not_be_named():
    table, dialogue = after_the_draft(Phase.DISCARD)
    give(table, 0, ore=6)
    table.state.players[0].to_discard = 4
    assert "Name up to 4" in type_at(dialogue, "discard 5 ore", "discard 3 ore, wool", "robber q")
    assert hand(table, 0) == {"brick": 2, "ore": 3}


def test_a_loaded_game_goes_on_exactly_as_it_would_have():
    unbroken = start("evolved", "random")
    type_at(unbroken, *["auto"] * 12, "save kept.json", *["auto"] * 12)
    again = loaded(GameDialogue, Path("kept.json"))
    type_at(again, *["auto"] * 12)
    assert again.saved() == unbroken.saved()


def test_a_stored_game_still_opens():
    """It holds only a seed and moves, so this fails if the board, the dice or a draw ever comes out otherwise."""
    path = ROOT / "tests" / "saved" / "catan-1.json"
    moves = json.loads(path.read_text())["moves"]
    assert {"buy", "knight", "robber", "trade", "offer"} <= {move.split()[0] for move in moves}
    assert loaded(GameDialogue, path).saved().moves == moves


def test_a_saved_game_with_an_illegal_move_is_refused():
    saved = start("human", "human").saved().model_copy(update={"moves": ["settle 20", "settle 21"]})
    Path("bad.json").write_text(saved.model_dump_json())
    with pytest.raises(InputError, match="move 2, 'settle 21', is not legal"):
        loaded(GameDialogue, Path("bad.json"))


def test_an_offer_of_any_size_is_saved_and_a_game_of_another_kind_is_refused():
    table, dialogue = after_the_draft(Phase.ROLL)
    type_at(dialogue, "roll")
    game, held = dialogue.game, hand(table, 0)
    offer = f"offer 1 {next(iter(held))} for 3 ore"
    assert offer not in map(game.text_of, range(game.move_count))
    type_at(dialogue, offer, "save offer.json")
    assert offer in loaded(GameDialogue, "offer.json").saved().moves
    with pytest.raises(InputError, match="a saved game of 'wingspan', not of catan"):
        loaded(GameDialogue, ROOT / "tests/saved/wingspan-1.json")

"""Positions as people type them. The board is that of the examples."""

from copy import deepcopy

import pytest
import yaml

from stratagem.coach.catan.advice import typed_situation
from stratagem.core.bits import members
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.yaml_reader import parse_yaml
from stratagem.formats.catan.board_text import roads_of
from stratagem.formats.catan.places import find_corner, find_hex, find_roads
from stratagem.formats.catan.position import read_development_cards, read_resources
from stratagem.rules.catan.geometry import corner_number, edge_name
from stratagem.rules.catan.terms import Phase
from tests.builders import ROOT
from tests.catan_tables import position

TEXT = (ROOT / "docs/examples/catan-position.yaml").read_text()
EXAMPLE = yaml.safe_load(TEXT)


def typed(**changes):
    """A change under a colour's name goes into that player's pieces."""
    data = deepcopy(EXAMPLE)
    for key, value in changes.items():
        data["pieces"][key].update(value) if key in data["pieces"] else data.update({key: value})
    return typed_situation(Document("table", data))


def test_the_example_is_set_out_as_typed():
    view = typed().view
    red, blue, white = view.players[:3]
    assert [[*map(corner_number, members(each))] for each in (red.cities, blue.settlements)] == [[43], [11, 36]]
    assert [*map(edge_name, roads_of(blue))] == ["11-12", "25-36"]
    assert (view.mover, view.phase, view.robber, view.deck_size) == (1, Phase.MAIN, 12, 22)
    assert (blue.hand.tolist(), red.hand_size, red.hand.sum(), white.hand_size) == ([1, 1, 4, 2, 2], 5, 0, 3)
    assert view.bank.sum() == 95 - 10 - 5 - 3


def test_places_as_people_name_them():
    board = position().state.board
    for text in ("43", "3/4/6", "6-4-3", "3 4 6", "ore 3, wheat 4, wheat 6"):
        assert corner_number(find_corner(text, board)) == 43
    assert corner_number(find_corner("desert/11/6", board)) == 21
    for text in ("43-44", "44 to 43", "grain 4/grain 6", "3/4/6 to 4/6/11", "3/4/6-4/6/11", "43 -> 44"):
        assert [*map(edge_name, find_roads(text, board))] == ["43-44"]
    assert [find_hex(text, board) for text in ("m", "wood 8", "8 lumber", "Desert", "12")] == [12, 12, 12, 9, 3]
    for find, text in ((find_corner, "3/5/8"), (find_hex, "8"), (find_roads, "3/8")):
        with pytest.raises(ValueError, match="could be"):
            find(text, board)


@pytest.mark.parametrize(
    "text",
    ["2 ore, 1 grain", "2 ore 1 wheat", "ore, Ore and grain", "ore 2, grain 1", "ore x2; wheat", "2x ore + grain"],
)
def test_a_hand_as_people_type_it(text):
    assert read_resources(text) == [0, 0, 0, 1, 2]


def test_development_cards_and_hands_that_cannot_be_read():
    assert read_development_cards("2 Knights, VP, year-of-plenty") == [2, 0, 1, 0, 1]
    assert typed(blue={"hand": {"ore": 2}}).view.players[1].hand.tolist() == [0, 0, 0, 0, 2]
    for text in ("3", "-1 ore", "1.5 ore", "ore 2 grain", "2 gold"):
        with pytest.raises(ValueError):
            read_resources(text)


def test_every_mistake_is_listed_at_once_with_its_line():
    slips = {
        "robber: lumber 8": "robber: lumber 7",
        "[8/9/11]": "[8/9/12]",
        "    knights: 1": "    knights: many",
        "hand: 5": "hand: 2 ore",
        "4 wool": "4 wol",
        "    development_cards: knight": "    developmnt_cards: knight",
        "14-15]": "14-15, 1-2]",
    }
    text = TEXT
    for old, new in slips.items():
        text = text.replace(old, new)
    with pytest.raises(InputError) as refusal:
        typed_situation(parse_yaml(text, "table"))
    lines = sorted(int(line.split()[2].rstrip(":")) for line in str(refusal.value).splitlines())
    assert lines == sorted(TEXT[: TEXT.index(old)].count("\n") + 1 for old in slips)


def test_a_faulty_board_does_not_hide_other_mistakes():
    board = EXAMPLE["board"] | {"hexes": [row.replace("ore", "or") for row in EXAMPLE["board"]["hexes"]]}
    with pytest.raises(InputError) as refusal:
        typed(board=board, me="green", white={"settlements": [41, 42]})
    assert [line.split(": ")[1] for line in str(refusal.value).splitlines()] == [
        "board.hexes",
        "me",
        "pieces.white.settlements[2]",
    ]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"white": {"settlements": [41, 43]}}, "red already has a building on corner 43"),
        ({"white": {"settlements": [41]}}, "two buildings at least"),
        ({"white": {"roads": ["41-42"]}}, "none touches the building on corner 14"),
        ({"white": {"roads": ["41-42", "14-15", "43-44"]}}, "road 43-44 is listed already"),
        ({"white": {"hand": None}}, "give `hand`"),
        ({"white": {"hand": 90}}, "more cards than the game's"),
        ({"blue": {"hand": "20 ore"}}, "20 ore is too many"),
        ({"blue": {"development_cards": "3 monopoly"}}, "3 monopoly is too many"),
        ({"white": {"knights": 14}}, "there can be 13 knight at most"),
        ({"red": {"knights": 3}, "white": {"knights": 3}}, "must be given as red or white"),
        ({"longest_road": "red"}, "must be given as nobody"),
        ({"bank": "19 ore"}, "19 ore is too many"),
        ({"bank": "5 ore"}, "leaves 80 cards for your rivals, but they hold 8"),
        ({"just_bought": "monopoly"}, "among your `development_cards`"),
        ({"turn": "red"}, "on a rival's turn"),
        ({"to_do": "discard", "blue": {"hand": "ore"}}, "need not discard"),
        (
            {
                "rules": {"points_to_win": 3},
                "me": "red",
                "red": {"hand": "ore", "development_cards": ""},
                "blue": {"hand": 1, "development_cards": 0},
            },
            "has won",
        ),
        ({"offer": {"by": "red", "gives": "ore", "wants": "3 grain"}}, "you do not hold 3 grain"),
        ({"offer": {"by": "white", "gives": "4 ore", "wants": "wool"}}, "white has too few cards"),
        ({"offer": {"by": "white", "gives": "ore", "wants": "wool"}, "turn": "red"}, "whose turn it is"),
        ({"offer": {"by": "white", "gives": "ore"}}, "offer.wants: this key is required"),
        ({"players": 4}, "this lists 3 players"),
    ],
)
def test_a_position_that_cannot_be(changes, complaint):
    with pytest.raises(InputError) as refusal:
        typed(**changes)
    assert complaint in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_title_goes_to_the_leader_or_in_a_tie_to_whoever_is_named():
    assert typed(red={"knights": 3}).view.players[0].points == 5
    view = typed(red={"knights": 3}, white={"knights": 3}, largest_army="White").view
    assert (view.largest_army, view.players[0].points, view.players[2].points) == (2, 3, 4)

"""The general rulings, and what Asia and the promo packs add beyond single powers."""

import pytest

from stratagem.formats.wingspan.view_json import view_json
from stratagem.rules.wingspan.bird import printed_birds
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.notation import is_unseen
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import Source
from stratagem.rules.wingspan.vocabulary import Effect
from tests.rules.wingspan.test_appendix import game_at
from tests.rules.wingspan.test_properties import TABLES, eager_game
from tests.rules.wingspan.test_rules import to_the_end_of_the_round
from tests.rules.wingspan.test_rulings import activated, paid_for
from tests.wingspan_tables import BARE, changes, expected, holdings, play, table, texts

MUST_TAKE_ALL = {"Emu", "American Oystercatcher", "Variable Oystercatcher", "Greater Snow Goose"}


@pytest.mark.parametrize(
    ("bird", "moves", "result"),
    [
        ("American Goldfinch", "gain seed; no more", "+seed"),
        ("Common Raven", "discard an egg from Bowl; gain fish; pass", "-egg on Bowl, +fish"),
        ("Osprey", "use; gain fish; no more; gain fish", "+fish, +right fish"),
        ("Canvasback", "use; no more", "+left Small, +right Middling"),
        ("Canada Goose", "spend seed; tuck from the deck; no more", "-seed, +tuck on Canada Goose"),
    ],
)
def test_whoever_is_entitled_may_take_less(bird, moves, result):
    game = game_at(bird)
    before = holdings(game)
    assert changes(before, play(game, moves)) == expected(result)


def test_only_cards_that_must_be_shared_out_or_paid_must_be_taken():
    for bird in printed_birds():
        for place, step in enumerate(bird.ability.steps):
            pays_later = any(
                each.origin.word == "drawn" or each.effect == Effect.TUCK for each in bird.ability.steps[place:]
            )
            assert step.up_to or not step.is_gain or pays_later or bird.name in MUST_TAKE_ALL, bird.name


def test_everybody_sees_the_discards():
    game = play(table(discards=["Star"]), "forest; take fish; take seed")
    play(play(game, "forest; take fruit"), "?")
    assert not is_unseen(game, game.moves[0])
    play(game, "discard Spare")
    for seat in (-1, 0, 2):
        assert [card["name"] for card in view_json(game, seat)["discards"]] == ["Star", "Spare"]


def test_no_discard_is_guessed_to_be_in_the_deck_or_in_a_hand():
    *_, game = (each.copy() for each in eager_game(TABLES[5], 3) if each.moves)
    pile = game.table.discards.cards[: game.table.discards["count"]].tolist()
    guess = game.observe(game.mover).determinize(1)
    assert len(pile) > 20 and guess.table.discards.cards[: len(pile)].tolist() == pile
    assert not set(pile) & set(guess.state.secrets.deck.cards[: guess.state.secrets.deck["count"]].tolist())


def test_opening_discards_show_once_all_have_chosen():
    game = play(Engine.dealt(RuleSet(), 1), "pass")
    assert view_json(play(game, texts(game)[0]), 1)["discards"] == []
    assert len(view_json(play(play(game, "pass"), texts(game)[0]), 1)["discards"]) == 10


def test_games_without_the_errata_are_played_as_format_1_has_them():
    old = {"rules": {"errata": False}}
    grebe = game_at("Great Crested Grebe", "draw Wader; pass", me={"wetland": "American Coot", "hand": "One"}, **old)
    assert texts(grebe) == ["tuck One", "tuck Wader", "pass"]
    assert texts(game_at("Hermit Thrush", **old)) == ["use", "pass"]


@pytest.mark.parametrize(
    ("card", "me", "points"),
    [
        (
            "Endangered Species Protector",
            {"grassland": "Great Indian Bustard, Indian Vulture, Western Yellow Wagtail"},
            6,
        ),
        ("Forest Population Monitor", {"forest": "Bowl, Left bowl, One"}, 0),
        ("Forest Population Monitor", {"forest": "Bowl, Cavity", "wetland": "Ground, Platform"}, 3),
        ("Grassland Population Monitor", {"grassland": "Bowl, Cavity, Star, Ground"}, 5),
        ("Wetland Population Monitor", {"wetland": "Bowl, Platform, Star, Little Grebe, Dovekie"}, 8),
        ("Forest Ranger", {"forest": "Mourning Dove, Bowl, Blue Jay, Barn Owl, Wild Turkey"}, 8),  # 0, 1, 3, 5, 8
        ("Grassland Ranger", {"grassland": "Wild Turkey, Barn Owl, Bowl, Star, Mourning Dove"}, 3),  # 8, 5, 1, 1, 0
        ("Wetland Ranger", {"wetland": "Bowl, Star, Ground"}, 0),
        ("Pellet Dissector", {"forest": "Bowl 1 cached fish, Star 2 cached rodent 5 cached seed"}, 3),
        ("Small Clutch Specialist", {"forest": "Asian Koel, Common Raven, Great Argus, Tawny Owl, Forest Owlet"}, 3),
        ("Winter Feeder", {"food": "3 seed, 3 fish", "forest": "Coal Tit 4 cached"}, 4),
    ],
)
def test_asias_bonus_cards(card, me, points):
    assert table(BARE | me | {"bonus": card}, left={"forest": []}).points(0)[Source.BONUS_CARDS] == points


@pytest.mark.parametrize(
    ("larder", "birds", "in_power"),
    [
        ("Pine Grosbeak 1 cached seed", ["Large"], "Canada Goose"),
        ("Great Spotted Kiwi 1 egg 1 cached invertebrate", ["Small"], "Lesser Spotted Woodpecker"),
        ("Great Spotted Kiwi 1 cached invertebrate", [], None),
        ("Ivory Gull 1 cached seed", [], "Canada Goose"),
        ("Rock Ptarmigan 1 cached fruit", ["Small", "Large"], None),
        ("Rock Ptarmigan 2 cached seed", ["Small", "Large"], None),  # and never nectar, for the Kererū
    ],
)
def test_what_each_larder_pays_for(larder, birds, in_power):
    home = "wetland" if "Gull" in larder else "grassland" if "Ptarmigan" in larder else "forest"
    me = BARE | {
        "hand": "Small, Large, Kererū",
        "forest": [],
        home: f"{larder}" + ", Platform 1 egg" * (home != "wetland"),
    }
    assert [text.split()[1] for text in texts(table(me))[3:]] == birds
    for spender in ("Canada Goose", "Lesser Spotted Woodpecker"):
        game = activated("wetland", me | {"wetland": [larder, spender] if home == "wetland" else spender})
        assert (game.step.effect == Effect.SPEND) == (spender == in_power)


def test_the_cormorant_can_take_its_fish_back():
    game = game_at("Great Cormorant", "use", on_it="2 cached fish")
    before = holdings(game)
    assert changes(before, play(game, "move fish from Great Cormorant to the supply?")) == expected(
        "+fish, -fish on Great Cormorant"
    )


def test_a_thrown_die_of_the_feeder_goes_back_with_its_new_face():
    game = game_at("Desert Wheatear", "throw fruit", feeder="fruit, seed", rolls="fish")
    assert view_json(game, 0)["birdFeeder"] == [["seed"], ["fish"]]


def test_cards_that_are_put_back_are_drawn_next():
    game = game_at("Greater Scaup", "draw from the deck; put back Small; put back Large; pass")
    play(game, "wetland; draw from the deck; discard an egg from Left cavity; draw from the deck")
    assert {"left Large", "left Small"} < set(holdings(game))


def test_a_cached_goal_is_a_point_and_leaves_a_turn_more():
    game = to_the_end_of_the_round(game_at("Daurian Jackdaw", "use"))
    assert (game.points(0)[Source.CACHED_FOOD], game.table.players["goal_points"].sum()) == (1, 0)
    assert game.table.round_turns == 8


def test_a_shared_bonus_card_is_scored_by_all():
    game = game_at("Lesser Prairie-Chicken", "use; share Historian", right={"forest": "Cooper's Hawk"})
    assert [game.points(seat)[Source.BONUS_CARDS] for seat in (1, 2)] == [0, 2]


def test_the_wagtail_counts_twice_only_where_it_qualifies():
    game = game_at(
        "Western Yellow Wagtail",
        "use",
        me={"forest": "Bowl, Cavity", "grassland": [], "wetland": [], "bonus": "Bird Bander, Falconer"},
    )
    assert game.points(0)[Source.BONUS_CARDS] == 4  # for four birds of several habitats, and no predator


def test_the_swift_moves_its_cube_and_wakes_pink_powers():
    game = paid_for(table({"hand": "Alpine Swift"}, {"grassland": "Pheasant Coucal"}), "play Alpine Swift in grassland")
    play(game, "use; pass")
    assert (game.table.players[0].cubes.tolist(), game.book.names[game.frame.power]) == (
        [0, 1, 0, 0],
        "Pheasant Coucal",
    )


def test_food_for_a_rival_is_no_success_of_a_predator():
    game = game_at("Sri Lanka Frogmouth", "use; throw seed; discard One; pass", left={"forest": "Black Vulture"})
    assert game.step.effect == Effect.ACTION

"""What the table is told of each move, and what a person is asked."""

import re
from random import Random

import pytest

from stratagem.formats.catan.narration import narrated
from stratagem.formats.wingspan.commentary import told
from stratagem.formats.wingspan.questions import question
from stratagem.formats.wingspan.view_json import view_json
from stratagem.games.catan.turn_game import CatanTurnGame
from stratagem.games.turn_game import SPECTATOR
from stratagem.games.wingspan.turn_game import WingspanTurnGame
from stratagem.rules.catan import ruleset as catan
from stratagem.rules.catan.notation import written_move
from stratagem.rules.catan.terms import Phase
from stratagem.rules.wingspan import ruleset as wingspan
from tests import catan_tables
from tests.wingspan_tables import BARE, pass_on_the_mat, play, table, texts

NAMES = ["Ann", "Bo", "Cy"]


def said(telling, viewer):
    return [line.words(viewer, NAMES) for line in telling.lines]


def wingspan_telling(game, text):
    move, after = game.moves[texts(game).index(text)], game.copy()
    after.apply(move)
    return told(game, move, after)


def at_the_power_of(bird, **others):
    return pass_on_the_mat(play(table(BARE | {"grassland": bird}, **others), "grassland"))


@pytest.mark.parametrize(
    ("bird", "settings", "outcome"),
    [
        ("Red-Tailed Hawk", {"deck": ["Small"]}, "hunted and caught Small"),
        ("Red-Tailed Hawk", {"deck": ["Large"]}, "hunted, but Large got away"),
        ("Barn Owl", {"feeder": "seed, fish, fruit", "rolls": "seed, rodent"}, "rolled seed, rodent: 1 hit"),
        ("Barn Owl", {"feeder": "seed, fish, fruit", "rolls": "fish, fish"}, "rolled fish, fish: a miss"),
    ],
)
def test_a_hunt_is_told_with_its_outcome(bird, settings, outcome):
    telling = wingspan_telling(at_the_power_of(bird, **settings), "use")
    assert (said(telling, SPECTATOR), telling.reveals) == ([f"{outcome} ({bird})"], True)


def test_only_its_drawer_is_told_a_card_from_the_deck():
    telling = wingspan_telling(play(table(), "wetland"), "draw from the deck")
    assert said(telling, 0) == ["drew Small from the deck"]
    assert said(telling, 1) == said(telling, SPECTATOR) == ["drew a card from the deck"]


def test_a_question_names_the_card_that_asks_and_its_owner():
    game = play(at_the_power_of("Anna's Hummingbird"), "choose player 2")
    text, asker, rule, answers = question(game, NAMES)
    assert (text, asker) == ("Take 1 food from the feeder", "Ann's Anna's Hummingbird")
    assert rule.startswith("When activated:") and answers[0]["label"] == "Take 1 invertebrate"


def eager_games(seeds):
    """Gives each move of some random games, in which birds are played whenever they can be."""
    for seed in seeds:
        game, rng = WingspanTurnGame(wingspan.RuleSet(sets="everything", players=3), seed), Random(seed)
        while game.move_count:
            moves = [move for move in range(game.move_count) if game.text_of(move) != "pass"] or [0]
            before, move = game.copy(), rng.choice([each for each in moves if "play " in game.text_of(each)] or moves)
            yield before, move, game.play_and_tell(move), game


def test_what_is_said_to_reveal_nothing_does_not_depend_on_hidden_cards_or_dice():
    def seen(game, telling):
        view = view_json(game, seat)
        return (
            said(telling, seat),
            view["players"][seat],
            view["birdFeeder"],
            view["visibleDeckCards"],
            view["discards"],
        )

    checked = 0
    for before, move, telling, after in eager_games(range(3)):
        if not telling.reveals:
            seat, made = before.mover, before.engine.moves[move]
            world = before.engine.observe(seat).determinize(checked := checked + 1)
            (other := world.copy()).apply(made)
            assert seen(other, told(world, made, other)) == seen(after.engine, telling)
    assert checked > 800


def test_a_spectator_is_told_no_card_that_went_to_a_hand_unseen():
    secrets = 0
    for before, _, telling, after in eager_games(range(3, 6)):
        names, table = after.engine.book.names, before.engine.table
        hands = zip(after.engine.state.hands["cards"], after.engine.table.players["hand_size"], strict=True)
        face_up = {*table.tray, *table.discards.cards[: table.discards["count"]], *table.players["slots"]["bird"].flat}
        unseen = [names[card] for cards, size in hands for card in cards[:size] if card not in face_up]
        heard = " ".join(said(telling, SPECTATOR))
        assert before.engine.step.shown or not any(re.search(rf"(drew|kept|gave) {name}", heard) for name in unseen)
        secrets += any(line.secret for line in telling.lines)
    assert secrets > 100


@pytest.mark.parametrize("game", ["wingspan", "catan"])
def test_every_question_has_its_asker_and_every_answer_a_label_in_words(game):
    rng = Random(1)
    turn_game = (
        WingspanTurnGame(wingspan.RuleSet(sets="everything", players=3), 9)
        if game == "wingspan"
        else CatanTurnGame(catan.RuleSet(players=3), 9)
    )
    for _ in range(400):
        *words, answers = turn_game.question(NAMES)
        assert all(words) and len(answers) == turn_game.move_count
        lines = said(turn_game.play_and_tell(rng.randrange(turn_game.move_count)), SPECTATOR)
        everything = " ".join([*words, *(answer["label"] for answer in answers), *lines])
        assert not re.search(r"player \d|\b(red|blue)\b|\d-\d|[{}]|None", everything), everything
        if not turn_game.move_count:
            break


def catan_telling(game, text):
    before = game.snapshot()
    catan_tables.play(game, text)
    return narrated(written_move(text), before, game.state)


def test_a_stolen_card_is_told_to_the_thief_and_the_victim_alone():
    game = catan_tables.position("s20", "s1", "s30", phase=Phase.ROBBER)
    catan_tables.give(game, 1, ore=1)
    telling = catan_telling(game, "robber A blue")
    assert [said(telling, viewer)[1] for viewer in (0, 1, 2)] == [
        "stole 1 ore from Bo",
        "stole 1 ore from you",
        "stole a card from Bo",
    ]
    assert telling.reveals


def test_what_a_catan_move_tells_and_reveals():
    game = catan_tables.position("s20", "s1", "s30")
    catan_tables.give(game, 0, wool=5, grain=1, ore=1)
    trade, card = catan_telling(game, "trade wool for brick"), catan_telling(game, "buy")
    assert (said(trade, 1), trade.reveals) == (["traded 4 wool for 1 brick with the bank"], False)
    assert (said(card, 1), card.reveals) == (["bought a development card"], True)
    assert said(card, 0)[0].startswith("bought a development card: ")
    catan_telling(game, "offer 1 brick for 2 ore")
    refusal = catan_telling(game, "refuse")
    assert (said(refusal, 0), said(refusal, 1)) == (["refused"], ["refused, for lack of the cards"])

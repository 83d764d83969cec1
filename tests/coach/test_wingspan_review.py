import base64
import re

import pytest

from stratagem.coach.review import annotated, review
from stratagem.coach.wingspan import chances
from stratagem.coach.wingspan.trials import simulated_player
from stratagem.core.errors import InputError
from stratagem.players.wingspan.runner import Runner
from stratagem.reports.page.review_page import review_parts
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.notation import move_text
from stratagem.rules.wingspan.ruleset import RuleSet
from tests.wingspan_tables import plain_bird, texts

# The first player is dealt a bird that is worth a game, and the second the one that makes up for it.
PRIZES = [plain_bird(name, points=20, habitats="forest") for name in ("Prize", "Match")]
DECK = "Prize, Mallard, Osprey, Willet, Brant"


def record_of(rules, keeps_the_prize):
    game, runner, record = Engine.dealt(rules, 1), Runner(rules), []
    while game.moves:
        move = runner.choose(simulated_player(rules), game.states, 0)
        if game.is_opening and "keep Prize" in texts(game) and not keeps_the_prize:
            move = game.moves[texts(game).index("pass")]
        record.append(move_text(game, move))
        game.apply(move)
    return record, game.winners()


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(chances, "GAMES", 80)


def test_a_good_deal_is_luck_and_the_chances_end_with_the_winner():
    rules = RuleSet(birds=PRIZES[:1], deck=DECK)
    record, winners = record_of(rules, keeps_the_prize=True)
    found = review(annotated("wingspan", rules, 1, record, "game"), ["me", "it"], [])
    luck = found["players"][0]["luck"]
    assert luck["the deal"] > 0.2
    # Both played as the simulated players do, so all the way from an even chance to the result is luck.
    assert 0.5 + sum(luck.values()) == pytest.approx(found["timeline"][-1]["chances"][0], abs=1e-3)
    assert found["timeline"][-1]["chances"] == [seat in winners for seat in range(2)]


def test_the_plot_marks_the_set_up_and_four_rounds():
    record, _ = record_of(RuleSet(), keeps_the_prize=False)
    found = review(annotated("wingspan", RuleSet(), 1, record, "game"), ["me", "it"], [])
    svg = base64.b64decode(review_parts(found)["plot"].partition(",")[2]).decode()
    assert re.findall(r"<!-- (\d) -->", svg) == ["0", "1", "2", "3", "4"]  # matplotlib notes each text that it draws


def test_a_blunder_is_a_decision_with_a_cost_and_not_luck():
    rules = RuleSet(birds=PRIZES, deck=f"{DECK}, Match")
    annotation = annotated("wingspan", rules, 1, record_of(rules, keeps_the_prize=False)[0], "game")
    dealt, chosen = annotation.moments[:2]
    assert dealt.chances[0] - chosen.chances[0] > 0.15
    assert sum(chosen.luck.values())[0] == pytest.approx(sum(dealt.luck.values())[0])
    better = annotation.decisions[0].alternative()
    assert ("Prize" in better.better, better.played.startswith("keep no bird"), better.gain(40)[0] > 0.15) == (
        True,
    ) * 3


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(InputError, match="is not over"):
        annotated("wingspan", RuleSet(), 1, ["pass"], "game")

import json

import pytest

from stratagem.coach.hints import hint_after
from stratagem.coach.wingspan.advice import advise
from stratagem.core.errors import InputError
from stratagem.formats.wingspan.situation import Situation
from stratagem.rules.wingspan.notation import move_text
from stratagem.rules.wingspan.ruleset import RuleSet
from tests.builders import ROOT
from tests.cli.program import stratagem
from tests.coach.test_wingspan_positions import LAST_TURN, laid_out
from tests.rules.wingspan.test_properties import eager_game
from tests.wingspan_tables import plain_bird

OPENING = (ROOT / "docs/examples/wingspan-opening.yaml").read_text()


def test_a_reason_gives_what_the_move_does():
    best, *_, worst = advise(laid_out(LAST_TURN), 20)["moves"]
    assert best["reason"].startswith("It scores 8 points now")
    assert "8.0 points fewer from birds than the first" in worst["reason"]


@pytest.mark.parametrize("rules", [RuleSet(sets="everything", players=3), RuleSet(sets="asia, promos", hand_size=7)])
def test_every_decision_gets_legal_advice_that_no_hidden_card_changes(rules):
    for step, game in enumerate(eager_game(rules, 4)):
        if (step < 2 or step % 15 == 0) and len(game.moves) > 1:
            view = game.observe(game.mover)
            advice = advise(Situation([view]), 10)
            assert {move["first"] for move in advice["moves"]} <= {move_text(game, move) for move in game.moves}
            assert all(move["reason"] for move in advice["moves"])
            if step % 30 == 0:
                assert advise(Situation([view.determinize(step).observe(game.mover)]), 10) == advice


def test_a_plan_names_no_card_that_is_yet_to_be_drawn():
    position = LAST_TURN.replace("round: 4", "round: 2").replace(", goal_points: [4, 2, 6]", "")
    situation = laid_out(position.replace("grassland: American Woodcock 2 eggs", "wetland: [Mallard, Ruddy Duck]"))
    known = {"Wild Turkey", "Mallard", "Ruddy Duck", "Trumpeter Swan"}
    said = json.dumps(advise(situation, 20))
    assert [name for name in situation.view.book.names if name in said and name not in known] == []


def test_the_opening_keeps_the_one_good_bird_with_its_food():
    dear = [plain_bird(f"Dud {number}", cost="4 fish", points=0, eggs=0) for number in range(4)]
    prize = plain_bird("Prize", cost="rodent + fruit + seed", points=20, tags="predator")
    typed = {"dealt": [bird["name"] for bird in (*dear, prize)], "bonus": "Historian, Falconer", "players": 3}
    best = advise(laid_out(json.dumps(typed | {"first_player": 2, "rules": {"birds": [*dear, prize]}})), 400)["moves"][
        0
    ]
    assert (best["birds"], best["bonus"], len(best["food"])) == (["Prize"], "Falconer", 4)
    assert {"rodent", "fruit", "seed"} < set(best["food"])
    assert best["reason"].startswith("The food pays for Prize at once. Prize counts for Falconer.")


def test_an_opening_leaves_to_chance_only_what_is_not_given():
    views = laid_out(OPENING + "tray: Osprey, Willet, Brant").views
    assert (
        len({view.table.tray.tobytes() for view in views})
        == len({view.table.goals[:2].tobytes() for view in views})
        == 1
    )
    assert len({view.table.goals[2] for view in views}) > 3
    assert all(len(set(view.table.goals // 2)) == 4 for view in views)


def test_an_openings_mistakes_are_listed_at_once():
    wrong = OPENING.replace(", Barn Owl", "").replace("Mallard", "Malard").replace("Bird Feeder", "Winter Feeder")
    with pytest.raises(InputError) as error:
        laid_out(wrong + "first_player: 3")
    for complaint in ("5 of these, not 4", "Did you mean 'Mallard'", "of the set asia", "only 2 players"):
        assert complaint in str(error.value)


@pytest.mark.parametrize("game", ["wingspan", "catan"])
def test_a_hint_is_the_first_move_of_the_advice(game, tmp_path):
    typed = "auto\n" * 14 + "save game.json\nhint\nauto\nsave after.json\n"
    shown = stratagem(game, "play", "--seed", 3, "evolved", cwd=tmp_path, typed=typed).stdout
    advice = json.loads(stratagem(game, "advise", tmp_path / "game.json", "--json").stdout)
    best = advice["moves"][0] if game == "wingspan" else advice["plans"][0]
    before, after = (json.loads((tmp_path / name).read_text())["moves"] for name in ("game.json", "after.json"))
    assert after[len(before)] == (best["first"] if game == "wingspan" else best["moves"][0])
    assert best["reason"] in " ".join(shown.split())


def test_a_typed_position_gets_the_hint_of_the_game_that_it_describes():
    deck = "Mallard, Osprey, Wild Turkey, Barn Owl, Blue Jay, Willet, Brant, Killdeer, Anhinga, Bobolink"
    goals, rolls = "all birds, birds in forest, eggs in wetland, sets of eggs", "seed, fish, fish, rodent, fruit"
    tray = "Common Raven, Wood Duck, Bushtit"
    rules = RuleSet(deck=f"{deck}, {tray}", bonus_deck="Falconer, Forester, Historian", goals=goals, rolls=rolls)
    moves = "keep Mallard; keep Blue Jay; pass; spend fish; spend rodent; keep Forester; pass; keep Historian"
    hint = hint_after("wingspan", rules, 5, moves.split("; "))
    me = {"hand": "Mallard, Blue Jay", "bonus": "Forester", "food": "invertebrate, seed, fruit"}
    typed = {"round": 1, "turns_left": 8, "goals": goals, "tray": tray, "feeder": rolls}
    typed["discards"] = [bird for bird in deck.split(", ") if bird not in me["hand"]]
    typed["players"] = [me, {"food": "invertebrate, seed, fish, fruit, rodent"}]
    assert advise(laid_out(json.dumps(typed)))["moves"][0]["first"] == hint.move


def test_luck_seldom_gives_away_the_food_that_a_kept_bird_needs():
    """Both birds cost a rodent. Foods that were chosen by luck would leave it out about half of the time."""
    plans = [plan for seed in (1, 2, 3) for plan in advise(laid_out(OPENING), 200, seed)["moves"]]
    fed = ["rodent" in plan["food"] for plan in plans if {"Common Raven", "Barn Owl"} & {*plan["birds"]}]
    assert sum(fed) > 0.8 * len(fed) > 0

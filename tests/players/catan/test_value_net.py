from functools import cache
from itertools import islice
from random import Random

import numpy as np
import pytest

from stratagem.core.document import Document
from stratagem.fitness.seeds import game_seeds
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.runner import Runner
from stratagem.players.catan.value_net.judging import forget_board
from stratagem.players.catan.value_net.net import JUDGE, UNIT, trained_net
from stratagem.players.catan.value_net.piece_features import describe_pieces
from stratagem.rules.catan.moves import act_of, move_of
from stratagem.rules.catan.notation import move_text
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import Act, Phase
from tests.catan_tables import give, position, random_positions, roll


@cache
def agent(name="evolved"):
    return Catan().built_in_contender(name, RuleSet()).agent


def test_the_compiled_network_is_the_one_in_its_file():
    """After a whole game of updates by differences, it agrees with plain products of matrices."""
    runner, net = Runner(RuleSet()), trained_net()[0]
    runner.play([agent()] * 4, game_seeds(1, "net"))
    judge = runner._scratches["judge"][0]
    wide = np.maximum(0, judge["summed"]["inputs"].astype(int) @ net["first"] + net["first_bias"]) * UNIT
    narrow = np.maximum(0, np.maximum(0, wide @ net["second"] + net["second_bias"]) @ net["third"] + net["third_bias"])
    assert np.log(judge["odds"]) == pytest.approx(narrow @ net["output"], abs=1e-3)


def test_a_verdict_does_not_depend_on_what_was_judged_before():
    tables = [table.copy() for seed in (1, 2) for table in islice(random_positions(seed), 0, 900, 9)]
    runner = Runner(RuleSet())
    expected = [Runner(RuleSet()).move_values(agent(), table.states) for table in tables]
    for place in Random(1).sample(range(len(tables)), len(tables)):
        assert runner.move_values(agent(), tables[place].states) == expected[place]


def test_the_features_of_a_position_worked_by_hand():
    table = position("c20 s23 20-21 23-34-33", "s31 s54 31-32")
    judge = np.zeros(1, JUDGE).view(np.recarray)[0]
    forget_board(judge)
    describe_pieces(judge, table.state, 0b11)
    red = judge.features[0].pieces
    # The city has grain 12, brick 6 and lumber 11; the settlement wool 4, lumber 3 and the desert.
    assert red.production.tolist() == [10, 6, 3, 2, 0]
    assert (red.numbers, red.richest_hex, red.upgrade.tolist()) == (5, 10, [0, 2, 3, 0, 0])
    assert (red.sites[0].count, red.sites[0].pips.tolist(), red.sites[0].rival_near) == (1, [0, 0, 0, 3, 2], 1)
    # 21-22-23 joins the two stretches, and so does 21-32-33.
    assert (red.road_length, red.road_gap.tolist(), red.joined_length) == (2, [1, 1, 0], 3)


def test_luck_averages_to_nothing_over_the_dice():
    table = position("s20 s36 20-21 36-37", "s43 s30 43-44 30-31", phase=Phase.ROLL, robber=True)
    give(table, 0, ore=2, grain=2), give(table, 1, wool=9)
    runner, luck = Runner(table.rules), {}
    for seed in range(300):
        table.state.dice.state, rolled = seed, table.copy()
        rolled.state.dice.state = seed
        rolled.apply(move_of(Act.ROLL))
        luck[rolled.state.last_roll] = runner.follow(agent(), table.states, move_of(Act.ROLL))[1][:2]
    assert sum((6 - abs(7 - number)) * each for number, each in luck.items()) == pytest.approx([0, 0], abs=1e-9)
    assert luck[7][1] < 0  # blue would lose four cards
    assert luck[5][0] > luck[9][0]  # a 5 pays only red, and a 9 only blue


@pytest.mark.parametrize("act", [Act.BUY_CARD, Act.ROBBER])
def test_luck_averages_to_nothing_over_the_cards(act):
    table = position("s20 s36 20-21 36-37", "s43 s30 43-44 30-31")
    give(table, 0, ore=1, grain=1, wool=1), give(table, 1, brick=2, ore=1)
    if act is Act.ROBBER:
        roll(table, 7)
    move = next(move for move in table.legal_moves() if act_of(move) == act and move_text(move)[-3:] in ("buy", "lue"))
    runner, luck = Runner(table.rules), []
    for seed in range(2_000):
        table.state.luck.state = seed
        luck.append(runner.follow(agent(), table.states, move)[1][0])
    assert abs(np.mean(luck)) < 0.1 * np.std(luck)


def test_under_rules_that_the_network_does_not_know_the_weights_play():
    runner, seeds = Runner(RuleSet(robber=False)), game_seeds(5, "unknown")
    assert runner.play([agent()] * 4, seeds).tobytes() == runner.play([agent("evolved-weights")] * 4, seeds).tobytes()


def test_a_file_has_the_network_only_if_it_asks_for_it_or_takes_the_judgement_of_evolved():
    def has_net(**data):
        return Catan().design(Document("test", data)).value_net is not None

    assert not has_net(kind="weights", weights={})
    assert not has_net(kind="search", weights={})
    assert has_net(kind="search")
    assert has_net(kind="weights", value_net={})

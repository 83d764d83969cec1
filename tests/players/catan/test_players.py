from itertools import pairwise
from random import Random

import numpy as np
import pytest

from stratagem.fitness.seeds import game_seeds
from stratagem.games.catan.plugin import Catan
from stratagem.genomes.catan.policies import PolicyGenome
from stratagem.players.catan.agent import agent_of
from stratagem.players.catan.player_file import LookAhead, PlayerFile
from stratagem.players.catan.runner import Runner
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.notation import move_text
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.sight import determinize
from stratagem.rules.catan.terms import Phase
from tests.catan_tables import give, hand, play, position, put, random_positions


def agent(name):
    file = Catan().built_in_player(name)
    return agent_of(file.model_copy(update={"search": LookAhead(simulations=6, horizon=3)}))


def choice(name, table):
    return move_text(Runner(table.rules).choose(agent(name), table.states, 1))


def mutant_policy(rng):
    genome = PolicyGenome(RuleSet())
    genes = genome.founders(1, rng)[0]
    for _ in range(40):
        genes = genome.mutate(genes, rng)
    return agent_of(PlayerFile(kind="policy", policy=genome.decode(genes)))


@pytest.mark.parametrize("rules", [{}, {"players": 2, "robber": False}, {"base": "study-compete"}, {"base": "study"}])
def test_every_kind_of_player_makes_only_legal_moves(rules):
    rules, rng = RuleSet(**rules), Random(3)
    runner = Runner(rules)
    for seed in range(8):
        agents = [
            *map(agent, ("evolved", "evolved-weights", "search", "harbor-first")),
            *(mutant_policy(rng) for _ in range(3)),
        ]
        table, seated = Engine(rules, seed), rng.sample(agents, rules.players)
        while not table.is_over:
            table.apply(runner.choose(seated[table.state.mover], table.observe(table.state.mover), seed))
        assert table.state.winner >= 0 or table.state.turn == rules.turn_limit


def test_changing_hidden_cards_never_changes_a_choice():
    """Players are given the whole state here, so this tests the engine's own hiding."""
    runner, agents, changed = (
        Runner(RuleSet()),
        [*map(agent, ("evolved", "search", "random")), mutant_policy(Random(1))],
        0,
    )
    for number, table in enumerate(random_positions(2)):
        if number % 10 or table.is_over:
            continue
        seat, twin = table.state.mover, table.observe(table.state.mover)
        with np.errstate(over="ignore"):
            determinize(twin.view(np.recarray)[0], seat, np.rec.array([(number,)], [("state", np.uint64)])[0])
        players, real = twin["players"][0], table.states["players"][0]
        assert players["hand"].sum(axis=0).tolist() == real["hand"].sum(axis=0).tolist()
        assert players["hand"].sum(axis=1).tolist() == real["hand_size"].tolist()
        assert players["cards"].sum(axis=1).tolist() == real["card_count"].tolist()
        changed += (players["hand"] != real["hand"]).any() and (players["cards"] != real["cards"]).any()
        assert [runner.choose(each, twin, 5) for each in agents] == [
            runner.choose(each, table.states, 5) for each in agents
        ]
    assert changed > 30


def test_a_game_is_a_function_of_its_players_and_seed_and_the_dice_of_the_seed_alone():
    runner, seeds = Runner(RuleSet(turn_limit=30, points_to_win=22)), game_seeds(6, "test")
    first = runner.play([agent("search"), agent("random")] * 2, seeds)
    others = runner.play([agent("city-first")] * 4, seeds)
    assert runner.play([agent("search"), agent("random")] * 2, seeds[::-1])[::-1].tobytes() == first.tobytes()
    assert others["rolls"].tolist() == first["rolls"].tolist()


@pytest.mark.parametrize("name", ["evolved", "evolved-weights", "search"])
def test_a_win_through_two_trades_is_found(name):
    table = position("c20 c22 c24 s48 s50 s52", "s1")
    give(table, 0, wool=6, grain=2, ore=1)
    assert choice(name, table) == "trade wool for ore"


def test_an_eager_policy_trades_before_it_can_build_and_discards_what_it_does_not_need():
    table = position("s20 s22")
    give(table, 0, wool=4, brick=1, ore=0, grain=5)
    assert choice("city-first", table) == "trade wool for ore"
    table.state.phase, table.state.players[0].to_discard = Phase.DISCARD, 5
    assert [choice(name, table) for name in ("city-first", "settlement-first")] == ["discard wool", "discard grain"]


def test_harbor_first_turns_to_another_harbor_and_then_gives_harbors_up():
    table = position("s20 20-19", base="study-compete")
    give(table, 0, brick=1, lumber=1)
    assert choice("harbor-first", table) == "road 18-19"
    put(table, 1, "s8")
    assert choice("harbor-first", table) == "road 19-30"
    put(table, 1, "s2 s4 s15 s27 s46 s51 s49 s29")
    assert choice("harbor-first", table) == choice("settlement-first", table) != "end"


def test_each_built_in_player_beats_the_one_below_it():
    runner = Runner(RuleSet())
    ladder = ["random", "city-first", "evolved-weights", "evolved"]
    for weak, strong in pairwise(ladder):
        winners = runner.play([*[agent(weak)] * 3, agent(strong)], game_seeds(200, "ladder"))["winner"]
        assert np.mean(winners == 3) > 1 / 3  # an equal would win a quarter


def test_whoever_makes_or_accepts_an_offer_is_dealt_the_cards_for_it():
    table = position("s20", "s22", "s24")
    give(table, 0, ore=2), give(table, 1, wool=1, brick=4), give(table, 2, grain=5, lumber=5)
    play(table, "offer 2 ore for wool", "accept")
    for seed in range(20):
        dealt = Engine.dealt(table.rules, table.observe(2), seed)
        assert (hand(dealt, 0), hand(dealt, 1)) == ({"ore": 2}, {"wool": 1, "brick": 4})

"""The same code as plain Python, which checks every index, must give the same games."""

from itertools import islice

from stratagem.fitness.seeds import game_seeds
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.agent import agent_of
from stratagem.players.catan.player_file import LookAhead
from stratagem.players.catan.runner import Runner
from stratagem.rules.catan.ruleset import RuleSet
from tests.builders import printed_as_plain_python
from tests.catan_tables import random_positions

TABLES = [
    ({}, ["evolved-weights", "harbor-first", "random", "evolved-weights"]),
    ({"players": 2, "turn_limit": 12, "titles": False}, ["search", "city-first"]),
    ({"base": "study"}, ["settlement-first"]),
]


def games():
    for rules, names in TABLES:
        files = [Catan().built_in_player(name) for name in names]
        agents = [agent_of(file.model_copy(update={"search": LookAhead(simulations=2, horizon=1)})) for file in files]
        results = Runner(RuleSet(**rules)).play(agents, game_seeds(1, "modes"))
        yield [results[name].tolist() for name in results.dtype.names]

    # The network is slow as plain Python, so it judges only a few crowded positions.
    for table in islice(random_positions(5, players=3), 600, 800, 100):
        runner, agent = Runner(table.rules), Catan().built_in_contender("evolved", table.rules).agent
        yield runner.move_values(agent, table.states)
        yield [each.tolist() for each in runner.follow(agent, table.states, table.legal_moves()[0])]


def test_same_games():
    assert printed_as_plain_python(__name__) == str(list(games()))

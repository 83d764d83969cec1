"""The same code as plain Python, which checks every index, must give the same games."""

from stratagem.fitness.seeds import game_seeds
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.agent import agent_of
from stratagem.players.catan.player_file import LookAhead
from stratagem.players.catan.runner import Runner
from stratagem.rules.catan.ruleset import RuleSet
from tests.builders import printed_as_plain_python

TABLES = [
    ({}, ["evolved", "harbor-first", "random", "evolved"]),
    ({"players": 2, "turn_limit": 12}, ["search", "city-first"]),
    ({"base": "study"}, ["settlement-first"]),
]


def games():
    for rules, names in TABLES:
        files = [Catan().built_in_player(name) for name in names]
        agents = [agent_of(file.model_copy(update={"search": LookAhead(simulations=2, horizon=1)})) for file in files]
        results = Runner(RuleSet(**rules)).play(agents, game_seeds(1, "modes"))
        yield [results[name].tolist() for name in results.dtype.names]


def test_same_games():
    assert printed_as_plain_python(__name__) == str(list(games()))

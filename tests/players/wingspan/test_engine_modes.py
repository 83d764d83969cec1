"""The same code as plain Python, which checks every index, must give the same games."""

from stratagem.fitness.seeds import game_seeds
from stratagem.players.wingspan.runner import Runner
from stratagem.rules.wingspan.ruleset import RuleSet
from tests.builders import printed_as_plain_python
from tests.players.wingspan.test_players import player
from tests.rules.wingspan.test_properties import odd_rules
from tests.wingspan_tables import table


def games():
    tables = [(RuleSet(sets="all", players=4), "evolved", 2), *((odd_rules(seed), "random", 2) for seed in range(6))]
    for rules, name, count in [*tables, (odd_rules(0), "evolved", 2)]:
        results = Runner(rules).play([player(name, rules).agent] * rules.players, game_seeds(count, "modes"))
        yield results["steps"].tolist(), results["standings"].tolist()
    late = table(round=4, turns_left=2)
    for name in ("search-weights", "search"):
        runner = Runner(late.rules)
        move = runner.choose(player(name, late.rules, simulations=4).agent, late.states, 1)
        yield move, runner._scratches["candidates"]["total"].tolist()


def test_same_games():
    assert printed_as_plain_python(__name__) == str(list(games()))

import numpy as np
import pytest

import stratagem
from stratagem.core.errors import InputError
from stratagem.players.tcs import commander
from stratagem.players.tcs.engagement import Engagement
from stratagem.players.tcs.plans import BY_DOCTRINE, OrderWriter, require_sound
from stratagem.rules.tcs.combat.terms import PHASES
from stratagem.rules.tcs.ruleset import RuleSet
from tests.builders import OTHER_RULINGS, arms, fleet, load, ship
from tests.players.tcs.test_battle_rules import forces

# Its doctrine throws the battle away, by keeping nearly all of it out of the line.
TIMID = fleet(
    ship(count=8, armor=4, weapons=[arms("missile", 3, 20)]),
    ship(name="Screen", armor=4, weapons=[arms("missile", 3, 20)]),
    doctrine={"reserve": ["Anvil"]},
)


@pytest.fixture
def little_thought(monkeypatch):
    monkeypatch.setattr(commander, "_MOST_WORK", 2_000_000)


def under_way(fleets, rules, seed=1, turns=2):
    battle = Engagement(rules)
    battle.begin(forces(fleets, rules), seed)
    battle.advance(turns * PHASES)
    return battle


@pytest.mark.parametrize("rulings", [{}, OTHER_RULINGS, {"adjudication": "least-damage"}])
def test_a_snapshot_holds_all_of_a_battle_but_its_dice(rulings):
    rules, fleets = RuleSet(**rulings), [load("eurisko"), load("example")]
    real, room = under_way(fleets, rules), under_way(fleets, rules, seed=2, turns=5)
    room.restore(real.snapshot(), int(real.battle.rng.state), rules.turn_limit)
    ours, theirs = (each.advance(100 * PHASES)[["winner", "turns", "share_left"]] for each in (real, room))
    assert ours == theirs


def test_a_plan_without_orders_is_the_doctrine():
    rules, fleets = RuleSet(), [load("eurisko")] * 2
    plain, led = under_way(fleets, rules), under_way(fleets, rules)
    led.give_orders(0, OrderWriter(forces(fleets, rules)[0]).written({}))
    assert np.array_equal(*(each.advance(100 * PHASES)["share_left"] for each in (plain, led)))


def test_it_cannot_see_the_dice_to_come_and_leaves_the_battle_alone(little_thought):
    rules, fleets, plans = RuleSet(), [TIMID] * 2, []
    for dice in (11, 12):
        real = under_way(fleets, rules)
        real.battle.rng.state = dice
        before, thinker = real.snapshot(), commander.Commander(Engagement(rules), forces(fleets, rules), 0)
        thinker.think(before, seed=5)
        plans.append(require_sound(thinker.plan))
        assert real.snapshot() == before
    assert plans[0] == plans[1] != BY_DOCTRINE


@pytest.mark.parametrize(("side", "place"), [("A", 0), (2, 1)])
def test_it_beats_a_poor_doctrine_from_either_place(side, place):
    result = stratagem.match("tcs", [TIMID.as_data()] * 2, games=4, commander=side, rules={"turn_limit": 12})
    assert result["players"][place]["name"].endswith("+ commander")
    assert result["players"][place]["wins"] == 4


@pytest.mark.parametrize(
    ("game", "players", "side", "message"),
    [("tcs", ["eurisko"] * 2, "C", "cannot lead 'C'"), ("catan", ["random"] * 4, "A", "Only fleets have commanders")],
)
def test_a_commander_needs_a_fleet(game, players, side, message):
    with pytest.raises(InputError, match=message):
        stratagem.match(game, players, commander=side)

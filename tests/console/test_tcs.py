import json
from pathlib import Path

import numpy as np
import pytest

from stratagem.console.tcs.dialogue import BattleDialogue
from stratagem.console.tcs.saved import SavedBattle, read_saved
from stratagem.console.tcs.session import BattleSession
from stratagem.core.errors import InputError
from stratagem.games.tcs.battles import Battles
from stratagem.players.tcs.engagement import Engagement
from stratagem.reports.tcs.account import account
from stratagem.rules.tcs.combat.terms import Attack, Range
from tests.builders import OTHER_RULINGS, ROOT, arms, fleet, load, ship
from tests.console.typist import type_at

LINE = fleet(ship(count=4, power_plant=4, weapons=[arms("missile", 3, 10), arms("beam laser", 3, 5)]))
STURDY = fleet(ship(count=6, armor=9, weapons=[arms("missile", 3, 10)]))
HULKS = fleet(
    ship(name="Old Hulk", count=5, armor=3, weapons=[arms("missile", 1)]),
    ship(name="Rock", configuration=8, armor=15, weapons=[arms("missile", 1)]),
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def start(first=LINE, second=HULKS, humans=1, rules=None, commanders=()):
    saved = SavedBattle.at_start(first, second, rules or first.rules, seed=7).with_commanders(commanders)
    return BattleSession(saved.model_copy(update={"humans": humans}), "test")


def play(session, *entries):
    return type_at(BattleDialogue(session), *entries)


def reload(name):
    return BattleSession(read_saved(Path(name)), name)


def damaged(session, number):
    ships = session.rolls[number].ships["condition"]
    return list(np.flatnonzero(ships["weapons"]["hits"].sum(axis=1)))


def test_accepting_every_plan_is_the_doctrine_s_battle():
    fleets = (load("eurisko"), load("example"))
    forces = [Battles(fleets[0].rules).enlist(each).force for each in fleets]
    told = list(account(Engagement(fleets[0].rules, told=True).turn_by_turn(*forces, 7), fleets))
    shown = play(start(*fleets, humans=2), *[""] * 500)
    assert all(part in shown for part in told)
    assert list(Path().iterdir()) == []


def test_fire_goes_where_it_is_ordered_and_each_battery_fires_once():
    session = start()
    play(session, "", "fire all at old hulk 2", "FIRE Anvil 3-4 missiles at Old Hulks 4", "hold anvil 1 lasers", "")
    fired = session.battle.sides[0].fire["fired"].sum(axis=1)
    assert (fired[Attack.NUCLEAR_MISSILE], fired[Attack.BEAM_LASER]) == (40, 15)
    assert damaged(session, 1) == [1, 3]


def test_batteries_without_orders_follow_the_doctrine():
    session = start()
    play(session, "", "hold all", "clear", "fire anvil 1 at old hulk 1", "")
    assert session.battle.sides[0].fire["fired"].sum() == 60
    assert damaged(session, 1)[:5] == [0, 1, 2, 3, 4]


def test_the_reserve_neither_fires_nor_is_fired_at():
    session = start(LINE, fleet(ship(count=6, weapons=[arms("missile", 3)])))
    play(session, "reserve Anvil 2, 4", "", "")
    assert session.battle.sides[0].fire["fired"].sum() == 30
    assert damaged(session, 0) == [0, 2]


def test_an_empty_line_is_broken_through_by_the_other_person():
    session = start(LINE, LINE, humans=2)
    shown = play(session, "reserve all", "", "", "fire all at anvil 3", "")
    assert "the enemy will break through" in shown
    assert "B, turn 1, breakthrough> " in shown
    assert damaged(session, 0) == [2]


def test_the_side_with_the_initiative_picks_the_range():
    session = start(load("eurisko"), load("eurisko"), humans=2)
    while session.decision.title != "range":
        session.go_on()
    other = Range(1 - session.battle.range).name.lower()
    assert f"{other} range." in play(session, other, "auto 1").partition("Turn 2:")[2].splitlines()[0]


def test_a_ship_that_evades_fires_only_its_missiles():
    session = start(fleet(ship(maneuver=3, weapons=[arms("missile", 3, 10), arms("beam laser", 3, 5)])))
    assert "None of those ships has such a battery free" in play(
        session, "", "evade all", "", "fire all lasers at rock", ""
    )
    assert session.battle.sides[0].fire["fired"].sum() == 10


@pytest.mark.parametrize(
    ("entry", "explanation"),
    [
        ("fier all at rock", "Did you mean 'fire'?"),
        ("reserve all", "not an order for the fire step"),
        ("fire anvl at rock", "Did you mean 'Anvil'?"),
        ("fire anvil 5 at rock", "numbered 1 to 4"),
        ("fire anvil", "Say 'at'"),
        ("fire anvil at", "Which ships?"),
        ("fire all lasers at rock", "20 beam laser-3 cannot hurt them"),
        ("hold all phasers", "'phasers' is not a weapon"),
        ("auto soon", "'soon' is not a number"),
        ("load nothing.json", "Cannot read nothing.json"),
        ("x" * 3000, "at most 2,000"),
    ],
)
def test_a_wrong_entry_is_explained_and_changes_nothing(entry, explanation):
    session = start()
    shown = play(session, "", entry)
    assert explanation in " ".join(shown.split())
    assert shown.count("turn 1, fire> ") == 2
    assert session.saved().orders == [""]


def test_the_enemy_s_line_is_hidden_until_both_have_formed_up():
    assert play(start(), "status").count("In line") == 1
    assert play(start(), "", "status").count("In line") == 2


@pytest.mark.parametrize("rulings", [{}, OTHER_RULINGS])
def test_a_loaded_battle_goes_on_exactly_as_it_would_have(rulings):
    eurisko = load("eurisko")
    session = start(eurisko, eurisko, rules=eurisko.rules.model_copy(update={**rulings, "turn_limit": 30}))
    unbroken = play(session, "auto 12", "reserve Eurisko 1-9", "", "save kept.json", "auto")
    assert play(reload("kept.json"), "auto").partition("Turn 13:")[2] == unbroken.partition("Turn 13:")[2] != ""


def test_nothing_is_lost_or_overwritten():
    Path("battle-1.json").write_text("mine")
    shown = play(start(), "save battle-1.json", "reserve anvil 1", "quit")
    assert "battle-1.json already exists" in shown
    assert Path("battle-1.json").read_text() == "mine"
    assert "Reserve: Anvil 1." in play(reload("battle-2.json"))


@pytest.mark.parametrize(
    "ships",
    [
        {"Anvil 1": {"missile_factor": [40]}},
        {"Anvil 1": {"computer": [9]}},
        {"Anvil 1": {"armor": -1}},
        {"Anvil 1": {"aboard": True}},
        {"Anvil 1": {"warp": 1}},
        {"Anvil 9": {}},
    ],
)
def test_a_saved_battle_cannot_hold_an_impossible_ship(ships):
    Path("bad.json").write_text(json.dumps(start().saved().model_dump(mode="json") | {"ships": [ships, {}]}))
    with pytest.raises(InputError, match=r"bad\.json is damaged: 'Anvil"):
        reload("bad.json")


@pytest.mark.parametrize("name", ["battle-1.json", "battle-2.json"])
def test_a_battle_saved_in_each_format_opens_whole(name):
    path = ROOT / "tests/saved" / name
    stored, saved = json.loads(path.read_text()), reload(str(path)).saved().model_dump(mode="json")
    assert stored.pop("rules").items() <= saved["rules"].items()
    assert (stored | {"format_version": 2}).items() <= saved.items()


def test_a_loaded_battle_keeps_its_commander_s_plan_and_what_stood_in_the_line():
    rules = LINE.rules.model_copy(update={"adjudication": "least-damage", "turn_limit": 4})
    session = start(STURDY, STURDY, rules=rules, commanders=[1])
    unbroken = play(session, "auto 2", "", "save kept.json", "auto")
    loaded = reload("kept.json")
    assert play(loaded, "auto").partition("Turn 3:")[2] == unbroken.partition("Turn 3:")[2] != ""
    assert loaded.battle.sides["committed"].tolist() == session.battle.sides["committed"].tolist()


@pytest.mark.parametrize("plan", [[], [[5, {}]], [[10**9, {"most_in_line 100": 1}]], [[10**9, {"spread": 0}]]])
def test_a_saved_battle_cannot_hold_an_impossible_plan(plan):
    Path("bad.json").write_text(json.dumps(start().saved().model_dump(mode="json") | {"commanders": {"B": plan}}))
    with pytest.raises(InputError, match="commander"):
        reload("bad.json")


def test_every_hint_can_be_typed_and_asking_changes_nothing():
    fleets, typed = (load("eurisko"), load("eurisko")), []
    session, unasked = start(*fleets), start(*fleets)
    while session.battle.turn < 3:
        for order in session.hint().splitlines()[1:]:
            verb, _, rest = order.strip().partition(" ")
            typed += [each.order(verb, rest) for each in (session, unasked)]
        session.go_on(), unasked.go_on()
    assert typed
    assert session.news == unasked.news


def test_a_battle_saved_in_a_breakthrough_has_the_fire_that_led_to_it():
    """The figures are those of the release that saved it."""
    session = reload(str(ROOT / "tests/saved/battle-breakthrough-1.json"))
    own, enemy = session.battle.sides
    assert session.decision.title == "breakthrough"
    fire = own.fire[[Attack.NUCLEAR_MISSILE, Attack.BEAM_LASER]]
    assert [fire[key].sum(axis=1).tolist() for key in ("fired", "hits", "penetrated")] == [[60, 15], [31, 3], [31, 3]]
    assert enemy.damage_taken.tolist() == [0, 8, 0, 13, 6, 8, 1, 0, 2, 0, 1]

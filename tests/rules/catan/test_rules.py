"""Corner 20 touches grain 12, brick 6 and lumber 11; 22 touches brick 6, wool 4 and the desert; 10 touches ore 10."""

import pytest

from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.notation import read_move
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import NOBODY, Act, Card, Phase
from tests.catan_tables import BOARD, give, hand, options, play, position, put, roll


def test_the_draft_goes_out_and_back_and_the_second_settlement_collects():
    table, order = Engine(RuleSet(players=3, board=BOARD), 1), []
    for corner, road in ((1, "1-2"), (7, "6-7"), (54, "53-54"), (48, "48-49"), (22, "22-23"), (20, "19-20")):
        order.append(table.state.mover)
        play(table, f"settle {corner}")
        assert all(str(corner) in text[5:].split("-") for text in options(table))
        play(table, f"road {road}")
    assert order == [0, 1, 2, 2, 1, 0]
    assert [hand(table, seat) for seat in range(3)] == [
        {"grain": 1, "brick": 1, "lumber": 1},
        {"brick": 1, "wool": 1},
        {"brick": 1},
    ]
    assert (table.state.mover, options(table)) == (0, {"roll"})


def test_a_city_yields_two_and_the_robber_blocks_its_hex():
    table = position("c20", "s22")
    roll(table, 6)
    assert (hand(table, 0), hand(table, 1)) == ({"brick": 2}, {"brick": 1})
    table.state.robber = 4
    roll(table, 6)
    assert table.state.players[0].hand_size == 2


@pytest.mark.parametrize(
    ("other", "rules", "paid"), [("s22", {}, [0, 0]), ("s54", {}, [1, 0]), ("s22", {"bank_limit": False}, [2, 1])]
)
def test_a_short_bank_pays_nobody_unless_only_one_is_owed(other, rules, paid):
    table = position("c20", other, "", **rules)
    give(table, 2, brick=18)
    roll(table, 6)
    assert [table.state.players[seat].hand_size for seat in range(2)] == paid


def test_a_seven_takes_half_of_a_hand_over_the_limit_and_then_moves_the_robber():
    table = position("s1", "s20", "s22")
    give(table, 0, wool=7), give(table, 1, ore=9)
    roll(table, 7)
    assert (table.state.mover, options(table)) == (1, {"discard ore"})
    play(table, *["discard ore"] * 4)
    assert options(table, "robber E") == {"robber E blue"}  # white is there too, but has nothing to take
    assert not options(table, "robber J")
    play(table, "robber E blue")
    assert (hand(table, 0), hand(table, 1), table.state.phase) == ({"wool": 7, "ore": 1}, {"ore": 4}, Phase.MAIN)


def test_building_follows_roads_and_distance_and_never_passes_a_foreign_building():
    table = position("s20 20-21-22 20-10-11", "s23 23-22")
    put(table, 1, "s11")
    give(table, 0, brick=1, lumber=1, wool=1, grain=1)
    assert options(table, "road") == {"road 19-20", "road 21-32", "road 12-22", "road 9-10"}
    assert not options(table, "settle")
    put(table, 0, "21-32")
    assert options(table, "settle") == {"settle 32"}


def test_pieces_run_out_and_a_city_frees_a_settlement():
    table = position("s1 s3 s5 s7 s20 20-21-22")
    give(table, 0, brick=1, lumber=1, wool=1, grain=3, ore=3)
    assert not options(table, "settle")
    play(table, "city 1", "settle 22")
    assert (table.scores()[0], hand(table, 0)) == (7, {})


@pytest.mark.parametrize(("corner", "grain_left"), [(20, 0), (1, 1), (4, 2)])
def test_the_bank_trades_at_the_best_harbor_rate(corner, grain_left):
    table = position(f"s{corner}")
    give(table, 0, grain=4), give(table, 1, wool=19)
    assert options(table, "trade ") == {f"trade grain for {name}" for name in ("brick", "lumber", "ore")}
    play(table, "trade grain for ore")
    assert table.state.players[0].hand.tolist() == [0, 0, 0, grain_left, 1]


def test_one_card_a_turn_and_not_on_the_turn_that_it_was_bought():
    table = position("s1", "s54")
    table.state.deck, table.state.deck_size = (2, 0, 0, 0, 0), 2
    give(table, 0, wool=2, grain=2, ore=2)
    play(table, "buy", "buy")
    assert not options(table, "knight")
    play(table, "end")
    roll(table, 2)
    play(table, "end", "knight", "robber E")
    assert options(table) == {"roll"}


def test_monopoly_plenty_and_road_building():
    table = position("s20 20-21", "", "")
    give(table, 0, monopoly=1, year_of_plenty=1, road_building=1), give(table, 1, ore=3, wool=1), give(table, 2, ore=15)
    assert "plenty ore ore" not in options(table)
    for moves in (["plenty grain ore"], ["monopoly ore"], ["roads", "road 21-22", "road 22-23"]):
        table.state.card_played = False
        play(table, *moves)
    assert (hand(table, 0), hand(table, 1)) == ({"grain": 1, "ore": 19}, {"wool": 1})
    assert (table.state.players[0].road_length, table.state.phase) == (3, Phase.MAIN)


def test_largest_army_needs_three_and_moves_only_to_a_larger_one():
    table, holders = position("", "", robber=False), []
    for seat in (0, 0, 0, 1, 1, 1, 1):
        table.state.current = table.state.mover = seat
        table.state.card_played = False
        give(table, seat, knight=1)
        play(table, "knight")
        holders.append(table.state.largest_army)
    assert (holders, table.scores()) == ([NOBODY, NOBODY, 0, 0, 0, 0, 1], [0, 2])


RED_SEVEN, BLUE_FIVE, WHITE_FIVE = "17-18-19-20-21-22-23-24", "1-2-3-4-5-6", "48-49-50-51-52-53"


@pytest.mark.parametrize(
    ("others", "cut", "holder"),
    [
        ([BLUE_FIVE, ""], "s19", 0),  # five left, and still tied for longest
        ([BLUE_FIVE, ""], "s20", 1),  # a single longest road takes it
        ([BLUE_FIVE, WHITE_FIVE], "s20", NOBODY),  # two tie
        (["", ""], "s20", NOBODY),  # nobody has five
        ([BLUE_FIVE, ""], "s24", 0),  # a road may end at a foreign building
    ],
)
def test_a_cut_road(others, cut, holder):
    table = position(RED_SEVEN, *others, "")
    put(table, 3, cut)
    assert table.state.longest_road == holder
    assert table.scores()[:3] == [2 * (seat == holder) for seat in range(3)]


@pytest.mark.parametrize(
    ("roads", "length"),
    [("1-2-3-11-10-9-1", 6), ("1-2-3-11-10-9-1 9-8-18", 8), ("1-2-3-11-10-9-1 3-4-5-13-12-11", 11), ("2-3-4 3-11", 2)],
)
def test_a_trail_may_run_through_loops_but_uses_no_edge_twice(roads, length):
    assert position(roads).state.players[0].road_length == length


def test_a_player_wins_only_on_their_own_turn_and_hidden_points_count():
    table = position("s1", "c48 c50 c52 c54 s20")
    give(table, 1, victory_point=1)
    play(table, "end")
    assert (table.is_over, table.state.winner) == (True, 1)
    assert table.observe(0)["players"]["cards"][0, 1, Card.VICTORY_POINT] == 0


def test_the_turn_limit_is_a_draw():
    table = position("s1", "s54", turn_limit=1)
    play(table, "end")
    assert (table.is_over, table.state.winner, table.legal_moves()) == (True, NOBODY, [])


def test_an_offer_goes_round_and_its_maker_picks_a_partner():
    table = position("", "", "", "", offers_per_turn=1)
    give(table, 0, wool=3, brick=1), give(table, 1, ore=2), give(table, 3, ore=2)
    assert not any(table.is_legal(read_move(Act.OFFER, text)) for text in ("4 wool for ore", "2 wool for wool"))
    play(table, "offer 3 wool brick for 2 ore", "accept")
    assert options(table) == {"refuse"}
    play(table, "refuse", "accept")
    assert options(table) == {"withdraw", "with blue", "with orange"}
    play(table, "with orange")
    assert (hand(table, 0), hand(table, 3), options(table)) == ({"ore": 2}, {"wool": 3, "brick": 1}, {"end"})

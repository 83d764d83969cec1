import numpy as np
import pytest

from stratagem.core.compiling import readable
from stratagem.core.copying import copy_of
from stratagem.core.document import Document
from stratagem.core.errors import StratagemError
from stratagem.fitness.scores import mean_with_interval
from stratagem.fitness.seeds import game_seeds
from stratagem.games.wingspan.batch_game import points_of
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.agent import Kind, facts_of
from stratagem.players.wingspan.move_values import weigh_moves
from stratagem.players.wingspan.net import BIRD_ROWS, FOLDER, NUMBERS, SHAPES, Role
from stratagem.players.wingspan.networks.policy import note_decision, note_move
from stratagem.players.wingspan.networks.value import is_between_turns, points_so_far, points_to_come, take_in
from stratagem.players.wingspan.planning import simulate, start_plan
from stratagem.players.wingspan.runner import Runner
from stratagem.players.wingspan.search import SCRATCH
from stratagem.players.wingspan.streams import STREAMS, line_up_card, open_streams
from stratagem.players.wingspan.traits import own_traits
from stratagem.rules.wingspan.book import book_of
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import MOST_BIRDS
from tests.builders import ROOT
from tests.players.wingspan.test_players import LAST_TURN, choice, player
from tests.wingspan_tables import BARE, PLAIN_BIRDS, plain_bird, play, table, texts


def without_look_ahead(name, rules):
    agent = copy_of(player(name, rules).agent)
    agent["kind"] = Kind.WEIGHTS
    return agent


def thinking_about(game):
    """Gives what the kernels take first, the array that holds the scratch space, and the scratch space itself."""
    book, scratches = book_of(game.rules), np.zeros(1, SCRATCH)
    facts, agent = (readable(each)[0] for each in (facts_of(book, True), player("search", game.rules).agent))
    return book.record, facts, agent, scratches, readable(scratches)[0]


def judged(game):
    """Gives the first seat's final points as the value network expects them, and each seat's features."""
    (book, facts, agent, scratches, scratch), world, features = thinking_about(game), game.state, []
    for seat in range(game.rules.players):
        take_in(book, facts, agent, world, seat, scratch.sheet)
        features.append(readable(scratches["sheet"]["features"].copy())[0])
    to_come = points_to_come(facts, world.table, 0, scratch.sheet)
    return points_so_far(book, world, 0, scratch.points) + to_come, features


def birds_among(features, names):
    rows = features.rows[: features.count].astype(int) - BIRD_ROWS
    return {(Role(row // MOST_BIRDS), names[row % MOST_BIRDS]) for row in rows if row >= 0}


def test_the_value_network_is_the_one_in_its_file():
    me, left = BARE | {"forest": "Blue Jay 2 eggs", "hand": "Killdeer"}, BARE | {"wetland": "Willet"}
    game = table(me, left, BARE, tray="Mallard, Osprey, Barn Owl")
    expected, features = judged(game)
    with np.load(FOLDER / "original-value.npz") as file:
        layers = {name: array.astype(float) for name, array in file.items()}
    by_role = layers["birds"] @ layers["roles"].reshape(Role.ASKING, -1, SHAPES["value"].wide)
    birds = np.pad(by_role, ((0, 0), (0, MOST_BIRDS - by_role.shape[1]), (0, 0))).reshape(-1, SHAPES["value"].wide)
    rows = np.concatenate([layers["numbers"], layers["others"], birds])
    sums = np.array([rows[0] + each.sizes[: each.count] @ rows[each.rows[: each.count]] for each in features])
    gates, passed = np.hsplit(sums, 2)
    own, *rivals = np.maximum(0, gates) * passed
    narrow = np.maximum(0, np.concatenate([own, np.mean(rivals, axis=0)]) @ layers["second"] + layers["second_bias"])
    to_come = np.polynomial.polynomial.polyval(features[0].time, [*narrow, 1] @ layers["output"])
    assert expected == pytest.approx(3 + 2 + to_come, abs=0.02)  # the Blue Jay and its eggs
    assert features[0].cursor <= NUMBERS


def test_the_value_network_is_shown_the_players_own_birds_and_the_tray():
    game = table(BARE | {"forest": "Blue Jay", "wetland": "Mallard", "hand": "Wild Turkey", "food": "2 seed, fruit"})
    assert birds_among(judged(game)[1][0], book_of(game.rules).names) == {
        (Role.FOREST, "Blue Jay"),
        (Role.WETLAND, "Mallard"),
        (Role.BEST_IN_HAND, "Wild Turkey"),
        (Role.FED, "Wild Turkey"),
        *((Role.IN_TRAY, name) for name in ("Tiny", "Wader", "Grazer")),
    }


@pytest.mark.parametrize("sets", ["original", "all"])
def test_the_value_network_foresees_the_points_of_games_played_out(sets):
    rules, foreseen, found = RuleSet(sets=sets), [], []
    runner, agent = Runner(rules), without_look_ahead("search", rules)
    for seed in range(12):
        game = Engine.dealt(rules, seed)
        while not (game.state.table.round_number == 2 and is_between_turns(runner.book.record, game.state.table)):
            game.apply(runner.choose(agent, game.states, 0))
        foreseen.append(judged(game)[0])
        found.append(points_of(runner.play_on([agent] * 2, game_seeds(60, "on"), game.states, ()), 2)[:, 0].mean())
    errors = np.subtract(foreseen, found)
    assert abs(errors.mean()) < 3 and errors.std() < np.std(found) / 2


@pytest.mark.parametrize("mat", ["original", "oceania"])
def test_a_users_own_bird_is_judged_by_what_it_does(mat):
    powers = {"Idle": "", "Layer": "brown: lay on=this", "Forager": "brown: gain 2"}
    birds = [plain_bird(name, "bowl", **{"power": power} if power else {}) for name, power in powers.items()]
    rules = {"birds": [*PLAIN_BIRDS, *birds], "mat": mat}
    idle, *others = (judged(table(BARE | {"wetland": name}, rules=rules))[0] for name in powers)
    assert min(others) > idle + 1


def test_the_networks_see_no_more_points_in_a_users_bird_than_any_printed_one_has():
    birds = [plain_bird(f"Worth {points}", points=points) for points in (8, 9, 20)]
    eight, nine, twenty = own_traits(book_of(RuleSet(birds=birds))).tolist()
    assert eight != nine == twenty


@pytest.mark.parametrize(
    "rules",
    [RuleSet(), RuleSet(sets="all"), RuleSet(sets="everything"), RuleSet(sets="all", players=4, goal_side="blue")],
)
def test_the_policy_network_improves_on_the_critic(rules):
    critic, runner = without_look_ahead("search-weights", rules), Runner(rules)
    old, new = (
        points_of(runner.play([agent, *[critic] * (rules.players - 1)], game_seeds(700, "policy")), rules.players)
        for agent in (critic, without_look_ahead("search", rules))
    )
    assert mean_with_interval((new - old)[:, 0] - (new - old)[:, 1:].mean(axis=1))[1][0] > 0


def test_the_policys_features_keep_to_their_rows():
    game = play(table(), "forest?")
    (book, facts, agent, _, scratch), world = thinking_about(game), game.state
    sheet, hand = scratch.sheet, world.hands[0]
    sheet.menu.count, sheet.menu.moves[: len(game.moves)] = len(game.moves), game.moves
    weigh_moves(book, facts, agent, world.table, hand, sheet)
    note_decision(book, facts, agent, world.table, hand, sheet.outlook, sheet.features)
    note_move(book, agent, world.table, sheet, 0, 0.0, sheet.features)
    assert sheet.features.cursor == NUMBERS  # taking a food has the most numbers


def test_in_streams_a_player_draws_the_same_cards_whatever_the_others_drew():
    def drawn(script):
        game, cards = start.copy(), []
        world, streams = game.state, readable(np.zeros(1, STREAMS))[0]
        open_streams(streams, world)
        for text in script.split("; "):
            move = game.moves[texts(game).index(text)]
            line_up_card(game.book.record, streams, start.state.secrets.deck, world, move)
            game.apply(move)
            cards += world.hands[0].cards[: world.table.players[0].hand_size].tolist()
        return {game.book.names[card] for card in cards}

    start, blind = table(BARE, BARE, BARE), "wetland; draw from the deck"
    assert drawn(blind) == {"Small"}
    assert drawn(f"wetland; draw Tiny; {blind}; wetland; draw Wader; {blind}") == {"Tiny", "Small"}


def test_the_search_plans_for_its_next_turn():
    # Eggs twice make 4 points. The one die brings the second fish, and then the Pelican makes 5 and tucks nothing.
    me = BARE | {"grassland": "Ground", "hand": "American White Pelican", "food": "fish"}
    game = table(me, **LAST_TURN | {"turns_left": 2})
    assert choice("greedy", game) == "grassland"
    assert choice("search", game, simulations=100) == "forest"


@pytest.mark.parametrize(("bird", "food"), [("Killdeer", "seed"), ("Franklin's Gull", "fish, seed")])
def test_a_strong_bird_in_the_hand_can_wait_but_one_in_the_tray_cannot(bird, food):
    game = table(BARE | {"hand": bird, "food": food}, tray="Chihuahuan Raven, Osprey, Barn Owl")
    assert choice("evolved", game) == f"play {bird} in grassland"
    assert choice("search", game, simulations=100) == "wetland"


def test_the_moves_of_a_minor_choice_share_a_plan_that_learns_only_as_a_deal_ends():
    me = BARE | {"forest": "Blue Jay", "wetland": "Mallard"}
    game = play(table(me, **LAST_TURN | {"turns_left": 2}), "grassland?")
    book, facts, agent, scratches, scratch = thinking_about(game)

    def learnt(move, is_major, ends_deal):
        scratches["plan"]["tallies"], scratches["worlds"] = 0, game.states
        start_plan(scratch.plan, is_major)
        with np.errstate(over="ignore"):
            simulate(book, facts, agent, scratch, move, ends_deal)
        return set(scratches["plan"]["tallies"]["key"].ravel()) - {0}

    jay, mallard = (move for move, text in zip(game.moves, texts(game), strict=True) if text.startswith("lay"))
    assert not learnt(jay, False, False)
    assert learnt(jay, False, True) & learnt(mallard, False, True)
    apart = learnt(jay, True, False), learnt(mallard, True, False)
    assert all(apart) and not set.intersection(*apart)


def test_the_networks_have_defaults_of_their_own_and_take_the_critics_place():
    def budget(**search):
        return Wingspan().design(Document("test", {"kind": "search", "search": search})).search

    assert (budget(networks=True).critic, budget(networks=True).trust, budget().trust) == (False, 5, 50)
    assert budget(networks=True, trust=9).trust == 9 and not budget().networks
    with pytest.raises(StratagemError, match="only one of them"):
        budget(networks=True, critic=True)


@pytest.mark.parametrize("network", SHAPES)
def test_the_trainings_gradients_are_the_slopes_of_its_error(monkeypatch, network):
    monkeypatch.syspath_prepend(ROOT / "training")
    from wingspan_learner import Learner
    from wingspan_self_play import POSITION

    rng, lessons = np.random.default_rng(1), np.zeros(8, POSITION)
    features, lessons["target"] = lessons["features"][:, 0], rng.normal(size=8)
    features["count"], features["time"], features["sizes"] = 5, rng.random(8), rng.normal(size=(8, 1))
    features["rows"][:, :5] = [3, 70, NUMBERS + 9, BIRD_ROWS + 2, BIRD_ROWS + 4 * MOST_BIRDS + 5]
    learner = Learner(SHAPES[network], rng.normal(size=(6, 4)), 2, rng)

    def gradients_and_errors():
        return learner.gradients(lessons, np.arange(8), np.array([3, 2, 3]))

    for name, weights in learner.weights.items():
        gradient, losses = gradients_and_errors()[0][name].copy(), []
        step = 1e-3 * gradient / np.linalg.norm(gradient)
        for change in (step, -2 * step):
            weights += change
            losses.append(np.mean(gradients_and_errors()[1] ** 2) / 2)
        assert (losses[0] - losses[1]) / 2e-3 == pytest.approx(np.linalg.norm(gradient), rel=0.05), name


@pytest.mark.parametrize("name", SHAPES)
def test_the_weights_start_on_a_cache_line(name):
    net = facts_of(book_of(RuleSet()))[0]["networks"][name]
    assert [net[layer].ctypes.data % 64 for layer in ("rows", "second")] == [0, 0]

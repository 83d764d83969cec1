"""Ranks the moves of a position by playing each one out."""

from typing import Any

from stratagem.core.aliases import Array
from stratagem.fitness.scores import mean_with_interval, wilson
from stratagem.fitness.seeds import game_seeds
from stratagem.formats.wingspan.decisions import move_description
from stratagem.formats.wingspan.position import PositionView
from stratagem.games.wingspan.batch_game import points_of, shares_of
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.runner import Runner
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of, thing_of
from stratagem.rules.wingspan.notation import move_text
from stratagem.rules.wingspan.terms import BLIND


def ranked_moves(layout: PositionView, games: int, seed: int) -> dict[str, Any]:
    rules, seat, seeds = layout.view.rules, layout.seat, game_seeds(games, "advice", seed)
    runner, agent = Runner(rules), Wingspan().built_in_contender("evolved", rules).agent
    world = layout.view.determinize(seed)

    def judged(move: int) -> dict[str, Any]:
        results = runner.play_on([agent] * rules.players, seeds, layout.view.states, move)
        chance = wilson(float(shares_of(results, rules.players)[:, seat].mean()), games)
        points, interval = mean_with_interval(points_of(results, rules.players)[:, seat])
        return {
            "move": move_description(world, move),
            "then": _rest_of_turn(world.copy(), move, runner, agent),
            "win_chance": chance.mean,
            "ci95": [chance.low, chance.high],
            "mean_points": points,
            "points_ci95": interval,
        }

    moves = sorted(map(judged, world.moves), key=lambda each: (-each["win_chance"], -each["mean_points"]))
    return {"games": games, "moves": moves}


def _rest_of_turn(game: Engine, move: int, runner: Runner, agent: Array) -> list[str]:
    """Lists the moves that would follow this one in the turn, as far as no luck comes into it."""
    seat, turns, texts = game.mover, game.table.players[game.mover].turns, list[str]()
    while True:
        dice = game.table.dice
        game.apply(move)
        is_luck = act_of(move) in (Act.USE, Act.REROLL) or thing_of(move) == BLIND or game.table.dice > dice
        if is_luck or game.mover != seat or game.table.players[seat].turns != turns:
            return texts
        move = runner.choose(agent, game.states, 0)
        if move != Act.PASS:
            texts.append(move_description(game, move) if act_of(move) == Act.USE else move_text(game, move))

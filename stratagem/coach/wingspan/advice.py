"""Advice for the player who must decide: each move with its chance of winning, its points and its reason."""

from collections.abc import Sequence

from stratagem.coach.hints import Hint
from stratagem.coach.wingspan.opening import opening_plans
from stratagem.coach.wingspan.trials import Plan, Trial, Trials, difference
from stratagem.core.aliases import Json
from stratagem.fitness.scores import mean_with_interval, wilson
from stratagem.formats.wingspan.reasons import PlanWords, plan_text
from stratagem.formats.wingspan.situation import Situation, situation_after
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of, thing_of
from stratagem.rules.wingspan.notation import move_text
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import BLIND, Source
from stratagem.rules.wingspan.vocabulary import Effect

GAMES = 2_000
_LEAST_TOLD = 0.5  # points


def advise(situation: Situation, games: int = GAMES, seed: int = 1) -> Json:
    trials, world = Trials(situation, seed), situation.view.determinize(seed)
    plans = opening_plans(world, trials, games) if world.is_opening else [(move,) for move in world.moves]
    rungs = [(max(10, games // share), most) for share, most in ((10, 8), (3, 4), (1, 4))]
    ranked = trials.raced(plans, rungs, "moves")
    moves = []
    for trial in ranked:
        words = PlanWords(situation, world, trial.plan if world.is_opening else foreseen(world, trial.plan, trials))
        compared = _compared(trial, ranked[trial is ranked[0]], trial is ranked[0]) if ranked[1:] else ""
        reason = " ".join(filter(None, [words.reason(), compared])) or "These games show no move to be better."
        told = {"first": move_text(world, trial.plan[0]), "reason": reason}
        moves.append(words.as_data() | told | _figures(trial, ranked[0]))
    return {"games": games, "assumptions": [*situation.assumptions], "moves": moves}


def hint(rules: RuleSet, seed: int, moves: Sequence[str]) -> Hint:
    best = advise(situation_after(rules, seed, moves, "This game"))["moves"][0]
    kept = {part: best[part] for part in ("birds", "food", "bonus")} if "birds" in best else None
    figures = best["win_chance"], best["mean_points"]
    return Hint(best["first"], plan_text(best), best["reason"], *figures, kept, ". ".join(best.get("labels", ())))


def _figures(trial: Trial, best: Trial) -> Json:
    chance, (points, interval) = wilson(float(trial.wins.mean()), len(trial.results)), mean_with_interval(trial.points)
    behind, half = difference(best.leads, trial.leads)
    return {
        "games": len(trial.results),
        "win_chance": chance.mean,
        "ci95": [chance.low, chance.high],
        "mean_points": points,
        "points_ci95": interval,
        "behind": behind,
        "behind_ci95": [behind - half, behind + half],
    }


def _compared(trial: Trial, other: Trial, is_first: bool) -> str:
    """Names the source of points in which the first plan gains most on the second, or another loses most to it."""
    better, worse = (trial, other) if is_first else (other, trial)
    gains = {source: difference(better.by_source[:, source], worse.by_source[:, source]) for source in Source}
    source = max(gains, key=lambda source: gains[source][0] - gains[source][1])
    gain, half = gains[source]
    if gain < max(half, _LEAST_TOLD):
        return ""
    than = (
        f"more from {source.word.replace('_', ' ')} than the next best"
        if is_first
        else f"fewer from {source.word.replace('_', ' ')} than the first"
    )
    return f"By the end it has {gain:.1f} points {than}."


def foreseen(world: Engine, plan: Plan, trials: Trials) -> Plan:
    """Adds the moves that would follow in the turn, up to the first whose outcome cannot be known."""
    game, seat, turns = world.copy(), world.mover, world.table.players[world.mover].turns
    while not is_blind(game, plan[-1]):
        dice, round_number = game.table.dice, game.table.round_number
        game.apply(plan[-1])
        is_same_turn = game.mover == seat and game.table.players[seat].turns == turns
        if not is_same_turn or game.table.dice > dice or game.table.round_number != round_number:
            break
        plan = (*plan, trials.usual_move(game))
    return plan


def is_blind(game: Engine, move: int) -> bool:
    if act_of(move) == Act.USE:
        return game.step.effect not in (Effect.OFFER, Effect.AGAIN, Effect.COPY, Effect.TAKE_ACTION)
    return act_of(move) in (Act.REROLL, Act.THROW, Act.THROW_SPARE) or (
        thing_of(move) == BLIND and act_of(move) == Act.DRAW
    )

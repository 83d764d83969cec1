"""Finds the best ways to choose among the birds, the foods and the bonus cards that were dealt."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from stratagem.coach.wingspan.trials import Plan, Trial, Trials, difference
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of
from stratagem.rules.wingspan.vocabulary import Effect

_MOST_BIRDS = 5


def opening_plans(world: Engine, trials: Trials, games: int) -> list[Plan]:
    """Races every choice of birds and bonus card, with the usual foods; then every choice of foods for the best."""
    few = max(4, games // 40)
    plans = [plan for birds in _bird_choices(world, trials, few) for plan in _finished(world, birds, trials, False)]
    best = [trial.plan for trial in trials.raced(plans, [(few, 16), (4 * few, 4)], "birds")[:4]]
    variants = _food_variants(world, best, trials)
    ranked = trials.raced([plan for each in variants for plan in each], [(2 * few, 12), (5 * few, 6)], "foods")
    # One plan for each choice of cards, so that the advice shows real alternatives.
    return [
        _with_best_foods(plan, [trial for trial in ranked if trial.plan in each])
        for plan, each in zip(best, variants, strict=True)
    ]


def _food_variants(world: Engine, plans: Sequence[Plan], trials: Trials) -> list[list[Plan]]:
    """Lists, for each plan, those that differ from it at most in the foods that they give up."""
    starts = {_without(plan, Act.SPEND, Act.KEEP_BONUS, Act.GAIN) for plan in plans}
    found = [each for birds in starts for each in _finished(world, birds, trials, True)]
    return [[each for each in found if _without(each, Act.SPEND) == _without(plan, Act.SPEND)] for plan in plans]


def _with_best_foods(plan: Plan, ranked: Sequence[Trial]) -> Plan:
    """Foods differ by less than the luck of these games, so the usual ones stay unless others are shown to gain."""
    best = ranked[0]
    usual = next(trial for trial in ranked if sorted(trial.plan) == sorted(plan))
    gain, half = difference(best.leads, usual.leads)
    return best.plan if gain > half else usual.plan


def _without(plan: Plan, *acts: Act) -> Plan:
    return tuple(move for move in plan if act_of(move) not in acts)


def _bird_choices(world: Engine, trials: Trials, games: int) -> list[Plan]:
    """Lists the sets of birds that can still be kept. Of a larger hand, only the five that do best alone are tried."""
    if world.step.effect != Effect.KEEP:
        return [()]
    birds, room = [move for move in world.moves if move != Act.PASS], int(world.frame.left)
    if len(birds) > _MOST_BIRDS:
        singles = [_closed((bird,), birds, room) for bird in birds]
        birds_tried = [trial.plan[0] for trial in trials.raced(singles, [(2 * games, 1)], "singles")[:_MOST_BIRDS]]
    else:
        birds_tried = birds
    return [_closed(kept, birds, room) for size in range(room + 1) for kept in combinations(birds_tried, size)]


def _closed(kept: Plan, birds: Sequence[int], room: int) -> Plan:
    return kept if len(kept) == min(room, len(birds)) else (*kept, int(Act.PASS))


def _finished(world: Engine, start: Plan, trials: Trials, with_any_foods: bool) -> Iterator[Plan]:
    """Gives the ways to finish the opening: each bonus card, with any foods or with the usual ones."""
    seat, game = world.mover, world.copy()
    for move in start:
        game.apply(move)

    def onward(game: Engine, plan: Plan) -> Iterator[Plan]:
        if game.mover != seat or not game.is_opening:
            yield plan
            return
        moves = game.moves
        if game.step.effect == Effect.SPEND:
            last = max((move for move in plan if act_of(move) == Act.SPEND), default=0)  # their order is no choice
            moves = [move for move in moves if move > last] if with_any_foods else [trials.usual_move(game)]
        for move in moves:
            after = game.copy()
            after.apply(move)
            yield from onward(after, (*plan, move))

    return onward(game, start)

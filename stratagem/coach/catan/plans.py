"""Plans worth trying: a player's moves up to the end of the turn, or up to something that they cannot foresee."""

from collections import Counter
from collections.abc import Iterator

from stratagem.coach.catan.simulator import Plan, Simulator
from stratagem.formats.catan.situation import Situation
from stratagem.players.catan.move_values import NEVER
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.moves import act_of, second_of
from stratagem.rules.catan.terms import NO_VICTIM, Act, Phase

_LAST_ACTS = (Act.ROLL, Act.END_TURN, Act.OFFER, Act.ACCEPT, Act.REFUSE, Act.MONOPOLY)
# How many moves of one kind are tried at each step.
_OF_A_KIND, _MORE = 2, {Act.ROAD: 3, Act.DISCARD: 5, Act.ROBBER: 6, Act.TRADE_WITH: 3}
_CORNERS, _LONGEST = 12, 30


def ends_plan(plan: Plan, phase: int, after: Engine, seat: int) -> bool:
    """Says whether a plan is whole. `phase` is that in which its last move was made."""
    act, state = act_of(plan[-1]), after.state
    if after.is_over or act in _LAST_ACTS or phase == Phase.FIRST_ROADS or len(plan) == _LONGEST:
        return True
    if act == Act.DISCARD:
        return not state.players[seat].to_discard
    return act == Act.ROBBER and second_of(plan[-1]) != NO_VICTIM


def gist(plan: Plan, phase: int) -> Plan:
    """Gives what a plan comes to. Plans with one gist differ only in their order, or in details such as trades."""
    if phase in (Phase.FIRST_SETTLEMENTS, Phase.PARTNER):
        return plan[:1]
    kept = (move for move in plan if act_of(move) not in (Act.BANK_TRADE, Act.END_TURN))
    return tuple(sorted(Act.OFFER if act_of(move) == Act.OFFER else move for move in kept))


def candidate_plans(situation: Situation, simulator: Simulator, most: int) -> list[Plan]:
    """Lists the plan of `evolved`, and then those that leave it at one step or two, the likeliest first.

    A plan that is sure to win is the only one.
    """
    start, seat = Engine.dealt(situation.rules, situation.views, 0), situation.seat
    plans, wins = dict[Plan, Plan](), list[Plan]()
    forks: list[tuple[tuple[bool, float], Plan, Engine, int]] = []

    def follow(plan: Plan, engine: Engine, move: int | None, doubt: float) -> None:
        while True:
            if move is None:
                (move, _), *others = _moves_to_try(simulator, engine)
                for other, loss in others:
                    is_new_start = not plan and act_of(other) != act_of(move)  # each kind of first move gets a plan
                    forks.append(((not is_new_start, doubt + loss), plan, engine, other))
            phase, engine, plan = engine.state.phase, engine.copy(), (*plan, move)
            engine.apply(move)
            if ends_plan(plan, phase, engine, seat):
                plans.setdefault(tuple(sorted(plan)), plan)
                wins.extend([plan] * (int(engine.state.winner) == seat and Act.BUY_CARD not in plan))
                return
            move = None

    follow((), start, None, 0)
    for _ in range(4 * most):
        if wins or not forks or len(plans) >= most:
            break
        (_, doubt), plan, engine, move = forks.pop(min(range(len(forks)), key=lambda place: forks[place][0]))
        follow(plan, engine, move, 2 * doubt)
    return wins[:1] or [*plans.values()]


def _moves_to_try(simulator: Simulator, engine: Engine) -> Iterator[tuple[int, float]]:
    """Gives the best few moves of each kind, best first, each with how far it falls short of the best."""
    values, tried = simulator.move_values(engine), Counter[int]()
    limits = _MORE | ({Act.SETTLEMENT: _CORNERS} if engine.state.phase == Phase.FIRST_SETTLEMENTS else {})
    best = max(values.values())
    for move in sorted(values, key=lambda move: -values[move]):
        tried[act := Act(act_of(move))] += 1
        if tried[act] <= limits.get(act, _OF_A_KIND) and (values[move] > NEVER / 2 or values[move] == best):
            yield move, best - values[move]

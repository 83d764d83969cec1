"""Simulations that the networks play and judge, and that learn a plan for the searcher's next few turns as they go.

A node is the searcher's actions so far and the step that asks. It holds no card or die, so all deals share it and a
plan can never rest on what is hidden. An edge learns by how much the policy network misjudges one move there.

The moves of a minor choice, such as a nest, differ by far less than two plans would by chance. So they share one plan,
which stays the same throughout a deal, and their simulations are short.
"""

import math
from typing import Any

import numpy as np

from stratagem.core.compiling import kernel, record
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.move_values import best_move
from stratagem.players.wingspan.networks.value import expected_lead, is_between_turns
from stratagem.players.wingspan.player_file import MOST_HORIZON
from stratagem.players.wingspan.streams import STREAMS, line_up_card, line_up_dice, open_streams
from stratagem.rules.wingspan.apply import apply
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.course import legal_moves
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.moves import move_at

_TALLIES, _MOST_CHOICES = 1 << 15, 48
_MIXER = 0x5851F42D4C957F2D
_MAJOR_DECAY, _MINOR_DECAY = 0.9, 0.75  # lambda, for each of the searcher's turns
_MINOR_HORIZON = 4
_WINDOW = 4.0  # in points behind the policy's best move
# Standard deviations, in points: of a simulation's result, and of the policy's error in an action and in a lesser move.
_LUCK, _ACTION_ERROR, _LESSER_ERROR = 4.0, 1.3, 0.75
_SETTLED = 3  # visits, after which a tally keeps its place in the table

_TALLY = record(key=np.int64, visits=np.float64, total=np.float64)
_CHOICE = record(node=np.int64, edge=np.int64, turn=np.int64, gap=np.float64)
PLAN = record(
    tallies=(_TALLY, _TALLIES),
    is_major=np.int64,
    exploration=np.float64,
    # Of one simulation. `leads` are those at its start and after each of the searcher's turns.
    leads=(np.float64, MOST_HORIZON + 1),
    choice_count=np.int64,
    choices=(_CHOICE, _MOST_CHOICES),
    streams=STREAMS,
)


@kernel
def start_plan(plan: Any, is_major: bool) -> None:
    plan.is_major = is_major
    for tally in plan.tallies:
        tally.key = 0


@kernel
def simulate(book: Book, facts: BirdFacts, agent: Agent, scratch: Any, move: int, ends_deal: bool) -> Any:
    """Makes the move in the scratch's second world, a copy of the first, and plays on to the horizon.

    Gives the lambda-return of the searcher's leads.
    """
    world = scratch.worlds[1]
    table, sheet, plan, budget = world.table, scratch.sheet, scratch.plan, agent.budget
    actions = _mixed(1, move if plan.is_major else 0)
    horizon = budget.horizon if plan.is_major else min(budget.horizon, _MINOR_HORIZON)
    seat, turns, own_turns, plan.choice_count = table.mover, 0, 0, 0
    open_streams(plan.streams, world)
    while True:
        line_up_card(book, plan.streams, scratch.worlds[0].secrets.deck, world, move)
        apply(book, world, move)
        legal_moves(book, world, sheet.menu)
        is_action = is_between_turns(book, table)
        if is_action:
            if turns % table.seats == 0 or not sheet.menu.count:
                own_turns += 1
                plan.leads[own_turns] = expected_lead(book, facts, agent, world, seat, budget.rivalry, scratch)
                if own_turns == horizon or not sheet.menu.count:
                    return _learn(plan, own_turns, plan.choice_count if plan.is_major or ends_deal else 0)
            turns += 1
            line_up_dice(plan.streams, world)
        place = best_move(book, facts, agent, table, world.hands[table.mover], sheet) if sheet.menu.count > 1 else 0
        is_planned = table.mover == seat and own_turns < budget.depth and plan.choice_count < _MOST_CHOICES
        if is_planned and sheet.menu.count > 1:
            node = _mixed(_mixed(actions, top_frame(table).step), top_frame(table).done)
            place = _choose(plan, sheet, place, node, own_turns, _ACTION_ERROR if is_action else _LESSER_ERROR)
        move = move_at(sheet.menu, place)
        actions = _mixed(actions, move) if is_action and is_planned else actions


@kernel
def _mixed(key: int, number: int) -> Any:
    mixed = (np.int64(key) + 2 * number) * _MIXER
    return mixed ^ mixed >> 29 | 1


@kernel
def _tally_of(plan: Any, key: int) -> Any:
    return plan.tallies[key >> 32 & _TALLIES - 1]


@kernel
def _choose(plan: Any, sheet: Any, usual: int, node: int, turn: int, error: float) -> int:
    """Chooses by the policy's judgement, the errors that have been found in it, and the doubt that is left."""
    best, best_bound, close, whole, trust = usual, -1e9, 0, _tally_of(plan, node), (_LUCK / error) ** 2
    mean = whole.total / whole.visits if whole.key == node else 0.0
    for place in range(sheet.menu.count):
        if sheet.values[place] >= sheet.values[usual] - _WINDOW:
            edge = _mixed(node, move_at(sheet.menu, place))
            tally = _tally_of(plan, edge)
            visits, total = (tally.visits, tally.total) if tally.key == edge and whole.key == node else (0.0, 0.0)
            bound = sheet.values[place] + (total - visits * mean) / (trust + visits)
            bound += plan.exploration * error * math.sqrt(trust / (trust + visits))
            best, best_bound = (place, bound) if bound > best_bound else (best, best_bound)
            close += 1
    if close > 1:
        choice = plan.choices[plan.choice_count]
        choice.node, choice.edge = node, _mixed(node, move_at(sheet.menu, best))
        choice.turn, choice.gap = turn, sheet.values[best] - sheet.values[usual]
        plan.choice_count += 1
    return best


@kernel
def _learn(plan: Any, own_turns: int, choices: int) -> Any:
    """Credits so many choices with what followed each, beyond what the networks foresaw."""
    result, left, decay = plan.leads[own_turns], np.int64(choices), _MAJOR_DECAY if plan.is_major else _MINOR_DECAY
    for turn in range(own_turns - 1, -1, -1):
        result = decay * result + (1 - decay) * plan.leads[turn + 1]
        while left and plan.choices[left - 1].turn == turn:
            left -= 1
            surprise = result - plan.leads[turn] - plan.choices[left].gap
            _add(plan, plan.choices[left].node, surprise)
            _add(plan, plan.choices[left].edge, surprise)
    return result


@kernel
def _add(plan: Any, key: int, surprise: float) -> None:
    tally = _tally_of(plan, key)
    if tally.key != key and (not tally.key or tally.visits < _SETTLED):
        tally.key, tally.visits, tally.total = key, 0.0, 0.0
    if tally.key == key:
        tally.visits += 1
        tally.total += surprise

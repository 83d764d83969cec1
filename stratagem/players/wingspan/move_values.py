"""Judges every legal move by the weights. It is handed the table and its own hand, so it can see nothing hidden."""

from typing import Any, TypeAlias

import numpy as np

from stratagem.core.bits import bit_count
from stratagem.core.compiling import kernel, record
from stratagem.players.wingspan.action_values import play_value, power_worth, priced, row_value, set_prices
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.critique import NOTES, criticise
from stratagem.players.wingspan.net import FEATURES, NEURONS
from stratagem.players.wingspan.networks.policy import apply_policy
from stratagem.players.wingspan.outlook import OUTLOOK, Outlook, closeness, look_ahead, rival_nectar
from stratagem.players.wingspan.prospects import (
    bonus_worth,
    card_loss,
    card_worth,
    egg_worth,
    food_loss,
    food_worth,
    nest_worth,
    plan,
    promise_of,
    unseen_card_worth,
)
from stratagem.players.wingspan.yields import Good
from stratagem.rules.wingspan.amounts import amount, holds
from stratagem.rules.wingspan.book import NONE, Book
from stratagem.rules.wingspan.feeder import may_reroll
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.mat import row_cells
from stratagem.rules.wingspan.moves import Act, act_of, move_at, place_of, thing_of
from stratagem.rules.wingspan.scoring import bonus_points
from stratagem.rules.wingspan.state import MENU, MOST_MOVES, Hand, Tabletop
from stratagem.rules.wingspan.tally import food_in_cost, tally
from stratagem.rules.wingspan.terms import BLIND, COLUMNS, NO_CARD, NO_SLOT, Food
from stratagem.rules.wingspan.vocabulary import Condition, Effect, Measure, Origin

Worksheet: TypeAlias = Any
WORKSHEET = record(
    neurons=NEURONS,
    features=FEATURES,
    outlook=OUTLOOK,
    notes=NOTES,
    is_planned=np.int64,
    menu=MENU,
    values=(np.float64, MOST_MOVES),
)
_PLAIN_LEAD = 3.0  # of a power that costs nothing, or of the named food over two others
_SURE = 1e-3  # for what can only help
_NEVER = -9.0


@kernel
def best_move(book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, sheet: Worksheet) -> int:
    """Finds the best move's place in the menu. Each move's value, in points over passing, is left on the sheet."""
    best = weigh_moves(book, facts, agent, table, hand, sheet)
    if agent.budget.networks and sheet.is_planned:
        return apply_policy(book, facts, agent, table, hand, sheet, best)
    return criticise(book, facts, agent, table, sheet, best) if agent.critic.neurons and sheet.is_planned else best


@kernel
def weigh_moves(book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, sheet: Worksheet) -> int:
    frame, outlook, best = top_frame(table), sheet.outlook, 0
    step, player = book.steps[frame.step], table.players[table.mover]
    menu = sheet.menu
    is_gift = facts.is_gift[frame.step]
    if _needs_no_thought(facts, frame, step, menu):
        for place in range(menu.count):
            sheet.values[place] = 0.0 if place else _PLAIN_LEAD
        sheet.is_planned = False
        return 0
    look_ahead(book, agent, table, hand, table.mover, table.mover == table.active, outlook)
    leads_on = facts.leads_on[frame.step] and (step.may or step.up_to) and not is_gift and step.effect != Effect.EITHER
    outlook.eggs_needed = 0
    sheet.is_planned = leads_on or step.effect not in (Effect.LAY.value, Effect.PAY_EGGS.value)
    if sheet.is_planned:
        plan(book, agent, player, hand, outlook)
    if (
        leads_on
        or book.steps[frame.step + 1].origin == Origin.CARD
        or Effect.EITHER <= step.effect <= Effect.ACTION
        or (step.effect == Effect.TAKE and may_reroll(table))
    ):
        set_prices(book, agent, table, outlook)
    onward = priced(facts.further[frame.step] if frame.done else facts.first[frame.step], outlook) if leads_on else 0.0
    for place in range(menu.count):
        move = move_at(menu, place)
        if move == Act.PASS:
            value = _NEVER if is_gift else 0.0
        else:
            value = onward + _value(book, facts, agent, table, hand, outlook, move)
        sheet.values[place] = value
        best = place if value > sheet.values[best] else best
    return best


@kernel
def _needs_no_thought(facts: BirdFacts, frame: Any, step: Any, menu: Any) -> bool:
    """Says whether the first move is plainly the best."""
    first, last = move_at(menu, 0), move_at(menu, menu.count - 1)
    is_plain_price = last == Act.TWO_FOR_ONE and act_of(first) == Act.SPEND and thing_of(first) != Food.NECTAR
    if facts.is_gift[frame.step]:
        return bool(menu.count == 2 or step.effect == Effect.TUCK)
    return bool(menu.count == 2 and (facts.is_free[frame.step] or is_plain_price))


@kernel
def _value(book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, outlook: Outlook, move: Any) -> Any:
    act, thing, place, frame = act_of(move), thing_of(move), place_of(move), top_frame(table)
    step, player = book.steps[frame.step], table.players[outlook.seat]
    if act == Act.ACTION:
        return row_value(book, facts, agent, table, outlook, place)
    after = book.steps[frame.step + 1]
    if after.condition == Condition.FEWEST and not holds(book, table, frame, after, outlook.seat, frame.slot):
        return _NEVER  # it would help only rivals
    if act == Act.USE:
        return _pushing_on(book, table, frame) if step.effect == Effect.AGAIN else _SURE
    if act <= Act.PLAY_SIDEWAYS:
        return play_value(book, agent, player, hand, outlook, move, step)
    if act <= Act.UNCACHE:
        return _food_value(book, agent, table, outlook, step, move)
    if act <= Act.EMPTY_NEST:
        eggs = player.slots[place].eggs - (act != Act.LAY)
        worth = egg_worth(agent, outlook, player.eggs - (act != Act.LAY))
        worth += nest_worth(book, facts, agent, player, outlook, place, eggs)
        more = eggs * (priced(facts.further[frame.step], outlook) - 1) if act == Act.EMPTY_NEST else 0.0
        return worth if act == Act.LAY else more - worth
    if act == Act.MOVE_EGG:
        return nest_worth(book, facts, agent, player, outlook, place, player.slots[place].eggs)
    if act <= Act.RETURN:
        return _card_value(book, agent, table, outlook, step, move) + _sequel(book, facts, outlook, frame, thing)
    if act <= Act.COPY_BONUS:
        return _bonus_value(book, facts, agent, table, hand, outlook, move)
    if act == Act.OPTION:
        return priced(facts.further[frame.step] if place else facts.first[frame.step], outlook)
    if act >= Act.THROW:
        return 0.0
    if act == Act.CHOOSE_PLAYER:
        return _player_value(book, table, outlook.seat, place)
    if act == Act.CHOOSE_HABITAT:
        return 1.0 * bit_count(player.with_room & row_cells(place))
    if act == Act.MOVE and step.to:
        own = player.slots[frame.slot]
        return -2.0 * book.birds[own.bird].points - own.eggs - own.tucked
    if act == Act.MOVE:
        slots = agent.slots[place, player.filled[place]] - agent.slots[frame.slot // COLUMNS, frame.slot % COLUMNS]
        return agent.moves_to[place] * outlook.fade + slots * min(outlook.turns, 4)
    if step.effect == Effect.RESOLVE:
        return 0.0
    return power_worth(book, facts, table, outlook, table.players[thing].slots[place].bird, frame.slot, NONE)


@kernel
def _may_redraw(after: Any, frame: Any) -> bool:
    return bool(
        after.effect == Effect.AGAIN and after.condition == Condition.ELSE and frame.memory.laps + 1 < after.times
    )


@kernel
def _pushing_on(book: Book, table: Tabletop, frame: Any) -> Any:
    """Values one more card for a power that loses all past a limit. With dice it always pays to go on."""
    limit = book.steps[frame.step - 1]
    if limit.effect != Effect.CHECK:
        return _SURE
    slack = limit.at_most - amount(book, table, frame, limit.test, frame.seat, frame.slot)
    chance = min(0.9, slack / (100 if limit.test.measure == Measure.REVEALED_WINGSPAN else 8))
    return chance - (1 - chance) * frame.memory.revealed


@kernel
def _sequel(book: Book, facts: BirdFacts, outlook: Outlook, frame: Any, card: int) -> Any:
    """Values what the next step makes of this very card."""
    after = book.steps[frame.step + 1]
    if card == BLIND:
        return 0.0
    if after.effect == Effect.AGAIN and after.condition == Condition.ELSE:
        return 0.0 if _may_redraw(after, frame) else -_NEVER
    if after.origin == Origin.CARD:
        return priced(facts.powers[card], outlook) - outlook.prices[Good.REPEAT.value]
    return 1.0 * food_in_cost(book.birds[card], after.per.foods) if after.per.measure == Measure.CARD_COST else 0.0


@kernel
def _food_value(book: Book, agent: Agent, table: Tabletop, outlook: Outlook, step: Any, move: int) -> Any:
    act, food, place, weights = act_of(move), thing_of(move), place_of(move), agent.rounds[outlook.now]
    if act == Act.TWO_FOR_ONE:
        return -2 * weights.paid_food * outlook.fade - outlook.urgencies[0] - _SURE
    if act == Act.REMOVE_DIE:
        return 0.0
    if act == Act.REROLL:
        return outlook.prices[Good.DIE.value] if bit_count(step.foods) >= Food.NECTAR else _SURE / 10
    if act in (Act.GAIN.value, Act.TAKE.value, Act.STEAL.value):
        return 1.0 if step.has_target else food_worth(book, agent, outlook, food)
    if act == Act.UNCACHE:
        return food_worth(book, agent, outlook, food) - 1
    loss = food_loss(book, agent, outlook, food)
    if act == Act.SPEND and food == Food.NECTAR:
        habitat = top_frame(table).row
        gap = table.players[outlook.seat].nectar_spent[habitat] - rival_nectar(table, outlook.seat, habitat)
        return 3 * weights.nectar_lead * closeness(gap, 0.7 + 0.1 * outlook.turns) - loss
    if act == Act.SPEND:
        return -loss - (place != NO_SLOT)
    return 1 - loss if act == Act.CACHE else -loss - weights.gift * outlook.fade


@kernel
def _card_value(book: Book, agent: Agent, table: Tabletop, outlook: Outlook, step: Any, move: int) -> Any:
    act, card, frame = act_of(move), thing_of(move), top_frame(table)
    player, weights = table.players[outlook.seat], agent.rounds[outlook.now]
    point = 0.0 if act != Act.TUCK else 1.0 if player.with_tucked >> place_of(move) & 1 else 1 + _first_tuck(outlook)
    if card == BLIND:
        return unseen_card_worth(agent, player, outlook) if act == Act.DRAW else point
    promise = promise_of(book, agent, player, outlook, card)[0]
    if act == Act.DRAW:
        return card_worth(agent, player, outlook, promise)
    if act == Act.KEEP and frame.power == NO_CARD:
        price = (
            weights.keep_price + weights.keep_more * frame.done + weights.keep_cost * food_in_cost(book.birds[card], 0)
        )
        return weights.keep_promise * promise - price
    if (
        act == Act.KEEP
        or step.origin in (Origin.TRAY.value, Origin.REVEALED.value)
        or step.effect == Effect.TAKE_PAYMENT
    ):
        return point + weights.card_quality * promise if act == Act.KEEP else point
    return point - card_loss(agent, player, outlook, promise)


@kernel
def _first_tuck(outlook: Outlook) -> float:
    total = 0.0
    for place in range(outlook.aim_count):
        total += outlook.aims[place].worth if outlook.aims[place].measure == Measure.BIRDS_WITH_TUCKED_CARDS else 0.0
    return total


@kernel
def _bonus_value(
    book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, outlook: Outlook, move: int
) -> Any:
    act, card, frame, player = act_of(move), thing_of(move), top_frame(table), table.players[outlook.seat]
    worth = bonus_worth(book, facts, agent, player, hand, outlook, card)
    if act >= Act.SCORE_BONUS:
        return bonus_points(book, player, card) - (worth if book.steps[frame.step].and_discard else 0.0) + _SURE
    if act != Act.KEEP_BONUS:
        return -worth
    return worth - (agent.rounds[outlook.now].new_bonus if _may_redraw(book.steps[frame.step + 1], frame) else 0.0)


@kernel
def _player_value(book: Book, table: Tabletop, seat: int, other: int) -> Any:
    """Values a player to choose: by what the next step counts, then oneself, then the rival with fewest birds."""
    frame = top_frame(table)
    count, player = book.steps[frame.step + 1].per, table.players[other]
    counted = tally(book, player, count, frame.slot, 0) if count.measure >= Measure.BIRDS else 0
    return counted + (_SURE if other == seat else -_SURE / 20 * bit_count(player.birds))

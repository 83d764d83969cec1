"""Runs one step of a program: who does it, how many times, and what follows."""

from typing import Any

import numpy as np

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import kernel
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.feeder import dice_showing
from stratagem.rules.wingspan.frames import go_to, next_seat
from stratagem.rules.wingspan.mat import row_cells
from stratagem.rules.wingspan.moves import Act, offer
from stratagem.rules.wingspan.options import list_options, targets
from stratagem.rules.wingspan.piles import push, take_from_hand
from stratagem.rules.wingspan.state import Frame, Menu, State, Tabletop
from stratagem.rules.wingspan.tally import eggs_on, tally
from stratagem.rules.wingspan.terms import FOODS, PLAY_BIRD
from stratagem.rules.wingspan.vocabulary import ALL, Condition, Effect, Measure, Origin, Who


@kernel
def run_step(book: Book, state: State, frame: Frame, step: Any, menu: Menu) -> None:
    """Lists the moves of the next unit. With none, goes on to the next seat or step."""
    table = state.table
    if not frame.started:
        is_plain = step.who == Who.YOU and step.condition == Condition.ALWAYS
        frame.waiting = 1 << frame.owner if is_plain else _seats(table, frame, step)
        if not frame.waiting:
            _skip(book, frame, step)
            return
        frame.started, frame.doers = 1, 0
        _next_doer(book, table, frame, step)
    if frame.left:
        list_options(book, state, frame, step, menu)
    if not menu.count:
        _finish(book, state, frame, step)
    elif step.up_to or (step.may and not frame.done):
        offer(menu, Act.PASS, 0, 0)


@kernel
def _skip(book: Book, frame: Frame, step: Any) -> None:
    onward = frame.step + 1
    while step.cost and book.steps[onward].effect != Effect.END:
        onward += 1
    go_to(frame, onward)


@kernel
def _seats(table: Tabletop, frame: Frame, step: Any) -> int:
    everyone, owner, who = (1 << table.seats) - 1, 1 << frame.owner, step.who
    if who <= Who.OTHERS:
        named = owner if who == Who.YOU else everyone if who == Who.ALL else everyone ^ owner
    else:
        named = frame.earlier_doers if who == Who.THOSE else 1 << frame.chosen | (owner if who == Who.BOTH else 0)
    seats = 0
    for seat in range(table.seats):
        seats |= 1 << seat if named >> seat & 1 and holds(table, frame.earlier_done, step, seat) else 0
    return seats


@kernel
def holds(table: Tabletop, earlier_done: int, step: Any, seat: int) -> bool:
    """Says whether the step's condition holds for this seat."""
    condition, players = step.condition, table.players
    if condition <= Condition.ELSE:
        return bool(condition == Condition.ALWAYS or (earlier_done > 0) == (condition == Condition.DID))
    if condition == Condition.FEWEST:
        row = row_cells(step.subject)
        fewest = bit_count(players[seat].birds & row)
        for other in range(table.seats):
            fewest = min(fewest, bit_count(players[other].birds & row))
        return fewest == bit_count(players[seat].birds & row)
    if condition == Condition.ALL_ACTIONS:
        cubes = players[seat].cubes
        return bool(min(cubes[0], cubes[1], cubes[2], cubes[PLAY_BIRD]) > 0)
    left = players[(seat + 1) % table.seats].food[step.subject] > 0
    right = players[(seat + table.seats - 1) % table.seats].food[step.subject] > 0
    return bool((left and condition != Condition.RIGHT_HAS) or (right and condition != Condition.LEFT_HAS))


@kernel
def _next_doer(book: Book, table: Tabletop, frame: Frame, step: Any) -> None:
    frame.seat = next_seat(frame.waiting, frame.chosen if step.who == Who.ALL else frame.owner)
    frame.waiting ^= 1 << frame.seat
    frame.done = frame.visited = 0
    is_simple = step.per.measure == Measure.ONCE and (step.times == 1 or not (step.cost or step.effect == Effect.TAKE))
    frame.left = step.times if is_simple else _units(book, table, frame, step)


@kernel
def _units(book: Book, table: Tabletop, frame: Frame, step: Any) -> Any:
    measure = step.per.measure
    if step.effect == Effect.TAKE and step.times == ALL:
        return max(1, dice_showing(table, step.foods))  # with none, there may still be a reroll
    if measure <= Measure.HALF_DONE:
        per = 1 if measure == Measure.ONCE else frame.earlier_done // (2 if measure == Measure.HALF_DONE else 1)
    elif measure == Measure.PLAYERS_AND_ONE:
        per = table.seats + 1
    else:
        per = tally(book, table.players[frame.chosen], step.per, frame.slot, 0)
    units = min(ALL, step.times * per)
    is_whole_price = step.cost and not step.up_to and step.times != ALL
    return 0 if is_whole_price and _stock(book, table, frame, step) < units else units


@kernel
def _stock(book: Book, table: Tabletop, frame: Frame, step: Any) -> Any:
    """How much of a price could be paid."""
    player, effect = table.players[frame.seat], step.effect
    if effect == Effect.DISCARD_EGG:
        birds = targets(book, player, frame, step) & player.with_eggs
        return bit_count(birds) if step.each else eggs_on(player, birds)
    if effect == Effect.DISCARD_CARD or (effect == Effect.TUCK and step.origin == Origin.USUAL):
        return player.hand_size
    if effect not in (Effect.SPEND.value, Effect.CACHE.value, Effect.GIVE.value):
        return ALL
    tokens = 0
    for food in range(FOODS):
        tokens += player.food[food] if step.foods >> food & 1 else 0
    return tokens


@kernel
def _finish(book: Book, state: State, frame: Frame, step: Any) -> None:
    if step.effect in (Effect.KEEP.value, Effect.KEEP_BONUS.value):
        _discard_the_rest(state, frame, step.effect == Effect.KEEP_BONUS)
    if frame.waiting:
        _next_doer(book, state.table, frame, step)
        return
    frame.earlier_done, frame.earlier_doers = frame.done, frame.doers
    if frame.done:
        go_to(frame, frame.step + 1)
    else:
        _skip(book, frame, step)


@kernel
def _discard_the_rest(state: State, frame: Frame, of_bonus_cards: bool) -> None:
    hand = state.hands[frame.seat]
    while of_bonus_cards and hand.offered:
        push(state.secrets.bonus_discards, lowest_bit(hand.offered))
        hand.offered &= hand.offered - 1
    for place in range(-1 if of_bonus_cards else state.table.players[frame.seat].hand_size - 1, -1, -1):
        if hand.lots[place] == frame.lot:
            push(state.secrets.discards, hand.cards[place])
            take_from_hand(state, frame.seat, np.int64(hand.cards[place]))  # type: ignore[arg-type]
        elif hand.lots[place] == -frame.lot:
            hand.lots[place] = frame.lot

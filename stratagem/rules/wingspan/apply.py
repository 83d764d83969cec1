"""What each move does."""

from typing import Any

from stratagem.core.compiling import kernel
from stratagem.rules.wingspan.book import NONE, Book
from stratagem.rules.wingspan.feeder import FACE_FOODS, dice_showing, remove_die, reset_feeder, roll
from stratagem.rules.wingspan.frames import announce, start, start_power, top_frame
from stratagem.rules.wingspan.mat import add_eggs, add_tucked, matches, move_bird
from stratagem.rules.wingspan.moves import Act, act_of, place_of, thing_of
from stratagem.rules.wingspan.piles import (
    add_to_hand,
    pop,
    pop_at_random,
    push,
    refill_tray,
    take_from_hand,
    take_from_tray,
    top_bird,
    top_card,
)
from stratagem.rules.wingspan.playing import start_playing, tick_off
from stratagem.rules.wingspan.purse import count_of
from stratagem.rules.wingspan.state import Frame, State, Tabletop
from stratagem.rules.wingspan.terms import BLIND, COLUMNS, DICE, FOODS, NO_CARD, NO_SLOT, PLAY_BIRD, Food, Habitat, Tag
from stratagem.rules.wingspan.vocabulary import ALL, Effect, Origin, Trigger


@kernel
def apply(book: Book, state: State, move: int) -> None:
    """Makes a move, which must be one that `legal_moves` has just listed."""
    table, act, thing, place = state.table, act_of(move), thing_of(move), place_of(move)
    frame = top_frame(table)
    step, player = book.steps[frame.step], table.players[frame.seat]
    if act == Act.PASS:
        frame.left = 0
    elif act == Act.REROLL:
        reset_feeder(book, state)
        frame.left = max(1, dice_showing(table, step.foods)) if step.times == ALL else frame.left
    elif step.effect == Effect.RESOLVE:
        player.due ^= 1 << place
        start_power(book, table, player.slots[place].bird, frame.seat, place)
    else:
        frame.left -= 1
        frame.done += 1
        frame.doers |= 1 << frame.seat
        if act == Act.USE:
            _use(book, state, frame, step)
        elif act <= Act.PLAY_SIDEWAYS:
            _start_action(book, state, frame, step, move)
        elif act <= Act.GIVE:
            _move_food(book, state, frame, step, move)
        elif act <= Act.EMPTY_NEST:
            _move_eggs(book, table, frame, step, move)
        elif act <= Act.DISCARD_BONUS:
            _move_card(book, state, frame, step, move)
        elif act == Act.CHOOSE_PLAYER:
            frame.chosen = place
        elif act == Act.CHOOSE_HABITAT:
            frame.row = place
        elif act == Act.MOVE:
            move_bird(book, player, frame.slot, place)
        else:
            slot = place if step.effect == Effect.REPEAT else frame.slot
            start_power(book, table, table.players[thing].slots[place].bird, frame.seat, slot)
    if act != Act.PASS and frame.power != NO_CARD:
        owner = table.players[frame.owner]
        owner.rested |= owner.tagged[Tag.PINK.value] & 1 << frame.slot


@kernel
def _start_action(book: Book, state: State, frame: Frame, step: Any, move: int) -> None:
    table, place, is_play = state.table, place_of(move), act_of(move) != Act.ACTION
    player = table.players[frame.seat]
    if step.effect == Effect.ACTION:
        table.action = PLAY_BIRD if is_play else place
        player.cubes[table.action] += 1
    if is_play:
        sideways = act_of(move) == Act.PLAY_SIDEWAYS
        start_playing(book, state, frame.seat, thing_of(move), place, sideways, step.discount)
    else:
        start(table, book.actions[place, player.filled[place]], frame.seat, COLUMNS * place)


@kernel
def _move_food(book: Book, state: State, frame: Frame, step: Any, move: int) -> None:
    table, act, food, place = state.table, act_of(move), thing_of(move), place_of(move)
    player = table.players[frame.seat]
    frame.food = food
    if step.effect == Effect.PAY_FOOD:
        tick_off(table.bill)
    if act == Act.TWO_FOR_ONE:
        table.bill.wild += 2
    elif act == Act.SPEND and place != NO_SLOT:
        player.slots[place].cached[food] -= 1
    elif act == Act.SPEND:
        player.food[food] -= 1
        player.nectar_spent[frame.row if step.on.habitat == NONE else step.on.habitat] += food == Food.NECTAR
    elif act == Act.REMOVE_DIE:
        remove_die(book, state, place)
    elif act == Act.GIVE:
        player.food[food] -= 1
        _receive(book, table, place, food, NO_SLOT)
    else:
        slot = place if act in (Act.GAIN.value, Act.CACHE.value) else frame.slot if step.has_target else NO_SLOT
        if act == Act.TAKE:
            remove_die(book, state, place)
        elif act != Act.GAIN:
            frame.chosen = place if act == Act.STEAL else frame.chosen
            table.players[place if act == Act.STEAL else frame.seat].food[food] -= 1
        _receive(book, table, frame.seat, food, slot)
        frame.caught = 1
        frame.visited |= 1 << (food if act == Act.TAKE else slot) if step.each else 0
        player.larders |= 1 << slot if step.spendable else 0


@kernel
def _receive(book: Book, table: Tabletop, seat: int, food: int, slot: int) -> None:
    if slot != NO_SLOT:
        table.players[seat].slots[slot].cached[food] += 1
        return
    table.players[seat].food[food] += 1
    table.gained |= 1 << food if seat == table.active else 0
    if food == Food.NECTAR:
        announce(book, table, seat, Trigger.GAINS_NECTAR.value)
    elif food == Food.RODENT and seat == table.active and table.action == Habitat.FOREST:
        announce(book, table, seat, Trigger.GAINS_RODENT.value)


@kernel
def _move_eggs(book: Book, table: Tabletop, frame: Frame, step: Any, move: int) -> None:
    player, act, slot = table.players[frame.seat], act_of(move), place_of(move)
    if act == Act.EMPTY_NEST:
        frame.done = player.slots[slot].eggs
    add_eggs(book, player, slot, 1 if act == Act.LAY else -1 if act == Act.DISCARD_EGG else -frame.done)
    table.bill.eggs -= step.effect == Effect.PAY_EGGS
    frame.caught |= act == Act.LAY
    frame.visited |= 1 << slot if step.each else 0


@kernel
def _move_card(book: Book, state: State, frame: Frame, step: Any, move: int) -> None:
    act, card, place, seat = act_of(move), thing_of(move), place_of(move), frame.seat
    hand, secrets, bill = state.hands[seat], state.secrets, state.table.bill
    if act == Act.KEEP_BONUS:
        hand.offered ^= 1 << card
        hand.bonus |= 1 << card
        return
    if act == Act.DISCARD_BONUS:
        hand.bonus ^= 1 << card
        push(secrets.bonus_discards, card)
        return
    if card == BLIND:
        card = pop_at_random(secrets.discards, secrets.shuffler) if step.origin == Origin.DISCARDS else top_bird(state)
    elif act == Act.DRAW or step.origin == Origin.TRAY:
        take_from_tray(state, card)
    else:
        take_from_hand(state, frame.owner if act == Act.KEEP else seat, card)
    if act == Act.DISCARD:
        push(secrets.discards, card)
    elif act != Act.TUCK:
        # A kept card is set apart from its lot until the step ends.
        lot = -frame.lot if act == Act.KEEP else frame.lot
        add_to_hand(state, place if act == Act.GIVE_CARD else seat, card, lot)
    elif step.effect == Effect.PAY_FOOD:
        secrets.hosts[card] = bill.card
        bill.tucked += 1
        tick_off(bill)
    else:
        _tuck(book, state, frame, card, place)
        frame.visited |= 1 << place if step.each else 0


@kernel
def _tuck(book: Book, state: State, frame: Frame, card: int, slot: int) -> None:
    player = state.table.players[frame.seat]
    state.secrets.hosts[card] = player.slots[slot].bird
    add_tucked(player, slot, 1)
    frame.caught = 1
    announce(book, state.table, frame.seat, Trigger.TUCKS.value)


@kernel
def _use(book: Book, state: State, frame: Frame, step: Any) -> None:
    """Does a step that is done all at once. `done` is what it found."""
    effect, units = step.effect, frame.left + 1
    frame.left = 0
    if effect == Effect.RESET_FEEDER:
        reset_feeder(book, state)
    elif effect in (Effect.RESET_TRAY.value, Effect.REFILL_TRAY.value):
        refill_tray(state, effect == Effect.RESET_TRAY)
    elif effect == Effect.DRAW_BONUS:
        _draw_bonus_cards(state, frame.seat, units, step.origin == Origin.DISCARDS)
    elif effect == Effect.ROLL:
        frame.done = 0
        for _ in range(DICE - state.table.dice):
            frame.done += 1 if FACE_FOODS[roll(book, state)] & step.foods else 0
    elif effect == Effect.SIFT:
        frame.done = _sift(book, state, units, step.foods)
    elif effect == Effect.HUNT:
        prey = top_bird(state)
        if matches(book.birds[prey], step.card):
            _tuck(book, state, frame, prey, frame.slot)
        else:
            push(state.secrets.discards, prey)
            frame.done = 0


@kernel
def _sift(book: Book, state: State, cards: int, foods: int) -> int:
    found = 0
    for _ in range(cards):
        card = top_bird(state)
        push(state.secrets.discards, card)
        for food in range(FOODS):
            found += count_of(book.birds[card].foods, food) if foods >> food & 1 else 0
    return found


@kernel
def _draw_bonus_cards(state: State, seat: int, cards: int, from_discards: bool) -> None:
    deck, discards = state.secrets.bonus_deck, state.secrets.bonus_discards
    for _ in range(min(cards, discards.count + (0 if from_discards else deck.count))):
        card = pop(discards) if from_discards else top_card(deck, discards, state.secrets.shuffler)
        state.hands[seat].offered |= 1 << card

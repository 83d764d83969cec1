"""The moves by which one unit of a step can be done."""

from typing import Any

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import kernel
from stratagem.rules.wingspan.book import NONE, Book
from stratagem.rules.wingspan.feeder import FACE_FOODS, may_reroll
from stratagem.rules.wingspan.mat import matches, row_cells, select
from stratagem.rules.wingspan.moves import Act, offer
from stratagem.rules.wingspan.piles import birds_are_left
from stratagem.rules.wingspan.playing import ALL_HABITATS, list_payments, list_plays, list_spending
from stratagem.rules.wingspan.state import Frame, Menu, Player, State, Tabletop
from stratagem.rules.wingspan.terms import BLIND, COLUMNS, DICE, FLIGHTLESS, HABITATS, NO_CARD, NO_SLOT, Tag
from stratagem.rules.wingspan.vocabulary import ALL, Effect, Origin, Relation, Scope

_ANY_LOT = 0


@kernel
def list_options(book: Book, state: State, frame: Frame, step: Any, menu: Menu) -> None:
    table, effect = state.table, step.effect
    if effect == Effect.ACTION:
        for habitat in range(HABITATS):
            offer(menu, Act.ACTION, 0, habitat)
        list_plays(book, state, frame.seat, ALL_HABITATS, 0, menu)
    elif effect == Effect.PAY_FOOD:
        list_payments(book, state, frame.seat, menu)
    elif effect == Effect.PAY_EGGS:
        _offer_each(menu, Act.DISCARD_EGG, 0, table.players[frame.seat].with_eggs if table.bill.eggs else 0)
    elif effect <= Effect.ROLL:
        _food_options(book, table, frame, step, menu)
    elif effect <= Effect.EMPTY_NEST:
        _egg_options(book, table.players[frame.seat], frame, step, menu)
    elif effect <= Effect.DISCARD_BONUS:
        _card_options(book, state, frame, step, menu)
    else:
        _other_options(book, state, frame, step, menu)


@kernel
def _offer_each(menu: Menu, act: Act, thing: int, places: int) -> None:
    while places:
        offer(menu, act, thing, lowest_bit(places))
        places &= places - 1


@kernel
def _use_if(menu: Menu, possible: bool) -> None:
    if possible:
        offer(menu, Act.USE, 0, 0)


@kernel
def targets(book: Book, player: Player, frame: Frame, step: Any) -> Any:
    return select(book, player, step.on, frame.slot, frame.row) & ~frame.visited


@kernel
def _rivals(table: Tabletop, seat: int) -> Any:
    return (1 << table.seats) - 1 ^ 1 << seat


@kernel
def _food_options(book: Book, table: Tabletop, frame: Frame, step: Any, menu: Menu) -> None:
    player, effect = table.players[frame.seat], step.effect
    if effect == Effect.TAKE:
        _dice_options(table, frame, step, menu)
    elif effect == Effect.SPEND:
        list_spending(player, step.foods, menu)
    elif effect == Effect.REMOVE_DIE:
        _offer_each(menu, Act.REMOVE_DIE, 0, table.faces)
    elif effect in (Effect.RESET_FEEDER.value, Effect.ROLL.value):
        _use_if(menu, effect == Effect.RESET_FEEDER or table.dice < DICE)
    else:
        foods = _related_foods(table, frame, step)
        slots = targets(book, player, frame, step) if step.has_target else 1 << NO_SLOT
        while foods:
            food = lowest_bit(foods)
            if effect == Effect.GAIN:
                _offer_each(menu, Act.GAIN, food, slots)
            elif effect == Effect.STEAL:
                _offer_each(menu, Act.STEAL, food, _rivals(table, frame.seat) & _holders(table, food))
            elif player.food[food] and effect == Effect.CACHE:
                _offer_each(menu, Act.CACHE, food, slots)
            elif player.food[food]:
                _offer_each(menu, Act.GIVE, food, _rivals(table, frame.seat))
            foods &= foods - 1


@kernel
def _related_foods(table: Tabletop, frame: Frame, step: Any) -> Any:
    if step.relation == Relation.SAME:
        return step.foods & 1 << frame.food
    if step.relation == Relation.DIFFERENT:
        return step.foods & ~(1 << frame.food)
    return step.foods & table.gained if step.relation == Relation.GAINED else step.foods


@kernel
def _holders(table: Tabletop, food: int) -> int:
    seats = 0
    for seat in range(table.seats):
        seats |= 1 << seat if table.players[seat].food[food] else 0
    return seats


@kernel
def _dice_options(table: Tabletop, frame: Frame, step: Any, menu: Menu) -> None:
    faces = table.faces
    while faces:
        foods = FACE_FOODS[lowest_bit(faces)] & step.foods & ~frame.visited
        while foods:
            offer(menu, Act.TAKE, lowest_bit(foods), lowest_bit(faces))
            foods &= foods - 1
        faces &= faces - 1
    # A power that takes what is in the feeder cannot change that halfway.
    if may_reroll(table) and not (frame.done and (step.each or step.times == ALL)):
        offer(menu, Act.REROLL, 0, 0)


@kernel
def _egg_options(book: Book, player: Player, frame: Frame, step: Any, menu: Menu) -> None:
    birds = targets(book, player, frame, step)
    if step.effect == Effect.LAY:
        _offer_each(menu, Act.LAY, 0, birds & player.with_room)
    elif step.effect == Effect.DISCARD_EGG:
        _offer_each(menu, Act.DISCARD_EGG, 0, _in_any_order(birds & player.with_eggs, frame, step))
    else:
        _offer_each(menu, Act.EMPTY_NEST, 0, birds & player.with_eggs)


@kernel
def _in_any_order(birds: int, frame: Frame, step: Any) -> int:
    """Where every bird must have its turn, the order is no choice."""
    return birds & -birds if step.each and not step.up_to and frame.left >= bit_count(birds) else birds


@kernel
def _card_options(book: Book, state: State, frame: Frame, step: Any, menu: Menu) -> None:
    table, effect, seat = state.table, step.effect, frame.seat
    lot = frame.lot if step.origin == Origin.DRAWN or effect in (Effect.KEEP.value, Effect.DRAFT.value) else _ANY_LOT
    if effect == Effect.DRAW:
        _draw_options(book, state, step, Act.DRAW, 1, menu)
    elif effect == Effect.TUCK:
        slots = targets(book, table.players[seat], frame, step)
        if step.origin in (Origin.DECK.value, Origin.TRAY.value):
            _draw_options(book, state, step, Act.TUCK, _in_any_order(slots, frame, step), menu)
        else:
            _hand_options(book, state, seat, lot, step.card, Act.TUCK, slots, menu)
    elif effect == Effect.DISCARD_CARD:
        _hand_options(book, state, seat, lot, step.card, Act.DISCARD, 1, menu)
    elif effect in (Effect.KEEP.value, Effect.DRAFT.value):
        _hand_options(book, state, frame.owner, lot, step.card, Act.KEEP, 1, menu)
    elif effect == Effect.GIVE_CARD:
        _hand_options(book, state, seat, lot, step.card, Act.GIVE_CARD, _rivals(table, seat), menu)
    elif effect <= Effect.REFILL_TRAY:
        has_gap = min(table.tray[0], table.tray[1], table.tray[2]) == NO_CARD
        _use_if(menu, effect == Effect.RESET_TRAY or (birds_are_left(state) and (has_gap or effect <= Effect.SIFT)))
    elif effect == Effect.DRAW_BONUS:
        in_deck = 0 if step.origin == Origin.DISCARDS else state.secrets.bonus_deck.count
        _use_if(menu, in_deck + state.secrets.bonus_discards.count > 0)
    else:
        keeps = effect == Effect.KEEP_BONUS
        cards = state.hands[seat].offered if keeps else state.hands[seat].bonus
        while cards:
            offer(menu, Act.KEEP_BONUS if keeps else Act.DISCARD_BONUS, lowest_bit(cards), 0)
            cards &= cards - 1


@kernel
def _hand_options(
    book: Book, state: State, seat: int, lot: int, wanted: Any, act: Act, places: int, menu: Menu
) -> None:
    hand = state.hands[seat]
    for place in range(state.table.players[seat].hand_size):
        if lot == _ANY_LOT or (hand.lots[place] == lot and matches(book.birds[hand.cards[place]], wanted)):
            _offer_each(menu, act, hand.cards[place], places)


@kernel
def _draw_options(book: Book, state: State, step: Any, act: Act, places: int, menu: Menu) -> None:
    if step.origin == Origin.DISCARDS:
        _offer_each(menu, act, BLIND, places if state.secrets.discards.count else 0)
    elif step.origin != Origin.TRAY:
        _offer_each(menu, act, BLIND, places if birds_are_left(state) else 0)
    if step.origin in (Origin.USUAL.value, Origin.TRAY.value):
        tray, widest = state.table.tray, ALL
        for card in tray:
            if step.card.scope == Scope.SMALLEST and card != NO_CARD and book.birds[card].wingspan != FLIGHTLESS:
                widest = min(widest, book.birds[card].wingspan)
        for card in tray:
            if card != NO_CARD and book.birds[card].wingspan <= widest and matches(book.birds[card], step.card):
                _offer_each(menu, act, card, places)


@kernel
def _other_options(book: Book, state: State, frame: Frame, step: Any, menu: Menu) -> None:
    table, effect, seat = state.table, step.effect, frame.seat
    player = table.players[seat]
    if effect == Effect.OFFER:
        _use_if(menu, True)
    elif effect <= Effect.CHOOSE_PLAYER:
        _offer_each(menu, Act.CHOOSE_PLAYER, 0, _rivals(table, seat) | (effect == Effect.CHOOSE_PLAYER) << seat)
    elif effect == Effect.CHOOSE_HABITAT:
        for habitat in range(HABITATS):
            if player.filled[habitat] and not player.with_eggs & row_cells(habitat):
                offer(menu, Act.CHOOSE_HABITAT, 0, habitat)
    elif effect == Effect.PLAY:
        habitat = frame.row if step.on.scope == Scope.ROW else step.on.habitat
        list_plays(book, state, seat, ALL_HABITATS if habitat == NONE else 1 << habitat, step.discount, menu)
    elif effect == Effect.MOVE:
        width, row = 1 + (player.sideways >> frame.slot & 1), frame.slot // COLUMNS
        for habitat in range(HABITATS if frame.slot % COLUMNS + width == player.filled[row] else 0):
            if habitat != row and player.filled[habitat] + width <= COLUMNS:
                offer(menu, Act.MOVE, 0, habitat)
    else:
        _power_options(book, table, frame, step, menu)


@kernel
def _power_options(book: Book, table: Tabletop, frame: Frame, step: Any, menu: Menu) -> None:
    """A power that is already running cannot be repeated or copied, or two such birds would never end."""
    away = 1 if step.origin == Origin.LEFT else table.seats - 1 if step.origin == Origin.RIGHT else 0
    seat = (frame.seat + away) % table.seats
    player = table.players[seat]
    birds = targets(book, player, frame, step) & player.tagged[Tag.BROWN.value]
    while birds:
        is_running = False
        for depth in range(table.depth):
            is_running |= table.stack[depth].power == player.slots[lowest_bit(birds)].bird
        if not is_running:
            offer(menu, Act.POWER, seat, lowest_bit(birds))
        birds &= birds - 1

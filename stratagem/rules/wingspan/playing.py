"""Playing a bird: where it can go, paying for it token by token, and putting it down."""

from typing import Any

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import kernel
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.frames import announce, start, start_power
from stratagem.rules.wingspan.mat import add_tucked, has_tag, lift_bird, put_bird, row_cells
from stratagem.rules.wingspan.moves import Act, offer
from stratagem.rules.wingspan.piles import push, take_from_hand
from stratagem.rules.wingspan.purse import after_cards, count_of, first_food, purse_of, tokens_needed, without_one
from stratagem.rules.wingspan.state import Menu, Player, State
from stratagem.rules.wingspan.terms import COLUMNS, EGG_COSTS, FOODS, MOST_BIRDS, NO_CARD, NO_SLOT, ROUNDS, Food, Tag
from stratagem.rules.wingspan.vocabulary import Effect, Trigger

ALL_HABITATS = 0b111


@kernel
def egg_cost(slot: int, discount: int) -> int:
    return max(0, EGG_COSTS[slot % COLUMNS] - discount)


@kernel
def can_feed(bird: Any, held: int, tokens: int, cards: int) -> bool:
    foods = bird.foods if bird.is_choice else after_cards(bird.foods, bird.card_food, cards)
    return tokens_needed(foods, bird.wild, bird.is_choice != 0, held) <= tokens


@kernel
def list_plays(book: Book, state: State, seat: int, habitats: int, discount: int, menu: Menu) -> None:
    player, hand = state.table.players[seat], state.hands[seat]
    held, tokens = purse_of(player)
    for place in range(player.hand_size):
        card = hand.cards[place]
        bird = book.birds[card]
        is_fed = can_feed(bird, held, tokens, player.hand_size - 1)
        homes = bird.habitats & habitats if is_fed or bird.trick == Effect.COVER else 0
        while homes:
            habitat = lowest_bit(homes)
            filled = player.filled[habitat]
            if is_fed and filled < COLUMNS and player.eggs >= egg_cost(filled, discount):
                offer(menu, Act.PLAY, card, COLUMNS * habitat + filled)
                if bird.trick == Effect.SIDEWAYS and filled + 1 < COLUMNS:
                    offer(menu, Act.PLAY_SIDEWAYS, card, COLUMNS * habitat + filled)
            ousts = bird.trick in (Effect.COVER.value, Effect.REPLACE.value)
            taken = player.birds & row_cells(habitat) if ousts else 0
            while taken:
                offer(menu, Act.PLAY, card, lowest_bit(taken))
                taken &= taken - 1
            homes &= homes - 1


@kernel
def start_playing(book: Book, state: State, seat: int, card: int, slot: int, sideways: bool, discount: int) -> None:
    table, bird = state.table, book.birds[card]
    bill, ousts = table.bill, table.players[seat].birds >> slot & 1
    take_from_hand(state, seat, card)
    bill.card, bill.slot, bill.sideways, bill.tucked = card, slot, sideways, 0
    bill.eggs = 0 if ousts else egg_cost(slot, discount)
    is_free = ousts and bird.trick == Effect.COVER
    bill.foods, bill.wild, bill.is_choice = (0, 0, 0) if is_free else (bird.foods, bird.wild, bird.is_choice)
    start(table, book.playing, seat, slot)


@kernel
def list_spending(player: Player, foods: int, menu: Menu) -> None:
    """Lists the ways to spend one of these `foods`, which are bits."""
    for food in range(FOODS):
        if foods >> food & 1 and player.food[food]:
            offer(menu, Act.SPEND, food, NO_SLOT)
    larders = player.larders if foods >> Food.SEED.value & 1 else 0
    while larders:
        if player.slots[lowest_bit(larders)].cached[Food.SEED.value]:
            offer(menu, Act.SPEND, Food.SEED.value, lowest_bit(larders))
        larders &= larders - 1


@kernel
def list_payments(book: Book, state: State, seat: int, menu: Menu) -> None:
    """The ways to pay for the next food of the bill that leave enough for the rest. Wild food comes last."""
    player, bill = state.table.players[seat], state.table.bill
    if not bill.foods:
        list_spending(player, -1 if bill.wild else 0, menu)
        return
    held, tokens = purse_of(player)
    card_food, due = book.birds[bill.card].card_food, first_food(bill.foods)
    rest = 0 if bill.is_choice else without_one(bill.foods, due)
    least, payable = after_cards(rest, card_food, player.hand_size), 0
    for food in range(FOODS):
        suits = food in (due, Food.NECTAR.value) or (bill.is_choice != 0 and count_of(bill.foods, food) > 0)
        if suits and tokens_needed(least, bill.wild, False, without_one(held, food)) < tokens:
            payable |= 1 << food
    list_spending(player, payable, menu)
    if tokens_needed(least, bill.wild + 2, False, held) <= tokens:
        offer(menu, Act.TWO_FOR_ONE, 0, 0)
    for place in range(player.hand_size if due == card_food else 0):
        offer(menu, Act.TUCK, state.hands[seat].cards[place], bill.slot)


@kernel
def tick_off(bill: Any) -> None:
    """The next food of the bill is paid."""
    if not bill.foods:
        bill.wild -= 1
    else:
        bill.foods = 0 if bill.is_choice else without_one(bill.foods, first_food(bill.foods))


@kernel
def put_down(book: Book, state: State, seat: int) -> None:
    table = state.table
    player, bill = table.players[seat], table.bill
    card, slot, bird, ousts = bill.card, bill.slot, book.birds[bill.card], player.birds >> bill.slot & 1
    if ousts:
        bill.sideways = player.sideways >> slot & 1
        _oust(book, state, player, bird.trick == Effect.COVER)
    put_bird(book, player, card, slot, bill.sideways != 0)
    add_tucked(player, slot, bill.tucked)
    bill.card = NO_CARD
    announce(book, table, seat, Trigger.PLAYS_IN_FOREST.value + slot // COLUMNS)
    if bill.tucked:
        announce(book, table, seat, Trigger.TUCKS.value)
        if has_tag(bird, Tag.PREDATOR):
            announce(book, table, seat, Trigger.HUNTS.value)
    if bird.trigger == Trigger.PLAYED and (ousts or bird.trick != Effect.REPLACE):
        start_power(book, table, card, seat, slot)
    if table.active < 0 and bird.trigger == (Trigger.ROUND_END if table.round_number < ROUNDS else Trigger.GAME_END):
        player.due |= 1 << slot
        table.due |= 1 << seat


@kernel
def _oust(book: Book, state: State, player: Player, is_covered: bool) -> None:
    """The bird in the new one's slot goes, with its tucked cards, behind it or to the discards."""
    bill, hosts = state.table.bill, state.secrets.hosts
    old = player.slots[bill.slot].bird
    hosts[old] = old
    for card in range(MOST_BIRDS):
        if hosts[card] == old:
            hosts[card] = bill.card if is_covered else NO_CARD
            if is_covered:
                bill.tucked += 1
            else:
                push(state.secrets.discards, card)
    lift_bird(book, player, bill.slot)

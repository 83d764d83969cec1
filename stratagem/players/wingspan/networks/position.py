"""Describes one player's position to both networks, in numbers of about the size of 1. Rivals' hands play no part."""

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import kernel
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.critique import ALL_TURNS
from stratagem.players.wingspan.net import (
    BONUS_ROWS,
    MOST_TURNS,
    TURN_ROWS,
    Features,
    Role,
    note,
    note_bird,
    note_one_of,
    note_row,
)
from stratagem.players.wingspan.networks.contests import note_contests
from stratagem.players.wingspan.outlook import BEST, Outlook
from stratagem.players.wingspan.prospects import after_paying, lacking, promise_of
from stratagem.players.wingspan.yields import Good
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.mat import row_cells
from stratagem.rules.wingspan.purse import purse_of
from stratagem.rules.wingspan.state import Hand, Player, Tabletop
from stratagem.rules.wingspan.tally import food_in_cost
from stratagem.rules.wingspan.terms import COLUMNS, FOODS, HABITATS, NO_CARD, ROUNDS, Tag

_MOST_SPARE_CARDS, _MOST_BONUS_CARDS = 6, 6


@kernel
def note_position(
    book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, outlook: Outlook, features: Features
) -> None:
    """Starts the features afresh. The outlook must have been planned."""
    player, features.count, features.cursor = table.players[outlook.seat], 0, 1
    _note_time(book, table, outlook, features)
    _note_stock(player, outlook, features)
    for habitat in range(HABITATS):
        _note_habitat(facts, player, habitat, features)
    _note_best_cards(book, agent, player, outlook, features)
    _note_other_cards(table, hand, outlook, features)
    note_contests(book, facts, agent, table, outlook, features)
    note_bonus_cards(features, BONUS_ROWS, hand.bonus | table.shared_bonus)


@kernel
def _note_time(book: Book, table: Tabletop, outlook: Outlook, features: Features) -> None:
    in_round = table.players[outlook.seat].turns
    turns = outlook.turns + in_round - outlook.round_turns
    features.time = turns / ALL_TURNS
    note_row(features, TURN_ROWS + min(turns, MOST_TURNS - 1), 1.0)
    note(features, 2 * turns / ALL_TURNS)
    note_one_of(features, turns, 5)
    note_one_of(features, outlook.now, ROUNDS)
    note(features, in_round / 4)
    note_one_of(features, in_round, 4)
    note(features, 1.0 * (table.active == outlook.seat))
    note(features, (table.seats - 2) / 2)
    note(features, 1.0 * book.has_nectar)
    note(features, 1.0 * book.blue_goals)


@kernel
def _note_stock(player: Player, outlook: Outlook, features: Features) -> None:
    tokens = 0
    for food in range(FOODS):
        tokens += player.food[food]
        note(features, min(1.0, player.food[food]))
        note(features, min(3, max(0, player.food[food] - 1)) / 2)
    for amount in (tokens, player.eggs + 0, outlook.room + 0, player.hand_size + 0):
        note(features, max(0, amount - 7) / 6)
        note(features, min(amount, 7) / 3)
        note_one_of(features, amount, 4)
    note(features, bit_count(player.with_eggs) / 4)


@kernel
def _note_habitat(facts: BirdFacts, player: Player, habitat: int, features: Features) -> None:
    """Notes a row's birds, and what their brown powers bring and take."""
    points, eggs, food, cards, paid_eggs, paid_food, paid_cards = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
    birds = player.birds & row_cells(habitat)
    while birds:
        card = player.slots[lowest_bit(birds)].bird
        note_bird(features, habitat, card, 1.0)
        if player.tagged[Tag.BROWN.value] & birds & -birds:
            goods = facts.powers[card]
            points += goods[Good.POINT.value]
            eggs += goods[Good.EGG.value]
            food += goods[Good.FOOD.value] + goods[Good.ANY_FOOD.value]
            food += goods[Good.DIE.value] + goods[Good.NECTAR.value]
            cards += goods[Good.CARD.value]
            paid_eggs += goods[Good.PAID_EGG.value]
            paid_food += goods[Good.PAID_FOOD.value]
            paid_cards += goods[Good.PAID_CARD.value]
        birds &= birds - 1
    for number in (points, eggs, food, cards, paid_eggs, paid_food, paid_cards):
        note(features, number / 1.5)
    note(features, player.filled[habitat] / 2)
    note_one_of(features, player.filled[habitat], COLUMNS + 1)
    note(features, bit_count(player.with_room & row_cells(habitat)) / 3)


@kernel
def _note_best_cards(book: Book, agent: Agent, player: Player, outlook: Outlook, features: Features) -> None:
    held, tokens = purse_of(player) if player.turns else (outlook.held, outlook.tokens)
    for rank in range(BEST):
        card, promise, lack, eggs, points, cost = outlook.best_cards[rank], -4.0, 3, 0, 0, 0
        if card != NO_CARD:
            bird, (promise, eggs) = book.birds[card], promise_of(book, agent, player, outlook, card)
            lack, points, cost = lacking(bird, held, tokens), bird.points, food_in_cost(bird, 0)
            note_bird(features, Role.NEXT_IN_HAND.value if rank else Role.BEST_IN_HAND.value, card, 1.0)
            if lack <= 0:
                note_bird(features, Role.FED.value, card, 1 / (1 + rank))
        note(features, max(0.0, promise) / 3)
        note(features, min(0.0, max(-4.0, promise)) / 3)
        note(features, lack / 2)
        note(features, 0.0 if lack > 0 else max(0.0, 2 + promise) / 4)
        note(features, max(0.0, eggs - player.eggs))
        note(features, points / 4)
        note(features, cost / 2)
    first, second, lack = outlook.best_cards[0], outlook.best_cards[1], 3
    if second != NO_CARD:  # what it would lack once the first is paid for
        left = max(0, tokens - food_in_cost(book.birds[first], 0))
        lack = lacking(book.birds[second], after_paying(book.birds[first], held), left)
    note(features, lack / 2)


@kernel
def _note_other_cards(table: Tabletop, hand: Hand, outlook: Outlook, features: Features) -> None:
    (first, second, third), spare = outlook.best_cards, 0
    for place in range(table.players[outlook.seat].hand_size):
        card = hand.cards[place]
        if card != first and card != second and card != third and spare < _MOST_SPARE_CARDS:
            note_bird(features, Role.SPARE_IN_HAND.value, card, 0.5)
            spare += 1


@kernel
def note_bonus_cards(features: Features, first_row: int, cards: int) -> None:
    for _ in range(min(bit_count(cards), _MOST_BONUS_CARDS)):
        note_row(features, first_row + lowest_bit(cards), 1.0)
        cards &= cards - 1

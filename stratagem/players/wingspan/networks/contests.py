"""Describes what one player competes for: goals, nectar, the feeder and the tray. Rivals' hands play no part."""

from typing import Any

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import kernel
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.net import GOAL_ROWS, GOAL_TILES, Features, Role, note, note_bird, note_one_of, note_row
from stratagem.players.wingspan.outlook import Outlook, rival_nectar
from stratagem.players.wingspan.prospects import lacking, promise_of
from stratagem.players.wingspan.yields import Good
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.feeder import foods_showing, may_reroll
from stratagem.rules.wingspan.mat import egg_room, select
from stratagem.rules.wingspan.purse import MOST_MARKS, with_one
from stratagem.rules.wingspan.state import Player, Tabletop
from stratagem.rules.wingspan.tally import food_in_supply
from stratagem.rules.wingspan.terms import COLUMNS, GREEN_GOAL_POINTS, HABITATS, NO_CARD, ROUNDS, Tag
from stratagem.rules.wingspan.vocabulary import Measure

_NEAR_GOALS = 2  # this round's and the next one's


@kernel
def note_contests(
    book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, outlook: Outlook, features: Features
) -> None:
    note(features, (outlook.seat - outlook.now + ROUNDS * table.seats) % table.seats / (table.seats - 1))  # turn order
    for ahead in range(ROUNDS):
        _note_goal(book, table, outlook, ahead, features)
    for ahead in range(_NEAR_GOALS):
        _note_goal_hopes(book, table, outlook, ahead, features)
    note_one_of(features, max(0, outlook.goal_counts[outlook.now] - outlook.rival_goal_counts[outlook.now] + 2), 5)
    for habitat in range(HABITATS):
        _note_nectar(table, outlook, habitat, features)
    _note_feeder(book, table, outlook, features)
    _note_tray(book, agent, table, outlook, features)
    _note_rivals(facts, table, outlook.seat, features)


@kernel
def _lead(gap: int, spread: float) -> Any:
    """Runs from -1 for a lost race to 1 for one that is won."""
    return gap / (spread + abs(gap))


@kernel
def _note_goal(book: Book, table: Tabletop, outlook: Outlook, ahead: int, features: Features) -> None:
    number, own, rival, lead = table.round_number + ahead, 0, 0, 0.0
    if number < ROUNDS:
        goal, own, rival = table.goals[number], outlook.goal_counts[number], outlook.rival_goal_counts[number]
        spread = (0.3 + 0.3 * outlook.round_turns + ahead) * (2 if book.goals[goal].measure == Measure.EGGS else 1)
        lead = (GREEN_GOAL_POINTS[number][0] - GREEN_GOAL_POINTS[number][1]) * _lead(own - rival, spread) / 2
        note_row(features, GOAL_ROWS + min(ahead, _NEAR_GOALS) * GOAL_TILES + goal, 1.0)
    note(features, lead)
    note(features, min(own, 5) / 3)
    if ahead < _NEAR_GOALS:
        note(features, min(1.0, own))
        note(features, min(1.0, rival))
        note(features, (own - rival) / 2)


@kernel
def _note_goal_hopes(book: Book, table: Tabletop, outlook: Outlook, ahead: int, features: Features) -> None:
    """Notes how far eggs could raise each side's count, and the best birds in hand that would count."""
    number, player = table.round_number + ahead, table.players[outlook.seat]
    own, rival, gap, birds, fed = 0, 0, 0, 0, 0
    if number < ROUNDS:
        goal, gap = book.goals[table.goals[number]], outlook.goal_counts[number] - outlook.rival_goal_counts[number]
        for seat in range(table.seats):
            room = _room_for(book, table.players[seat], goal)
            own, rival = (room, rival) if seat == outlook.seat else (own, max(rival, room))
        for card in outlook.best_cards:
            if card != NO_CARD and _would_count(book.birds[card], player, outlook.aims[ahead]):
                birds, fed = birds + 1, fed + (lacking(book.birds[card], outlook.held, outlook.tokens) <= 0)
    note(features, min(own, 6) / 3)
    note(features, min(rival, 6) / 3)
    note(features, max(-3, min(3, gap + own - rival)) / 2)
    note(features, birds / 2)
    note(features, 1.0 * fed)


@kernel
def _room_for(book: Book, player: Player, goal: Any) -> Any:
    birds = select(book, player, goal.birds, 0, 0)
    if goal.measure == Measure.BIRDS_WITH_EGGS:
        return bit_count(birds & player.with_room & ~player.with_eggs)
    return egg_room(book, player, birds) if goal.measure in (Measure.EGGS.value, Measure.EGG_SETS.value) else 0


@kernel
def _would_count(bird: Any, player: Player, aim: Any) -> bool:
    cells = 0
    for habitat in range(HABITATS):
        filled = player.filled[habitat]
        cells |= (bird.habitats >> habitat & 1) << COLUMNS * habitat + filled if filled < COLUMNS else 0
    return bool(cells & aim.cells != 0 and (not aim.tags or aim.tags & bird.tags != 0))


@kernel
def _note_nectar(table: Tabletop, outlook: Outlook, habitat: int, features: Features) -> None:
    own, rival = table.players[outlook.seat].nectar_spent[habitat], rival_nectar(table, outlook.seat, habitat)
    note(features, 2 * _lead(own - rival, 0.3 + 0.15 * outlook.turns))
    note(features, min(1.0, own))
    note(features, min(3, max(-3, own - rival)) / 2)


@kernel
def _note_feeder(book: Book, table: Tabletop, outlook: Outlook, features: Features) -> None:
    """Notes what the two best birds would still lack, with one of each food that the feeder shows."""
    offered, foods = outlook.held, foods_showing(table.faces)
    while foods:
        offered, foods = with_one(offered, lowest_bit(foods)), foods & foods - 1
    for rank in range(2):
        card = outlook.best_cards[rank]
        note(features, 0.0 if card == NO_CARD else 1.0 * lacking(book.birds[card], offered, MOST_MARKS))
    note(features, 1.0 * may_reroll(table))
    note(features, table.dice / 4)


@kernel
def _note_tray(book: Book, agent: Agent, table: Tabletop, outlook: Outlook, features: Features) -> None:
    best = -4.0
    for card in table.tray:
        if card != NO_CARD:
            best = max(best, promise_of(book, agent, table.players[outlook.seat], outlook, card)[0])
            if table.active == outlook.seat:
                note_bird(features, Role.IN_TRAY.value, card, 0.5)
    note(features, best / 3)
    note(features, max(0.0, best - max(0.0, outlook.promises[0])) / 2)


@kernel
def _note_rivals(facts: BirdFacts, table: Tabletop, own_seat: int, features: Features) -> None:
    """Notes what tells how often the rivals will wake pink powers, and share the gifts of their own."""
    rivals, cards, food, pinks, gifts = table.seats - 1, 0, 0, 0, 0.0
    for habitat in range(HABITATS):
        filled = 0
        for seat in range(table.seats):
            filled += 0 if seat == own_seat else table.players[seat].filled[habitat]
        note(features, filled / rivals / 3)
    for seat in range(table.seats):
        if seat != own_seat:
            rival = table.players[seat]
            cards, food = cards + rival.hand_size, food + food_in_supply(rival, -1)
            pinks, birds = pinks + bit_count(rival.tagged[Tag.PINK.value]), rival.tagged[Tag.BROWN.value]
            while birds:
                gifts += facts.powers[rival.slots[lowest_bit(birds)].bird, Good.GIFT.value]
                birds &= birds - 1
    for number in (cards / rivals / 4, food / rivals / 4, pinks / rivals, gifts / 1.5):
        note(features, number)

"""Puts a decision and its moves to the critic as numbers of about the size of 1, and applies its corrections."""

from typing import Any, TypeAlias

import numpy as np

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import kernel, record
from stratagem.players.wingspan import critic as shape
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.critic import MOVE_FACTS, NEURONS, SITUATION_FACTS, Critic
from stratagem.players.wingspan.outlook import BEST, Outlook
from stratagem.players.wingspan.prospects import lacking, promise_of
from stratagem.players.wingspan.yields import Good
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.mat import row_cells
from stratagem.rules.wingspan.moves import Act, act_of, move_at, place_of, thing_of
from stratagem.rules.wingspan.state import Menu, Player, Tabletop
from stratagem.rules.wingspan.tally import food_in_cost
from stratagem.rules.wingspan.terms import BLIND, COLUMNS, FOODS, HABITATS, NO_CARD, ROUNDS, Tag

Notes: TypeAlias = Any
MOVE_NOTES = record(facts=(np.float32, MOVE_FACTS), kind=np.int64, role=np.int64, card=np.int64, sign=np.int64)
NOTES = record(
    count=np.int64, situation=(np.float32, SITUATION_FACTS), move=MOVE_NOTES, excitement=(np.float32, (2, NEURONS))
)
WINDOW = 3.0  # in points behind the best; worse moves were never played out, so the critic knows nothing of them
ALL_TURNS = 26


@kernel
def criticise(book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, sheet: Any, best: int) -> int:
    """Corrects the sheet's values, of which `best` is the place of the highest. Returns the place of the new best."""
    values, notes, top = sheet.values, sheet.notes, sheet.values[best]
    if _count_at_least(sheet, top - WINDOW) == 1:
        return best
    note_situation(book, facts, table, sheet)
    _take_in_situation(agent.critic, notes)
    note_move(book, agent, table, sheet, best, top)
    if not _is_known(agent.critic, notes):
        return best
    usual, first = _correction(agent.critic, notes), best
    for place in range(sheet.menu.count):
        if place != first and values[place] >= top - WINDOW:
            note_move(book, agent, table, sheet, place, top)
            values[place] += _correction(agent.critic, notes) - usual if _is_known(agent.critic, notes) else 0.0
            best = place if values[place] > values[best] else best
    return best


@kernel
def _count_at_least(sheet: Any, value: float) -> int:
    count = 0
    for place in range(sheet.menu.count):
        count += sheet.values[place] >= value
    return count


@kernel
def _is_known(critic: Critic, notes: Notes) -> bool:
    """Says whether the critic has weights for this kind of move. It has none for those of the later sets."""
    return bool(critic.kinds[notes.move.kind, 0] != 0)


@kernel
def _take_in_situation(critic: Critic, notes: Notes) -> None:
    for neuron in range(critic.neurons):
        notes.excitement[0, neuron] = 0.0
    for fact in range(SITUATION_FACTS):
        size = notes.situation[fact]
        for neuron in range(critic.neurons):
            notes.excitement[0, neuron] += size * critic.situation[fact, neuron]


@kernel
def _correction(critic: Critic, notes: Notes) -> Any:
    move, kind = notes.move, notes.move.kind
    for neuron in range(critic.neurons):
        notes.excitement[1, neuron] = notes.excitement[0, neuron] + critic.kinds[kind, neuron]
    for fact in range(MOVE_FACTS):
        size = move.facts[fact]
        for neuron in range(critic.neurons):
            notes.excitement[1, neuron] += size * critic.move[fact, neuron]
    time_left = notes.situation[0]
    total = move.sign * (critic.cards[move.role, move.card, 0] + time_left * critic.cards[move.role, move.card, 1])
    for neuron in range(critic.neurons):
        total += max(0.0, notes.excitement[1, neuron]) * critic.output[neuron]
    return total


@kernel
def _note(notes: Notes, fact: float) -> None:
    notes.situation[notes.count] = min(2.0, max(-2.0, fact))
    notes.count += 1


@kernel
def note_situation(book: Book, facts: BirdFacts, table: Tabletop, sheet: Any) -> None:
    notes, outlook = sheet.notes, sheet.outlook
    player, notes.count = table.players[outlook.seat], 0
    _note_time(notes, outlook)
    _note_stock(book, notes, player, outlook)
    for habitat in range(HABITATS):
        _note_row(facts, notes, player, habitat)
    _note_choices(notes, sheet.menu, sheet.values)
    _note(notes, table.dice / 5)
    _note(notes, top_frame(table).done / 2)
    _note(notes, 1.0 * (top_frame(table).power != NO_CARD))


@kernel
def _note_time(notes: Notes, outlook: Outlook) -> None:
    _note(notes, outlook.turns / ALL_TURNS)
    _note(notes, 1 / (1 + outlook.turns))
    _note(notes, outlook.round_turns / 7)
    _note(notes, 1 / (1 + outlook.round_turns))
    for number in range(ROUNDS):
        _note(notes, 1.0 * (outlook.now == number))
    _note(notes, outlook.aims[0].worth)


@kernel
def _note_stock(book: Book, notes: Notes, player: Player, outlook: Outlook) -> None:
    for amount in (player.hand_size + 0, outlook.tokens + 0, player.eggs + 0, outlook.room + 0):
        _note(notes, amount / 8)
        _note(notes, 1 / (1 + amount))
    for rank in range(BEST):
        card = outlook.best_cards[rank]
        _note(notes, max(-5.0, outlook.promises[rank]) / 5)
        _note(notes, 1.0 if card == NO_CARD else lacking(book.birds[card], outlook.held, outlook.tokens) / 2)
    _note(notes, outlook.eggs_needed / 2)


@kernel
def _note_row(facts: BirdFacts, notes: Notes, player: Player, habitat: int) -> None:
    """Notes a habitat's length, and what its powers bring."""
    points, eggs, food, cards = 0.0, 0.0, 0.0, 0.0
    birds = player.tagged[Tag.BROWN.value] & row_cells(habitat)
    while birds:
        goods = facts.powers[player.slots[lowest_bit(birds)].bird]
        points += goods[Good.POINT.value]
        eggs += goods[Good.EGG.value] - goods[Good.PAID_EGG.value]
        food += goods[Good.FOOD.value] + goods[Good.ANY_FOOD.value] + goods[Good.DIE.value] + goods[Good.NECTAR.value]
        food -= goods[Good.PAID_FOOD.value]
        cards += goods[Good.CARD.value] - goods[Good.PAID_CARD.value]
        birds &= birds - 1
    filled = player.filled[habitat]
    for fact in (points / 2, eggs / 2, food / 2, cards / 2, filled / COLUMNS, filled % 2 / 1, 1 / (1 + filled)):
        _note(notes, fact)
    _note(notes, bit_count(player.with_room & row_cells(habitat)) / 3)


@kernel
def _note_choices(notes: Notes, menu: Menu, values: Any) -> None:
    """What the weights make of each action, and of the best bird for each habitat."""
    first = notes.count
    for _ in range(2 * HABITATS):
        _note(notes, -0.5)
    for place in range(menu.count):
        kind = _habitat_kind(move_at(menu, place)) - shape.ACTIONS
        if kind >= 0:
            notes.situation[first + kind] = max(notes.situation[first + kind], min(3.0, values[place] / 6))


@kernel
def _habitat_kind(move: int) -> int:
    act = act_of(move)
    if act == Act.ACTION:
        return shape.ACTIONS + place_of(move)
    return shape.PLAYS + place_of(move) // COLUMNS if Act.PLAY <= act <= Act.PLAY_SIDEWAYS else act


@kernel
def kind_of(book: Book, table: Tabletop, move: int) -> Any:
    return shape.PASSES + book.steps[top_frame(table).step].effect if move == Act.PASS else _habitat_kind(move)


@kernel
def note_move(book: Book, agent: Agent, table: Tabletop, sheet: Any, place: int, top: float) -> None:
    move, noted, outlook = move_at(sheet.menu, place), sheet.notes.move, sheet.outlook
    act, thing, frame, player = act_of(move), thing_of(move), top_frame(table), table.players[outlook.seat]
    noted.kind = kind_of(book, table, move)
    noted.role, noted.card, noted.sign = shape.NO_ROLE, 0, 0
    value, promise, points, cost, lack, nest, held = sheet.values[place], 0.0, 0, 0, 0, 0, 0
    is_played = Act.PLAY <= act <= Act.PLAY_SIDEWAYS
    if is_played or (Act.DRAW <= act <= Act.RETURN and thing != BLIND):
        bird, is_dealt = book.birds[thing], act == Act.KEEP and frame.power == NO_CARD
        noted.role, noted.card = shape.PLAYED if is_played else shape.DEALT if is_dealt else shape.TAKEN, thing
        noted.sign = 1 if is_played or act in (Act.DRAW.value, Act.KEEP.value) else -1
        promise = max(-5.0, promise_of(book, agent, player, outlook, thing)[0])
        points, cost, nest = bird.points, food_in_cost(bird, 0), bird.eggs
        lack = lacking(bird, outlook.held, outlook.tokens)
    elif Act.KEEP_BONUS <= act <= Act.DISCARD_BONUS:
        noted.role, noted.card, noted.sign = shape.BONUS, thing, 1 if act == Act.KEEP_BONUS else -1
    elif Act.SPEND <= act <= Act.TAKE and thing < FOODS:
        held = player.food[thing]
    facts = (value - top) / 2, value / 6, promise / 5, points / 5, cost / 2, lack / 2, nest / 4, held / 2
    for fact in range(MOVE_FACTS):
        noted.facts[fact] = min(3.0, max(-3.0, facts[fact]))

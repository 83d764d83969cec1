"""The policy network, which foresees what the value network would make of each move once the turn is over."""

from typing import Any

from stratagem.core.compiling import kernel
from stratagem.core.dense import sparse_layer
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.critique import kind_of
from stratagem.players.wingspan.net import (
    BONUS_ROWS,
    BONUSES,
    EFFECT_ROWS,
    FOOD_ROWS,
    KIND_ROWS,
    Features,
    Net,
    Role,
    gate,
    note,
    note_bird,
    note_one_of,
    note_row,
    output_of,
)
from stratagem.players.wingspan.networks.position import note_bonus_cards, note_position
from stratagem.players.wingspan.outlook import Outlook
from stratagem.players.wingspan.prospects import lacking, promise_of
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.moves import Act, act_of, move_at, place_of, thing_of
from stratagem.rules.wingspan.purse import with_one, without_one
from stratagem.rules.wingspan.state import Hand, Player, Tabletop
from stratagem.rules.wingspan.tally import food_in_cost
from stratagem.rules.wingspan.terms import BLIND, COLUMNS, FOODS, NO_CARD, PLAY_BIRD
from stratagem.rules.wingspan.vocabulary import Effect

_WIDEST_GAP = 6.0  # points
_MOST_KEPT, _CARD_NUMBERS = 5, 7


@kernel
def apply_policy(book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, sheet: Any, best: int) -> int:
    """Corrects the sheet's values, of which `best` is the place of the highest. Returns the place of the new best."""
    values, net, features, top = sheet.values, facts.networks.policy, sheet.features, sheet.values[best]
    note_decision(book, facts, agent, table, hand, sheet.outlook, features)
    shared = sheet.neurons.policy.shared
    sparse_layer(shared, net.rows[0], net.rows, features.rows, features.sizes, 0, features.count)
    usual, first = _correction(book, net, agent, table, sheet, best, top), best
    for place in range(sheet.menu.count):
        if place != first:
            correction = _correction(book, net, agent, table, sheet, place, top) - usual
            values[place] = top + tempered(values[place] - top) + correction
            best = place if values[place] > values[best] else best
    return best


@kernel
def tempered(gap: float) -> float:
    """Shrinks a move's gap to the best. The weights can put playing a Raven 50 points ahead, though it could wait."""
    return gap / (1 - gap / _WIDEST_GAP)


@kernel
def _correction(book: Book, net: Net, agent: Agent, table: Tabletop, sheet: Any, place: int, top: float) -> Any:
    """Leaves the features as it found them, for the next move."""
    neurons, features = sheet.neurons.policy, sheet.features
    count, cursor = features.count, features.cursor
    note_move(book, agent, table, sheet, place, top, features)
    sparse_layer(neurons.wide, neurons.shared, net.rows, features.rows, features.sizes, count, features.count)
    gate(neurons.wide, neurons.gated)
    features.count, features.cursor = count, cursor
    return output_of(net, neurons, features.time)


@kernel
def note_decision(
    book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, outlook: Outlook, features: Features
) -> None:
    note_position(book, facts, agent, table, hand, outlook, features)
    frame = top_frame(table)
    effect = book.steps[frame.step].effect
    note_row(features, EFFECT_ROWS + effect, 1.0)
    note_bonus_cards(features, BONUS_ROWS + BONUSES, hand.offered)
    note_one_of(features, table.action, PLAY_BIRD + 1)
    note(features, frame.done / 2)
    note(features, min(frame.left, 5) / 2)
    if frame.power != NO_CARD:
        note_bird(features, Role.ASKING.value, frame.power, 1.0)
    elif effect == Effect.KEEP:
        kept = 0
        for place in range(table.players[outlook.seat].hand_size):
            if hand.lots[place] != frame.lot and kept < _MOST_KEPT:
                note_bird(features, Role.KEPT.value, hand.cards[place], 1.0)
                kept += 1


@kernel
def note_move(
    book: Book, agent: Agent, table: Tabletop, sheet: Any, place: int, top: float, features: Features
) -> None:
    move, outlook = move_at(sheet.menu, place), sheet.outlook
    act, thing = act_of(move), thing_of(move)
    note_row(features, KIND_ROWS + kind_of(book, table, move), 1.0)
    note(features, tempered(sheet.values[place] - top) / 2)
    note(features, sheet.values[place] / 5)
    if Act.PLAY <= act <= Act.PLAY_SIDEWAYS or (Act.DRAW <= act <= Act.RETURN and thing != BLIND):
        _note_card(book, agent, table, outlook, move, features)
    elif Act.SPEND <= act <= Act.UNCACHE and act not in (Act.REROLL.value, Act.REMOVE_DIE.value) and thing < FOODS:
        _note_food(book, table.players[outlook.seat], outlook, move, features)
    elif Act.KEEP_BONUS <= act <= Act.COPY_BONUS:
        is_lost = act in (Act.DISCARD_BONUS.value, Act.GIVE_BONUS.value)
        note_row(features, BONUS_ROWS + 2 * BONUSES + thing, -1.0 if is_lost else 1.0)
    elif act == Act.POWER:
        note_bird(features, Role.ASKING.value, table.players[thing].slots[place_of(move)].bird, 1.0)


@kernel
def _note_card(book: Book, agent: Agent, table: Tabletop, outlook: Outlook, move: int, features: Features) -> None:
    act, card, slot = act_of(move), thing_of(move), place_of(move)
    bird, is_played = book.birds[card], act <= Act.PLAY_SIDEWAYS
    if is_played:
        note_bird(features, Role.PLAYED_IN_FOREST.value + slot // COLUMNS, card, 1.0)
    elif act == Act.KEEP and top_frame(table).power == NO_CARD:
        note_bird(features, Role.DEALT.value, card, 1.0)
    else:
        note_bird(features, Role.TAKEN.value, card, 1.0 if act in (Act.DRAW.value, Act.KEEP.value) else -1.0)
    promise = max(-5.0, promise_of(book, agent, table.players[outlook.seat], outlook, card)[0])
    note(features, promise / 4)
    note(features, (promise - max(-5.0, outlook.promises[0])) / 3)
    note(features, 1.0 * (card == outlook.best_cards[0]))
    note(features, bird.points / 4)
    note(features, food_in_cost(bird, 0) / 2)
    note(features, lacking(bird, outlook.held, outlook.tokens) / 2)
    note(features, is_played * (slot % COLUMNS) / 2)


@kernel
def _note_food(book: Book, player: Player, outlook: Outlook, move: int, features: Features) -> None:
    """Notes how much nearer the move brings the two best birds. These numbers follow those of a card."""
    food, held, tokens = thing_of(move), outlook.held, outlook.tokens
    is_lost = act_of(move) in (Act.SPEND.value, Act.CACHE.value, Act.GIVE.value)
    after, left = (without_one(held, food), tokens - 1) if is_lost else (with_one(held, food), tokens + 1)
    note_row(features, FOOD_ROWS + food, -1.0 if is_lost else 1.0)
    features.cursor += _CARD_NUMBERS
    note(features, player.food[food] / 2)
    for rank in range(2):
        card = outlook.best_cards[rank]
        bird = book.birds[max(0, card)]
        note(features, 0.0 if card == NO_CARD else 1.0 * (lacking(bird, held, tokens) - lacking(bird, after, left)))

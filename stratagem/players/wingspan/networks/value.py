"""The value network, which says between turns how many points each player will end with.

It judges whole games, so a player may use it only on those that it has dealt itself.
"""

from typing import Any

import numpy as np

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import kernel
from stratagem.core.dense import sparse_layer
from stratagem.players.wingspan.action_values import row_value, set_prices
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.net import Features, gate, note, output_of
from stratagem.players.wingspan.networks.position import note_position
from stratagem.players.wingspan.outlook import Outlook, bonus_progress, look_ahead
from stratagem.players.wingspan.prospects import bonus_worth, plan
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.scoring import bonus_for, score
from stratagem.rules.wingspan.state import Hand, State, Tabletop
from stratagem.rules.wingspan.tally import tally
from stratagem.rules.wingspan.terms import HABITATS, Source
from stratagem.rules.wingspan.vocabulary import Effect


@kernel
def is_between_turns(book: Book, table: Tabletop) -> bool:
    return bool(not table.depth or book.steps[top_frame(table).step].effect == Effect.ACTION)


@kernel
def points_so_far(book: Book, world: State, seat: int, points: Any) -> Any:
    """Leaves out nectar until the end, since one token can swing its points."""
    total = score(book, world.table, seat, world.hands[seat].bonus, points)
    return 1.0 * (total - points[Source.NECTAR.value] if world.table.depth else total)


@kernel
def take_in(book: Book, facts: BirdFacts, agent: Agent, world: State, seat: int, sheet: Any) -> None:
    """Runs the first layer on one seat's position, whose features are left on the sheet."""
    table, hand, outlook = world.table, world.hands[seat], sheet.outlook
    net, neurons, features = facts.networks.value, sheet.neurons.value, sheet.features
    look_ahead(book, agent, table, hand, seat, table.players[seat].turns > 0, outlook)
    plan(book, agent, table.players[seat], hand, outlook)
    note_position(book, facts, agent, table, hand, outlook, features)
    _note_actions(book, facts, agent, table, outlook, features)
    _note_bonus_hopes(book, facts, agent, table, hand, outlook, features)
    sparse_layer(neurons.wide, net.rows[0], net.rows, features.rows, features.sizes, 0, features.count)
    gate(neurons.wide, sheet.neurons.seats[seat].gated)
    sheet.neurons.seats[seat].time = features.time


@kernel
def points_to_come(facts: BirdFacts, table: Tabletop, seat: int, sheet: Any) -> Any:
    """Every seat must have been taken in. The second layer is shown this one's first, and the mean of its rivals'."""
    seats, gated, share = sheet.neurons.seats, sheet.neurons.value.gated, np.float32(1 / (table.seats - 1))
    half = len(seats[seat].gated)
    for neuron in range(half):
        gated[neuron], gated[half + neuron] = seats[seat].gated[neuron], 0
    for other in range(table.seats):
        for neuron in range(0 if other == seat else half):
            gated[half + neuron] += share * seats[other].gated[neuron]
    return output_of(facts.networks.value, sheet.neurons.value, seats[seat].time)


@kernel
def expected_lead(
    book: Book, facts: BirdFacts, agent: Agent, world: State, seat: int, rivalry: float, scratch: Any
) -> Any:
    """Gives a seat's final points over `rivalry` times the mean of its rivals'. It looks at every hand."""
    table, lead = world.table, 0.0
    for other in range(table.seats if table.depth else 0):
        take_in(book, facts, agent, world, other, scratch.sheet)
    for other in range(table.seats):
        points = points_so_far(book, world, other, scratch.points)
        points += points_to_come(facts, table, other, scratch.sheet) if table.depth else 0.0
        lead += points if other == seat else -rivalry * points / (table.seats - 1)
    return lead


@kernel
def _note_actions(
    book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, outlook: Outlook, features: Features
) -> None:
    """Notes what the weights make of each habitat's action, with the feeder and the tray as they are."""
    set_prices(book, agent, table, outlook)
    best = 0.0
    for habitat in range(HABITATS):
        value = row_value(book, facts, agent, table, outlook, habitat)
        best = max(best, value)
        note(features, value / 4)
    note(features, best / 4)


@kernel
def _note_bonus_hopes(
    book: Book, facts: BirdFacts, agent: Agent, table: Tabletop, hand: Hand, outlook: Outlook, features: Features
) -> None:
    player, cards = table.players[outlook.seat], hand.bonus | table.shared_bonus
    hope, progress, one_more, two_more = 0.0, 0.0, 0, 0
    while cards:
        card = book.bonus_cards[lowest_bit(cards)]
        count = tally(book, player, card.count, 0, 0)
        sure = bonus_for(card, count)
        hope += bonus_worth(book, facts, agent, player, hand, outlook, lowest_bit(cards)) - sure
        progress += bonus_progress(card, count) - sure
        one_more += bonus_for(card, count + 1) - sure
        two_more += bonus_for(card, count + 2) - sure
        cards &= cards - 1
    for number in (hope / 3, progress / 2, one_more / 3, two_more / 5):
        note(features, number)

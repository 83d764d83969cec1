"""What a player may see, and a guess at the rest."""

from typing import Any

from stratagem.core.compiling import inlined, kernel
from stratagem.core.rng import Rng, below, next_bits
from stratagem.rules.catan.apply import points_of
from stratagem.rules.catan.cards import pick_at_random
from stratagem.rules.catan.moves import count_in, first_of, second_of
from stratagem.rules.catan.new_game import seed_chance
from stratagem.rules.catan.state import Player, State
from stratagem.rules.catan.terms import BANK_CARDS, CARDS, DECK, RESOURCES, Card


@kernel
def observe(view: State, seat: int) -> None:
    """Wipes from a copy of the state all that this seat cannot see. How many cards each player holds stays."""
    view.dice.state = view.luck.state = 0
    for card in range(CARDS):
        view.deck[card] = 0
        view.bought[card] *= seat == view.current
    for other in range(view.rules.players):
        if other != seat:
            for resource in range(RESOURCES):
                view.players[other].hand[resource] = 0
            for card in range(CARDS):
                view.players[other].cards[card] = 0


@inlined
def held_by_others(view: State, seat: int, resource: int) -> int:
    """Counts a resource in the other players' hands, which anyone can since the bank lies open."""
    held: int = BANK_CARDS - view.bank[resource] - view.players[seat].hand[resource]
    return held


@inlined
def unseen_cards(view: State, seat: int, card: int) -> int:
    unseen: int = DECK[card] * view.rules.development_cards - view.played[card] - view.players[seat].cards[card]
    return unseen


@inlined
def likeliness(player: Player, resource: int) -> int:
    """How apt an unseen card of this player's is to be of this resource: they hold most of what they produce."""
    return int(2 + player.production[resource])


@kernel
def determinize(view: State, seat: int, rng: Rng) -> None:
    """Turns a copy of a view into a whole state that agrees with it, by dealing the unseen cards at random.

    Resources that the view shows in a rival's hand stay there.
    """
    seed_chance(view, next_bits(rng))
    _show_traded_cards(view, seat)
    # The unseen resources are first piled where the deck will be.
    piles, seats = view.deck, view.rules.players
    for resource in range(RESOURCES):
        piles[resource] = BANK_CARDS - view.bank[resource]
        for other in range(seats):
            piles[resource] -= view.players[other].hand[resource]
    first = below(rng, seats)  # whoever is dealt to last has no choice, so that varies
    for other in range(first, first + seats):
        player = view.players[other % seats]
        for _ in range(player.hand_size - _shown(player)):
            resource = _likely_resource(rng, piles, player)
            piles[resource] -= 1
            player.hand[resource] += 1
    _deal_development_cards(view, seat, rng)


@inlined
def _show_traded_cards(view: State, seat: int) -> None:
    """Whoever makes or accepts an offer has the cards for it."""
    for other in range(view.rules.players if view.offer else 0):
        has_accepted, player = view.accepted >> other & 1, view.players[other]
        bundle = first_of(view.offer) if other == view.current else second_of(view.offer) * has_accepted
        for resource in range(RESOURCES if other != seat else 0):
            player.hand[resource] = max(player.hand[resource], count_in(bundle, resource))


@inlined
def _shown(player: Player) -> int:
    shown = 0
    for resource in range(RESOURCES):
        shown += player.hand[resource]
    return shown


@inlined
def _likely_resource(rng: Rng, piles: Any, player: Player) -> int:
    total = 0
    for resource in range(RESOURCES):
        total += int(piles[resource]) * likeliness(player, resource)
    lot, resource = below(rng, total), 0
    while lot >= int(piles[resource]) * likeliness(player, resource):
        lot -= int(piles[resource]) * likeliness(player, resource)
        resource += 1
    return resource


@inlined
def _deal_development_cards(view: State, seat: int, rng: Rng) -> None:
    total = 0
    for card in range(CARDS):
        view.deck[card] = unseen_cards(view, seat, card)
        total += view.deck[card]
    for other in range(view.rules.players):
        player = view.players[other]
        for _ in range(0 if other == seat else player.card_count):
            # Whoever had the points to win would have said so. Victory points are the last pile.
            others = total - view.deck[Card.VICTORY_POINT.value]
            would_win = points_of(player) + 1 >= view.rules.points_to_win
            card = pick_at_random(rng, view.deck, others if would_win and others else total)
            view.deck[card], total = view.deck[card] - 1, total - 1
            player.cards[card] += 1

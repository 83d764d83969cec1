"""What a person at the table is asked, which card or rule asks it, and each answer in whole words."""

from collections.abc import Sequence

from stratagem.core.aliases import Json
from stratagem.core.spelling import capital, counted
from stratagem.formats.catan.board_text import counts_text, plenty_text
from stratagem.formats.catan.narration import bundle_words
from stratagem.formats.catan.places import corner_words, hex_words, road_words
from stratagem.formats.telling import Question
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.moves import act_of, first_of, second_of
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import COSTS, NO_RESOURCE, NO_VICTIM, Act, Build, Phase

_ASKED = {
    Phase.FIRST_SETTLEMENTS: (
        "Place your {ordinal} settlement",
        "The set-up",
        "Each player places two, never next to another. The second brings a card from each hex beside it.",
    ),
    Phase.FIRST_ROADS: ("Place a road", "The set-up", "Each of the two settlements comes with a road beside it."),
    Phase.ROLL: ("Your turn: roll the dice", "The start of a turn", "The hexes with the number rolled produce."),
    Phase.DISCARD: ("Discard {discards}", "A roll of 7", "Whoever holds more than {limit} cards loses half of them."),
    Phase.ROBBER: (
        "Move the robber",
        "{robbery}",
        "Its hex produces nothing, and you steal a card from a player who has built beside it.",
    ),
    Phase.MAIN: ("Build, trade or end your turn", "After your roll", "You may do as much as you can pay for."),
    Phase.FREE_ROADS: ("Place a free road ({roads} to go)", "Road building", "The card gives you two roads."),
    Phase.REPLY: ("Give {asked} for {given}?", "{current}'s offer", "{current} then picks among those who accept."),
    Phase.PARTNER: ("Choose who to trade with", "Your offer", "You give {given} for {asked}."),
}
_PLAIN = {
    Act.ROLL: "Roll the dice",
    Act.END_TURN: "End turn",
    Act.KNIGHT: "Play a knight",
    Act.ROAD_BUILDING: "Play road building",
    Act.ACCEPT: "Accept",
    Act.REFUSE: "Refuse",
    Act.WITHDRAW: "Withdraw the offer",
}


def question(view: State, moves: Sequence[int], names: Sequence[str], by_knight: bool) -> Question:
    """`by_knight` says that the last move was a knight."""
    player = view.players[view.mover]
    blanks = {
        "ordinal": "second" if player.settlements else "first",
        "discards": counted(player.to_discard, "card"),
        "limit": view.rules.discard_limit,
        "robbery": "Your knight" if by_knight else "Your roll of 7",
        "roads": view.free_roads,
        "current": names[view.current],
        "given": bundle_words(first_of(view.offer)),
        "asked": bundle_words(second_of(view.offer)),
    }
    text, asker, rule = (form.format(**blanks) for form in _ASKED[Phase(view.phase)])
    return Question(text, asker, rule, [_answer(view, move, names) for move in moves])


def _answer(view: State, move: int, names: Sequence[str]) -> Json:
    act, first, second, board = Act(act_of(move)), first_of(move), second_of(move), view.board
    if act == Act.BUY_CARD:
        return {"label": "Buy a development card", "note": capital(counts_text(COSTS[Build.CARD]))}
    if act in (Act.SETTLEMENT, Act.CITY):
        harbors = [kind for kind, corners in enumerate(board.harbor_corners) if corners >> first & 1]
        rates = ["3:1" if kind == NO_RESOURCE else f"2:1 {RESOURCE_NAMES[kind]}" for kind in harbors]
        note = ", ".join([counted(board.pips[first].sum(), "pip"), *(f"{rate} harbor" for rate in rates)])
        return {"label": f"{act.name.capitalize()} {corner_words(first, board)}", "note": note}
    if act == Act.ROAD:
        label = f"Road {road_words(first, board)}"
    elif act == Act.ROBBER:
        label = f"Robber to {hex_words(first, board)}" + ("" if second == NO_VICTIM else f", and rob {names[second]}")
    elif act == Act.BANK_TRADE:
        label = f"Give {view.players[view.mover].rates[first]} {RESOURCE_NAMES[first]} for 1 {RESOURCE_NAMES[second]}"
    elif act == Act.OFFER:
        label = f"Offer {bundle_words(first)} for {bundle_words(second)}"
    elif act == Act.YEAR_OF_PLENTY:
        label = f"Year of plenty: take {plenty_text(first, second)}"
    elif act == Act.MONOPOLY:
        label = f"Monopoly: take everybody's {RESOURCE_NAMES[first]}"
    elif act == Act.DISCARD:
        label = f"Discard 1 {RESOURCE_NAMES[first]}"
    else:
        label = f"Trade with {names[first]}" if act == Act.TRADE_WITH else _PLAIN[act]
    return {"label": label}

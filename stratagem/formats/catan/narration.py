"""Tells what a move did to people who see the board, so places are named by their hexes and not by number."""

from collections.abc import Iterator

import numpy as np

from stratagem.core.spelling import counted
from stratagem.formats.catan.board_text import CARD_NAMES, counts_text
from stratagem.formats.catan.places import corner_words, hex_words, road_words
from stratagem.formats.telling import Line, Telling
from stratagem.rules.catan.cards import holds, pips_on
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.moves import act_of, count_in, first_of, second_of
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import NO_VICTIM, NOBODY, RESOURCES, Act, Phase

_PLAIN = {
    Act.END_TURN: "ended the turn",
    Act.KNIGHT: "played a knight",
    Act.ROAD_BUILDING: "played road building",
    Act.ACCEPT: "accepted",
    Act.REFUSE: "refused",
    Act.WITHDRAW: "withdrew the offer",
}


def narrated(move: int, before: State, after: State) -> Telling:
    act = Act(act_of(move))
    lines = [*_deeds(move, before, after), *_titles(before, after)]
    has_chanced = any(before[name]["state"] != after[name]["state"] for name in ("dice", "luck"))
    reveals = has_chanced or act == Act.MONOPOLY or after["phase"] == Phase.OVER
    ends_turn = before["phase"] == Phase.FIRST_ROADS and after["mover"] != before["mover"]
    return Telling(act.name.lower(), lines, bool(reveals), bool(ends_turn))


def bundle_words(bundle: int) -> str:
    return counts_text([count_in(bundle, resource) for resource in range(RESOURCES)]).replace(", ", " and ")


def _deeds(move: int, before: State, after: State) -> Iterator[Line]:
    act, first, second = Act(act_of(move)), first_of(move), second_of(move)
    seat, board, gains = int(before["mover"]), before["board"], after["players"]["hand"] - before["players"]["hand"]
    if act == Act.REFUSE and not holds(before.players[seat], second_of(before["offer"])):
        yield Line(seat, _PLAIN[act], secret="refused, for lack of the cards")
    elif act in _PLAIN:
        yield Line(seat, _PLAIN[act])
    elif act == Act.ROLL:
        yield from _roll(after, gains)
    elif act == Act.ROAD:
        yield Line(seat, f"built a road {road_words(first, board)}")
    elif act in (Act.SETTLEMENT, Act.CITY):
        yield Line(seat, f"built a {act.name.lower()} {corner_words(first, board)}")
        yield from [Line(seat, f"got {counts_text(gains[seat])}")] if gains[seat].max() > 0 else []
    elif act == Act.BUY_CARD:
        card = np.argmax(after["players"][seat]["cards"] - before["players"][seat]["cards"])
        yield Line(seat, "bought a development card", secret=f"bought a development card: {CARD_NAMES[card]}")
    elif act == Act.BANK_TRADE:
        yield Line(seat, f"traded {counts_text(-gains[seat])} for {counts_text(gains[seat])} with the bank")
    elif act == Act.DISCARD:
        yield Line(seat, f"discarded 1 {RESOURCE_NAMES[first]}")
    elif act == Act.ROBBER:
        yield Line(seat, f"moved the robber to {hex_words(first, board)}")
        if second != NO_VICTIM:
            yield Line(seat, "stole a card from", second, f"stole {counts_text(gains[seat])} from")
    elif act == Act.YEAR_OF_PLENTY:
        yield Line(seat, f"played year of plenty and took {counts_text(gains[seat])}")
    elif act == Act.MONOPOLY:
        yield Line(seat, f"played a monopoly on {RESOURCE_NAMES[first]}{' and got none' * (not gains.any())}")
        for other in np.flatnonzero(gains[:, first] < 0).tolist():
            yield Line(seat, f"took {counts_text(-gains[other])} from", other)
    elif act == Act.OFFER:
        yield Line(seat, f"offered {bundle_words(first)} for {bundle_words(second)}")
    else:
        given, asked = first_of(before["offer"]), second_of(before["offer"])
        yield Line(seat, f"traded {bundle_words(given)} for {bundle_words(asked)} with", first)


def _roll(after: State, gains: np.ndarray) -> Iterator[Line]:
    number, robber, seats = after["last_roll"], after["robber"], range(after["rules"]["players"])
    yield Line(int(after["current"]), f"rolled {number}")
    for seat in seats:
        if gains[seat].any():
            yield Line(seat, f"got {counts_text(gains[seat])}")
        if number == 7 and (cards := after["players"][seat]["to_discard"]):
            yield Line(seat, f"had to discard {counted(cards, 'card')}")
    is_robbed = after["rules"]["robber"] and after["board"]["token"][robber] == number
    if is_robbed and any(pips_on(after, seat, robber) for seat in seats):
        yield Line(None, f"The robber blocked {hex_words(robber, after['board'])}.")
    elif number != 7 and not gains.any():
        yield Line(None, "Nobody got anything.")


def _titles(before: State, after: State) -> Iterator[Line]:
    for title in ("longest_road", "largest_army"):
        if (holder := int(after[title])) != before[title]:
            name = title.replace("_", " ")
            yield Line(None, f"Nobody has the {name} now.") if holder == NOBODY else Line(holder, f"took the {name}")

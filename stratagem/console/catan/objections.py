"""Says why a move that a person typed is not allowed."""

from stratagem.formats.catan.board_text import counts_text
from stratagem.formats.catan.commentary import task
from stratagem.rules.catan.cards import holds
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.legal import can_place
from stratagem.rules.catan.moves import act_of, first_of
from stratagem.rules.catan.notation import FORMS, move_text
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import COSTS, Act, Phase

_NO_PLACE = {
    Act.ROAD: "A road must be on a free edge that joins your own, and not run on through another's building.",
    Act.SETTLEMENT: "A settlement needs a free corner with no building next to it and, after the set-up, your road.",
    Act.CITY: "A city replaces one of your settlements.",
}


def objection(move: int, view: State, legal: list[int]) -> str:
    act, player = Act(act_of(move)), view.players[view.mover]
    alike = [move_text(each) for each in legal if act_of(each) == act]
    if act is Act.OFFER and alike:
        return (
            "You cannot offer a resource for itself." if holds(player, first_of(move)) else "You do not hold all that."
        )
    if alike:
        return f"{_NO_PLACE.get(act, 'That is not possible.')} You may: {' | '.join(alike[:12])}".rstrip()
    if Act.KNIGHT <= act <= Act.MONOPOLY and view.phase in (Phase.ROLL, Phase.MAIN):
        return "You need that card, bought before this turn, and may play only one card in a turn."
    if view.phase != Phase.MAIN:
        return f"First {task(view)}, as in: {move_text(legal[0])}"
    if act <= Act.BUY_CARD:
        if not can_place(view, player, act):
            return (
                f"{_NO_PLACE[act]} You have no place or no piece for one." if act in _NO_PLACE else "The deck is empty."
            )
        return f"That costs {counts_text(COSTS[act])}, and you lack {counts_text(COSTS[act] - player.hand)}."
    if act is Act.BANK_TRADE:
        return f"The bank asks {player.rates[first_of(move)]} {RESOURCE_NAMES[first_of(move)]} for a card that it has."
    if act is Act.OFFER:
        return f"An offer needs a card to give, and these rules allow {view.rules.offers_per_turn} in a turn."
    return f"There is nothing to {FORMS[act][0]} now."

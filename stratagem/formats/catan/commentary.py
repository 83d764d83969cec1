"""Tells what a move did, as far as the whole table saw it, and what the next player is asked."""

from stratagem.formats.catan.board_text import counts_text
from stratagem.rules.catan.moves import act_of, first_of, second_of
from stratagem.rules.catan.notation import COLOURS, bundle_text, move_text
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import NO_VICTIM, NOBODY, Act, Phase

_DONE = {
    Act.ROAD: "builds road {}",
    Act.SETTLEMENT: "settles on {}",
    Act.CITY: "builds a city on {}",
    Act.BUY_CARD: "buys a development card",
    Act.BANK_TRADE: "trades {} with the bank",
    Act.DISCARD: "discards {}",
    Act.KNIGHT: "plays a knight",
    Act.ROAD_BUILDING: "plays road building",
    Act.YEAR_OF_PLENTY: "plays year of plenty: {}",
    Act.MONOPOLY: "plays a monopoly on {}",
    Act.OFFER: "offers {}",
    Act.ACCEPT: "accepts",
    Act.TRADE_WITH: "trades with {}",
    Act.WITHDRAW: "withdraws the offer",
}


def told(move: int, before: State, after: State) -> list[str]:
    act, who = Act(act_of(move)), COLOURS[before.mover].capitalize()
    rest = move_text(move).partition(" ")[2]
    gains = [
        f"{colour} gets {counts_text(gain)}"
        for seat, colour in enumerate(COLOURS)
        if (gain := after.players[seat].hand - before.players[seat].hand).max() > 0
    ]
    lines = []
    if act is Act.ROLL:
        lines = [f"{who} rolls {after.last_roll}{': ' if gains else ''}{'; '.join(gains)}."]
    elif act is Act.ROBBER:
        theft = "" if second_of(move) == NO_VICTIM else f" and takes a card from {COLOURS[second_of(move)]}"
        lines = [f"  {who} moves the robber to {rest[0]}{theft}."]
    elif act in _DONE:
        shows_gain = gains and act in (Act.MONOPOLY, Act.SETTLEMENT)
        lines = [f"  {who} {_DONE[act].format(rest)}{f'; {gains[0]}' if shows_gain else ''}."]
    for title in ("longest_road", "largest_army"):
        if after[title] != before[title]:
            holder = "Nobody" if after[title] == NOBODY else COLOURS[after[title]].capitalize()
            lines.append(f"  {holder} now has the {title.replace('_', ' ')}.")
    return lines


def task(view: State, is_own: bool = True) -> str:
    """What the player to move is asked, as they or the others are told it."""
    phase = Phase(view.phase)
    if phase is Phase.REPLY and not is_own:
        return f"answer {COLOURS[view.current]}'s offer"
    if phase is Phase.REPLY:
        given, asked = bundle_text(first_of(view.offer)), bundle_text(second_of(view.offer))
        return f"{COLOURS[view.current]} gives {given} for your {asked}: accept or refuse"
    return {
        Phase.FIRST_SETTLEMENTS: "place a settlement",
        Phase.FIRST_ROADS: "place its road",
        Phase.ROLL: "roll, or play a card",
        Phase.DISCARD: f"discard {view.players[view.mover].to_discard}",
        Phase.ROBBER: "move the robber",
        Phase.MAIN: "build, trade or end",
        Phase.FREE_ROADS: "place a free road",
        Phase.PARTNER: "pick who to trade with",
    }[phase]

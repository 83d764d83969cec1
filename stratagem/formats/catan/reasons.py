"""A plan in words, and what it does for the player: only facts that hold whatever is hidden."""

from collections.abc import Iterator, Sequence

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.bits import members
from stratagem.core.spelling import counted
from stratagem.formats.catan.board_text import counts_text, plenty_text
from stratagem.formats.catan.places import corner_text, hex_text
from stratagem.formats.catan.situation import Situation
from stratagem.rules.catan.cards import pips_on
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.geometry import edge_name
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.legal import can_place
from stratagem.rules.catan.moves import act_of, count_in, first_of, second_of
from stratagem.rules.catan.network import buildings, one_road_further, road_ends
from stratagem.rules.catan.notation import bundle_text
from stratagem.rules.catan.sight import held_by_others, unseen_cards
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import (
    CARDS,
    COSTS,
    LEAST_ARMY,
    LEAST_ROAD,
    NO_VICTIM,
    RESOURCES,
    Act,
    Build,
    Card,
    Phase,
)

_PLAIN = {
    Act.BUY_CARD: "buy a development card",
    Act.ROLL: "roll",
    Act.END_TURN: "end the turn",
    Act.KNIGHT: "play a knight",
    Act.ROAD_BUILDING: "play road building",
    Act.ACCEPT: "accept the offer",
    Act.REFUSE: "refuse the offer",
    Act.WITHDRAW: "make no trade",
}
_BUILDS = {
    Build.CITY: "a city",
    Build.SETTLEMENT: "a settlement",
    Build.CARD: "a development card",
    Build.ROAD: "a road",
}
_UNSETTLED = (Act.ROLL, Act.END_TURN, Act.OFFER, Act.ACCEPT, Act.REFUSE, Act.ROBBER)  # told from before they are made


class PlanWords:
    def __init__(self, situation: Situation, moves: Sequence[int]) -> None:
        self._colours, self._seat, self._before = situation.colours, situation.seat, situation.view
        self._moves, self._acts, self._steps = moves, [act_of(move) for move in moves], list[str]()
        engine = Engine.dealt(situation.rules, situation.views, 0)
        for move in moves:
            self._steps.append(self._step(engine.state, move))
            if act_of(move) not in _UNSETTLED and not engine.is_over:
                engine.apply(move)
        self._after = engine.state
        self._was, self._is = self._before.players[self._seat], self._after.players[self._seat]

    def text(self) -> str:
        if Act.DISCARD in self._acts:
            return f"discard {counts_text(self._was.hand - self._is.hand)}"
        return "; ".join(self._steps)

    def reason(self) -> str:
        if self._points() >= self._before.rules.points_to_win:
            return "It wins the game."
        facts = [*self._buildings(), *self._roads(), *self._cards(), *self._robbery(), *self._hand()]
        return f"It {'; '.join(facts)}." if facts else ""

    def _step(self, state: State, move: int) -> str:
        act, first, second = Act(act_of(move)), first_of(move), second_of(move)
        if act is Act.ROAD:
            return f"road {edge_name(first)}"
        if act in (Act.SETTLEMENT, Act.CITY):
            return f"{act.name.lower()} on {corner_text(first, state.board)}"
        if act is Act.BANK_TRADE:
            given = f"{state.players[self._seat].rates[first]} {RESOURCE_NAMES[first]}"
            return f"trade {given} for 1 {RESOURCE_NAMES[second]} with the bank"
        if act is Act.OFFER:
            return f"offer {bundle_text(first)} for {bundle_text(second)}"
        if act is Act.ROBBER:
            theft = "" if second == NO_VICTIM else f" and rob {self._colours[second]}"
            return f"move the robber to {hex_text(first, state.board)}{theft}"
        if act is Act.YEAR_OF_PLENTY:
            return f"play year of plenty for {plenty_text(first, second)}"
        if act is Act.MONOPOLY:
            return f"play a monopoly on {RESOURCE_NAMES[first]}"
        return f"trade with {self._colours[first]}" if act is Act.TRADE_WITH else _PLAIN.get(act, "")

    def _points(self) -> int:
        """A card that the plan buys is not counted: nobody knows what it will be."""
        return int(self._is.points + self._was.cards[Card.VICTORY_POINT])

    def _buildings(self) -> Iterator[str]:
        was, now = self._was, self._is
        for title in ("longest_road", "largest_army"):
            if self._after[title] == self._seat != self._before[title]:
                yield f"takes the {title.replace('_', ' ')}"
        if now.points > was.points and self._before.phase > Phase.FIRST_ROADS:
            yield f"brings you to {self._points()} points"
        if (gain := now.production - was.production).any():
            new = [
                name for name, old, more in zip(RESOURCE_NAMES, was.production, gain, strict=True) if more and not old
            ]
            yield f"adds {counted(gain.sum(), 'pip')} ({counts_text(gain)})"
            if new and was.production.any():
                yield f"gives you your first {', '.join(new[:-1])}{' and ' * bool(new[1:])}{new[-1]}"
        for resource in np.flatnonzero((now.rates < was.rates) & (now.rates == 2)):
            yield f"gains the 2:1 {RESOURCE_NAMES[resource]} harbor"
        if ((now.rates < was.rates) & (now.rates == 3)).any():
            yield "gains a 3:1 harbor"
        for colour, rival, later in zip(self._colours, self._before.players, self._after.players, strict=False):
            if colour != self._colours[self._seat]:
                if road_ends(rival) & self._before.open_sites & ~self._after.open_sites:
                    yield f"takes away a site that {colour} has reached"
                if later.road_length < rival.road_length:
                    yield f"cuts {colour}'s road from {rival.road_length} to {later.road_length}"

    def _roads(self) -> Iterator[str]:
        if Act.ROAD not in self._acts:
            return
        old, new = road_ends(self._was) | buildings(self._is), road_ends(self._is)
        for words in ("reaches the site on {}", "comes one road from {}", "comes two roads from {}"):
            if sites := members(new & ~old & self._after.open_sites):
                best = max(sites, key=lambda corner: self._after.board.pips[corner].sum())
                yield words.format(corner_text(best, self._after.board))
                break
            old, new = (one_road_further(self._after, self._is, corners) for corners in (old, new))
        if self._is.road_length > max(self._was.road_length, LEAST_ROAD - 2) and self._before.rules.titles:
            yield f"makes your road {self._is.road_length} long, against the best rival's {self._best('road_length')}"

    def _cards(self) -> Iterator[str]:
        view, seat = self._before, self._seat
        if Act.BUY_CARD in self._acts:
            unseen = [unseen_cards(view, seat, card) for card in range(CARDS)]
            point, knight = (unseen[card] / sum(unseen) for card in (Card.VICTORY_POINT, Card.KNIGHT))
            yield f"draws a card that is {point:.0%} likely to be a point and {knight:.0%} a knight"
        if Act.KNIGHT in self._acts and view.rules.titles and self._after.largest_army != seat:
            needed = max(LEAST_ARMY, self._best("knights") + 1)
            yield f"is knight {self._is.knights} of the {needed} that the largest army needs"
        if self._acts[-1] == Act.MONOPOLY:
            resource = first_of(self._moves[-1])
            yield f"takes the {held_by_others(view, seat, resource)} {RESOURCE_NAMES[resource]} that your rivals hold"
        if self._acts == [Act.ROLL] and self._was.card_count > self._was.cards[Card.VICTORY_POINT]:
            yield "keeps your development cards until you have seen the roll"

    def _robbery(self) -> Iterator[str]:
        if self._acts[-1] != Act.ROBBER:
            return
        state, hexagon, victim = self._after, first_of(self._moves[-1]), second_of(self._moves[-1])
        if freed := pips_on(state, self._seat, state.robber):
            yield f"frees {counted(freed, 'pip')} of yours"
        owners = ["yours" if seat == self._seat else f"{colour}'s" for seat, colour in enumerate(self._colours)]
        blocked = [
            f"{counted(count, 'pip')} of {whose}"
            for seat, whose in enumerate(owners)
            if (count := pips_on(state, seat, hexagon))
        ]
        if blocked:
            yield f"blocks {' and '.join(blocked)}"
        if victim != NO_VICTIM:
            yield f"takes a card from {self._standing(victim)}"

    def _hand(self) -> Iterator[str]:
        last, hand, verb = self._moves[-1], self._is.hand, "leaves you"
        if act_of(last) in (Act.ROLL, Act.ROBBER) or self._before.phase <= Phase.FIRST_ROADS:
            return
        if act_of(last) == Act.OFFER:
            hand, verb = hand - _exchange(last), "would leave you, if accepted,"
        elif act_of(last) == Act.ACCEPT:
            hand = hand + _exchange(self._before.offer)
        yield f"{verb} {counts_text(hand)}{self._next_build(hand)}"
        if hand.sum() > self._before.rules.discard_limit and act_of(last) in (Act.END_TURN, Act.ACCEPT, Act.REFUSE):
            yield f"risks {hand.sum() // 2} of them on a 7"
        if act_of(last) == Act.ACCEPT:
            yield f"gives {bundle_text(second_of(self._before.offer))} to {self._standing(self._before.current)}"

    def _next_build(self, hand: Array) -> str:
        short = {
            name: (COSTS[build] - hand).clip(0)
            for build, name in _BUILDS.items()
            if can_place(self._after, self._is, build)
        }
        name = min(short, key=lambda name: short[name].sum() + (name == _BUILDS[Build.ROAD]) * 1.5, default="")
        if not name or short[name].sum() > 2 or not hand.any():
            return ""
        return f" ({counts_text(short[name])} short of {name})" if short[name].any() else f" (enough for {name})"

    def _standing(self, seat: int) -> str:
        return f"{self._colours[seat]}, who shows {counted(self._after.players[seat].points, 'point')}"

    def _best(self, field: str) -> int:
        return int(np.delete(self._after.players[field], self._seat).max())


def _exchange(offer: int) -> Array:
    """What whoever accepts an offer gains of each resource."""
    return np.array([count_in(first_of(offer), each) - count_in(second_of(offer), each) for each in range(RESOURCES)])

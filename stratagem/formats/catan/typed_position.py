"""Sets out a typed position that is past the draft, and notes each of its mistakes."""

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.faults import Faults
from stratagem.core.spelling import counted, pick
from stratagem.formats.catan.board_text import counts_text
from stratagem.formats.catan.places import find_hex
from stratagem.formats.catan.position import Offer, Position, read_resources
from stratagem.formats.catan.situation import Situation
from stratagem.formats.catan.typed_cards import fill_bank, give_development_cards, give_resources
from stratagem.formats.catan.typed_pieces import place_pieces
from stratagem.rules.catan.apply import points_of
from stratagem.rules.catan.building import pass_title
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.moves import bundle_of, move_of
from stratagem.rules.catan.terms import BANK_CARDS, LEAST_ARMY, LEAST_ROAD, NOBODY, RESOURCES, Act, Phase

_PHASES = {"build": Phase.MAIN, "roll": Phase.ROLL, "robber": Phase.ROBBER, "discard": Phase.DISCARD}
_NO_BANK = "The bank is not given, so the rivals' cards are taken to follow what they produce."


class TypedPosition:
    def __init__(self, position: Position, faults: Faults) -> None:
        self._position, self._faults, self._colours = position, faults, [*position.pieces]
        self._engine = Engine(position.table_rules(), 0)
        self._state = self._engine.state

    def situation(self) -> Situation:
        position, faults, state = self._position, self._faults, self._state
        self._check_seats()
        me = self._seat("me", position.me)
        current = self._seat("turn", position.turn) if position.turn else me
        place_pieces(self._engine, position, faults)
        give_resources(state, position, me, faults)
        give_development_cards(state, position, me, faults)
        with faults.noting("robber"):
            state.robber = find_hex(position.robber, state.board) if position.board else 0
        self._award_titles()
        if me is not None and current is not None:
            self._set_turn(me, current)
            shown = self._make_offer(position.offer, me) if position.offer else np.zeros(RESOURCES, int)
            if not any(faults.touch("pieces", colour, "hand") for colour in self._colours):
                fill_bank(state, position, me, shown, faults)
        faults.require_none()
        guesses_bank = position.bank is None and len(self._colours) > 1
        return Situation(
            self._engine.rules, self._engine.observe(state.mover), self._colours, [_NO_BANK] * guesses_bank
        )

    def _check_seats(self) -> None:
        position, seats = self._position, len(self._colours)
        if position.placed:
            self._faults.add(("placed",), "give either `placed`, for the draft, or `pieces`, but not both.")
        if seats < 2 or ("players" in position.model_fields_set and position.players != seats):
            self._faults.add(
                ("pieces",), f"this lists {counted(seats, 'player')}: list them all, in the order of play."
            )
        if position.me is None and not self._faults.touch("me"):
            self._faults.add(("me",), f"say which player you are: {', '.join(self._colours)}.")

    def _seat(self, key: str, colour: str | None, *others: str) -> int | None:
        """Gives NOBODY for one of the `others`, and None if the colour is missing or mistaken."""
        with self._faults.noting(*key.split(".")):
            if colour is not None:
                name = pick(colour, [*self._colours, *others])
                return self._colours.index(name) if name in self._colours else NOBODY
        return None

    def _award_titles(self) -> None:
        players = self._state.players[: len(self._colours)]
        are_placed = self._position.board and not self._faults.touch("pieces")
        for title, counts, least in (
            ("longest_road", players["road_length"].tolist(), LEAST_ROAD),
            ("largest_army", players["knights"].tolist(), LEAST_ARMY),
        ):
            holder = self._seat(title, getattr(self._position, title), "nobody")
            leaders = [seat for seat, count in enumerate(counts) if count == max(*counts, least)]
            allowed = leaders + [NOBODY] * (not leaders or (title == "longest_road" and len(leaders) > 1))
            allowed = allowed if self._state.rules.titles else [NOBODY]
            if holder in allowed or (holder is None and len(allowed) == 1):
                self._state[title] = pass_title(
                    self._state, self._state[title], allowed[0] if holder is None else holder
                )
            elif are_placed and not self._faults.touch(title):
                names = " or ".join("nobody" if seat == NOBODY else self._colours[seat] for seat in allowed)
                sizes = ", ".join(f"{colour} {count}" for colour, count in zip(self._colours, counts, strict=True))
                self._faults.add((title,), f"by the pieces ({sizes}), this must be given as {names}.")

    def _set_turn(self, me: int, current: int) -> None:
        position, state, faults = self._position, self._state, self._faults
        to_do = position.to_do if position.rolled or "to_do" in position.model_fields_set else "roll"
        state.current, state.mover, state.phase, state.card_played = current, me, _PHASES[to_do], position.card_played
        state.last_roll = 7 * (position.rolled and to_do != "roll")  # which number it was no longer matters
        if not state.last_roll and to_do in ("build", "discard"):
            faults.add(("to_do",), f"you cannot {to_do} before the roll.")
        if current != me and to_do != "discard" and not position.offer and not faults.touch("offer"):
            faults.add(("turn",), "on a rival's turn you decide only on an `offer`, or with `to_do: discard`.")
        if to_do == "robber" and not state.rules.robber:
            faults.add(("to_do",), "these rules have no robber.")
        for player in state.players if to_do == "discard" else ():
            player.to_discard = player.hand_size // 2 * (player.hand_size > state.rules.discard_limit)
        if to_do == "discard" and not state.players[me].to_discard and self._knows_hand(me):
            faults.add(("to_do",), f"with {counted(state.players[me].hand_size, 'card')} you need not discard.")
        if points_of(state.players[current]) >= state.rules.points_to_win:
            faults.add(
                ("pieces", self._colours[current]),
                f"with {points_of(state.players[current])} points, this player has won.",
            )

    def _make_offer(self, offer: Offer, me: int) -> Array:
        """Returns what its maker is now known to hold."""
        state, faults, maker = self._state, self._faults, self._seat("offer.by", offer.by)
        cards = {}
        for key in ("gives", "wants"):
            with faults.noting("offer", key):
                counts = np.array(read_resources(getattr(offer, key)))
                if not 0 < counts.max() <= BANK_CARDS:
                    raise ValueError(f"name 1 to {BANK_CARDS} cards of a kind.")
                cards[key] = counts
        if maker is None or len(cards) < 2:
            return np.zeros(RESOURCES, int)
        gives, wants = cards["gives"], cards["wants"]
        for is_wrong, problem in (
            (maker == me, "this is an offer made to you, so a rival makes it."),
            (state.current not in (me, maker), "trades are made only with the player whose turn it is."),
            (state.phase != Phase.MAIN or not state.rules.offers_per_turn, "no trade can be made at this point."),
            ((gives * wants).any(), "no resource can be traded for itself."),
            ((wants > state.players[me].hand).any() and self._knows_hand(me), f"you do not hold {counts_text(wants)}."),
            (
                gives.sum() > state.players[maker].hand_size and self._knows_hand(maker),
                f"{offer.by} has too few cards.",
            ),
        ):
            if is_wrong:
                faults.add(("offer",), problem)
        given, wanted = (sum(map(bundle_of, range(RESOURCES), counts.tolist())) for counts in (gives, wants))
        if state.current == me:  # as if I had asked for this, and they had agreed
            state.phase, state.offer, state.accepted = Phase.PARTNER, move_of(Act.OFFER, wanted, given), 1 << maker
        else:
            state.phase, state.offer = Phase.REPLY, move_of(Act.OFFER, given, wanted)
        state.offers_made = 1
        return np.zeros(RESOURCES, int) if faults.touch("offer") else gives

    def _knows_hand(self, seat: int) -> bool:
        return not self._faults.touch("pieces", self._colours[seat], "hand")

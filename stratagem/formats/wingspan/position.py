"""Sets out a typed position as a view, checking that it could be on a table."""

from collections.abc import Sequence
from typing import Any

from stratagem.core.document import Document, KeyPath
from stratagem.core.errors import InputError
from stratagem.core.spelling import quote
from stratagem.formats.wingspan.position_file import Perch, Position, Seat
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.frames import start
from stratagem.rules.wingspan.names import number_of
from stratagem.rules.wingspan.new_game import blank_state
from stratagem.rules.wingspan.objectives import BONUS_CARDS, GOALS
from stratagem.rules.wingspan.terms import (
    COLUMNS,
    DIE_FACES,
    FACES,
    FIRST_ROUND_TURNS,
    NO_CARD,
    PLAY_BIRD,
    Food,
    Habitat,
)
from stratagem.rules.wingspan.vocabulary import Effect, Measure

_MAY_MOVE = (Effect.MOVE, Effect.COPY)
_MAY_LIE_SIDEWAYS = (Effect.SIDEWAYS, Effect.COVER, Effect.REPLACE)


class PositionView:
    """A typed position, set out just before the turn of the file's first player, who sits in `seat`."""

    def __init__(self, document: Document, position: Position) -> None:
        self._document, self._position, seats = document, position, len(position.players)
        self._rules = position.rules.model_copy(update={"players": seats})
        self.view, self.seat = Engine(self._rules, blank_state()), (position.round - position.first_player) % seats
        self._pools = {"bird": self._rules.pool(), "bonus card": self._rules.bonus_pool()}
        self._unseen = dict.fromkeys(self._pools, 0)
        self._seen: set[tuple[str, int]] = set()
        self._set_table(self.view.table)
        for place, player in enumerate(position.players):
            self._set_player(player, place, (self.seat + place) % seats)
        for noun, pool in self._pools.items():
            if self._unseen[noun] + sum(kind == noun for kind, _ in self._seen) > len(pool):
                raise self._fault(("players",), f"that makes more than the {len(pool)} {noun}s in play.")

    def _set_table(self, table: Any) -> None:
        position, goals = self._position, [goal.name for goal in GOALS]
        table.goals[:] = [self._find(("goals", at), name, goals, "goal") for at, name in enumerate(position.goals)]
        scored = [GOALS[goal].count.measure != Measure.NOTHING for goal in table.goals[: position.round - 1]]
        table.seats, table.round_number = len(position.players), position.round - 1
        table.round_turns = FIRST_ROUND_TURNS - sum(scored)
        if position.turns_left > table.round_turns:
            raise self._fault(("turns_left",), f"round {position.round} has only {table.round_turns} turns.")
        table.tray[: len(position.tray)] = [self._card(("tray", at), name) for at, name in enumerate(position.tray)]
        faces = DIE_FACES[self._rules.dice_name]
        for at, name in enumerate(position.feeder):
            turned = "/".join(reversed(name.lower().split("/")))
            face = faces[self._find(("feeder", at), turned if turned in faces else name, faces, "face of these dice")]
            table.feeder[FACES.index(face)] += 1
            table.faces |= 1 << FACES.index(face)
        table.dice, table.active, table.mover, table.action = len(position.feeder), self.seat, self.seat, PLAY_BIRD
        start(table, self.view.book.record.turn, self.seat, 0)

    def _set_player(self, given: Seat, place: int, seat: int) -> None:
        player, hand, path = self.view.table.players[seat], self.view.state.hands[seat], ("players", place)
        player.turns = self._position.turns_left - (1 < self._position.first_player <= place + 1)
        player.food[:] = [count for _, count in given.food]
        player.nectar_spent[:], player.cubes[:] = ([n for _, n in part] for part in (given.nectar_spent, given.cubes))
        player.goal_points[: len(given.goal_points)] = given.goal_points
        if not self._rules.has_nectar and (given.food.nectar or player.nectar_spent.any()):
            raise self._fault(path, "there is nectar only with Oceania: add 'rules: all-sets', or list the sets.")
        birds, unseen_birds = self._cards((*path, "hand"), given.hand, "bird")
        bonus_cards, hand.unseen_bonus = self._cards((*path, "bonus"), given.bonus, "bonus card")
        if place == 0 and (unseen_birds or hand.unseen_bonus):
            raise self._fault(path, "name the first player's own hand and bonus cards.")
        hand.bonus, player.hand_size = sum(1 << card for card in bonus_cards), len(birds) + unseen_birds
        hand.cards[:] = NO_CARD
        hand.cards[: len(birds)] = birds
        for habitat in Habitat:
            for at, perch in enumerate(getattr(given, habitat.word)):
                self._set_bird((*path, habitat.word, at), perch, seat, habitat)

    def _set_bird(self, path: KeyPath, perch: Perch, seat: int, habitat: Habitat) -> None:
        card, player = self._card(path, perch.bird), self.view.table.players[seat]
        bird, slot = self.view.book.birds[card], COLUMNS * habitat + player.filled[habitat]
        if habitat.word not in bird.habitats and not any(step.effect in _MAY_MOVE for step in bird.ability.steps):
            raise self._fault(path, f"{bird.name} lives only in: {', '.join(bird.habitats)}.")
        if perch.eggs > bird.eggs:
            raise self._fault(path, f"{bird.name} holds at most {bird.eggs} eggs.")
        if perch.sideways and bird.ability.trick not in _MAY_LIE_SIDEWAYS:
            raise self._fault(path, f"{bird.name} cannot lie sideways.")
        if player.filled[habitat] + perch.sideways >= COLUMNS:
            raise self._fault(path, f"a habitat has only {COLUMNS} slots.")
        self.view.place(seat, card, slot, perch.sideways, perch.eggs, perch.tucked)
        player.slots[slot].cached[Food.SEED] = perch.cached  # only seeds are ever spent from a bird
        self._unseen["bird"] += perch.tucked

    def _cards(self, path: KeyPath, given: list[str] | int, noun: str) -> tuple[list[int], int]:
        """Gives the cards that are named, and how many more are unseen."""
        if isinstance(given, int):
            self._unseen[noun] += given
            return [], given
        return [self._card((*path, at), name, noun) for at, name in enumerate(given)], 0

    def _card(self, path: KeyPath, name: str, noun: str = "bird") -> int:
        names = self.view.book.names if noun == "bird" else [card.name for card in BONUS_CARDS]
        number = self._find(path, name, names, noun)
        if (noun, number) in self._seen:
            raise self._fault(path, f"{quote(name)} is on the table twice.")
        if number not in self._pools[noun]:
            sets = ", ".join(self._rules.sets)
            raise self._fault(path, f"{quote(name)} is banned, or not of the sets in play ({sets}): see 'rules'.")
        self._seen.add((noun, number))
        return number

    def _find(self, path: KeyPath, name: str, names: Sequence[str], noun: str) -> int:
        try:
            return number_of(name, names, noun)
        except ValueError as error:
            raise self._fault(path, str(error)) from None

    def _fault(self, path: KeyPath, problem: str) -> InputError:
        key = next(step for step in reversed(path) if isinstance(step, str))
        return InputError(f"{self._document.place(path)}: {key}: {problem}")

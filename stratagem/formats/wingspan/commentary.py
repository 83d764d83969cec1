"""Tells what a move did, with its outcome, and keeps each hidden card to those who saw it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from stratagem.core.bits import members
from stratagem.core.spelling import counted
from stratagem.formats.telling import Line, Telling
from stratagem.formats.wingspan.phrases import ACTIONS, face_text, joined
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.feeder import roll
from stratagem.rules.wingspan.moves import Act, act_of, thing_of
from stratagem.rules.wingspan.notation import is_unseen, move_parts
from stratagem.rules.wingspan.objectives import BONUS_CARDS, GOALS
from stratagem.rules.wingspan.terms import BLIND, FACES, NO_CARD, ROUNDS, Source
from stratagem.rules.wingspan.vocabulary import Effect, Origin

# The move's seat, if it has one, is named last.
_DONE = {
    Act.PLAY: "played {card} in the {habitat}",
    Act.PLAY_SIDEWAYS: "played {card} sideways in the {habitat}",
    Act.TWO_FOR_ONE: "chose to pay 2 food for 1",
    Act.SPEND: "paid 1 {food}",
    Act.GAIN: "gained 1 {food}",
    Act.TAKE: "took 1 {food} from the feeder",
    Act.REROLL: "rerolled the feeder",
    Act.REMOVE_DIE: "removed {face} from the feeder",
    Act.CACHE: "cached 1 {food} on {bird}",
    Act.STEAL: "stole 1 {food} from",
    Act.GIVE: "gave 1 {food} to",
    Act.UNCACHE: "moved 1 {food} from {bird} to the supply",
    Act.LAY: "laid an egg on {bird}",
    Act.DISCARD_EGG: "paid an egg from {bird}",
    Act.EMPTY_NEST: "discarded all eggs from {bird}",
    Act.MOVE_EGG: "moved an egg to {bird}",
    Act.DRAW: "drew {card}{origin}",
    Act.TUCK: "tucked {card}{origin}",
    Act.DISCARD: "discarded {card}{origin}",
    Act.KEEP: "kept {card}",
    Act.GIVE_CARD: "gave {card} to",
    Act.RETURN: "put back {card}",
    Act.KEEP_BONUS: "kept {bonusCard}",
    Act.DISCARD_BONUS: "discarded {bonusCard}",
    Act.GIVE_BONUS: "gave {bonusCard} to",
    Act.SHARE_BONUS: "shared {bonusCard}",
    Act.SCORE_BONUS: "scored {bonusCard}",
    Act.COPY_BONUS: "copied {bonusCard}",
    Act.CHOOSE_PLAYER: "chose",
    Act.CHOOSE_HABITAT: "chose the {habitat}",
    Act.MOVE: "moved the bird to the {habitat}",
    Act.POWER: "used the power of {bird}",
}
_ON_A_BIRD = {Act.PLAY: ", in place of {bird}", Act.SPEND: " from {bird}", Act.GAIN: " and cached it on {bird}"}
_USED = {
    Effect.OFFER: "used a power",
    Effect.AGAIN: "went on",
    Effect.RESET_FEEDER: "rerolled the feeder",
    Effect.SHAKE_FEEDER: "rerolled the dice in the feeder",
    Effect.RESET_TRAY: "replaced the cards in the tray",
    Effect.REFILL_TRAY: "refilled the tray",
    Effect.DOUBLE_BONUS: "made the bird count twice for bonus cards",
    Effect.COPY: "copied that card's power",
    Effect.TAKE_ACTION: "took another action",
    Effect.CACHE_GOAL: "cached this round's goal",
}
_HIDDEN = {"card": "a card", "bonusCard": "a bonus card"}


def told(before: Engine, move: int, after: Engine) -> Telling:
    made, power, active = before.just_after(move), before.frame["power"], before.table["active"]
    card = None if power == NO_CARD else before.book.names[power]
    lines = [line._replace(card=card) for line in _Deed(before, move, made).lines()]
    lines += [*_feeder_news(before, made), *_sequel(before, made, after)]
    ends_turn = active == before.mover != after.table["active"]
    return Telling(Act(act_of(move)).word, lines, _reveals(before, move, after), bool(ends_turn))


class _Deed:
    def __init__(self, before: Engine, move: int, made: Engine) -> None:
        self._before, self._move, self._made = before, move, made
        self._seat, self._act, self._step, self._names = before.mover, Act(act_of(move)), before.step, before.book.names

    def lines(self) -> Iterator[Line]:
        seat, act, effect = self._seat, self._act, self._step.effect
        if effect == Effect.RESOLVE:
            return
        if effect in (Effect.ROLL, Effect.THROW) and (faces := _rolled(self._before, self._made)):
            hits = self._made.frame["done"]
            outcome = f": {counted(hits, 'hit') if hits else 'a miss'}" if self._step.foods else ""
            yield Line(seat, f"rolled {', '.join(faces)}{outcome}")
        elif act == Act.USE:
            yield self._use()
        elif act == Act.ACTION:
            habitat = move_parts(self._before, self._move)["habitat"]
            yield Line(seat, f"chose to {ACTIONS[habitat]} in the {habitat}")
        elif act == Act.PASS and self._step.cost and self._before.frame["power"] != NO_CARD:
            yield from [] if self._before.frame["done"] else [Line(seat, "declined a power")]
        elif act in _DONE:
            yield self._plain()

    def _plain(self) -> Line:
        act, step, parts = self._act, self._step, move_parts(self._before, self._move)
        form = _DONE[act] + (_ON_A_BIRD.get(act, "") if parts.get("bird") else "")
        form += " behind {bird}" * (act == Act.TUCK and step.effect != Effect.PAY_FOOD)
        form += " and cached it" * (act == Act.TAKE and step.on is not None)
        parts |= {"face": face_text(parts.get("face", "")), "origin": self._origin()}
        is_hidden = is_unseen(self._before, self._move) or act in (Act.COPY_BONUS, Act.SCORE_BONUS)
        if "card" in parts and parts["card"] is None:
            is_hidden = act != Act.DISCARD and not step.shown
            parts["card"] = "a card" if is_hidden and act == Act.TUCK else self._blind_card()
        whom, known = None if act == Act.POWER else parts.get("seat"), form.format(**parts)
        if is_hidden:
            return Line(self._seat, form.format(**parts | _HIDDEN), whom, known)
        return Line(self._seat, known, whom)

    def _origin(self) -> str:
        card = thing_of(self._move)
        if card == BLIND:
            return " from the discards" if self._step.origin == Origin.DISCARDS else " from the deck"
        return " from the tray" if card in self._before.table["tray"] else ""

    def _blind_card(self) -> str:
        place = self._before.table["players"][self._seat]["hand_size"]
        drawn, shown = self._made.states[0]["hands"][self._seat]["cards"][place], self._made.frame["memory"]["card"]
        return self._names[int(drawn if self._act == Act.DRAW else shown)]

    def _use(self) -> Line:
        before, made, seat, effect = self._before, self._made, self._seat, self._step.effect
        discards = made.table["discards"]["cards"][: made.table["discards"]["count"]]
        if effect == Effect.HUNT:
            caught = np.flatnonzero(made.states[0]["secrets"]["hosts"] != before.states[0]["secrets"]["hosts"])
            prey = self._names[caught[0] if caught.size else discards[-1]]
            return Line(seat, f"hunted and caught {prey}" if caught.size else f"hunted, but {prey} got away")
        if effect in (Effect.REVEAL, Effect.SIFT):
            cards = discards[-int(before.frame["left"]) if effect == Effect.SIFT else -1 :]
            return Line(seat, f"turned over {joined([self._names[card] for card in cards])}")
        if effect == Effect.DRAW_BONUS:
            new = members(made.states[0]["hands"][seat]["offered"] & ~before.states[0]["hands"][seat]["offered"])
            drawn = f"drew {counted(len(new), 'bonus card')}"
            return Line(seat, drawn, secret=f"{drawn}: {joined([BONUS_CARDS[card].name for card in new])}")
        return Line(seat, _USED[effect])


def _chance(game: Engine) -> tuple[Any, ...]:
    secrets = game.states["secrets"][0]
    return secrets["roller"]["state"], secrets["given_rolls"]


def _rolled(before: Engine, made: Engine) -> list[str]:
    """The state does not keep dice that fall outside the feeder, so they are rolled again from the same generator."""
    if _chance(before) == _chance(made):
        return []
    game, faces = before.copy(), []
    with np.errstate(over="ignore"):
        while _chance(game) != _chance(made):
            faces.append(FACES[roll(game.book.record, game.state)])
    return faces


def _feeder_news(before: Engine, made: Engine) -> Iterator[Line]:
    if before.step.effect not in (Effect.ROLL, Effect.THROW) and (faces := _rolled(before, made)):
        yield Line(None, f"The feeder now shows {', '.join(faces)}.")


def _sequel(before: Engine, made: Engine, after: Engine) -> Iterator[Line]:
    """Tells what the rules did by themselves, up to the next decision."""
    seat, power, names = before.mover, before.frame["power"], before.book.names
    is_gamble = power != NO_CARD and any(
        step.effect == Effect.FORFEIT for step in before.book.birds[power].ability.steps
    )
    if is_gamble and (lost := made.points(seat)[Source.CACHED_FOOD] - after.points(seat)[Source.CACHED_FOOD]) > 0:
        yield Line(seat, f"lost the {lost} food just caught", card=names[power])
    for number in range(before.table["round_number"], min(after.table["round_number"], ROUNDS)):
        yield Line(None, f"Round {number + 1} is over. Its goal: {GOALS[after.table['goals'][number]].name}.")
        for each in range(before.rules.players):
            points = after.table["players"][each]["goal_points"][number]
            yield Line(each, f"scored {counted(points, 'point')} for the goal")
    known = (NO_CARD, *before.table["tray"])
    if not after.is_over and (new := [names[card] for card in after.table["tray"] if card not in known]):
        yield Line(None, f"New in the tray: {joined(new)}.")


def _reveals(before: Engine, move: int, after: Engine) -> bool:
    def hidden(game: Engine, taken: int) -> tuple[Any, ...]:
        secrets = game.states["secrets"][0]
        piles = secrets["deck"]["count"] - taken, secrets["bonus_deck"]["count"]
        return *piles, secrets["shuffler"]["state"], *_chance(game), game.is_opening, game.is_over

    step = before.step
    is_face_down = act_of(move) == Act.TUCK and thing_of(move) == BLIND and not (step.shown or step.together)
    if hidden(before, is_face_down) != hidden(after, 0) or step.effect == Effect.DRAW_BONUS:
        return True
    return after.step.effect == Effect.COPY_BONUS or (after.is_opening and after.mover != before.mover)

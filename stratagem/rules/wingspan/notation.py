"""Moves as people type them and saved games hold them. No two legal moves have the same text."""

from typing import Any

from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of, place_of, thing_of
from stratagem.rules.wingspan.objectives import BONUS_CARDS
from stratagem.rules.wingspan.terms import BLIND, COLUMNS, FACES, NO_CARD, NO_SLOT, Food, Habitat
from stratagem.rules.wingspan.vocabulary import Effect, Origin, Scope

# For each act: what its thing and its place are, and its text.
FORMS = {
    Act.PASS: ("", "", "pass"),
    Act.USE: ("", "", "use"),
    Act.ACTION: ("", "habitat", "{habitat}"),
    Act.PLAY: ("card", "slot", "play {card} in {habitat}"),
    Act.PLAY_SIDEWAYS: ("card", "slot", "play {card} sideways in {habitat}"),
    Act.TWO_FOR_ONE: ("", "", "two for one"),
    Act.SPEND: ("food", "slot", "spend {food}"),
    Act.GAIN: ("food", "slot", "gain {food}"),
    Act.TAKE: ("food", "face", "take {food}"),
    Act.REROLL: ("", "", "reroll"),
    Act.REMOVE_DIE: ("", "face", "remove {face}"),
    Act.CACHE: ("food", "slot", "cache {food} on {bird}"),
    Act.STEAL: ("food", "seat", "steal {food} from player {player}"),
    Act.GIVE: ("food", "seat", "give {food} to player {player}"),
    Act.UNCACHE: ("food", "slot", "move {food} from {bird} to the supply"),
    Act.LAY: ("", "slot", "lay on {bird}"),
    Act.DISCARD_EGG: ("", "slot", "discard an egg from {bird}"),
    Act.EMPTY_NEST: ("", "slot", "discard all eggs from {bird}"),
    Act.MOVE_EGG: ("", "slot", "move an egg to {bird}"),
    Act.DRAW: ("card", "", "draw {card}"),
    Act.TUCK: ("card", "slot", "tuck {card}"),
    Act.DISCARD: ("card", "", "discard {card}"),
    Act.KEEP: ("card", "", "keep {card}"),
    Act.GIVE_CARD: ("card", "seat", "give {card} to player {player}"),
    Act.RETURN: ("card", "", "put back {card}"),
    Act.KEEP_BONUS: ("bonusCard", "", "keep {bonusCard}"),
    Act.DISCARD_BONUS: ("bonusCard", "", "discard {bonusCard}"),
    Act.GIVE_BONUS: ("bonusCard", "seat", "give {bonusCard} to player {player}"),
    Act.SHARE_BONUS: ("bonusCard", "", "share {bonusCard}"),
    Act.SCORE_BONUS: ("bonusCard", "", "score {bonusCard}"),
    Act.COPY_BONUS: ("bonusCard", "", "copy {bonusCard}"),
    Act.CHOOSE_PLAYER: ("", "seat", "choose player {player}"),
    Act.CHOOSE_HABITAT: ("", "habitat", "choose {habitat}"),
    Act.MOVE: ("", "habitat", "move to {habitat}"),
    Act.POWER: ("seat", "slot", "use {bird}"),
    Act.OPTION: ("", "option", "option {option}"),
    Act.THROW: ("", "face", "throw {face}"),
    Act.THROW_SPARE: ("", "", "throw a die outside the feeder"),
}
_UNSEEN = (Act.KEEP, Act.GIVE_CARD, Act.RETURN, Act.KEEP_BONUS, Act.DISCARD_BONUS, Act.GIVE_BONUS, Act.TUCK)


def move_parts(game: Engine, move: int) -> dict[str, Any]:
    """Gives a move's parts as clients get them. A card off the top of a pile is null."""
    act, thing, place = Act(act_of(move)), thing_of(move), place_of(move)
    parts: dict[str, Any] = {"type": act.word}
    for kind, number in zip(FORMS[act], (thing, place), strict=False):
        if kind == "card":
            parts |= {"card": None if number == BLIND else game.book.names[number]}
            parts |= {"birdId": None if number == BLIND else number}
        elif kind == "slot" and number != NO_SLOT:
            bird = game.table["players"][parts.get("seat", game.mover)]["slots"]["bird"][number]
            parts |= {"habitat": Habitat(number // COLUMNS).word, "column": number % COLUMNS}
            parts |= {"bird": None if bird == NO_CARD else game.book.names[bird]}
        elif kind == "bonusCard":
            parts[kind] = BONUS_CARDS[number].name
        elif kind in ("food", "habitat"):
            parts[kind] = (Food if kind == "food" else Habitat)(number).word
        elif kind == "option":
            parts[kind] = number + 1
        elif kind in ("face", "seat"):
            parts[kind] = FACES[number] if kind == "face" else number
    return parts


def move_text(game: Engine, move: int) -> str:
    act, parts, step = Act(act_of(move)), move_parts(game, move), game.step
    form, has_choice_of_bird = FORMS[act][2], step.on is not None and step.on.scope != Scope.THIS
    if act == Act.PLAY and parts["bird"]:
        form = "play {card} in place of {bird}"
    elif act == Act.TAKE and parts["face"] != parts["food"]:
        form += " from {face}"
    elif act in (Act.SPEND, Act.GAIN) and "bird" in parts:
        form += " from {bird}" if act == Act.SPEND else " on {bird}"
    elif act == Act.TUCK and has_choice_of_bird and step.effect == Effect.TUCK:
        form += " behind {bird}"
    if "card" in parts and parts["card"] is None:
        parts["card"] = "from the discards" if step.origin == Origin.DISCARDS else "from the deck"
    return form.format(**parts, player=parts.get("seat", 0) + 1)


def is_unseen(game: Engine, move: int) -> bool:
    """Says whether the card that a move names is hidden from the table."""
    step = game.step
    is_on_table = Origin.TRAY in (step.origin, step.to) or step.origin == Origin.REVEALED
    return act_of(move) in _UNSEEN and not (is_on_table or step.shown or step.effect == Effect.TAKE_PAYMENT)

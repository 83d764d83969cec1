"""What a person at the table is asked, which card or rule asks it, and each answer in whole words."""

from collections.abc import Sequence
from dataclasses import replace

from stratagem.core.aliases import Json
from stratagem.core.spelling import capital, counted
from stratagem.formats.telling import Question
from stratagem.formats.wingspan.decisions import bought_text, brown_birds, goods_text, task_text
from stratagem.formats.wingspan.phrases import ACTIONS, cost_text, face_text, joined
from stratagem.formats.wingspan.power_words import power_text, step_text
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of, place_of, thing_of
from stratagem.rules.wingspan.notation import move_parts
from stratagem.rules.wingspan.playing import egg_cost
from stratagem.rules.wingspan.terms import COLUMNS, MATS, NO_CARD, ROUNDS, Habitat
from stratagem.rules.wingspan.vocabulary import ALL, Condition, Effect, Origin, Step, Who

_LABELS = {
    Act.PLAY: "Play {card} in the {habitat}",
    Act.PLAY_SIDEWAYS: "Play {card} sideways in the {habitat}",
    Act.TWO_FOR_ONE: "Pay any 2 food in place of 1",
    Act.SPEND: "Pay 1 {food}",
    Act.GAIN: "Gain 1 {food}",
    Act.TAKE: "Take 1 {food}",
    Act.REROLL: "Reroll all five dice first",
    Act.REMOVE_DIE: "Remove the die showing {face}",
    Act.CACHE: "Cache 1 {food} on {bird}",
    Act.STEAL: "Steal 1 {food} from {name}",
    Act.GIVE: "Give 1 {food} to {name}",
    Act.UNCACHE: "Move 1 {food} from {bird} to your supply",
    Act.LAY: "Lay an egg on {bird}",
    Act.DISCARD_EGG: "Pay an egg from {bird}",
    Act.EMPTY_NEST: "Discard all eggs from {bird}",
    Act.MOVE_EGG: "Move an egg to {bird}",
    Act.DRAW: "Draw {card}",
    Act.TUCK: "Tuck {card} behind {bird}",
    Act.DISCARD: "Discard {card}",
    Act.KEEP: "Keep {card}",
    Act.GIVE_CARD: "Give {card} to {name}",
    Act.RETURN: "Put back {card}",
    Act.KEEP_BONUS: "Keep {bonusCard}",
    Act.DISCARD_BONUS: "Discard {bonusCard}",
    Act.GIVE_BONUS: "Give {bonusCard} to {name}",
    Act.SHARE_BONUS: "Share {bonusCard}",
    Act.SCORE_BONUS: "Score {bonusCard}",
    Act.COPY_BONUS: "Copy {bonusCard}",
    Act.CHOOSE_PLAYER: "Choose {name}",
    Act.CHOOSE_HABITAT: "Choose the {habitat}",
    Act.MOVE: "Move it to the {habitat}",
    Act.POWER: "Use the power of {bird}",
    Act.THROW: "Roll the die showing {face}",
    Act.THROW_SPARE: "Roll a die from outside the feeder",
}
_ON_A_BIRD = {Act.PLAY: ", in place of {bird}", Act.SPEND: " from {bird}", Act.GAIN: " and cache it on {bird}"}
_POWER_QUESTIONS = {
    Effect.OFFER: "Use this power?",
    Effect.AGAIN: "Go on with this power?",
    Effect.EITHER: "Choose what this power does",
}
_USES = {Effect.AGAIN: "Go on", Effect.HUNT: "Hunt", Effect.ROLL: "Roll the dice"}
_PRICES = {"original": ("a card", "a food", "an egg"), "oceania": ("a card", "a card or a food", "an egg or a nectar")}
_RESETS = {Habitat.FOREST: "reroll the feeder", Habitat.WETLAND: "replace the tray"}
_PAYING = "A bird costs the eggs of its column and the food on its card. Any 2 food can stand for 1."
_OPENING = "You start with one of each food. Each bird that you keep costs one of them. Keep one bonus card."


def question(game: Engine, names: Sequence[str]) -> Question:
    return Question(*_asked(game, names), [answer(game, move, names) for move in game.moves])


def _asked(game: Engine, names: Sequence[str]) -> tuple[str, str, str]:
    frame, effect, player = game.frame, game.step.effect, game.table["players"][game.mover]
    if effect in (Effect.PAY_EGGS, Effect.PAY_FOOD):
        return capital(task_text(game).replace("/", " or ")), "Playing a bird", _PAYING
    if effect == Effect.RESOLVE:
        return "Choose which power comes next", "Powers that are due together", "You use yours in any order."
    if frame["power"] != NO_CARD:
        bird, owner = game.book.birds[frame["power"]], frame["owner"]
        asker = bird.name if owner == game.mover else f"{names[owner]}'s {bird.name}"
        return _power_question(game), asker, power_text(bird.ability)
    if game.is_opening:
        return capital(task_text(game)), "The opening hand", _OPENING
    if effect == Effect.ACTION:
        when = f"Round {game.table['round_number'] + 1} of {ROUNDS}"
        left = "your last turn in it" if player["turns"] == 1 else f"{player['turns']} turns left in it"
        may_play = any(act_of(move) != Act.ACTION for move in game.moves)
        rule = (
            "Play a bird, or use a habitat." if may_play else "Use a habitat. You have no bird that you can play now."
        )
        return "Your turn: choose an action", f"{when}, {left}", rule
    habitat = Habitat(frame["row"])
    text = f"You may pay for {bought}" if (bought := bought_text(game)) else capital(task_text(game))
    rule = action_text(game.rules.mat_name, habitat, player["filled"][habitat])
    return text, f"Your {habitat.word}", f"{capital(rule)}."


def _power_question(game: Engine) -> str:
    """Words what is left of the step for the player who is asked. Its condition has been met by now."""
    step, left = game.step, int(game.frame["left"])
    if step.effect in _POWER_QUESTIONS:
        return _POWER_QUESTIONS[step.effect]
    times = left if step.times not in (0, ALL) and left < ALL else step.times
    own = replace(step, who=Who.YOU, condition=Condition.ALWAYS, per=Step(step.effect).per, later=False, times=times)
    return capital(step_text(own, colour=game.book.birds[game.frame["power"]].ability.colour))


def action_text(mat: str, habitat: Habitat, filled: int) -> str:
    """Says what a habitat's action gives with so many birds in it."""
    space = MATS[mat][habitat].split()[filled]
    parts = [f"{ACTIONS[habitat.word].split()[0]} {goods_text(habitat, space)}"]
    if more := space.count("+"):
        parts.append(f"{more} more for {_PRICES[mat][habitat]}{' each' * (more > 1)}")
    if "r" in space:
        parts.append(f"a food can {_RESETS[habitat]} first")
    return "; ".join(parts)


def answer(game: Engine, move: int, names: Sequence[str]) -> Json:
    act, step, parts = Act(act_of(move)), game.step, move_parts(game, move)
    if act == Act.PASS:
        return {"label": _declining(game)}
    if act == Act.USE:
        return {"label": _USES.get(step.effect, "Use the power")}
    if act == Act.OPTION:
        return {"label": capital(step_text(game.book.steps[game.frame["step"] + 1 + place_of(move)]))}
    if act == Act.ACTION:
        return {"label": capital(ACTIONS[parts["habitat"]]), "note": _action_note(game, Habitat(place_of(move)))}
    form = _LABELS[act] + (_ON_A_BIRD.get(act, "") if parts.get("bird") else "")
    if step.effect == Effect.PAY_FOOD and act == Act.TUCK:
        form = "Pay with {card}, which is tucked"
    elif act == Act.TAKE and parts["face"] != parts["food"]:
        form += " from the die showing {face}"
    if parts.get("card", "") is None:
        parts["card"] = f"a card from the {'discards' if step.origin == Origin.DISCARDS else 'deck'}"
    seat = parts.get("seat", game.mover)
    parts |= {"face": face_text(parts.get("face", "")), "name": "yourself" if seat == game.mover else names[seat]}
    return {"label": form.format(**parts), "note": _note(game, move)}


def _declining(game: Engine) -> str:
    step, frame = game.step, game.frame
    if step.effect == Effect.KEEP:
        return "Keep no more" if frame["done"] else "Keep none"
    if frame["done"] or step.effect == Effect.AGAIN:
        return "Stop here"
    if frame["power"] != NO_CARD:
        return "Skip this power" if step.cost and frame["seat"] == frame["owner"] else "Skip this"
    return "Do not pay" if bought_text(game) else "Take none"


def _action_note(game: Engine, habitat: Habitat) -> str:
    player = game.table["players"][game.mover]
    powers = brown_birds(game, game.mover, habitat)
    gives = f"{capital(habitat.word)}: {action_text(game.rules.mat_name, habitat, player['filled'][habitat])}."
    return f"{gives} Then {joined(powers)}." if powers else gives


def _note(game: Engine, move: int) -> str | None:
    act, slots = act_of(move), game.table["players"][game.mover]["slots"]
    if act in (Act.LAY, Act.DISCARD_EGG, Act.MOVE_EGG, Act.EMPTY_NEST):
        slot = slots[place_of(move)]
        eggs = counted(game.book.birds[slot["bird"]].eggs, "egg")
        return f"{capital(Habitat(place_of(move) // COLUMNS).word)}, {slot['eggs']} of {eggs}"
    if act == Act.POWER:
        bird = game.table["players"][thing_of(move)]["slots"]["bird"][place_of(move)]
        return power_text(game.book.birds[bird].ability)
    if act in (Act.PLAY, Act.PLAY_SIDEWAYS) and game.step.effect == Effect.ACTION and slots["bird"][place_of(move)] < 0:
        price, eggs_due = game.book.birds[thing_of(move)].price, egg_cost(place_of(move), 0)
        costs = [*[cost_text(price)] * bool(price.size), *[counted(eggs_due, "egg")] * bool(eggs_due)]
        return f"Costs {' and '.join(costs)}" if costs else "Free"
    return None

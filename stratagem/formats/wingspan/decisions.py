"""What a player is being asked, and what each move means, in words."""

from stratagem.core.spelling import counted
from stratagem.formats.wingspan.phrases import GOODS, cost_text
from stratagem.formats.wingspan.power_words import power_text, step_text
from stratagem.rules.wingspan.bird import Cost
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of, place_of
from stratagem.rules.wingspan.notation import move_text
from stratagem.rules.wingspan.purse import count_of
from stratagem.rules.wingspan.terms import COLUMNS, MATS, NO_CARD, Food, Habitat
from stratagem.rules.wingspan.vocabulary import Condition, Effect, Trigger

_ON_THE_MAT = {
    Effect.ACTION: "take an action",
    Effect.RESOLVE: "choose the next power",
    Effect.TAKE: "take food from the feeder ({left} to go)",
    Effect.LAY: "lay eggs ({left} to go)",
    Effect.DRAW: "draw cards ({left} to go)",
    Effect.KEEP: "choose birds to keep, for a food each",
    Effect.KEEP_BONUS: "keep a bonus card",
    Effect.GAIN: "take your nectar",
    Effect.RESET_FEEDER: "reset the feeder",
    Effect.RESET_TRAY: "replace the tray's cards",
}
_BOUGHT = {
    Effect.TAKE: "one more die",
    Effect.LAY: "one more egg",
    Effect.DRAW: "one more card",
    Effect.RESET_FEEDER: "a reset of the feeder",
    Effect.RESET_TRAY: "a new tray",
}
_PRICES = {Effect.SPEND: "spend food", Effect.DISCARD_CARD: "discard a card", Effect.DISCARD_EGG: "discard an egg"}


def task_text(game: Engine) -> str:
    step, frame, bill = game.step, game.frame, game.table["bill"]
    if step.effect in (Effect.PAY_EGGS, Effect.PAY_FOOD):
        foods = tuple(food for food in Food for _ in range(count_of(int(bill["foods"]), food)))
        owed = cost_text(Cost(foods, int(bill["wild"]), bool(bill["is_choice"])))
        eggs = counted(bill["eggs"], "egg")
        owed = owed + " food" * owed.endswith("any")
        return f"pay {eggs if step.effect == Effect.PAY_EGGS else owed} for {game.book.names[bill['card']]}"
    if frame["power"] != NO_CARD:
        return f"{game.book.names[frame['power']]}: {_power_task(game)}"
    if step.effect not in _PRICES:
        return _ON_THE_MAT[step.effect].format(left=frame["left"])
    if not step.may:
        return f"give up food for the birds kept ({frame['left']} to go)"
    return f"{_PRICES[step.effect]} for {bought_text(game)}, or pass"


def _power_task(game: Engine) -> str:
    """Words a power that is about to start, or the step of it that has come."""
    step, card = game.step, game.frame["power"]
    bird, steps = game.book.birds[card], game.book.steps[game.book.record.birds[card].program : game.frame["step"]]
    if step.effect == Effect.OFFER or all(each.effect == Effect.CHECK for each in steps):
        return power_text(bird.ability).partition(": ")[2].removesuffix(".")
    return step_text(step, [each for each in steps if each.effect < Effect.OFFER], bird.ability.colour)


def bought_text(game: Engine) -> str | None:
    """Says what a step of the mat's action would buy, if it is a price."""
    if game.step.effect not in _PRICES:
        return None
    bought = next(each for each in game.book.steps[game.frame["step"] :] if each.condition == Condition.DID)
    return _BOUGHT[bought.effect]


def goods_text(habitat: Habitat, space: str) -> str:
    """Says what a space of the mat gives for nothing."""
    count, good = int(space[0]), GOODS[habitat]
    return f"{count} {good}" if habitat == Habitat.FOREST else counted(count, good)


def brown_birds(game: Engine, seat: int, habitat: int) -> list[str]:
    """Names the birds that a habitat's action activates, in order."""
    row = game.table["players"][seat]["slots"]["bird"][COLUMNS * habitat :][:COLUMNS]
    birds = [game.book.birds[card] for card in row[::-1] if card != NO_CARD]
    return [bird.name for bird in birds if bird.ability.trigger == Trigger.ACTIVATED]


def benefit_text(mat: str, habitat: Habitat, filled: int) -> str:
    space = MATS[mat][habitat].split()[filled]
    goods = goods_text(habitat, space)
    return goods + f", {space.count('+')} more for sale" * ("+" in space) + ", reset for sale" * ("r" in space)


def move_description(game: Engine, move: int) -> str:
    """Describes a move: its notation, and what that leaves unsaid."""
    act, text = act_of(move), move_text(game, move)
    if act == Act.ACTION:
        filled = game.table["players"][game.mover]["filled"][place_of(move)]
        return f"{text} ({benefit_text(game.rules.mat_name, Habitat(place_of(move)), filled)})"
    if act == Act.OPTION:
        return f"{text} ({step_text(game.book.steps[game.frame['step'] + 1 + place_of(move)])})"
    if act == Act.USE and game.step.effect == Effect.AGAIN:
        return f"use {game.book.names[game.frame['power']]} again"
    if act == Act.USE:
        return f"use {game.book.names[game.frame['power']]}" if game.frame["power"] != NO_CARD else task_text(game)
    return text

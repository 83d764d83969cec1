"""Powers in words, made from their steps."""

from stratagem.formats.wingspan.phrases import birds_text, count_text, foods_text
from stratagem.rules.wingspan.vocabulary import (
    ALL,
    Birds,
    Condition,
    Effect,
    Measure,
    Origin,
    Power,
    Relation,
    Scope,
    Step,
    Trigger,
    Who,
)

_TRIGGERS = {
    Trigger.PLAYED: "When played",
    Trigger.ACTIVATED: "When activated",
    Trigger.ROUND_END: "At the end of a round",
    Trigger.GAME_END: "At the end of the game",
    Trigger.PLAYS_IN_FOREST: "When a rival plays a bird in the forest",
    Trigger.PLAYS_IN_GRASSLAND: "When a rival plays a bird in the grassland",
    Trigger.PLAYS_IN_WETLAND: "When a rival plays a bird in the wetland",
    Trigger.LAYS_EGGS: "When a rival takes the grassland action",
    Trigger.HAS_GAINED_FOOD: "After a rival's forest action",
    Trigger.GAINS_RODENT: "When a rival's forest action brings a rodent",
    Trigger.GAINS_NECTAR: "When a rival gains nectar",
    Trigger.TUCKS: "When a rival tucks a card",
    Trigger.HUNTS: "When a rival's predator succeeds",
}
_WHO = {
    Who.YOU: "",
    Who.ALL: "all players ",
    Who.OTHERS: "all rivals ",
    Who.CHOSEN: "they ",
    Who.BOTH: "you both ",
    Who.THOSE: "those who do ",
}
_CONDITIONS = {
    Condition.ALWAYS: "",
    Condition.DID: "if you do, ",
    Condition.ELSE: "or else, ",
    Condition.FEWEST: "with the fewest birds in the {}, ",
    Condition.ALL_ACTIONS: "if you took all four actions this round, ",
    Condition.LEFT_HAS: "if the player on your left holds any {}, ",
    Condition.RIGHT_HAS: "if the player on your right holds any {}, ",
    Condition.NEIGHBOUR_HAS: "if a player beside you holds any {}, ",
}
_EFFECTS = {
    Effect.GAIN: "gain {food} from the supply",
    Effect.TAKE: "take {food} from the feeder",
    Effect.SPEND: "spend {food}",
    Effect.CACHE: "cache {food} of your own on {on}",
    Effect.STEAL: "steal {food} from a rival",
    Effect.GIVE: "give {food} to a rival",
    Effect.REMOVE_DIE: "remove a die from the feeder",
    Effect.RESET_FEEDER: "reset the feeder",
    Effect.ROLL: "roll the dice outside the feeder for {kind}",
    Effect.LAY: "lay {eggs} on {on}",
    Effect.DISCARD_EGG: "discard {eggs} from {on}",
    Effect.EMPTY_NEST: "discard all the eggs of {on}",
    Effect.DRAW: "draw {cards}{origin}",
    Effect.TUCK: "tuck {cards}{origin} behind {on}",
    Effect.DISCARD_CARD: "discard {cards} from your hand",
    Effect.KEEP: "keep {cards} of those drawn, and discard the rest",
    Effect.DRAFT: "pick 1 of them in turn, and you keep the rest",
    Effect.GIVE_CARD: "give {cards}{origin} to a rival",
    Effect.HUNT: "turn over the deck's top card, and tuck it behind this bird if it is a {prey}",
    Effect.SIFT: "turn over {cards} of the deck, and count the {kind} in their costs",
    Effect.RESET_TRAY: "replace the tray's cards",
    Effect.REFILL_TRAY: "refill the tray",
    Effect.DRAW_BONUS: "look at {bonus}{origin}",
    Effect.KEEP_BONUS: "keep {number}",
    Effect.DISCARD_BONUS: "discard {number} of your bonus cards",
    Effect.CHOOSE_RIVAL: "choose a rival",
    Effect.CHOOSE_PLAYER: "choose any player",
    Effect.CHOOSE_HABITAT: "choose a habitat with no eggs",
    Effect.PLAY: "play a {home}{discount}",
    Effect.MOVE: "move this bird to another habitat, if it is the last of its row",
    Effect.REPEAT: "repeat the brown power of {on}",
    Effect.COPY: "copy the brown power of {on}{origin}",
    Effect.SIDEWAYS: "this bird may lie sideways over two slots, for the egg cost of the first",
    Effect.COVER: "this bird may be put on one of yours for nothing; that bird is tucked, and its eggs and food lost",
    Effect.REPLACE: "this bird may take the slot of one of yours, which is discarded, for no eggs",
    Effect.PAY_WITH_CARDS: "any {kind} of this bird's cost may be paid by tucking a card from your hand behind it",
    Effect.COUNT_DOUBLE: "this bird counts twice for a goal that counts birds",
}
_ORIGINS = {
    Origin.DECK: " from the deck",
    Origin.TRAY: " from the tray",
    Origin.DISCARDS: " from the discards",
    Origin.DRAWN: " just drawn",
    Origin.LEFT: " of the player on your left",
    Origin.RIGHT: " of the player on your right",
}
_RELATIONS = {
    Relation.SAME: "of that food",
    Relation.DIFFERENT: "food of another kind",
    Relation.GAINED: "food of a kind that you have gained this turn",
}
_NO_PRICES = (Effect.GAIN, Effect.DRAW, Effect.DRAW_BONUS, Effect.CHOOSE_HABITAT)
_PERS = {
    Measure.ONCE: "",
    Measure.DONE: "for each, ",
    Measure.HALF_DONE: "for every two, ",
    Measure.PLAYERS_AND_ONE: "once for each player and once more, ",
}


def power_text(power: Power) -> str:
    if not power.steps:
        return ""
    sentences = []
    for place, step in enumerate(power.steps):
        earlier = power.steps[:place]
        text = _link(earlier[-1], step) if earlier else ""
        text += step_text(step, any(each.effect in (Effect.CHOOSE_RIVAL, Effect.CHOOSE_PLAYER) for each in earlier))
        if any(each.effect == Effect.CHOOSE_HABITAT for each in earlier):
            text = text.replace("this habitat", "that habitat")
        sentences.append(f"{text[0].upper()}{text[1:]}.")
    return f"{_TRIGGERS[power.trigger]}: {' '.join(sentences)}"


def _link(before: Step, step: Step) -> str:
    if not (before.cost or before.effect == Effect.REPLACE) or step.per.measure in (Measure.DONE, Measure.HALF_DONE):
        return ""
    if before.effect in (Effect.ROLL, Effect.HUNT):
        return "if that succeeds, "
    return "" if before.effect in _NO_PRICES and not step.later else "if you do, "


def step_text(step: Step, has_chosen: bool = False) -> str:
    """Puts a step into words. `has_chosen` says that an earlier step chose a player."""
    doing = _EFFECTS[step.effect].format(**_blanks(step))
    if step.on and step.effect in (Effect.GAIN, Effect.TAKE, Effect.STEAL):
        doing += f", cached on {_target(step)}" + ", from where it can be spent" * step.spendable
    per = _PERS.get(step.per.measure)
    if per is None:
        per = f"for each {count_text(step.per, many=False)}{' of theirs' * has_chosen}, "
    who = "starting with them, all players " if has_chosen and step.who == Who.ALL else _WHO[step.who]
    is_optional = step.may or (step.up_to and bool(per) and step.effect not in (Effect.TAKE, Effect.LAY, Effect.DRAW))
    may = ("may " if who else "you may ") if is_optional else ""
    subject = "" if step.subject is None else step.subject.word
    condition = _CONDITIONS[step.condition].format(subject)
    if step.condition == Condition.FEWEST and step.who == Who.ALL:
        condition, who = "", f"the players with the fewest birds in the {subject} "
    return f"{'at the end of the turn, ' * step.later}{condition}{per}{who}{may}{doing}"


def _blanks(step: Step) -> dict[str, str]:
    times = 1 if step.each and step.effect != Effect.TAKE else step.times
    up_to = "up to " if step.up_to and 1 < times < ALL else ""
    number = ("any amount of" if step.up_to and step.effect != Effect.TAKE else "all") if times == ALL else str(times)
    plural = "s" * (times > 1)
    kind = _RELATIONS.get(step.relation) or foods_text(
        step.foods, "food" + " of any kind" * (step.effect != Effect.TAKE)
    )
    from_hand = " from your hand" if step.effect in (Effect.TUCK, Effect.GIVE_CARD) else ""
    return {
        "number": number,
        "kind": kind,
        "food": "one of each food" if step.each and step.effect == Effect.TAKE else f"{up_to}{number} {kind}",
        "eggs": f"{up_to}{number} egg{plural}",
        "cards": f"{up_to}{number} {birds_text(step.card, f'card{plural}')}",
        "bonus": f"{number} {'new ' * (step.origin == Origin.USUAL)}bonus card{plural}",
        "prey": birds_text(step.card),
        "home": birds_text(step.on or Birds()),
        "origin": _ORIGINS.get(step.origin, from_hand),
        "on": _target(step),
        "discount": ("", ", for 1 egg less", ", for no eggs")[step.discount],
    }


def _target(step: Step) -> str:
    on = step.on or Birds()
    if on.scope == Scope.THIS:
        return "this bird"
    if step.each and step.times == ALL:
        return f"each {birds_text(on)}"
    if step.each:
        return f"each of {'up to ' * step.up_to}{step.times} {birds_text(on, 'birds')}"
    return f"any {'other ' * (step.effect == Effect.REPEAT and on.scope != Scope.OTHER)}{birds_text(on)}"

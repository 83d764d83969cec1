"""Powers in words, made from their steps."""

from collections.abc import Sequence

from stratagem.core.spelling import capital
from stratagem.formats.wingspan.phrases import birds_text, count_text, foods_text
from stratagem.rules.wingspan.terms import Food, Larder, Tag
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
    Trigger.TUCKS: "When a rival tucks a card{behind}",
    Trigger.HUNTS: "When a rival's predator succeeds",
    Trigger.PLAYS: "When a rival plays a {bird}",
    Trigger.GAINS: "When a rival gains {food}",
    Trigger.CACHES: "When a rival caches food",
    Trigger.HAS_DRAWN_CARDS: "After a rival's wetland action",
    Trigger.DRAWS_BONUS: "When a rival draws a bonus card",
    Trigger.RESETS_FEEDER: "When a rival resets the feeder",
    Trigger.UPGRADES: "When a rival pays for one more die, egg or card of an action",
}
_WHO = {
    Who.YOU: "",
    Who.ALL: "all players ",
    Who.OTHERS: "all rivals ",
    Who.CHOSEN: "they ",
    Who.BOTH: "you both ",
    Who.THOSE: "those who do ",
    Who.NEIGHBOURS: "your neighbours each ",
}
_CONDITIONS = {
    Condition.ALWAYS: "",
    Condition.DID: "if you do, ",
    Condition.ELSE: "or else, ",
    Condition.FIRST_OPTION: "",
    Condition.SECOND_OPTION: "",
    Condition.MOST_FOOD: "if you hold more food than each player beside you, ",
    Condition.RIVAL_HAS: "if a rival holds any {}, ",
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
    Effect.GIVE: "give {food}{to}",
    Effect.UNCACHE: "move {food} from this bird to your supply",
    Effect.REMOVE_DIE: "remove a die from the feeder",
    Effect.RESET_FEEDER: "reset the feeder",
    Effect.SHAKE_FEEDER: "roll the dice that are in the feeder",
    Effect.THROW: "throw {dice} from in or outside the feeder{aim}",
    Effect.ROLL: "roll the dice outside the feeder for {kind}",
    Effect.LAY: "lay {eggs} on {on}",
    Effect.DISCARD_EGG: "discard {eggs} from {on}",
    Effect.EMPTY_NEST: "discard all the eggs of {on}",
    Effect.MOVE_EGG: "move an egg from this bird to {on}",
    Effect.DRAW: "draw {cards}{origin}",
    Effect.TUCK: "tuck {cards}{origin} behind {on}",
    Effect.DISCARD_CARD: "discard {cards}{origin}",
    Effect.KEEP: "keep {cards} of those drawn, and discard the rest",
    Effect.DRAFT: "pick 1 of them in turn, and you keep the rest",
    Effect.GIVE_CARD: "give {cards}{origin} to a rival",
    Effect.RETURN_CARD: "put {cards}{origin}{to}",
    Effect.REVEAL: "turn the deck's top card over onto the discards",
    Effect.HUNT: "turn over the deck's top card, and tuck it behind this bird if it is a {prey}",
    Effect.SIFT: "turn over {cards} of the deck, and count the {kind} in their costs",
    Effect.RESET_TRAY: "replace the tray's cards",
    Effect.REFILL_TRAY: "refill the tray",
    Effect.DRAW_BONUS: "look at {bonus}{origin}",
    Effect.KEEP_BONUS: "keep {number}",
    Effect.DISCARD_BONUS: "discard {number} of your bonus cards",
    Effect.DRAFT_BONUS: "keep 1 of them in turn",
    Effect.GIVE_BONUS: "give {a_bonus}{to}",
    Effect.SHARE_BONUS: "lay 1 of them face up, for every player to score at the end",
    Effect.SCORE_BONUS: "score {a_bonus} now",
    Effect.COPY_BONUS: "choose a bonus card{origin}, and score it as if it were yours",
    Effect.DOUBLE_BONUS: "this bird counts twice for each bonus card that counts it",
    Effect.PAY: "discard any {number} of food, eggs and cards",
    Effect.TAKE_PAYMENT: "cache that food on this bird, lay that egg on it or tuck that card behind it",
    Effect.CHECK: "go on",
    Effect.FORFEIT: "return the food that this power has cached, and stop",
    Effect.AGAIN: "go back to {loop}{laps}",
    Effect.EITHER: "choose one of the next two",
    Effect.CHOOSE_RIVAL: "choose a rival",
    Effect.CHOOSE_PLAYER: "choose any player",
    Effect.CHOOSE_HABITAT: "choose a habitat with no eggs",
    Effect.PLAY: "play a {home}{origin}{discount}",
    Effect.MOVE: "move this bird to another habitat, if it is the last of its row",
    Effect.MIGRATE: "if this bird is the last of its row, discard what is on it and move it{to}, into any habitat",
    Effect.TAKE_ACTION: "move this turn's cube to this habitat, and take its action",
    Effect.CACHE_GOAL: "cache this round's goal tile on this bird, as a point: the round then has no goal",
    Effect.REPEAT: "repeat the brown power of {on}",
    Effect.COPY: "copy the {colour} power of {model}",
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
    Origin.REVEALED: " turned over",
    Origin.TOP_DISCARD: " from the top of the discards",
    Origin.NEIGHBOURS: " of a player beside you",
    Origin.AROUND: " of yours or of a player beside you",
}
_DESTINATIONS = {
    Origin.USUAL: " to a rival",
    Origin.DECK: " on top of the deck",
    Origin.TRAY: " into the tray",
    Origin.YOU: " to you",
    Origin.LEFT: " to the player on the left",
    Origin.RIGHT: " to the player on the right",
}
_LARDERS = {
    Larder.NONE: "",
    Larder.SEED: ", from where it can be spent",
    Larder.WITH_EGG: ", from where it can be spent while this bird holds an egg",
    Larder.IN_POWERS: ", from where it can be spent in birds' powers",
    Larder.AS_ANY: ", from where it can pay for a bird as any food but nectar",
}
_RELATIONS = {
    Relation.SAME: "of that food",
    Relation.DIFFERENT: "food of another kind",
    Relation.GAINED: "food of a kind that you have gained this turn",
    Relation.JUST_GAINED: "of that food",
    Relation.JUST_SPENT: "the food that it cost",
    Relation.ROLLED: "food that was rolled",
    Relation.CACHED: "food of a kind that is cached on this bird",
    Relation.ABSENT: "food of a kind that the feeder does not show",
    Relation.PAIRED: "food that two like dice show",
    Relation.IN_TOP_DISCARD: "food in the cost of the top discard",
}
_NO_PRICES = (
    Effect.GAIN,
    Effect.DRAW,
    Effect.DRAW_BONUS,
    Effect.CHOOSE_HABITAT,
    Effect.REVEAL,
    Effect.CHECK,
    Effect.SCORE_BONUS,
)
_PERS = {
    Measure.ONCE: "",
    Measure.DONE: "for each, ",
    Measure.HALF_DONE: "for every two, ",
    Measure.PLAYERS_AND_ONE: "once for each player and once more, ",
}


def power_text(power: Power) -> str:
    sentences = []
    for place, step in enumerate(power.steps):
        earlier = power.steps[:place]
        text = (_link(earlier[-1], step) if earlier else "") + step_text(step, earlier, power.colour)
        if any(each.effect == Effect.CHOOSE_HABITAT for each in earlier):
            text = text.replace("this habitat", "that habitat")
        sentences.append(f"{capital(text)}.")
    return f"{_trigger_text(power)}: {' '.join(sentences)}" if sentences else ""


def _trigger_text(power: Power) -> str:
    bird = birds_text(Birds(tags=(power.cue,) if isinstance(power.cue, Tag) else ()))
    food = power.cue.word if isinstance(power.cue, Food) else "food"
    return _TRIGGERS[power.trigger].format(bird=bird, food=food, behind=f" behind a {bird}" * (power.cue is not None))


def _link(before: Step, step: Step) -> str:
    if not (before.cost or before.effect == Effect.REPLACE) or step.per.measure in (Measure.DONE, Measure.HALF_DONE):
        return ""
    if before.effect in (Effect.ROLL, Effect.HUNT) or (before.effect == Effect.THROW and before.foods):
        return "if that succeeds, "
    return "" if before.effect in (*_NO_PRICES, Effect.THROW) and not step.later else "if you do, "


def step_text(step: Step, earlier: Sequence[Step] = (), colour: Tag = Tag.BROWN) -> str:
    """Puts a step into words. The `earlier` steps and the colour are those of its power."""
    has_chosen = any(each.effect in (Effect.CHOOSE_RIVAL, Effect.CHOOSE_PLAYER) for each in earlier)
    doing = _EFFECTS[step.effect].format(**_blanks(step), **_loop_blanks(step, earlier), colour=colour.word)
    if not step.times:
        doing = "discard the rest"
    per = "" if step.effect == Effect.AGAIN else _PERS.get(step.per.measure)
    if per is None:
        per = f"for each {count_text(step.per, many=False)}{' of theirs' * has_chosen}, "
    who = "starting with them, all players " if has_chosen and step.who == Who.ALL else _WHO[step.who]
    is_optional = step.may or (step.up_to and bool(per) and not step.is_gain)
    may = ("may " if who else "you may ") if is_optional else ""
    condition = _condition_text(step, earlier)
    if step.condition == Condition.FEWEST and step.who == Who.ALL and step.subject is not None:
        condition = ""
        who = f"{'starting with them, ' * has_chosen}the players with the fewest birds in the {step.subject.word} "
    if step.effect == Effect.CHECK:
        return f"go on only {condition.removesuffix(', ')}"
    when = "now or later in this turn, " if step.waits else "at the end of the turn, " * step.later
    text = f"{when}{condition}{per}{who}{may}{doing}{_riders(step)}"
    return text.replace("your hand", "hand").replace("your own", "their own") if who else text


def _condition_text(step: Step, earlier: Sequence[Step]) -> str:
    if step.condition in (Condition.DID, Condition.ELSE) and earlier and earlier[-1].effect == Effect.THROW:
        return "if that succeeds, " if step.condition == Condition.DID else "if that fails, "
    if step.condition != Condition.COUNT:
        return _CONDITIONS[step.condition].format("" if step.subject is None else step.subject.word)
    least, most = step.at_least, step.at_most
    if step.test.birds == Birds(Scope.THIS) and step.test.measure == Measure.BIRDS_LAID_ON:
        return f"if you {'have' if most else 'have not'} laid an egg on this bird this turn, "
    if step.test.measure == Measure.CARD:
        of_several = any(each.effect == Effect.DISCARD_CARD and each.times > 1 for each in earlier)
        subject = "any of them" if of_several else "that card"
        return f"if {subject} is {'not ' * (not most)}a {birds_text(step.test.birds)}, "
    if (least, most) in ((1, ALL), (0, 0)):
        return f"if there is {'any' if most else 'no'} {count_text(step.test, many=False)}, "
    bounds = f"at least {least}" if most == ALL else f"{least} to {most}" if least else f"at most {most}"
    return f"if there are {f'exactly {most}' if least == most else bounds} {count_text(step.test, many=True)}, "


def _riders(step: Step) -> str:
    """Words what the step's switches add to it."""
    is_cached = step.on and step.effect in (Effect.GAIN, Effect.TAKE, Effect.STEAL)
    riders = {
        f", cached on {_target(step)}{_LARDERS[step.larder]}": is_cached,
        ", where a die with two foods gives both": step.both,
        f", up to {step.over_limit} over its limit": step.over_limit,
        ", with all others of that face": step.together and step.effect == Effect.REMOVE_DIE,
        ", with their wingspans added up": step.together and step.effect == Effect.TUCK,
        ", and show it": step.shown,
        ", and discard it": step.and_discard or (step.effect == Effect.SCORE_BONUS and step.origin),
        ", setting aside those that hit": step.keeping,
        ", where the opposite side counts too": step.opposite,
    }
    return "".join(text for text, applies in riders.items() if applies)


def _loop_blanks(step: Step, earlier: Sequence[Step]) -> dict[str, str]:
    loop = next((each for each in earlier if each.loop), step)
    laps = "" if step.times == ALL else f", {'up to ' * (step.may or bool(step.condition))}{step.times} times in all"
    if step.per.measure != Measure.ONCE:
        laps = f", once in all for each {count_text(step.per, many=False)}"
    start = "the start" if earlier and loop is earlier[0] else f"'{_EFFECTS[loop.effect].split()[0]}'"
    return {"loop": start + " with the same dice" * (loop.effect == Effect.THROW), "laps": laps}


def _blanks(step: Step) -> dict[str, str]:
    times = (2 if step.twice else 1) if step.each and step.effect != Effect.TAKE else step.times
    up_to = "up to " if step.up_to and 1 < times < ALL and not step.twice else ""
    is_open = step.up_to and step.effect != Effect.TAKE and not step.relation
    number = ("any amount of" if is_open else "all") if times == ALL else str(times)
    plural, is_own = "s" * (times > 1), step.origin == Origin.USUAL
    any_food = "food" + " of any kind" * (step.effect != Effect.TAKE)
    kind = _RELATIONS.get(step.relation) or foods_text(step.foods, any_food)
    from_hand = " from your hand" * (
        step.effect in (Effect.TUCK, Effect.DISCARD_CARD, Effect.GIVE_CARD, Effect.RETURN_CARD)
    )
    origin = _ORIGINS.get(step.origin, from_hand)
    food = f"{up_to}{number} {kind}"
    if step.each and (step.effect == Effect.TAKE or step.origin):
        food = f"one of each {' and '.join(each.word for each in step.foods) or 'food'}{origin}"
    return {
        "number": f"{up_to}{number.replace('amount of', 'number')}",
        "kind": kind,
        "food": food,
        "eggs": f"{up_to}{number} egg{plural}",
        "cards": f"{up_to}{number.replace('amount', 'number')} {birds_text(step.card, f'card{plural}')}",
        "bonus": f"{number} {'new ' * is_own}bonus card{plural}",
        "a_bonus": "a bonus card" if is_own else "1 of them",
        "dice": "any die" if times == 1 else f"any {times} dice",
        "aim": f", for {kind}" * bool(step.foods),
        "prey": birds_text(step.card),
        "home": birds_text(step.on or Birds()),
        "origin": origin,
        "to": _DESTINATIONS.get(step.to, ""),
        "on": _target(step),
        "model": "that card" if step.origin == Origin.CARD else _target(step) + origin,
        "discount": _discount_text(step),
    }


def _discount_text(step: Step) -> str:
    if step.free:
        return ", for nothing, and discard the rest" if step.origin == Origin.DRAWN else ", for nothing"
    food = f", for 1 {foods_text(step.foods)} or wild food less" * bool(step.foods)
    return ("", ", for 1 egg less", ", for no eggs")[step.discount] + food


def _target(step: Step) -> str:
    on = step.on or Birds()
    if on.scope in (Scope.THIS, Scope.PLAYED):
        return "this bird" if on.scope == Scope.THIS else "the bird just played"
    if on.scope == Scope.FULL_COLUMNS:
        return "one bird in each full column"
    if step.each and step.times == ALL:
        return f"each {birds_text(on)}"
    if step.each:
        return f"each of {'up to ' * step.up_to}{step.times} {birds_text(on, 'birds')}"
    other = "other " * (step.effect == Effect.REPEAT and on.scope not in (Scope.OTHER, Scope.ADJACENT))
    return f"{'one' if step.together else 'any'} {other}{birds_text(on)}"

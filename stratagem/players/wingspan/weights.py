"""The weights by which moves are judged, with the guesses that evolution starts from."""

from typing import Any

from stratagem.players.weight import Weight, ungrouped, weights_model
from stratagem.rules.wingspan.terms import COLUMNS, ROUNDS, Food, Habitat


class Share(Weight):
    """A weight that scales others. The rest are in points, and stand for what is yet to come."""


# Each has a value for each round: `food_1` to `food_4`.
BY_ROUND: dict[str, tuple[tuple[float, ...], float, str]] = {
    "food": ((0.9, 0.9, 0.8, 0.6), 0.2, "a food"),
    "needed_food": ((0.6, 0.6, 0.6, 0.6), 0.2, "more if the best bird in hand lacks it"),
    "paid_food": ((0.8, 0.8, 0.7, 0.6), 0.2, "a food paid for a bird"),
    "egg": ((0.7, 0.5, 0.3, 0.1), 0.2, "a first egg, beyond its point"),
    "card": ((1.0, 0.9, 0.7, 0.4), 0.2, "a card in hand"),
    "card_quality": ((0.3, 0.3, 0.3, 0.3), 0.08, "each point of the best card's promise"),
    "unseen_card": ((3, 1.5, 0.5, 0), 0.8, "the promise of an unseen card"),
    "turn": ((2.5, 3, 3.5, 4), 0.7, "the turn that a bird will take to play"),
    "nectar": ((0.8, 0.8, 0.8, 0.8), 0.25, "a nectar, beyond its worth as food"),
    "goal_place": ((1, 1, 1, 1), 0.3, "a point between goal places, when it is close"),
    "bonus_step": ((0.9, 0.8, 0.7, 0.5), 0.25, "a point of progress on a bonus card"),
    "new_bonus": ((4, 3.5, 3, 2), 0.8, "a new bonus card"),
    "engine_power": ((1, 1, 1, 1), 0.15, "a point that a power should bring"),
    "nest_room": ((0.3, 0.3, 0.3, 0.2), 0.1, "room for an egg"),
    "play": ((0, 0, 0, 0), 0.6, "playing a bird"),
    "forest": ((0, 0, 0, 0), 0.3, "taking the forest's action"),
    "wetland": ((0, 0, 0, 0), 0.3, "taking the wetland's action"),
}
_USES = {"forest": (0.22, 0.2, 0.17, 0.12), "grassland": (0.25, 0.3, 0.35, 0.45), "wetland": (0.17, 0.15, 0.1, 0.07)}
_SLOTS = {
    "forest": (0.1, 0.16, 0.04, 0.05, 0.0),
    "grassland": (0.1, 0.15, 0.08, 0.12, 0.05),
    "wetland": (0.08, 0.08, 0.02, 0.02, 0.0),
}


def _rounds(*names: str) -> dict[str, Weight]:
    return {
        f"{name}_{number + 1}": Weight(BY_ROUND[name][0][number], BY_ROUND[name][1], BY_ROUND[name][2])
        for name in names
        for number in range(ROUNDS)
    }


GROUPS: dict[str, dict[str, Weight]] = {
    "food": {
        **_rounds("food", "needed_food", "paid_food"),
        **{f"taste_{food.word}": Weight(0, 0.08, f"more for {food.word}") for food in Food if food != Food.NECTAR},
        "food_glut": Share(0.1, 0.04, "share lost for each food held"),
        "needed_promise": Weight(0.05, 0.03, "more for a needed food, for each point of the bird's promise"),
        "needed_second": Share(0.5, 0.15, "the share of a food that the second-best bird lacks"),
        "fed": Share(0.5, 0.3, "having a bird's whole cost, as a share of a needed food"),
        "reroll_hope": Share(0.6, 0.15, "the share of the best food that new dice bring"),
        "fresh_dice": Weight(0.6, 0.3, "a reset of a feeder that shows nothing needed"),
    },
    "eggs": {
        **_rounds("egg", "nest_room"),
        "egg_glut": Share(0.25, 0.1, "share lost for each egg held"),
        "needed_egg": Weight(0.4, 0.25, "more if the best bird in hand lacks it"),
        "full_nests": Weight(0.4, 0.15, "more for room when the nests are nearly full"),
        "own_nest": Weight(0.2, 0.1, "room on a bird that lays on itself"),
        "egg_cost": Share(1.2, 0.3, "promise lost for each egg of a bird's cost"),
    },
    "cards": {
        **_rounds("card", "card_quality", "unseen_card", "turn"),
        "card_glut": Share(0.15, 0.05, "share lost for each card held"),
        "second_card": Share(0.6, 0.15, "the share of the second-best card's promise"),
        "third_card": Share(0.3, 0.12, "the share of the third-best's"),
        "unseen_spread": Share(3, 0.8, "how far an unseen card's promise varies"),
        "further_draw": Share(0.75, 0.12, "the share of each further card drawn"),
        "food_cost": Share(0.7, 0.2, "promise lost for each food of a bird's cost"),
        "lacking_food": Share(0.6, 0.25, "and for each that is lacking"),
        "fresh_tray": Weight(0.2, 0.2, "a reset of the tray"),
    },
    "scoring": {
        **_rounds("nectar", "goal_place", "bonus_step", "new_bonus"),
        "goal_spread": Share(0.7, 0.2, "how far a goal's gap can move in the last turn"),
        "goal_spread_turn": Share(0.12, 0.04, "and more for each turn until it is scored"),
        "goal_spread_eggs": Share(2.5, 0.6, "how many times as far for eggs and food"),
        "next_goal": Share(0.7, 0.2, "the share of a goal one round away"),
        "egg_goal_bird": Share(0.6, 0.25, "the share of an egg's goal that a new nest earns"),
        "nectar_lead": Weight(1.5, 0.5, "a nectar spent, when the habitat is close"),
        "bonus_hand": Share(0.6, 0.2, "the share of a bird in hand, in choosing a bonus card"),
        "bonus_pace": Share(1, 0.25, "how fast a bonus card is expected to fill"),
    },
    "mat": {
        **_rounds("play", "forest", "wetland"),
        **{
            f"{habitat}_slot_{column + 1}": Weight(slots[column], 0.04, "filling this slot, for each turn left")
            for habitat, slots in _SLOTS.items()
            for column in range(COLUMNS)
        },
        "crowding": Share(1, 0.4, "the share of food that a play takes from a better bird"),
        "second_play": Weight(2.5, 0.8, "a power that plays another bird, with the food for it"),
        "sideways": Weight(-0.5, 0.5, "a bird put sideways"),
        **{f"move_to_{habitat.word}": Weight(0.2, 0.25, f"moving a bird to the {habitat.word}") for habitat in Habitat},
    },
    "powers": {
        **_rounds("engine_power"),
        **{
            f"{habitat}_use_{number + 1}": Share(uses[number], 0.04, f"the share of turns left spent in the {habitat}")
            for habitat, uses in _USES.items()
            for number in range(ROUNDS)
        },
        "row_focus": Share(0.08, 0.06, "share added to that for each bird in the row"),
        "pink_use": Share(0.3, 0.07, "uses of a pink power in a turn"),
        "teal_use": Share(0.8, 0.2, "uses of a teal power in a round"),
        "white_use": Share(0.9, 0.2, "the share of the food and cards of a white power"),
        "per_bird": Share(0.3, 0.1, "the share of the birds on the mat that a power for each reaches"),
        "power_egg": Share(1.1, 0.2, "a power's egg"),
        "power_food": Share(0.8, 0.2, "its food of one kind"),
        "power_any_food": Share(1.2, 0.25, "its food of any kind"),
        "power_die": Share(1.0, 0.2, "its die"),
        "power_nectar": Share(1.5, 0.3, "its nectar"),
        "power_card": Share(1.0, 0.2, "its card"),
        "power_play": Share(1.0, 0.4, "its bird played"),
        "power_move": Share(0.7, 0.25, "its move to another habitat"),
        "power_repeat": Share(1.0, 0.3, "its repeat of another power"),
        "power_paid_food": Share(0.7, 0.2, "a food that it costs"),
        "power_paid_egg": Share(1.0, 0.2, "an egg that it costs"),
        "power_paid_card": Share(0.7, 0.2, "a card that it costs"),
        "far_from_home": Share(0.3, 0.2, "share added to food, eggs and cards from another habitat's row"),
        "gift": Weight(0.5, 0.2, "what a rival's food, egg or card costs"),
        "row_powers": Share(1, 0.12, "the share of a row's powers, in choosing an action"),
    },
    "timing": {
        "keep_promise": Weight(0.3, 0.1, "each point of promise of a bird kept at the start"),
        "keep_cost": Weight(0.3, 0.2, "lost for each food of its cost"),
        "keep_price": Weight(0, 0.4, "lost for keeping it"),
        "keep_more": Weight(0.4, 0.2, "and for each bird already kept"),
        "one_turn_left": Share(0.5, 0.2, "the share of food and cards with one turn to come"),
        "two_turns_left": Share(0.75, 0.15, "with two"),
        "three_turns_left": Share(0.9, 0.15, "with three"),
    },
}
WEIGHTS = ungrouped(GROUPS)
Weights: Any = weights_model(GROUPS, __name__)
_TIE_BREAK = 0.01


def points_now() -> Any:
    """Weights for which only this turn's points count. What is to come only breaks ties."""
    return Weights(**{name: each.guess * _TIE_BREAK for name, each in WEIGHTS.items() if not isinstance(each, Share)})

"""The vocabulary's birds, foods and counts, in words."""

from collections.abc import Sequence

from stratagem.core.spelling import capital
from stratagem.rules.wingspan.bird import Cost
from stratagem.rules.wingspan.objectives import BonusCard
from stratagem.rules.wingspan.terms import Food, Tag
from stratagem.rules.wingspan.vocabulary import Birds, Count, Measure, Scope

ACTIONS = {"forest": "gain food", "grassland": "lay eggs", "wetland": "draw cards"}
GOODS = ("food", "egg", "card")  # by habitat
_TAGS = {
    **{tag: f"with a {tag.word} nest" for tag in Tag if tag <= Tag.STAR},
    **{tag: f"with a {tag.word} power" for tag in (Tag.BROWN, Tag.PINK, Tag.TEAL, Tag.YELLOW)},
    **{tag: f"able to live in the {tag.word[9:]}" for tag in Tag if tag.word.startswith("lives_in")},
    **{tag: f"able to live only in the {tag.word[5:]}" for tag in Tag if tag.word.startswith("only_")},
    **{tag: f"with {tag.word[5:].replace('_', ' ')} in the cost" for tag in Tag if tag.word.startswith("eats_")},
    Tag.WHITE: "with a white power or none",
    Tag.MANY_HABITATS: "able to live in more than one habitat",
    Tag.COSTS_THREE: "costing 3 food",
    Tag.PREDATOR: "with a predator's power",
    Tag.FLOCKING: "with a flocking power",
    Tag.BEAK_LEFT: "with a beak that points left",
    Tag.BEAK_RIGHT: "with a beak that points right",
    Tag.BODY_NAME: "named for a part of the body",
    Tag.COLOUR_NAME: "named for a colour",
    Tag.PERSON_NAME: "named for a person",
    Tag.PLACE_NAME: "named for a place",
    Tag.UNDER_FOUR_POINTS: "worth 3 points or fewer",
    Tag.OVER_FOUR_POINTS: "worth 5 points or more",
    Tag.SMALL: "of 30 cm or less",
    Tag.LARGE: "over 65 cm",
    Tag.DOUBLE: "counting double for goals",
    Tag.LARDER: "whose cached food can be spent",
    Tag.WHEN_PLAYED: "with a white power",
    Tag.BONUS_POWER: "with a power that draws or scores bonus cards",
    Tag.SMALL_CLUTCH: "with room for 2 eggs or fewer",
}
_SCOPES = {
    Scope.ROW: "in this habitat",
    Scope.COLUMN: "in this column",
    Scope.CROSS: "in this row or column",
    Scope.ADJACENT: "next to this one",
    Scope.BESIDE: "directly left or right of this one",
    Scope.LEFTWARD: "to the left of this one",
    Scope.PLAYED: "just played",
    Scope.SAME_NEST: "with that card's kind of nest",
    Scope.GROUP: "in one group of adjacent birds with one kind of nest",
    Scope.FULL_COLUMNS: "in a full column",
    Scope.SMALLEST: "with the smallest wingspan",
    Scope.MIDDLE: "in the middle place",
}
# With {bird} or {birds} for those that are counted; one, and many.
_MEASURES = {
    Measure.DONE: ("of those",) * 2,
    Measure.HALF_DONE: ("pair of those", "pairs of those"),
    Measure.PLAYERS_AND_ONE: ("player and once more", "players and one"),
    Measure.PLAYERS: ("player", "players"),
    Measure.HITS: ("hit", "hits"),
    Measure.SCORED: ("point scored", "points scored"),
    Measure.RECEIVED: ("food given to you",) * 2,
    Measure.SUCCESSES: ("of them that succeeds", "of them that succeed"),
    Measure.CARD: ("{bird} just shown", "{birds} just shown"),
    Measure.CARD_COST: ("{food} in that card's cost",) * 2,
    Measure.REVEALED_WINGSPAN: ("cm of wingspan on the cards turned over",) * 2,
    Measure.REVEALED_POINTS: ("point on the cards turned over", "points on the cards turned over"),
    Measure.DICE: ("die in the feeder{showing}", "dice in the feeder{showing}"),
    Measure.TAKEN: ("{food} taken from the feeder this turn",) * 2,
    Measure.TOP_DISCARD: ("{bird} on top of the discards", "{birds} on top of the discards"),
    Measure.TRAY: ("{bird} in the tray", "{birds} in the tray"),
    Measure.BIRDS: ("{bird}", "{birds}"),
    Measure.BIRDS_WITH_EGGS: ("{bird} holding an egg", "{birds} holding an egg"),
    Measure.BIRDS_WITHOUT_EGGS: ("{bird} holding no egg", "{birds} holding no egg"),
    Measure.BIRDS_WITH_TUCKED_CARDS: ("{bird} with a tucked card", "{birds} with a tucked card"),
    Measure.BIRDS_LAID_ON: ("{bird} laid on this turn", "{birds} laid on this turn"),
    Measure.FULL_NESTS: ("{bird} with a full nest", "{birds} with full nests"),
    Measure.BIRDS_WITH_FOUR_EGGS: ("{bird} holding 4 eggs or more", "{birds} holding 4 eggs or more"),
    Measure.EGGS: ("egg on {birds}", "eggs on {birds}"),
    Measure.EGG_PAIRS: ("pair of eggs on {birds}", "pairs of eggs on {birds}"),
    Measure.EGG_TRIOS: ("set of 3 eggs on {birds}", "sets of 3 eggs on {birds}"),
    Measure.EGG_SETS: ("set of an egg in each habitat", "sets of an egg in each habitat"),
    Measure.EMPTY_SLOTS: ("empty slot{where}", "empty slots{where}"),
    Measure.LONGEST_ROW: ("bird in the fullest habitat", "birds in the fullest habitat"),
    Measure.SHORTEST_ROW: ("bird in the emptiest habitat", "birds in the emptiest habitat"),
    Measure.FULL_COLUMNS: ("full column", "full columns"),
    Measure.FOOD_IN_COSTS: ("{food} in the costs of played {birds}",) * 2,
    Measure.HAND: ("card in hand", "cards in hand"),
    Measure.SUPPLY: ("{food} in your supply",) * 2,
    Measure.FOOD_KINDS: ("kind of food in your supply", "kinds of food in your supply"),
    Measure.CACHED: ("{food} cached on {birds}",) * 2,
    Measure.ACTIONS: ("kind of action taken this round", "kinds of action taken this round"),
    Measure.ROWS_WITH_EGG_PAIR: (
        "habitat where a bird holds 2 eggs or more",
        "habitats where a bird holds 2 eggs or more",
    ),
    Measure.CUBES: ("cube on {action}", "cubes on {action}"),
    Measure.COLUMN_COLOURS: ("column of three colours of power", "columns of three colours of power"),
    Measure.ROW_COLOURS: ("colour of power in the best habitat", "colours of power in the best habitat"),
    Measure.WINGSPAN_RUN: (
        "bird{where} in a run of rising or falling wingspans",
        "neighbours{where} with rising or falling wingspans",
    ),
    Measure.POINTS_RUN: (
        "bird{where} in a run of rising or falling points",
        "neighbours{where} with rising or falling points",
    ),
    Measure.NEST_KINDS: ("kind of nest{where}", "kinds of nest{where}, with each star as one more"),
    Measure.NEST_SETS: ("set of the four nests", "sets of the four nests"),
    Measure.NEST_MATCHES: ("column with two like nests, and 3 for each with three", "points for like nests in columns"),
    Measure.NOTHING: ("nothing",) * 2,
}


def joined(words: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def foods_text(foods: Sequence[Food], otherwise: str = "food") -> str:
    return joined([food.word for food in foods], "or") if foods else otherwise


def seat_words(players: int) -> list[str]:
    return [f"player {seat + 1}" for seat in range(players)]


def face_text(face: str) -> str:
    return face.replace("/", " or ")


def cost_text(cost: Cost) -> str:
    words = [food.word for food in cost.foods] + ["any"] * cost.wild
    counted = [f"{words.count(word)} {word}".removeprefix("1 ") for word in dict.fromkeys(words)]
    return ("/" if cost.is_choice else " + ").join(counted) or "free"


def birds_text(birds: Birds, noun: str = "bird") -> str:
    """Names some birds, without an article: `other bird in the forest with a bowl nest`."""
    if birds == Birds(Scope.THIS):
        return "this bird"
    is_other = birds.but_this or birds.scope in (Scope.OTHER, Scope.CROSS)
    bounds = [f"{word} {cm} cm" for word, cm in (("under", birds.under), ("over", birds.over)) if cm]
    tags = [" or ".join(_TAGS[tag] for tag in birds.tags)] if birds.tags else []
    return " ".join(["other " * is_other + noun + _where(birds), *tags, *bounds])


def _where(birds: Birds) -> str:
    places = [_SCOPES.get(birds.scope), birds.habitat is not None and f"in the {birds.habitat.word}"]
    return "".join(f" {place}" for place in places if place)


def count_text(count: Count, many: bool) -> str:
    habitat = count.birds.habitat
    return _MEASURES[count.measure][many].format(
        bird=birds_text(count.birds),
        birds=birds_text(count.birds, "birds"),
        where=_where(count.birds),
        food=foods_text(count.foods),
        showing=f" showing {foods_text(count.foods)}" * bool(count.foods),
        action="'play a bird'" if habitat is None else f"the {habitat.word}",
    )


def bonus_text(card: BonusCard) -> str:
    if card.each:
        return f"{card.each} point{'s' * (card.each > 1)} for each {count_text(card.count, many=False)}."
    steps = ", ".join(f"{points} points for {least}" for least, points in card.milestones.items())
    counted = count_text(card.count, many=True)
    return f"{capital(counted)}: {steps} or more."

"""A seat's view of a game, as clients get it."""

from functools import cache, lru_cache
from typing import Any

from stratagem.core.aliases import Json
from stratagem.core.bits import members
from stratagem.formats.wingspan.cards_json import bird_json, bonus_json, goal_json, step_json
from stratagem.formats.wingspan.decisions import move_description, task_text
from stratagem.formats.wingspan.questions import action_text
from stratagem.rules.wingspan.book import RuleBook
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import thing_of
from stratagem.rules.wingspan.notation import move_parts
from stratagem.rules.wingspan.terms import COLUMNS, FACES, NO_CARD, PLAY_BIRD, ROUNDS, Food, Habitat
from stratagem.rules.wingspan.vocabulary import Effect

_ROWS = ("forest", "grasslands", "wetlands")
_bonus_card, _goal = cache(bonus_json), cache(goal_json)


@lru_cache(maxsize=32)
def _bird_cards(book: RuleBook) -> list[Json]:
    return [bird_json(*card) for card in zip(range(len(book.birds)), book.birds, book.rules.set_names(), strict=True)]


@cache
def _actions(mat: str) -> list[list[str]]:
    return [[action_text(mat, habitat, filled) for filled in range(COLUMNS + 1)] for habitat in Habitat]


def view_json(game: Engine, seat: int) -> Json:
    """Writes a seat's view; a spectator is -1. Views share their cards, so change none. At the end, all is shown."""
    view = game if game.is_over else game.observe(seat)
    table, cards = view.table, _bird_cards(view.book)
    active = int(table["active"])
    return {
        "game_id": None,  # the arena fills it in
        "round": min(int(table["round_number"]), ROUNDS - 1),
        "active_player": None if view.is_over else active if active >= 0 else view.mover,
        "decision": None if view.is_over else _decision(view),
        "players": [_player(view, other, other == seat) for other in range(view.rules.players)],
        "visibleDeckCards": [cards[card] for card in table["tray"] if card != NO_CARD],
        "deckSize": int(view.state["secrets"]["deck"]["count"]),
        "discards": [
            cards[card] for card in table["discards"]["cards"][: table["discards"]["count"]] if card != NO_CARD
        ],
        "sharedBonusCards": [*map(_bonus_card, members(table["shared_bonus"]))],
        "birdFeeder": [face.split("/") for face, dice in zip(FACES, table["feeder"], strict=True) for _ in range(dice)],
        "roundEndGoals": [_goal(int(goal)) for goal in table["goals"]],
        "goalSide": view.rules.goal_side,
        "mat": view.rules.mat_name,
        "actions": _actions(view.rules.mat_name),
    }


def moves_json(game: Engine) -> list[Json]:
    return [move_parts(game, move) | {"description": move_description(game, move)} for move in game.moves]


def score_json(view: Engine, seat: int) -> Json:
    points = {_camel(source.word): points for source, points in view.points(seat).items()}
    return points | {"total": sum(points.values())}


def _decision(view: Engine) -> Json:
    cards, power, paid_for = _bird_cards(view.book), view.frame["power"], view.table["bill"]["card"]
    return {
        "seat": view.mover,
        "text": task_text(view),
        "step": step_json(view.step),
        "cards": [cards[thing_of(move)] for move in view.moves if view.step.effect == Effect.DRAFT],
        "powerOf": None if power == NO_CARD else int(power),
        "payingFor": None if paid_for == NO_CARD else cards[paid_for],
    }


def _player(view: Engine, seat: int, is_own: bool) -> Json:
    player, hand, cards = view.table["players"][seat], view.state["hands"][seat], _bird_cards(view.book)
    bonus_cards, cubes, size = members(hand["bonus"]), player["cubes"].tolist(), int(player["hand_size"])
    slots = _slots(player, cards)
    rows = {
        name: {
            "cardSlots": slots[COLUMNS * habitat :][:COLUMNS],
            "cachedNectar": int(player["nectar_spent"][habitat]),
            "cubes": cubes[habitat],
        }
        for habitat, name in zip(Habitat, _ROWS, strict=True)
    }
    return {
        "board": rows | {"playBird": {"cardSlots": [], "cachedNectar": 0, "cubes": cubes[PLAY_BIRD]}},
        "birdCards": [cards[card] for card in hand["cards"][: size if is_own else 0]],
        "setAside": view.set_aside(seat) if is_own else [],
        "bonusCards": [_bonus_card(card) | {"count": view.bonus_count(seat, card)} for card in bonus_cards],
        "offeredBonusCards": [*map(_bonus_card, members(hand["offered"]))],
        "birdCardCount": size,
        "bonusCardCount": len(bonus_cards) + int(hand["unseen_bonus"]),
        "food": dict(zip(_FOODS, player["food"].tolist(), strict=True)),
        "turnsRemaining": int(player["turns"]),
        "goalCounts": [view.goal_count(seat, goal) for goal in view.table["goals"]],
        "goalPoints": player["goal_points"][: view.table["round_number"]].tolist(),
        "score": score_json(view, seat),
    }


def _slots(player: Any, cards: list[Json]) -> list[Json]:
    second_halves, tiles = members(player["sideways"] << 1), members(player["with_tile"])
    columns = (player["slots"][name].tolist() for name in ("bird", "eggs", "tucked", "cached", "copied"))
    return [
        {
            "card": None if bird == NO_CARD else cards[bird],
            "eggs": eggs,
            "tuckedCards": tucked,
            "cachedFood": sum(cached) + (slot in tiles),
            "cachedKinds": {food: count for food, count in zip(_FOODS, cached, strict=True) if count},
            "copiedBonusCard": _bonus_card(copied - 1) if copied else None,
            "secondHalfOfSidewaysCard": slot in second_halves,
        }
        for slot, (bird, eggs, tucked, cached, copied) in enumerate(zip(*columns, strict=True))
    ]


def _camel(word: str) -> str:
    first, *others = word.split("_")
    return first + "".join(map(str.capitalize, others))


_FOODS = [food.word for food in Food]

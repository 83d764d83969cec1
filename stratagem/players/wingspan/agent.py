"""A player as compiled code reads it: its weights, and what they make of each bird of one rule book."""

import re
from enum import auto
from typing import Any, TypeAlias

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import record
from stratagem.core.dense import aligned_record
from stratagem.players.wingspan.critic import CRITIC, built_in_critic
from stratagem.players.wingspan.net import NETWORKS, write_trained
from stratagem.players.wingspan.player_file import Budget, PlayerFile
from stratagem.players.wingspan.weights import WEIGHTS
from stratagem.players.wingspan.yields import GOODS, Good, yields_of
from stratagem.rules.wingspan.book import STEP_ROOM, RuleBook
from stratagem.rules.wingspan.objectives import BONUS_CARDS
from stratagem.rules.wingspan.terms import COLUMNS, FOODS, HABITATS, MATS, MOST_BIRDS, ROUNDS, Food, Habitat, Numbered
from stratagem.rules.wingspan.vocabulary import Birds, Effect, Scope, Trigger

Agent: TypeAlias = Any
BirdFacts: TypeAlias = Any
_REAL = np.float64
LAST_TURNS = 4


class Kind(Numbered):
    RANDOM = auto()
    WEIGHTS = auto()
    SEARCH = auto()


_BY_ROUND = sorted({name[:-2] for name in WEIGHTS if re.search(r"(?<!slot)_\d$", name)})
_SINGLE = [name for name in WEIGHTS if not name[-1].isdigit()]
# All the weights of one round, so that `weights.food` is this round's.
_WEIGHTS = record(**dict.fromkeys((*_BY_ROUND, *_SINGLE), _REAL))
_WORTH = record(points=_REAL, per_bird=_REAL, later=_REAL, per_turn=(_REAL, HABITATS))
_BUDGET = record(
    **{name: _REAL if field.annotation is float else np.int64 for name, field in Budget.model_fields.items()}
)
AGENT = record(
    kind=np.int64,
    budget=_BUDGET,
    fades=(_REAL, LAST_TURNS + 1),
    tastes=(_REAL, FOODS),
    moves_to=(_REAL, HABITATS),
    slots=(_REAL, (HABITATS, COLUMNS + 1)),
    rounds=(_WEIGHTS, ROUNDS),
    birds=(_WORTH, (ROUNDS, MOST_BIRDS)),
    critic=CRITIC,
)
# What every player knows of one rule book.
BIRD_FACTS = record(
    networks=NETWORKS,  # first, to be aligned; large, and so left blank unless a player has them
    gives=(np.int64, (HABITATS, COLUMNS + 1)),
    sells=(np.int64, (HABITATS, COLUMNS + 1)),
    bonus_paces=(_REAL, len(BONUS_CARDS)),
    leads_on=(np.uint8, STEP_ROOM),
    is_free=(np.uint8, STEP_ROOM),
    is_gift=(np.uint8, STEP_ROOM),
    lays_on_itself=(np.uint8, MOST_BIRDS),
    powers=(_REAL, (MOST_BIRDS, GOODS)),
    first=(_REAL, (STEP_ROOM, GOODS)),
    further=(_REAL, (STEP_ROOM, GOODS)),
)
_HOME_GOODS = ((Good.FOOD, Good.ANY_FOOD, Good.DIE, Good.NECTAR), (Good.EGG,), (Good.CARD,))
_PINK_RARITY = {Trigger.LAYS_EGGS: 1.0, Trigger.HAS_GAINED_FOOD: 0.7, Trigger.TUCKS: 0.8, Trigger.GAINS_NECTAR: 0.7}
_PINK_RARITY |= {Trigger.HAS_DRAWN_CARDS: 0.7, Trigger.GAINS: 0.7, Trigger.UPGRADES: 0.7, Trigger.DRAWS_BONUS: 0.15}
_RARE_PINK = 0.35


def facts_of(book: RuleBook, with_networks: bool = False) -> Array:
    facts, yields = aligned_record(BIRD_FACTS), yields_of(book)
    spaces = [row.split() for row in MATS[book.rules.mat_name]]
    facts["gives"] = [[int(space[0]) for space in row] for row in spaces]
    facts["sells"] = [[space.count("+") for space in row] for row in spaces]
    facts["leads_on"] = (abs(yields.first) + abs(yields.further)).max(axis=1) > 1e-9
    facts["lays_on_itself"][0, : len(book.birds)] = [
        any(step.effect == Effect.LAY and step.on == Birds(Scope.THIS) for step in bird.ability.steps)
        and bird.ability.trigger != Trigger.PLAYED
        for bird in book.birds
    ]
    for name in ("bonus_paces", "is_free", "is_gift", "powers", "first", "further"):
        facts[name] = getattr(yields, name)
    if with_networks:
        write_trained(facts[0]["networks"], book)
    return facts


def agent_of(file: PlayerFile, book: RuleBook) -> Array:
    """Builds the player's AGENT record, as an array of one."""
    agents = np.zeros(1, AGENT)
    agent, weights = agents[0], dict(file.weights_for(book.rules))
    agent["kind"] = {"random": Kind.RANDOM, "search": Kind.SEARCH}.get(file.kind, Kind.WEIGHTS)
    for name, value in file.search or ():
        agent["budget"][name] = value
    for name, value in built_in_critic(book.rules.mat_name).items() if file.search and file.search.critic else ():
        agent["critic"][name] = value
    agent["fades"] = 0, weights["one_turn_left"], weights["two_turns_left"], weights["three_turns_left"], 1
    agent["tastes"] = [weights.get(f"taste_{food.word}", 0) for food in Food]
    agent["moves_to"] = [weights[f"move_to_{habitat.word}"] for habitat in Habitat]
    agent["slots"][:, :COLUMNS] = [
        [weights[f"{habitat.word}_slot_{column + 1}"] for column in range(COLUMNS)] for habitat in Habitat
    ]
    for number in range(ROUNDS):
        now = weights | {name: weights[f"{name}_{number + 1}"] for name in _BY_ROUND}
        agent["rounds"][number] = tuple(now[name] for name in (*_BY_ROUND, *_SINGLE))
        _appraise(agent["birds"][number], now, ROUNDS - number, book)
    return agents


def _appraise(worths: Array, now: dict[str, float], rounds_left: int, book: RuleBook) -> None:
    powers, birds = yields_of(book).powers, book.records["birds"][0]
    prices = np.array([now.get(f"power_{good.word}", 0) * (-1 if good >= Good.PAID_FOOD else 1) for good in Good])
    prices[Good.POINT], prices[Good.GIFT], prices[Good.PER_BIRD] = 1, -now["gift"], 2
    trigger, engine = birds["trigger"], now["engine_power"]
    each_use = np.maximum(0, powers @ prices) * engine
    for habitat in Habitat:
        from_afar = [good for home, goods in enumerate(_HOME_GOODS) if home != habitat for good in goods]
        uses = now[f"{habitat.word}_use"] * (trigger == Trigger.ACTIVATED)
        away = engine * now["far_from_home"] * powers[:, from_afar] @ prices[from_afar]
        worths["per_turn"][:, habitat] = uses * (each_use + away)
    rarity = np.array([_PINK_RARITY.get(each, _RARE_PINK) * (each > Trigger.GAME_END) for each in Trigger])
    chances = 1 - (1 - np.clip(now["pink_use"] * rarity, 0, 1)) ** (book.rules.players - 1)
    worths["per_turn"] += (chances[trigger] * each_use)[:, None]

    is_white, is_once = trigger == Trigger.PLAYED, np.isin(trigger, (Trigger.PLAYED, Trigger.GAME_END))
    sure = is_once * np.maximum(0, powers[:, Good.POINT] + 0.8 * powers[:, Good.EGG] - powers[:, Good.PAID_EGG])
    worths["points"] = birds["points"] + sure + is_once * powers[:, Good.BONUS] * now["new_bonus"]
    worths["per_bird"] = is_once * powers[:, Good.PER_BIRD] * now["per_bird"]
    prices[[Good.POINT, Good.PER_BIRD, Good.EGG, Good.PAID_EGG]] = 0
    worths["later"] = is_white * engine * now["white_use"] * (powers @ prices) + birds["eggs"] * now["nest_room"]
    worths["points"] += (trigger == Trigger.ROUND_END) * each_use * now["teal_use"] * rounds_left

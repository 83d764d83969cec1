"""Describes each bird to the networks by what it is and does, so that a user's own birds are judged too."""

import numpy as np

from stratagem.core.aliases import Array
from stratagem.players.wingspan.yields import yields_of
from stratagem.rules.wingspan.bird import Bird
from stratagem.rules.wingspan.book import RuleBook
from stratagem.rules.wingspan.terms import Food, Tag
from stratagem.rules.wingspan.vocabulary import Effect, Trigger

_TAGS = [tag for tag in Tag if tag <= Tag.LIVES_IN_WETLAND] + [Tag.PREDATOR, Tag.FLOCKING, Tag.DOUBLE, Tag.LARDER]
_TRICKS = (Effect.SIDEWAYS, Effect.COVER, Effect.PAY_WITH_CARDS)
_PINKS = (Trigger.LAYS_EGGS, Trigger.HAS_GAINED_FOOD)


def traits_of(book: RuleBook) -> Array:
    """Gives a row for each bird. What its power yields stands in one place if it recurs, and in another if not."""
    powers = yields_of(book).powers.clip(-4, 4)
    return np.array([_row(bird, goods) for bird, goods in zip(book.birds, powers, strict=False)])


def own_traits(book: RuleBook) -> Array:
    """Gives the rows of a user's own birds, held to the printed birds' range: beyond it the networks only guess."""
    printed, own = np.split(traits_of(book), [len(book.birds) - len(book.rules.birds)])
    held: Array = own.clip(printed.min(axis=0), printed.max(axis=0))
    return held


def _row(bird: Bird, goods: Array) -> list[float]:
    power, price = bird.ability, bird.price
    recurs = power.trigger not in (Trigger.PLAYED, Trigger.GAME_END)
    foods = [price.foods.count(food) / (len(price.foods) if price.is_choice else 1) for food in Food]
    return [
        *goods * recurs,
        *goods * (not recurs),
        *(tag in bird.all_tags for tag in _TAGS),
        *(power.trick == trick for trick in _TRICKS),
        *(power.trigger == trigger for trigger in _PINKS),
        *foods,
        *(bird.points / 3, bird.eggs / 2, price.size / 2, price.wild),
    ]

"""The genes of a doctrine. Who is held in reserve is a gene of each class."""

from collections.abc import Collection
from random import Random
from typing import get_args

from stratagem.genomes.genes import Choice, Gene, Number, Values
from stratagem.players.tcs.doctrine import Doctrine

_RANGES: dict[str, Gene] = {
    "withdraw_below": Number(0, 1),
    "return_at": Number(0, 1),
    "spread": Number(0.02, 1, logarithmic=True),
    "meson_priority": Choice((1, 2, 4, 10, 30, 100)),
    "price_priority": Number(0, 2),
    "least_odds": Number(0, 1),
    "beams_held_back": Number(0, 1),
}
_GENES: dict[str, Gene] = {
    name: _RANGES.get(name) or Choice(get_args(field.annotation))
    for name, field in Doctrine.model_fields.items()
    if name != "reserve"
}


def mutate_doctrine(orders: Values, locked: Collection[str], rng: Random) -> Values:
    """Changes one to three of the keys that are not locked."""
    free, orders = [name for name in _GENES if name not in locked], dict(orders)
    for name in rng.sample(free, min(len(free), rng.choice((1, 1, 2, 3)))):
        orders[name] = _GENES[name].mutate(orders[name], rng)
    return orders

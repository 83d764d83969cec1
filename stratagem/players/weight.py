"""A named number by which a player judges, with the guess that evolution starts from."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import Field, create_model

from stratagem.core.settings import Settings

MOST_WEIGHT = 20


class Weight(NamedTuple):
    guess: float
    step: float  # the size of change that is worth trying
    meaning: str


Groups = Mapping[str, Mapping[str, Weight]]


def ungrouped(groups: Groups) -> dict[str, Weight]:
    return {name: weight for group in groups.values() for name, weight in group.items()}


def weights_model(groups: Groups, module: str, name: str = "Weights") -> Any:
    """Workers find it by its name in that module."""
    fields: dict[str, Any] = {
        key: (float, Field(each.guess, ge=-MOST_WEIGHT, le=MOST_WEIGHT)) for key, each in ungrouped(groups).items()
    }
    return create_model(name, __base__=Settings, __module__=module, **fields)

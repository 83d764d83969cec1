"""A board, and places on it, as people write them."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import field_validator

from stratagem.core.settings import Settings
from stratagem.core.spelling import nearest, quote
from stratagem.rules.catan import geometry
from stratagem.rules.catan.terms import HARBORS, NO_RESOURCE, TERRAINS, TOKENS, Resource

_OTHER_NAMES = {
    Resource.BRICK: "clay hill",
    Resource.LUMBER: "wood timber forest",
    Resource.WOOL: "sheep pasture",
    Resource.GRAIN: "wheat field",
    Resource.ORE: "stone rock mountain",
}
RESOURCE_NAMES = [resource.name.lower() for resource in Resource]
_RESOURCE_WORDS = {word: each for each, words in _OTHER_NAMES.items() for word in (each.name.lower(), *words.split())}
_TERRAIN_NAMES, _HARBOR_NAMES = [*RESOURCE_NAMES, "desert"], [*RESOURCE_NAMES, "any"]


def read_resource(word: str, neither: str = "") -> int:
    """Reads a resource's name. `neither` is a word that is taken too, and gives NO_RESOURCE."""
    known = {**_RESOURCE_WORDS, **({neither: NO_RESOURCE} if neither else {})}
    for spelling in (word.casefold(), word.casefold().removesuffix("s")):
        if spelling in known:
            return int(known[spelling])
    guess = nearest(word, known)
    hint = f"Did you mean {guess!r}?" if guess else f"Use {', '.join(filter(None, [*RESOURCE_NAMES, neither]))}."
    raise ValueError(f"{quote(word)} is not a resource. {hint}")


def read_corner(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text.strip()) or not 1 <= int(text) <= len(geometry.CORNERS):
        raise ValueError(f"{quote(text)} is not a corner: they are numbered 1 to {len(geometry.CORNERS)}.")
    return geometry.CORNERS[int(text) - 1]


def read_edge(text: str) -> int:
    numbers = re.split(r"\s*(?:[-\u2013,]|to)\s*|\s+", text.strip())
    if len(numbers) != 2:
        raise ValueError(f"{quote(text)} is not an edge: give the corners at its ends, as in 12-13.")
    one, other = map(read_corner, numbers)
    if not geometry.NEIGHBOURS[one] >> other & 1:
        raise ValueError(f"corners {numbers[0]} and {numbers[1]} are not neighbours.")
    return geometry.edge_between(one, other)


class Layout(Settings):
    hexes: tuple[str, ...]  # five rows, such as "ore 10, wool 2, lumber 9"
    harbors: dict[str, str]  # each kind by its edge

    def __hash__(self) -> int:
        return hash((self.hexes, frozenset(self.harbors.items())))

    @field_validator("hexes", mode="before")
    @classmethod
    def _read_hexes(cls, given: Any) -> list[str]:
        rows = given if isinstance(given, list | tuple) else [given]
        texts, hexes, problems = [each for row in rows for each in _split_row(row)], [], []
        if len(texts) != geometry.HEXES:
            problems.append(f"there are {len(texts)} hexes, but the board has 19, in rows of 3, 4, 5, 4 and 3.")
        for text in texts[: 2 * geometry.HEXES]:
            try:
                hexes.append(_read_hex(text))
            except ValueError as error:
                problems.append(str(error))
        if problems:
            raise ValueError(" ".join(dict.fromkeys(problems)))
        _require_set([_TERRAIN_NAMES[kind] for kind, _ in hexes], [_TERRAIN_NAMES[kind] for kind in TERRAINS], "hexes")
        _require_set([str(token) for _, token in hexes if token], [str(token) for token in TOKENS], "tokens")
        names = iter(hex_name(*each) for each in hexes)
        return [", ".join(next(names) for _ in range(length)) for length in geometry.ROW_LENGTHS]

    @field_validator("harbors", mode="before")
    @classmethod
    def _read_harbors(cls, given: Any) -> dict[str, str]:
        """A plain list goes clockwise round the usual places, from the top left."""
        if isinstance(given, Mapping):
            edges, kinds = [read_edge(str(edge)) for edge in given], list(given.values())
        else:
            edges = geometry.HARBOR_EDGES.tolist()
            kinds = given if isinstance(given, list) else re.split(r"[,\s]+", str(given).strip())
        if len(kinds) != len(HARBORS) or len(set(edges)) != len(HARBORS):
            raise ValueError(f"give {len(HARBORS)} harbors, each in its own place, not {len(kinds)}.")
        if inland := [geometry.edge_name(edge) for edge in edges if edge not in geometry.COAST]:
            raise ValueError(f"{inland[0]} is not on the coast.")
        words = (re.sub(r"2:1|\s", "", re.sub(r"^(3:1|\?|generic)$", "any", str(kind).lower())) for kind in kinds)
        names = [_HARBOR_NAMES[read_resource(word, "any")] for word in words]
        _require_set(names, [_HARBOR_NAMES[kind] for kind in HARBORS], "harbors", also=["any"] * len(HARBORS))
        return dict(zip(map(geometry.edge_name, edges), names, strict=True))

    @classmethod
    def of(cls, board: Any) -> "Layout":
        harbors = zip(board["harbor_edge"].tolist(), board["harbor_kind"], strict=True)
        return cls.model_validate(
            {
                "hexes": [*map(hex_name, board["terrain"], board["token"])],
                "harbors": {geometry.edge_name(edge): _HARBOR_NAMES[kind] for edge, kind in harbors},
            }
        )

    def lay_on(self, board: Any) -> None:
        hexes = [_read_hex(each) for row in self.hexes for each in _split_row(row)]
        board["terrain"], board["token"] = zip(*hexes, strict=True)
        board["harbor_edge"] = [*map(read_edge, self.harbors)]
        board["harbor_kind"] = [*map(_HARBOR_NAMES.index, self.harbors.values())]


def hex_name(terrain: int, token: int) -> str:
    return f"{_TERRAIN_NAMES[terrain]} {token}" if token else _TERRAIN_NAMES[terrain]


def _split_row(row: Any) -> list[str]:
    text = ", ".join(map(str, row)) if isinstance(row, list) else str(row)
    return re.findall(r"(?i)(?:\d+\s*)?desert(?: *[07]\b)?|[^\W\d]+[ :-]*\d+|\d+[ :-]*[^\W\d]+|\w+", text)


def _read_hex(text: str) -> tuple[int, int]:
    word, number = re.sub(r"[\W\d]", "", text), re.sub(r"[^0-9]", "", text)[:3]
    terrain = read_resource(word or text, "desert")
    if terrain != NO_RESOURCE and (not number or int(number) not in TOKENS):
        raise ValueError(f"{quote(text)} needs a number token from 2 to 12, and not 7.")
    return terrain, 0 if terrain == NO_RESOURCE else int(number)


def _require_set(given: list[str], box: list[str], what: str, also: list[str] | None = None) -> None:
    over, short = Counter(given) - Counter(box), Counter(box) - Counter(given)
    if (over or short) and given != also:
        raise ValueError(
            f"these are not the game's {what}: too many of {', '.join(over) or 'none'}, "
            f"and too few of {', '.join(short) or 'none'}."
        )

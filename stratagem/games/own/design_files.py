"""Reads the designs of a user's game: from files and plain dicts, and from the hall of a game as it once was."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Annotated, Any

from pydantic import PlainValidator, create_model

from stratagem.core.document import Document
from stratagem.core.settings import Name, Settings, SettingsFile
from stratagem.core.spelling import pick, squash
from stratagem.games.own.definition import Design, Game, genes_by_side
from stratagem.games.own.loci import Locus, loci_of
from stratagem.optimizer.storage.records import Hall

_MOST_CARRIED, _MOST_VALUES = 40, 8_000  # a config keeps them, and has a limit of its own


class DesignFile(SettingsFile):
    name: Name = "Unnamed design"
    side: str | None = None

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


KEYS = (*DesignFile.model_fields, "rules", "genes")


class DesignFiles:
    def __init__(self, game: type[Game], rules_model: Any) -> None:
        self._genes = genes_by_side(game)
        self._models: dict[str | None, Any] = {}
        for side, genes in self._genes.items():
            loci = loci_of(genes, game.rules)
            fields: dict[str, Any] = {
                name: (Annotated[Any, PlainValidator(each.read)], ...) for name, each in loci.items()
            }
            self._models[side] = create_model(
                "DesignFile",
                __base__=DesignFile,
                rules=(rules_model, rules_model()),
                genes=(create_model("Genes", __base__=Settings, **fields), ...),
            )

    def read(self, document: Document) -> Any:
        """Validates a design, whose genes may stand under `genes` or by themselves."""
        if not isinstance(document.get("genes"), Mapping):
            document = self._with_genes_gathered(document)
        side = self._side_of(document)
        return document.with_value("side", side).parse(self._models[side])

    def carried_over(self, hall: Hall, rules: Mapping[str, Any]) -> list[Any]:
        """Fits a hall's designs to the genes as they are now. A value that cannot be kept is drawn afresh."""
        side = hall.side if hall.side in self._genes else None
        files = [*(each.design for each in hall.entries), *(each.design for each in hall.mixture)]
        old = [each.get("genes") for each in files]
        designs, rng = [], Random(0)
        for own in [side] if side else self._genes:
            loci = loci_of(self._genes[own], rules)
            fitted = [{name: _fitted(each, genes, rng) for name, each in loci.items()} for genes in old]
            distinct = [each for place, each in enumerate(fitted) if each not in fitted[:place]]
            most = min(_MOST_CARRIED, _MOST_VALUES // 2 // (len(rules) + max(map(_values_in, distinct))))
            designs += [self._models[own](side=own, rules=rules, genes=each) for each in distinct[: max(1, most)]]
        return designs

    def _with_genes_gathered(self, document: Document) -> Document:
        names = {squash(name) for genes in self._genes.values() for name in genes}
        heading = {key: value for key, value in document.data.items() if squash(key) in {*map(squash, KEYS)} - names}
        genes = {key: value for key, value in document.data.items() if key not in heading}
        places = {**document.places, **{("genes", *path): place for path, place in document.places.items()}}
        return replace(document, data={"genes": genes} | heading, places=places)

    def _side_of(self, document: Document) -> str | None:
        sides = [side for side in self._genes if side]
        if (given := document.get("side")) is not None:
            try:
                return pick(given, sides)
            except ValueError as error:
                raise document.fault(("side",), error if sides else "this game has no sides.") from None
        written = {*map(squash, document.get("genes") if isinstance(document.get("genes"), Mapping) else ())}
        strays = {side: len(written ^ {*map(squash, genes)}) for side, genes in self._genes.items()}
        nearest = [side for side, count in strays.items() if count == min(strays.values())]
        if len(nearest) > 1:
            raise document.fault((), f"add the key 'side', to say whose design it is: {' or '.join(sides)}.")
        return nearest[0]


def _fitted(locus: Locus, old: Any, rng: Random) -> Any:
    with suppress(LookupError, TypeError, ValueError, AttributeError):  # the gene is new, or of another kind
        return locus.read(locus.fitted(old[locus.name]))
    return locus.gene.draw(rng)


def _values_in(design: Design) -> int:
    return sum(1 + (len(value) if isinstance(value, list | dict) else 0) for value in design.values())

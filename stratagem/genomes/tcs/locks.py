"""The parts of a fleet that a run may not change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from stratagem.core.errors import KeyedError
from stratagem.core.spelling import nearest, quote, squash
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.rules.tcs.design import ShipClass

FIELDS = frozenset(ShipClass.model_fields) - {"name", "type_code", "published"}


@dataclass(frozen=True)
class Locks:
    doctrine: set[str] = field(default_factory=set)
    classes: dict[str, set[str]] = field(default_factory=dict)  # the locked fields of each class that has any

    @classmethod
    def read(cls, entries: Iterable[str], names: Sequence[str]) -> "Locks":
        """Reads a config's `lock`. `names` are the classes of the fleet that the run starts from, if there is one."""
        meanings: dict[str, tuple[Sequence[str], Iterable[str]]] = {}
        if names:
            meanings |= {"ships": (names, FIELDS), **{key: (names, [key]) for key in FIELDS}}
        for name in names:
            meanings |= {name: ([name], FIELDS), **{f"{name}.{key}": ([name], [key]) for key in FIELDS}}
        meanings |= {f"doctrine.{key}": ((), [key]) for key in Doctrine.model_fields}
        meanings["doctrine"] = ((), Doctrine.model_fields)
        by_spelling = {squash(entry): meaning for entry, meaning in meanings.items()} | meanings
        locks = cls()
        for entry in entries:
            meaning = by_spelling.get(entry) or by_spelling.get(squash(entry))
            if meaning is None:
                raise KeyedError(f"{quote(entry)} names nothing. {_hint(entry, meanings, names)}", "lock")
            classes, keys = meaning
            for name in classes:
                locks.classes.setdefault(name, set()).update(keys)
            if not classes:
                locks.doctrine.update(keys)
        return locks

    def of(self, name: str) -> set[str]:
        return self.classes.get(name, set())

    def design_is_fixed(self, name: str) -> bool:
        return self.of(name) >= FIELDS - {"count"}


def _hint(entry: str, known: Iterable[str], names: Sequence[str]) -> str:
    if not names:
        return "Without start_from, only 'doctrine' or a key such as 'doctrine.range' can be locked."
    if guess := nearest(entry, known):
        return f"Did you mean {guess!r}?"
    return f"Name a class ({', '.join(names)}), a field (armor), both ({names[0]}.armor), 'ships' or 'doctrine'."

"""Rule sets that start from a named preset."""

from collections.abc import Mapping
from typing import Any, ClassVar

from stratagem.core.settings import Settings
from stratagem.core.spelling import pick, squash


class Presets(Settings):
    presets: ClassVar[dict[str, dict[str, Any]]]  # what each changes; the first is the default

    base: str

    @classmethod
    def expand(cls, given: Any) -> Any:
        """A preset's name stands for the preset; a mapping changes the preset that its `base` names."""
        if isinstance(given, str):
            given = {"base": given}
        if not isinstance(given, Mapping):
            return given
        stated = {squash(str(key)): value for key, value in given.items() if value is not None}
        base = pick(stated.get("base", next(iter(cls.presets))), cls.presets, "base")
        inherited = {key: value for key, value in cls.presets[base].items() if squash(key) not in stated}
        changes = {
            key: value
            for key, value in given.items()
            if squash(str(key)) != "base" and (value is not None or key not in inherited)
        }
        return {"base": base, **inherited, **changes}

    def changed_keys(self) -> list[str]:
        preset = type(self)(base=self.base)
        return [key for key, value in self if value != getattr(preset, key)]

    def shorthand(self) -> str | dict[str, Any]:
        """The preset's name, with whatever differs from it."""
        changed = set(self.changed_keys())
        return {"base": self.base, **self.model_dump(mode="json", include=changed)} if changed else self.base

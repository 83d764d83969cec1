"""A fleet as its file holds it: the ships, and the doctrine that commands them."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import readable_up_to
from stratagem.core.spelling import squash
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.design import Fleet
from stratagem.rules.tcs.weapons import Mount

FORMAT_VERSION = 1
MIXTURE_KEY = "mixture"


class FleetFile(Fleet):
    format_version: Annotated[int, readable_up_to(FORMAT_VERSION)] = FORMAT_VERSION
    doctrine: Doctrine = Doctrine()

    @classmethod
    def expand(cls, given: Any) -> Any:
        if isinstance(given, Mapping) and any(squash(str(key)) == MIXTURE_KEY for key in given):
            raise KeyedError("one fleet is needed here. A mixture can only play matches, or be among opponents.")
        return given

    @model_validator(mode="after")
    def _reserve_exists(self) -> Self:
        for index, name in enumerate(self.doctrine.reserve):
            self.class_named(name, "doctrine", "reserve", index)
        return self

    @model_validator(mode="after")
    def _one_spelling_for_each_class(self) -> Self:
        """Names are matched in any case when read, and exactly from then on."""

        def spelt(name: str) -> str:
            return self.ships[self.class_named(name)].name

        for ship in self.ships:
            carries = {spelt(craft): places for craft, places in ship.carries.items()}
            ship.carries.clear()
            ship.carries.update(carries)
        if (reserve := tuple(map(spelt, self.doctrine.reserve))) != self.doctrine.reserve:
            object.__setattr__(self, "doctrine", self.doctrine.model_copy(update={"reserve": reserve}))
        return self

    def as_data(self) -> dict[str, Any]:
        """What a person would write: no defaults, and a spinal mount's factor as its letter."""
        data = self.model_dump(mode="json", exclude_defaults=True)
        for ship, written in zip(self.ships, data["ships"], strict=True):
            written |= {
                key: int(value) for key, value in written.items() if isinstance(value, float) and value.is_integer()
            }
            for armament, weapon in zip(ship.weapons, written.get("weapons", ()), strict=True):
                if armament.mount is Mount.SPINAL:
                    weapon["factor"] = DIGITS[armament.factor]
        heading = {"format_version": FORMAT_VERSION, "name": self.name, "rules": self.rules.shorthand()}
        return heading | {key: value for key, value in data.items() if key not in heading}

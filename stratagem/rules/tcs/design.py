"""Ships and fleets as a designer writes them. Only what cannot be read at all is refused here."""

from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from stratagem.core.errors import KeyedError
from stratagem.core.settings import Name, Settings, Whole
from stratagem.core.spelling import parse_whole, pick, quote, squash
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.components import COMPUTERS, HULLS, SMALL_CRAFT_BELOW
from stratagem.rules.tcs.ruleset import MOST_SHIPS, RuleSet
from stratagem.rules.tcs.weapons import SPINALS, Mount, Weapon, mounts_for

MOST_CLASSES = 100
MOST_TONS = 10_000_000
MOST_BATTERIES = 100_000
MOST_SPARES = 9
HIGHEST_RATING = 60

_HULL_NAMES = {hull.name: number for number, hull in HULLS.items()} | {
    "wedge": 1,
    "needle/wedge": 1,
    "dispersed structure": 7,
}
_COMPUTER_CODES = {computer.code.lower(): name for name, computer in COMPUTERS.items()}


def _factor(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    code = value.strip().upper()
    return DIGITS.index(code) if len(code) == 1 and code in DIGITS else parse_whole(value)


def _configuration(value: Any) -> Any:
    if not isinstance(value, str) or value.strip().isdigit():
        return value
    return _HULL_NAMES[pick(value, _HULL_NAMES)]


def _computer(value: Any) -> str:
    name = squash(str(value)).removeprefix("model")
    name = _COMPUTER_CODES.get(name, name)
    if name not in COMPUTERS or str(value).startswith("-"):
        raise ValueError(f"{quote(value)} is not a computer: write 1 to 9, 1fib to 9fib, 1bis or 2bis.")
    return name


Factor = Annotated[int, BeforeValidator(_factor)]


class Armament(Settings):
    """All of a ship's batteries of one kind."""

    weapon: Weapon
    mount: Mount
    factor: Factor = Field(0, ge=0, le=len(DIGITS) - 1)
    batteries: int = Field(1, ge=1, le=MOST_BATTERIES)

    @model_validator(mode="after")
    def _can_exist(self) -> Self:
        if self.mount not in (mounts := mounts_for(self.weapon)):
            raise KeyedError(f"a {self.weapon} is mounted as one of: {', '.join(mounts)}.", "mount")
        if self.mount is Mount.SPINAL and self.factor not in SPINALS[self.weapon]:
            raise KeyedError("a spinal mount needs a factor from A to T.", "factor")
        if self.mount is not Mount.SPINAL and self.factor > 9:
            raise KeyedError("only a spinal mount has a factor above 9.", "factor")
        if self.mount is Mount.TURRET and not self.factor:
            raise KeyedError("a turret battery needs a factor from 1 to 9.", "factor")
        return self


class Spares(Settings):
    bridge: int = Field(0, ge=0, le=MOST_SPARES)
    computer: int = Field(0, ge=0, le=MOST_SPARES)
    meson_screen: int = Field(0, ge=0, le=MOST_SPARES)
    nuclear_damper: int = Field(0, ge=0, le=MOST_SPARES)


class Printed(Settings):
    """Figures from a published sheet. In a fleet fielded as published they replace the computed ones."""

    cost_mcr: float | None = Field(None, gt=0, le=1e9)
    agility: int | None = Field(None, ge=0, le=9)


class ShipClass(Settings):
    name: Name
    type_code: str = Field("", max_length=4, pattern=r"^[A-Za-z0-9]*$")
    count: int = Field(1, ge=1, le=MOST_SHIPS)
    tons: float = Field(ge=1, le=MOST_TONS)
    configuration: Annotated[int, BeforeValidator(_configuration)] = Field(ge=1, le=9)
    armor: Factor = Field(0, ge=0, le=HIGHEST_RATING)
    jump: Factor = Field(0, ge=0, le=HIGHEST_RATING)
    maneuver: Factor = Field(0, ge=0, le=HIGHEST_RATING)
    power_plant: Factor = Field(0, ge=0, le=HIGHEST_RATING)
    computer: Annotated[str, BeforeValidator(_computer)] = "0"
    bridge: bool = True
    fuel: float | None = Field(None, ge=0, le=MOST_TONS)
    drop_tanks: float = Field(0, ge=0, le=MOST_TONS)
    scoops: bool = False
    purification: bool = False
    meson_screen: int = Field(0, ge=0, le=9)
    nuclear_damper: int = Field(0, ge=0, le=9)
    black_globe: int = Field(0, ge=0, le=9)
    frozen_watch: bool = False
    troops: int = Field(0, ge=0, le=1_000_000)
    low_berths: int = Field(0, ge=0, le=1_000_000)
    cargo: float = Field(0, ge=0, le=MOST_TONS)
    spares: Spares = Spares()
    weapons: tuple[Armament, ...] = Field((), max_length=20)
    carries: dict[Name, Annotated[Whole, Field(ge=1, le=MOST_SHIPS)]] = Field(default_factory=dict)
    launch_tubes: int = Field(0, ge=0, le=1_000)
    published: Printed = Printed()

    @property
    def is_small_craft(self) -> bool:
        return self.tons < SMALL_CRAFT_BELOW


class Fleet(Settings):
    name: Name = "Unnamed fleet"
    rules: RuleSet = RuleSet()
    as_published: bool = False
    ships: tuple[ShipClass, ...] = Field(min_length=1, max_length=MOST_CLASSES)

    @model_validator(mode="after")
    def _classes_fit_together(self) -> Self:
        if (total := sum(ship.count for ship in self.ships)) > MOST_SHIPS:
            raise KeyedError(f"the fleet has {total:,} ships; the limit is {MOST_SHIPS:,}.", "ships")
        names = [ship.name.casefold() for ship in self.ships]
        for index, ship in enumerate(self.ships):
            if names.index(names[index]) < index:
                raise KeyedError(f"two classes are named {quote(ship.name)}.", "ships", index, "name")
            for craft in ship.carries:
                self.class_named(craft, "ships", index, "carries", craft)
        self.craft_before_carriers()
        return self

    def class_named(self, name: str, *path: str | int) -> int:
        """The index of a class. `path` says where the name was written, for the error."""
        for index, ship in enumerate(self.ships):
            if ship.name.casefold() == name.casefold():
                return index
        names = ", ".join(ship.name for ship in self.ships)
        raise KeyedError(f"{quote(name)} is not a class of this fleet, which has: {names}.", *path)

    def craft_before_carriers(self) -> list[int]:
        needs = {index: [*map(self.class_named, ship.carries)] for index, ship in enumerate(self.ships)}
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            index = error.args[1][0]
            message = f"{self.ships[index].name} would end up carrying itself."
            raise KeyedError(message, "ships", index, "carries") from None

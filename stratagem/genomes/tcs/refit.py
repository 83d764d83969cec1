"""A genome for improving somebody's fleet. It is the fleet itself, so whatever is not changed stays as written."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.core.errors import KeyedError
from stratagem.genomes.genes import cross_values
from stratagem.genomes.tcs.dockyard import Dockyard
from stratagem.genomes.tcs.doctrine_genes import mutate_doctrine
from stratagem.genomes.tcs.genome import SPEND
from stratagem.genomes.tcs.knock_outs import turned_down
from stratagem.genomes.tcs.locks import FIELDS, Locks
from stratagem.genomes.tcs.wishes import Wish, class_genes, pick_gene, wish_of
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.design import Printed
from stratagem.rules.tcs.squadron import Squadron

_TRIES = 30
_TRIES_TO_MEND = 400
# A refit changes counts, berths and orders directly.
_NOT_OF_THE_SHIP = ("share", "rider", "carrier", "berths", "reserve")


class RefitGenome:
    def __init__(self, original: FleetFile, locks: Locks, max_classes: int, may_save: bool = False) -> None:
        """Raises KeyedError if the fleet has faults that cannot be mended under the locks."""
        self._locks, self._may_save = locks, may_save
        self._genes = {name: gene for name, gene in class_genes(original.rules).items() if name not in _NOT_OF_THE_SHIP}
        self._ships_are_fixed = all(locks.of(ship.name) == FIELDS for ship in original.ships)
        # A new class would be a way round a locked field.
        self._max_classes = max_classes if all(keys == FIELDS for keys in locks.classes.values()) else 0
        self._start = {"fleet": self._mended(original).as_data(), "spend": 1.0}

    def decode(self, genome: Genome) -> FleetFile:
        return FleetFile.model_validate(genome["fleet"])

    def costed(self, genome: Genome) -> tuple[FleetFile, Squadron]:
        return (fleet := self.decode(genome)), Squadron.of(fleet)

    def founders(self, count: int, rng: Random) -> list[Genome]:
        return [self._start, *(self.mutate(self._start, rng) for _ in range(count - 1))]

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        if self._may_save and rng.random() < 0.3:
            genome = genome | {"spend": SPEND.mutate(genome["spend"], rng)}
        fleet = self.decode(genome)
        if self._ships_are_fixed or rng.random() < 0.3:
            fleet = self._with_new_orders(fleet, rng)
        if not self._ships_are_fixed and rng.random() < 0.9:
            attempts = (self._refit(fleet, genome["spend"], rng) for _ in range(_TRIES))
            fleet = next(filter(None, attempts), fleet)
        return genome | {"fleet": fleet.as_data()}

    polish = mutate  # a refit is already a small change

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        """The first parent, with some of the second's orders and its version of one class."""
        fleet, donor = self.decode(first), self.decode(second)
        orders = cross_values(dict(fleet.doctrine), dict(donor.doctrine), rng) | {"reserve": fleet.doctrine.reserve}
        fleet = fleet.model_copy(update={"doctrine": fleet.doctrine.model_copy(update=orders)})
        yard, donated = Dockyard(fleet, self._locks), rng.choice(donor.ships)
        if not self._ships_are_fixed and donated.name in yard.ships and donated.carries.keys() <= yard.ships.keys():
            yard.ships[donated.name] = donated
            fleet = yard.launch(first["spend"]) or fleet
        return first | {"fleet": fleet.as_data()}

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        fleet = self.decode(genome)
        yard = Dockyard(fleet, self._locks)
        before = {name: yard.wish(name)._replace(reserve=name in fleet.doctrine.reserve) for name in yard.ships}
        classes, orders = turned_down([wish._asdict() for wish in before.values()], dict(fleet.doctrine), trait, value)
        for (name, old), new in zip(before.items(), map(wish_of, classes), strict=True):
            if new._replace(reserve=old.reserve) != old:
                yard.redesign(name, new)
        orders["reserve"] = tuple(name for name, values in zip(before, classes, strict=True) if values["reserve"])
        yard.doctrine = fleet.doctrine.model_copy(update=orders)
        changed = fleet.model_copy(update={"doctrine": yard.doctrine})
        return genome | {
            "fleet": (changed if self._ships_are_fixed else yard.launch(genome["spend"]) or fleet).as_data()
        }

    def _mended(self, original: FleetFile) -> FleetFile:
        """Mends the fleet's faults. Only one whose ships are all locked keeps its allowance to fight as published."""
        if self._ships_are_fixed and original.as_published:
            return original
        ships = tuple(ship.model_copy(update={"published": Printed()}) for ship in original.ships)
        fleet = original.model_copy(update={"ships": ships, "as_published": False})
        if not (faults := Squadron.of(fleet).faults()):
            return fleet
        rng = Random(0)
        attempts = (self._refit(fleet, 1.0, rng) for _ in range(_TRIES_TO_MEND))
        if mended := Dockyard(fleet, self._locks).launch(1.0) or next(filter(None, attempts), None):
            return mended
        listed = "".join(f"\n  {fault}." for fault in faults)
        raise KeyedError(f"under this run's rules and locks, no refit mends these faults:{listed}", "start_from")

    def _with_new_orders(self, fleet: FleetFile, rng: Random) -> FleetFile:
        orders = mutate_doctrine(dict(fleet.doctrine), self._locks.doctrine, rng)
        if "reserve" not in self._locks.doctrine and rng.random() < 0.25:
            toggled = rng.choice(fleet.ships).name
            held = [ship.name for ship in fleet.ships if (ship.name in orders["reserve"]) != (ship.name == toggled)]
            orders["reserve"] = tuple(held)
        return fleet.model_copy(update={"doctrine": fleet.doctrine.model_copy(update=orders)})

    def _refit(self, fleet: FleetFile, spend: float, rng: Random) -> FleetFile | None:
        yard = Dockyard(fleet, self._locks)
        name = rng.choices(fleet.ships, [(ship.count * ship.tons) ** 0.5 for ship in fleet.ships])[0].name
        edits: Sequence[Callable[[], Any]] = (
            lambda: yard.redesign(name, self._varied(yard.wish(name), rng)),
            lambda: yard.recount(name, rng.choice((0.5, 0.8, 1.25, 2))),
            lambda: yard.reberth(name, rng),
            lambda: yard.scrap(name),
            lambda: len(yard.ships) < self._max_classes and yard.add_sister(name, self._varied(yard.wish(name), rng)),
        )
        return yard.launch(spend, favoured=name) if rng.choices(edits, (12, 3, 1, 2, 2))[0]() else None

    def _varied(self, wish: Wish, rng: Random) -> Wish:
        values = wish._asdict()
        for _ in range(rng.choice((1, 2, 3, 5))):
            name = pick_gene(self._genes, values, rng)
            values[name] = self._genes[name].mutate(values[name], rng)
        return wish_of(values)

"""Changes to a fleet that exists. No change touches a locked field, and each says whether it could be made."""

from random import Random

from stratagem.genomes.tcs.encoder import encode
from stratagem.genomes.tcs.locks import Locks
from stratagem.genomes.tcs.ship_decoder import ShipDecoder
from stratagem.genomes.tcs.wishes import CLASS_NAMES, Wish
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.design import ShipClass
from stratagem.rules.tcs.ship_faults import ship_faults
from stratagem.rules.tcs.shipyard import Berths, Blueprint
from stratagem.rules.tcs.squadron import Squadron, class_price


class Dockyard:
    def __init__(self, fleet: FleetFile, locks: Locks) -> None:
        self._fleet, self._locks, self._rules = fleet, locks, fleet.rules
        self._decoder, self.doctrine = ShipDecoder(fleet.rules), fleet.doctrine
        self.ships: dict[str, ShipClass] = {ship.name: ship for ship in fleet.ships}

    def wish(self, name: str) -> Wish:
        return encode(self._blueprint(name), self._rules)

    def redesign(self, name: str, wish: Wish) -> bool:
        old = self.ships[name]
        if self._locks.design_is_fixed(name):
            return False
        built = self._decoder.decode(wish, self._blueprint(name).berths, name)
        if built:
            kept = {key: getattr(old, key) for key in (*self._locks.of(name), "count", "type_code")}
            self.ships[name] = built.ship.model_copy(update=kept)
        return bool(built)

    def recount(self, name: str, factor: float) -> bool:
        count = self.ships[name].count
        return self._change(name, count=max(1, round(count * factor) + (1 if factor > 1 else -1)))

    def reberth(self, name: str, rng: Random) -> bool:
        """One berth more or fewer on each ship of the class, for a craft that cannot jump."""
        riders = [each for each in self.ships if self._is_rider(each)]
        if not riders or name in riders:
            return False
        craft, carries = rng.choice(riders), self.ships[name].carries
        places = carries | {craft: carries.get(craft, 0) + rng.choice((-1, 1))}
        return self._change(name, carries={each: count for each, count in places.items() if count > 0})

    def scrap(self, name: str) -> bool:
        if self._locks.of(name) or len(self.ships) == 1:
            return False
        del self.ships[name]
        return all(
            self._change(ship.name, carries={craft: places for craft, places in ship.carries.items() if craft != name})
            for ship in list(self.ships.values())
            if name in ship.carries
        )

    def add_sister(self, name: str, wish: Wish) -> bool:
        """A new starship class, which starts with about a tenth as many ships."""
        taken = {each.casefold() for each in self.ships}
        sister = next((each for each in CLASS_NAMES if each.casefold() not in taken), None)
        built = sister and self._decoder.decode(wish._replace(rider=False), (), sister)
        if built:
            self.ships[built.ship.name] = built.ship.model_copy(update={"count": 1 + self.ships[name].count // 10})
        return bool(built)

    def launch(self, spend: float, favoured: str = "") -> FleetFile | None:
        """Redesigns faulty classes and fits free counts to the limits, and returns the fleet if it is then legal."""
        for name in sorted(self.ships, key=lambda name: bool(self.ships[name].carries)):
            if ship_faults(self._blueprint(name), self._rules) and not self.redesign(name, self.wish(name)):
                return None
        counts = self._fitted_counts(spend, favoured)
        ships = tuple(ship.model_copy(update={"count": counts[name]}) for name, ship in self.ships.items())
        doctrine = self.doctrine.model_copy(update={"reserve": tuple(filter(self.ships.get, self.doctrine.reserve))})
        fleet = self._fleet.model_copy(update={"ships": ships, "doctrine": doctrine})
        return fleet if min(counts.values()) > 0 and not Squadron.of(fleet).faults() else None

    def _change(self, name: str, **fields: object) -> bool:
        if allowed := self._locks.of(name).isdisjoint(fields):
            self.ships[name] = self.ships[name].model_copy(update=fields)
        return allowed

    def _blueprint(self, name: str) -> Blueprint:
        ship = self.ships[name]
        return Blueprint(ship, self._rules, [Berths(self._blueprint(craft), n) for craft, n in ship.carries.items()])

    def _is_rider(self, name: str) -> bool:
        return self._blueprint(name).ratings.jump < self._rules.jump

    def _fitted_counts(self, spend: float, favoured: str) -> dict[str, int]:
        """Scales the free starship classes together. The favoured one keeps its count, unless it alone is free."""
        built = {name: self._blueprint(name) for name in self.ships}
        unlocked = [name for name in self.ships if "count" not in self._locks.of(name)]
        riders = [name for name in unlocked if self._is_rider(name)]
        free = [name for name in unlocked if name not in riders]
        dearest = max(free, key=lambda name: built[name].cost_mcr * built[name].ship.count, default="")
        scaled = [name for name in free if name != favoured or name == dearest]

        def counts_at(scale: float) -> dict[str, int]:
            counts = {name: ship.count for name, ship in self.ships.items()}
            counts |= {name: max(1, round(scale * counts[name])) for name in scaled}
            for rider in riders:
                counts[rider] = sum(counts[name] * ship.carries.get(rider, 0) for name, ship in self.ships.items())
            return counts

        def fits(counts: dict[str, int]) -> bool:
            price = sum(class_price(built[name].cost_mcr, count) for name, count in counts.items())
            pilots = sum(built[name].pilots * count for name, count in counts.items())
            return price <= spend * self._rules.budget_mcr and pilots <= self._rules.pilots

        low, high = 0.0, float(self._rules.pilots)
        for _ in range(24):
            middle = (low + high) / 2
            low, high = (middle, high) if fits(counts_at(middle)) else (low, middle)
        return counts_at(low)

"""A person's fire orders for one exchange. Batteries that they say nothing of are left to the doctrine."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from stratagem.core.errors import InputError
from stratagem.players.tcs.command import BY_DOCTRINE, MOST_SALVOS, Command
from stratagem.rules.tcs.combat.chances import Shot, chances, shots_of
from stratagem.rules.tcs.combat.readiness import free_batteries
from stratagem.rules.tcs.combat.state import Battle
from stratagem.rules.tcs.combat.terms import Range

Weapon = tuple[int, int]  # a ship's index, and a position in its USP


class FireOrders:
    def __init__(self, battle: Battle, number: int) -> None:
        self._battle, self._side, self._enemy = battle, battle.sides[number], battle.sides[1 - number]
        self._aimed: dict[Weapon, Counter[tuple[int, Shot]]] = {}  # batteries, by target and shot

    def free(self, weapon: Weapon) -> int:
        ship = self._side.ships[weapon[0]]
        return int(free_batteries(ship, self._side.classes[ship.kind], weapon[1])) if ship.in_line else 0

    def fire(self, weapons: Iterable[Weapon], targets: Sequence[int]) -> tuple[Counter[Shot], Counter[Shot]]:
        """Deals the batteries evenly over the targets that they can hurt. Returns those that fire, and the rest."""

        @cache
        def within_reach(shots: tuple[Shot, ...]) -> list[int]:
            kinds = {self._likeness(target): target for target in targets}
            hurt = {likeness for likeness, target in kinds.items() if any(self._hurts(each, target) for each in shots)}
            return [target for target in targets if self._likeness(target) in hurt]

        aimed, firing, useless = dict(self._aimed), Counter[Shot](), Counter[Shot]()
        for weapon in weapons:
            ship, batteries = self._side.ships[weapon[0]], self.free(weapon)
            shots = shots_of(self._battle.rulings, ship, self._side.classes[ship.kind], weapon[1])
            if reached := within_reach(tuple(shots)):
                first = firing.total()
                aimed[weapon] = Counter((reached[(first + n) % len(reached)], shots[0]) for n in range(batteries))
            (firing if reached else useless)[shots[0]] += batteries
        if len(set().union(*aimed.values())) > MOST_SALVOS:
            raise InputError(f"That makes more than {MOST_SALVOS:,} separate salvos: name fewer targets.")
        self._aimed = aimed
        return firing, useless

    def hold(self, weapons: Iterable[Weapon]) -> None:
        self._aimed |= {weapon: Counter() for weapon in weapons}

    def clear(self) -> None:
        self._aimed = {}

    def give_to(self, command: Command) -> None:
        salvos = Counter[tuple[int, Shot]]()
        command.ordered[:] = BY_DOCTRINE
        for weapon, batteries in self._aimed.items():
            command.ordered[weapon] = batteries.total()
            salvos.update(batteries)
        in_order = sorted(salvos, key=lambda salvo: (salvo[0], -salvo[1].factor, salvo[1].attack, -salvo[1].computer))
        for place, (target, shot) in enumerate(in_order):
            command.salvos[place] = (target, *shot, salvos[target, shot])
        command.has_orders, command.salvo_count = bool(self._aimed), len(salvos)

    def _likeness(self, target: int) -> tuple[int, bool]:
        ship = self._enemy["ships"][target]
        return int(ship["ready"]["profile"]), bool(ship["evading"])

    def _hurts(self, shot: Shot, target: int) -> bool:
        ship = self._enemy.ships[target]
        return (
            chances(self._battle.rulings, shot, ship, self._enemy.classes[ship.kind]).harm(Range(self._battle.range))
            > 0
        )

"""What a fleet's weapons can do to an enemy's ships at best, from the combat tables alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import numpy as np
from pydantic import BaseModel

from stratagem.games.tcs.battles import Contender
from stratagem.players.tcs.engagement import Engagement
from stratagem.rules.tcs.combat.chances import Shot, armory, chances

Step = Literal["to hit", "defensive fire", "screens", "armor"]


class Untouchable(BaseModel):
    """A class that no weapon of the fleet can damage, at either range."""

    name: str
    outline: str
    only_when_evading: bool
    failed_at: list[Step]


class Reach:
    def __init__(self, room: Engagement, fleet: Contender, enemy: Contender) -> None:
        """Sets the fleets out in the `room` whenever it has to look at them."""
        self._room, self._battle, self._forces, self._enemy = room, room.battle, [fleet.force, enemy.force], enemy
        self._room.begin(self._forces, 0)
        own, self._firsts = (
            np.unique(each.muster.roster["kind"], return_index=True)[1].tolist() for each in self._forces
        )
        self.armories = [
            armory(
                self._battle, number, {ship.name: index for ship, index in zip(side.fleet.ships, firsts, strict=True)}
            )
            for number, (side, firsts) in enumerate(((fleet, own), (enemy, self._firsts)))
        ]

    def untouchables(self) -> Iterator[Untouchable]:
        self._room.begin(self._forces, 0)
        squadron, shots = self._enemy.squadron, [*self.armories[0]]
        for kind, built in enumerate(squadron.classes):
            for evades in (False, True)[: 1 + self._may_evade(kind)]:
                if all(self._obstacles(shots, kind, evades)):
                    agility = squadron.fighting_agility(built)
                    yield Untouchable(
                        name=built.ship.name,
                        outline=f"{built.ship.tons:,.0f} t, armor {built.armor}, agility {agility}",
                        only_when_evading=evades,
                        failed_at=sorted({*filter(None, self._obstacles(shots, kind, evades))}, reverse=True),
                    )
                    break

    def ships_by_obstacle(self, weapon: str) -> dict[Step | None, int]:
        """Counts the enemy's ships by the step that keeps this weapon from hurting them, if one does."""
        self._room.begin(self._forces, 0)
        shots, ships = [shot for shot in self.armories[0] if shot.name == weapon], defaultdict[Step | None, int](int)
        for kind, ship in enumerate(self._enemy.fleet.ships):
            obstacles = [*self._obstacles(shots, kind, self._may_evade(kind))]
            ships[obstacles[0] if all(obstacles) else None] += ship.count
        return ships

    def _may_evade(self, kind: int) -> bool:
        ready = self._battle.sides[1].ships[self._firsts[kind]].ready
        return self._enemy.fleet.doctrine.emergency_agility != "never" and bool(ready.emergency_agility > ready.agility)

    def _obstacles(self, shots: Iterable[Shot], kind: int, evades: bool) -> Iterator[Step | None]:
        """Gives for each shot the first step that no throw of the dice gets past."""
        side = self._battle.sides[1]
        target = side.ships[self._firsts[kind]]
        target.evading = evades
        for shot in shots:
            odds = chances(self._battle.rulings, shot, target, side.classes[kind])
            steps: Sequence[tuple[Step, float]] = (
                ("to hit", max(odds.hit)),
                ("screens", odds.past_screens),
                ("armor", odds.damage),
            )
            yield next((step for step, chance in steps if not chance), None)

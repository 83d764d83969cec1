"""Battles under one rule set, as the search plays them. Importing this loads the compiler."""

import zlib
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from stratagem.core.aliases import Array, Notify
from stratagem.fitness.game import BatchGame, Ending, Outcomes, Tables
from stratagem.fitness.parcels import Portable, packed, unpacked
from stratagem.fitness.seeds import derive
from stratagem.fitness.workers import per_thread
from stratagem.formats.tcs.entrants import Entrant
from stratagem.formats.tcs.outline import outline
from stratagem.games.tcs.miniature import in_miniature
from stratagem.players.tcs.engagement import Engagement, Force, Pairing, load_engine
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.ship_faults import require_fit
from stratagem.rules.tcs.squadron import Squadron


@dataclass(frozen=True)
class Contender:
    fleet: FleetFile
    squadron: Squadron = field(compare=False)
    rules: RuleSet = field(compare=False)  # of the battle

    @cached_property
    def force(self) -> Force:
        """Builds the engine's records, only when needed: many fleets are decoded to see their kind, and never fight."""
        return Force.of(self.squadron, self.fleet.doctrine, self.rules)

    @cached_property
    def outline(self) -> str:
        return outline(self.squadron, self.fleet.doctrine)

    @cached_property
    def _parcel(self) -> bytes:
        return zlib.compress(packed(self.force), 1)

    def __reduce__(self) -> tuple[Any, ...]:
        """Sends a worker only the force, which is slow to build again."""
        return _fighter, (self._parcel,)


class Fighter(NamedTuple):
    force: Force


class Mixture(NamedTuple):
    """Fleets with their odds. Each battle's seed decides which of them fights."""

    forces: Sequence[Force]
    ends: Sequence[float]  # the running total of their weights
    number: int  # among the players, so that two mixtures draw apart

    def drawn(self, seed: int) -> Force:
        point = derive("mixture", self.number, seed) / 2**64 * self.ends[-1]
        return self.forces[bisect(self.ends, point, hi=len(self.forces) - 1)]


Player = Contender | Fighter | Mixture


def force_of(player: Player, seed: int) -> Force:
    return player.drawn(seed) if isinstance(player, Mixture) else player.force


@dataclass(frozen=True, eq=False)
class Battles(Portable, BatchGame):
    rules: RuleSet
    is_miniature: bool = False

    seats, games_per_task, has_even_seats = 2, 64, True
    length_unit = "turns"
    # In the order of the engine's endings.
    endings = (
        Ending("outright", "won outright"),
        Ending("on_points", "won on points"),
        Ending(
            "drawn_at_turn_limit",
            "stopped at the turn limit",
            "These fleets do too little lasting damage to decide the battle before the limit: "
            "armor, agility or repairs outmatch their weapons. A higher turn_limit may separate them.",
        ),
        Ending(
            "drawn_in_deadlock",
            "stopped because neither side could hurt the other",
            "Their armor, agility or screens are proof against each other's weapons, so more turns cannot help.",
        ),
        Ending(
            "both_fell",
            "ended with neither side able to fire",
            "Damage takes effect for both sides at once, so fleets that are fragile, or unarmed, fall together.",
        ),
    )

    @property
    def points_name(self) -> str:  # type: ignore[override]
        return "% undamaged" if self.rules.adjudication == "least-damage" else "% strength left"

    def enlist(self, fleet: FleetFile, squadron: Squadron | None = None) -> Contender:
        require_fit(fleet)
        return Contender(fleet, squadron or Squadron.of(fleet), self.rules)

    def enlist_all(self, entrants: Sequence[Entrant]) -> list[Contender | Mixture]:
        return [
            self.enlist(each)
            if isinstance(each, FleetFile)
            else Mixture(
                [self.enlist(fleet).force for fleet in each.fleets()],
                [*accumulate(member.weight for member in each.mixture)],
                number,
            )
            for number, each in enumerate(entrants)
        ]

    def warm_up(self, notify: Notify) -> None:
        load_engine(lambda: notify("Compiling the battle engine. This happens once, and takes under a minute."))

    def play_tables(self, tables: Tables) -> Outcomes:
        results = self._results(tables)
        winner, left = results["winner"][:, None], results["share_left"]
        claims = left * (1 - results["has_hidden"])
        return Outcomes(
            share=np.where(winner < 0, 0.5, winner == (0, 1)),
            points=100 * left,
            margin=(1 + claims - claims[:, ::-1]) / 2,
            length=results["turns"],
            ending=results["ending"],
        )

    def estimate(self) -> "Battles":
        """Gives battles in miniature, unless craft launch by rate: each then needs its own carrier."""
        return self if self.rules.launching == "by-rate" else self._miniatures

    @cached_property
    def _miniatures(self) -> "Battles":
        return Battles(self.rules, is_miniature=True)

    def _results(self, tables: Tables) -> Array:
        pairings = [each for table in tables for each in self._pairings(*table)]
        return per_thread(Engagement, self.rules).fight_all(pairings)

    def _pairings(self, players: Sequence[Player], seeds: Array) -> Iterator[Pairing]:
        first, second = players
        if not (self.is_miniature or isinstance(first, Mixture) or isinstance(second, Mixture)):
            yield first.force, second.force, seeds
            return
        for seed in seeds[:, None]:
            one, other = (force_of(each, int(seed[0])) for each in players)
            yield *(in_miniature(one, other, int(seed[0])) if self.is_miniature else (one, other)), seed


@lru_cache(maxsize=256)
def _fighter(parcel: bytes) -> Fighter:
    return Fighter(unpacked(zlib.decompress(parcel)))

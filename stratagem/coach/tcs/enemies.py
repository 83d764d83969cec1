"""The enemies that a fleet is measured against."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from stratagem.formats.tcs.entrants import Entrant
from stratagem.formats.tcs.outline import family
from stratagem.games.tcs.battles import Battles, Contender
from stratagem.optimizer.rivals import Rival, distinct_names
from stratagem.players.tcs.fleet_file import FleetFile


class Enemy(NamedTuple):
    """One fleet, or one family of a mixture."""

    name: str
    rivals: list[Rival]  # heaviest first, with their weights among all the enemies

    @property
    def weight(self) -> float:
        return sum(each.weight for each in self.rivals)

    @property
    def leader(self) -> Contender:
        player: Contender = self.rivals[0].player
        return player


def enemies_of(battles: Battles, entrants: Sequence[Entrant]) -> list[Enemy]:
    """Gives the entrants equal weights, and parts each mixture into its families."""
    enemies, numbers = [], count()
    for name, entrant in zip(distinct_names([each.name for each in entrants]), entrants, strict=True):
        if isinstance(entrant, FleetFile):
            enemies.append(Enemy(name, [Rival(next(numbers), battles.enlist(entrant), 1 / len(entrants))]))
            continue
        families, total = defaultdict[str, list[Rival]](list), len(entrants) * sum(e.weight for e in entrant.mixture)
        for member, fleet in sorted(zip(entrant.mixture, entrant.fleets(), strict=True), key=lambda e: -e[0].weight):
            player = battles.enlist(fleet)
            families[family(player.squadron, fleet.doctrine)].append(
                Rival(next(numbers), player, member.weight / total)
            )
        of_mixture = (Enemy(f"{name}: " * (len(entrants) > 1) + kind, rivals) for kind, rivals in families.items())
        enemies += sorted(of_mixture, key=lambda each: -each.weight)
    return enemies

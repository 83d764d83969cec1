"""The rivals that replies are bred against: the mixture, with a little of everything else."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import compress
from random import Random
from typing import NamedTuple

from stratagem.optimizer.archive import Archive
from stratagem.optimizer.rivals import Rival, dealt

_OTHERS_SHARE = 0.2  # of the league's places
_SLOPE_ENOUGH = 8  # members of a mixture


class League(NamedTuple):
    rivals: Sequence[Rival]
    has_luck: bool  # false if the seed has never made a difference


class Leagues:
    """Draws leagues of rivals from the archive as it now stands."""

    def __init__(self, archive: Archive) -> None:
        self._opponents, self._has_luck = archive.opponents, archive.table.has_luck()
        # With like members side by side, a systematic sample keeps each niche's share.
        members = sorted(archive.rivals, key=lambda each: each.niche)
        self._mixture = _Field([Rival(each.number, each.player, each.weight) for each in members if each.weight])
        self._left_out = _Field([Rival(each.number, each.player, 1) for each in members if not each.weight])

    def draw(self, size: int, blend: float, rng: Random) -> League:
        """Draws at most `size` rivals. The `blend` of the weight goes to members that the mixture leaves out.

        Beating those gives a slope where the mixture gives none.
        """
        if self._opponents:
            return League(self._opponents, self._has_luck)
        if not self._has_luck and len(self._mixture.rivals) > _SLOPE_ENOUGH:
            blend = 0  # it would hide the small gains that exact results can show
        places = min(len(self._mixture.rivals) + 2, round(_OTHERS_SHARE * size))
        others = self._left_out.sample(places, rng) if blend else []
        mixture = self._mixture.sample(size - len(others), rng)
        return League([*_scaled(mixture, 1 - blend * bool(others)), *_scaled(others, blend)], self._has_luck)


def league_of(rivals: Sequence[Rival], size: int, has_luck: bool, rng: Random) -> League:
    """Draws at most `size` of any rivals, by their weights."""
    return League(_scaled(_Field([*rivals]).sample(size, rng), 1), has_luck)


class _Field:
    def __init__(self, rivals: list[Rival]) -> None:
        self.rivals, self._split = rivals, cache(partial(_heavy_and_light, rivals))

    def sample(self, most: int, rng: Random) -> list[Rival]:
        """Keeps all the heavy rivals and draws from the light, each of whom stands for its like, with their weight."""
        if not 0 < most < len(self.rivals):
            return self.rivals[:most]
        heavy, light, weights = self._split(most)
        return [*heavy, *compress(light, dealt(weights, most - len(heavy), rng).tolist())]


def _heavy_and_light(rivals: list[Rival], most: int) -> tuple[list[Rival], list[Rival], list[float]]:
    """Splits off the rivals that outweigh one of so many places. The rest get a place's weight; theirs come last."""
    light, places = rivals, most
    while True:
        total = sum(each.weight for each in light)
        lighter = [each for each in light if each.weight * places < total]
        if len(lighter) == len(light):
            break
        light, places = lighter, places - (len(light) - len(lighter))
    numbers = {each.number for each in light}
    return (
        [each for each in rivals if each.number not in numbers],
        [each._replace(weight=total / places) for each in light],
        [each.weight for each in light],
    )


def _scaled(rivals: Sequence[Rival], share: float) -> list[Rival]:
    total = sum(rival.weight for rival in rivals)
    return [Rival(rival.number, rival.player, share * rival.weight / total) for rival in rivals]

"""The rivals that replies are bred against: the mixture, with a little of everything else."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from stratagem.optimizer.archive import Archive
from stratagem.optimizer.rivals import Rival, dealt

_OTHERS_SHARE = 0.2  # of the league's places
_SLOPE_ENOUGH = 8  # members of a mixture


class League(NamedTuple):
    rivals: Sequence[Rival]
    has_luck: bool  # false if the seed has never made a difference


def league(archive: Archive, size: int, blend: float, rng: Random) -> League:
    """At most `size` rivals. The `blend` of the weight goes to members that the mixture leaves out.

    Beating those gives a slope where the mixture gives none.
    """
    has_luck = archive.table.has_luck()
    if archive.opponents:
        return League(archive.opponents, has_luck)
    # With like members side by side, a systematic sample keeps each niche's share.
    members = sorted(archive.members, key=lambda each: each.niche)
    mixture = [Rival(each.number, each.player, each.weight) for each in members if each.weight]
    left_out = [Rival(each.number, each.player, 1) for each in members if not each.weight]
    if not has_luck and len(mixture) > _SLOPE_ENOUGH:
        blend = 0  # it would hide the small gains that exact results can show
    others = _sample(left_out, min(len(mixture) + 2, round(_OTHERS_SHARE * size)), rng) if blend else []
    mixture = _sample(mixture, size - len(others), rng)
    return League([*_scaled(mixture, 1 - blend * bool(others)), *_scaled(others, blend)], has_luck)


def _sample(rivals: list[Rival], most: int, rng: Random) -> list[Rival]:
    """The heavy are all kept. Each of the light that is drawn stands for its like, with their weight."""
    if not 0 < most < len(rivals):
        return rivals[:most]
    light, places = rivals, most
    while True:
        total = sum(each.weight for each in light)
        lighter = [each for each in light if each.weight * places < total]
        if len(lighter) == len(light):
            break
        light, places = lighter, places - (len(light) - len(lighter))
    weights, numbers = [each.weight for each in light], {each.number for each in light}
    drawn = [each for each, count in zip(light, dealt(weights, places, rng), strict=True) if count]
    return [
        *(each for each in rivals if each.number not in numbers),
        *(each._replace(weight=total / places) for each in drawn),
    ]


def _scaled(rivals: Sequence[Rival], share: float) -> list[Rival]:
    total = sum(rival.weight for rival in rivals)
    return [rival._replace(weight=share * rival.weight / total) for rival in rivals]

"""Whether a run has settled: new designs no longer beat its mixture, and its champion has stopped improving."""

import math
from collections.abc import Sequence

from stratagem.fitness.scores import Z95
from stratagem.optimizer.analysis.chronicle import RECENT_SHARE, Chronicle, joined
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.archive import Archive
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.storage.records import Counter, CurvePoint, Mean, Settling
from stratagem.optimizer.storage.saved import Stretch

_TOLERANCE = 0.03  # of a win
_FEWEST_GENERATIONS = 10


def settling(
    problem: Problem,
    archive: Archive,
    champion: Individual,
    chronicle: Chronicle,
    panel: Panel,
    counters: Sequence[Counter],
) -> Settling | None:
    """Judges whether a run has settled. It gives None if there is no curve, as when an earlier release bred it all."""
    stretches, now = chronicle.stretches, len(chronicle.history)
    earlier = [each for each in chronicle.milestones if each.generation <= (1 - RECENT_SHARE) * now]
    if not stretches:
        return None
    curve = [*map(_point, stretches)]
    if stretches[-1].last - stretches[0].first + 1 < _FEWEST_GENERATIONS:
        return Settling(curve=curve)
    since = (earlier or chronicle.milestones[:1])[-1]
    champions = [champion.player, Individual(since.champion, problem.breeder).player]
    latest, former = panel.play(champions, archive.target(), "settling")
    gain = panel.difference(latest, former)
    overtaken = _overtaken(archive, since.admitted, panel)
    recent = _point(joined([each for each in stretches if each.last > (1 - RECENT_SHARE) * now]))
    tolerance, par = float(f"{_TOLERANCE * archive.scale():.2g}"), 1 / problem.game.seats
    counters_low = [
        (each.gain.interval[0] if each.gain else each.ci95[0] - par) + archive.edge()
        for each in counters
        if each.target == "mixture" or problem.game.is_solo
    ]
    signs = {
        "replies": archive.has_mixture and recent.gain.value > tolerance,
        "champion": gain.value > tolerance and gain.interval[0] > 0,
        "mixture": overtaken is not None and overtaken.value > tolerance and overtaken.interval[0] > 0,
        "counter": any(low > tolerance for low in counters_low),
    }
    return Settling(
        curve=curve,
        recent=recent,
        champion_gain=gain,
        overtaken=overtaken,
        since=since.generation,
        tolerance=tolerance,
        unsettled_by=[sign for sign, is_seen in signs.items() if is_seen],
    )


def _overtaken(archive: Archive, admitted: int, panel: Panel) -> Mean | None:
    """What the best of the later members gains against the mixture of those that were among the first `admitted`.

    One generation's reply is seldom good, so this shows progress that the curve does not.
    """
    if archive.enemy:
        return None
    count = sum(member.number < admitted for member in archive.members)
    if sum(member.weight > 0 for member in archive.members) < 2 or not 0 < count < len(archive.members):
        return None
    earlier = archive.of_the_oldest(count)
    gains = archive.table.means[count:, :count] @ [member.weight for member in earlier.members]
    best = archive.members[count + int(gains.argmax())]
    return panel.gain(panel.play([best.player], earlier.target(), "overtaken")[0])


def _point(stretch: Stretch) -> CurvePoint:
    count = stretch.last - stretch.first + 1
    mean, half = stretch.total / count, Z95 * math.sqrt(stretch.variance) / count
    return CurvePoint(
        first=stretch.first, last=stretch.last, gain=Mean(value=mean, interval=(mean - half, mean + half))
    )

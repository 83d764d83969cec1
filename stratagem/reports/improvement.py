"""Whether an improved design is better than the one that it started from, in sentences."""

from stratagem.optimizer.storage.records import Comparison, Hall, HallEntry
from stratagem.reports import findings

TITLE = "Is it better than the original?"


def comparison_sentences(entry: HallEntry, hall: Hall) -> list[str]:
    if not (duel := entry.yardsticks.get("original")):
        return []
    sentences = [f"It {findings.achieves(duel, hall)} against the original."]
    for each in entry.comparisons:
        low, high = each.difference.interval
        verdict = "better" if low > 0 else "worse" if high < 0 else "no measurable difference"
        sentences.append(f"{_both(each, hall)}: {verdict}.")
    return sentences


def setback_sentences(entry: HallEntry, hall: Hall) -> list[str]:
    """Warns of each way in which a design did worse than the original, and says whether luck could explain it."""
    who, warnings = "the champion" if entry.rank == 1 else f"rank {entry.rank}", []
    if duel := entry.yardsticks.get("original"):
        lead, most = (duel.gain.value, duel.gain.interval[1]) if duel.gain else (duel.score, duel.ci95[1])
        if lead < (par := 0 if duel.gain else hall.par):
            remedy = "" if hall.against_league else " To guard against that, add the original to the opponents."
            warnings.append(
                f"Warning: {who} {_is(most < par)} worse than the {hall.design_noun} that it started from: it "
                f"{findings.achieves(duel, hall)} against the original.{remedy}"
            )
    return warnings + [
        f"Warning: {who} {_is(each.difference.interval[1] < 0)} worse than the original. {_both(each, hall)}."
        for each in entry.comparisons
        if each.difference.value < 0
    ]


def _is(is_sure: bool) -> str:
    return "is" if is_sure else "may be"


def _both(comparison: Comparison, hall: Hall) -> str:
    return (
        f"Against {comparison.opponent or findings.target_name(hall)} "
        f"it {findings.achieves(comparison.improved, hall)}, "
        f"and the original {findings.result(comparison.original)}"
    )

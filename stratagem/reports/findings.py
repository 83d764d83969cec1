"""What a run found, in sentences, for both the terminal and the report."""

import math
from collections.abc import Sequence
from pathlib import Path

from stratagem.core.commands import for_shell
from stratagem.core.spelling import capital, counted, plural_of
from stratagem.fitness.scores import Score
from stratagem.games.own.origin import names_a_class, resuming
from stratagem.optimizer.storage.records import Counter, Discovery, Family, Hall, Mean, Measured, Seat, Settling

GO_ON = "To go on: "
_VERDICTS = {"helps": "this helps", "hurts": "this hurts", "too small to tell": "too small to tell"}


def score(measured: Measured) -> Score:
    return Score(measured.score, *measured.ci95)


def yardstick_name(key: str, hall: Hall) -> str:
    return hall.yardstick_names.get(key, key.replace("_", " "))


def mean_text(value: float, interval: tuple[float, float], sign: str = "+") -> str:
    """Writes a mean and its interval, to as many places as show the interval's width."""
    size = interval[1] - interval[0] or abs(value) / 10 or 1
    form = f"{sign}z,.{min(6, max(0, 1 - math.floor(math.log10(size))))}f"
    return f"{value:{form}} ({interval[0]:{form}} to {interval[1]:{form}})"


def in_points(mean: Mean, scale: float = 100) -> str:
    """Writes a mean of shares in percentage points."""
    return mean_text(scale * mean.value, (scale * mean.interval[0], scale * mean.interval[1]))


def result(measured: Measured) -> str:
    """Writes a result in what the game is played for: a score, or a gain in points."""
    return mean_text(measured.gain.value, measured.gain.interval) if measured.gain else score(measured).rounded()


def mean_points(measured: Measured) -> str:
    return mean_text(measured.points, measured.points_ci95 or (measured.points, measured.points), sign="-")


def is_ahead(measured: Measured, hall: Hall) -> bool:
    """Whether its whole interval lies above an equal's result."""
    return measured.gain.interval[0] > 0 if measured.gain else measured.ci95[0] > hall.par


def unit(hall: Hall) -> str:
    return "percentage points" if hall.played_for == "wins" else (hall.points_name or "points").lower()


def achieves(measured: Measured, hall: Hall) -> str:
    return f"gains {result(measured)} {unit(hall)} a game" if measured.gain else f"scores {result(measured)}"


def _difference(mean: Mean, hall: Hall) -> str:
    scale = 100 if hall.played_for == "wins" else 1
    return f"{in_points(mean, scale)} {unit(hall)}"


def seats_sentence(seats: Sequence[Seat], points: str) -> str:
    """Says how each seat or side does under best play."""
    verb, noun = ("gains", f" {points.lower()} a game") if seats[0].gain else ("scores", "")
    parts = [f"{seat_name(seat)} {verb} {result(seat)}{noun}" for seat in seats]
    return f"Under best play, {', '.join(parts[:-1])} and {parts[-1]}, over {counted(seats[0].games, 'game')}."


def seat_name(seat: Seat) -> str:
    return seat.name if " " in seat.name else f"the {seat.name}"  # a side's name is one word


def seats_sentences(hall: Hall) -> list[str]:
    return [seats_sentence(hall.seat_results, hall.points_name or "points")] if hall.seat_results else []


def target_name(hall: Hall) -> str:
    if hall.side and hall.against_league:
        return "the other side's mixture"
    if not hall.against_league:
        return "the opponents" if hall.rivals > 1 else "the opponent"
    return "the league" if hall.format_version == 1 else "the best so far" if hall.is_solo else "the mixture"


def method(hall: Hall) -> str:
    noun, games = hall.design_noun, counted(hall.entries[0].games, "fresh game")
    if hall.is_solo:
        text = f"Each mean is over the same {games}. A 'vs' column is how many {unit(hall)} better it does in them."
    else:
        text = f"Each result is over {games} against {target_name(hall)}, of {counted(hall.rivals, noun)}."
        if not hall.against_league:
            text = f"Each result is over {games} against the config's {counted(hall.rivals, 'opponent')}."
        if hall.played_for != "wins":
            text += f" A gain is a {noun}'s {unit(hall)} less the mean of the table's"
            text += "." if hall.side else ", so an equal gains 0."
        elif hall.seats == 2:
            text += " A draw counts half."
        if hall.seats > 2:
            text += " One rival fills the other seats"
            text += f", so an equal {noun} scores {hall.par:.0%}." if hall.played_for == "wins" else "."
    if hall.families and not hall.trade_off:
        text += " The champion was chosen on other games, and for its worst cases too, so it need not lead here."
    if "first_best" in hall.entries[0].yardsticks:
        text += f" First best is the best {noun} of generation 1."
    return text + (f" Selection never met {' or '.join(hall.never_met)}." if hall.never_met else "")


def champion_title(hall: Hall) -> str:
    return f"If you may bring only one {hall.design_noun}" if hall.families else "The champion"


def champion_sentences(hall: Hall) -> list[str]:
    """Says how the champion does, and what beats it."""
    champion = hall.entries[0]
    if hall.is_solo:
        sentences = [f"Its mean is {mean_points(champion)} {unit(hall)}."]
    else:
        sentences = [f"It {achieves(champion, hall)} against {target_name(hall)}."]
    beaters = [each for each in hall.threats if is_ahead(each, hall)]
    sentences += [f"It is beaten by {each.summary}, which {achieves(each, hall)} against it." for each in beaters]
    if hall.threats and not beaters:
        best = hall.threats[0]
        sentences.append(
            f"Of its {counted(len(hall.threats), 'likeliest threat')} in the archive, none measurably beats it. "
            f"The best {achieves(best, hall)} against it: {best.summary}."
        )
    return sentences + [_counter_sentence(each, hall) for each in hall.counters if each.target == "champion"]


def mixture_title(hall: Hall) -> str:
    if not hall.families:
        return "The mixture"
    members, families = counted(len(hall.mixture), hall.design_noun), counted(len(hall.families), "family")
    return f"The mixture: {members} in {families}, to pick among at random with these odds"


def weight_text(weight: float) -> str:
    return f"{weight:.0%}" if weight > 0.005 else "<1%"


def family_sentence(family: Family, hall: Hall) -> str:
    beaten = [
        f"{other.name} at {result(measured)}"
        for other, measured in zip(hall.families, family.results, strict=True)
        if measured and is_ahead(measured, hall)
    ]
    text = f"{'Such as' if family.members > 1 else 'Only'} {family.summary}."
    if family.summary == family.name:
        text = f"It has {counted(family.members, hall.design_noun)}."
    if len(hall.families) > 1 and not hall.side:
        text += f" Beats {'; '.join(beaten)}." if beaten else " Measurably beats no other family."
    return text


def mixture_counters(hall: Hall) -> list[str]:
    return [_counter_sentence(each, hall) for each in hall.counters if each.target == "mixture"]


def _counter_sentence(counter: Counter, hall: Hall) -> str:
    search = f"a fresh search of {counted(counter.generations, 'generation')}"
    if hall.is_solo:
        return f"The best design of {search} {achieves(counter, hall)} over it: {counter.summary}."
    return (
        f"The best counter that {search} found {achieves(counter, hall)} against "
        f"{'it' if counter.target == 'champion' else 'the mixture'}: {counter.summary}. "
        "That is a lower bound: a better counter may exist."
    )


def settling_sentence(hall: Hall, folder: Path, resume: str | None = None) -> str:
    """Says whether the run has settled, and how to go on. `resume` is the command, if this machine's is wanted."""
    further = max(20, 2 * hall.generation) if hall.final else None
    resume = resume or for_shell(["stratagem", "resume", str(folder)])
    resume += f" --generations {further}" if further else ""
    how = GO_ON + (resuming(hall.game, folder, further) if names_a_class(hall.game) else resume)
    settling = hall.settling
    if not (settling and settling.recent):
        return f"It is too early to tell whether the run will settle. {how}"
    signs = _signs(settling, hall)
    if "counter" in settling.unsettled_by:
        outdoes = "does better against the mixture than the other side's own" if hall.side else "beats the mixture"
        signs.append("A fresh search found a better design." if hall.is_solo else f"A fresh counter {outdoes}.")
    if settling.unsettled_by:
        return f"Not yet. {' '.join(signs)} {how}"
    allowed = f"{settling.tolerance * (100 if hall.played_for == 'wins' else 1):g} {unit(hall)}"
    return f"It has settled, as far as this search can see, with gains of up to {allowed} let pass. {' '.join(signs)}"


def _signs(settling: Settling, hall: Hall) -> list[str]:
    recent, gain, signs = settling.recent, settling.champion_gain, []
    if recent and hall.families:
        did = _against_an_equal(recent.gain, hall)
        against = "over their side's best play" if hall.side else "against the mixture"
        signs.append(f"In generations {recent.first}-{recent.last}, the best new replies {did} {against}.")
    if settling.overtaken:
        did = _against_an_equal(settling.overtaken, hall)
        signs.append(f"The best design since generation {settling.since} {did} against a mixture of the older ones.")
    if gain and any(gain.interval):
        signs.append(f"The champion's lead over that of generation {settling.since} is {_difference(gain, hall)}.")
    elif gain:
        signs.append(f"The champion does exactly as well as that of generation {settling.since}.")
    return signs


def _against_an_equal(gain: Mean, hall: Hall) -> str:
    if hall.played_for != "wins" or hall.side:
        return f"gained {_difference(gain, hall)}"
    return f"scored {Score(*(min(1, max(0, hall.par + each)) for each in (gain.value, *gain.interval))).rounded()}"


def discovery_sentence(found: Discovery, hall: Hall) -> str:
    plural = plural_of(hall.design_noun)
    start = f"appeared in generation {found.appeared} and"
    if found.first_share:
        start = f"began in {found.first_share:.0%} of {plural} and"
    name = capital(found.name)
    text = f"{name} {start} were in {found.peak:.0%} of {plural} by generation {found.peak_generation}"
    text += f" ({found.last_share:.0%} at the end)." if found.last_share < found.peak else "."
    if not found.in_champion:
        return f"{text} The champion does without them."
    if not (test := found.knock_out):
        why = "They cannot be taken out of the champion." if hall.final else "They are tested when the run ends."
        return f"{text} {why}"
    if not test.difference:
        return (
            f"{text} Without them the champion scores {score(test.against_rivals).rounded()} against "
            f"{target_name(hall)}, and with them {score(test.champion_against_rivals).rounded()}. "
            "Resuming the run gives a verdict."
        )
    against = "" if hall.is_solo else f" against {target_name(hall)}"
    return (
        f"{text} They are worth {_difference(test.difference, hall)} to the champion{against}, with "
        f"{100 * test.difference.confidence:.3g}% confidence: {_VERDICTS[test.verdict]}."
    )


def discovery_sentences(hall: Hall) -> list[str]:
    none = f"No trait {'swept' if hall.final else 'has yet swept'} the population."
    return [discovery_sentence(found, hall) for found in hall.discoveries] or [none]

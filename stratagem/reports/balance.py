"""A balance report in words, and as the data that `--json` prints."""

import textwrap
from collections.abc import Sequence
from typing import Any

from stratagem.core.spelling import counted
from stratagem.formats.text_table import text_table
from stratagem.optimizer.storage.balance_records import BalanceReport, Repricing, Verdict, WeighedOption, Weighing
from stratagem.optimizer.storage.records import Mean, Seat
from stratagem.reports.findings import in_points, seat_name, seats_sentence
from stratagem.reports.standings import WIDTH, section

VERDICTS: dict[Verdict, str] = {
    "too-strong": "too strong",
    "too-weak": "not worth taking",
    "no-effect": "without effect",
    "unclear": "unclear",
    "fair": "fair",
}
_MOST_TOLD, _MOST_NAMED, _MOST_ROWS = 5, 8, 40


def scale_of(report: BalanceReport) -> float:
    return 100 if report.played_for == "wins" else 1


def unit(report: BalanceReport) -> str:
    return "percentage points" if report.played_for == "wins" else report.points_name.lower()


def ranked(weighing: Weighing) -> list[WeighedOption]:
    return sorted(weighing.options, key=lambda each: (each.verdict == "no-effect", -each.gain.value))


def findings(report: BalanceReport) -> list[str]:
    """Says what is out of balance, the worst first."""
    weighing = report.as_it_stands
    sentences = [_favoured_sentence(seat, report) for seat in weighing.seats if _lead(seat, report) > report.tolerance]
    sentences += [*_unfair_sentences("too-strong", report), *_unfair_sentences("too-weak", report)]
    if not sentences:
        judged = [noun for noun, found in (("seat", weighing.seats), ("option", weighing.options)) if found]
        nothing = f"No {' or '.join(judged)} is measurably out of balance, by more than {_tolerance(report)}."
        sentences.append(nothing if judged else "The game has no seats and no options to weigh.")
    if idle := _with_verdict(weighing, "no-effect"):
        sentences.append(f"Without effect on the points, in every game tried: {_names(idle)}.")
    if unclear := _with_verdict(weighing, "unclear"):
        more = "hall_games" if unclear[0].without else "card_games"
        sentences.append(f"Too near the limit to call: {_names(unclear)}. More {more} would narrow the intervals.")
    return sentences + _cautions(report)


def seats_sentences(report: BalanceReport) -> list[str]:
    seats = report.as_it_stands.seats
    return [seats_sentence(seats, report.points_name)] if seats else []


def strategies_title(weighing: Weighing) -> str:
    sides = [each.side for each in weighing.strategies]
    counts = [
        counted(sides.count(side), "viable strategy") + (f" for the {side}" if side else "")
        for side in dict.fromkeys(sides)
    ]
    return ", and ".join(counts)


def strategy_sentences(weighing: Weighing) -> list[str]:
    return [
        f"{each.weight:.0%}{f' of the {each.side}' if each.side else ''}: such as {each.summary}"
        for each in weighing.strategies
    ]


def option_rows(weighing: Weighing, report: BalanceReport) -> list[list[str]]:
    def cell(mean: Mean | None) -> str:
        return in_points(mean, scale_of(report)) if mean else ""

    rows = [
        [
            each.name,
            VERDICTS[each.verdict],
            "" if each.price is None else f"{each.price:g}",
            "" if each.share is None else f"{each.share:.0%}",
            cell(each.without),
            cell(each.leaning),
            "" if each.verdict == "no-effect" else cell(each.gain),
        ]
        for each in ranked(weighing)
    ]
    headings = ["Option", "Verdict", "Price", "Share", "Doing without", "Leaning on it", "Gain"]
    used = [place for place in range(len(headings)) if any(row[place] for row in rows)]
    return [[row[place] for place in used] for row in (headings, *rows)]


def mended_title(report: BalanceReport) -> str:
    return f"Solved again {_with_prices(report)}"


def mended_sentences(report: BalanceReport) -> list[str]:
    weighing = report.mended
    assert weighing
    sentences = [
        f"{VERDICTS[verdict].capitalize()}: {_names(found)}."
        for verdict in ("too-strong", "too-weak", "unclear")
        if (found := _with_verdict(weighing, verdict))
    ]
    seats = [seats_sentence(weighing.seats, report.points_name)] if weighing.seats else []
    return [
        *(sentences or ["Every option that has an effect is fair."]),
        *seats,
        f"It has {strategies_title(weighing)}.",
    ]


def method(report: BalanceReport) -> str:
    text = f"It took {counted(report.games, 'game')}. Figures are from fresh games, with 95% intervals"
    options = [each for each in report.as_it_stands.options if each.verdict != "no-effect"]
    if not options:
        return f"{text}."
    if not options[0].without:
        return (
            f"{text}. A card's gain is what being dealt it at the start adds for the champion, against itself, in "
            f"{unit(report)}; up to {_tolerance(report)} is let pass. Its share is how often it is then used. "
            "Another player could rank the cards otherwise."
        )
    return (
        f"{text}, and options are in {unit(report)}. Share is how much of an option best play takes. 'Doing without' "
        "is what a player gains who alone may not take it, and 'leaning on it' what the best design with much of it "
        f"gains over best play. Gain is the second less the first. Up to {_tolerance(report)} is let pass, "
        "and more where an option's peers fare alike. The intervals allow for luck, "
        "and not for a better design that the search has missed."
    )


def balance_text(report: BalanceReport) -> str:
    weighing, rows = report.as_it_stands, option_rows(report.as_it_stands, report)
    if len(rows) > _MOST_ROWS:  # the page and the JSON have them all
        rows = [*rows[: _MOST_ROWS // 2], ["...", *[""] * (len(rows[0]) - 1)], *rows[-_MOST_ROWS // 2 :]]
    parts = [
        section("Findings", findings(report)),
        section("Seats", seats_sentences(report)),
        text_table(rows, left=(0, 1)) if weighing.options else "",
        section(strategies_title(weighing), strategy_sentences(weighing)),
        section(mended_title(report), mended_sentences(report)) if report.mended else "",
        textwrap.fill(method(report), WIDTH),
    ]
    return "\n\n".join(filter(None, parts))


def balance_data(report: BalanceReport) -> dict[str, Any]:
    weighing, fair_prices = report.as_it_stands, {each.option: each.fair_price for each in report.repricings}
    return {
        "seats": [
            {"name": seat.name, "score": seat.score, "ci95": [*seat.ci95], "gain": _data(seat.gain)}
            for seat in weighing.seats
        ],
        "options": [
            {
                "name": each.name,
                "gain": round(each.gain.value, 8),
                "ci95": [round(end, 8) for end in each.gain.interval],
                "verdict": each.verdict,
                "fair_price": fair_prices.get(each.name),
                **each.model_dump(include={"price", "price_rule", "share"}),
                "without": _data(each.without),
                "leaning": _data(each.leaning),
                "verdict_at_fair_prices": _verdict_after(each, report),
            }
            for each in ranked(weighing)
        ],
        "strategies": [each.model_dump() for each in weighing.strategies],
        "best_reply": _data(weighing.best_reply),
        **report.model_dump(include={"played_for", "tolerance", "games"}),
    }


def _data(mean: Mean | None) -> dict[str, Any] | None:
    return {"gain": round(mean.value, 8), "ci95": [round(end, 8) for end in mean.interval]} if mean else None


def _lead(seat: Seat, report: BalanceReport) -> float:
    """Gives the least by which the seat is ahead of an equal."""
    return seat.gain.interval[0] if seat.gain else seat.ci95[0] - 1 / len(report.as_it_stands.seats)


def _favoured_sentence(seat: Seat, report: BalanceReport) -> str:
    equal = 1 / len(report.as_it_stands.seats)
    does = f"gains {_amount(seat.gain.value, report)} a game" if seat.gain else f"scores {seat.score:.0%}"
    return f"The game favours {seat_name(seat)}, which {does} under best play" + (
        "." if seat.gain else f", where {equal:.0%} would be even."
    )


def _unfair_sentences(verdict: Verdict, report: BalanceReport) -> list[str]:
    """Gives a sentence to each of the worst few. Those that another's fair price mends share one."""
    repriced, heading = {each.option: each for each in report.repricings}, VERDICTS[verdict].capitalize()
    options = _with_verdict(report.as_it_stands, verdict)[:: 1 if verdict == "too-strong" else -1]
    after = {each.name: _verdict_after(each, report) for each in options if each.name not in repriced}
    mended = [each for each in options if after.get(each.name) in ("fair", "unclear")]
    others = sorted((each for each in options if each not in mended), key=lambda each: each.name not in repriced)
    sentences = [_unfair_sentence(each, repriced.get(each.name), report) for each in others[:_MOST_TOLD]]
    if rest := others[_MOST_TOLD:]:
        sentences.append(f"{heading} too: {_names(rest)}.")
    if mended:
        then = "fair or unclear" if "unclear" in after.values() else "fair"
        sentences.append(f"{heading} as the game stands, but {then} {_with_prices(report)}: {_names(mended)}.")
    return sentences


def _unfair_sentence(option: WeighedOption, repricing: Repricing | None, report: BalanceReport) -> str:
    text = f"{VERDICTS[option.verdict].capitalize()}: {option.name}"
    text += ". " if option.price is None else f", at {option.price:g}. "
    if not (option.without and option.leaning):
        text += f"Being dealt it gains {in_points(option.gain, scale_of(report))} {unit(report)}, "
        text += f"and it is used {option.share:.0%} of the time."
    elif option.verdict == "too-strong":
        text += f"A player who alone must do without it loses {_amount(-option.without.value, report)}."
    else:
        text += f"The best design found that leans on it loses {_amount(-option.leaning.value, report)}."
    if not repricing:
        return text
    if repricing.check:
        verdict, price = repricing.check.option(option.name).verdict, f"{repricing.price:g}"
        if verdict == "unclear":
            return f"{text} It breaks even at {price}, but solving the game again at that price left it unclear."
        if repricing.fair_price is None:
            return f"{text} No fair price was found: at {price}, the last that was checked, it is {VERDICTS[verdict]}."
        return f"{text} Its fair price is {price}: set rules.{option.price_rule} to that."
    if len(repricing.trials) == 1:
        return f"{text} No fair price was found, since that did not show in a game in which nobody else takes it."
    return (
        f"{text} No price from {repricing.trials[0].price:g} to {repricing.trials[-1].price:g} was found to mend that."
    )


def _cautions(report: BalanceReport) -> list[str]:
    reply, seats, sentences = report.as_it_stands.best_reply, report.as_it_stands.seats, []
    if reply.interval[0] > report.tolerance:
        sentences.append(
            f"The game is not well solved: a new design gains {in_points(reply, scale_of(report))} {unit(report)} over "
            "the best play that was found. Raise balance_effort before you trust a close verdict."
        )
    if seats and report.played_for == "wins" and (drawn := 1 - sum(seat.wins for seat in seats)) > 0.5:
        sentences.append(f"Under best play {drawn:.0%} of games are drawn, so an option can be fair just by drawing.")
    return sentences


def _verdict_after(option: WeighedOption, report: BalanceReport) -> Verdict | None:
    return (
        next((each.verdict for each in report.mended.options if each.name == option.name), None)
        if report.mended
        else None
    )


def _with_prices(report: BalanceReport) -> str:
    prices = [f"{each.option} at {each.fair_price:g}" for each in report.repricings if each.fair_price is not None]
    return f"with {' and '.join(prices)}"


def _with_verdict(weighing: Weighing, verdict: str) -> list[WeighedOption]:
    return [each for each in ranked(weighing) if each.verdict == verdict]


def _names(options: Sequence[WeighedOption]) -> str:
    names = [each.name for each in options]
    *first, last = (
        names if len(names) <= _MOST_NAMED + 1 else [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    )
    return f"{', '.join(first)} and {last}" if first else last


def _amount(value: float, report: BalanceReport) -> str:
    return f"{float(f'{scale_of(report) * value:.2g}'):,.10g} {unit(report)}"


def _tolerance(report: BalanceReport) -> str:
    return _amount(report.tolerance, report)

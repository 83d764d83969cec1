"""A game's review in words. Gains and losses are in percentage points of the chance of winning."""

from stratagem.core.aliases import Json
from stratagem.core.spelling import counted
from stratagem.formats.text_table import text_table
from stratagem.reports.paragraphs import numbered_item, paragraph

METHOD = (
    "Gains and costs are in percentage points of the chance of winning, among computer players. Luck is what "
    "each roll or draw brought, less what it brings on average. A decision's cost is measured in games played on from "
    "what the player could see, so luck does not enter it. In brackets are 95% intervals."
)


def label_of(player: Json) -> str:
    return str(player.get("label") or f"{player['colour']} ({player['name']})")


def luck_rows(review: Json) -> list[list[str]]:
    kinds = [*review["players"][0]["luck"]]
    rows = [["Luck of", *(kind.capitalize() for kind in kinds), "In all"]]
    for player in review["players"]:
        rows.append(
            [
                label_of(player),
                *(f"{100 * luck:+z.0f}" for luck in (*player["luck"].values(), sum(player["luck"].values()))),
            ]
        )
    return rows


def seat_words(review: Json, found: Json) -> Json:
    """Words the review of one seat: a heading, a summary, and some lines for each mistake."""
    player = review["players"][found["seat"]]
    summary = (
        f"Luck brought {100 * sum(player['luck'].values()):+z.0f} percentage points. "
        f"Over {counted(found['decisions'], 'decision')}, the coach's plans would have gained {_cost(found)}."
    )
    if not found["mistakes"]:
        summary += " No single decision was shown to cost half a percentage point."
    return {
        "heading": f"The decisions of {label_of(player)}",
        "summary": summary,
        "mistakes": [*map(_mistake, found["mistakes"])],
    }


def review_text(review: Json) -> str:
    parts = [text_table(luck_rows(review))]
    for words in (seat_words(review, found) for found in review["reviews"]):
        parts += [words["heading"], paragraph(words["summary"])]
        parts += [numbered_item(number, lines) for number, lines in enumerate(words["mistakes"], 1)]
    return "\n\n".join([*parts, paragraph(METHOD)])


def _mistake(mistake: Json) -> list[str]:
    when = f"Round {int(mistake['round'])}" if mistake["round"] >= 1 else "The set-up"
    return [
        f"{when}, move {mistake['move']}, cost {_cost(mistake)}.",
        f"Played: {mistake['played']}.",
        f"Better: {mistake['better']}. {mistake['reason']}".strip(),
    ]


def _cost(figures: Json) -> str:
    cost, low, high = (100 * each for each in (figures["cost"], *figures["ci95"]))
    return f"{cost:z.1f} percentage points ({low:z.1f} to {high:z.1f})"

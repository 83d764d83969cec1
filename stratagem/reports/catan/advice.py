"""Advice, as text."""

from stratagem.core.aliases import Json
from stratagem.core.spelling import capital, counted
from stratagem.fitness.scores import Score
from stratagem.formats.catan.board_text import KEY, board_text, hand_text, letters_of, standings_text
from stratagem.formats.catan.situation import Situation
from stratagem.reports.paragraphs import numbered_item, paragraph
from stratagem.rules.catan.notation import COLOURS
from stratagem.rules.catan.terms import Phase

_VERDICTS = {"accept": "Take the offer.", "refuse": "Refuse the offer.", "too-close": "The offer is too close to call."}


def situation_text(situation: Situation) -> str:
    """Shows the table as it was understood, so that a slip in typing it can be seen."""
    view, colours = situation.view, list(situation.colours[: situation.rules.players])
    letters = ", ".join(f"{letter} is {colour}" for letter, colour in zip(letters_of(colours), colours, strict=True))
    key = KEY if colours == [*COLOURS[: len(colours)]] else f"{KEY} Here {letters}."
    board = f"{board_text(view, colours)}\n{paragraph(key)}"
    if view.phase <= Phase.FIRST_ROADS:
        return board
    return f"{board}\n\n{standings_text(view, colours)}\n{hand_text(view.players[situation.seat])}"


def advice_text(advice: Json, players: int) -> str:
    parts = [f"The best {'placements' if 'placements' in advice else 'plans'} for {advice['player']}"]
    if offer := advice.get("offer"):
        gain, low, high = (100 * each for each in (offer["gain"], *offer["ci95"]))
        change = f"{gain:+z.1f} percentage points ({low:+z.1f} to {high:+z.1f})"
        parts.insert(0, f"{_VERDICTS[offer['verdict']]}\nTaking it changes your chance of winning by {change}.")
    parts += [_plan_text(number, plan) for number, plan in enumerate(advice["plans"], 1)]
    games = f"{advice['whole_games']:,} games played to the end"
    if advice["rounds"]:
        games += f", and {advice['games']:,} that the value network judges after {counted(advice['rounds'], 'round')}"
    method = (
        f"{'Every seat finishes the draft with look-ahead. ' * ('placements' in advice)}"
        f"Each plan has {games}. `evolved` plays every seat, so a figure is the chance among such players. "
        f"In brackets are 95% intervals. An even chance is {1 / players:.0%}."
    )
    return "\n\n".join([*parts, paragraph(" ".join([method, *advice["assumptions"]]))])


def _plan_text(number: int, plan: Json) -> str:
    chance = f"Chance to win: {Score(plan['win_chance'], *plan['ci95'])}"
    behind, low, high = (100 * each for each in (plan["behind"], *plan["behind_ci95"]))
    if number > 1 and low > 0:
        chance += f", {behind:.1f} percentage points ({low:.1f}-{high:.1f}) behind the first"
    elif number > 1:
        chance += ", which these games cannot tell from the first"
    return numbered_item(number, [f"{capital(plan['text'])}.", f"{chance}.", plan["reason"]])

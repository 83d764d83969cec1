"""What a position that is being tried gains the player to move: the rise in log-odds of winning, to first order."""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import Worksheet
from stratagem.players.catan.appraisal import VICTORY
from stratagem.players.catan.value_net.judging import chance_to_win, last_chance
from stratagem.players.catan.value_net.net import Judge
from stratagem.rules.catan.state import State

# The places in a sheet's `trials`: after a move, earlier builds, paying for a build, placing it, and a second piece.
MOVED, SPENT, PAID, BUILT, BUILT_ON = range(5)
_TINY = 1e-12


@inlined
def note_chances(judge: Judge, sheet: Worksheet) -> None:
    """Judges the position as it stands. A rival's lead is their share of the chances that the rivals have."""
    view = sheet.views[0]
    sheet.chance = chance_to_win(judge, view, view.mover, 1 << view.mover)
    sheet.chance_per_value = max(_TINY, sheet.chance * (1 - sheet.chance))
    for seat in range(view.rules.players):
        sheet.leads[seat] = last_chance(judge, view, seat) / max(_TINY, 1 - sheet.chance)


@kernel
def gain_in(judge: Judge, sheet: Worksheet, trial: State) -> float:
    seat = sheet.views[0].mover
    return value_of_chance(sheet, chance_to_win(judge, trial, seat, 1 << seat))


@inlined
def value_of_chance(sheet: Worksheet, chance: float) -> float:
    gain = (chance - sheet.chance) / sheet.chance_per_value
    return float(max(-VICTORY, gain) + VICTORY * (chance == 1))

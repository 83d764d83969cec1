"""What a move of the robber is worth, by a player's weights."""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import WeightTable, Worksheet
from stratagem.players.catan.appraisal import SCARCITY
from stratagem.rules.catan.cards import yield_at
from stratagem.rules.catan.geometry import CORNERS_OF
from stratagem.rules.catan.moves import first_of, second_of
from stratagem.rules.catan.terms import NO_VICTIM, PIPS, RESOURCES, Resource


@kernel
def robbery_worth(weights: WeightTable, sheet: Worksheet, move: int) -> float:
    view = sheet.views[0]
    worth, victim = blockade_worth(weights, sheet, first_of(move)), second_of(move)
    if victim == NO_VICTIM:
        return worth
    wanted, made = 0.0, 1
    for resource in range(RESOURCES):
        pips = view.players[victim].production[resource]
        wanted, made = wanted + pips * SCARCITY[view.players[view.mover].production[resource]], made + pips
    return float(
        worth + weights.steal + weights.steal_leader * sheet.leads[victim] + weights.steal_scarce * wanted / made
    )


@kernel
def blockade_worth(weights: WeightTable, sheet: Worksheet, hexagon: int) -> float:
    view, worth = sheet.views[0], 0.0
    for seat in range(view.rules.players):
        cards = yield_at(view.players[seat], CORNERS_OF[hexagon])
        if cards:
            menace = weights.rob_pips * max(0.1, 1 + weights.rob_leader * sheet.leads[seat])
            worth += cards * (weights.rob_self if seat == view.mover else menace)
    is_for_cities = view.board.terrain[hexagon] >= Resource.GRAIN.value
    return float(worth * PIPS[view.board.token[hexagon]] * (1 + weights.rob_city_goods * is_for_cities))


@inlined
def note_leads(sheet: Worksheet) -> None:
    """Each seat's points over the table's mean. A card held counts as a third of a point."""
    view, total = sheet.views[0], 0.0
    for seat in range(view.rules.players):
        sheet.leads[seat] = view.players[seat].points + view.players[seat].card_count / 3
        total += sheet.leads[seat]
    for seat in range(view.rules.players):
        sheet.leads[seat] -= total / view.rules.players

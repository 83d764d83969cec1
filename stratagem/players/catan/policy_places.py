"""Where a build policy puts its pieces and the robber."""

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import Plan, Victim
from stratagem.rules.catan.building import rate_at
from stratagem.rules.catan.cards import yield_at
from stratagem.rules.catan.geometry import CORNERS_OF, ENDS
from stratagem.rules.catan.moves import act_of, first_of, second_of
from stratagem.rules.catan.network import buildings, one_road_further, road_ends
from stratagem.rules.catan.state import Menu, Player, State
from stratagem.rules.catan.terms import NO_VICTIM, PIPS, RESOURCES, ROADS, SETTLEMENTS, Act

UNREACHABLE = 99
_FURTHEST_SITE = 4
_PER_ROAD = 0.6  # the share of a site's value that is left after each road to it
_ABOVE_ALL = 1e5


@kernel
def best_place(plan: Plan, view: State, player: Player, menu: Menu, act: int, to_harbor: bool) -> int:
    """The first of the best moves of this kind."""
    best, most = 0, -_ABOVE_ALL * UNREACHABLE * 2
    for index in range(menu.count):
        move = menu.moves[index]
        if act_of(move) != act:
            continue
        if act == Act.ROAD:
            value = _road_value(plan, view, player, first_of(move), to_harbor)
        elif act == Act.ROBBER:
            value = _robber_value(plan, view, first_of(move), second_of(move))
        else:
            value = corner_value(plan, view, player, first_of(move), act == Act.SETTLEMENT)
            value += _ABOVE_ALL * (to_harbor and view.board.any_harbor >> first_of(move) & 1 == 1)
        if value > most:
            best, most = move, value
    return best


@kernel
def corner_value(plan: Plan, view: State, player: Player, corner: int, with_bonuses: bool) -> float:
    value, has_harbor = 0.0, False
    for resource in range(RESOURCES):
        pips, made = view.board.pips[corner, resource], player.production[resource]
        value += plan.pips[resource] * pips + plan.new_resource * (with_bonuses and pips > 0 and made == 0)
        has_harbor |= rate_at(view, corner, resource) < player.rates[resource] and pips + made > 0
    return float(value + plan.harbor * (with_bonuses and has_harbor))


@kernel
def roads_to_harbor(view: State, player: Player, corners: int) -> int:
    """Counts the roads from these corners to the nearest harbor that can still be settled."""
    for roads in range(ROADS - player.road_count + 1 if bit_count(player.settlements) < SETTLEMENTS else 0):
        if corners & view.board.any_harbor & view.open_sites:
            return roads
        corners = one_road_further(view, player, corners)
    return UNREACHABLE


@inlined
def _road_value(plan: Plan, view: State, player: Player, edge: int, to_harbor: bool) -> float:
    owned = road_ends(player) | buildings(player)
    reached = ENDS[edge] & ~owned
    if not reached:
        return -_ABOVE_ALL * (UNREACHABLE + 1)
    value = corner_value(plan, view, player, lowest_bit(reached), False)
    if to_harbor:
        return value - _ABOVE_ALL * roads_to_harbor(view, player, reached)
    if not plan.roads:
        return value
    best, share, seen = 0.0, 1.0, owned
    for _ in range(_FURTHEST_SITE):
        sites = reached & view.open_sites & ~seen
        while sites:
            best = max(best, share * (1 + corner_value(plan, view, player, lowest_bit(sites), True)))
            sites &= sites - 1
        seen, reached, share = seen | reached, one_road_further(view, player, reached & ~owned), share * _PER_ROAD
    return best


@inlined
def _robber_value(plan: Plan, view: State, hexagon: int, victim: int) -> float:
    """Ranks a robbery: never its own hex if there is a choice; then by the policy's rule; then the most pips."""
    value, pips = 0.0, PIPS[view.board.token[hexagon]]
    for seat in range(view.rules.players):
        player = view.players[seat]
        blocked = pips * yield_at(player, CORNERS_OF[hexagon])
        value += -_ABOVE_ALL * blocked if seat == view.mover else blocked
    if victim != NO_VICTIM:
        target = view.players[victim]
        rank = target.points if plan.robber == Victim.LEADER else target.hand_size * (plan.robber == Victim.MOST_CARDS)
        value += 0.5 + 0.01 * target.points + 100 * min(rank, 100)
    return value

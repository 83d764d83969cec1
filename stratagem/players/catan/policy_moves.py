"""Follows a build policy."""

from stratagem.core.bits import bit_count
from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import NEXT_BUILD, Accepts, Plan, Trading, When
from stratagem.players.catan.policy_places import UNREACHABLE, best_place, roads_to_harbor
from stratagem.players.catan.trading import NO_MOVE, can_trade_for, trade_towards
from stratagem.rules.catan.apply import pairs_in, points_of
from stratagem.rules.catan.cards import missing_for
from stratagem.rules.catan.geometry import CORNERS_OF
from stratagem.rules.catan.legal import can_place
from stratagem.rules.catan.moves import act_of, bundle_of, count_in, first_of, move_of, second_of
from stratagem.rules.catan.network import buildings, road_ends, settlement_sites
from stratagem.rules.catan.sight import held_by_others
from stratagem.rules.catan.state import Menu, Player, State
from stratagem.rules.catan.terms import COSTS, RESOURCES, ROADS, SETTLEMENTS, Act, Build, Phase

_WORTH_A_MONOPOLY = 4


@kernel
def policy_move(plan: Plan, view: State, menu: Menu) -> int:
    player, phase = view.players[view.mover], view.phase
    if phase == Phase.FIRST_ROADS and plan.opening_roads:
        return int(menu.moves[menu.count - 1])
    if phase <= Phase.FIRST_ROADS or phase == Phase.ROBBER or phase == Phase.FREE_ROADS:
        to_harbor = phase == Phase.FREE_ROADS and _roads_still_needed(plan, view, player) != UNREACHABLE
        return best_place(plan, view, player, menu, act_of(menu.moves[0]), to_harbor)
    target = _next_build(plan, view, player)
    if phase == Phase.DISCARD:
        return _discard(player, target if plan.keep_for == NEXT_BUILD else plan.keep_for)
    if phase == Phase.REPLY:
        return int(menu.moves[int(menu.count > 1 and _accepts(plan, view, player, target))])
    move = _card_or_partner(plan, view, player, menu, target)
    if move == NO_MOVE and phase == Phase.MAIN:
        move = _build_or_trade(plan, view, player, menu)
    return int(menu.moves[0]) if move == NO_MOVE else move


@kernel
def _build_or_trade(plan: Plan, view: State, player: Player, menu: Menu) -> int:
    """The first step of the stage that can do something."""
    stage, roads = plan.stages[_stage_of(plan, player)], _roads_still_needed(plan, view, player)
    to_harbor = roads != UNREACHABLE
    for index in range(1 if to_harbor else stage.count):
        step = stage.steps[index]
        build = (Build.ROAD.value if roads else Build.SETTLEMENT.value) if to_harbor else step.build
        if not (to_harbor or _applies(plan, view, player, build, step.when)):
            continue
        has_place = can_place(view, player, build)
        if has_place and not missing_for(player.hand, build):
            return best_place(plan, view, player, menu, build, to_harbor)
        move = _offer(plan, view, player, build) if has_place else NO_MOVE
        is_full = player.hand_size > view.rules.discard_limit
        completes = step.trade != Trading.NEVER and has_place and can_trade_for(view, player, build)
        is_eager = step.trade == Trading.EAGER or (step.trade == Trading.WHEN_FULL and is_full and has_place)
        if move == NO_MOVE and (completes or is_eager):
            move = trade_towards(view, player, player.hand, build, plan.buys == 1)
        if move != NO_MOVE:
            return move
    return NO_MOVE


@inlined
def _stage_of(plan: Plan, player: Player) -> int:
    stage = 0
    for index in range(1, plan.stage_count):
        stage += points_of(player) >= plan.stages[index].from_points
    return stage


@kernel
def _roads_still_needed(plan: Plan, view: State, player: Player) -> int:
    """Counts the roads to a first harbor, afresh for each move, so a harbor that is taken or cut off is given up."""
    if not plan.harbor_first or buildings(player) & view.board.any_harbor:
        return UNREACHABLE
    return roads_to_harbor(view, player, road_ends(player))


@kernel
def _applies(plan: Plan, view: State, player: Player, build: int, when: int) -> bool:
    if (build == Build.ROAD and view.roads_built >= plan.roads_per_turn) or (
        build == Build.CARD and not view.deck_size
    ):
        return False
    has_piece = bit_count(player.settlements) < SETTLEMENTS
    if when == When.CANNOT_EXPAND:
        return bool(not has_piece or player.road_count == ROADS)
    if when == When.CANNOT_UPGRADE:
        return not can_place(view, player, Build.CITY.value)
    if when == When.ALWAYS:
        return True
    return has_piece and bit_count(settlement_sites(view, player)) <= int(when == When.FEW_SITES)


@kernel
def _next_build(plan: Plan, view: State, player: Player) -> int:
    stage = plan.stages[_stage_of(plan, player)]
    for index in range(stage.count):
        step = stage.steps[index]
        if _applies(plan, view, player, step.build, step.when) and can_place(view, player, step.build):
            return int(step.build)
    return int(stage.steps[0].build)


@inlined
def _discard(player: Player, target: int) -> int:
    """Picks a card to discard: from the largest pile that the target does not need, and then from the largest."""
    best, most = 0, 0
    for resource in range(RESOURCES):
        pile = player.hand[resource]
        rank = pile + (player.hand_size if pile and not COSTS[target, resource] else 0)
        if rank > most:
            best, most = resource, rank
    return move_of(Act.DISCARD.value, best, 0)


@kernel
def _card_or_partner(plan: Plan, view: State, player: Player, menu: Menu, target: int) -> int:
    """The best move of the menu that plays a card to some purpose, or trades with the player who has fewest points."""
    best, most = NO_MOVE, 0
    for index in range(menu.count if player.card_count or view.phase == Phase.PARTNER else 0):
        move, value = menu.moves[index], 0
        act, first, second = act_of(move), first_of(move), second_of(move)
        if act == Act.TRADE_WITH:
            value = 100 - view.players[first].points
        elif act == Act.KNIGHT:
            value = 1_000 if buildings(player) & CORNERS_OF[view.robber] else plan.knights * (view.phase == Phase.MAIN)
        elif view.phase != Phase.MAIN:
            continue
        elif act == Act.ROAD_BUILDING:
            value = 2
        elif act == Act.MONOPOLY and held_by_others(view, view.mover, first) >= _WORTH_A_MONOPOLY:
            value = held_by_others(view, view.mover, first) * (2 if COSTS[target, first] else 1)
        elif act == Act.YEAR_OF_PLENTY:
            value = 3 * _help_of(player, target, bundle_of(first, 1) + bundle_of(second, 1), 0)
        if value > most:
            best, most = move, value
    return best


@kernel
def _help_of(player: Player, target: int, taken: int, given: int) -> int:
    """How many cards nearer to the target an exchange brings the hand."""
    nearer = missing_for(player.hand, target)
    for resource in range(RESOURCES):
        after = player.hand[resource] + count_in(taken, resource) - count_in(given, resource)
        nearer -= max(0, COSTS[target, resource] - after)
    return nearer


@inlined
def _accepts(plan: Plan, view: State, player: Player, target: int) -> bool:
    is_ahead = view.players[view.current].points > points_of(player)
    if plan.accepts == Accepts.NEVER or (plan.accepts == Accepts.UNLESS_AHEAD and is_ahead):
        return False
    return _help_of(player, target, first_of(view.offer), second_of(view.offer)) > 0


@kernel
def _offer(plan: Plan, view: State, player: Player, build: int) -> int:
    """Offers spare cards for one that the build lacks, if it lacks at most two."""
    if not plan.offers or view.offers_made >= view.rules.offers_per_turn or missing_for(player.hand, build) > 2:
        return NO_MOVE
    best, most = NO_MOVE, 0
    for given in range(RESOURCES):
        spare = player.hand[given] - COSTS[build, given]
        for asked in range(RESOURCES if spare > most else 0):
            offer = move_of(Act.OFFER.value, bundle_of(given, min(spare, plan.offers)), bundle_of(asked, 1))
            if player.hand[asked] < COSTS[build, asked] and not view.offered & pairs_in(offer):
                best, most = offer, spare
    return best

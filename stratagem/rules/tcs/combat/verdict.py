"""When a line is broken, when a battle is over, and who has won it."""

from stratagem.core.compiling import inlined, kernel
from stratagem.rules.tcs.combat.losses import damage_share, has_hidden
from stratagem.rules.tcs.combat.odds import aim
from stratagem.rules.tcs.combat.state import NOBODY, Battle, Rulings, Ship, Side
from stratagem.rules.tcs.combat.terms import OFFENSIVE_POSITIONS, Attack, Ending, Range

# Strength is a sum of prices, so "exactly twice" needs room for rounding.
_ROUNDING = 1e-9


@kernel
def strength(side: Side) -> float:
    total = 0.0
    for index in range(side.ship_count):
        ship = side.ships[index]
        total += side.classes[ship.kind].price * ship.ready.working_share
    return total


@kernel
def share_left(rulings: Rulings, side: Side) -> float:
    """What a side is judged by: the share of its strength that is left or, under least damage, of its price."""
    if rulings.decide_on_damage:
        return 1 - damage_share(side)
    return float(strength(side) / side.full_strength) if side.full_strength else 0.0


@kernel
def can_fire(side: Side, line_only: bool) -> bool:
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.ready.can_fire and (ship.in_line or not line_only):
            return True
    return False


@kernel
def broken_line(battle: Battle) -> int:
    """The side whose line alone has no ship left that can fire, or NOBODY."""
    first, second = can_fire(battle.sides[0], True), can_fire(battle.sides[1], True)
    return NOBODY if first == second else 1 if first else 0


@kernel
def judge(battle: Battle) -> None:
    """Ends the battle, if the turn just played was its last."""
    first, second = can_fire(battle.sides[0], False), can_fire(battle.sides[1], False)
    if first != second:
        battle.ending, battle.winner = Ending.OUTRIGHT, 0 if first else 1
    elif not first:
        battle.ending = Ending.BOTH_FELL
    elif _deadlocked(battle):
        _adjudicate(battle, Ending.DRAWN_IN_DEADLOCK)
    elif battle.turn >= battle.rulings.turn_limit:
        _adjudicate(battle, Ending.DRAWN_AT_TURN_LIMIT)


@kernel
def _adjudicate(battle: Battle, if_drawn: Ending) -> None:
    one, other = battle.sides[0], battle.sides[1]
    first, second = share_left(battle.rulings, one), share_left(battle.rulings, other)
    if battle.rulings.decide_on_damage:
        if abs(first - second) <= _ROUNDING or has_hidden(one, other) or has_hidden(other, one):
            first, second = one.committed, other.committed
        is_decided = abs(first - second) > _ROUNDING * max(first, second)
    else:
        is_decided = battle.rulings.decide_on_points and max(first, second) >= 2 * min(first, second) * (1 - _ROUNDING)
    if is_decided:
        battle.ending, battle.winner = Ending.ON_POINTS, 0 if first > second else 1
    else:
        battle.ending = if_drawn


@inlined
def _deadlocked(battle: Battle) -> bool:
    """Says whether no battery could hurt any enemy ship at either range, and no repair under way could change that."""
    for number in range(2):
        side = battle.sides[number]
        for index in range(side.ship_count):
            ship = side.ships[index]
            if ship.ready.can_mend and not ship.in_line:
                return False
    for number in range(2):
        side, enemy = battle.sides[number], battle.sides[1 - number]
        for position in range(OFFENSIVE_POSITIONS):
            last_pool = NOBODY
            for index in range(side.ship_count):
                ship = side.ships[index]
                usable = ship.ready.batteries[position]
                if usable.bearing and usable.pool != last_pool:
                    last_pool = usable.pool
                    if _can_hurt_any(battle, side, ship, position, enemy):
                        return False
    return True


@kernel
def _can_hurt_any(battle: Battle, side: Side, ship: Ship, position: int, enemy: Side) -> bool:
    odds, attack = battle.trial_odds, side.classes[ship.kind].weapons[position].attack
    odds.factor = ship.ready.batteries[position].factor
    may_be_explosive = battle.rulings.warhead_is_chosen and attack == Attack.NUCLEAR_MISSILE
    last_profile = NOBODY
    for index in range(enemy.ship_count):
        target = enemy.ships[index]
        if target.ready.profile == last_profile or not target.ready.look:
            continue
        last_profile, built = target.ready.profile, enemy.classes[target.kind]
        for warhead in range(2 if may_be_explosive else 1):
            odds.attack = Attack.EXPLOSIVE_MISSILE.value if warhead else attack
            for at in range(Range.SHORT + 1):
                if aim(battle.rulings, odds, int(ship.ready.computer), target, built, at, False):
                    return True
    return False

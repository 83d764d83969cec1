"""Tells a battle turn by turn, from the engine's state after each."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from stratagem.core.spelling import counted
from stratagem.formats.text_table import text_table
from stratagem.rules.tcs.combat.losses import has_hidden
from stratagem.rules.tcs.combat.state import NOBODY, Battle, Side
from stratagem.rules.tcs.combat.terms import Attack, Effect, Ending, Range
from stratagem.rules.tcs.combat.verdict import share_left
from stratagem.rules.tcs.design import Fleet

_WIDTH = 110
_STOPPED = {
    Ending.OUTRIGHT: "{winner} wins outright: the enemy has no ship left that can fire.",
    Ending.ON_POINTS: "{winner} wins on points, with at least twice the enemy's share of its strength left.",
    Ending.DRAWN_AT_TURN_LIMIT: "Drawn: the turn limit is reached.",
    Ending.DRAWN_IN_DEADLOCK: "Drawn: neither side can hurt the other.",
    Ending.BOTH_FELL: "Drawn: neither side has a ship left that can fire.",
}
_EFFECT_NAMES = {Effect.SHATTERED: "tanks shattered", Effect.POWER: "power plant"}


class _Snapshot(NamedTuple):
    """One side at the end of a turn; the tallies run from the start of the battle."""

    ships: Any
    fire: Any
    damage: Any
    repairs: int
    share_left: float

    @classmethod
    def of(cls, battle: Battle, side: Side) -> "_Snapshot":
        ships, left = np.array(side["ships"][: side["ship_count"]]), share_left(battle.rulings, side)
        return cls(ships, np.array(side["fire"]), np.array(side["damage_taken"]), side["repairs"], left)


def side_names(fleets: Sequence[Fleet]) -> list[str]:
    first, second = (fleet.name for fleet in fleets)
    return [f"{first} A", f"{second} B"] if first == second else [first, second]


class Narrator:
    """Tells what has happened since it last looked."""

    def __init__(self, battle: Battle, fleets: Sequence[Fleet]) -> None:
        self._fleets, self._names = fleets, side_names(fleets)
        self._seen = self._look(battle)

    def opening(self) -> str:
        return "\n".join(
            _wrapped(f"{name}: " + ", ".join(f"{ship.count} {ship.name}" for ship in fleet.ships))
            for name, fleet in zip(self._names, self._fleets, strict=True)
        )

    def turn(self, battle: Battle) -> str:
        before, self._seen = self._seen, self._look(battle)
        return "\n".join(_turn(battle, self._names, self._fleets, before, self._seen))

    def ending(self, battle: Battle) -> str:
        sides = self._look(battle)
        verdict = _STOPPED[Ending(battle.ending)]
        if battle.ending == Ending.ON_POINTS and battle.rulings.decide_on_damage:
            verdict = _least_damage(battle, sides)
        verdict = verdict.format(winner=self._names[battle.winner])
        survivors = _survivors(self._names, self._fleets, sides)
        return f"\nAfter {counted(battle['turn'], 'turn')}: {verdict}\n\n{survivors}"

    @staticmethod
    def _look(battle: Battle) -> list[_Snapshot]:
        return [_Snapshot.of(battle, battle.sides[number]) for number in range(2)]


def account(turns: Iterator[Battle], fleets: Sequence[Fleet]) -> Iterator[str]:
    """Tells a whole battle. `turns` gives it before its first turn and after each."""
    battle = next(turns)
    narrator = Narrator(battle, fleets)
    yield narrator.opening()
    for battle in turns:
        yield narrator.turn(battle)
    yield narrator.ending(battle)


def _least_damage(battle: Battle, sides: list[_Snapshot]) -> str:
    winner, loser = battle.sides[battle.winner], battle.sides[1 - battle.winner]
    own, other = (f"{1 - sides[number].share_left:.2%}" for number in (battle.winner, 1 - battle.winner))
    if has_hidden(loser, winner):
        line = loser.committed / winner.committed
        return f"{{winner}} wins on points: the enemy refused battle, with a line worth {line:.1%} of the winner's."
    if sides[0].share_left == sides[1].share_left:
        return f"{{winner}} wins on points: each has {own} damage, and it put more in the line."
    return f"{{winner}} wins on points, with {own} damage to the enemy's {other}."


def _wrapped(text: str, indent: int = 0) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * (indent + 2))


def _turn(
    battle: Battle, names: list[str], fleets: Sequence[Fleet], before: list[_Snapshot], now: list[_Snapshot]
) -> Iterator[str]:
    at = Range(battle["range"]).name.lower()
    yield f"\nTurn {battle['turn']}: {names[battle['initiative']]} has the initiative; {at} range."
    for name, fleet, old, new in zip(names, fleets, before, now, strict=True):
        ships = new.ships
        present = ~old.ships["ready"]["out"]
        places = [
            (ships["in_line"], "in the line"),
            (present & ~ships["in_line"] & ~ships["aboard"], "in reserve"),
            (present & ships["aboard"], "not yet launched"),
            (present & ships["evading"], "using emergency agility"),
        ]
        where = ", ".join(f"{chosen.sum()} {place}" for chosen, place in places if chosen.any())
        yield f"  {name}: {where or 'no ships'}."
        for line in (_fire(old, new), _damage(old, new), _changes(fleet, old, new)):
            if line:
                yield _wrapped(line, 4)
    if (broken := battle["broken_line"]) != NOBODY:
        yield f"  Breakthrough: the line of {names[broken]} is broken, and its reserve comes under fire."
    if battle.rulings.decide_on_damage:
        heading, shares = "Damage", [f"{1 - side.share_left:.1%}" for side in now]
    else:
        heading, shares = "Strength left", [f"{side.share_left:.0%}" for side in now]
    yield f"  {heading}: {', '.join(f'{name} {share}' for name, share in zip(names, shares, strict=True))}."


def _fire(old: _Snapshot, new: _Snapshot) -> str:
    volleys = []
    for attack in Attack:
        fired, hits, through = (
            (new.fire[key] - old.fire[key])[attack].sum() for key in ("fired", "hits", "penetrated")
        )
        if fired:
            volleys.append(f"{fired:,} {attack.name.lower().replace('_', ' ')} ({hits:,} hit, {through:,} got through)")
    return f"Fires {', '.join(volleys)}." if volleys else "Fires nothing."


def _damage(old: _Snapshot, new: _Snapshot) -> str:
    taken = [
        f"{count:,} {_EFFECT_NAMES.get(effect, effect.name.lower())}"
        for effect, count in zip(Effect, new.damage - old.damage, strict=True)
        if count
    ]
    return f"Takes hits: {', '.join(taken)}." if taken else ""


def _changes(fleet: Fleet, old: _Snapshot, new: _Snapshot) -> str:
    was, now = old.ships["ready"], new.ships["ready"]
    news = []
    for chosen, verb in (
        (now["out"] & ~was["out"], "Lost"),
        (was["can_fire"] & ~now["can_fire"] & ~now["out"], "Disabled"),
        (now["can_fire"] & ~was["can_fire"], "Able to fire again"),
    ):
        counts = np.bincount(new.ships["kind"][chosen], minlength=len(fleet.ships))
        if listed := [f"{count} {ship.name}" for ship, count in zip(fleet.ships, counts, strict=True) if count]:
            news.append(f"{verb}: {', '.join(listed)}.")
    if repairs := new.repairs - old.repairs:
        news.append(f"Makes {counted(repairs, 'repair')}.")
    return " ".join(news)


def _survivors(names: list[str], fleets: Sequence[Fleet], sides: list[_Snapshot]) -> str:
    rows = [["Fleet", "Class", "Ships", "Can fire", "Disabled", "Lost"]]
    for name, fleet, side in zip(names, fleets, sides, strict=True):
        for kind, ship in enumerate(fleet.ships):
            ready = side.ships["ready"][side.ships["kind"] == kind]
            firing, lost = ready["can_fire"].sum(), ready["out"].sum()
            rows.append([name, ship.name, *map(str, (ship.count, firing, ship.count - firing - lost, lost))])
    return text_table(rows, left=(0, 1))

"""What a person is asked in a turn. Each starts as the doctrine would have it, and orders then change it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

import numpy as np

from stratagem.console.tcs.selection import example, only_ships, take_ships
from stratagem.core.errors import InputError
from stratagem.core.spelling import counted, quote
from stratagem.players.tcs.fire_orders import FireOrders, Weapon
from stratagem.reports.tcs.ship_names import Chosen, ShipList
from stratagem.rules.tcs.combat.chances import Shot
from stratagem.rules.tcs.combat.state import NOBODY, Battle
from stratagem.rules.tcs.combat.terms import OFFENSIVE_POSITIONS, Range
from stratagem.rules.tcs.weapons import Position

_WEAPON_WORDS = {position.name.lower(): position for position in Position if position < OFFENSIVE_POSITIONS}
_WEAPON_WORDS |= {"plasma": Position.ENERGY, "fusion": Position.ENERGY}


class Decision(Protocol):
    title: str
    number: int  # of the side that decides
    orders: Mapping[str, Callable[[str], str]]  # by the first word; each takes the rest, and says what was done

    def plan(self) -> str:
        """What will be done if no further order is given."""

    def examples(self) -> Sequence[str]: ...


class Formation:
    title = "formation"

    def __init__(self, number: int, roll: ShipList) -> None:
        self.number, self._roll = number, roll
        self.orders: Mapping[str, Callable[[str], str]] = {
            "line": lambda text: self._place(text, True),
            "reserve": lambda text: self._place(text, False),
        }

    def plan(self) -> str:
        roll, in_line = self._roll, self._roll.ships["in_line"]
        plan = f"Line: {roll.listed(in_line)}.\nReserve: {roll.listed(roll.present & ~in_line)}."
        is_open = not (in_line & roll.ships["ready"]["can_fire"]).any()
        return plan + ("\nNo ship in the line can fire, so the enemy will break through." if is_open else "")

    def examples(self) -> Sequence[str]:
        return [f"reserve {example(self._roll)} 1", "reserve damaged", "line all"]

    def _place(self, text: str, in_line: bool) -> str:
        self._roll.ships["in_line"][_present(only_ships(text, self._roll), self._roll)] = in_line
        return self.plan()


class RangeChoice:
    title = "range"

    def __init__(self, number: int, battle: Battle) -> None:
        self.number, self._battle = number, battle
        self.orders: Mapping[str, Callable[[str], str]] = {
            "long": lambda text: self._choose("long"),
            "short": lambda text: self._choose("short"),
            "range": self._choose,
        }

    def plan(self) -> str:
        return f"You have the initiative. Range: {Range(self._battle.range).name.lower()}."

    def examples(self) -> Sequence[str]:
        return ["long", "short"]

    def _choose(self, word: str) -> str:
        if word.upper() not in Range.__members__:
            raise InputError("The range is either long or short.")
        self._battle.range = Range[word.upper()]
        return self.plan()


class Agility:
    title = "agility"

    def __init__(self, number: int, roll: ShipList) -> None:
        self.number, self._roll = number, roll
        ready = roll.ships["ready"]
        self.would_gain = roll.present & (ready["emergency_agility"] > ready["agility"])
        self.orders: Mapping[str, Callable[[str], str]] = {"evade": self._evade, "steady": self._steady}

    def plan(self) -> str:
        roll, evading = self._roll, self._roll.ships["evading"]
        return (
            f"Emergency agility, with no weapon or screen that draws power: {roll.listed(evading & roll.present)}.\n"
            f"Others that would gain by it: {roll.listed(self.would_gain & ~evading)}."
        )

    def examples(self) -> Sequence[str]:
        return [f"evade {self._roll.name(int(self.would_gain.argmax()))}", "evade all", "steady all"]

    def _evade(self, text: str) -> str:
        if not (chosen := _present(only_ships(text, self._roll), self._roll) & self.would_gain).any():
            raise InputError("Emergency agility would make none of those ships more agile.")
        self._roll.ships["evading"][chosen] = True
        return self.plan()

    def _steady(self, text: str) -> str:
        self._roll.ships["evading"][_present(only_ships(text, self._roll), self._roll)] = False
        return self.plan()


class Fire:
    def __init__(self, number: int, battle: Battle, rolls: Sequence[ShipList]) -> None:
        self.number, self._battle, self._own, self._enemy = number, battle, rolls[number], rolls[1 - number]
        self.fire_orders = FireOrders(battle, number)
        at_line, ready = battle.broken_line == NOBODY, self._enemy.ships["ready"]
        self.title = "fire" if at_line else "breakthrough"
        self._place = "line" if at_line else "reserve"
        in_place = self._enemy.present & (self._enemy.ships["in_line"] == at_line)
        self.targets = in_place & (ready["can_fire"] | ready["can_mend"])
        self._given: list[str] = []
        self.orders: Mapping[str, Callable[[str], str]] = {"fire": self._fire, "hold": self._hold, "clear": self._clear}

    def plan(self) -> str:
        enemy, evading = self._enemy, self.targets & self._enemy.ships["evading"]
        at = Range(self._battle.range).name.capitalize()
        return "\n".join(
            [
                f"{at} range. Enemy {self._place}: {enemy.listed(self.targets)}.",
                *([f"Using emergency agility: {enemy.listed(evading)}."] if evading.any() else []),
                *self._given,
                f"{'Other' if self._given else 'All'} batteries follow the doctrine, which spreads their fire.",
            ]
        )

    def examples(self) -> Sequence[str]:
        own = self._own.name(int(self._own.ships["in_line"].argmax()))
        enemy = self._enemy.name(int(self.targets.argmax()))
        return [
            f"fire all at {enemy.rpartition(' ')[0]}",
            f"fire {own} missiles at {enemy}",
            "hold all lasers",
            "clear",
        ]

    def _fire(self, text: str) -> str:
        weapons, rest = self._take_weapons(f"all {text}" if re.match(r"(?i)at\b", text) else text)
        if not (at := re.match(r"(?i)(at|on)\b", rest)):
            raise InputError(f"Say 'at' and then the targets, as in: {self.examples()[0]}")
        targets = only_ships(rest[at.end() :].strip(), self._enemy) & self.targets
        if not targets.any():
            raise InputError(f"Only the enemy's {self._place} can be fired at: {self._enemy.listed(self.targets)}.")
        firing, useless = self.fire_orders.fire(weapons, np.flatnonzero(targets).tolist())
        if not firing:
            raise InputError(f"At this range, {_batteries(useless)} cannot hurt them. 'odds' shows why.")
        self._given.append(f"Fire {_batteries(firing)} at {self._enemy.listed(targets)}.")
        return self._given[-1] + (f"\nLeft out, as they cannot hurt them: {_batteries(useless)}." if useless else "")

    def _hold(self, text: str) -> str:
        weapons, rest = self._take_weapons(text)
        if rest:
            raise InputError(f"{quote(rest)} is not a weapon: those are {', '.join(_WEAPON_WORDS)}.")
        self.fire_orders.hold(weapons)
        self._given.append(f"Hold {counted(sum(map(self.fire_orders.free, weapons)), 'battery')}.")
        return f"{self._given[-1]} Lasers and energy weapons that are held can stop missiles."

    def _clear(self, text: str) -> str:
        self.fire_orders.clear()
        self._given.clear()
        return self.plan()

    def _take_weapons(self, text: str) -> tuple[list[Weapon], str]:
        ships, rest = take_ships(text, self._own)
        positions = set()
        while word := re.match(rf"(?i)(?:with |and |, ?)?({'|'.join(_WEAPON_WORDS)})s?\b(?: guns?\b)? ?", rest):
            positions.add(_WEAPON_WORDS[word[1].casefold()])
            rest = rest[word.end() :]
        wanted = sorted(positions) or range(OFFENSIVE_POSITIONS)
        weapons = [(int(index), int(position)) for index in np.flatnonzero(ships) for position in wanted]
        if not (weapons := [weapon for weapon in weapons if self.fire_orders.free(weapon)]):
            raise InputError(
                "None of those ships has such a battery free: it must be in the line and able to fire, and one that "
                "evades has only missiles. 'status' and a class shows each ship's batteries."
            )
        return weapons, rest


def _present(chosen: Chosen, roll: ShipList) -> Chosen:
    if not (chosen & roll.present).any():
        raise InputError(
            "Those ships are lost or not yet launched." if chosen.any() else "No ship has damage to repair."
        )
    return chosen & roll.present


def _batteries(by_shot: Counter[Shot]) -> str:
    by_name = Counter[str]()
    for shot, count in by_shot.items():
        by_name[shot.name] += count
    return ", ".join(f"{count:,} {name}" for name, count in by_name.items())

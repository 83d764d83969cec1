"""The door between Python and the compiled battle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import EntryPoint, kernel, readable, record
from stratagem.players.tcs.command import COMMAND, doctrine_orders
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.players.tcs.targets import rank_classes
from stratagem.players.tcs.turn import play_phase
from stratagem.rules.tcs.combat.damage import results_taken
from stratagem.rules.tcs.combat.deployment import begin_battle
from stratagem.rules.tcs.combat.losses import has_hidden
from stratagem.rules.tcs.combat.muster import Muster, Station, muster, rulings_record
from stratagem.rules.tcs.combat.snapshot import Snapshot
from stratagem.rules.tcs.combat.state import BATTLE, Battle
from stratagem.rules.tcs.combat.terms import PHASES, POSITIONS, Ending, Unit
from stratagem.rules.tcs.combat.verdict import share_left
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron

RESULT = record(
    winner=np.int64,
    ending=np.int64,
    turns=np.int64,
    share_left=(np.float64, 2),
    has_hidden=(np.int64, 2),
    work=np.int64,
)
_NO_SEED = np.zeros(1, np.uint64)


@kernel
def _work_done(battle: Battle, commands: Any) -> int:
    """Counts steps that each take about as long: a ship's turn, a pool's aim at a division, and a damage result."""
    work = 0
    for number in range(2):
        side = battle.sides[number]
        work += battle.turn * side.ship_count + commands[number].aims + results_taken(side)
    return work


def _fight(battles: Any, commands: Any, seeds: Array, phases: int, resumes: bool, results: Any) -> None:
    """Plays up to this many phases of a battle for each seed, or of the battle under way."""
    battle = battles[0]
    for number in range(2):
        rank_classes(commands[number], battle.sides[1 - number])
    for index in range(len(seeds)):
        if not resumes:
            begin_battle(battle, seeds[index])
        work = _work_done(battle, commands)
        for _ in range(phases):
            if battle.ending != Ending.UNDECIDED:
                break
            play_phase(battle, commands)
        result = results[index]
        result.winner, result.ending, result.turns = battle.winner, battle.ending, battle.turn
        result.work = _work_done(battle, commands) - work
        for number in range(2):
            result.share_left[number] = share_left(battle.rulings, battle.sides[number])
            result.has_hidden[number] = has_hidden(battle.sides[number], battle.sides[1 - number])


_FIGHT = EntryPoint(_fight, sources=("rules/tcs", "players/tcs"))


def load_engine(on_compile: Callable[[], None] = lambda: None) -> None:
    battles, commands, seeds, results = (np.empty(0, kind) for kind in (BATTLE, COMMAND, np.uint64, RESULT))
    _FIGHT.load(on_compile, battles, commands, seeds, 0, False, results)


@dataclass(frozen=True, eq=False)
class Force:
    """A fleet and its doctrine, ready to fight under one rule set."""

    muster: Muster
    orders: bytes  # its doctrine, as a record
    weapon_ranks: list[int]  # by position, its preference among the enemy's weapons
    first_screen: int

    @classmethod
    def of(cls, squadron: Squadron, doctrine: Doctrine, rules: RuleSet) -> "Force":
        return cls(
            muster(squadron, rules),
            doctrine_orders(doctrine, squadron.fleet).tobytes(),
            sorted(range(POSITIONS), reverse=doctrine.weapon_hits == "defence-first"),
            (Unit.NUCLEAR_DAMPER if doctrine.screen_hits == "damper-first" else Unit.MESON_SCREEN).value,
        )


Pairing = tuple[Force, Force, Array]  # with the seeds of their battles


class Engagement:
    """Fights battles on the compiled engine, one at a time, so each thread needs its own."""

    def __init__(self, rules: RuleSet, told: bool = False) -> None:
        """A battle that is `told` counts its shots. That is slower, and takes the dice in another order."""
        load_engine()
        self._turn_limit = rules.turn_limit
        self._battles = np.zeros(1, BATTLE)
        self._commands = np.zeros(2, COMMAND)
        self._battles["rulings"], self._battles["is_told"] = rulings_record(rules), told
        sides = self._battles["sides"][0]
        self._stations = [Station(sides, number) for number in range(2)]
        self._orders = [self._commands[number : number + 1].view(np.uint8).data for number in range(2)]
        self._weapon_ranks, self._first_screens = sides["weapon_ranks"], sides["first_screen"]
        self._memory = self._battles.view(np.uint8).data
        self._dice, self._turn_limits = self._battles["rng"]["state"], self._battles["rulings"]["turn_limit"]

    @property
    def battle(self) -> Battle:
        """The latest battle, as it stands."""
        return readable(self._battles)[0]

    @property
    def commands(self) -> Any:
        return readable(self._commands)

    def fight(self, first: Force, second: Force, seeds: Array, turns: int | None = None) -> Array:
        """A RESULT for each seed, after the whole battle or its first `turns` turns."""
        return self.fight_all([(first, second, seeds)], turns)

    def fight_all(self, pairings: Sequence[Pairing], turns: int | None = None) -> Array:
        """Fights each pairing, and joins their results in order."""
        results, start = np.zeros(sum(len(seeds) for _, _, seeds in pairings), RESULT), 0
        phases = PHASES * (self._turn_limit if turns is None else turns)
        for first, second, seeds in pairings:
            self._set_out(0, first)
            self._set_out(1, second)
            _FIGHT(self._battles, self._commands, np.array(seeds, np.uint64), phases, False, results[start:])
            start += len(seeds)
        return results

    def turn_by_turn(self, first: Force, second: Force, seed: int) -> Iterator[Battle]:
        """The battle before its first turn and after each one."""
        self.fight(first, second, np.array([seed], np.uint64), turns=0)
        yield self.battle
        while self.battle["ending"] == Ending.UNDECIDED:
            self.advance(PHASES)
            yield self.battle

    def begin(self, forces: Sequence[Force], seed: int) -> None:
        """Sets a battle out, to be played by `advance`."""
        self.fight(forces[0], forces[1], np.array([seed], np.uint64), turns=0)

    def advance(self, phases: int) -> np.void:
        """Plays on with the battle under way, and gives its RESULT so far."""
        results = np.zeros(1, RESULT)
        _FIGHT(self._battles, self._commands, _NO_SEED, phases, True, results)
        result: np.void = results[0]
        return result

    def give_orders(self, number: int, orders: bytes) -> None:
        """Replaces a side's doctrine and tactics with these ORDERS."""
        self._orders[number][: len(orders)] = orders

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self._battles)

    def restore(self, snapshot: Snapshot, seed: int, last_turn: int) -> None:
        """Takes up another battle between the same forces, with new dice. It is judged by `last_turn` at the latest."""
        for start, part in snapshot.parts:
            self._memory[start : start + len(part)] = part
        self._dice[0], self._turn_limits[0] = seed, min(last_turn, self._turn_limit)

    def _set_out(self, number: int, force: Force) -> None:
        self._stations[number].set_out(force.muster)
        self.give_orders(number, force.orders)
        self._weapon_ranks[1 - number], self._first_screens[1 - number] = force.weapon_ranks, force.first_screen

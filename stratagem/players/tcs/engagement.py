"""The door between Python and the compiled battle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import EntryPoint, readable, record
from stratagem.players.tcs.command import COMMAND, doctrine_record
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.players.tcs.targets import rank_classes
from stratagem.players.tcs.turn import play_phase
from stratagem.rules.tcs.combat.deployment import begin_battle
from stratagem.rules.tcs.combat.muster import Muster, Station, muster, rulings_record
from stratagem.rules.tcs.combat.state import BATTLE, Battle
from stratagem.rules.tcs.combat.terms import PHASES, POSITIONS, Ending, Unit
from stratagem.rules.tcs.combat.verdict import share_left
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron

RESULT = record(winner=np.int64, ending=np.int64, turns=np.int64, share_left=(np.float64, 2))


def _fight(battles: Any, commands: Any, seeds: Array, phases: int, resumes: bool, results: Any) -> None:
    """Plays up to this many phases of a battle for each seed, or of the battle under way."""
    battle = battles[0]
    for number in range(2):
        rank_classes(commands[number], battle.sides[1 - number])
    for index in range(len(seeds)):
        if not resumes:
            begin_battle(battle, seeds[index])
        for _ in range(phases):
            if battle.ending != Ending.UNDECIDED:
                break
            play_phase(battle, commands)
        result = results[index]
        result.winner, result.ending, result.turns = battle.winner, battle.ending, battle.turn
        for number in range(2):
            result.share_left[number] = share_left(battle.sides[number])


_FIGHT = EntryPoint(_fight, sources=("rules/tcs", "players/tcs"))


def load_engine(on_compile: Callable[[], None] = lambda: None) -> None:
    battles, commands, seeds, results = (np.empty(0, kind) for kind in (BATTLE, COMMAND, np.uint64, RESULT))
    _FIGHT.load(on_compile, battles, commands, seeds, 0, False, results)


@dataclass(frozen=True, eq=False)
class Force:
    """A fleet and its doctrine, ready to fight under one rule set."""

    muster: Muster
    doctrine: bytes  # its record
    weapon_ranks: list[int]  # by position, its preference among the enemy's weapons
    first_screen: int

    @classmethod
    def of(cls, squadron: Squadron, doctrine: Doctrine, rules: RuleSet) -> "Force":
        return cls(
            muster(squadron, rules),
            doctrine_record(doctrine, squadron.fleet).tobytes(),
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
        self._doctrines = [self._commands["doctrine"][number : number + 1].view(np.uint8).data for number in range(2)]
        self._weapon_ranks, self._first_screens = sides["weapon_ranks"], sides["first_screen"]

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

    def advance(self, phases: int) -> None:
        _FIGHT(self._battles, self._commands, np.zeros(1, np.uint64), phases, True, np.zeros(1, RESULT))

    def _set_out(self, number: int, force: Force) -> None:
        self._stations[number].set_out(force.muster)
        self._doctrines[number][:] = force.doctrine
        self._weapon_ranks[1 - number], self._first_screens[1 - number] = force.weapon_ranks, force.first_screen

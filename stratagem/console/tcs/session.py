"""A battle that stops wherever a person has something to decide."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from stratagem.console.tcs.damage_log import Facts, apply_facts, facts_of
from stratagem.console.tcs.decisions import Agility, Decision, Fire, Formation, RangeChoice
from stratagem.console.tcs.hints import Adviser
from stratagem.console.tcs.saved import FORMAT_VERSION, SavedBattle
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.spelling import quote
from stratagem.games.tcs.battles import Battles
from stratagem.players.tcs.commander import Commander
from stratagem.players.tcs.engagement import Engagement
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.reports.tcs.account import Narrator, side_names
from stratagem.reports.tcs.ship_names import ShipList
from stratagem.rules.tcs.combat.readiness import damage_takes_effect
from stratagem.rules.tcs.combat.state import NOBODY
from stratagem.rules.tcs.combat.terms import Ending


class BattleSession:
    def __init__(self, saved: SavedBattle, source: str) -> None:
        self._saved = saved
        fleets = [Document(f"{source}: fleets", data).parse(FleetFile) for data in saved.fleets]
        forces = [Battles(saved.rules).enlist(fleet).force for fleet in fleets]
        self._engagement, room = Engagement(saved.rules, told=True), Engagement(saved.rules)
        self._engagement.begin(forces, saved.dice)
        self._commanders = {
            "AB".index(side): Commander(room, forces, "AB".index(side), plan) for side, plan in saved.commanders.items()
        }
        self._adviser = Adviser(room, forces, fleets)
        self.battle, self.names = self._engagement.battle, side_names(fleets)
        self.rolls = [ShipList(side, fleet) for side, fleet in zip(self.battle.sides, fleets, strict=True)]
        self._fresh = [np.array(roll.ships) for roll in self.rolls]
        self.battle.turn = saved.turns_played
        for roll, ships in zip(self.rolls, saved.ships, strict=True):
            self._restore(roll, ships, source)
        self.battle.sides["committed"][:] = saved.committed
        self._narrator = Narrator(self.battle, fleets)
        self.news = [self._narrator.opening()]  # not yet shown
        self._decisions = self._play()
        self.decision = next(self._decisions, None)
        self._repeat(saved.orders)

    def order(self, verb: str, rest: str) -> str:
        assert self.decision is not None
        done = self.decision.orders[verb](rest)
        self._orders.append(f"{verb} {rest}".strip())
        return done

    def go_on(self) -> None:
        self._orders.append("")
        self.decision = next(self._decisions, None)

    def hint(self) -> str:
        assert self.decision is not None
        return self._adviser.hint(self.decision, self.rolls, self._before, self._turn_start["dice"])

    def saved(self) -> SavedBattle:
        ships = tuple(
            {
                roll.name(index): facts
                for index, (ship, new) in enumerate(zip(side, fresh, strict=True))
                if (facts := facts_of(ship, new, roll.side["classes"][ship["kind"]]))
            }
            for roll, side, fresh in zip(self.rolls, self._ships_at_turn_start, self._fresh, strict=True)
        )
        changes = {"format_version": FORMAT_VERSION, "ships": ships, "orders": list(self._orders)}
        return self._saved.model_copy(update=self._turn_start | changes)

    def _restore(self, roll: ShipList, ships: Mapping[str, Facts], source: str) -> None:
        indexes = {roll.name(index): index for index in range(len(roll.ships))}
        for name, facts in ships.items():
            try:
                if name not in indexes:
                    raise ValueError("there is no such ship")
                ship = roll.ships[indexes[name]]
                apply_facts(facts, ship, roll.side["classes"][ship["kind"]])
            except ValueError as error:
                raise InputError(f"{source} is damaged: {quote(name)}: {error}.") from None
        damage_takes_effect(self.battle.rulings, roll.side)

    def _repeat(self, orders: list[str]) -> None:
        for line in orders:
            verb, _, rest = line.partition(" ")
            try:
                if self.decision is None or (verb and verb not in self.decision.orders):
                    raise InputError("It is not an order for this step.")
                self.order(verb, rest) if verb else self.go_on()
            except InputError as error:
                self.news.append(f"Play goes on from before the saved order {quote(line)}. {error}")
                return

    def _play(self) -> Iterator[Decision]:
        battle, advance, humans = self.battle, self._advance, range(self._saved.humans)
        while battle.ending == Ending.UNDECIDED:
            self._begin_turn()
            advance()
            yield from (Formation(number, self.rolls[number]) for number in humans)
            advance()
            if battle.turn > 1 and battle.initiative in humans:
                yield RangeChoice(int(battle.initiative), battle)
            advance()
            choices = (Agility(number, self.rolls[number]) for number in humans)
            yield from (choice for choice in choices if choice.would_gain.any())
            yield from self._exchange_fire([*humans])
            broken = battle.broken_line
            yield from self._exchange_fire([number for number in humans if broken not in (NOBODY, number)])
            advance()
            self.news.append(self._narrator.turn(battle))
        self.news.append(self._narrator.ending(battle))

    def _begin_turn(self) -> None:
        """Notes what a save needs, and lets each commander give its orders."""
        battle, dice = self.battle, int(self.battle.rng.state)
        self._orders: list[str] = []
        self._ships_at_turn_start = [np.array(roll.ships) for roll in self.rolls]
        self._turn_start: dict[str, Any] = {
            "turns_played": int(battle.turn),
            "dice": dice,
            "committed": tuple(battle.sides["committed"].tolist()),
            "commanders": {"AB"[number]: commander.plan for number, commander in self._commanders.items()},
        }
        for number, commander in self._commanders.items():
            self._engagement.give_orders(number, commander.think(self._engagement.snapshot(), dice))

    def _advance(self) -> None:
        # A hint starts from before the step that is being decided, so it cannot see the other side's choice.
        self._before = self._engagement.snapshot()
        self._engagement.advance(1)

    def _exchange_fire(self, humans: list[int]) -> Iterator[Decision]:
        self._before = self._engagement.snapshot()
        for number in humans:
            fire = Fire(number, self.battle, self.rolls)
            if fire.targets.any() and self.rolls[number].ships["in_line"].any():
                yield fire
            fire.fire_orders.give_to(self._engagement.commands[number])
        self._engagement.advance(1)

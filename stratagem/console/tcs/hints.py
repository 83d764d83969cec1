"""What the commander would do at a step, as orders that a person can type."""

from collections.abc import Sequence

from stratagem.console.tcs.decisions import Agility, Decision, Fire, Formation
from stratagem.players.tcs.commander import Commander
from stratagem.players.tcs.engagement import Engagement, Force
from stratagem.players.tcs.formation import choose_range
from stratagem.reports.tcs.ship_names import Chosen, ShipList
from stratagem.rules.tcs.combat.snapshot import Snapshot
from stratagem.rules.tcs.combat.terms import Range
from stratagem.rules.tcs.design import Fleet


class Adviser:
    def __init__(self, room: Engagement, forces: Sequence[Force], fleets: Sequence[Fleet]) -> None:
        self._room, self._fleets = room, fleets
        self._commanders = [Commander(room, forces, number) for number in range(2)]

    def hint(self, decision: Decision, rolls: Sequence[ShipList], before: Snapshot, seed: int) -> str:
        """Thinks from `before` the step, plays the step in the room, and says how that differs from the plan shown."""
        room, number = self._room, decision.number
        orders = self._commanders[number].think(before, seed, is_hurried=False)
        room.restore(before, 0, before.turn)
        room.give_orders(number, orders)
        sides = room.battle.sides
        own, enemy = (ShipList(sides[each], self._fleets[each]).ships for each in (number, 1 - number))
        enemy["fired_on"] = False
        room.advance(1)
        if isinstance(decision, Formation):
            typed = _changes(rolls[number], "in_line", own["in_line"], "line", "reserve")
        elif isinstance(decision, Agility):
            typed = _changes(rolls[number], "evading", own["evading"], "evade", "steady")
        elif isinstance(decision, Fire):
            chosen = enemy["fired_on"] & decision.targets
            is_focused = 0 < chosen.sum() < decision.targets.sum()
            typed = [f"fire all at {rolls[1 - number].listed(chosen)}"] if is_focused else []
        else:
            typed = [Range(choose_range(room.commands[number], sides[number], sides[1 - number])).name.lower()]
        if not typed:
            return "Looking ahead, the commander finds no better orders for this step."
        return "Looking ahead, the commander would order:" + "".join(f"\n  {each}" for each in typed)


def _changes(roll: ShipList, flag: str, wanted: Chosen, to_set: str, to_clear: str) -> list[str]:
    differs = roll.present & (roll.ships[flag] != wanted)
    changes = ((to_set, differs & wanted), (to_clear, differs & ~wanted))
    return [f"{verb} {roll.listed(ships)}" for verb, ships in changes if ships.any()]

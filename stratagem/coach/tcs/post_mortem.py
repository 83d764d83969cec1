"""Replays battles with every shot counted, to find what did the damage and where a fleet's own fire was lost."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel

from stratagem.coach.tcs.enemies import Enemy
from stratagem.coach.tcs.reach import Reach, Step, Untouchable
from stratagem.fitness.seeds import derive, game_seeds
from stratagem.games.tcs.battles import Contender
from stratagem.optimizer.rivals import dealt
from stratagem.players.tcs.engagement import Engagement
from stratagem.rules.tcs.combat.chances import Shot
from stratagem.rules.tcs.combat.state import NOBODY, TALLY
from stratagem.rules.tcs.combat.terms import Effect

REPLAYS = 24
STEPS: dict[Step, str] = {
    "to hit": "hits",
    "defensive fire": "past_batteries",
    "screens": "penetrated",
    "armor": "past_armor",
}


class OwnWeapon(BaseModel):
    weapon: str
    on: list[str]  # the classes that have it
    shots: float  # in a battle
    passed: dict[Step, float | None]  # of the shots that reached each step, the share that got past it
    effective: float  # the share of its shots that did damage
    damage_share: float  # of all the damage results that the fleet dealt
    failed_at: Step | None  # which stopped the largest share or, if it never fired, which makes it useless


class EnemyWeapon(BaseModel):
    weapon: str
    damage_share: float
    kills: float  # ships lost to it in a battle


class PostMortem(BaseModel):
    result: Literal["lost", "drawn"]
    battles: int  # of the replays, that ended so; all else is about those
    turns: float
    ships_lost: float
    ships_disabled: float
    damage_by_weapon: list[EnemyWeapon]
    damage_by_system: dict[str, float]
    weapons: list[OwnWeapon]


class _Sums:
    """What some battles add up to."""

    def __init__(self) -> None:
        self.figures, self.effects = Counter[str](), np.zeros(len(Effect))
        self.fire: list[defaultdict[str, Counter[str]]] = [defaultdict(Counter), defaultdict(Counter)]

    def add(self, battle: Any, armories: list[dict[Shot, list[str]]]) -> None:
        own = battle["sides"][0]
        ready = own["ships"][: own["ship_count"]]["ready"]
        disabled = (
            ~ready["out"] & ~ready["can_fire"] & (own["classes"]["fitted"][own["ships"]["kind"][: len(ready)]] > 0)
        )
        self.figures.update(battles=1, turns=battle["turn"], lost=ready["out"].sum(), disabled=disabled.sum())
        self.effects += own["damage_taken"]
        for number, armory in enumerate(armories):
            tallies = np.array(battle["sides"][number]["fire"])
            for attack, factor in zip(*tallies["fired"].nonzero(), strict=True):
                # A damaged battery fires at a lower factor, and is counted with the nearest that was built.
                built = [shot for shot in armory if shot.attack == attack and shot.factor >= factor]
                name = min(built, key=lambda shot: shot.factor).name
                self.fire[number][name].update(
                    dict(zip(TALLY.names or (), tallies[attack, factor].item(), strict=True))
                )


class MatchUpAnalysis:
    """Looks into one fleet's battles with one enemy."""

    def __init__(self, fleet: Contender, enemy: Enemy) -> None:
        self._fleet, self._enemy, self._room = fleet, enemy, Engagement(fleet.rules, told=True)
        self._reaches = [Reach(self._room, fleet, rival.player) for rival in enemy.rivals]

    def post_mortem(self, seed: int) -> PostMortem | None:
        """Sums up the replays that were lost or, if none was, those that were drawn."""
        engagement, by_winner = self._room, defaultdict[int, _Sums](_Sums)
        rivals = self._enemy.rivals
        counts = dealt([each.weight for each in rivals], REPLAYS, Random(derive("replays", seed))).tolist()
        for rival, reach, count in zip(rivals, self._reaches, counts, strict=True):
            for dice in game_seeds(count, "replays", seed, rival.number)[:, None]:
                (result,) = engagement.fight(self._fleet.force, rival.player.force, dice)
                by_winner[int(result["winner"])].add(engagement.battle, reach.armories)
        if not (sums := by_winner.get(1) or by_winner.get(NOBODY)):
            return None
        battles, taken = sums.figures["battles"], sums.effects.sum() or 1
        by_weapon = [
            EnemyWeapon(weapon=name, damage_share=tally["results"] / taken, kills=tally["kills"] / battles)
            for name, tally in sums.fire[1].items()
            if tally["results"]
        ]
        systems = sorted((each for each in Effect if sums.effects[each]), key=lambda each: -sums.effects[each])
        return PostMortem(
            result="lost" if 1 in by_winner else "drawn",
            battles=battles,
            turns=sums.figures["turns"] / battles,
            ships_lost=sums.figures["lost"] / battles,
            ships_disabled=sums.figures["disabled"] / battles,
            damage_by_weapon=sorted(by_weapon, key=lambda each: -each.damage_share),
            damage_by_system={each.name.lower(): sums.effects[each] / taken for each in systems},
            weapons=[*self._own_weapons(sums)],
        )

    def cannot_hurt(self) -> list[Untouchable]:
        """Lists the enemy's classes that the fleet cannot damage. Like ones are listed once."""
        return [*{each.outline: each for reach in self._reaches for each in reach.untouchables()}.values()]

    def _own_weapons(self, sums: _Sums) -> Iterator[OwnWeapon]:
        armory, dealt_in_all = self._reaches[0].armories[0], sum(each["results"] for each in sums.fire[0].values()) or 1
        for name in dict.fromkeys(shot.name for shot in armory):
            tally = sums.fire[0][name]
            reached = [tally[key] for key in ("fired", *STEPS.values())]
            passed = {
                step: new / old if old else None for step, old, new in zip(STEPS, reached, reached[1:], strict=False)
            }
            rates = {step: rate for step, rate in passed.items() if rate is not None}
            yield OwnWeapon(
                weapon=name,
                on=[*dict.fromkeys(each for shot, users in armory.items() if shot.name == name for each in users)],
                shots=tally["fired"] / sums.figures["battles"],
                passed=passed,
                effective=reached[-1] / (reached[0] or 1),
                damage_share=tally["results"] / dealt_in_all,
                failed_at=min(rates, key=rates.__getitem__) if rates else self._why_useless(name),
            )

    def _why_useless(self, weapon: str) -> Step | None:
        """Names the step that most often rules a weapon out, if one does so against most of the enemy's ships."""
        stopped = defaultdict[Step | None, float](float)
        for rival, reach in zip(self._enemy.rivals, self._reaches, strict=True):
            for step, ships in reach.ships_by_obstacle(weapon).items():
                stopped[step] += ships * rival.weight
        usable = stopped.pop(None, 0)
        return max(stopped, key=stopped.__getitem__) if usable < sum(stopped.values()) else None

"""The eight steps of a turn, with each side's doctrine making the choices.

The steps are grouped in phases, between which a person can overrule a doctrine.
"""

from typing import Any, TypeAlias

from stratagem.core.compiling import kernel
from stratagem.players.tcs.barrage import lay_barrage
from stratagem.players.tcs.declaration import declare_fire
from stratagem.players.tcs.fire_plan import hold_fire, plan_fire
from stratagem.players.tcs.formation import choose_evaders, choose_range, form_line
from stratagem.players.tcs.point_defence import assign_defences
from stratagem.players.tcs.tactics import reform_line, take_postures
from stratagem.rules.tcs.combat.damage import roll_damage
from stratagem.rules.tcs.combat.deployment import launch_craft, lose_stranded_craft, roll_initiative
from stratagem.rules.tcs.combat.gunnery import roll_to_hit, roll_to_penetrate
from stratagem.rules.tcs.combat.losses import commit_line
from stratagem.rules.tcs.combat.readiness import damage_takes_effect
from stratagem.rules.tcs.combat.repair import mend_reserve
from stratagem.rules.tcs.combat.state import NOBODY, Battle
from stratagem.rules.tcs.combat.terms import PHASES, Phase, Range
from stratagem.rules.tcs.combat.verdict import broken_line, judge

Commands: TypeAlias = Any


@kernel
def play_phase(battle: Battle, commands: Commands) -> None:
    sides, rulings, phase = battle.sides, battle.rulings, battle.phase
    if phase == Phase.FORMATION:
        battle.turn += 1
        battle.broken_line = NOBODY
        for number in range(2):
            if rulings.launch_by_rate:
                launch_craft(sides[number])
            form_line(battle, commands[number], sides[number])
            if commands[number].has_tactics:
                reform_line(commands[number], sides[number])
    elif phase == Phase.RANGE:
        chooser = battle.initiative = roll_initiative(battle)
        battle.range = Range.LONG
        if battle.turn > 1:
            battle.range = choose_range(commands[chooser], sides[chooser], sides[1 - chooser])
    elif phase == Phase.AGILITY:
        for number in range(2):
            choose_evaders(commands[number], sides[number])
            if commands[number].has_tactics:
                take_postures(commands[number], sides[number])
    elif phase == Phase.REPAIR:
        for number in range(2):
            if rulings.launch_by_rate:
                lose_stranded_craft(rulings, sides[number])
            mend_reserve(battle, sides[number])
        judge(battle)
    elif phase == Phase.FIRE or battle.broken_line != NOBODY:
        _exchange_fire(battle, commands)
        if phase == Phase.FIRE:
            battle.broken_line = broken_line(battle)
    battle.phase = (phase + 1) % PHASES


@kernel
def _exchange_fire(battle: Battle, commands: Commands) -> None:
    """Fires line against line or, once a line is broken, the other line against the reserve behind it."""
    sides = battle.sides
    for number in range(2):
        hold_fire(commands[number])
        if battle.rulings.decide_on_damage and battle.phase == Phase.FIRE:
            commit_line(sides[number])
        if number != battle.broken_line:
            plan_fire(battle, commands[number], sides[number], sides[1 - number], battle.broken_line == NOBODY)
    for number in range(2):
        if battle.is_told:
            _fire_and_count(battle, commands, number)
        else:
            lay_barrage(battle, commands[number], commands[1 - number], sides[1 - number])
    for number in range(2):
        damage_takes_effect(battle.rulings, sides[number])


@kernel
def _fire_and_count(battle: Battle, commands: Commands, number: int) -> None:
    side, enemy, fire, place = battle.sides[number], battle.sides[1 - number], battle.fire, 0
    while place < commands[number].target_count:
        place = declare_fire(battle, commands[number], enemy, place)
        roll_to_hit(battle.rng, fire, side)
        assign_defences(fire, commands[1 - number], enemy)
        roll_to_penetrate(battle.rng, fire, side, enemy)
        roll_damage(battle, enemy, side)

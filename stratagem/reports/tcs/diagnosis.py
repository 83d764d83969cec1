"""A diagnosis in sentences and tables, for both the terminal and its page."""

import textwrap
from collections.abc import Iterator

from stratagem.coach.tcs.diagnosis import Against, Change, Diagnosis, Result
from stratagem.coach.tcs.post_mortem import STEPS, OwnWeapon, PostMortem
from stratagem.coach.tcs.reach import Untouchable
from stratagem.core.spelling import counted, figure
from stratagem.formats.text_table import text_table
from stratagem.reports.findings import in_points, result, weight_text

ENDINGS = ("won_outright", "won_on_points", "drawn", "lost_on_points", "lost_outright")
WEAPONS_KEY = (
    "Each step gives the share of the shots reaching it that got past. Defences are sand, repulsors and beams; "
    "screens are the damper, the meson screen and, for a meson gun, the hull's shape."
)
_WIDTH, _MOST_TOLD, _MOST_LISTED = 100, 3, 4
_NEXT_TO_NOTHING = 0.01  # of a fleet's damage
_SYSTEMS = {"weapon": "weapons", "shattered": "shattered tanks", "critical": "critical hits", "power": "power plants"}
_STEPS = {
    "to hit": "to hit",
    "defensive fire": "against defensive fire",
    "screens": "at the screens",
    "armor": "at the armor",
}


def percent(share: float | None) -> str:
    if share is None:
        return "-"
    return "0" if not share else "<0.1%" if share < 0.001 else f"{share:.1%}" if share < 0.1 else f"{share:.0%}"


def headline(found: Diagnosis) -> str:
    count = len(found.enemies)
    whole = "these enemies" if count > 1 else found.enemies[0].name
    text = f"{found.fleet} scores {result(found.overall)} against {whole}, in {found.overall.games:,} battles."
    beats, loses = sum(e.ci95[0] > 0.5 for e in found.enemies), sum(e.ci95[1] < 0.5 for e in found.enemies)
    return text + f" Of the {count}, it measurably beats {beats or 'none'} and loses to {loses or 'none'}." * (
        count > 1
    )


def score_rows(found: Diagnosis) -> list[list[str]]:
    def cells(each: Result) -> list[str]:
        return [result(each), *(f"{getattr(each, ending):.0%}" for ending in ENDINGS)]

    rows = [["Enemy", "Weight", "Score (95% CI)", "Won outright", "On points", "Drawn", "Lost on points", "Outright"]]
    rows += [[each.name, weight_text(each.weight), *cells(each)] for each in found.enemies]
    return rows + [["All, by weight", "", *cells(found.overall)]] * (len(found.enemies) > 1)


def by_harm(found: Diagnosis) -> list[Against]:
    """The enemies that it did not always beat, from the one that costs it most."""
    troubling = (each for each in found.enemies if each.post_mortem or each.cannot_hurt)
    return sorted(troubling, key=lambda each: -each.weight * (1 - each.score))


def post_mortem_sentences(enemy: Against, found: Diagnosis) -> Iterator[str]:
    if told := enemy.post_mortem:
        yield (
            f"Of {found.replays} replays, {told.battles} {'was' if told.battles == 1 else 'were'} {told.result}, in "
            f"{counted(round(told.turns), 'turn')} on average, with {figure(told.ships_lost, 1)} of your "
            f"ships destroyed or out of fuel and {figure(told.ships_disabled, 1)} more unable to fire."
        )
        yield _damage_sentence(told)
        yield from _weapon_sentences(told.weapons)
    if told and not told.weapons:
        yield "You have no offensive weapon."
    elif safe := enemy.cannot_hurt:
        listed = [_untouchable(each, enemy) for each in safe[:_MOST_LISTED]]
        more = [f"and {len(safe) - _MOST_LISTED} more"] * (len(safe) > _MOST_LISTED)
        yield f"You cannot hurt at all: {'; '.join(listed + more)}."
    else:
        yield "Each of its classes can be hurt by some weapon of yours."


def _damage_sentence(told: PostMortem) -> str:
    if not told.damage_by_weapon:
        return "Nothing did you any damage."
    weapons = [f"{each.weapon} ({percent(each.damage_share)})" for each in told.damage_by_weapon[:_MOST_LISTED]]
    systems = [f"{_SYSTEMS.get(key, key)} ({percent(share)})" for key, share in told.damage_by_system.items()]
    killer = max(told.damage_by_weapon, key=lambda each: each.kills)
    kills = f" Most of your losses fell to {killer.weapon}: {figure(killer.kills, 1)} ships." * (
        2 * killer.kills > told.ships_lost > 0.1
    )
    return f"The damage came from {', '.join(weapons)}, and was to {', '.join(systems[:_MOST_LISTED])}.{kills}"


def _weapon_sentences(weapons: list[OwnWeapon]) -> Iterator[str]:
    main = max(weapons, key=lambda each: each.damage_share, default=None)
    if main and main.damage_share and main.failed_at:
        passed = percent(main.passed[main.failed_at])
        yield (
            f"Your {main.weapon} did {percent(main.damage_share)} of the damage that you dealt. It failed mostly "
            f"{_STEPS[main.failed_at]}, a step that {passed} of its shots passed."
        )
    idle = [each for each in weapons if each.damage_share < _NEXT_TO_NOTHING]
    if weak := _by_step([each for each in idle if each.shots]):
        yield f"These fired, but each did under {_NEXT_TO_NOTHING:.0%} of your damage. They failed mostly {weak}."
    if useless := _by_step([each for each in idle if not each.shots]):
        yield f"These never fired, and against most of these ships they must fail {useless}."
    if unused := [each.weapon for each in idle if not each.failed_at]:
        yield f"These could hurt most of its ships, but had no chance to fire: {', '.join(unused)}."


def _by_step(weapons: list[OwnWeapon]) -> str:
    groups = {words: [each.weapon for each in weapons if each.failed_at == step] for step, words in _STEPS.items()}
    return "; or ".join(f"{words} ({', '.join(names)})" for words, names in groups.items() if names)


def _untouchable(ships: Untouchable, enemy: Against) -> str:
    name = f"{ships.name} ({ships.outline})" if enemy.fleets == 1 else f"its ships of {ships.outline}"
    steps = " or ".join(_STEPS[step] for step in ships.failed_at)
    return f"{name}{' once they evade' * ships.only_when_evading}, where your weapons fail {steps}"


def weapon_rows(told: PostMortem) -> list[list[str]]:
    rows = [["Your weapon", "Shots a battle", "Hit", "Defences", "Screens", "Armor", "Did damage", "Of your damage"]]
    for each in told.weapons:
        shares = (*(each.passed[step] for step in STEPS), each.effective if each.shots else None, each.damage_share)
        rows.append([each.weapon, figure(each.shots, 1 if each.shots < 10 else 0), *map(percent, shares)])
    return rows


def change_sentence(change: Change, found: Diagnosis) -> str:
    low, high = change.gain.interval
    verdict = "a gain" if low > 0 else "a loss" if high < 0 else "too small to tell"
    return (
        f"It scores {result(change.score)}, a change of {in_points(change.gain)} percentage points: {verdict}. "
        f"Its lead in {found.points_name} changes by {in_points(change.margin_gain)}. "
        f"It costs MCr {figure(change.cost_mcr, 0)}."
    )


def changes_method(found: Diagnosis) -> str:
    if not found.changes:
        return f"None of the {found.changes_tried:,} that were tried gained anything."
    faults = f" The fleet's {counted(len(found.faults), 'fault')} may remain, but no change adds one." * bool(
        found.faults
    )
    return (
        f"These did best of {found.changes_tried:,} tried, "
        f"within MCr {figure(max(found.budget_mcr, found.cost_mcr), 0)}. "
        f"Each was then measured alone, beside the fleet as it is, in the same {found.overall.games:,} fresh battles. "
        f"Intervals are 95%.{faults}"
    )


def diagnosis_text(found: Diagnosis) -> str:
    parts = [textwrap.fill(headline(found), _WIDTH), text_table(score_rows(found))]
    enemies = by_harm(found)
    for enemy in enemies[:_MOST_TOLD]:
        title = f"Against {enemy.name}{', such as' if enemy.fleets > 1 else ':'} {enemy.example}"
        parts.append("\n".join([title, *(_item(each, "  - ") for each in post_mortem_sentences(enemy, found))]))
        if enemy.post_mortem and enemy.post_mortem.weapons:
            parts.append(text_table(weapon_rows(enemy.post_mortem), indent="    "))
    if enemies:
        rest = f" The page tells of {len(enemies) - _MOST_TOLD} more enemies." * (len(enemies) > _MOST_TOLD)
        parts.append(textwrap.fill(WEAPONS_KEY + rest, _WIDTH))
    changes = [
        f"{_item(each.description, f'  {number}. ')}\n{_item(change_sentence(each, found), ' ' * 5)}"
        for number, each in enumerate(found.changes, 1)
    ]
    return "\n\n".join([*parts, "\n".join(["Small changes", *changes]), textwrap.fill(changes_method(found), _WIDTH)])


def _item(text: str, bullet: str) -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=bullet, subsequent_indent=" " * len(bullet), break_on_hyphens=False
    )

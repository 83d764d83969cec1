"""Cards as lines of text."""

import textwrap

from stratagem.core.spelling import counted
from stratagem.formats.wingspan.phrases import bonus_text, cost_text
from stratagem.formats.wingspan.power_words import power_text
from stratagem.rules.wingspan.bird import Bird
from stratagem.rules.wingspan.names import plain
from stratagem.rules.wingspan.objectives import BONUS_CARDS
from stratagem.rules.wingspan.ruleset import RuleSet

WIDTH = 110


def bird_line(bird: Bird, indent: str = "  ") -> str:
    nest = "no nest" if bird.nest == "none" else f"{bird.nest} nest of {bird.eggs}"
    wingspan = f"{bird.wingspan} cm" if bird.wingspan else "flightless"
    facts = f"{counted(bird.points, 'point')}, {cost_text(bird.price)}, {'/'.join(bird.habitats)}, {nest}, {wingspan}"
    power = textwrap.wrap(power_text(bird.ability), WIDTH - len(indent) - 4)
    return "\n".join([f"{indent}{bird.name}: {facts}", *(f"{indent}    {line}" for line in power)])


def bonus_line(number: int, indent: str = "  ") -> str:
    return f"{indent}{BONUS_CARDS[number].name}: {bonus_text(BONUS_CARDS[number])}"


def mentioning(rules: RuleSet, wanted: str) -> tuple[list[int], list[int]]:
    """The birds and the bonus cards whose text holds all the wanted words."""
    birds, words = rules.all_birds(), [*map(plain, wanted.split())]

    def has_words(line: str) -> bool:
        return all(word in plain(line) for word in words)

    return (
        [number for number in rules.pool() if has_words(bird_line(birds[number]))],
        [number for number in rules.bonus_pool() if has_words(bonus_line(number))],
    )


def cards_text(rules: RuleSet, wanted: str) -> str:
    birds, bonus_cards = mentioning(rules, wanted)
    lines = [bird_line(rules.all_birds()[number], "") for number in birds]
    return "\n".join([*lines, *(bonus_line(number, "") for number in bonus_cards)])

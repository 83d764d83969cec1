"""Makes a fleet of drafts, and settles what can be told only from the costed ships."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.spelling import counted, figure, quote
from stratagem.formats.tcs.counts import EVERY_CLASS
from stratagem.formats.tcs.drafts import REMARKS, Draft, Guess, Remarks
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.components import best_jump
from stratagem.rules.tcs.design import ShipClass
from stratagem.rules.tcs.ruleset import DEFAULT_PRESET, RuleSet
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.weapons import TECH_LEVELS

_SAME_PRICE = 0.006  # MCr; sheets print two or three decimals


def rules_for(heading: Mapping[str, Any], tech_level: int, source: str, remarks: Remarks) -> RuleSet:
    """Gives the rules that a heading states, or else the usual ones at this tech level."""
    if "rules" in heading:
        return Document(source, {"rules": heading["rules"]}).parse(RuleSet, "rules")
    if tech_level not in TECH_LEVELS:
        raise InputError(f"{source} is at TL{tech_level}, but ships are built at TL7 to {TECH_LEVELS[-1]}.")
    usual = RuleSet()
    if tech_level == usual.tech_level:
        remarks.assumed.append(f"the rules are {DEFAULT_PRESET}, at TL{tech_level}")
        return usual
    jump = min(usual.jump, best_jump(tech_level))
    remarks.assumed.append(f"the rules are {DEFAULT_PRESET}, but at TL{tech_level} and with jump-{jump}")
    return RuleSet(tech_level=tech_level, jump=jump)


def assemble(
    source: str,
    heading: Mapping[str, Any],
    rules: RuleSet,
    drafts: Sequence[Draft],
    counts: Sequence[Mapping[str, int]],
    remarks: Remarks,
) -> Document:
    """Makes the fleet's document. Later `counts` override earlier ones; `remarks` are on the whole fleet."""
    for listed_counts in counts:
        _count(drafts, listed_counts, source)
    for draft in drafts:
        if draft.count is None:
            draft.assumed.append("there is one ship")
        _berth_craft(draft, drafts)
        if draft.tech_level not in (None, rules.tech_level):
            draft.assumed.append(f"it is built at the fleet's TL{rules.tech_level}, and not at TL{draft.tech_level}")
    data = {**heading, "rules": rules.shorthand(), "ships": [_fields(each, each.guesses[0]) for each in drafts]}
    document = Document(source, data, {("ships", index): each.place for index, each in enumerate(drafts)})
    costed = Squadron.of(document.parse(FleetFile)).classes
    ships = [_settled(draft, built, rules) for draft, built in zip(drafts, costed, strict=True)]
    everyone = [("", remarks), *((f"{each.name}: ", each) for each in drafts)]
    listed = {kind: [who + text for who, each in everyone for text in getattr(each, kind)] for kind in REMARKS}
    return replace(_without_redundant_figures(document.with_value("ships", ships)), remarks=listed)


def name_apart(drafts: Sequence[Draft]) -> None:
    """Numbers each class that has no name, or has an earlier one's."""
    for number, draft in enumerate(drafts, 1):
        if not draft.name or draft.name.casefold() in (each.name.casefold() for each in drafts[: number - 1]):
            draft.name = f"{draft.name or 'Class'} {number}"


def _called(name: str, drafts: Sequence[Draft]) -> list[Draft]:
    exactly = [each for each in drafts if each.name.casefold() == name.casefold()]
    return exactly or [each for each in drafts if each.is_called(name)]


def _count(drafts: Sequence[Draft], counts: Mapping[str, int], source: str) -> None:
    for name in sorted(counts):  # EVERY_CLASS comes first
        meant = drafts if name == EVERY_CLASS else _called(name, drafts)
        if len(meant) != 1 and name != EVERY_CLASS:
            names = ", ".join(each.name for each in drafts)
            raise InputError(f"There is a count for {quote(name)}, but the classes of {source} are: {names}.")
        for draft in meant:
            draft.count = counts[name]


def _berth_craft(draft: Draft, drafts: Sequence[Draft]) -> None:
    carries: dict[str, int] = {}
    others = [each for each in drafts if each is not draft]
    for places, name, tons in draft.craft:
        named = _called(name, others)
        fitting = [each for each in named or others if each.fields["tons"] == tons] or named
        if len(fitting) != 1:
            size = f" of {figure(tons)} t" if tons else ""
            draft.left_out.append(f"its berths for {places} x {name}{size}, since no one class of the fleet is that")
            continue
        if not named:
            draft.assumed.append(f"its {name} is the class {fitting[0].name}, which has the same tons")
        carries[fitting[0].name] = carries.get(fitting[0].name, 0) + places
    draft.fields["carries"] = carries
    if draft.craft and not carries and draft.fields.pop("launch_tubes", 0):
        draft.left_out.append("its launch tubes, which have no craft")


def _fields(draft: Draft, guess: Guess) -> dict[str, Any]:
    count = 1 if draft.count is None else draft.count
    return {"name": draft.name, "count": count, "low_berths": draft.all_low_berths, **draft.fields, **guess.fields}


def _settled(draft: Draft, built: Blueprint, rules: RuleSet) -> dict[str, Any]:
    """Takes the guess that gives the printed price, or else the likeliest."""

    def cost(fields: Mapping[str, Any]) -> Blueprint:
        return Blueprint(ShipClass.model_validate(fields), rules, built.berths)

    def completed(guess: Guess) -> Guess:
        fields = _fields(draft, guess)
        quarters = _low_berths(draft, sum(cost(fields).bill.crew))
        return Guess(fields | quarters.fields, guess.words + quarters.words)

    printed = built.ship.published.cost_mcr
    guesses = map(completed, draft.guesses if printed else ())
    priced = (each for each in guesses if printed and abs(cost(each.fields).cost_mcr - printed) < _SAME_PRICE)
    fields, words = next(priced, None) or completed(draft.guesses[0])
    draft.assumed += words
    if draft.fills_with_cargo:
        fields["cargo"] = max(0, cost(fields).spare_tons)
        draft.assumed.append(f"its cargo is the {figure(fields['cargo'])} t that are left")
    return fields


def _low_berths(draft: Draft, crew: int) -> Guess:
    """Shares the low berths between a frozen watch, which takes one for every two of the crew, and others."""
    low, needed, has_watch, words = draft.all_low_berths, math.ceil(crew / 2), draft.fields.get("frozen_watch"), []
    if low is None:
        return Guess({}, [])
    if has_watch is None and low:
        has_watch = 2 * low >= min(crew, draft.crew or crew) - 1
        words.append("its low berths hold a frozen watch" if has_watch else "its low berths hold no frozen watch")
    if has_watch and low < needed:
        words.append(f"its frozen watch has the {counted(needed, 'low berth')} that it needs, and not {low}")
    return Guess({"frozen_watch": bool(has_watch), "low_berths": max(0, low - needed) if has_watch else low}, words)


def _without_redundant_figures(document: Document) -> Document:
    """Marks a fleet as fielded as published, unless it is legal and all its figures are the computed ones."""
    squadron = Squadron.of(document.parse(FleetFile))
    differs = any(
        abs((each.ship.published.cost_mcr or each.cost_mcr) - each.cost_mcr) > 0.001
        or each.ship.published.agility not in (None, each.agility)
        for each in squadron.classes
    )
    if differs or squadron.faults():
        return document.with_value("as_published", True)
    return document.with_value("ships", [ship | {"published": None} for ship in document.data["ships"]])

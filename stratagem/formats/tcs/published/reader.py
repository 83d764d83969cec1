"""A pasted text of published sheets, or of High Guard Shipyard's summaries, as a fleet."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.formats.tcs.assembly import assemble, name_apart, rules_for
from stratagem.formats.tcs.drafts import Draft, Remarks
from stratagem.formats.tcs.heading import read_heading
from stratagem.formats.tcs.published.notes import Notes
from stratagem.formats.tcs.published.scanner import scan
from stratagem.formats.tcs.published.ship import SheetReader, redefined_letters, stated_tech_level
from stratagem.rules.tcs.design import MOST_CLASSES
from stratagem.rules.tcs.ruleset import RuleSet


def read_sheet(text: str, source: str, fallback_name: str, counts: Mapping[str, int]) -> Document:
    with _blaming(source):
        preface, entries = scan(text, source, MOST_CLASSES)
        heading, prose = read_heading(preface, source)
        letters, shared_level = redefined_letters(notes := Notes(prose)), stated_tech_level(notes)
    remarks = Remarks(not_understood=notes.unread())
    drafts = [
        Draft(
            name=each.title.name,
            place=f"{source}, line {each.line_number}",
            aliases=(each.labels.get("ship", ""), each.labels.get("type", "")),
        )
        for each in entries
    ]
    name_apart(drafts)
    readers = []
    for entry, draft in zip(entries, drafts, strict=True):
        with _blaming(f"{draft.place}: {draft.name}"):
            readers.append(SheetReader(entry, draft, letters, [each.name for each in drafts]))
    stated = [level for level in (shared_level, *(each.tech_level for each in drafts)) if level is not None]
    level = max(stated, default=0) if stated or "rules" in heading else _likely_tech_level(readers, remarks)
    rules = rules_for(heading, level, source, remarks)
    for reader in readers:
        with _blaming(f"{reader.draft.place}: {reader.draft.name}"):
            reader.finish(rules.tech_level)
    return assemble(source, {"name": fallback_name, **heading}, rules, drafts, [counts], remarks)


def _likely_tech_level(readers: Sequence[SheetReader], remarks: Remarks) -> int:
    usual = RuleSet().tech_level
    level, name = max((each.least_tech_level(usual), each.draft.name) for each in readers)
    if level > usual:
        remarks.assumed.append(f"the tech level is {level}, the lowest that can build the {name}")
    return level


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(f"{place}: {error}") from None

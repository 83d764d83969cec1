"""Users' own birds, from a file that the rules name."""

from pathlib import Path

from pydantic import Field

from stratagem.core.document import Document
from stratagem.core.settings import SettingsFile
from stratagem.core.storage import find_file
from stratagem.core.yaml_reader import read_yaml
from stratagem.rules.wingspan.bird import Bird
from stratagem.rules.wingspan.ruleset import MOST_OWN_BIRDS


class BirdFile(SettingsFile):
    birds: tuple[Bird, ...] = Field(min_length=1, max_length=MOST_OWN_BIRDS)


def with_birds_read(document: Document, folder: Path) -> Document:
    """Puts the birds in place of the name of their file, which is looked for in `folder` first."""
    given = document.get("rules")
    rules = Document(document.source, given if isinstance(given, dict) else {})
    if not isinstance(name := rules.get("birds"), str | Path):
        return document
    birds = read_yaml(find_file(name, folder) or Path(name), BirdFile.model_fields).parse(BirdFile).birds
    return document.with_value("rules", rules.with_value("birds", birds).data)

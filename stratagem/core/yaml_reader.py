"""YAML as people save it, read without PyYAML's guesses.

Every scalar stays text until a model says what it is, so `no`, `010` and `1:30` are never misread.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from stratagem.core.document import DEEPEST, Document, KeyPath, place_key
from stratagem.core.errors import InputError
from stratagem.core.spelling import quote, require_clear_commas, squash
from stratagem.core.storage import read_text

MOST_BYTES = 256_000
MOST_VALUES = 20_000
MOST_CHARACTERS = 1_000_000

_NULLS = ("", "~", "null", "Null", "NULL")
_NO_CHARACTER = "a backslash in double quotes here stands for no character of text. For a path, use single quotes."
_STARTS_CONTENT = re.compile(r"""\s*+([{%]|- |(<<|["']?[\w -]++["']?)\s*+:(\s|$))""")


def read_yaml(path: Path, top_keys: Collection[str] = ()) -> Document:
    return parse_yaml(read_text(path, MOST_BYTES), str(path), top_keys)


def parse_yaml(text: str, source: str, top_keys: Collection[str] = ()) -> Document:
    """Reads the mapping in a text. Lines above its first key are a title, unless they look like settings."""
    unfenced = re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # as pasted from Markdown
    text = _without_title(unfenced.replace("\u00a0", " "), source, top_keys)
    try:
        _check_events(text, source)
        roots = [root for root in yaml.compose_all(text, Loader=yaml.BaseLoader) if root.value]
    except yaml.YAMLError as error:
        raise InputError(_syntax_error(error, text, source)) from None
    if len(roots) > 1:
        raise InputError(f"{source} holds several YAML documents: remove the '---' between them.")
    if not roots or not isinstance(roots[0], yaml.MappingNode):
        raise InputError(f"{source} has no settings: it should hold lines of the form 'key: value'.")
    builder = _Builder(source)
    return Document(source, builder.build(roots[0], ()), builder.places)


def _without_title(text: str, source: str, top_keys: Collection[str]) -> str:
    lines, keys = text.split("\n"), {*map(squash, top_keys)}
    for number, line in enumerate(lines):
        if _STARTS_CONTENT.match(line):
            return "\n" * number + "\n".join(lines[number:])
        if _is_like_a_setting(line, keys):
            raise InputError(
                f"{source}, line {number + 1}: write {quote(line)} as 'key: value', with an inner key indented under "
                "its parent. If it is a title, start it with #."
            )
    return ""


def _is_like_a_setting(line: str, keys: Collection[str]) -> bool:
    """Says whether a line is one word and a value, as `rules.fog: 1` is, or starts with a key, as `seed 3` does."""
    words = unicodedata.normalize("NFKC", line).partition("#")[0].split()
    key, *value = re.split("[:=](?!//)", " ".join(words).removeprefix("--set "), maxsplit=1)
    if value and re.fullmatch(r"\W{0,2}+[^\W\d]\S*", key.strip()):
        return True
    return squash(re.split(r"[./\[]", key if value else " ".join(words[:-1]))[0]) in keys


def _check_events(text: str, source: str) -> None:
    """Refuses what would break the building of a tree: the composer recurses, and the scanner trusts escapes."""
    depth, loader = 0, yaml.BaseLoader(text)
    try:
        for count, event in enumerate(iter(loader.get_event, None)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            _check_size(source, count // 2, depth)
    except (ValueError, OverflowError):
        raise InputError(f"{source}, line {loader.get_mark().line + 1}: {_NO_CHARACTER}") from None


def _check_size(source: str, values: int, depth: int) -> None:
    if depth > DEEPEST:
        raise InputError(f"{source} is nested more than {DEEPEST} levels deep, counting aliases.")
    if values > MOST_VALUES:
        raise InputError(f"{source} holds more than {MOST_VALUES:,} values, counting aliases.")


def _syntax_error(error: yaml.YAMLError, text: str, source: str) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        line = error.problem_mark.line
        if "\t" in text.split("\n")[min(line, text.count("\n"))]:
            return f"{source}, line {line + 1}: YAML does not take tabs here; use spaces."
        return f"{source}, line {line + 1}: this is not valid YAML ({error.problem})."
    return f"{source} is not a text file: it holds control characters."


class _Builder:
    """Turns YAML's nodes into plain data, and notes the line of each value."""

    def __init__(self, source: str) -> None:
        self.source, self.places = source, dict[KeyPath, str]()
        self._values = self._characters = 0

    def build(self, node: yaml.Node, path: KeyPath, depth: int = 0) -> Any:
        self._values += 1
        _check_size(self.source, self._values, depth)
        self.places.setdefault(place_key(path), self._line(node))
        if isinstance(node, yaml.ScalarNode):
            return None if node.style is None and node.value in _NULLS else self._text(node)
        if not isinstance(node, yaml.SequenceNode):
            return self._mapping(node, path, depth)
        items = [self.build(item, (*path, index), depth + 1) for index, item in enumerate(node.value)]
        try:
            require_clear_commas(_as_typed(node.value) if node.flow_style else "")
        except ValueError as error:
            raise InputError(f"{self._line(node)}: {error}") from None
        return items

    def _mapping(self, node: yaml.Node, path: KeyPath, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        parents: list[yaml.Node] = []
        first_lines: dict[str, int] = {}
        for key, value in _rejoin_thousands(node.value):
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{self._line(key)}: a key must be a word, not a list or mapping.")
            if (name := self._text(key)).casefold() in first_lines:
                raise InputError(
                    f"{self._line(key)}: {quote(name)} is repeated from line {first_lines[name.casefold()]}."
                )
            first_lines[name.casefold()] = key.start_mark.line + 1
            if name == "<<":
                parents = value.value if isinstance(value, yaml.SequenceNode) else [value]
            else:
                self.places.setdefault(place_key((*path, name)), self._line(key))
                own[name] = self.build(value, (*path, name), depth + 1)
        for parent in parents:  # a key that is already here wins, however either is spelt
            if not isinstance(parent, yaml.MappingNode):
                raise InputError(f"{self._line(parent)}: '<<' merges in a mapping, as in '<<: *ship'.")
            taken, inherited = {*map(squash, own)}, self.build(parent, path, depth + 1)
            own = {name: each for name, each in inherited.items() if squash(name) not in taken} | own
        return own

    def _text(self, node: yaml.Node) -> str:
        self._characters += len(node.value)
        if self._characters > MOST_CHARACTERS:
            raise InputError(f"{self.source} holds more than {MOST_CHARACTERS:,} characters, counting aliases.")
        # JSON writes an emoji as two escapes, which this joins. Half of such a pair cannot be stored or printed.
        with suppress(UnicodeError):
            if "\0" not in node.value:
                return str(node.value.encode("utf-16", "surrogatepass").decode("utf-16"))
        raise InputError(f"{self._line(node)}: {_NO_CHARACTER}")

    def _line(self, node: yaml.Node) -> str:
        return f"{self.source}, line {node.start_mark.line + 1}"


def _as_typed(items: list[Any]) -> str:
    """Writes a list's bare words again, with a space after each comma that had one."""
    words = [item.value if isinstance(item, yaml.ScalarNode) and item.style is None else "?" for item in items]
    commas = ["," if after.start_mark.index == item.end_mark.index + 1 else ", " for item, after in pairwise(items)]
    return "".join(comma + word for comma, word in zip(["", *commas], words, strict=False))


def _rejoin_thousands(pairs: list[tuple[yaml.Node, yaml.Node]]) -> Iterator[tuple[yaml.Node, yaml.Node]]:
    """Inside braces, YAML splits `tons: 1,000` into `tons: 1` and a key `000`. Puts them together."""
    held: tuple[yaml.Node, yaml.Node] | None = None
    for key, value in pairs:
        if held and _continues_number(held[1], key) and value.value == "":
            joined = f"{held[1].value},{key.value}"
            held = held[0], yaml.ScalarNode(key.tag, joined, held[1].start_mark, key.end_mark)
            continue
        if held:
            yield held
        held = key, value
    if held:
        yield held


def _continues_number(number: yaml.Node, key: yaml.Node) -> bool:
    return (
        isinstance(number, yaml.ScalarNode)
        and isinstance(key, yaml.ScalarNode)
        and number.value[-1:].isdigit()
        and key.value[:1].isdigit()
        and key.start_mark.index == number.end_mark.index + 1
    )

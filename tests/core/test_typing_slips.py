"""What a file may hold by a slip, or by malice, is read rightly or refused at once with its cause."""

import importlib
import json
import pkgutil
from random import Random
from typing import Literal, get_args, get_origin

import pytest
from pydantic import create_model

import stratagem
from stratagem.core.errors import InputError
from stratagem.core.settings import Settings, listed
from stratagem.core.storage import read_text
from stratagem.core.yaml_reader import parse_yaml

KEYS = ("game", "seed", "rules", "games_per_design")


def read(text):
    return parse_yaml(text, "run.yaml", KEYS).data


@pytest.mark.parametrize(
    "line",
    [
        *("rules.fog: 0.7", "Rules.Fog = 0.7", "rules.fog 0.7", "rules[fog]: 1", '"rules.fog": 1', "fog.level: 2"),
        *("seed=3", "seed:3", "sede:3", "seed 3", "seed\uff1a3", "games per design = 3", "games per design 3"),
        *("--set seed=3", "rules.sets: a, b  # both"),
    ],
)
def test_a_setting_above_the_first_key_is_never_taken_for_a_title(line):
    with pytest.raises(InputError, match=r"run.yaml, line 2: write .* as 'key: value'"):
        read(f"My run\n{line}\ngame: tcs\n")


@pytest.mark.parametrize(
    "line", ["My run (v2): the best", "=====", "Rules of the house", "https://example.org/run", "12:30 on Monday", ""]
)
def test_a_title_is_passed_over(line):
    assert read(f"{line}\ngame: tcs\n") == {"game": "tcs"}


def test_a_dotted_key_further_down_is_told_how_to_be_written():
    with pytest.raises(InputError, match=r"rules\.tech_level: dots lead .* under 'rules:'"):
        stratagem.evolve({"game": "tcs", "rules.tech_level": 13})


@pytest.mark.parametrize("values", ["1,200, 2,500", "1,200,2,500", "500,1,000", "1,000", "800, 1,200", "1,200.5, 3"])
def test_commas_that_may_part_thousands_are_refused(values):
    with pytest.raises(InputError, match=r"line 1: in a list, .* is ambiguous"):
        read(f"values: [{values}]")
    with pytest.raises(ValueError, match="is ambiguous"):
        listed(values)


@pytest.mark.parametrize("values", ["1, 200, 2, 500", "25,50,100", "300,200,100", "1200,2500", "1,2, 3", "0.5,100, 7"])
def test_commas_that_can_only_part_values_are_read(values):
    assert read(f"values: [{values}]")["values"] == listed(values) == values.replace(" ", "").split(",")


def test_thousands_may_be_grouped_in_quotes_or_on_lines_of_their_own():
    assert read("a: ['1,200', '2,500']\nb:\n- 1,200\n- 2,500") == {"a": ["1,200", "2,500"], "b": ["1,200", "2,500"]}


@pytest.mark.parametrize("place", ["[{}]", "{{{}}}"], ids=["values", "keys"])
def test_aliases_of_a_long_text_are_refused_before_they_are_written_out(place):
    copies = "*a, " * 50 if place == "[{}]" else ", ".join(f"k{number}: {{*a : 1}}" for number in range(50))
    with pytest.raises(InputError, match="more than 1,000,000 characters, counting aliases"):
        read(f"game: &a {'y' * 100_000}\nseed: {place.format(copies)}")


@pytest.mark.parametrize("filler", [" ", "a ", "-", ".", ":", "'"])
def test_a_very_long_first_line_is_dealt_with(filler):
    """A pattern that backtracks would take minutes here."""
    assert read(f"My run {filler * 100_000}x!\ngame: tcs") == {"game": "tcs"}


@pytest.mark.parametrize("escape", [r"\U00110000", r"\UFFFFFFFF", r"\ud800", r"a\udc00", r"\0"])
@pytest.mark.parametrize("line", ['rules: "{}"', '"{}": 1'])
def test_an_escape_that_is_no_character_is_refused(escape, line):
    with pytest.raises(InputError, match="line 2: a backslash in double quotes"):
        read(f"game: tcs\n{line.format(escape)}")


def test_an_emoji_as_json_writes_it_is_one_character():
    assert read(json.dumps({"name": "\U0001f680"})) == {"name": "\U0001f680"}


@pytest.mark.parametrize("key", ["power_plant", "Power_Plant", "power plant", "POWER-PLANT"])
@pytest.mark.parametrize("order", ["<<: *ship, {}: 2", "{}: 2, <<: *ship"])
def test_a_merged_key_is_overridden_in_any_spelling(key, order):
    data = read(f"a: &ship {{power_plant: 1, tons: 5}}\nb: {{{order.format(key)}}}")
    assert data["b"] == {"tons": "5", key: "2"}


def test_of_several_merged_mappings_the_first_wins():
    data = read("a: &a {Tons: 1}\nb: &b {tons: 2, jump: 3}\nc: {<<: [*a, *b]}")
    assert data["c"] == {"Tons": "1", "jump": "3"}


def choices_in(kind):
    if get_origin(kind) is Literal:
        return [each for each in get_args(kind) if isinstance(each, str)]
    return [each for inner in get_args(kind) for each in choices_in(inner)] if get_origin(kind) is not tuple else []


def models(base=Settings):
    return [each for model in base.__subclasses__() for each in (model, *models(model))]


def test_every_choice_of_every_file_is_read_in_capitals():
    for module in pkgutil.walk_packages(stratagem.__path__, "stratagem."):
        if module.name.endswith((".plugin", "_file", ".opening")):
            importlib.import_module(module.name)
    kinds = {field.annotation for model in models() for field in model.model_fields.values()}
    cases = [(kind, choice) for kind in kinds for choice in choices_in(kind)]
    assert (Literal["original", "oceania"] | None, "oceania") in cases
    for kind, choice in cases:
        assert create_model("One", __base__=Settings, key=(kind, ...))(key=choice.upper()).key == choice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_and_signs_come_back_as_they_were_saved(tmp_path, encoding):
    rng = Random(1)
    for _ in range(100):
        signs = " ".join(
            rng.choices("\u00e9\u00c6\u00f8\u00dc\u00f1\u20ac\u201c\u2026\u00b1\u00bf", k=rng.randint(1, 9))
        )
        text = f"{'# coding: cp1252' * rng.randint(0, 1)}\nname: {signs}\n{'tons: 5000, ' * rng.randint(0, 90)}"
        (tmp_path / "file").write_bytes(text.encode(encoding))
        assert read_text(tmp_path / "file", 10_000) == text


@pytest.mark.parametrize("raw", [b"\x89PNG\r\n\x1a\n\0\0", b"\x81\x8d", "game: tcs".encode("utf-16-le")])
def test_what_is_not_text_is_refused(tmp_path, raw):
    (tmp_path / "file").write_bytes(raw)
    with pytest.raises(InputError, match="not a text file"):
        read_text(tmp_path / "file", 100)

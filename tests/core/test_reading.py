"""Files as people save and type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stratagem.core.errors import InputError
from stratagem.core.spelling import parse_number, parse_whole
from stratagem.core.yaml_reader import parse_yaml, read_yaml
from stratagem.players.tcs.fleet_file import FleetFile
from tests.builders import FLEETS, load

CLEAN = (FLEETS / "example.yaml").read_text()
SAME_FLEET = {
    "bom": b"\xef\xbb\xbf" + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "title": f"My best fleet\n=============\n\n{CLEAN}".encode(),
    "blank lines": CLEAN.replace("\n", "\n\n").encode(),
    "thousands": CLEAN.replace("10000", "10,000").replace("5000", "5 000").encode(),
    "exponent": CLEAN.replace("10000", "1e4").encode(),
    "letter case": CLEAN.replace("power_plant", "Power Plant").replace("missile", "MISSILE").encode(),
    "codes and names": CLEAN.replace("armor: 10", "armor: a").replace("n: 4", "n: Close Structure").encode(),
    "yes": CLEAN.replace("true", "Yes").encode(),
    "leading zero": CLEAN.replace("armor: 10", "armor: 010").encode(),
    "no-break spaces": CLEAN.replace(": ", ":\u00a0").encode(),
}


def fleet_from(tmp_path, content):
    path = tmp_path / "fleet.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_yaml(path, FleetFile.model_fields).parse(FleetFile)


@pytest.mark.parametrize("name", SAME_FLEET)
def test_untidy_files_read_like_the_clean_one(tmp_path, name):
    assert fleet_from(tmp_path, SAME_FLEET[name]) == load("example")


def test_thousands_inside_braces_are_one_number():
    assert parse_yaml("a: {tons: 1,000, count: 2}", "text").data == {"a": {"tons": "1,000", "count": "2"}}


@pytest.mark.parametrize("name", ["No", "Pilot \U0001f469\u200d\U0001f680"])
def test_a_class_may_have_any_name(tmp_path, name):
    assert fleet_from(tmp_path, CLEAN.replace("Anvil", name)).ships[0].name == name


def test_a_fleet_pasted_from_markdown_with_full_width_letters(tmp_path):
    pasted = f"```yaml\n{CLEAN}```\n".replace("weapon: missile", "weapon: \uff4dissile")
    assert fleet_from(tmp_path, pasted) == load("example")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("maneuver", "manuever", r"line 10: ships\[1\].manuever: there is no such key. Did you mean 'maneuver'\?"),
        ("armor: 10", "armor: 10\n    Armor: 3", "line 9: 'Armor' is repeated from line 8"),
        ("tons: 10000", "tons: 10.000", "ambiguous: write 10 or 10000"),
        ("tons: 10000", "tons: 1:30", "not a number"),
        ("count: 40", "count: 1,000,000,000", "must be at most 10,000"),
        ("count: 40", "count: 2.5", "not a whole number"),
        ("weapon: missile", "weapon: misile", "Did you mean 'missile'"),
        ("    tons", "\ttons", "does not take tabs"),
        ("fuel: 500", "carries: {Gnat: 1}", "'Gnat' is not a class of this fleet"),
        ("fuel: 500", "carries: {anvil: 1}", "carrying itself"),
        ("name: Example", "format_version: 2", "upgrade"),
    ],
)
def test_errors_name_the_cause(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        fleet_from(tmp_path, CLEAN.replace(old, new))


def test_input_past_a_limit_is_refused_without_expanding_it(tmp_path):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 15))
    for text, message in [
        (bomb, "more than 20,000 values"),
        ("a: &a [*a]", "nested more than 20"),
        ("a: " + "[" * 50_000, "nested more than 20"),
        ("a: " + "x" * 300_000, "larger than the limit"),
    ]:
        with pytest.raises(InputError, match=message):
            fleet_from(tmp_path, text)


@pytest.mark.parametrize("text", ["1,00", "1,0000", "0,500", "nan", "inf", "1e999", "0x10", ""])
def test_what_is_not_clearly_a_number_is_refused(text):
    with pytest.raises(ValueError, match="not a number"):
        parse_number(text)


@settings(derandomize=True, database=None)
@given(st.integers(-(10**15), 10**15))
def test_grouped_numbers_read_back(number):
    assert parse_whole(f"{number:,}") == parse_whole(f"{number:_}") == number


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("{}[]:,-&*!|>#'\"\n\t 0.9a?<", max_size=5))
def test_a_mistyped_file_is_read_or_explained(start, length, typed):
    try:
        fleet = parse_yaml(CLEAN[:start] + typed + CLEAN[start + length :], "typed.yaml").parse(FleetFile)
    except InputError as error:
        assert str(error).startswith("typed.yaml")
    else:
        assert fleet.ships

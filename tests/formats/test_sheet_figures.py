"""Every figure on a sheet is read, assumed, left out or not understood, and the last three are listed."""

from random import Random

import pytest

import stratagem
from stratagem.core.errors import InputError
from stratagem.formats.tcs.sheets import usp_sheet
from stratagem.games.tcs.plugin import Tcs
from stratagem.players.tcs.fleet_file import FleetFile
from tests.builders import FLEETS, arms, ship, squadron

SHEET = """\
{title}
CA-K4313F3-000000-00003-0  {head}
batteries  9   TL=12
{notes}
"""


@pytest.fixture
def read(tmp_path):
    """Gives a sheet's first class, and the reader's remarks."""

    def first_class(notes="", title="Four Anvil class:", head="10,000 tons", text=None):
        (path := tmp_path / "sheet.txt").write_text(text or SHEET.format(title=title, head=head, notes=notes))
        document = Tcs().read_design(path, lambda news: None)
        return document.parse(FleetFile).ships[0], {kind: " | ".join(each) for kind, each in document.remarks.items()}

    return first_class


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("A", 1),
        ("A dozen", 12),
        ("Two dozen", 24),
        ("Half a dozen", 6),
        ("A half-dozen", 6),
        ("A pair of", 2),
        ("Three pairs of", 6),
        ("A score of", 20),
        ("Seventy-five", 75),
        ("One hundred and twelve", 112),
        ("A thousand two hundred", 1_200),
        ("1,200", 1_200),
        ("1 200", 1_200),
        ("3 dozen", 36),
    ],
)
def test_counts_in_words(read, words, count):
    found, remarks = read(title=f"{words} Anvil class:")
    assert (found.name, found.count, remarks["not_understood"]) == ("Anvil", count, "")


@pytest.mark.parametrize("words", ["A few", "Several", "Two squadrons of", "About ten"])
def test_a_vague_count_is_not_guessed(read, words):
    found, remarks = read(title=f"{words} Anvil class:")
    assert (found.name, found.count) == ("Anvil", 1)
    assert "there is one ship" in remarks["assumed"]
    assert words in remarks["not_understood"]


@pytest.mark.parametrize(
    ("notes", "fitted"),
    [
        ("Frozen watch. Scoops and a purification plant.", "watch scoops purification"),
        ("Frozen watch: no. Scoops: yes. Purification: none.", "scoops"),
        ("Frozen watch: no Scoops", "scoops"),
        ("Frozen watch - no. Fuel scoops? No. Purifier (none).", ""),
        ("Without frozen watch.", ""),
        ("It doesn't have a frozen watch, but it has scoops.", "scoops"),
        ("No fuel scoops or purification plant. Frozen watch.", "watch"),
        ("No scoops, purification or frozen watch.", ""),
        ("Neither scoops nor a frozen watch.", ""),
        ("It lacks scoops and purification.", ""),
        ("No frozen watch, scoops, a purification plant.", "scoops purification"),
        ("No marines and a frozen watch.", "watch"),
        ("No marines\nFrozen watch", "watch"),
        ("A frozen watch is not carried. Scoops not fitted.", ""),
        ("Frozen watch=0. Without drop tanks.", ""),
    ],
)
def test_yes_and_no(read, notes, fitted):
    found, remarks = read(notes)
    has = {"watch": found.frozen_watch, "scoops": found.scoops, "purification": found.purification}
    assert ([name for name in has if has[name]], remarks["not_understood"]) == (fitted.split(), "")


@pytest.mark.parametrize(
    ("notes", "field", "value"),
    [
        ("Cargo-19.1.", "cargo", 19.1),
        ("Cargo 19.1", "cargo", 19.1),
        ("It has 1,200 tons of cargo.", "cargo", 1_200),
        ("Cargo=1 200.5", "cargo", 1_200.5),
        ("Cargo: 1'200 tons", "cargo", 1_200),
        ("Drop tanks=6 000 tons.", "drop_tanks", 6_000),
        ("Fuel=3\u202f300.", "fuel", 3_300),
        ("It has 35 marines.", "troops", 35),
        ("Marines: none.", "troops", 0),
        ("Launch tubes: 2", "launch_tubes", 2),
    ],
)
def test_ways_to_write_a_figure(read, notes, field, value):
    found, remarks = read(notes)
    assert (getattr(found, field), remarks["not_understood"]) == (value, "")


@pytest.mark.parametrize(
    ("head", "price", "tons"),
    [
        ("MCr17 584.104  12 000 tons", 17_584.104, 12_000),
        ("MCr500 600 tons", 500, 600),
        ("GCr 1,200.500 12.25 KTons", 1_200_500, 12_250),
        ("9,000 MCr, 10.5 kt", 9_000, 10_500),
    ],
)
def test_price_and_size(read, head, price, tons):
    found, _ = read(head=head)
    assert (found.published.cost_mcr, found.tons) == (price, tons)


def test_a_price_and_a_size_that_run_together_are_refused(read):
    with pytest.raises(InputError, match="could be parted in several ways"):
        read(head="MCr1 200 600 tons")


def test_the_price_of_the_tanks_is_not_the_ship_s(read):
    assert read("Drop tanks of 5,000 tons, at MCr5.01.")[0].published.cost_mcr is None


@pytest.mark.parametrize(
    "notes",
    [
        "Cargo=1/2",
        "Cargo=2k",
        "Cargo=10-20",
        "Cargo=-5",
        "Hangar=300",
        "Frozen watch: perhaps",
        "It carries two boats",
        "Spare computers",
    ],
)
def test_what_is_not_understood_is_quoted_and_changes_nothing(read, notes):
    found, remarks = read(notes)
    assert (found, remarks["not_understood"]) == (read()[0], f"Anvil: '{notes}'")


def test_a_figure_given_twice_must_agree(read):
    assert read("Cargo=5. Cargo=5.")[1]["not_understood"] == ""
    assert "Cargo=6" in read("Cargo=5. Cargo=6.")[1]["not_understood"]


def test_a_strange_figure_is_listed_wherever_it_stands(read):
    rng, lines = Random(1), (FLEETS / "pasted-sheets.txt").read_text(encoding="utf-8").splitlines()
    for place in rng.sample([place for place, line in enumerate(lines) if line.endswith(".")], 8):
        marked = [*lines[:place], f"{lines[place]} Widgets: 4711.", *lines[place + 1 :]]
        assert "4711" in read(text="\n".join(marked))[1]["not_understood"], lines[place]


@pytest.mark.parametrize(("low", "has_watch", "others"), [(34, True, 0), (40, True, 6), (10, False, 10)])
def test_low_berths_are_set_against_the_computed_crew(read, low, has_watch, others):
    """The crew is 11 in command, 15 engineers, 10 gunners and 30 in service; with a frozen watch of 33."""
    found, remarks = read(f"Low={low - 1 if has_watch else low}.")
    assert (found.frozen_watch, found.low_berths) == (has_watch, others)
    assert f"its low berths hold {'a' if has_watch else 'no'} frozen watch" in remarks["assumed"]


@pytest.mark.parametrize(
    ("text", "level", "is_assumed"),
    [
        ("CF-H233492-000000-00000-0 8,000 tons", 15, True),
        ("CF-H233462-000400-00000-0 8,000 tons", 14, True),
        ("CF-H243462-000000-00000-0 8,000 tons", 13, True),
        ("CF-H233432-000000-00000-0 8,000 tons", 12, False),
        ("Tech Level: 14\n\nTwo Zenith class:\nCF-H233432-000000-00000-0 8,000 tons", 14, False),
        ("All at TL-13, I think.\nCF-H233432-000000-00000-0 8,000 tons", 13, False),
    ],
)
def test_the_tech_level(tmp_path, text, level, is_assumed):
    (path := tmp_path / "sheet.txt").write_text(text)
    found = stratagem.check_fleet(path)
    assert (found["tech_level"], found["legal"]) == (level, True)
    assert any("the lowest that can build" in each for each in found["assumed"]) == is_assumed


def test_the_printed_price_tells_which_mount_is_meant(read):
    costed = squadron(ship(weapons=[arms("plasma", 6, 3, "bay-50"), arms("pulse laser", 4, 2)]))
    found, _ = read(text=usp_sheet(costed.classes[0], costed))
    assert {(each.weapon, each.mount) for each in found.weapons} == {("plasma", "bay-50"), ("pulse laser", "turret")}


def test_shipyard_s_summaries():
    found = stratagem.check_fleet(FLEETS / "summaries.txt")
    tender, boat = found["classes"]
    expected = {"name": "Lapwing", "count": 1, "tons": 3_250, "drop_tank_tons": 975, "fuel_tons": 1_137.5}
    expected |= {"cargo_tons": 17.5, "troops": 8, "frozen_watch": True, "carries": {"Finch": 3}, "tech_level": 13}
    assert expected.items() <= tender.items()
    assert tender["spares"] == {"bridge": 1, "computer": 2, "meson_screen": 0, "nuclear_damper": 0}
    assert tender["low_berths"] == 6 + (tender["crew"] + 1) // 2
    assert (boat["name"], boat["count"], boat["tons"], boat["cargo_tons"]) == ("Finch", 1, 20, 11.8)
    assert found["not_understood"] == []
    for left_out in ("4 passengers", "2 emergency", "2 frozen watches", "Air/Raft", "2G Maneuver", "description"):
        assert left_out in " ".join(found["left_out"])


def test_a_summary_s_lasers_and_price(read):
    found, _ = read(text=(FLEETS / "summaries.txt").read_text())
    assert ("pulse laser", 5, 3) in [(each.weapon, each.factor, each.batteries) for each in found.weapons]
    assert (found.published.cost_mcr, found.launch_tubes, found.scoops, found.purification) == (3_456.25, 1, True, True)


def test_prose_is_no_kind_of_fleet(read):
    with pytest.raises(InputError, match=r"no kind of fleet.*YAML.*\.hgs.*summary.*published sheet"):
        read(text="Club night: bring dice.\nNext: Friday: back room.")

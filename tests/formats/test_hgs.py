"""High Guard Shipyard's files. The example was typed to the format's layout, and not written by our own writer."""

import re
from random import Random

import pytest

import stratagem
from stratagem.api.entrants import read_design
from stratagem.core.errors import InputError
from stratagem.formats.tcs.hgs.writer import as_ship_files
from stratagem.games.tcs.plugin import Tcs
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.ruleset import RuleSet
from tests.builders import ROOT, arms, craft, fleet, load, ship
from tests.formats.test_published_sheets import essentials

KESTREL = (ROOT / "docs/examples/kestrel.hgs").read_text()
TWIN = ship(
    name="Kestrel",
    armor=9,
    maneuver=4,
    power_plant=5,
    computer="6fib",
    scoops=True,
    nuclear_damper=1,
    spares={"computer": 1},
    frozen_watch=True,
    low_berths=2,  # of 50, since the crew of 96 needs 48
    cargo=120.5,
    weapons=[
        arms("particle", 0, 2, "bay-100"),
        arms("missile", 4, 10),
        arms("beam laser", 6, 2),
        arms("sandcaster", 5, 4),
    ],
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edited(*changes):
    """Each change is a line, a field, and the values from there on."""
    lines = [line.split(",") for line in KESTREL.split("\n")]
    for line, field, *values in changes:
        lines[line - 1][field - 1 : field - 1 + len(values)] = map(str, values)
    return "\n".join(map(",".join, lines))


def saved(text, name="ship.hgs", encoding="utf-8"):
    (path := ROOT.cwd() / name).parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return name


def read(name):
    document = read_design(Tcs(), name, lambda news: None)
    return document.parse(FleetFile), " | ".join(each for remarks in document.remarks.values() for each in remarks)


def test_the_example_is_its_twin():
    found, _ = read(saved(KESTREL))
    assert essentials(found) == essentials(fleet(TWIN))
    assert (found.ships[0].cargo, found.as_published) == (120.5, False)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "My cruiser, 2nd try\n\n" + text.replace("\n", "\n\n"),
        lambda text: re.sub(r"(\d)\.(\d)", r"\1,\2", text),
        lambda text: text.replace("14,14,1,0,1,0", "14,14,1,0,1,0" + ",0" * 1_100),
        lambda text: re.sub(r"(,0)+$", "", text, flags=re.MULTILINE).replace("14,14,1,0,1", "14,14,1,0,1,0"),
        lambda text: text.replace('"Morning Tide"', '"Tide, the ""Morning"" one"'),
    ],
)
def test_other_ways_of_saving_it_change_nothing(resave):
    assert read(saved(resave(KESTREL)))[0] == read(saved(KESTREL))[0]


def test_windows_text_and_any_suffix():
    assert read(saved(KESTREL.replace("Kestrel", "Crécerelle"), "ship.TXT", "cp1252"))[0].ships[0].name == "Crécerelle"


def test_an_old_file_has_no_version_and_a_month_of_thirty_days():
    lines = edited((5, 1, 30)).split("\n")
    assert read(saved("\n".join(lines[1:13] + lines[14:15])))[0].ships[0].fuel == 500 + 3_000


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ((3, 1, 9, 4), {"configuration": 9, "armor": 10}),
        ((4, 1, 2, 1), {"maneuver": 2, "jump": 1}),
        (
            (5, 1, 14, 1, 1, 0, 7, 2, 5.5, 10),
            {"fuel": 1_255.5, "drop_tanks": 2_135, "scoops": False, "purification": True},
        ),
        ((6, 1, 6, 0, 0, 0, 0, 2), {"computer": "2bis", "spares": {"bridge": 2}}),
        ((11, 1, 0, 1, 0, 0, 1, 0, 0, 3), {"meson_screen": 1, "spares": {"computer": 1, "meson_screen": 3}}),
        ((13, 9, 7, 0, 3, 0, 20, 0, 0, 0, 0, 0), {"low_berths": 7, "cargo": 3, "troops": 20, "frozen_watch": False}),
        ((13, 12, 1), {"cargo": 10_000 - (9_381.5 - 120.5)}),
    ],
)
def test_fields(change, expected):
    found = read(saved(edited(change)))[0].ships[0].model_dump()
    found["spares"] = {key: count for key, count in found["spares"].items() if count}
    assert expected.items() <= found.items()


@pytest.mark.parametrize(
    ("changes", "weapon"),
    [
        ([(7, 1, 1, 10)], ("meson", "spinal", 19, 1)),  # K
        ([(9, 6, 3, 1)], ("fusion", "bay-50", 0, 3)),
        ([(10, 6, 7, 2, 2, 1)], ("pulse laser", "turret", 3, 2)),  # three double turrets each
        ([(2, 6, 13)], ("missile", "turret", 5, 10)),
        ([(10, 10, 0, 0, 0, 1), (10, 20, 0, 3, 1, 3), (10, 28, 2)], ("fusion", "mixed-turret", 0, 4)),
    ],
)
def test_weapons(changes, weapon):
    assert weapon in [tuple(dict(each).values()) for each in read(saved(edited(*changes)))[0].ships[0].weapons]


@pytest.mark.parametrize(
    ("change", "remark"),
    [
        ((2, 12, -1), "its refit"),
        ((3, 4, 0), "an airframe"),
        ((4, 7, 1), "backup drives"),
        ((6, 2, 7), "1 backup computer of another rating"),
        ((10, 3, 41), "3 missile guns that would raise no battery's factor"),
        ((12, 1, 2, 30, '"Gig"'), "berths for 2 x Gig of 30 t"),
        ((13, 3, 4), "passengers"),
        ((13, 18, 2), "all but one of its frozen watches"),
        ((14, 11, 1), "user-defined items"),
    ],
)
def test_what_has_no_place_is_named_when_it_is_in_use(change, remark):
    assert remark in read(saved(edited(change)))[1]
    assert remark not in read(saved(KESTREL))[1]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (edited((2, 11, 0)), "another system than High Guard"),
        (edited((4, 2, "x")), "line 4, field 2: 'x' is not a number"),
        (edited((6, 1, 21)), "line 6, field 1: '21' is not a whole number from 0 to 20"),
        (edited((3, 1, 0)), "configuration must be 1 to 9"),
        (edited((2, 6, 16)), "TL7 to 15"),
        ("\n".join(KESTREL.split("\n")[:9]), "cut short"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_explained(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(saved(text))


def test_a_folder_is_a_fleet_and_counts_stand_beside_its_files():
    saved(edited((12, 1, 2, 30, '"Gigs"')), "navy/A.HGS")
    saved(edited((2, 2, '"Gig"'), (2, 7, 30)) + "Count: 7\n", "navy/boat.hgs")

    def counts(name):
        return [each.count for each in read(name)[0].ships]

    assert (read("navy")[0].ships[0].carries, counts("navy")) == ({"Gig": 2}, [1, 7])
    saved("My counts\r\n\r\nkestrel: 1,200\r\n3 x boat.hgs\r\n", "navy/Counts.txt")
    assert counts("navy") == [1_200, 3]
    assert (counts("navy:Gig=9"), counts("navy:5:gigs=6"), counts("navy/A.HGS:40")) == ([1_200, 9], [5, 6], [40])


@pytest.mark.parametrize(
    ("counts", "complaint"),
    [("Falcon=3", "the classes of ship.hgs are: Kestrel"), ("many", "as in Anvil=40"), ("0", "from 1 to 10,000")],
)
def test_a_wrong_count_is_explained(counts, complaint):
    with pytest.raises(InputError, match=complaint):
        read(f"{saved(KESTREL)}:{counts}")


def test_a_config_takes_them_too():
    config = {"game": "tcs", "start_from": f"{saved(KESTREL)}:3", "opponents": "ship.hgs:2", "lock": "ships"}
    small = {"population": 4, "generations": 1, "hall_games": 4, "counter_generations": 0}
    assert stratagem.evolve(config | small, workers=1).design()["ships"][0]["count"] == 3


def round_trip(original, folder):
    texts, losses = as_ship_files(original)
    for name, text in texts.items():
        saved(text, f"{folder}/{name}")
    return read(folder)[0], " | ".join(losses)


def test_the_writer_writes_the_figures_of_the_example():
    (text,) = as_ship_files(read(saved(KESTREL))[0]).texts.values()
    assert text.split("\r\n")[2:18] == edited((13, 6, "50.0")).split("\n")[2:18]


@pytest.mark.parametrize("rules", [{}, {"base": "billion-credit-squadron"}, {"tech_level": 15, "jump": 4}])
def test_evolved_fleets_read_back_whole_or_with_the_loss_named(rules):
    genome, rng = FleetGenome(RuleSet(**rules), 6), Random(6)
    for number in range(25):
        genes = genome.random(rng)
        for _ in range(20):
            genes = genome.mutate(genes, rng)
        back, losses = round_trip(original := genome.decode(genes), f"fleet-{number}")
        assert (back.name, back.doctrine, back.rules) == (original.name, original.doctrine, original.rules)
        if "mixed turrets" not in losses:
            assert (essentials(back), back.as_published) == (essentials(original), False)


def test_what_the_format_cannot_hold_is_named():
    assert "Wasp: its published price and agility are lost" in round_trip(load("eurisko"), "eurisko")[1]
    boats = [craft(name=f"Boat/{number}") for number in range(9)]
    carrier = ship(carries={each["name"]: 1 for each in boats}, weapons=[arms("beam laser", 5, 2)])
    _, losses = round_trip(fleet(carrier, *boats), "carrier")
    for loss in ("counts of ships, the doctrine or the rules", "berths for Boat/8 are lost", "4 more beam laser guns"):
        assert loss in losses

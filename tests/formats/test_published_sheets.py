from random import Random

import pytest

import stratagem
from stratagem.core.errors import InputError
from stratagem.formats.tcs.published.writer import published_sheet
from stratagem.games.tcs.plugin import Tcs
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.reports.tcs.check import check_text
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import FLEETS, load

KINUNIR = """\
BC-9514 Kinunir  BC-A2447G2-000510-50202-0  MCr1,079.99  1,250 tons
batteries bearing    2 2 2   Crew=45.
batteries            2 2 2   TL=15.
Passengers=0. Low=0. Cargo=63. Fuel=587.5. EP=87.5. Agility=1. Marines=35.
"""


@pytest.fixture
def read(tmp_path):
    def from_text(text, told=None):
        path = tmp_path / "sheet.txt"
        path.write_bytes(text.encode())
        return Tcs().read_design(path, (told if told is not None else []).append).parse(FleetFile)

    return from_text


def essentials(fleet, *apart_from):
    squadron = Squadron.of(fleet)
    return [
        (
            each.ship.model_dump(exclude={"weapons", "fuel", "type_code", "published", "cargo", "troops", *apart_from}),
            {(arms.battery, arms.batteries) for arms in each.weapons},
            round(each.fuel, 3),
            squadron.fighting_agility(each),
            round(squadron.fighting_price(each), 3),
        )
        for each in squadron.classes
    ]


def test_ragged_sheets_among_prose_give_the_built_in_fleet(read):
    told = []
    fleet = read((FLEETS / "pasted-sheets.txt").read_text(encoding="utf-8"), told)
    # The sheets have more low berths than the frozen watches need, and the built-in fleet only those.
    assert essentials(fleet, "low_berths") == essentials(load("eurisko"), "low_berths")
    assert fleet.as_published
    assert "Wasp: Z in its drives means 6" in told[0]
    assert "Garter: its weapons are beam laser turret, fusion turret; its low berths hold a frozen watch" in told[0]


def test_a_rule_book_sheet(read):
    told = []
    fleet = read(KINUNIR, told)
    (ship,) = fleet.ships
    assert (ship.name, ship.tons, ship.computer, ship.cargo, ship.troops) == ("Kinunir", 1_250, "7fib", 63, 35)
    assert [(arms.weapon, arms.factor, arms.batteries) for arms in ship.weapons] == [
        ("beam laser", 5, 2),
        ("particle", 2, 2),
        ("missile", 2, 2),
    ]
    assert fleet.rules.tech_level == 15
    assert "there is one ship" in told[0]


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: " ".join(text.split(" ")).replace("  ", "\t"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: f"My favourite cruiser\n\n[code]{text}[/code]\nWhat do you think?",
        lambda text: text.replace(" ", "\u00a0").replace("-", "\u2013"),
    ],
)
def test_retyping_changes_nothing(read, retype):
    assert read(retype(KINUNIR)) == read(KINUNIR)


def test_a_note_gives_a_letter_its_value(read):
    sheet = "Anvil BB-K4313F3-000000-30003-0 10,000 tons\nbatteries  Y  Z\nZ=45. Y=38."
    assert [arms.batteries for arms in read(sheet).ships[0].weapons] == [38, 45]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (
            "batteries            2 2 2",
            "batteries 2 2",
            "line 1: Kinunir: .* a count for each .* laser, particle, missile",
        ),
        ("Marines=35.", "It has drop tanks.", "not of their size"),
        ("MCr1,079.99", "MCr1.079,99", "not a number such as"),
        ("TL=15", "TL=16", "TL7 to 15"),
    ],
)
def test_what_cannot_be_read_is_explained(read, old, new, complaint):
    with pytest.raises(InputError, match=complaint):
        read(KINUNIR.replace(old, new))


def test_eurisko_reads_back_from_its_export_and_from_its_check(read):
    eurisko = load("eurisko")
    assert essentials(read(published_sheet(eurisko))) == essentials(eurisko)
    checked = read(check_text(Squadron.of(eurisko)))
    assert [(each.name, each.count, each.drop_tanks) for each in checked.ships] == [
        (each.name, each.count, each.drop_tanks) for each in eurisko.ships
    ]


@pytest.mark.parametrize("rules", [{}, {"base": "billion-credit-squadron"}, {"tech_level": 15, "jump": 4}])
def test_evolved_fleets_read_back_whole(read, rules):
    genome, rng = FleetGenome(RuleSet(**rules), 6), Random(5)
    for _ in range(25):
        genes = genome.random(rng)
        for _ in range(20):
            genes = genome.mutate(genes, rng)
        fleet, told = genome.decode(genes), []
        back = read(published_sheet(fleet), told)
        assert essentials(back) == essentials(fleet)
        assert (back.doctrine, back.rules, back.as_published, told) == (fleet.doctrine, fleet.rules, False, [])


def test_a_sheet_of_one_word_over_and_over_is_read_at_once(tmp_path):
    """A pattern that backtracks would take minutes here."""
    sheet = (FLEETS / "pasted-sheets.txt").read_text()
    (path := tmp_path / "long.txt").write_text(sheet + ("drop " * 800 + "\n") * 55)
    assert len(stratagem.check_fleet(path)["classes"]) == 6

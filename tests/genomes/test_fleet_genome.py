"""Seeded property tests: the rule checker, which takes no part in decoding, judges every fleet."""

import copy
import json
from random import Random

import pytest

from stratagem.core.errors import InputError, KeyedError
from stratagem.core.storage import as_yaml
from stratagem.core.yaml_reader import parse_yaml
from stratagem.games.tcs.traits import TRAITS, measure
from stratagem.genomes.genes import draw_values
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.genomes.tcs.ship_decoder import ShipDecoder
from stratagem.genomes.tcs.wishes import Wish, class_genes, team_places
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.shipyard import Berths, Blueprint
from stratagem.rules.tcs.squadron import Squadron, can_refuel

RULE_SETS = {
    "1981": ({}, 6),
    "billion": ({"base": "billion-credit-squadron"}, 6),
    "one class": ({}, 1),
    "TL7": ({"tech_level": 7, "jump": 0}, 6),
    "TL9, few pilots": ({"tech_level": 9, "jump": 1, "pilots": 12, "maneuver": 3}, 3),
    "TL13, no tanks": ({"tech_level": 13, "drop_tanks": "forbidden"}, 6),
    "TL15": ({"tech_level": 15, "jump": 5, "pilots": 1_000, "jump_limit": "bare-hull"}, 10),
    "other rulings": ({"refuelling_gear": "required", "crew_rules": "lean", "turret_space": "per-weapon"}, 6),
}


def lineage(genome, rng, count):
    """Random genomes, then offspring of offspring."""
    genomes = genome.founders(count // 4, rng)
    while len(genomes) < count:
        parent = rng.choice(genomes[-20:])
        before = copy.deepcopy(parent)
        crossed = genome.cross(parent, rng.choice(genomes), rng)
        genomes.append(genome.mutate(genome.mutate(crossed if rng.random() < 0.3 else parent, rng), rng))
        assert parent == before
    return genomes


@pytest.mark.parametrize("name", RULE_SETS)
def test_genomes_and_their_offspring_are_legal_and_use_what_they_have(name):
    changes, max_classes = RULE_SETS[name]
    rules = RuleSet(**changes)
    genome = FleetGenome(rules, max_classes)
    for genes in lineage(genome, Random(name), 160):
        fleet, costed = genome.costed(genes)
        squadron = Squadron.of(fleet)
        assert squadron.faults() == []
        for built, quoted in zip(squadron.classes, costed.classes, strict=True):
            assert (built.ship, built.bill, built.agility) == (quoted.ship, quoted.bill, quoted.agility)
            assert quoted.cost_mcr == pytest.approx(built.cost_mcr, abs=2e-6, rel=0)
        assert len(squadron.classes) <= max_classes
        # Sizing and the shipyard count tons apart. Unless a purifier would grow, whole tons of fuel and cargo fill up.
        assert all(each.spare_tons < 2 or each.ship.purification for each in squadron.classes)
        assert max(squadron.cost_mcr / rules.budget_mcr, squadron.pilots / rules.pilots) >= 0.95


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_quote_is_what_the_shipyard_charges(name):
    rules, rng = RuleSet(**RULE_SETS[name][0]), Random(name)
    decoder, genes = ShipDecoder(rules), class_genes(rules)

    def quoted(berths=(), **fixed):
        # Luxuries and tanks are never drawn, so each gene is also mutated.
        values = {name: genes[name].mutate(value, rng) for name, value in draw_values(genes, rng).items()}
        return decoder.quote(Wish(**values | fixed), berths)

    def checked(quote):
        berths = [Berths(checked(craft), places) for craft, places in quote.berths]
        built = Blueprint(decoder.built(quote, berths, "Test").ship, rules, berths)
        assert (quote.cost_mcr, quote.tankage) == pytest.approx((built.cost_mcr, built.tankage), abs=2e-6, rel=0)
        assert (quote.crew, quote.pilots, quote.agility) == (sum(built.bill.crew), built.pilots, built.agility)
        assert quote.can_refuel == can_refuel(built, rules)
        return built

    craft = [quoted(rider=True, tons=rng.choice((20, 60, 400, 3_000)), spinal="") for _ in range(40)]
    carriers = [quoted([(each, rng.randint(1, 9))], rider=False) for each in craft if each]
    built = [checked(each) for each in (*carriers, *(quoted() for _ in range(100))) if each]
    assert sum(bool(each.berths) for each in built) > 10


@pytest.fixture(scope="module")
def family():
    genome = FleetGenome(RuleSet(), 6)
    members = [genes for seed in range(12) for genes in lineage(genome, Random(seed), 60)]
    return genome, [(genes, genome.decode(genes)) for genes in members]


def traits_of(fleet):
    return measure(Squadron.of(fleet), fleet.doctrine)


def test_the_genome_reaches_every_part_of_the_rules(family):
    ships = [ship for _, fleet in family[1] for ship in fleet.ships]
    weapons = {(arms.weapon, arms.mount) for ship in ships for arms in ship.weapons}
    assert {ship.configuration for ship in ships} == set(range(1, 10))
    assert (len({weapon for weapon, _ in weapons}), len({mount for _, mount in weapons})) == (9, 5)
    for field in ("carries", "drop_tanks", "is_small_craft", "frozen_watch", "meson_screen"):
        assert {bool(getattr(ship, field)) for ship in ships} == {True, False}


def test_the_first_generation_has_no_tanks_and_the_default_doctrine():
    genome = FleetGenome(RuleSet(), 6)
    for genes in genome.founders(100, Random(2)):
        fleet = genome.decode(genes)
        assert not any(ship.drop_tanks for ship in fleet.ships)
        assert fleet.doctrine.model_copy(update={"reserve": ()}) == Doctrine()


@pytest.mark.parametrize("share", [0.1, 0.45, 0.8, 1])
def test_the_tank_gene_is_the_share_of_jump_fuel(share):
    genome = FleetGenome(RuleSet(), 1)
    genes = genome.random(Random(3))
    genes["classes"][0] |= {"tank_share": share, "tons": 20_000}
    assert traits_of(genome.decode(genes))["tanks"] == pytest.approx(share, abs=0.001)


def test_fleets_survive_checkpoints_and_export(family):
    fresh = FleetGenome(RuleSet(), 6)
    for genes, fleet in family[1][::10]:
        assert fresh.decode(json.loads(json.dumps(genes))) == fleet
        assert parse_yaml(as_yaml(fleet.as_data(), inline_leaves=True), "export").parse(FleetFile) == fleet


@pytest.mark.parametrize("trait", [trait for trait in TRAITS if trait.present_from], ids=lambda trait: trait.key)
def test_a_knock_out_removes_its_trait_and_leaves_a_legal_fleet(family, trait):
    genome, members = family
    bearers = [genes for genes, fleet in members if trait.is_present(traits_of(fleet)[trait.key])][:12]
    without = [genome.decode(genome.with_trait(genes, trait.key, 0)) for genes in bearers]
    assert [Squadron.of(fleet).faults() for fleet in without] == [[]] * len(bearers)
    assert sum(trait.is_present(traits_of(fleet)[trait.key]) for fleet in without) < len(bearers) / 4


def test_an_alliance_keeps_each_rider_with_its_own_carrier():
    genome, rng = FleetGenome(RuleSet(), 4), Random(1)
    parents = []
    for tons in (200.0, 300.0):
        founder, small = genome.random(rng), {"rider": True, "tons": tons, "berths": 5, "spinal": "", "armor": 0}
        rider = draw_values(class_genes(RuleSet()), rng) | small
        parents.append(founder | {"classes": [rider, Wish(tons=100 * tons)._asdict()]})
    alliances = [child for _ in range(20) if len((child := genome.cross(*parents, rng))["classes"]) == 4]
    assert alliances
    for child in alliances:
        wishes = [Wish(**values) for values in child["classes"]]
        teams = sorted([wishes[place].tons for place in team] for team in team_places(wishes))
        assert teams == [[20_000, 200], [30_000, 300]]


def test_a_locked_doctrine_never_changes():
    doctrine = Doctrine(range="long", spread=0.5)
    genome = FleetGenome(RuleSet(), 3, doctrine, locked={"range", "reserve"})
    rng = Random(4)
    genomes = lineage(genome, rng, 120)
    genomes += [genome.polish(genes, rng) for genes in genomes * 4]
    doctrines = [genome.decode(genes).doctrine for genes in genomes]
    assert {(each.range, each.reserve) for each in doctrines} == {("long", ())}
    assert len({each.spread for each in doctrines}) > 1


def test_a_budget_too_small_for_any_ship_is_refused():
    with pytest.raises(KeyedError, match="budget_mcr is 1, but the plainest armed ship costs"):
        FleetGenome(RuleSet(budget_mcr=1), 6)


@pytest.mark.parametrize(
    "gene", [{"computer": 10}, {"configuration": -1}, {"armor": 10**12}, {"laser": "many", "laser_grade": -9.0}]
)
def test_a_gene_out_of_its_range_never_reaches_compiled_code(gene):
    genome = FleetGenome(RuleSet(), 1)
    genes = genome.random(Random(1))
    genes["classes"][0] |= gene
    with pytest.raises(InputError, match="out of its range"):
        genome.decode(genes)

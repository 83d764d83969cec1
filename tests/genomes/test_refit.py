from random import Random

import pytest

from stratagem.core.errors import KeyedError
from stratagem.genomes.tcs.encoder import encode
from stratagem.genomes.tcs.locks import Locks
from stratagem.genomes.tcs.refit import RefitGenome
from stratagem.genomes.tcs.ship_decoder import ShipDecoder
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import load
from tests.genomes.test_fleet_genome import lineage


def refits(name, *locks, count=120):
    original = load(name)
    genome = RefitGenome(original, Locks.read(locks, [ship.name for ship in original.ships]), 6)
    return original, [genome.decode(genes) for genes in lineage(genome, Random(1), count)]


def named(fleet, name):
    return fleet.ships[fleet.class_named(name)]


@pytest.mark.parametrize("name", ["example", "one-fighter-screen", "all-fighters"])
def test_a_refit_starts_from_the_fleet_as_written_and_stays_legal(name):
    original, fleets = refits(name)
    assert fleets[0] == original
    assert [Squadron.of(fleet).faults() for fleet in fleets] == [[]] * len(fleets)
    assert len({fleet.model_dump_json() for fleet in fleets}) > 0.7 * len(fleets)


def test_locked_classes_and_fields_never_change():
    original, fleets = refits("eurisko", "cisor", "Eurisko.Tons", "computer", "doctrine.range")
    for fleet in fleets:
        assert Squadron.of(fleet).faults() == []
        assert named(fleet, "Cisor").model_dump(exclude={"published"}) == named(original, "Cisor").model_dump(
            exclude={"published"}
        )
        assert [ship.computer for ship in fleet.ships] == [ship.computer for ship in original.ships]
        assert (named(fleet, "Eurisko").tons, fleet.doctrine.range, fleet.as_published) == (11_100, "auto", False)
    assert len({named(fleet, "Eurisko").weapons for fleet in fleets}) > 5


def test_with_all_ships_locked_only_the_doctrine_changes():
    original, fleets = refits("eurisko", "ships")
    assert all(fleet.ships == original.ships and fleet.as_published for fleet in fleets)
    assert len({fleet.doctrine for fleet in fleets}) > 100


def test_a_fault_that_is_locked_in_is_refused():
    with pytest.raises(KeyedError, match="Wasp is 190 t over its hull"):
        refits("eurisko", "Wasp")


@pytest.mark.parametrize(
    ("entry", "names", "message"),
    [("Anvil.armour", ["Anvil"], "Did you mean 'Anvil.armor'"), ("armor", [], "Without start_from")],
)
def test_a_lock_on_nothing_is_refused(entry, names, message):
    with pytest.raises(KeyedError, match=message):
        Locks.read([entry], names)


@pytest.mark.parametrize("kind", range(4))
def test_a_published_starship_keeps_its_character_through_its_genes(kind):
    squadron = Squadron.of(load("eurisko"))
    rules, original = squadron.fleet.rules, squadron.classes[kind]
    again = ShipDecoder(rules).decode(encode(original, rules), original.berths, "again")
    assert (again.ship.tons, again.armor, again.agility) == (original.ship.tons, original.armor, original.agility)
    assert {each.battery for each in again.weapons} == {each.battery for each in original.weapons}
    assert again.cost_mcr == pytest.approx(original.cost_mcr, rel=0.1)

"""The shipyard, which takes no part in trimming, judges each result."""

from random import Random

import pytest

from stratagem.genomes.tcs.decoder import FleetDecoder
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.genomes.tcs.trimming import Trimmer
from stratagem.genomes.tcs.wishes import Wish, wish_of
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron

RULES = RuleSet()
DECODER = FleetDecoder(RULES, 6)
TRIMMER = Trimmer(RULES, DECODER)


def genes(**changes):
    return Wish(tons=10_000, computer=6)._asdict() | changes


def bought(*classes):
    return Squadron.of(DECODER.decode([*map(wish_of, classes)], {}, 1.0)[0])


def test_the_first_defence_has_first_call_on_the_room():
    armored, agile = genes(), genes()
    TRIMMER.fill(armored, ["armor", "agility"])
    TRIMMER.fill(agile, ["agility", "armor"])
    first, second = (bought(each).classes[0] for each in (armored, agile))
    # At TL12 armor is limited to 12, and no drive is better than 6 G. A jump-3 hull has no room for both.
    assert (first.armor, second.agility) == (12, 6)
    assert (first.agility < 6, second.armor < 12) == (True, True)
    assert first.ship.tons == second.ship.tons == 10_000


def test_dearer_fittings_cost_tons_and_not_ships():
    before, after = genes(tons=30_000, armor=4), genes(tons=30_000, armor=12, agility=3)
    assert bought(after).ships < 0.7 * bought(before).ships
    TRIMMER.keep_price(after, wish_of(before))
    assert bought(after).ships == pytest.approx(bought(before).ships, rel=0.1)


@pytest.mark.parametrize("tons", [1_000, 200_000])
def test_a_balanced_fleet_uses_both_its_money_and_its_pilots(tons):
    classes = [genes(tons=tons, armor=12, agility=3)]
    TRIMMER.balance(classes, 1.0)
    squadron = bought(*classes)
    assert min(squadron.cost_mcr / RULES.budget_mcr, squadron.pilots / RULES.pilots) > 0.85


def test_wishing_for_what_was_bought_nearly_always_buys_the_same_ships():
    def ships(wishes):
        return sorted((ship.tons, ship.count) for ship in DECODER.decode(wishes, {}, 1.0)[0].ships)

    fleets = [[*map(wish_of, genome["classes"])] for genome in FleetGenome(RULES, 6).founders(100, Random(1))]
    assert sum(ships(wishes) == ships(DECODER.as_bought(wishes, 1.0)) for wishes in fleets) >= 90


def test_a_filled_hull_gives_back_defences_until_it_has_room_for_its_batteries():
    def batteries(values):
        return bought(values).classes[0].ship.weapons[0].batteries

    before = genes(missile_grade=1.0)  # bays, which take much room
    filled = dict(before)
    TRIMMER.fill(filled, ["armor", "agility"])
    kept = dict(filled)
    TRIMMER.keep_arms(kept, wish_of(before), ["armor"] * 12)
    assert batteries(filled) < 0.8 * batteries(before) <= batteries(kept)
    assert 0 < kept["armor"] < filled["armor"]

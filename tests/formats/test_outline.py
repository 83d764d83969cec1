import pytest

from stratagem.formats.tcs.outline import idea
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import arms, fleet, ship

MISSILES = [arms("missile", 2)]
MAIN = ship(count=20, weapons=MISSILES)
RIDERS = [ship(name="Tender", tons=400_000, carries={"Anvil": 20}, weapons=MISSILES), MAIN | {"jump": 0}]


@pytest.mark.parametrize(
    ("ships", "reserve", "expected"),
    [
        ([MAIN], [], "missile ships"),
        ([MAIN | {"configuration": 8, "armor": 3}], [], "missile planetoids"),
        (RIDERS, ["Tender"], "missile riders"),
        ([MAIN, MAIN | {"name": "Dirk", "weapons": [arms("beam laser", 1)]}], [], "mixed arms"),
        ([MAIN, MAIN | {"name": "Picket", "count": 2}], ["Anvil"], "screened reserves"),
        ([MAIN, MAIN | {"name": "Picket", "count": 2}], ["Picket"], "missile ships"),
    ],
)
def test_a_fleets_niche_is_the_warship_that_most_money_went_on(ships, reserve, expected):
    design = fleet(*ships, doctrine={"reserve": reserve})
    assert idea(Squadron.of(design), design.doctrine) == expected

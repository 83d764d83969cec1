"""What goals, bonus cards and powers count."""

from typing import Any

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import kernel
from stratagem.rules.wingspan.book import NONE, Book
from stratagem.rules.wingspan.mat import COLUMN, birds_in, row_cells, select
from stratagem.rules.wingspan.state import Player
from stratagem.rules.wingspan.terms import COLUMNS, FLIGHTLESS, FOODS, HABITATS, PLAY_BIRD, Tag
from stratagem.rules.wingspan.vocabulary import Measure

_NESTS = 4


@kernel
def tally(book: Book, player: Player, count: Any, slot: int, doubles: int) -> Any:
    """Counts on a mat. `slot` is that of the bird that asks, if any, and birds in `doubles` count twice."""
    measure, birds = count.measure, select(book, player, count.birds, slot, slot // COLUMNS)
    if measure <= Measure.BIRDS_WITH_FOUR_EGGS:
        birds = _qualifying(player, measure, birds)
        return bit_count(birds) + bit_count(birds & doubles)
    if measure <= Measure.EGG_PAIRS:
        return eggs_on(player, birds) // (2 if measure == Measure.EGG_PAIRS else 1)
    if measure == Measure.EMPTY_SLOTS:
        cells = count.birds.cells & (row_cells(slot // COLUMNS) if count.birds.scope else count.birds.cells)
        return bit_count(cells & ~(player.birds | player.sideways << 1))
    if measure <= Measure.FULL_COLUMNS or measure == Measure.ROW_COLOURS:
        return _by_rows(player, measure, doubles)
    if measure == Measure.FOOD_IN_COSTS:
        return _food_in_costs(book, player, birds, count.foods)
    if measure == Measure.HAND:
        return player.hand_size
    if measure == Measure.SUPPLY:
        return food_in_supply(player)
    if measure == Measure.CUBES:
        return player.cubes[PLAY_BIRD if count.birds.habitat == NONE else count.birds.habitat]
    if measure == Measure.WINGSPAN_RUN:
        return _wingspan_run(book, player, birds)
    if measure == Measure.NEST_SETS:
        return _nest_sets(player)
    return 0 if measure == Measure.NOTHING else _by_columns(player, measure)


@kernel
def eggs_on(player: Player, birds: int) -> int:
    eggs, birds = 0, birds & player.with_eggs
    while birds:
        eggs += player.slots[lowest_bit(birds)].eggs
        birds &= birds - 1
    return eggs


@kernel
def food_in_supply(player: Player) -> int:
    tokens = 0
    for food in range(FOODS):
        tokens += player.food[food]
    return tokens


@kernel
def food_in_cost(bird: Any, foods: int) -> Any:
    """Counts these `foods`, as marks or none for all, in a bird's cost. A choice of foods is one food."""
    named = bit_count(bird.foods & foods) if foods else bit_count(bird.foods) + bird.wild
    return min(named, 1) if bird.is_choice else named


@kernel
def _qualifying(player: Player, measure: int, birds: int) -> Any:
    if measure == Measure.BIRDS_WITH_EGGS:
        return birds & player.with_eggs
    if measure == Measure.BIRDS_WITHOUT_EGGS:
        return birds & ~player.with_eggs
    if measure == Measure.BIRDS_WITH_TUCKED_CARDS:
        return birds & player.with_tucked
    rest = birds if measure == Measure.BIRDS_WITH_FOUR_EGGS else 0
    while rest:
        if player.slots[lowest_bit(rest)].eggs < 4:
            birds ^= rest & -rest
        rest &= rest - 1
    return birds


@kernel
def _by_rows(player: Player, measure: int, doubles: int) -> int:
    least, most = 999, 0
    for habitat in range(HABITATS):
        birds = player.birds & row_cells(habitat)
        if measure == Measure.EGG_SETS:
            own = eggs_on(player, birds)
        elif measure == Measure.FULL_COLUMNS:
            own = player.filled[habitat]
        elif measure == Measure.ROW_COLOURS:
            own = _colours(player, birds)
        else:
            own = bit_count(birds) + bit_count(birds & doubles)
        least, most = min(least, own), max(most, own)
    return most if measure in (Measure.LONGEST_ROW.value, Measure.ROW_COLOURS.value) else least


@kernel
def _by_columns(player: Player, measure: int) -> int:
    total = 0
    for column in range(COLUMNS):
        birds, alike = birds_in(player, COLUMN << column), 0
        if measure == Measure.COLUMN_COLOURS:
            total += 1 if _colours(player, birds) == HABITATS else 0
        else:
            for nest in range(_NESTS):
                alike = max(alike, bit_count(birds & player.tagged[nest]))
            total += 3 if alike == 3 else 1 if alike == 2 else 0
    return total


@kernel
def _colours(player: Player, birds: int) -> int:
    colours = 0
    for colour in range(Tag.WHITE.value, Tag.YELLOW.value + 1):
        colours += 1 if birds & player.tagged[colour] else 0
    return colours


@kernel
def _food_in_costs(book: Book, player: Player, birds: int, foods: int) -> int:
    total = 0
    while birds:
        total += food_in_cost(book.birds[player.slots[lowest_bit(birds)].bird], foods)
        birds &= birds - 1
    return total


@kernel
def _nest_sets(player: Player) -> int:
    stars, sets = player.tagged[Tag.STAR.value], 0
    while True:
        lacking = 0
        for nest in range(_NESTS):
            lacking += max(0, sets + 1 - bit_count(player.tagged[nest] & ~stars))
        if lacking > bit_count(stars):
            return sets
        sets += 1


@kernel
def _wingspan_run(book: Book, player: Player, birds: int) -> int:
    """Finds the longest run of wingspans that only rises or only falls. Equal and flightless birds carry it on."""
    longest = 0
    while birds:
        rest, last, rises, falls, length = birds, FLIGHTLESS, False, False, 0
        while rest:
            wingspan = book.birds[player.slots[lowest_bit(rest)].bird].wingspan
            if wingspan != FLIGHTLESS:
                rises, falls = rises or FLIGHTLESS != last < wingspan, falls or last > wingspan
                last = wingspan
            length += 0 if rises and falls else 1
            rest &= rest - 1
        longest = max(longest, length)
        birds &= birds - 1
    return longest

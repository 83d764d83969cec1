"""One player's mat. Sets of slots are bits."""

from typing import Any

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import kernel
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.state import Player
from stratagem.rules.wingspan.terms import COLUMNS, FLIGHTLESS, FOODS, NO_CARD, SLOTS, Tag
from stratagem.rules.wingspan.vocabulary import Scope

NESTS = 4  # the first tags
ROW = 0b11111
COLUMN = 0b00001_00001_00001
_WHOLE_MAT = (1 << SLOTS) - 1
_TAGS = len(Tag)


@kernel
def row_cells(habitat: int) -> int:
    return ROW << COLUMNS * habitat


@kernel
def birds_in(player: Player, cells: int) -> Any:
    """Finds the birds in these cells. A sideways bird is in both of its cells."""
    return player.birds & cells | player.sideways & cells >> 1


@kernel
def egg_room(book: Book, player: Player, birds: int) -> Any:
    """Counts the eggs that these birds still have room for."""
    room, birds = 0, birds & player.with_room
    while birds:
        slot = player.slots[lowest_bit(birds)]
        room += book.birds[slot.bird].eggs - slot.eggs
        birds &= birds - 1
    return room


@kernel
def has_tag(bird: Any, tag: Tag) -> bool:
    return bool(bird.tags >> tag.value & 1)


@kernel
def matches(bird: Any, wanted: Any) -> bool:
    if wanted.tags and not wanted.tags & bird.tags:
        return False
    fits = bird.wingspan > wanted.over and (wanted.under == 0 or bird.wingspan < wanted.under)
    return bool(fits or bird.wingspan == FLIGHTLESS)


@kernel
def select(book: Book, player: Player, wanted: Any, slot: int, row: int) -> Any:
    """The birds that are wanted, as seen from the bird in `slot`."""
    chosen = player.birds & wanted.cells
    if wanted.scope == Scope.THIS:
        chosen &= 1 << slot
    elif wanted.scope != Scope.ANY:
        chosen &= _around(player, wanted.scope, slot, row) & ~(wanted.but_this << slot)
    return _narrowed(book, player, wanted, chosen) if wanted.tags | wanted.under | wanted.over else chosen


@kernel
def _narrowed(book: Book, player: Player, wanted: Any, chosen: int) -> int:
    tags, tagged = wanted.tags, 0
    while tags:
        tagged |= player.tagged[lowest_bit(tags)]
        tags &= tags - 1
    chosen &= tagged if wanted.tags else _WHOLE_MAT
    rest = chosen if wanted.under | wanted.over else 0
    while rest:
        if not matches(book.birds[player.slots[lowest_bit(rest)].bird], wanted):
            chosen ^= rest & -rest
        rest &= rest - 1
    return chosen


@kernel
def _around(player: Player, scope: int, slot: int, row: int) -> Any:
    own, others = cells_of(player, slot), ~(1 << slot)
    if scope == Scope.OTHER:
        return others
    if scope == Scope.ROW:
        return row_cells(row)
    columns = (own >> slot // COLUMNS * COLUMNS) * COLUMN
    if scope == Scope.COLUMN:
        return birds_in(player, columns)
    if scope == Scope.CROSS:
        return birds_in(player, columns | row_cells(slot // COLUMNS)) & others
    if scope == Scope.LEFTWARD:
        return row_cells(slot // COLUMNS) & (1 << slot) - 1
    if scope <= Scope.BESIDE:
        return adjacent_to(player, slot) & (row_cells(slot // COLUMNS) if scope == Scope.BESIDE else _WHOLE_MAT)
    return _WHOLE_MAT


@kernel
def cells_of(player: Player, slot: int) -> Any:
    return 1 << slot | (player.sideways & 1 << slot) << 1


@kernel
def adjacent_to(player: Player, slot: int) -> Any:
    own = cells_of(player, slot)
    beside = (own << 1 | own >> 1) & row_cells(slot // COLUMNS)
    return birds_in(player, beside | (own << COLUMNS | own >> COLUMNS) & _WHOLE_MAT) & ~(1 << slot)


@kernel
def add_eggs(book: Book, player: Player, slot: int, eggs: int) -> None:
    """Lays eggs on a bird or, with a negative count, takes them away."""
    nest = player.slots[slot]
    nest.eggs += eggs
    player.eggs += eggs
    player.with_eggs = _marked(player.with_eggs, slot, nest.eggs > 0)
    player.with_room = _marked(player.with_room, slot, nest.eggs < book.birds[nest.bird].eggs)


@kernel
def add_tucked(player: Player, slot: int, cards: int) -> None:
    player.slots[slot].tucked += cards
    player.with_tucked = _marked(player.with_tucked, slot, player.slots[slot].tucked > 0)


@kernel
def put_bird(book: Book, player: Player, card: int, slot: int, sideways: bool) -> None:
    """Puts a bird into a slot that is empty."""
    bird, habitat = book.birds[card], slot // COLUMNS
    player.slots[slot].bird, player.slots[slot].larder = card, bird.larder
    player.birds |= 1 << slot
    player.sideways = _marked(player.sideways, slot, sideways)
    player.with_room = _marked(player.with_room, slot, bird.eggs > 0)
    player.larders = _marked(player.larders, slot, has_tag(bird, Tag.LARDER))
    player.filled[habitat] += 2 if sideways else 1
    tags = bird.tags
    while tags:
        player.tagged[lowest_bit(tags)] |= 1 << slot
        tags &= tags - 1


@kernel
def lift_bird(book: Book, player: Player, slot: int) -> None:
    """Takes a bird off the mat, with all that is on it. Where the cards go is the caller's business."""
    others, place = ~(1 << slot), player.slots[slot]
    add_eggs(book, player, slot, -place.eggs)
    add_tucked(player, slot, -place.tucked)
    place.bird, place.copied = NO_CARD, 0
    for food in range(FOODS):
        place.cached[food] = 0
    player.filled[slot // COLUMNS] -= 1 + (player.sideways >> slot & 1)
    player.birds &= others
    player.sideways &= others
    player.with_room &= others
    player.larders &= others
    player.laid_on &= others
    player.with_tile &= others
    player.doubled &= others
    player.due &= others
    player.rested &= others
    for tag in range(_TAGS):
        player.tagged[tag] &= others


@kernel
def move_bird(book: Book, player: Player, slot: int, habitat: int) -> None:
    old, target = player.slots[slot], COLUMNS * habitat + player.filled[habitat]
    put_bird(book, player, old.bird, target, player.sideways >> slot & 1 == 1)
    add_eggs(book, player, target, old.eggs)
    add_tucked(player, target, old.tucked)
    for food in range(FOODS):
        player.slots[target].cached[food] = old.cached[food]
    player.slots[target].larder = old.larder
    player.larders |= (player.larders >> slot & 1) << target
    player.laid_on |= (player.laid_on >> slot & 1) << target
    player.with_tile |= (player.with_tile >> slot & 1) << target
    lift_bird(book, player, slot)


@kernel
def _marked(slots: int, slot: int, is_in: bool) -> int:
    return slots | 1 << slot if is_in else slots & ~(1 << slot)

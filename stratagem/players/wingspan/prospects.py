"""What birds, food, eggs and cards are worth to a player, given its outlook."""

from typing import Any

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import kernel
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.outlook import BEST, Outlook, bonus_progress
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.mat import egg_room, matches
from stratagem.rules.wingspan.playing import egg_cost
from stratagem.rules.wingspan.purse import (
    NECTAR_MARKS,
    after_cards,
    count_of,
    doubled,
    first_food,
    purse_of,
    with_one,
    without_one,
)
from stratagem.rules.wingspan.scoring import bonus_for
from stratagem.rules.wingspan.state import Hand, Player
from stratagem.rules.wingspan.tally import food_in_cost, tally
from stratagem.rules.wingspan.terms import COLUMNS, NO_CARD, Food
from stratagem.rules.wingspan.vocabulary import Effect, Measure

NO_PROMISE = -20.0
_AMPLE_ROOM = 6
_COVERED_LOSS = 3.0  # roughly, a poor bird and its power
_TIE_BREAK = 1e-4


@kernel
def bird_worth(book: Book, agent: Agent, player: Player, outlook: Outlook, card: int, slot: int) -> Any:
    """Values a bird once it is on the mat, whatever it cost."""
    weights, worth, bird = agent.rounds[outlook.now], agent.birds[outlook.now, card], book.birds[card]
    habitat, column = slot // COLUMNS, slot % COLUMNS
    per_turn = worth.per_turn[habitat] * (1 + weights.row_focus * column) + agent.slots[habitat, column]
    room = bird.eggs * weights.full_nests * max(0, _AMPLE_ROOM - outlook.room) / _AMPLE_ROOM
    total = worth.points + worth.per_bird * (1 + bit_count(player.birds)) + outlook.turns * per_turn
    total += outlook.fade * (worth.later + room)
    for place in range(outlook.aim_count):
        aim = outlook.aims[place]
        if aim.cells >> slot & 1 and (not aim.tags or aim.tags & bird.tags):
            if aim.measure in (Measure.BIRDS.value, Measure.BIRDS_WITHOUT_EGGS.value):
                total += aim.worth
            elif aim.measure == Measure.FOOD_IN_COSTS:
                total += aim.worth * food_in_cost(bird, aim.foods)
            elif aim.measure in (Measure.BIRDS_WITH_EGGS.value, Measure.EGGS.value):
                eggs = bird.eggs if aim.measure == Measure.EGGS else min(1, bird.eggs)
                total += aim.worth * weights.egg_goal_bird * eggs * outlook.fade
    return total


@kernel
def lacking(bird: Any, held: int, tokens: int) -> Any:
    """The foods still to be found, if none is to be paid two for one."""
    return max(doubled(bird.foods, bird.is_choice != 0, held), food_in_cost(bird, 0) - tokens)


@kernel
def after_paying(bird: Any, held: int) -> int:
    """What is left once the named foods of its cost are set aside."""
    foods = bird.foods
    if bird.is_choice:
        return without_one(held, first_food(foods & held) if foods & held else Food.NECTAR.value)
    while foods:
        food = first_food(foods)
        held, foods = without_one(held, food if count_of(held, food) else Food.NECTAR.value), without_one(foods, food)
    return held


@kernel
def promise_of(book: Book, agent: Agent, player: Player, outlook: Outlook, card: int) -> Any:
    """What playing it some time would gain, and the eggs that it would take."""
    weights, bird, best, eggs = agent.rounds[outlook.now], book.birds[card], NO_PROMISE, 0
    homes = bird.habitats
    while homes:
        habitat = lowest_bit(homes)
        filled = player.filled[habitat]
        if filled < COLUMNS:
            worth = bird_worth(book, agent, player, outlook, card, COLUMNS * habitat + filled)
            if worth - weights.egg_cost * egg_cost(filled, 0) > best:
                best, eggs = worth - weights.egg_cost * egg_cost(filled, 0), egg_cost(filled, 0)
        homes &= homes - 1
    by_cards = bit_count(bird.foods ^ after_cards(bird.foods, bird.card_food, player.hand_size - 1))
    price = weights.food_cost * food_in_cost(bird, 0) - by_cards
    price += weights.lacking_food * max(0, lacking(bird, outlook.held, outlook.tokens) - by_cards)
    covering = bird.points + 1 - _COVERED_LOSS if bird.trick == Effect.COVER and player.birds else NO_PROMISE
    return max(best - price, covering) - weights.turn, eggs


@kernel
def plan(book: Book, agent: Agent, player: Player, hand: Hand, outlook: Outlook) -> None:
    """Finds the hand's best birds."""
    weights, cards, promises = agent.rounds[outlook.now], outlook.best_cards, outlook.promises
    outlook.held, outlook.tokens = purse_of(player)
    if not outlook.round_turns:
        outlook.held, outlook.tokens = outlook.held & ~NECTAR_MARKS, outlook.tokens - player.food[Food.NECTAR.value]
    outlook.room, outlook.eggs_needed, outlook.least_promise = egg_room(book, player, player.birds), 0, -NO_PROMISE
    for rank in range(BEST):
        cards[rank], promises[rank] = NO_CARD, NO_PROMISE
    for place in range(player.hand_size):
        card = hand.cards[place] + 0
        promise, eggs = promise_of(book, agent, player, outlook, card)
        outlook.eggs_needed = eggs if promise > max(0, promises[0]) else outlook.eggs_needed
        outlook.least_promise = min(outlook.least_promise, promise)
        for rank in range(BEST):
            if promise > promises[rank]:
                cards[rank], promises[rank], card, promise = card, promise, cards[rank], promises[rank]
    for rank in range(BEST):
        urgency = (weights.needed_food + weights.needed_promise * promises[rank]) * _ramp(promises[rank])
        outlook.urgencies[rank] = urgency * outlook.fade * (weights.needed_second if rank else 1)
    outlook.ready = readiness(book, weights, outlook, outlook.held, outlook.tokens)


@kernel
def _ramp(promise: float) -> float:
    return min(1.0, max(0.0, (promise + 2) / 3))


@kernel
def readiness(book: Book, weights: Any, outlook: Outlook, held: int, tokens: int) -> float:
    """How near this food comes to feeding the two best birds."""
    total = 0.0
    for rank in range(2):
        if outlook.urgencies[rank]:
            bird = book.birds[outlook.best_cards[rank]]
            lack = lacking(bird, held, tokens)
            total += outlook.urgencies[rank] * (-lack if lack else weights.fed)
            held, tokens = after_paying(bird, held), tokens - food_in_cost(bird, 0) + lack
    return total


@kernel
def added_worth(book: Book, agent: Agent, outlook: Outlook, held: int, tokens: int, ready: float, food: int) -> Any:
    """Values one more food, on top of a purse that has this readiness."""
    weights = agent.rounds[outlook.now]
    if food == Food.NECTAR and not outlook.round_turns:
        return _TIE_BREAK
    stock = max(0.0, weights.food * (1 - weights.food_glut * tokens) + agent.tastes[food]) * outlook.fade
    nearer = readiness(book, weights, outlook, with_one(held, food), tokens + 1) - ready
    return max(0.0, stock + nearer + outlook.food_aim + (weights.nectar if food == Food.NECTAR else 0)) + 2 * _TIE_BREAK


@kernel
def food_worth(book: Book, agent: Agent, outlook: Outlook, food: int) -> Any:
    return added_worth(book, agent, outlook, outlook.held, outlook.tokens, outlook.ready, food)


@kernel
def food_loss(book: Book, agent: Agent, outlook: Outlook, food: int) -> Any:
    held, tokens = without_one(outlook.held, food), outlook.tokens - 1
    ready = readiness(book, agent.rounds[outlook.now], outlook, held, tokens)
    return added_worth(book, agent, outlook, held, tokens, ready, food)


@kernel
def egg_worth(agent: Agent, outlook: Outlook, eggs: int) -> Any:
    """Values one more egg, on top of so many."""
    weights = agent.rounds[outlook.now]
    needed = weights.needed_egg if eggs < outlook.eggs_needed else 0.0
    return 1 + outlook.fade * (weights.egg * max(0.0, 1 - weights.egg_glut * eggs) + needed)


@kernel
def nest_worth(
    book: Book, facts: BirdFacts, agent: Agent, player: Player, outlook: Outlook, slot: int, eggs: int
) -> Any:
    """Gives what it adds that one more egg, on top of so many, lies on this bird."""
    card = player.slots[slot].bird
    bird = book.birds[card]
    total = -agent.rounds[outlook.now].own_nest * facts.lays_on_itself[card] * outlook.fade / max(1, bird.eggs - eggs)
    for place in range(outlook.aim_count):
        aim = outlook.aims[place]
        if aim.cells >> slot & 1 and (not aim.tags or aim.tags & bird.tags):
            if aim.measure == Measure.EGGS or (aim.measure == Measure.BIRDS_WITH_EGGS and not eggs):
                total += aim.worth
            elif aim.measure == Measure.BIRDS_WITHOUT_EGGS and not eggs:
                total -= aim.worth
            elif aim.measure == Measure.BIRDS_WITH_FOUR_EGGS and eggs < 4 <= bird.eggs:
                total += aim.worth / (4 - eggs)
            elif aim.measure == Measure.FULL_NESTS and eggs < bird.eggs:
                total += aim.worth / (bird.eggs - eggs)
    return total


@kernel
def _card_base(agent: Agent, outlook: Outlook, cards: int) -> Any:
    weights = agent.rounds[outlook.now]
    return weights.card * max(0.0, 1 - weights.card_glut * cards) * outlook.fade + outlook.card_aim


@kernel
def _hand_promise(weights: Any, first: float, second: float, third: float) -> Any:
    return max(0.0, first) + weights.second_card * max(0.0, second) + weights.third_card * max(0.0, third)


@kernel
def card_worth(agent: Agent, player: Player, outlook: Outlook, promise: float) -> Any:
    """Values one more card in hand."""
    weights, (first, second, third) = agent.rounds[outlook.now], outlook.promises
    better = _hand_promise(
        weights, max(first, promise), max(second, min(first, promise)), max(third, min(second, promise))
    ) - _hand_promise(weights, first, second, third)
    base = _card_base(agent, outlook, player.hand_size) + _TIE_BREAK * (promise - NO_PROMISE)
    return base + weights.card_quality * outlook.fade * better


@kernel
def unseen_card_worth(agent: Agent, player: Player, outlook: Outlook) -> Any:
    mean, spread = agent.rounds[outlook.now].unseen_card, agent.rounds[outlook.now].unseen_spread
    return (card_worth(agent, player, outlook, mean - spread) + card_worth(agent, player, outlook, mean + spread)) / 2


@kernel
def card_loss(agent: Agent, player: Player, outlook: Outlook, promise: float) -> Any:
    """Gives the cost of giving up the card in hand that has this promise."""
    weights, (first, second, third) = agent.rounds[outlook.now], outlook.promises
    left = _hand_promise(
        weights,
        second if promise >= first else first,
        third if promise >= second else second,
        third * (promise < third),
    )
    base = _card_base(agent, outlook, player.hand_size - 1) + _TIE_BREAK * (promise - NO_PROMISE)
    return base + weights.card_quality * outlook.fade * (_hand_promise(weights, first, second, third) - left)


@kernel
def bonus_worth(
    book: Book, facts: BirdFacts, agent: Agent, player: Player, hand: Hand, outlook: Outlook, number: int
) -> Any:
    card, weights = book.bonus_cards[number], agent.rounds[outlook.now]
    count = tally(book, player, card.count, 0, 0)
    coming = weights.bonus_pace * facts.bonus_paces[number] * outlook.turns
    for place in range(player.hand_size if card.count.measure == Measure.BIRDS else 0):
        coming += weights.bonus_hand * outlook.fade * matches(book.birds[hand.cards[place]], card.count.birds)
    sure = bonus_for(card, count)
    return sure + weights.bonus_step * outlook.fade * (bonus_progress(card, count + coming) - sure)

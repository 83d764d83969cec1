"""A plan in the game's words, and what it does for the player. Nothing is said that they could not know."""

from collections.abc import Iterator, Sequence

from stratagem.core.aliases import Json
from stratagem.core.bits import members
from stratagem.core.spelling import counted
from stratagem.formats.wingspan.decisions import benefit_text, brown_birds, move_description
from stratagem.formats.wingspan.phrases import joined, seat_words
from stratagem.formats.wingspan.power_words import power_text
from stratagem.formats.wingspan.questions import answer
from stratagem.formats.wingspan.situation import Situation
from stratagem.formats.wingspan.table_text import food_text
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of, place_of, thing_of
from stratagem.rules.wingspan.notation import move_text
from stratagem.rules.wingspan.objectives import BONUS_CARDS, GOALS
from stratagem.rules.wingspan.playing import can_feed
from stratagem.rules.wingspan.terms import BLIND, ROUNDS, Food, Habitat, Source
from stratagem.rules.wingspan.vocabulary import Count, Measure, Trigger

_PLAYS = (Act.PLAY, Act.PLAY_SIDEWAYS)


def plan_text(plan: Json) -> str:
    return ", then ".join(filter(None, [plan["move"], ", ".join(plan["then"])]))


class PlanWords:
    def __init__(self, situation: Situation, world: Engine, plan: Sequence[int]) -> None:
        """`world` is a guess at the situation's hidden cards. The plan's last move may be one with a hidden outcome."""
        self._situation, self._seat, self._before, self._plan = situation, world.mover, world, plan
        self._after, self._texts, self._labels = world.copy(), list[str](), list[str]()
        for number, move in enumerate(plan, 1):
            if move != Act.PASS or number == 1:
                words = move_description if number == 1 or act_of(move) == Act.USE else move_text
                self._texts.append(words(self._after, move))
                self._labels.append(answer(self._after, move, seat_words(world.rules.players))["label"])
            if number < len(plan) or act_of(move) != Act.USE:
                self._after.apply(move)
        self._names = world.book.names

    def as_data(self) -> Json:
        if not self._before.is_opening:
            return {"move": self._texts[0], "then": self._texts[1:], "labels": self._labels}
        player, hand = self._after.table.players[self._seat], self._after.state.hands[self._seat]
        kept = {
            "birds": [self._names[card] for card in self._hand(self._after)],
            "food": [food.word for food in Food if player.food[food] and food != Food.NECTAR],
            "bonus": BONUS_CARDS[members(hand.bonus)[0]].name,
        }
        parts = [joined(kept["birds"] or ["no bird"]), joined(kept["food"] or ["no food"]), kept["bonus"]]
        return {"move": "keep {}; {}; {}".format(*parts), "then": [], **kept}

    def text(self) -> str:
        return plan_text(self.as_data())

    def reason(self) -> str:
        if self._before.is_opening:
            return " ".join(self._of_opening())
        deeds = [*self._points(), *self._rows(), *self._goals(), *self._bonus_cards(), *self._feeding(), *self._stock()]
        deeds = deeds or [*self._what_is_left()]
        return " ".join([*([f"It {joined(deeds)}."] if deeds else []), *self._new_birds()])

    def _hand(self, game: Engine) -> list[int]:
        """Lists the cards in hand that the player has seen by the end of the plan."""
        before = self._before
        known = {
            *before.state.hands[self._seat].cards[: before.table.players[self._seat].hand_size],
            *self._named(Act.DRAW, Act.KEEP),
        }
        cards = game.state.hands[self._seat].cards[: game.table.players[self._seat].hand_size]
        return [int(card) for card in cards if card in known]

    def _named(self, *acts: Act) -> list[int]:
        return [thing_of(move) for move in self._plan if act_of(move) in acts and thing_of(move) != BLIND]

    def _points(self) -> Iterator[str]:
        before, after = self._before.points(self._seat), self._after.points(self._seat)
        gain = sum(after[source] - before[source] for source in Source if source not in (Source.GOALS, Source.NECTAR))
        if gain > 0:
            yield f"scores {counted(gain, 'point')} now"

    def _rows(self) -> Iterator[str]:
        before, after = (game.table.players[self._seat] for game in (self._before, self._after))
        for habitat in Habitat if after.turns or self._after.table.round_number < ROUNDS - 1 else ():
            old, new = (
                benefit_text(self._before.rules.mat_name, habitat, each.filled[habitat]) for each in (before, after)
            )
            if after.filled[habitat] > before.filled[habitat] and new != old and not self._after.is_over:
                yield f"raises the {habitat.word}'s action to {new.replace(', ', ' (', 1)}{')' * (',' in new)}"

    def _goals(self) -> Iterator[str]:
        now, seats = int(self._before.table.round_number), range(self._before.rules.players)
        for number in range(now, min(now + 2, ROUNDS)):
            goal = int(self._before.table.goals[number])
            count = self._after.goal_count(self._seat, goal)
            if count > self._before.goal_count(self._seat, goal):
                rival = max(self._before.goal_count(seat, goal) for seat in seats if seat != self._seat)
                whose = "this round's" if number == now else "the next"
                yield f"brings you to {count} for {whose} goal ({GOALS[goal].name}; the best rival has {rival})"

    def _bonus_cards(self) -> Iterator[str]:
        had = members(self._before.state.hands[self._seat].bonus)
        for card in [*had, *self._named(Act.KEEP_BONUS)]:
            count = self._after.bonus_count(self._seat, card)
            if card not in had or count > self._before.bonus_count(self._seat, card):
                yield f"makes {count} for {BONUS_CARDS[card].name}"

    def _fed(self, game: Engine) -> list[int]:
        held, tokens = game.purse(self._seat)
        cards = self._hand(game)
        return [card for card in cards if can_feed(game.book.record.birds[card], held, tokens, len(cards) - 1)]

    def _feeding(self) -> Iterator[str]:
        fed_before = self._fed(self._before)
        if not self._after.is_over and (fed := [card for card in self._fed(self._after) if card not in fed_before]):
            yield f"leaves you the food for {joined([self._names[card] for card in fed], 'or')}"

    def _stock(self) -> Iterator[str]:
        """Says what an action brings, where it has no more to show."""
        foods = [Food(thing_of(move)).word for move in self._plan if act_of(move) == Act.TAKE]
        if foods and not any(self._feeding()):
            yield f"brings {joined(foods)}"
        first = self._plan[0]
        if act_of(first) == Act.ACTION and (names := brown_birds(self._before, self._seat, place_of(first))):
            yield f"activates {joined(names)}"

    def _what_is_left(self) -> Iterator[str]:
        """Says what a small step comes to, where it does nothing for points, goals or the next bird."""
        before, after = (game.table.players[self._seat] for game in (self._before, self._after))
        last, hand = self._plan[-1], [self._names[card] for card in self._hand(self._after)]
        if self._plan == (Act.PASS,):
            yield "gives up nothing"
        if before.food.tolist() != after.food.tolist():
            yield f"leaves your food at {food_text(after.food)}"
        if after.eggs < before.eggs:
            yield f"leaves you {counted(after.eggs, 'egg')}"
        if set(self._hand(self._after)) != set(self._hand(self._before)):
            yield f"leaves you holding {joined(hand or ['no bird'])}"
        if act_of(last) == Act.DRAW and thing_of(last) == BLIND:
            yield "brings an unseen card"

    def _new_birds(self) -> Iterator[str]:
        for card in self._named(Act.DRAW, Act.KEEP):
            if suits := self._suits(card):
                yield f"{self._names[card]} counts for {joined(suits)}."
        for card in self._named(*_PLAYS):
            if (bird := self._before.book.birds[card]).ability.trigger > Trigger.PLAYED and not self._after.is_over:
                trigger, _, steps = power_text(bird.ability).partition(": ")
                yield f"{bird.name}, {trigger[0].lower()}{trigger[1:]}: {steps}"

    def _suits(self, card: int) -> list[str]:
        """Names the player's bonus cards, and the goals of this round and the next, that count a bird of this kind."""
        tags, now = self._before.book.birds[card].all_tags, int(self._before.table.round_number)

        def counts_it(count: Count) -> bool:
            return count.measure <= Measure.EGGS and not tags.isdisjoint(count.birds.tags)

        bonus_cards = [BONUS_CARDS[each] for each in members(self._after.state.hands[self._seat].bonus)]
        goals = [GOALS[goal] for goal in self._before.table.goals[now : min(now + 2, self._situation.known_goals)]]
        return [each.name for each in bonus_cards if counts_it(each.count)] + [
            f"the goal of {goal.name}" for goal in goals if counts_it(goal.count)
        ]

    def _of_opening(self) -> Iterator[str]:
        cards = self._hand(self._after)
        if fed := [self._names[card] for card in self._fed(self._after)]:
            yield f"The food pays for {joined(fed, 'or')} at once."
        elif cards:
            yield "The food pays for none of them yet."
        for card in cards:
            bird, suits = self._before.book.birds[card], self._suits(card)
            roles = [f"has a power for the {joined(bird.habitats, 'or')}"] * (bird.ability.trigger == Trigger.ACTIVATED)
            if roles := [*roles, *([f"counts for {joined(suits)}"] if suits else [])]:
                yield f"{bird.name} {', and '.join(roles)}."

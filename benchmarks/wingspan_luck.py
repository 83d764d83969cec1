"""Plays a Wingspan player against itself, and tells how many of its points came from the deal, the cards and the dice.

A move's luck is what the networks foresee after it, less what they foresaw with the decks and the dice still unknown.
That is nothing on average however well they judge, so points less luck have the same mean and a narrower interval.
It holds only without the promo packs, some of whose birds put known cards back on the deck.
"""

import time
from typing import Any, NamedTuple

import numpy as np

from stratagem.core.compiling import EntryPoint
from stratagem.core.dense import aligned_record
from stratagem.core.rng import next_bits
from stratagem.fitness.seeds import game_seeds
from stratagem.fitness.workers import per_thread
from stratagem.games.wingspan.batch_game import Contender
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.agent import facts_of
from stratagem.players.wingspan.move_values import best_move
from stratagem.players.wingspan.networks.value import expected_lead, is_between_turns
from stratagem.players.wingspan.runner import Runner
from stratagem.players.wingspan.search import SCRATCH
from stratagem.rules.wingspan.apply import apply
from stratagem.rules.wingspan.book import book_of
from stratagem.rules.wingspan.course import legal_moves
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import move_at
from stratagem.rules.wingspan.piles import shuffle

_SHUFFLES, _DEALS = 200, 30_000  # so many deals that the error of their mean can be left out
_NO_MOVE = -1


def _foresee(books: Any, all_facts: Any, agents: Any, scratches: Any, states: Any, move: int, points: Any) -> None:
    """For each of `points`: shuffles, makes the move, lets the policy end the turn, and foresees a seat's mean."""
    book, facts, agent, scratch = books[0], all_facts[0], agents[0], scratches[0]
    world, sheet, rng = scratch.worlds[0], scratch.sheet, scratch.rngs[0]
    table, secrets = world.table, world.secrets
    for index in range(len(points)):
        scratch.worlds[0] = states[0]
        secrets.shuffler.state, secrets.roller.state = next_bits(rng), next_bits(rng)
        shuffle(secrets.deck, secrets.deck.count, rng)
        shuffle(secrets.bonus_deck, secrets.bonus_deck.count, rng)
        if move != _NO_MOVE:
            apply(book, world, move)
        legal_moves(book, world, sheet.menu)
        while not is_between_turns(book, table):
            place = best_move(book, facts, agent, table, world.hands[table.mover], sheet) if sheet.menu.count > 1 else 0
            apply(book, world, move_at(sheet.menu, place))
            legal_moves(book, world, sheet.menu)
        points[index] = expected_lead(book, facts, agent, world, 0, 1.0 - table.seats, scratch) / table.seats


_FORESEE = EntryPoint(_foresee, sources=("rules/wingspan", "players/wingspan"))


class Played(NamedTuple):
    points: float  # the mean of the seats, as luck is
    luck: float
    seconds: float  # of one core, spent on choosing moves


class SelfPlay:
    def __init__(self, player: Contender) -> None:
        rules, book = player.rules, book_of(player.rules)
        self._player, self._rules = player, rules
        self._tables = book.records, facts_of(book, True), Wingspan().built_in_contender("search", rules).agent
        scratches, deals = aligned_record(SCRATCH), game_seeds(_DEALS, "usual deal").tolist()
        self._usual_deal = np.mean([self._foreseen(scratches, Engine.dealt(rules, seed), shuffles=1) for seed in deals])

    def play(self, seed: int) -> Played:
        game, rng = Engine.dealt(self._rules, seed), np.random.default_rng(seed)
        runner, scratches = per_thread(Runner, self._rules), aligned_record(SCRATCH)
        scratches["rngs"]["state"] = rng.integers(1 << 63)
        luck, seconds = self._foreseen(scratches, game) - self._usual_deal, 0.0
        while not game.is_over:
            started = time.thread_time()
            move = runner.choose(self._player.agent, game.states, int(rng.integers(1 << 63)))
            seconds += time.thread_time() - started
            before = game.copy()
            game.apply(move)
            if game.states["secrets"] != before.states["secrets"]:
                luck += self._foreseen(scratches, game) - self._foreseen(scratches, before, move)
        points = np.mean([sum(game.points(seat).values()) for seat in range(self._rules.players)])
        return Played(float(points), float(luck), seconds)

    def _foreseen(self, scratches: np.ndarray, game: Engine, move: int = _NO_MOVE, shuffles: int = _SHUFFLES) -> float:
        points = np.zeros(shuffles)
        arguments = (*self._tables, scratches, game.states, move, points)
        _FORESEE.load(lambda: None, *arguments)
        _FORESEE(*arguments)
        return float(points.mean())

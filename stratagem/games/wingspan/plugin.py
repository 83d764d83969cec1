"""Registers Wingspan. The engine is imported only by what plays."""

from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from stratagem.core.aliases import Json, Notify
from stratagem.core.document import Document
from stratagem.core.errors import KeyedError
from stratagem.formats.wingspan import weights as words
from stratagem.formats.wingspan.own_birds import with_birds_read
from stratagem.games.breeding import PlayerPresenter, WeightsBreeder, unlocked_weights
from stratagem.games.table_plugin import TablePlugin
from stratagem.games.turn_game import TurnGame
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.optimizer.config import Kept, RunConfig
from stratagem.optimizer.setup import Setup
from stratagem.players.wingspan.player_file import Budget, PlayerFile
from stratagem.players.wingspan.weights import GROUPS, Weights
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import MOST_PLAYERS

if TYPE_CHECKING:
    from stratagem.games.wingspan.batch_game import Contender, WingspanBatchGame


class WingspanConfig(RunConfig):
    # The lead in points says much more about a game than who won it.
    population: int = Field(40, ge=2, le=10_000)
    generations: int = Field(60, ge=1, le=100_000)
    games_per_design: int = Field(300, ge=1, le=100_000)
    margin_weight: float = Field(1, ge=0, le=1)
    hall_games: int = Field(4_000, ge=2, le=100_000)
    league_size: int = Field(4, ge=1, le=200)
    counter_generations: int = Field(0, ge=0, le=100_000)

    card_games: int = Field(100_000, ge=0, le=10_000_000)  # behind the rankings of cards
    start_from: Kept[PlayerFile] | None = None
    rules: RuleSet = RuleSet()


class Wingspan(TablePlugin[PlayerFile, RuleSet]):
    title, most_seats = "Wingspan", MOST_PLAYERS
    config_model, player_model, rules_model = WingspanConfig, PlayerFile, RuleSet
    secret_rules = frozenset({"deck", "bonus_deck", "rolls"})

    def __init__(self) -> None:
        super().__init__(Path(__file__).with_name("players"))

    def with_files_read(self, config: Document, folder: Path) -> Document:
        return with_birds_read(config, folder)

    def completed(self, searcher: PlayerFile) -> PlayerFile:
        judge = searcher if searcher.weights else self.built_in_player("evolved")
        parts = {"weights": judge.weights, "oceania_weights": judge.oceania_weights}
        budget = Budget(
            **{"critic": not searcher.weights} | (searcher.search or Budget()).model_dump(exclude_unset=True)
        )
        return searcher.model_copy(update=parts | {"search": budget})

    def in_draft_spelling(self, view: Json) -> Json:
        from stratagem.formats.wingspan.cards_json import in_draft_spelling

        return dict(in_draft_spelling(view))

    def for_run(self, config: WingspanConfig, notify: Notify) -> Setup:
        rules, original = config.rules, config.start_from
        if original and original.kind != "weights":
            raise KeyedError(f"a run evolves a player of kind weights, not {original.kind}.", "start_from")
        vectors = unlocked_weights(GROUPS, original.weights_for(rules) if original else Weights(), config.lock)

        # Only now, so that a bad config is refused before the compiler is loaded.
        from stratagem.games.wingspan.batch_game import WingspanBatchGame

        return self.setup(
            config,
            ("greedy", "evolved"),
            game=WingspanBatchGame(rules),
            presenter=PlayerPresenter("player", rules, words.weights_summary, words.weights_text),
            breeder=WeightsBreeder(self, rules, vectors, words.weights_summary),
            challenger=WeightsBreeder(self, rules, WeightVectors(GROUPS, Weights()), words.weights_summary),
        )

    def contender(self, file: PlayerFile, rules: RuleSet) -> "Contender":
        from stratagem.games.wingspan.batch_game import Contender

        return Contender(file, rules)

    def batch_game(self, rules: RuleSet, seats: int, games_per_task: int) -> "WingspanBatchGame":
        from stratagem.games.wingspan.batch_game import WingspanBatchGame

        return WingspanBatchGame(rules, games_per_task)

    def warm_up(self, notify: Notify) -> None:
        from stratagem.games.wingspan.batch_game import warm_up

        warm_up(notify, move_by_move=True)

    def start(self, rules: RuleSet, seed: int) -> TurnGame:
        from stratagem.games.wingspan.turn_game import WingspanTurnGame

        return WingspanTurnGame(rules, seed)

"""Registers Catan. The engine is imported only by what plays."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from stratagem.core.aliases import Notify
from stratagem.core.errors import KeyedError
from stratagem.formats.catan import players as words
from stratagem.games.breeding import PlayerPresenter, WeightsBreeder, locked_keys, unlocked_weights
from stratagem.games.table_plugin import TablePlugin
from stratagem.games.turn_game import TurnGame
from stratagem.genomes.catan.policies import PolicyGenome
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.optimizer.config import Kept, RunConfig
from stratagem.optimizer.setup import Setup
from stratagem.players.catan.player_file import LookAhead, PlayerFile
from stratagem.players.catan.policy import Policy
from stratagem.players.catan.weights import GROUPS, Weights
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import MOST_PLAYERS

if TYPE_CHECKING:
    from stratagem.games.catan.batch_game import CatanBatchGame, Contender


class CatanConfig(RunConfig):
    # These games are quick and much is luck, so more are played than by default.
    generations: int = Field(60, ge=1, le=100_000)
    games_per_design: int = Field(1_200, ge=1, le=100_000)
    hall_games: int = Field(8_000, ge=2, le=100_000)
    league_size: int = Field(6, ge=1, le=200)
    counter_generations: int = Field(10, ge=0, le=100_000)

    genome: Literal["policy", "weights"] | None = None  # that of `start_from`, or else a policy
    start_from: Kept[PlayerFile] | None = None
    rules: RuleSet = RuleSet()


class Catan(TablePlugin[PlayerFile, RuleSet]):
    title, most_seats = "Catan", MOST_PLAYERS
    config_model, player_model, rules_model = CatanConfig, PlayerFile, RuleSet

    def __init__(self) -> None:
        super().__init__(Path(__file__).with_name("players"))

    def completed(self, searcher: PlayerFile) -> PlayerFile:
        weights = searcher.weights or self.built_in_player("evolved").weights
        return searcher.model_copy(update={"weights": weights, "search": searcher.search or LookAhead()})

    def for_run(self, config: CatanConfig, notify: Notify) -> Setup:
        rules, original = config.rules, config.start_from
        kind = config.genome or ("weights" if original and original.weights else "policy")
        if original and (original.kind != kind):
            raise KeyedError(f"this run evolves a player of kind {kind}, not {original.kind}.", "start_from")
        if config.lock and kind == "policy" and not original:
            raise KeyedError("a policy's keys can be locked only with start_from.", "lock")
        genome: Any = (
            PolicyGenome(rules, original.policy if original else None, locked_keys(config.lock, Policy.model_fields))
            if kind == "policy"
            else unlocked_weights(GROUPS, original.weights if original else Weights(), config.lock)
        )

        # Only now, so that a bad config is refused before the compiler is loaded.
        from stratagem.games.catan.batch_game import CatanBatchGame
        from stratagem.games.catan.policy_breeder import PolicyBreeder, policy_presenter

        breeders: list[Any] = (
            [PolicyBreeder(rules, each) for each in (genome, PolicyGenome(rules))]
            if kind == "policy"
            else [
                WeightsBreeder(self, rules, each, words.weights_summary)
                for each in (genome, WeightVectors(GROUPS, Weights()))
            ]
        )
        names = ["city-first", *(["evolved"] if kind == "policy" and rules.players > 1 else [])]
        return self.setup(
            config,
            names,
            game=CatanBatchGame(rules, max(2, rules.players)),
            presenter=policy_presenter(rules)
            if kind == "policy"
            else PlayerPresenter("player", rules, words.weights_summary, words.weights_text),
            breeder=breeders[0],
            challenger=breeders[1],
            played_for="fewest points" if rules.players == 1 else "wins",
            shows_champion=kind == "policy",
        )

    def contender(self, file: PlayerFile, rules: RuleSet) -> "Contender":
        from stratagem.games.catan.batch_game import Contender

        return Contender.of(file)

    def batch_game(self, rules: RuleSet, seats: int, games_per_task: int) -> "CatanBatchGame":
        from stratagem.games.catan.batch_game import CatanBatchGame

        return CatanBatchGame(rules, seats, games_per_task)

    def warm_up(self, notify: Notify) -> None:
        from stratagem.games.catan.batch_game import warm_up

        warm_up(notify, move_by_move=True)

    def start(self, rules: RuleSet, seed: int) -> TurnGame:
        from stratagem.games.catan.turn_game import CatanTurnGame

        return CatanTurnGame(rules, seed)

"""A game of Catan at the console."""

from stratagem.games.catan.game import Catan
from stratagem.games.catan.play.commentary import told
from stratagem.games.catan.turns import CatanGame
from stratagem.games.sitting import SavedGame, Sitting
from stratagem.rules.catan.moves import act_of
from stratagem.rules.catan.notation import COLOURS
from stratagem.rules.catan.terms import Act


class CatanSitting(Sitting[CatanGame]):
    def __init__(self, saved: SavedGame, source: str) -> None:
        super().__init__(Catan(), saved, source)
        self.names = [f"{colour} ({name})" for colour, name in zip(COLOURS, self.player_names, strict=False)]
        self.news: list[str] = []

    def play_and_tell(self, move: int) -> None:
        before, made = self.game.engine.snapshot(), self.game.legal[move]
        self.game.play(move)
        self.news += told(made, before, self.game.engine.state)

    def is_worth_asking(self) -> bool:
        """People like to roll for themselves."""
        return [*map(act_of, self.game.legal)] != [Act.REFUSE]

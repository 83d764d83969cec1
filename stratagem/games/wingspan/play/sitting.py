"""A game of Wingspan at the console."""

from stratagem.games.sitting import SavedGame, Sitting
from stratagem.games.wingspan.game import Wingspan
from stratagem.games.wingspan.play.commentary import Commentary
from stratagem.games.wingspan.turns import WingspanGame


class WingspanSitting(Sitting[WingspanGame]):
    def __init__(self, saved: SavedGame, source: str) -> None:
        super().__init__(Wingspan(), saved, source)
        self.names = [f"Player {seat} ({name})" for seat, name in enumerate(self.player_names, 1)]
        self.commentary = Commentary(self.names, self.people)

    def play_and_tell(self, move: int) -> None:
        before = self.game.engine.copy()
        self.game.play(move)
        self.commentary.add(before, before.moves[move], self.game.engine)

"""What a person at a game of Wingspan can type."""

from collections.abc import Mapping
from itertools import groupby

from stratagem.coach.wingspan.advice import advise
from stratagem.console.prompt import HELP, Command, wrapped
from stratagem.console.session import SavedGame, Session
from stratagem.console.wingspan.typed_moves import meant_move
from stratagem.core.errors import InputError
from stratagem.core.spelling import capital, quote
from stratagem.formats.wingspan import table_text as drawn
from stratagem.formats.wingspan.card_text import bird_line, cards_text
from stratagem.formats.wingspan.decisions import move_description, task_text
from stratagem.formats.wingspan.situation import Situation
from stratagem.games.turn_game import SPECTATOR
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.games.wingspan.turn_game import WingspanTurnGame
from stratagem.reports.wingspan.advice import advice_text
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of, thing_of
from stratagem.rules.wingspan.vocabulary import Effect

_HELP = """\
3, play mallard, lay jay   make a move, by its number or by enough of its words
Enter, hint, auto          show the coach's best move; make it or, with no hint, that of `search`
advise                     show all your moves, with their chances and reasons
undo                       take back your last choice
moves, table, mats, score  list your moves; draw your side of the table; draw every mat; count the points
discards                   look through the discards
powers [N], card WORDS     read the birds on your mat, or on player N's; look up any card"""


class GameDialogue(Session[WingspanTurnGame]):
    file_stem = "wingspan"

    def __init__(self, saved: SavedGame, source: str) -> None:
        super().__init__(Wingspan(), saved, source)
        self.names = [f"Player {seat} ({name})" for seat, name in enumerate(self.player_names, 1)]
        self.news = [wrapped(f"Playing: {', '.join(self.names)}. 'help' lists all you can type.")]
        self._untold, self._briefed = list[tuple[str, str]](), -1  # each with the name of whoever did it
        self.play_until_asked()

    def play_and_tell(self, move: int) -> None:
        # With two people at one keyboard, the other may be reading.
        reader = self.people[0] if len(self.people) == 1 else SPECTATOR
        for line in self.game.play_and_tell(move).lines:
            doer = "" if line.seat is None else f"{self.names[line.seat]}: "
            self._untold.append((doer, line.words(reader, self.game.seat_words).removesuffix(".")))

    def prompt(self) -> str | None:
        game = self._game
        for name, run in groupby(self._untold, key=lambda item: item[0]):
            self.news.append(wrapped(f"{name}{('; ' if name else '. ').join(text for _, text in run)}."))
        self._untold.clear()
        if self._briefed != len(self.moves):
            self.news.append(self._ending() if game.is_over else self._briefing(in_full=self._briefed < 0))
            self._briefed = len(self.moves)
        return None if game.is_over else f"player {game.mover + 1}> "

    def commands(self) -> Mapping[str, Command]:
        return {
            "": self._hint,
            "hint": self._hint,
            "auto": lambda text: self._play(self.automatic_move()),
            "advise": self._advise,
            "discards": lambda text: drawn.discards_text(self._view),
            "undo": self._undo,
            "moves": lambda text: self._moves(),
            "table": lambda text: self._table(),
            "mats": lambda text: self._mats(self._view),
            "score": lambda text: drawn.scores_text(self._view, self.names),
            "powers": self._powers,
            "card": self._card,
            "help": lambda text: f"{_HELP}\n{HELP}",
        }

    def otherwise(self, line: str, others: list[str]) -> str:
        return self._play(self._game.moves.index(meant_move(self._game, line)))

    @property
    def _game(self) -> Engine:
        return self.game.engine

    @property
    def _view(self) -> Engine:
        return self._game.observe(self._game.mover)

    def _briefing(self, in_full: bool) -> str:
        """The table at the start of a turn; within it, only what the choice is about."""
        view, effect = self._view, self._game.step.effect
        is_opening = effect == Effect.KEEP and view.is_opening
        if in_full or effect == Effect.ACTION or (is_opening and not view.frame.done):
            parts = ["", self._table()]
        elif effect in (Effect.TAKE, Effect.REMOVE_DIE, Effect.THROW):
            parts = [drawn.feeder_text(view)]
        elif effect in (Effect.PLAY, Effect.RETURN_CARD) or Effect.KEEP_BONUS <= effect <= Effect.SCORE_BONUS:
            parts = [drawn.hand_text(view, view.mover)]
        else:
            kept = [thing_of(move) for move in view.moves if act_of(move) == Act.KEEP and not is_opening]
            parts = [bird_line(view.book.birds[card]) for card in kept]
        return "\n".join([*parts, self._moves()])

    def _table(self) -> str:
        view, seat = self._view, self._game.mover
        mat = drawn.mat_text(view, seat, self.names[seat])
        shared = [drawn.round_text(view, seat), drawn.goals_text(view), drawn.feeder_text(view), drawn.tray_text(view)]
        return "\n\n".join(["\n".join(shared), mat, drawn.hand_text(view, seat), ""]).removesuffix("\n")

    def _mats(self, view: Engine) -> str:
        return "\n\n".join(drawn.mat_text(view, seat, name) for seat, name in enumerate(self.names))

    def _moves(self) -> str:
        game = self._game
        task = task_text(game)
        listed = [f"{number:3} {move_description(game, move)}" for number, move in enumerate(game.moves, 1)]
        return "\n".join([wrapped(f"{capital(task)}:"), *listed])

    def _ending(self) -> str:
        game, names = self._game, self.names
        winners = [names[seat] for seat in game.winners()]
        result = f"{' and '.join(winners)} {'share the win' if winners[1:] else 'wins'}."
        return f"\n{self._mats(game)}\n\n{drawn.goals_text(game)}\n\n{drawn.scores_text(game, names)}\n\n{result}"

    def _play(self, place: int) -> str:
        self.play(place)
        self.play_until_asked()
        return ""

    def _hint(self, text: str) -> str:
        words, place = self.hint().words(), self.automatic_move()
        return f"Hint: {place + 1} {move_description(self._game, self._game.moves[place])}\n{wrapped(words)}"

    def _advise(self, text: str) -> str:
        return advice_text(advise(Situation([self._view])))

    def _undo(self, text: str) -> str:
        return f"Took back: {self.undo()}."

    def _powers(self, text: str) -> str:
        seats = {str(seat + 1): seat for seat in range(len(self.names))} | {"": self._game.mover}
        if text not in seats:
            raise InputError(f"The players are numbered 1 to {len(self.names)}.")
        return drawn.powers_text(self._view, seats[text]) or "That mat has no birds."

    def _card(self, text: str) -> str:
        if not text:
            raise InputError("Which card? Type card and a part of its name.")
        return cards_text(self._game.rules, text) or f"No card in play mentions {quote(text)}."

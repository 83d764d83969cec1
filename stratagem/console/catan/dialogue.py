"""What a person at a game of Catan can type."""

from collections.abc import Mapping
from functools import partial

from stratagem.coach.catan.advice import advise
from stratagem.console.catan.objections import objection
from stratagem.console.prompt import HELP, Command, guess_or_examples, wrapped
from stratagem.console.session import SavedGame, Session
from stratagem.core.compiling import readable
from stratagem.core.errors import InputError
from stratagem.core.spelling import capital, quote
from stratagem.formats.catan.board_text import KEY, board_text, counts_text, hand_text, standings_text
from stratagem.formats.catan.commentary import task, told
from stratagem.formats.catan.situation import situation_after
from stratagem.games.catan.plugin import Catan
from stratagem.games.catan.turn_game import CatanTurnGame
from stratagem.reports.catan.advice import advice_text
from stratagem.rules.catan.moves import act_of, first_of, move_of
from stratagem.rules.catan.notation import ACTS, COLOURS, FORMS, move_text, read_cards, read_move
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import COSTS, Act, Build, Phase

_OTHER_WORDS = {"settlement": Act.SETTLEMENT, "done": Act.END_TURN, "yes": Act.ACCEPT, "no": Act.REFUSE}
_ON_THE_BOARD = (Phase.FIRST_SETTLEMENTS, Phase.ROBBER, Phase.FREE_ROADS)
_HELP = """\
Enter                      roll, or else show a hint
hint, auto                 show the coach's best plan; make its first move or, with no hint, that of `search`
advise                     show the best few plans, with their chances and reasons
moves, board, status       list your moves; draw the board; show the table and your hand"""


class GameDialogue(Session[CatanTurnGame]):
    file_stem = "catan"

    def __init__(self, saved: SavedGame, source: str) -> None:
        super().__init__(Catan(), saved, source)
        self.names = [f"{colour} ({name})" for colour, name in zip(COLOURS, self.player_names, strict=False)]
        self.news = [wrapped(f"Playing: {', '.join(self.names)}. {KEY} 'help' lists all you can type.")]
        self._engine, self._briefed, self._drawn = self.game.engine, -1, -1
        self.play_until_asked()

    def play_and_tell(self, move: int) -> None:
        before, made = self.game.engine.snapshot(), self.game.legal[move]
        self.game.play(move)
        self.news += told(made, before, self.game.engine.state)

    def is_worth_asking(self) -> bool:
        """Asks about every move but a forced refusal, since people like to roll for themselves."""
        return [*map(act_of, self.game.legal)] != [Act.REFUSE]

    def prompt(self) -> str | None:
        if self._briefed != len(self.moves):
            self._briefed = len(self.moves)
            self.news.append(self._ending() if self._engine.is_over else self._briefing())
        return None if self._engine.is_over else f"{COLOURS[self._engine.state.mover]}, {task(self._view)}> "

    def commands(self) -> Mapping[str, Command]:
        return {
            **{verb: partial(self._move, act) for verb, act in (ACTS | _OTHER_WORDS).items()},
            "": lambda text: self._move(Act.ROLL, "") if self._view.phase == Phase.ROLL else self._hint(text),
            "hint": self._hint,
            "auto": lambda text: self._play(self.game.legal[self.automatic_move()]),
            "advise": self._advise,
            "moves": self._moves,
            "board": lambda text: f"{board_text(self._view)}\n{wrapped(KEY)}",
            "status": self._status,
            "help": self._help,
        }

    def otherwise(self, line: str, others: list[str]) -> str:
        word = line.split()[0]
        hint = guess_or_examples(word, [*self.commands(), *others], [self.game.text_of(0)])
        raise InputError(f"{quote(word)} is not a move or a command. {hint}")

    @property
    def _view(self) -> State:
        return readable(self._engine.observe(self._engine.state.mover))[0]

    def _briefing(self) -> str:
        """Shows the hand. The board is drawn too, once a turn and whenever something is to be placed on it."""
        view, parts = self._view, []
        moment = int(view.turn) if view.phase == Phase.MAIN else -1
        if view.phase in _ON_THE_BOARD or (view.phase == Phase.MAIN and moment != self._drawn):
            parts, self._drawn = ["", board_text(view), "", standings_text(view, self.names)], moment
        return "\n".join([*parts, hand_text(view.players[view.mover])])

    def _ending(self) -> str:
        state = self._engine.state
        result = (
            "The turn limit is reached: a draw." if state.winner < 0 else f"{COLOURS[state.winner].capitalize()} wins."
        )
        return f"\n{board_text(state)}\n\n{standings_text(state, self.names)}\n\n{result}"

    def _move(self, act: Act, text: str) -> str:
        try:
            if act is Act.DISCARD and self._view.phase == Phase.DISCARD and text:
                return self._discard(read_cards(text.casefold().replace(",", " ").split()))
            move = read_move(act, text)
        except ValueError as error:
            raise InputError(capital(str(error))) from None
        legal = self._engine.legal_moves()
        on_that_hex = [each for each in legal if act_of(each) == act == Act.ROBBER and first_of(each) == first_of(move)]
        if len(on_that_hex) == 1 and len(text.split()) == 1:
            move = on_that_hex[0]
        if not self._engine.is_legal(move):
            raise InputError(objection(move, self._view, on_that_hex or legal))
        return self._play(move)

    def _discard(self, cards: list[int]) -> str:
        player = self._view.players[self._view.mover]
        if len(cards) > player.to_discard or any(cards.count(card) > player.hand[card] for card in cards):
            raise InputError(f"Name up to {player.to_discard} of your cards: {counts_text(player.hand)}.")
        return self._play(*(move_of(Act.DISCARD, card) for card in cards))

    def _play(self, *moves: int) -> str:
        for move in moves:
            self.play(self.game.place_of(move))
        self.play_until_asked()
        return ""

    def _hint(self, text: str) -> str:
        return f"Hint: {self.hint().move}\n{wrapped(self.hint().words())}"

    def _advise(self, text: str) -> str:
        situation = situation_after(self._rules, self._saved.seed, self.moves, "This game")
        return advice_text(advise(situation), self._rules.players)

    def _moves(self, text: str) -> str:
        legal = self._engine.legal_moves()
        listed = [move_text(move) for move in legal if act_of(move) != Act.OFFER]
        return wrapped(" | ".join(listed + (["offer ... for ..."] if len(listed) < len(legal) else [])))

    def _status(self, text: str) -> str:
        view, player = self._view, self._view.players[self._view.mover]
        return (
            f"{standings_text(view, self.names)}\n{hand_text(player)}\n"
            f"The bank asks {counts_text(player.rates)}. {view.deck_size} development cards are left."
        )

    def _help(self, text: str) -> str:
        moves = " | ".join(" ".join(form).strip() for form in FORMS.values())
        costs = "; ".join(f"{build.name.lower()}: {counts_text(COSTS[build])}" for build in Build)
        return "\n".join([wrapped(f"Moves: {moves}"), wrapped(f"Costs: {costs}."), _HELP, HELP])

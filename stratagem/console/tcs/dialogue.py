"""What a person can type: orders go to the session, and the commands that are always at hand are done here."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from stratagem.console.prompt import HELP, Command, guess_or_examples, wrapped
from stratagem.console.tcs.decisions import Agility, Decision, Formation
from stratagem.console.tcs.saved import SavedBattle, read_saved
from stratagem.console.tcs.selection import example, only_ships, take_ships
from stratagem.console.tcs.session import BattleSession
from stratagem.core.errors import InputError
from stratagem.core.spelling import parse_whole, quote
from stratagem.reports.tcs import odds
from stratagem.reports.tcs.ship_names import Chosen, ShipList
from stratagem.reports.tcs.situation import class_table, ship_table

_HELP = """\
Enter                      carry out the plan shown
status [SHIPS]             both fleets by class, or your own ships one by one
enemy [SHIPS]              the enemy's ships one by one
odds [SHIPS] [at SHIPS]    the chances of the first ship of each class named, as things stand
hint                       what a commander who looks ahead would order
auto [N]                   carry out every plan for N turns, or to the end
{own}
SHIPS are all, damaged, a class, or a class and numbers: {name} 1-3, 7"""


class BattleDialogue:
    file_stem = "battle"

    def __init__(self, session: BattleSession) -> None:
        self._session, self.news = session, session.news
        self._briefed: Decision | None = None
        self.news.insert(0, "Press Enter to carry out each plan, or type orders to change it. 'help' lists them all.")

    @classmethod
    def load(cls, path: Path) -> "BattleDialogue":
        return cls(BattleSession(read_saved(path), str(path)))

    def prompt(self) -> str | None:
        session, decision = self._session, self._session.decision
        if decision is None:
            return None
        if decision is not self._briefed:
            self._briefed = decision
            self.news.append(f"\n{wrapped(decision.plan())}\nFor example: {' | '.join(decision.examples())}")
        return f"{session.names[decision.number]}, turn {session.battle.turn}, {decision.title}> "

    def commands(self) -> Mapping[str, Command]:
        return {
            **{verb: partial(self._order, verb) for verb in self._decision.orders},
            "": self._go_on,
            "status": self._status,
            "enemy": lambda text: self._ships(1 - self._decision.number, text or "all"),
            "odds": self._odds,
            "hint": lambda text: self._session.hint(),
            "auto": self._auto,
            "help": self._help,
        }

    def otherwise(self, line: str, others: list[str]) -> str:
        word = line.split()[0]
        hint = guess_or_examples(word, [*self.commands(), *others], self._decision.examples())
        raise InputError(f"{quote(word)} is not an order for the {self._decision.title} step. {hint}")

    def saved(self) -> SavedBattle:
        return self._session.saved()

    @property
    def _decision(self) -> Decision:
        assert self._session.decision is not None
        return self._session.decision

    def _order(self, verb: str, text: str) -> str:
        return wrapped(self._session.order(verb, " ".join(text.split())))

    def _go_on(self, text: str) -> str:
        self._session.go_on()
        return ""

    def _help(self, text: str) -> str:
        always = _HELP.format(own=HELP, name=example(self._session.rolls[self._decision.number]))
        return f"Orders for this step: {' | '.join(self._decision.examples())}\n{always}"

    def _shows_places(self, number: int) -> bool:
        """Says whether this side's line may be shown. Both form up at once, so neither sees the other's until then."""
        return number == self._decision.number or not isinstance(self._decision, Formation)

    def _status(self, text: str) -> str:
        if text:
            return self._ships(self._decision.number, text)
        tables = (class_table(roll, self._shows_places(number)) for number, roll in enumerate(self._session.rolls))
        sides = (f"{name}\n{table}" for name, table in zip(self._session.names, tables, strict=True))
        return "\n".join([*sides, wrapped(self._decision.plan())])

    def _ships(self, number: int, text: str) -> str:
        roll = self._session.rolls[number]
        return ship_table(roll, only_ships(" ".join(text.split()), roll), self._shows_places(number))

    def _odds(self, text: str) -> str:
        number, words = self._decision.number, text.split()
        own, enemy = self._session.rolls[number], self._session.rolls[1 - number]
        firers, rest = take_ships(" ".join(words if words[:1] not in ([], ["at"]) else ["all", *words]), own)
        targets = only_ships(rest.removeprefix("at").strip() or "all", enemy)
        firsts = (
            _first_of_each_class(own, firers & own.ships["ready"]["can_fire"]),
            _first_of_each_class(enemy, targets),
        )
        if not all(firsts):
            raise InputError("Those ships cannot fire." if firsts[1] else "Those targets are lost or not yet launched.")
        evading = enemy.ships["evading"].copy()
        if isinstance(self._decision, Agility):
            enemy.ships["evading"] = False  # the enemy's choice is not yet known
        try:
            table = odds.odds_text(odds.odds_data(self._session.battle, number, *firsts))
        finally:
            enemy.ships["evading"] = evading
        return f"{table}\n\n{wrapped(odds.KEY)}"

    def _auto(self, text: str) -> str:
        session = self._session
        if text and parse_whole(text) < 1:
            raise InputError("'auto' takes a number of turns from 1 up.")
        last = int(session.battle.turn) + parse_whole(text) - 1 if text else None
        while session.decision and (last is None or session.battle.turn <= last):
            session.go_on()
        return ""


def _first_of_each_class(roll: ShipList, chosen: Chosen) -> dict[str, int]:
    members = (chosen & roll.present & roll.of_class(kind) for kind in range(len(roll.fleet.ships)))
    return {roll.name(int(each.argmax())): int(each.argmax()) for each in members if each.any()}

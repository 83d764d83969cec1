"""Where a user's game comes from: a file, an installed module, or a class in the running program."""

import importlib
import re
import sys
import tokenize
import traceback
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from weakref import WeakValueDictionary

import cloudpickle

from stratagem.core.errors import InputError
from stratagem.core.package import PACKAGE
from stratagem.games.own.definition import Game

_MOST_BYTES = 1_000_000
_IN_PYTHON = "python:"
# Unpickling a class where it was made would cut its methods off from their module's later values.
_AT_HOME = WeakValueDictionary[bytes, type[Game]]()


def names_a_file(name: str) -> bool:
    return bool(re.search(r"(?i)\.py(:\w*)?$", name.strip()))


def class_name_of(game: type) -> str:
    """Gives the name under which a run stores a game that was passed as a class."""
    return f"{_IN_PYTHON}{game.__name__}"


def names_a_class(name: str) -> bool:
    return name.startswith(_IN_PYTHON)


def located(name: str, folder: Path) -> str:
    """Puts the whole path of its file in a game's name. The file is looked for in `folder`, then the working one."""
    file, _, class_name = name.strip().rpartition(":")
    if not (class_name.isidentifier() and file):
        raise ValueError(f"name the game's class after its file, as in {name.strip().rstrip(':')}:MyGame.")
    # By its name alone too, for a run that has come from another machine.
    for path in (folder / file, Path(file), folder / Path(file).name, Path(Path(file).name)):
        if path.is_file():
            return f"{path.resolve()}:{class_name}"
    raise ValueError(f"there is no file {file}.")


def own_lines(error: BaseException) -> str:
    """The traceback, without Stratagem's frames."""
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [frame for frame in told.stack if not frame.filename.startswith(str(PACKAGE))][-8:]
    return "".join(told.format(chain=False)).rstrip()[-3_000:]


class Origin(NamedTuple):
    """Where a game comes from. A file's source goes with it, so that every worker runs what this run began with."""

    place: str
    class_name: str
    source: str | None = None
    pickled: bytes | None = None  # a class with all that it refers to; it goes to workers, and never into a file

    @classmethod
    def of_class(cls, game: type) -> "Origin":
        if not issubclass(game, Game):
            raise InputError(f"{game.__name__} is not a subclass of stratagem.Game.")
        try:
            pickled = cloudpickle.dumps(game)
        except Exception as error:
            raise InputError(
                f"{game.__name__} cannot be sent to the workers, for something that it refers to: {error}. "
                "Make that thing in the class's __init__, or save the game as a file and name it as FILE.py:Name."
            ) from None
        _AT_HOME[pickled] = game
        return cls(game.__module__, game.__name__, pickled=pickled)

    @classmethod
    def of_file(cls, name: str) -> "Origin":
        file, _, class_name = name.rpartition(":")
        try:
            with tokenize.open(file) as opened:
                source = opened.read(_MOST_BYTES + 1)
        except (OSError, SyntaxError, ValueError) as error:
            raise InputError(f"Cannot read {file} as Python: {error}.") from None
        if len(source) > _MOST_BYTES:
            raise InputError(f"{file} is larger than the limit of {_MOST_BYTES:,} bytes.")
        return cls(file, class_name, source)

    def load(self) -> type[Game]:
        """Runs the user's code, and returns the game's class."""
        try:
            if self.pickled:
                game: type[Game] = _AT_HOME.get(self.pickled) or cloudpickle.loads(self.pickled)
                return game
            module = importlib.import_module(self.place) if self.source is None else self._run(self.source)
        except (Exception, SystemExit) as error:
            raise InputError(f"{self.place} cannot be loaded.\n{own_lines(error)}") from None
        games = {
            name: each
            for name, each in vars(module).items()
            if isinstance(each, type) and issubclass(each, Game) and each is not Game
        }
        if self.class_name not in games:
            others = f" It has: {', '.join(games)}." if games else ""
            raise InputError(f"{self.place} has no subclass of stratagem.Game called {self.class_name}.{others}")
        return games[self.class_name]

    def _run(self, source: str) -> ModuleType:
        module, folder = ModuleType(f"stratagem_game_{Path(self.place).stem}"), str(Path(self.place).parent)
        module.__file__, sys.modules[module.__name__] = self.place, module
        if folder not in sys.path:
            sys.path.append(folder)  # for the modules beside it
        exec(compile(source, self.place, "exec"), vars(module))
        return module


def resuming(game: str, folder: Path, generations: int | None = None) -> str:
    """Writes the call that resumes a run of a game that was passed as a class."""
    arguments = [
        repr(str(folder)),
        *([str(generations)] if generations else []),
        f"game={game.removeprefix(_IN_PYTHON)}",
    ]
    return f"stratagem.resume({', '.join(arguments)})"

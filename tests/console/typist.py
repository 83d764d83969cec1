from functools import partial
from pathlib import Path

from stratagem.console.prompt import Console
from stratagem.console.session import read_saved


def loaded(dialogue_class, path):
    return dialogue_class(read_saved(dialogue_class.file_stem, Path(path)), str(path))


def type_at(dialogue, *entries):
    """Types the entries, then ends the input. Returns all that was shown."""
    shown, left = [], list(entries)

    def ask(prompt):
        shown.append(prompt)
        if not left:
            raise EOFError
        return left.pop(0)

    Console(getattr(dialogue, "load", partial(loaded, type(dialogue))), ask, shown.append).run(dialogue)
    return "\n".join(shown)

"""Programs written against a release must keep working, so nothing in the stored interface may go or change."""

import inspect

import typer.main

import stratagem
import stratagem.rl
from stratagem.cli.main import app
from tests.arena import servers
from tests.builders import ROOT

MADE_BY_US = ("Run", "Sweep", "Balance", "Table", "Environment", "Game", "StratagemError")
MEMBERS_OF = (stratagem.Run, stratagem.Sweep, stratagem.Table, stratagem.Game, stratagem.rl.Environment)


def parameters(name, function):
    yield name
    for place, each in enumerate(inspect.signature(function).parameters.values(), 1):
        position = "" if each.kind is each.KEYWORD_ONLY else f" at {place}"
        yield f"{name}({each.name}{position}{'' if each.default is each.empty else ', optional'})"


def python_names():
    for module in (stratagem, stratagem.rl):
        for name in module.__all__:
            full = f"{module.__name__}.{name}"
            yield from [full] if name in MADE_BY_US else parameters(full, getattr(module, name))
    for kind in MEMBERS_OF:
        for owner in (each for each in kind.__mro__ if each.__module__.startswith("stratagem")):
            for name, member in vars(owner).items():
                if not name.startswith("_"):
                    full = f"{kind.__name__}.{name}"
                    yield from parameters(full, member) if inspect.isfunction(member) else [full]


def commands(path, command):
    yield path
    yield from (f"{path} {flag}" for each in command.params for flag in each.opts if flag.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{path} {name}", inner)


def routes(folder):
    with servers.arena(folder) as arena:
        paths = arena.get("/openapi.json").json()["paths"]
    for path, methods in paths.items():
        for method, route in methods.items():
            yield f"{method.upper()} {path}"
            yield from (f"{method.upper()} {path} {each['name']}" for each in route.get("parameters", ()))


def interface(folder):
    return {*python_names(), *commands("stratagem", typer.main.get_command(app)), *routes(folder)}


def test_all_that_was_released_is_still_offered(tmp_path):
    released = (ROOT / "tests/saved/interface.txt").read_text().splitlines()
    assert {"stratagem.evolve(config at 1)", "stratagem tcs check --json", "POST /games"} < {*released}
    assert {*released} - interface(tmp_path) == set()

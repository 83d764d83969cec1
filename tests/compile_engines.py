"""Compiles each engine once, on every core. Left to the tests, each worker would compile the same ones at once."""

from importlib import import_module

from joblib import Parallel, delayed

SLOWEST_FIRST = [
    ("players.wingspan.runner", "load_players"),
    ("players.catan.runner", "load_players"),
    ("rules.wingspan.engine", "load_rules"),
    ("players.tcs.engagement", "load_engine"),
    ("genomes.tcs.decoder", "load_decoder"),
    ("rules.catan.engine", "load_rules"),
]


def load(module, function):
    getattr(import_module(f"stratagem.{module}"), function)()


if __name__ == "__main__":
    Parallel(n_jobs=-1, batch_size=1)(delayed(load)(*each) for each in SLOWEST_FIRST)

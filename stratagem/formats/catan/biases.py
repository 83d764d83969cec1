"""The biases of a player that goes by the value network, in words and as a table."""

from typing import Any

from stratagem.formats.catan.players import weights_table
from stratagem.players.catan.value_net.biases import BIASES, GROUPS


def weights_summary(biases: Any) -> str:
    """Names the bias that lies most steps from its first guess."""
    steps = {name: (getattr(biases, name) - each.guess) / each.step for name, each in BIASES.items()}
    name = max(steps, key=lambda name: abs(steps[name]))
    if abs(steps[name]) < 1:
        return "follows the network closely"
    return f"{'more' if steps[name] > 0 else 'less'} weight on {BIASES[name].meaning}"


def weights_text(biases: Any) -> str:
    return weights_table(biases, GROUPS, "Log-odds")

"""A move without look-ahead, by the network or by the weights."""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import Agent, Scratch, Worksheet
from stratagem.players.catan.move_values import best_move
from stratagem.players.catan.net_moves.move_values import best_move_by_net
from stratagem.rules.catan.legal import legal_moves
from stratagem.rules.catan.sight import observe
from stratagem.rules.catan.state import State


@inlined
def judged_move(agent: Agent, scratch: Scratch, sheet: Worksheet) -> int:
    """Values the sheet's moves, and returns the place of the best."""
    return best_move_by_net(scratch.judge, agent.biases, sheet) if agent.has_net else best_move(agent.weights, sheet)


@kernel
def simulated_move(agent: Agent, scratch: Scratch, world: State) -> int:
    """In a simulation everyone plays as this agent would, and sees only their own cards."""
    sheet = scratch.sheets[1]
    legal_moves(world, sheet.menu)
    if sheet.menu.count == 1:
        return int(sheet.menu.moves[0])
    sheet.views[0] = world
    observe(sheet.views[0], world.mover)
    return int(sheet.menu.moves[judged_move(agent, scratch, sheet)])

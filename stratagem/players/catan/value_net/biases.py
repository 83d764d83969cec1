"""What a player adds to the network's verdict on each kind of move, in log-odds of winning. Evolution tunes these.

The network judges only positions between turns. It cannot tell how an offer will be met, or what it tells the others.
"""

from typing import Any

from stratagem.players.weight import Weight, ungrouped, weights_model

GROUPS: dict[str, dict[str, Weight]] = {
    "building": {
        "road": Weight(0, 0.01, "building a road"),
        "settlement": Weight(0, 0.04, "building a settlement"),
        "city": Weight(0, 0.04, "building a city"),
        "buy": Weight(0, 0.02, "buying a development card"),
        "bank_trade": Weight(0, 0.01, "a trade with the bank that pays for nothing yet"),
    },
    "cards": {
        "knight": Weight(0, 0.03, "playing a knight after the roll"),
        "knight_first": Weight(-0.1, 0.05, "playing a knight before the roll"),
        "knight_frees": Weight(0.03, 0.01, "each own pip that this frees for the roll"),
        "progress_card": Weight(0, 0.04, "playing any other card"),
    },
    "robber": {
        "steal": Weight(0, 0.03, "taking a card"),
        "steal_leader": Weight(0, 0.05, "the victim's share of the rivals' chances"),
    },
    "trading": {
        "offer": Weight(-0.02, 0.02, "making an offer"),
        "offer_generous": Weight(0.02, 0.03, "offering two cards for one"),
        "accept": Weight(0, 0.02, "accepting an offer"),
        "accept_leader": Weight(-0.1, 0.05, "its maker's share of the rivals' chances"),
    },
}
BIASES = ungrouped(GROUPS)
Biases: Any = weights_model(GROUPS, __name__, "Biases")

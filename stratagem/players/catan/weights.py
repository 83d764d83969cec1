"""The weights by which a position is judged, in victory points, with the guesses that evolution starts from."""

from typing import Any

from stratagem.players.weight import Weight, ungrouped, weights_model
from stratagem.rules.catan.layout import RESOURCE_NAMES


def _by_resource(prefix: str, guess: float, step: float, meaning: str) -> dict[str, Weight]:
    return {f"{prefix}_{name}": Weight(guess, step, meaning.format(name)) for name in RESOURCE_NAMES}


# A weight that ends in `_late` is a share added to its group, in step with the leader's progress.
GROUPS: dict[str, dict[str, Weight]] = {
    "opening": {
        **_by_resource("opening", 0, 0.03, "more for a pip of {} in the set-up"),
        "opening_variety": Weight(0, 0.15, "each resource produced, in the set-up"),
        "opening_harbor": Weight(0, 0.02, "more for a pip with a harbor, in the set-up"),
        "opening_room": Weight(-0.3, 0.3, "share added to expansion in the set-up"),
    },
    "production": {
        **_by_resource("pips", 0.12, 0.03, "a pip of {}"),
        **_by_resource("root", 0.2, 0.08, "the square root of the pips of {}"),
        "harbor": Weight(0.04, 0.02, "a pip, times what a harbor adds to its worth in trade"),
        "road_pace": Weight(0.02, 0.03, "pips of the scarcer of brick and lumber"),
        "settlement_pace": Weight(0.03, 0.04, "pips of the scarcest resource of a settlement"),
        "city_pace": Weight(0.08, 0.08, "sets of 2 grain and 3 ore pips"),
        "card_pace": Weight(0.04, 0.04, "pips of the scarcest resource of a development card"),
        "production_late": Weight(-0.6, 0.2, "share added to production"),
    },
    "expansion": {
        "site": Weight(0.5, 0.15, "a site for a settlement"),
        "site_pips": Weight(0.06, 0.02, "each of its pips"),
        "site_scarce": Weight(0.04, 0.03, "more for a pip of what is scarce"),
        "site_harbor": Weight(0.05, 0.03, "a pip that its harbor would serve"),
        "site_contested": Weight(0.8, 0.15, "its share if a rival is as near"),
        "one_road_away": Weight(0.55, 0.12, "its share one road away"),
        "two_roads_away": Weight(0.25, 0.1, "its share two roads away"),
        "second_site": Weight(0.3, 0.15, "the share of the second-best site"),
        "no_settlement_left": Weight(0.5, 0.2, "the sites' share while all five settlements are out"),
        "rival_sites": Weight(-0.05, 0.05, "a site within one road of a rival"),
        "expansion_late": Weight(-0.3, 0.25, "share added to expansion"),
    },
    "titles": {
        "road_length": Weight(0.04, 0.04, "an edge of the longest trail"),
        "road_chase": Weight(0.8, 0.4, "one over the roads needed for the title, plus one"),
        "road_lead": Weight(0.1, 0.1, "an edge of the holder's lead, up to 3"),
        "army_chase": Weight(0.8, 0.4, "one over the knights needed for the title, plus one"),
        "army_lead": Weight(0.1, 0.1, "a knight of the holder's lead, up to 2"),
        "titles_late": Weight(0.5, 0.5, "share added to the chase for titles"),
        "best_rival": Weight(-0.2, 0.15, "a point of the best rival's"),
    },
    "cards": {
        "buy": Weight(0.7, 0.15, "buying a development card"),
        "buy_late": Weight(0, 0.3, "share added to that"),
        "buy_point": Weight(0.5, 0.5, "the chance that it is a victory point"),
        "buy_army": Weight(0.3, 0.3, "the chance of a knight, times the nearness of the title"),
        "buy_queue": Weight(-0.05, 0.06, "each playable card already held"),
        "buy_robbed": Weight(0.02, 0.03, "each own pip under the robber, with no knight in hand"),
        "hold_knight": Weight(0.4, 0.2, "a knight in hand"),
        "hold_roads": Weight(0.5, 0.2, "road building in hand"),
        "hold_plenty": Weight(0.4, 0.15, "year of plenty in hand"),
        "hold_monopoly": Weight(0.7, 0.25, "a monopoly in hand"),
        "hold_late": Weight(-0.3, 0.3, "share added to cards in hand"),
        "knight_first": Weight(0, 0.15, "playing a knight before the roll"),
    },
    "hand": {
        **_by_resource("hand", 0.08, 0.025, "a card of {}"),
        "hand_scarce": Weight(0.04, 0.03, "more for a card that is scarce"),
        "hand_glut": Weight(-0.02, 0.015, "each card of a pile beyond 3"),
        "over_limit": Weight(-0.15, 0.1, "holding more than the discard limit"),
        "over_limit_each": Weight(-0.03, 0.025, "each card beyond the limit"),
        "city_in_hand": Weight(0.6, 0.15, "the cards for a city"),
        "city_one_short": Weight(0.3, 0.1, "all but one of them"),
        "city_two_short": Weight(0.1, 0.06, "all but two"),
        "settlement_in_hand": Weight(0.5, 0.15, "the cards for a settlement"),
        "settlement_one_short": Weight(0.25, 0.1, "all but one of them"),
        "settlement_two_short": Weight(0.08, 0.05, "all but two"),
        "settlement_no_site": Weight(0.3, 0.2, "the share of those three without a site"),
        "card_in_hand": Weight(0.1, 0.07, "the cards for a development card"),
        "card_one_short": Weight(0.04, 0.04, "all but one of them"),
        "road_in_hand": Weight(0.05, 0.05, "the cards for a road, without a site"),
    },
    "robber": {
        "rob_pips": Weight(0.025, 0.01, "a rival's pip under the robber"),
        "rob_leader": Weight(0.3, 0.2, "share added for each point of that rival's lead"),
        "rob_city_goods": Weight(0.1, 0.2, "share added for ore or grain"),
        "rob_self": Weight(-0.08, 0.03, "an own pip under the robber"),
        "steal": Weight(0.15, 0.08, "taking a card"),
        "steal_leader": Weight(0.03, 0.03, "each point of the victim's lead"),
        "steal_scarce": Weight(0.1, 0.1, "how much of what the victim produces is scarce"),
    },
    "trading": {
        "offer": Weight(-0.05, 0.05, "making an offer"),
        "offer_generous": Weight(0.05, 0.05, "offering two cards for one"),
        "accept": Weight(-0.05, 0.05, "accepting an offer"),
        "accept_leader": Weight(-0.04, 0.03, "each point of its maker's lead"),
        "accept_late": Weight(-0.1, 0.1, "added to accepting by the end"),
    },
}
WEIGHTS = ungrouped(GROUPS)
Weights: Any = weights_model(GROUPS, __name__)

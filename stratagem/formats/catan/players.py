"""A policy in words that can be taken to the table, and weights as a table."""

import textwrap
from statistics import fmean
from typing import Any

from stratagem.core.spelling import counted, figure
from stratagem.formats.text_table import text_table
from stratagem.players.catan.policy import Policy, Stage
from stratagem.players.catan.weights import GROUPS
from stratagem.players.weight import Groups
from stratagem.rules.catan.layout import RESOURCE_NAMES

_WHEN = {
    "always": "always",
    "cannot-expand": "with 5 settlements or 15 roads out",
    "cannot-upgrade": "with nothing left to upgrade",
    "no-site": "with a settlement to place and no site",
    "few-sites": "with a settlement to place and at most one site",
}
_TRADE = {
    "never": "never",
    "to-complete": "only to complete it",
    "when-full": "to complete it, or when over the discard limit",
    "eager": "as soon as there is a surplus",
}
_ORDERS: dict[str, dict[Any, str]] = {
    "harbor_first": {True: "Until you have a harbor, build only the roads to the nearest one and a settlement there."},
    "roads": {
        "best-neighbour": "Build each road to the best neighbouring corner.",
        "towards-site": "Build each road towards the best free site, taking 40% off its value for each further road.",
    },
    "opening_roads": {"any": "In the set-up, point your roads anywhere."},
    "buys": {
        "scarcest": "From the bank, take first the missing resource that you produce least.",
        "in-order": "From the bank, take what is missing in this order: brick, lumber, ore, grain, wool.",
    },
    "robber": {
        "most-pips": "Put the robber where it blocks most of the others' pips, and never on your own hex.",
        "leader": "Rob the player with most points, on the hex that blocks most, and never on your own.",
        "most-cards": "Rob the player with most cards, on the hex that blocks most, and never on your own.",
    },
    "knights": {
        "when-robbed": "Play a knight only when the robber is on you; play other cards as soon as they help.",
        "at-once": "Play a knight whenever you can, before the roll if you are robbed, and other cards when they help.",
    },
    "offers": {
        "never": "Make no offers.",
        "one-for-one": "When a build lacks one or two cards, offer a spare card for one of them.",
        "two-for-one": "When a build lacks one or two cards, offer two spare cards, or else one, for one of them.",
    },
    "accepts": {
        "never": "Refuse all offers.",
        "unless-ahead": "Accept an offer that brings your next build nearer, unless its maker is ahead of you.",
        "if-it-helps": "Accept any offer that brings your next build nearer.",
    },
}
_LEANING = 1.15


def leaning(values: dict[str, float]) -> str:
    """The resources that are valued well above the mean."""
    mean = fmean(values[name] for name in RESOURCE_NAMES)
    liked = [name for name in RESOURCE_NAMES if values[name] > _LEANING * mean]
    return f"likes {' and '.join(liked)}" if liked else "likes all resources alike"


def policy_summary(policy: Policy) -> str:
    orders = [" > ".join(step.build for step in stage.builds) for stage in policy.stages]
    stages = [
        (f"from {policy.stages[index].from_points}: " if index else "") + order
        for index, order in enumerate(orders)
        if not index or order != orders[index - 1]
    ]
    return "; ".join([leaning(dict(policy.corners)), *(["harbor first"] if policy.harbor_first else []), *stages])


def policy_text(policy: Policy, keys: list[str]) -> str:
    """Writes a policy as orders for a person. `keys` are those that matter under the rules."""
    corners = policy.corners
    values = text_table(
        [
            ["", *(name.capitalize() for name in RESOURCE_NAMES), "New resource", "Useful harbor"],
            ["Points", *(figure(value, 2) for _, value in corners)],
        ],
        indent="  ",
    )
    target = "your next build" if policy.keep_for == "next" else f"a {policy.keep_for}"
    orders = [
        *(choices.get(getattr(policy, key), "") for key, choices in _ORDERS.items() if key in keys),
        f"Build at most {counted(policy.roads_per_turn, 'road')} in a turn.",
        f"On a 7, discard from the largest pile that {target} does not need, and then from the largest.",
    ]
    return "\n\n".join(
        [
            f"Corners, in the opening and later: points for each pip, and bonuses. Take the highest total.\n{values}",
            "Building: do the first thing in the list that you can, and start again from the top.\n"
            + "\n".join(_stage_text(stage, index == 0) for index, stage in enumerate(policy.stages)),
            "\n".join(textwrap.fill(each, 100, initial_indent="- ", subsequent_indent="  ") for each in orders if each),
        ]
    )


def _stage_text(stage: Stage, is_first: bool) -> str:
    rows = [["Build", "When", "Trade with the bank"]]
    rows += [[step.build, _WHEN[step.when], _TRADE[step.trade]] for step in stage.builds]
    title = "From the start" if is_first else f"From {stage.from_points} points"
    return f"  {title}\n{text_table(rows, left=(0, 1, 2), indent='    ')}"


def weights_summary(weights: Any) -> str:
    """Names the resources that the weights favour, by the worth of five pips in the opening."""

    def worth(name: str) -> float:
        per_pip = getattr(weights, f"pips_{name}") + getattr(weights, f"opening_{name}")
        return float(5 * per_pip + 5**0.5 * getattr(weights, f"root_{name}"))

    return leaning({name: worth(name) for name in RESOURCE_NAMES})


def weights_text(weights: Any) -> str:
    return weights_table(weights, GROUPS, "Points")


def weights_table(weights: Any, groups: Groups, unit: str) -> str:
    rows = [["Weight", unit, "For"]]
    for group, members in groups.items():
        rows.append([group.capitalize(), "", ""])
        rows += [[f"  {name}", f"{getattr(weights, name):.3f}", each.meaning] for name, each in members.items()]
    return text_table(rows, left=(0, 2))

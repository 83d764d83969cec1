"""Orders, subsets, lists and budgets: variation keeps them legal, and can reach every value."""

from itertools import combinations, permutations, product
from random import Random

import pytest

from stratagem import Budget, Choice, Integer, ListOf, Number, Order, Subset, Switch
from stratagem.games.own.loci import loci_of
from stratagem.games.own.options import options_of

PRICES = {"ogre": 7, "pike": 3, "sling": 2.5}
LISTS = [
    (Order([*"abcd"]), [*permutations("abcd")]),
    (Subset([*"abcd"], 1, 3), [each for size in (1, 2, 3) for each in combinations("abcd", size)]),
    (Subset([*"abcd"], 2, 2), [*combinations("abcd", 2)]),
    (ListOf(Choice([*"ab"]), 0, 3), [each for size in range(4) for each in product("ab", repeat=size)]),
    (ListOf(Integer(1, 3), 2, 2), [*product((1, 2, 3), repeat=2)]),
]


def locus_of(gene, **rules):
    return loci_of({"gene": gene}, rules)["gene"]


def walk(gene, steps, seed=1):
    """Values by mutation alone, each with a cross and a nudge."""
    rng = Random(seed)
    value = gene.draw(rng)
    for _ in range(steps):
        before, value = value, gene.mutate(value, rng)
        yield before, value, gene.cross(value, gene.draw(rng), rng), gene.nudge(value, rng)


@pytest.mark.parametrize(("gene", "legal"), LISTS)
def test_variation_gives_every_legal_list_and_no_other(gene, legal):
    steps = [*walk(gene, 1_500)]
    assert {tuple(step[1]) for step in steps} == {tuple(each) for step in steps for each in step} == {*legal}


def test_a_cross_keeps_what_both_parents_agree_on():
    rng, order, subset = Random(1), Order(range(6)), Subset(range(8), 2, 5)
    for _ in range(200):
        first, second = subset.draw(rng), subset.draw(rng)
        assert {*first} & {*second} <= {*subset.cross(first, second, rng)} <= {*first, *second}
        assert order.cross(same := order.draw(rng), same, rng) == same


def test_a_budget_is_never_overspent_and_reaches_every_full_spending():
    spending = locus_of(Budget(PRICES | {"ogre": "cost"}, "purse", most={"sling": 2}), cost=7, purse=20).gene
    found = {tuple(each.values()) for step in walk(spending, 3_000) for each in step}
    legal = {each for each in product(range(3), range(7), range(3)) if 7 * each[0] + 3 * each[1] + 2.5 * each[2] <= 20}
    full = {(ogres, pikes, slings) for ogres, pikes, slings in legal if 7 * ogres + 3 * pikes + 2.5 * slings > 17.5}
    assert full <= found <= legal


def test_a_budget_of_fractions_or_of_billions_is_spent_whole():
    for price, total, count in ((0.1, 1, 10), (1, 10**9, 10**9)):
        spending = locus_of(Budget({"a": price, "b": price}, total)).gene
        assert {sum(step[1].values()) for step in walk(spending, 50)} == {count}


@pytest.mark.parametrize(
    ("gene", "given", "value", "text"),
    [
        (Order(["foot", "horse"]), "Horse, FOOT", ["horse", "foot"], "horse > foot"),
        (Subset(["axe", "bow", "net"]), ["net", "Axe"], ["axe", "net"], "axe + net"),
        (Subset(["axe", "bow"]), [], [], "none"),
        (ListOf(Integer(0, 5_000), 1, 3), ["1,000", 2], [1_000, 2], "1000 then 2"),
        (Budget(PRICES, 20), {"Pike": "2", "ogre": 2}, {"ogre": 2, "pike": 2, "sling": 0}, "2 ogre + 2 pike"),
        (Choice([1, -1, 1.5, 15]), "-1.0", -1, "-1"),
        (Choice(["a", "a ", ""]), "a ", "a ", "'a '"),
        (Switch(), "No", False, "off"),
    ],
)
def test_a_value_is_read_as_people_write_it_and_shown_in_words(gene, given, value, text):
    locus = locus_of(gene)
    assert (locus.read(given), locus.text(value)) == (value, text)


@pytest.mark.parametrize(
    ("gene", "given", "complaint"),
    [
        (Order(["foot", "horse"]), ["foot"], "lacks 'horse'"),
        (Subset(["axe", "bow"], 1), ["axe", "AXE"], "given twice"),
        (Subset(["axe", "bow"], 1), [], "must list 1 to 2"),
        (ListOf(Number(0, 1), 0, 2), [2], "from 0 to 1"),
        (Budget(PRICES, 20, most=2), {"pike": 3}, "pike: must be from 0 to 2"),
        (Budget(PRICES, 20), {"oger": 1}, "Did you mean 'ogre'"),
        (Budget(PRICES, 20), {"ogre": "1.5"}, "whole number"),
        (Choice([1, 2]), "-1", "is not '1'"),
        (Choice(["a b", "ab"]), "A-B", "write one exactly"),
    ],
)
def test_a_bad_value_is_refused(gene, given, complaint):
    with pytest.raises(ValueError, match=complaint):
        locus_of(gene).read(given)


def test_any_option_can_be_leaned_on_or_done_without_in_a_legal_design():
    genes = {
        "army": Budget(PRICES, 30, most={"sling": 1}),
        "hand": Subset([*"xyz"], 1, 2),
        "queue": ListOf(Choice(["farm", "x"]), 0, 5),
        "flag": Choice(["red", "blue"]),
        "shield": Switch(),
        "mule": Integer(0, 3),
        "horse": Number(0, 1),
        "ox": Integer(0, 1),
        "wall": Integer(0, 9),
        "mood": Number(0, 1),
    }
    rules, rng = {"cost_mule": 2, "horse_price": 1.5, "price_ox": 1}, Random(1)
    loci = loci_of(genes, rules)
    options = options_of(loci, rules)
    assert [each.name for each in options] == [
        *("mule", "horse", "ox", "wall", "ogre", "pike", "sling", "hand x", "y", "z", "farm", "queue x"),
        *("flag red", "flag blue", "shield"),
    ]
    assert [each.price_rule for each in options[:4]] == [*rules, None]
    for option, _ in product(options, range(60)):
        genome = {name: each.gene.draw(rng) for name, each in loci.items()}
        without = option.without(genome, rng) if option.share(genome) else genome
        leaning = genome if option.is_leaned_on(genome) else option.leaning(genome, rng)
        assert (option.share(without), option.is_leaned_on(leaning)) == (0, True)
        for child in (without, leaning, option.toggled(genome, rng)):
            assert {name: each.fitted(each.read(child[name])) for name, each in loci.items()} == child

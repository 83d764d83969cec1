"""Finds the traits that spread through the population, and tests each by knocking it out of the champion."""

from collections.abc import Sequence

from stratagem.optimizer.analysis.chronicle import Chronicle
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.archive import Member
from stratagem.optimizer.breeder import Breeder, Trait
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.rivals import Rival, fixed_rivals
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.history import History
from stratagem.optimizer.storage.records import Discovery, KnockOut, Mean, Measured, Verdict

# A trait has swept if it began in a minority, and then rose this much and came to be in a majority.
_LEAST_RISE = 0.25
_LEAST_WEIGHT = 0.1  # of the mixture
_LANDMARKS = (0.9, 0.8, 0.7, 0.6, 0.5)
# The chance of a false finding: in one knock-out, and in all of a run's together (Bonferroni).
_RISK, _RISK_IN_ALL = 0.01, 0.03


def sweep_of(trait: Trait, history: History) -> Discovery | None:
    shares = history.columns[f"share_{trait.key}"]
    landmark = max((share for share in _LANDMARKS if share <= max(shares)), default=0)
    if shares[0] >= _LANDMARKS[-1] or landmark - shares[0] < _LEAST_RISE:
        return None

    def first_reaching(share: float) -> int:
        return 1 + next(index for index, each in enumerate(shares) if each >= share)

    return Discovery(
        trait=trait.key,
        name=trait.name,
        appeared=1 + next(index for index, share in enumerate(shares) if share),
        majority=first_reaching(_LANDMARKS[-1]),
        peak=landmark,
        peak_generation=first_reaching(landmark),
        first_share=shares[0],
        last_share=shares[-1],
    )


def discoveries(champion: Individual, members: Sequence[Member], breeder: Breeder, history: History) -> list[Discovery]:
    """Finds the traits that swept and lasted, in the champion or the mixture. An island can carry any for a while."""
    found = []
    for trait in breeder.traits:
        if trait.present_from is not None and (swept := sweep_of(trait, history)):
            swept.in_champion = trait.is_present(champion.traits[trait.key])
            weight = sum(each.weight for each in members if trait.is_present(each.traits[trait.key]))
            if swept.in_champion or weight >= _LEAST_WEIGHT:
                found.append(swept)
    return found


def knock_out(
    found: Sequence[Discovery],
    champion: Individual,
    setup: Setup,
    chronicle: Chronicle,
    rivals: Sequence[Rival],
    panel: Panel,
    duel_panel: Panel,
) -> None:
    """Gives each discovery its test, if its trait can be taken out of the champion. No verdict rests on the duel."""
    breeder, traits, tests = setup.breeder, {trait.key: trait for trait in setup.breeder.traits}, []
    for each in found:
        if each.in_champion:
            without = Individual(
                breeder.with_trait(champion.genome, each.trait, chronicle.early_traits[each.trait]), breeder
            )
            if not traits[each.trait].is_present(without.traits[each.trait]):
                tests.append((each, without.player))
    if not tests:
        return
    players, confidence = [player for _, player in tests], 1 - min(_RISK, _RISK_IN_ALL / len(tests))
    whole, *results = panel.play([champion.player, *players], rivals, "knock-out")
    duels: Sequence[Measured | None] = [None] * len(players)
    if not setup.game.has_sides:
        duels = duel_panel.measure(players, fixed_rivals([champion.player]), "knock-out duel")
    for (each, player), outcomes, duel in zip(tests, results, duels, strict=True):
        difference = panel.difference(whole, outcomes, confidence)
        each.knock_out = KnockOut(
            against_champion=duel,
            against_rivals=panel.measured(outcomes),
            champion_against_rivals=panel.measured(whole),
            difference=difference,
            verdict=verdict(difference),
            summary=setup.presenter.summary(player, [champion.player]),
        )


def verdict(difference: Mean) -> Verdict:
    low, high = difference.interval
    return "helps" if low > 0 else "hurts" if high < 0 else "too small to tell"

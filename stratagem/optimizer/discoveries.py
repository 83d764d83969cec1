"""Finds the traits that swept the population, and tests each by knocking it out of the champion."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from stratagem.fitness.game import Breeder, Trait
from stratagem.optimizer.chronicle import Chronicle
from stratagem.optimizer.history import History
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.panel import Panel
from stratagem.optimizer.records import Discovery, KnockOut, Measured
from stratagem.optimizer.rivals import Rival

# A trait has swept if it began in a minority, and then rose this much and came to be in a majority.
_LEAST_RISE = 0.25
_LANDMARKS = (0.9, 0.8, 0.7, 0.6, 0.5)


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


def discoveries(
    champion: Individual, breeder: Breeder[Any], chronicle: Chronicle, rivals: Sequence[Rival], panel: Panel | None
) -> Iterator[Discovery]:
    """Without a panel, nothing is knocked out. Those that have come and gone are left out."""
    whole: Measured | None = None
    for trait in breeder.traits:
        found = sweep_of(trait, chronicle.history) if trait.present_from is not None else None
        has_it = trait.is_present(champion.traits[trait.key])
        if found is None or not (has_it or found.last_share >= _LANDMARKS[-1]):
            continue
        found.in_champion = has_it
        if has_it and panel:
            early = chronicle.early_traits[trait.key]
            without = Individual(breeder.with_trait(champion.genome, trait.key, early), breeder)
            if not trait.is_present(without.traits[trait.key]):
                whole = whole or panel.measure([champion.player], rivals, "knock-out")[0]
                (duel,) = panel.measure_against([without.player], champion.player, "knock-out duel")
                (field,) = panel.measure([without.player], rivals, "knock-out")
                found.knock_out = KnockOut(
                    against_champion=duel,
                    against_rivals=field,
                    champion_against_rivals=whole,
                    verdict=verdict(duel, field, whole, panel.par),
                    summary=breeder.summary(without.player),
                )
        yield found


def verdict(
    duel: Measured, field: Measured, whole: Measured, par: float
) -> Literal["matters", "hinders", "mixed", "drift"]:
    """A difference counts only if it lies outside the intervals."""
    worse = duel.ci95[1] < par or field.ci95[1] < whole.ci95[0]
    better = duel.ci95[0] > par or field.ci95[0] > whole.ci95[1]
    return "mixed" if worse and better else "matters" if worse else "hinders" if better else "drift"

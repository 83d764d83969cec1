"""What a balance report stores, as validated plain data. Gains are shares of a win, or points."""

from typing import Literal

from pydantic import BaseModel, Field

from stratagem.optimizer.storage.records import Mean, Seat

BALANCE_VERSION = 1
Verdict = Literal["too-strong", "fair", "too-weak", "no-effect", "unclear"]
UNFAIR = ("too-strong", "too-weak")


class WeighedOption(BaseModel):
    name: str
    group: str
    verdict: Verdict
    gain: Mean  # of a player who leans on it, over one who must do without; or from being dealt it
    without: Mean | None = None  # what a player gains if only they must do without it
    leaning: Mean | None = None  # what they gain by leaning on it, over best play
    share: float | None = None  # how much of it the mixture has or, of a card that is dealt, how often it is used
    price_rule: str | None = None
    price: float | None = None


class Strategy(BaseModel):
    """Members of the mixture that fare alike."""

    side: str | None
    weight: float
    summary: str  # of the heaviest


class Weighing(BaseModel):
    """What is found by solving the game under one set of rules."""

    seats: list[Seat]
    options: list[WeighedOption]
    strategies: list[Strategy]
    best_reply: Mean  # what the best new design gains over best play, which shows how well the game is solved

    def option(self, name: str) -> WeighedOption:
        return next(each for each in self.options if each.name == name)


class PriceTrial(BaseModel):
    price: float
    gain: Mean  # from leaning on the option at that price, where nobody else has it


class Repricing(BaseModel):
    """The search for one option's fair price. Prices that were found before it hold throughout."""

    option: str
    trials: list[PriceTrial]
    price: float | None = None  # the last that was checked; none if no price breaks even
    check: Weighing | None = None

    @property
    def fair_price(self) -> float | None:
        """Gives the price, unless the check refuted it."""
        return self.price if self.check and self.check.option(self.option).verdict not in UNFAIR else None


class BalanceReport(BaseModel):
    format_version: int = BALANCE_VERSION
    game: str
    played_for: Literal["wins", "points", "fewest points"]
    points_name: str
    tolerance: float
    games: int
    as_it_stands: Weighing
    repricings: list[Repricing] = Field(default_factory=list)

    @property
    def mended(self) -> Weighing | None:
        """Gives the game as it is with every fair price that was found, if any was."""
        return next((each.check for each in reversed(self.repricings) if each.fair_price is not None), None)

"""A win rate, with its interval."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

from .._core import Rules
from .._text.wording import caveat
from ..errors import UnprovenError
from . import plot
from .job import Job

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Odds:
    """How many of some deals were won. `unknown` of them ran out of budget undecided.

    With the goal "score", `left_counts[n]` deals have a proven `left` of n.
    """

    deals: int
    wins: int
    unknown: int
    left_counts: list[int] | None = field(repr=False, hash=False)
    rules: Rules = field(repr=False)
    player: str

    @property
    def rate(self) -> float:
        """Wins over deals; NaN if there are no deals."""
        return self.wins / self.deals if self.deals else math.nan

    @property
    def low(self) -> float:
        """The lower end of a 95% Wilson interval, with unknown deals counted as lost."""
        return _wilson_low(self.wins, self.deals)

    @property
    def high(self) -> float:
        """The upper end of a 95% Wilson interval, with unknown deals counted as won."""
        return 1 - _wilson_low(self.deals - self.wins - self.unknown, self.deals)

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh odds --json` prints."""
        keys = ["deals", "wins", "unknown", "rate", "low", "high", "left_counts"]
        return {key: value for key in keys if (value := getattr(self, key)) is not None}

    def plot(self, file: str | os.PathLike[str] | None = None) -> Figure:
        """Draw `left_counts` as a matplotlib figure, and save it to `file` if one is given."""
        if file is not None:
            self.check_plot(file)
        if self.left_counts is None:
            raise UnprovenError('a plot shows the distribution of `left`: pass goal="score"')
        figure = plot.draw(self.left_counts, self.deals, self._title())
        if file is not None:
            figure.savefig(file, dpi=150)
        return figure

    @staticmethod
    def check_plot(file: str | os.PathLike[str]) -> None:
        """Raise now what `plot(file)` would raise for lack of matplotlib or for a bad name."""
        plot.check(file)

    def _title(self) -> str:
        play = f"{self.player}, without seeing the stock"
        if self.player == "perfect":
            play = "the best play, knowing the stock"
        sample = f"{self.deals:,} deals, {self.rate:.2%} won"
        if unproven := self.deals - sum(self.left_counts or ()):
            sample += f"; {unproven:,} unproven and not shown"
        return f"Under {self.rules}: {play}\n{sample}"

    def __str__(self) -> str:
        # Enough decimals to show the interval's width.
        decimals = max(1, -math.floor(math.log10(50 * (self.high - self.low))))
        rate, low, high = (f"{share:.{decimals}%}" for share in (self.rate, self.low, self.high))
        if self.unknown:
            rate = f"at least {rate}"
        outcome = "can be won by someone who knows the stock"
        if self.player != "perfect":
            outcome = f"were won by {self.player}, without seeing the stock"
        sample = f"{self.deals:,} deal{'s' * (self.deals != 1)}"
        text = f"Under {self.rules}, {rate} of {sample} {outcome} (95% interval: {low} to {high})."
        if note := caveat(self.player, self.rules):
            text += f" {note}"
        if self.unknown:
            text += f" The budget left {self.unknown:,} undecided; the interval allows for that."
        return text


def _wilson_low(wins: int, deals: int) -> float:
    if not wins:
        return 0.0
    spread = Z * math.sqrt(wins * (deals - wins) / deals + Z**2 / 4)
    return (wins + Z**2 / 2 - spread) / (deals + Z**2)


def tally(job: Job, counts: Mapping[str | int, int]) -> Odds:
    """The odds over the valid rows, from `Answers.counts`."""
    scores = [counts[left] for left in range(4 * job.rules.ranks - 3)]
    wins, lost, unknown = counts["won"], counts["lost"], counts["unknown"]
    proven = scores if job.goal == "score" else None
    return Odds(wins + lost + unknown, wins, unknown, proven, job.rules, job.player_name)

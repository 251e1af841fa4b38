"""A win rate, with its interval."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

from .._core import VERSION, Rules
from .._format.html import paragraphs, table
from .._format.wording import caveat, count
from . import plot
from .job import Job

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Odds:
    """How many of some deals were won. `unknown` of them ran out of budget undecided.

    With the goal "score", `left_counts[n]` deals have a proven `left` of n. `seeds` is None unless
    the deals were a run of seeds, and `max_nodes` unless the player is "perfect".
    """

    deals: int
    wins: int
    unknown: int
    left_counts: list[int] | None = field(repr=False, hash=False)
    rules: Rules = field(repr=False)
    player: str
    seeds: range | None = field(default=None, repr=False, compare=False)
    max_nodes: int | None = field(default=None, repr=False, compare=False)

    @property
    def rate(self) -> float:
        """Wins over deals; NaN if there are no deals."""
        return self.wins / self.deals if self.deals else math.nan

    @property
    def low(self) -> float:
        """The lower end of a 95% Wilson interval, with unknown deals counted as lost."""
        return wilson(self)[0]

    @property
    def high(self) -> float:
        """The upper end of a 95% Wilson interval, with unknown deals counted as won."""
        return wilson(self)[1]

    @property
    def mean_left(self) -> float | None:
        """The mean `left`, if the goal "score" proved it for every deal."""
        if not self.deals or sum(self.left_counts or ()) != self.deals:
            return None
        return sum(left * count for left, count in enumerate(self.left_counts or ())) / self.deals

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh odds --json` prints."""
        keys = ["deals", "wins", "unknown", "rate", "low", "high", "left_counts", "mean_left"]
        return {key: value for key in keys if (value := getattr(self, key)) is not None} | {
            "rules_name": str(self.rules),
            "rules": self.rules.to_dict(),
            "player": self.player,
            "seeds": f"{self.seeds.start}:{self.seeds.stop}" if self.seeds else None,
            "max_nodes": self.max_nodes,
            "version": VERSION,
        }

    def plot(self, file: str | os.PathLike[str] | None = None) -> Figure:
        """Draw `left_counts` as a matplotlib figure, and save it to `file` if one is given."""
        title = f"{self._play()}\n{self.deals:,} deals, {self.rate:.2%} won"
        if unproven := self.deals - sum(self.left_counts or ()):
            title += f"; {unproven:,} unproven and not shown"
        return plot.draw([(self.player, self.left_counts)], self.deals, title, file)

    def _play(self) -> str:
        if self.player == "perfect":
            return f"Under {self.rules}: the best play, knowing the stock"
        return f"Under {self.rules}: {self.player}, without seeing the stock"

    def _percents(self) -> tuple[str, str]:
        """The rate and its interval, with enough decimals to show the interval's width."""
        decimals = max(1, -math.floor(math.log10(50 * (self.high - self.low))))
        rate, low, high = (f"{share:.{decimals}%}" for share in (self.rate, self.low, self.high))
        return f"at least {rate}" if self.unknown else rate, f"{low} to {high}"

    def __str__(self) -> str:
        rate, interval = self._percents()
        outcome = "can be won by someone who knows the stock"
        if self.player != "perfect":
            outcome = f"were won by {self.player}, without seeing the stock"
        sample = count(self.deals, "deal")
        text = f"Under {self.rules}, {rate} of {sample} {outcome} (95% interval: {interval})."
        if note := caveat(self.player, self.rules):
            text += f" {note}"
        if self.unknown:
            text += f" The budget left {self.unknown:,} undecided; the interval allows for that."
        return text

    def _repr_html_(self) -> str:
        counts = (f"{count:,}" for count in (self.deals, self.wins, self.unknown))
        header = ["deals", "wins", "unknown", "rate", "95% interval"]
        html = table(self._play(), header, [[*counts, *self._percents()]])
        scores = [(left, count) for left, count in enumerate(self.left_counts or ()) if count]
        if scores:
            rows = [(left, f"{count:,}", f"{count / self.deals:.2%}") for left, count in scores]
            html += table("Proven scores", ["left", "deals", "share"], rows)
        return html + paragraphs([caveat(self.player, self.rules)])


def wilson(found: Odds, z: float = Z) -> tuple[float, float]:
    """An interval of `z` standard errors each way, which unknown deals widen both ways."""

    def lower_end(hits: int) -> float:
        if not hits:
            return 0.0
        spread = z * math.sqrt(hits * (found.deals - hits) / found.deals + z**2 / 4)
        return (hits + z**2 / 2 - spread) / (found.deals + z**2)

    return lower_end(found.wins), 1 - lower_end(found.deals - found.wins - found.unknown)


def tally(job: Job, counts: Mapping[str | int, int], source: object) -> Odds:
    """The odds over the valid rows, from `Answers.counts` for the first deals of `source`."""
    scores = [counts[left] for left in range(4 * job.rules.ranks - 3)]
    wins, unknown = counts["won"], counts["unknown"]
    deals = wins + counts["lost"] + unknown
    return Odds(
        deals,
        wins,
        unknown,
        scores if job.goal == "score" else None,
        job.rules,
        job.player_name,
        seeds=source[:deals] if isinstance(source, range) and source.step == 1 else None,
        max_nodes=job.budget if job.is_perfect else None,
    )

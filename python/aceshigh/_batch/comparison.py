"""What `compare` finds, as text, JSON and tables."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, Any, overload

from .._format.html import paragraphs, table
from .._format.wording import caveat
from . import plot
from .estimate import Odds

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_Row = dict[str, Any]
_Line = tuple[str, str, str]
_SCORE_KEYS = ["left_difference", "left_low", "left_high"]


@dataclass(frozen=True)
class Difference:
    """How much more often `second` wins than `first`, with a paired 95% interval.

    `only_first` and `only_second` count the deals that one won and the other is known to lose.
    Deals that ran out of budget widen the interval both ways. With the goal "score", `left_low`
    and `left_high` are such an interval for the difference in the mean `left`.
    """

    first: Odds
    second: Odds
    only_first: int
    only_second: int
    low: float
    high: float
    left_low: float | None = None
    left_high: float | None = None

    @property
    def difference(self) -> float:
        """The second's win rate minus the first's."""
        return self.second.rate - self.first.rate

    @property
    def left_difference(self) -> float | None:
        """The second's mean `left` minus the first's, if both are proven."""
        first, second = self.first.mean_left, self.second.mean_left
        return None if first is None or second is None else second - first


@dataclass(frozen=True)
class Comparison(Sequence[_Row]):
    """The odds of each entry, and the difference for each pair of them, in the order given.

    It is also a sequence of rows, as a data frame takes them: each entry, against the first.
    """

    odds: tuple[Odds, ...]
    differences: tuple[Difference, ...]

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh compare --json` prints. `first` and `second` are indexes into `odds`."""
        differences = self._pairs(range(len(self)))
        return {"odds": [odds.to_dict() for odds in self.odds], "differences": differences}

    def pairs(self) -> list[_Row]:
        """A row for each difference, as a data frame takes them."""
        return self._pairs(self._names()[1])

    def plot(self, file: str | os.PathLike[str] | None = None) -> Figure:
        """Draw each entry's `left_counts` in one matplotlib figure, and save it to any `file`."""
        heading, names = self._names()
        entries = [(name, odds.left_counts) for name, odds in zip(names, self.odds, strict=True)]
        lacks_scores = any(odds.mean_left is None for odds in self.odds)
        title = heading.removesuffix(":") + "\nUnproven scores are not shown" * lacks_scores
        return plot.draw(entries, self.odds[0].deals, title, file)

    def __len__(self) -> int:
        return len(self.odds)

    @overload
    def __getitem__(self, index: int) -> _Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Row]: ...
    def __getitem__(self, index: int | slice) -> _Row | list[_Row]:
        # The first's pairs come first.
        return list(map(_row, self.odds, [None, *self.differences]))[index]

    def __str__(self) -> str:
        heading, names = self._names()
        rows = [row for each in self._tables(names) for row in [("", "", ""), *each]][1:]
        width = max(len(name) for name, _, _ in rows)
        lines = [f"{name:<{width}}  {value:>10}  {span}".rstrip() for name, value, span in rows]
        notes = self._notes(names)
        return "\n".join([heading, "", *lines, *(["", *notes] if notes else [])])

    def _repr_html_(self) -> str:
        heading, names = self._names()
        tables = enumerate(self._tables(names))
        html = "".join(table("" if at else heading, rows[0], rows[1:]) for at, rows in tables)
        return html + paragraphs(self._notes(names))

    def _pairs(self, labels: Iterable[object]) -> list[_Row]:
        keys = ["difference", "low", "high", "only_first", "only_second"]
        keys += [] if self.odds[0].left_counts is None else _SCORE_KEYS
        pairs = zip(combinations(labels, 2), self.differences, strict=True)
        return [{"first": a, "second": b, **_fields(found, keys)} for (a, b), found in pairs]

    def _tables(self, names: list[str]) -> list[list[_Line]]:
        """The rates and their differences, each under a header, and then any mean scores."""
        rates, means = [("", "won", "95% interval")], [("", "mean left", "")]
        for name, odds in zip(names, self.odds, strict=True):
            rates.append(_line(name, ".2%", odds.rate, odds.low, odds.high))
            means.append(_line(name, ".2f", odds.mean_left))
        header = ("", "difference", "95% interval, paired")
        wins, scores = [header], [header]
        for (a, b), it in zip(combinations(names, 2), self.differences, strict=True):
            name = f"{b} - {a}"
            wins.append(_line(name, "+.2%", it.difference, it.low, it.high))
            scores.append(_line(name, "+.2f", it.left_difference, it.left_low, it.left_high))
        return [rates, wins] if self.odds[0].left_counts is None else [rates, wins, means, scores]

    def _names(self) -> tuple[str, list[str]]:
        """A heading with what the entries share, and their names by what they do not."""
        first = self.odds[0]
        deals = f"the same {first.deals:,} deals"
        if all(odds.rules == first.rules for odds in self.odds):
            return f"Under {first.rules}, on {deals}:", [odds.player for odds in self.odds]
        if all(odds.player == first.player for odds in self.odds):
            return f"Played by {first.player}, on {deals}:", [str(odds.rules) for odds in self.odds]
        return f"On {deals}:", [f"{odds.player} ({odds.rules})" for odds in self.odds]

    def _notes(self, names: list[str]) -> list[str]:
        notes = []
        if any(odds.player == "perfect" for odds in self.odds):
            notes.append("perfect knows the order of the stock.")
        for name, odds in zip(names, self.odds, strict=True):
            if note := caveat(odds.player, odds.rules):
                notes.append(note)
            if odds.unknown:
                notes.append(f"{name}: {odds.unknown:,} undecided; the intervals allow for that.")
        return notes


def _line(name: str, form: str, figure: float | None, *ends: float | None) -> _Line:
    interval = " to ".join(format(end, form) for end in ends if end is not None)
    return name, "unproven" if figure is None else format(figure, form), interval


def _fields(found: Odds | Difference | None, keys: list[str]) -> _Row:
    return {key: found and getattr(found, key) for key in keys}


def _row(odds: Odds, difference: Difference | None) -> _Row:
    scores = {"mean_left": odds.mean_left, **_fields(difference, _SCORE_KEYS)}
    return {
        "player": odds.player,
        "rules": str(odds.rules),
        **_fields(odds, ["deals", "wins", "unknown", "rate", "low", "high"]),
        "difference": difference and difference.difference,
        "difference_low": difference and difference.low,
        "difference_high": difference and difference.high,
    } | ({} if odds.left_counts is None else scores)

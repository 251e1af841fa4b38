"""What `compare` finds, as text, JSON and tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, overload

from ._batch.estimate import Odds
from ._text.tables import paragraphs, table
from ._text.wording import caveat

_Row = dict[str, Any]


@dataclass(frozen=True)
class Difference:
    """How much more often `second` wins than `first`, with a paired 95% interval.

    `only_first` and `only_second` count the deals that one won and the other is known to lose.
    Deals that ran out of budget widen the interval both ways.
    """

    first: Odds
    second: Odds
    only_first: int
    only_second: int
    low: float
    high: float

    @property
    def difference(self) -> float:
        """The second's win rate minus the first's."""
        return self.second.rate - self.first.rate


@dataclass(frozen=True)
class Comparison(Sequence[_Row]):
    """The odds of each entry, and the difference for each pair of them, in the order given.

    It is also a sequence of rows, as a data frame takes them: each entry, against the first.
    """

    odds: tuple[Odds, ...]
    differences: tuple[Difference, ...]

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh compare --json` prints. `first` and `second` are indexes into `odds`."""
        differences = [
            {"first": first, "second": second, **_figures(found)}
            for first, second, found in self._pairs()
        ]
        return {"odds": [odds.to_dict() for odds in self.odds], "differences": differences}

    def pairs(self) -> list[_Row]:
        """A row for each difference, as a data frame takes them."""
        _, names = self._names()
        return [
            {"first": names[first], "second": names[second], **_figures(found)}
            for first, second, found in self._pairs()
        ]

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
        rates, gaps = self._tables(names)
        rows = [*rates, ("", "", ""), *gaps]
        width = max(len(name) for name, _, _ in rows)
        lines = [f"{name:<{width}}  {value:>10}  {span}".rstrip() for name, value, span in rows]
        notes = self._notes(names)
        return "\n".join([heading, "", *lines, *(["", *notes] if notes else [])])

    def _repr_html_(self) -> str:
        heading, names = self._names()
        rates, gaps = self._tables(names)
        tables = table(heading, rates[0], rates[1:]) + table("", gaps[0], gaps[1:])
        return tables + paragraphs(self._notes(names))

    def _pairs(self) -> Iterator[tuple[int, int, Difference]]:
        pairs = zip(combinations(range(len(self)), 2), self.differences, strict=True)
        return ((first, second, found) for (first, second), found in pairs)

    def _tables(self, names: list[str]) -> list[list[tuple[str, str, str]]]:
        """The rates and their differences, each under a header."""
        rates = [
            (name, f"{odds.rate:.2%}", f"{odds.low:.2%} to {odds.high:.2%}")
            for name, odds in zip(names, self.odds, strict=True)
        ]
        gaps = [
            (f"{names[j]} - {names[i]}", f"{d.difference:+.2%}", f"{d.low:+.2%} to {d.high:+.2%}")
            for i, j, d in self._pairs()
        ]
        return [
            [("", "won", "95% interval"), *rates],
            [("", "difference", "95% interval, paired"), *gaps],
        ]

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


def _figures(found: Difference) -> _Row:
    keys = ["difference", "low", "high", "only_first", "only_second"]
    return {key: getattr(found, key) for key in keys}


def _row(odds: Odds, gap: Difference | None) -> _Row:
    keys = ["deals", "wins", "unknown", "rate", "low", "high"]
    return {
        "player": odds.player,
        "rules": str(odds.rules),
        **{key: getattr(odds, key) for key in keys},
        "difference": gap and gap.difference,
        "difference_low": gap and gap.low,
        "difference_high": gap and gap.high,
    }

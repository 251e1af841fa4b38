"""Several players, or several rule sets, on the same deals."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import combinations, product
from statistics import NormalDist
from typing import Any, SupportsIndex

import numpy as np

from ._batch import Odds, Results, solve_many
from ._batch.api import ManyDeals
from ._batch.block import count
from ._batch.estimate import pooled
from ._batch.job import Job
from ._batch.progress import Progress, Report, reporter
from ._batch.samples import default_sample
from ._core import Rules, is_trained
from ._game import RulesLike
from ._players import Player
from .errors import InputError

_Z = NormalDist().inv_cdf(0.975)
# Seeds are compared this many at a time, so memory stays flat.
_SLICE = 1 << 20
_LOST, _UNKNOWN, _WON = range(3)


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
class Comparison:
    """The odds of each entry, and the difference for each pair of them, in the order given."""

    odds: tuple[Odds, ...]
    differences: tuple[Difference, ...]

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh compare --json` prints. `first` and `second` are indexes into `odds`."""
        entries = [
            {"player": odds.player, "rules": odds.rules.to_dict(), **odds.to_dict()}
            for odds in self.odds
        ]
        keys = ["difference", "low", "high", "only_first", "only_second"]
        differences = [
            {"first": first, "second": second, **{key: getattr(found, key) for key in keys}}
            for (first, second), found in zip(self._pairs(), self.differences, strict=True)
        ]
        return {"odds": entries, "differences": differences}

    def _pairs(self) -> Iterator[tuple[int, int]]:
        return combinations(range(len(self.odds)), 2)

    def __str__(self) -> str:
        heading, names = self._names()
        rates = [
            (name, f"{odds.rate:.2%}", f"{odds.low:.2%} to {odds.high:.2%}")
            for name, odds in zip(names, self.odds, strict=True)
        ]
        gaps = [
            (f"{names[j]} - {names[i]}", f"{d.difference:+.2%}", f"{d.low:+.2%} to {d.high:+.2%}")
            for (i, j), d in zip(self._pairs(), self.differences, strict=True)
        ]
        rows = [("", "won", "95% interval"), *rates, ("", "", "")]
        rows += [("", "difference", "95% interval, paired"), *gaps]
        width = max(len(name) for name, _, _ in rows)
        lines = [f"{name:<{width}}  {value:>10}  {span}".rstrip() for name, value, span in rows]
        return "\n".join([heading, "", *lines, *self._notes(names)])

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
            if odds.player == "expert" and not is_trained(odds.rules):
                notes.append(f"expert was not trained for {odds.rules} and used a general method.")
            if odds.unknown:
                notes.append(f"{name}: {odds.unknown:,} undecided; the intervals allow for that.")
        return ["", *notes] if notes else []


def compare(
    players: Player | Sequence[Player] = "perfect",
    rules: RulesLike | Sequence[RulesLike] = "aces-high",
    *,
    deals: SupportsIndex | ManyDeals | None = None,
    max_nodes: int | None = None,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
) -> Comparison:
    """Run each player under each rule set on the same deals, and give every difference.

    `deals` is a number of seeds from 0 up, or anything that `solve_many` takes. The default is the
    smallest sample that `odds` would take for an entry. `max_nodes` is the budget of "perfect".
    """
    entries = _entries(players, rules)
    # Making the jobs refuses a bad player before any other has run.
    jobs = [Job.of(rules, "win", max_nodes, False, player) for rules, player in entries]
    if deals is None:
        sizes, budgeted = zip(*map(default_sample, jobs), strict=True)
        deals, jobs = min(sizes), list(budgeted)

    def run(some: ManyDeals, job: Job, player: Player, report: Report) -> Results:
        options: dict[str, Any] = {"threads": threads, "progress": report, "executor": executor}
        return solve_many(some, job.rules, player=player, max_nodes=job.max_nodes, **options)

    total, slices = _sliced(deals)
    odds: list[Odds] = []
    tables: dict[tuple[int, int], Counter[int]] = {
        pair: Counter() for pair in combinations(range(len(entries)), 2)
    }
    with reporter(progress) as report:
        games = _Games(report, total and total * len(entries))
        for some in slices:
            results = [
                games.add(run(some, job, player, games.report))
                for job, (_, player) in zip(jobs, entries, strict=True)
            ]
            found = [result.odds() for result in results]
            odds = list(map(pooled, odds, found)) if odds else found
            outcomes = [_outcomes(result) for result in results]
            for (first, second), table in tables.items():
                joint = np.bincount(3 * outcomes[first] + outcomes[second])
                table.update(dict(enumerate(joint.tolist())))
    if not odds or not odds[0].deals:
        raise InputError("a comparison needs at least one deal")
    pairs = (_difference(odds[i], odds[j], table) for (i, j), table in tables.items())
    return Comparison(tuple(odds), tuple(pairs))


def _entries(
    players: Player | Sequence[Player], rules: RulesLike | Sequence[RulesLike]
) -> list[tuple[Rules, Player]]:
    everyone = [players] if isinstance(players, str) or callable(players) else list(players)
    rule_sets = [rules] if isinstance(rules, str | Rules) else list(rules)
    entries = list(product(map(Rules.preset, rule_sets), everyone))
    if len(entries) < 2:
        raise InputError("a comparison needs two or more players, or two or more rule sets")
    return entries


@dataclass
class _Games:
    """Reports the games of all entries as one count."""

    outer: Report
    total: int | None
    done: int = 0

    def report(self, done: int, _total: int | None) -> None:
        self.outer(self.done + done, self.total)

    def add(self, results: Results) -> Results:
        self.done += len(results)
        return results


def _sliced(deals: SupportsIndex | ManyDeals) -> tuple[int | None, Iterable[ManyDeals]]:
    """How many deals there are, if that is known, and slices that can each be read again."""
    if not isinstance(deals, Iterable):
        deals = range(deals)
    if isinstance(deals, range) and deals.step == 1:
        total = count(deals)
        return total, (deals[start : start + _SLICE] for start in range(0, total, _SLICE))
    return None, [list(deals) if isinstance(deals, Iterator) else deals]


def _outcomes(results: Results) -> np.ndarray[Any, Any]:
    outcomes = (results.left_min == 0).astype(np.uint8) + (results.left_max == 0)
    valid: np.ndarray[Any, Any] = outcomes[results.status != "invalid"]
    return valid


def _difference(first: Odds, second: Odds, table: Counter[int]) -> Difference:
    def deals(firsts: Iterable[int], seconds: Iterable[int]) -> int:
        return sum(table[3 * one + other] for one, other in product(firsts, seconds))

    only_first, only_second = deals([_WON], [_LOST]), deals([_LOST], [_WON])
    maybe_first = deals([_WON, _UNKNOWN], [_LOST, _UNKNOWN])
    maybe_second = deals([_LOST, _UNKNOWN], [_WON, _UNKNOWN])
    low = _paired_low(only_second, maybe_first, first.deals)
    high = -_paired_low(only_first, maybe_second, first.deals)
    return Difference(first, second, only_first, only_second, low, high)


def _paired_low(gained: int, lost: int, deals: int) -> float:
    """The lower end of Bonett and Price's adjusted Wald interval for paired proportions."""
    up, down = (gained + 1) / (deals + 2), (lost + 1) / (deals + 2)
    return max(-1.0, up - down - _Z * math.sqrt((up + down - (up - down) ** 2) / (deals + 2)))

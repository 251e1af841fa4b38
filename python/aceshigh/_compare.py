"""Several players, or several rule sets, on the same deals."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import combinations, product
from typing import SupportsIndex

from ._batch.estimate import Odds, Z, tally
from ._batch.job import Job
from ._batch.progress import Progress, reporter
from ._batch.runner import Runner
from ._batch.samples import default_sample
from ._batch.sources import ManyDeals, Source, as_sample
from ._comparison import Comparison, Difference
from ._core import Rules
from ._game import RulesLike
from ._players import Player
from .errors import InputError

# Seeds are compared this many at a time, so memory stays flat.
_SLICE = 1 << 20


def compare(
    players: Player | Sequence[Player] = "perfect",
    rules: RulesLike | Sequence[RulesLike] | None = None,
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
    everyone = [players] if isinstance(players, str) or callable(players) else list(players)
    rule_sets = [rules] if isinstance(rules, str | Rules | None) else list(rules)
    entries = list(product(rule_sets, everyone))
    # Making the jobs refuses a bad player before any other has run.
    jobs = [Job.of(rules, "win", max_nodes, False, player) for rules, player in entries]
    if len(jobs) < 2:
        raise InputError("a comparison needs two or more players, or two or more rule sets")
    if deals is None:
        sizes, budgeted = zip(*map(default_sample, jobs), strict=True)
        deals, jobs = min(sizes), list(budgeted)

    sample = as_sample(deals)
    total, slices = _sliced(sample)
    counts: list[Counter[str | int]] = [Counter() for _ in jobs]
    # How many deals have each pair of statuses, for each pair of entries.
    tables = {pair: Counter[tuple[str, str]]() for pair in combinations(range(len(jobs)), 2)}
    played = 0
    with reporter(progress) as report:

        def report_all(done: int, _: int | None) -> None:
            report(done, total and total * len(jobs))

        for some in slices:
            answers = []
            for job, (chosen, _), count in zip(jobs, entries, counts, strict=True):
                runner = Runner(job, Source(some, chosen), threads, executor, report_all, played)
                answers.append(job.joined(runner.answers()))
                count.update(answers[-1].counts())
                played = runner.done
            for (first, second), table in tables.items():
                table.update(answers[first].paired(answers[second]))
    odds = tuple(tally(job, count, sample) for job, count in zip(jobs, counts, strict=True))
    if not odds[0].deals:
        raise InputError("a comparison needs at least one deal")
    pairs = (_difference(odds[i], odds[j], table) for (i, j), table in tables.items())
    return Comparison(odds, tuple(pairs))


def _sliced(deals: ManyDeals) -> tuple[int | None, Iterable[ManyDeals]]:
    """How many deals there are, if that is known, and slices that can each be read again."""
    if isinstance(deals, range) and deals.step == 1:
        total = max(0, deals.stop - deals.start)
        return total, (deals[start : start + _SLICE] for start in range(0, total, _SLICE))
    return None, [list(deals) if isinstance(deals, Iterator) else deals]


def _difference(first: Odds, second: Odds, table: Counter[tuple[str, str]]) -> Difference:
    only_first, only_second = table["won", "lost"], table["lost", "won"]
    maybe_first = sum(table[pair] for pair in product(["won", "unknown"], ["lost", "unknown"]))
    maybe_second = sum(table[pair] for pair in product(["lost", "unknown"], ["won", "unknown"]))
    low = _paired_low(only_second, maybe_first, first.deals)
    high = -_paired_low(only_first, maybe_second, first.deals)
    return Difference(first, second, only_first, only_second, low, high)


def _paired_low(gained: int, lost: int, deals: int) -> float:
    """The lower end of Bonett and Price's adjusted Wald interval for paired proportions."""
    up, down = (gained + 1) / (deals + 2), (lost + 1) / (deals + 2)
    return max(-1.0, up - down - Z * math.sqrt((up + down - (up - down) ** 2) / (deals + 2)))

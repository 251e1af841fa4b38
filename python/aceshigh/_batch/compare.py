"""Several players, or several rule sets, on the same deals."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from itertools import combinations, product
from typing import SupportsIndex

import numpy as np

from .._core import Chunk, Rules, statuses
from .._format.reading import Numbers, Reading
from .._game import RulesLike
from .._input.sources import ManyDeals, Source, as_sample
from .._player.kinds import Player
from .._solver.solve import Goal
from ..errors import InputError
from .comparison import Comparison, Difference
from .estimate import Odds, Z, tally
from .job import Job
from .progress import Progress, reporter
from .results import Results
from .runner import Runner
from .samples import default_sample

# Seeds are compared this many at a time, so memory stays flat.
_SLICE = 1 << 20
_MOST_LEFT = 48


def compare(
    players: Player | Sequence[Player] = "perfect",
    rules: RulesLike | Sequence[RulesLike] | None = None,
    *,
    deals: SupportsIndex | ManyDeals | None = None,
    max_nodes: int | None = None,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
    column: str | int | None = None,
    reverse: bool = False,
    numbers: Numbers | None = None,
    goal: Goal = "win",
) -> Comparison:
    """Run each player under each rule set on the same deals, and give every difference.

    `deals` is a number of seeds from 0 up, or anything that `solve_many` takes. The default is the
    smallest sample that `odds` would take for an entry. `max_nodes` is the budget of "perfect".
    The goal "score" compares the mean `left` too.
    """
    everyone = [players] if isinstance(players, str) or callable(players) else list(players)
    rule_sets = [rules] if isinstance(rules, str | Rules | None) else list(rules)
    # Making the jobs refuses a bad player before any other has run.
    jobs = [
        Job.of(rules, goal, max_nodes, False, player)
        for rules, player in product(rule_sets, everyone)
    ]
    if len(jobs) < 2:
        raise InputError("a comparison needs two or more players, or two or more rule sets")
    if deals is None:
        sizes, budgeted = zip(*map(default_sample, jobs), strict=True)
        deals, jobs = min(sizes), list(budgeted)

    sample = as_sample(deals)
    source = Source(sample, Reading(column, reverse, numbers, rule_sets[0]))
    if rules is None:
        jobs = [replace(job, rules=source.rules) for job in jobs]
    counts: list[Counter[str | int]] = [Counter() for _ in jobs]
    # How many deals have each pair of statuses, for each pair of entries.
    tables = {pair: Counter[tuple[str, str]]() for pair in combinations(range(len(jobs)), 2)}
    # And how many have each pair of bounds on the difference in `left`.
    left_bounds = {pair: Counter[tuple[int, int]]() for pair in tables}
    played = 0
    with reporter(progress) as report, closing(source.chunks) as chunks:

        def report_all(done: int, _: int | None) -> None:
            report(done, source.total and source.total * len(jobs))

        for some in _slices(chunks):
            results = []
            for job, count in zip(jobs, counts, strict=True):
                ruled = Source([], Reading(rules=job.rules))
                runner = Runner(job, ruled, threads, executor, report_all, played)
                results.append(Results(job, [*runner.answers(it.under(job.rules) for it in some)]))
                count.update(results[-1]._counts)
                played = runner.done
            for (first, second), table in tables.items():
                table.update(_pairs(results[first], results[second]))
                if goal == "score":
                    left_bounds[first, second].update(_left_bounds(results[first], results[second]))
    odds = tuple(
        tally(job, count, None if numbers else sample)
        for job, count in zip(jobs, counts, strict=True)
    )
    if not odds[0].deals:
        raise InputError("a comparison needs at least one deal")
    pairs = (
        _difference(odds[i], odds[j], table, left_bounds[i, j]) for (i, j), table in tables.items()
    )
    return Comparison(odds, tuple(pairs))


def _slices(chunks: Iterable[Chunk]) -> Iterator[list[Chunk]]:
    """Runs of deals that each entry can play in turn, since a pipe is read only once."""
    some: list[Chunk] = []
    for chunk in chunks:
        for start in range(0, len(chunk), _SLICE):
            some.append(chunk[start : start + _SLICE])
            if sum(map(len, some)) >= _SLICE // 16:
                yield some
                some = []
    yield some


def _pairs(first: Results, second: Results) -> dict[tuple[str, str], int]:
    """How many deals have each status in the first and each in the second."""
    counts = np.bincount(4 * first._array("status") + second._array("status"), minlength=16)
    return dict(zip(product(statuses(True), statuses(True)), counts.tolist(), strict=True))


def _left_bounds(first: Results, second: Results) -> dict[tuple[int, int], int]:
    """The bounds on the second's `left` less the first's, and how many deals have them."""
    low, high = second.left_min - first.left_max, second.left_max - first.left_min
    # As one number each, since NumPy counts those far sooner than pairs.
    pairs, counts = np.unique(low * 128 + (high - low), return_counts=True)
    found = zip(pairs.tolist(), counts.tolist(), strict=True)
    return {(pair // 128, pair // 128 + pair % 128): count for pair, count in found}


def _mean_low(values: list[tuple[int, int]]) -> float:
    """The lower end of a 95% interval for the mean of some values, each with its count."""
    deals = sum(count for _, count in values)
    mean = sum(value * count for value, count in values) / deals
    squares = sum((value - mean) ** 2 * count for value, count in values)
    return mean - Z * math.sqrt(squares / (deals - 1) / deals) if deals > 1 else -_MOST_LEFT


def _difference(
    first: Odds,
    second: Odds,
    table: Counter[tuple[str, str]],
    left_bounds: Counter[tuple[int, int]],
) -> Difference:
    only_first, only_second = table["won", "lost"], table["lost", "won"]
    maybe_first = sum(table[pair] for pair in product(["won", "unknown"], ["lost", "unknown"]))
    maybe_second = sum(table[pair] for pair in product(["lost", "unknown"], ["won", "unknown"]))
    low = _paired_low(only_second, maybe_first, first.deals)
    high = -_paired_low(only_first, maybe_second, first.deals)
    if not left_bounds:
        return Difference(first, second, only_first, only_second, low, high)
    left_low = _mean_low([(least, count) for (least, _), count in left_bounds.items()])
    left_high = -_mean_low([(-most, count) for (_, most), count in left_bounds.items()])
    return Difference(first, second, only_first, only_second, low, high, left_low, left_high)


def _paired_low(gained: int, lost: int, deals: int) -> float:
    """The lower end of Bonett and Price's adjusted Wald interval for paired proportions."""
    up, down = (gained + 1) / (deals + 2), (lost + 1) / (deals + 2)
    return max(-1.0, up - down - Z * math.sqrt((up + down - (up - down) ** 2) / (deals + 2)))

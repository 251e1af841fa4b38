"""Measuring a win rate, on given deals or to a given precision."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from typing import SupportsIndex

from .._format.reading import Numbers, Reading
from .._game import RulesLike
from .._input.sources import ManyDeals, Source, as_sample
from .._player.kinds import Player
from .._solver.solve import Goal
from ..errors import InputError, Interrupted, warn
from .estimate import Odds, tally
from .job import Job
from .precision import check, needed, next_look, shortfall
from .progress import Progress, Report, reporter
from .runner import Runner
from .samples import default_sample, default_seconds

_ALL_SEEDS = range(2**64)


def odds(
    deals: SupportsIndex | ManyDeals | None = None,
    rules: RulesLike | None = None,
    *,
    player: Player = "perfect",
    goal: Goal = "win",
    max_nodes: int | None = None,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
    column: str | int | None = None,
    reverse: bool = False,
    precision: float | None = None,
    numbers: Numbers | None = None,
) -> Odds:
    """The share of deals that can be won, or that `player` wins, with a 95% interval.

    `deals` is a number of seeds from 0 up, or anything that `solve_many` takes. The default is a
    sample that takes seconds. With `precision`, seeds are taken until the interval is that
    narrow each way, and `deals` is the most to take. Ctrl-C raises Interrupted, which holds the
    estimate so far.
    """
    if numbers and (deals is None or isinstance(deals, int)):
        raise InputError("game numbers start at 1: give a range of them, a list or a file")
    job = Job.of(rules, goal, max_nodes, False, player)
    deadline = math.inf
    if deals is None:
        deadline = time.monotonic() + (default_seconds(job) if precision is None else math.inf)
        deals, job = default_sample(job) if precision is None else (_ALL_SEEDS, job)
    sample = as_sample(deals)
    counts: Counter[str | int] = Counter()

    def so_far() -> Odds:
        return tally(job, counts, None if numbers else sample)

    try:
        with reporter(progress) as report:
            for some, report_some in _stages(sample, precision, so_far, report):
                source = Source(some, Reading(column, reverse, numbers, rules))
                runner = Runner(job, source, threads, executor, report_some, so_far().deals)
                job = runner.job
                with closing(runner.answers(counts=True)) as parts:
                    for more in parts:
                        # Replaced in one step, since Ctrl-C may come at any time.
                        counts = counts + Counter(more)
                        if time.monotonic() > deadline:
                            break
    except KeyboardInterrupt:
        raise Interrupted(so_far()) from None
    if not (found := so_far()).deals:
        raise InputError("odds need at least one deal")
    if precision is not None and (cause := shortfall(found, precision)):
        warn(cause)
    return found


def _stages(
    sample: ManyDeals, precision: float | None, so_far: Callable[[], Odds], report: Report
) -> Iterator[tuple[ManyDeals, Report]]:
    """The deals to run next, and where their progress goes. No stage depends on timing."""
    if precision is None:
        yield sample, report
        return
    check(precision)
    if not isinstance(sample, range):
        raise InputError("a precision draws seeds as it needs them: give a range, or no deals")

    def report_whole(done: int, _: int | None) -> None:
        report(done, len(sample[:whole]))

    while True:
        found = so_far()
        whole = needed(found, precision)
        if not (some := sample[found.deals : next_look(found.deals, whole)]):
            break
        yield some, report_whole
    report(found.deals, found.deals)

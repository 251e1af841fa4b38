"""Solving many deals from Python."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from typing import Any, SupportsIndex, TypeAlias

from numpy.typing import NDArray

from .._game import DealLike, RulesLike
from .._players import Player
from .._solve import Goal
from ..errors import InputError, Interrupted
from .block import Block
from .estimate import Odds, pooled, tally
from .job import Job
from .progress import Progress, reporter
from .results import Results, joined
from .runner import Runner
from .samples import default_sample
from .sources import Source, as_source

ManyDeals: TypeAlias = Iterable[DealLike] | NDArray[Any]


def solve_many(
    deals: ManyDeals,
    rules: RulesLike = "aces-high",
    *,
    player: Player = "perfect",
    goal: Goal = "win",
    max_nodes: int | None = None,
    moves: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
) -> Results:
    """Solve seeds, deals, an array of decks with shape (n, 4 × ranks), or `read_deals(file)`.

    A `player` other than "perfect" cannot see the stock, and plays each deal once.
    The goal "win" only decides each deal; "score" proves its smallest `left`. `threads` defaults
    to all the cores that memory allows, or to one for each task of an `executor`. `progress` is
    True for a bar, or a function of the deals done and their total.
    """
    job = Job.of(rules, goal, max_nodes, moves, player)
    return joined(job, list(_chunks(Runner(job, threads, executor), as_source(deals), progress)))


def solve_chunks(
    deals: ManyDeals,
    rules: RulesLike = "aces-high",
    *,
    player: Player = "perfect",
    goal: Goal = "win",
    max_nodes: int | None = None,
    moves: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
) -> Generator[Results, None, None]:
    """`solve_many` as a stream: the results come in order, a chunk at a time, in flat memory."""
    job = Job.of(rules, goal, max_nodes, moves, player)
    return _chunks(Runner(job, threads, executor), as_source(deals), progress)


def _chunks(runner: Runner, source: Source, progress: Progress) -> Generator[Results, None, None]:
    with closing(source._blocks(runner.job.rules.ranks)) as blocks:
        yield from reported_chunks(runner, source, progress, blocks)


def reported_chunks(
    runner: Runner, source: Source, progress: Progress, blocks: Iterable[Block], done: int = 0
) -> Generator[Results, None, None]:
    """The results of the blocks that remain of `source` when `done` deals are done."""
    with reporter(progress, done) as report, closing(runner.results(blocks)) as chunks:
        for chunk in chunks:
            done += len(chunk)
            report(done, source.total)
            if len(chunk):
                yield chunk


def odds(
    deals: SupportsIndex | ManyDeals | None = None,
    rules: RulesLike = "aces-high",
    *,
    player: Player = "perfect",
    goal: Goal = "win",
    max_nodes: int | None = None,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
) -> Odds:
    """The share of deals that can be won, or that `player` wins, with a 95% interval.

    `deals` is a number of seeds from 0 up, or anything that `solve_many` takes. The default is a
    fixed sample that takes seconds. Ctrl-C raises Interrupted, which holds the estimate so far.
    """
    job = Job.of(rules, goal, max_nodes, False, player)
    if deals is None:
        deals, job = default_sample(job)
    runner, source = Runner(job, threads, executor), _sample(deals)
    found = tally(job, job.blank(0))
    try:
        with (
            reporter(progress) as report,
            closing(source._blocks(job.rules.ranks)) as blocks,
            closing(runner.counts(blocks)) as counts,
        ):
            for more in counts:
                found = pooled(found, more)
                report(found.deals, source.total)
    except KeyboardInterrupt:
        raise Interrupted(found) from None
    if not found.deals:
        raise InputError("odds need at least one deal")
    return found


def _sample(deals: SupportsIndex | ManyDeals) -> Source:
    if isinstance(deals, Iterable):
        return as_source(deals)
    if not isinstance(deals, SupportsIndex):
        raise TypeError(f"deals must be a whole number or many deals, not {deals!r}")
    return as_source(range(deals))

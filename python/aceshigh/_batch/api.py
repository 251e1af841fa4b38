"""Solving many deals from Python."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from concurrent.futures import Executor
from contextlib import closing
from typing import SupportsIndex

from .._game import RulesLike
from .._players import Player
from .._solve import Goal
from ..errors import InputError, Interrupted
from .estimate import Odds, tally
from .job import Job
from .progress import Progress
from .results import Results
from .runner import Runner
from .samples import default_sample
from .sources import ManyDeals, Source, as_sample


def solve_many(
    deals: ManyDeals,
    rules: RulesLike | None = None,
    *,
    player: Player = "perfect",
    goal: Goal = "win",
    max_nodes: int | None = None,
    moves: bool = False,
    shortest: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
    column: str | int | None = None,
    reverse: bool = False,
) -> Results:
    """Solve seeds, deals, an array of decks (n, 4 × ranks), a frame, or `read_deals(file)`.

    The rules are `aces-high` unless given. `column` and `reverse` are as for `read_deals`.
    A `player` other than "perfect" cannot see the stock, and plays each deal once.
    The goal "win" only decides each deal; "score" proves its smallest `left`. `shortest` gives
    `moves` that are the fewest. `threads` defaults to all the cores that memory allows, or to one
    for each task of an `executor`. `progress` is True for a bar, or a function of the deals done
    and their total.
    """
    job = Job.of(rules, goal, max_nodes, moves, player, shortest)
    runner = Runner(job, Source(deals, rules, column, reverse), threads, executor, progress)
    return Results(job, list(runner.answers()))


def solve_chunks(
    deals: ManyDeals,
    rules: RulesLike | None = None,
    *,
    player: Player = "perfect",
    goal: Goal = "win",
    max_nodes: int | None = None,
    moves: bool = False,
    shortest: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
    column: str | int | None = None,
    reverse: bool = False,
) -> Generator[Results, None, None]:
    """`solve_many` as a stream: the results come in order, a chunk at a time, in flat memory."""
    job = Job.of(rules, goal, max_nodes, moves, player, shortest)
    runner = Runner(job, Source(deals, rules, column, reverse), threads, executor, progress)
    return (Results(job, [part]) for part in runner.answers())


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
) -> Odds:
    """The share of deals that can be won, or that `player` wins, with a 95% interval.

    `deals` is a number of seeds from 0 up, or anything that `solve_many` takes. The default is a
    fixed sample that takes seconds. Ctrl-C raises Interrupted, which holds the estimate so far.
    """
    job = Job.of(rules, goal, max_nodes, False, player)
    if deals is None:
        deals, job = default_sample(job)
    source = Source(as_sample(deals), rules, column, reverse)
    runner = Runner(job, source, threads, executor, progress)
    counts: Counter[str | int] = Counter()
    try:
        with closing(runner.answers(counts=True)) as parts:
            for more in parts:
                # Replaced in one step, since Ctrl-C may come at any time.
                counts = counts + Counter(more)
    except KeyboardInterrupt:
        raise Interrupted(tally(job, counts)) from None
    if not (found := tally(job, counts)).deals:
        raise InputError("odds need at least one deal")
    return found

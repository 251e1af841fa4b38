"""Solving many deals from Python."""

from collections.abc import Generator
from concurrent.futures import Executor

from .._format.reading import Numbers, Reading
from .._game import RulesLike
from .._input.sources import ManyDeals, Source
from .._player.kinds import Player
from .._solver.solve import Goal
from .job import Job
from .progress import Progress
from .results import Results
from .runner import Runner


def solve_many(
    deals: ManyDeals,
    rules: RulesLike | None = None,
    *,
    player: Player = "perfect",
    goal: Goal = "score",
    max_nodes: int | None = None,
    moves: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
    column: str | int | None = None,
    reverse: bool = False,
    shortest: bool = False,
    numbers: Numbers | None = None,
) -> Results:
    """Solve seeds, deals, games, an array of decks (n, 4 × ranks), a frame, or `read_deals(file)`.

    Unless given, the rules are those that the first deal brings, or `aces-high`. `column`,
    `reverse` and `numbers` are as for `read_deals`.
    A `player` other than "perfect" cannot see the stock, and plays each deal once.
    The goal "win" only decides each deal; "score" proves its smallest `left`. `shortest` does that
    too, and gives the fewest `moves` that reach it. `threads` defaults to all the cores that memory
    allows, or to one for each task of an `executor`. `progress` is True for a bar, or a function of
    the deals done and their total.
    """
    job = Job.of(rules, goal, max_nodes, moves, player, shortest)
    source = Source(deals, Reading(column, reverse, numbers, rules))
    runner = Runner(job, source, threads, executor, progress)
    return Results(runner.job, list(runner.answers()))


def solve_chunks(
    deals: ManyDeals,
    rules: RulesLike | None = None,
    *,
    player: Player = "perfect",
    goal: Goal = "score",
    max_nodes: int | None = None,
    moves: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
    column: str | int | None = None,
    reverse: bool = False,
    shortest: bool = False,
    numbers: Numbers | None = None,
) -> Generator[Results, None, None]:
    """`solve_many` as a stream: the results come in order, a chunk at a time, in flat memory."""
    job = Job.of(rules, goal, max_nodes, moves, player, shortest)
    source = Source(deals, Reading(column, reverse, numbers, rules))
    runner = Runner(job, source, threads, executor, progress)
    return (Results(runner.job, [part]) for part in runner.answers())

"""A job with the means to run it: threads here, or an executor's workers."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing

import numpy as np

from . import remote
from .block import Block
from .estimate import Odds
from .job import Job
from .results import Results, joined, of_block
from .threads import default_threads


class Runner:
    """Its streams yield several times a second, with no deals if need be, so progress can show."""

    def __init__(self, job: Job, threads: int | None, executor: Executor | None) -> None:
        if threads is None:
            # An executor already runs one task for each of its cores.
            threads = default_threads(job.rules, solving=job.is_perfect) if executor is None else 1
        if executor is not None and not hasattr(executor, "shutdown"):
            raise TypeError(
                f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}; "
                "a Dask client has get_executor()"
            )
        job.check(threads)
        self.job, self._threads, self._executor = job, threads, executor

    def results(self, blocks: Iterable[Block]) -> Generator[Results, None, None]:
        if self._executor is None:
            for block in blocks:
                yield from self._solve_here(block)
            return
        with closing(remote.spread(self.job, blocks, self._threads, self._executor)) as parts:
            for part in parts:
                yield joined(self.job, []) if part is None else of_block(self.job, *part)

    def counts(self, blocks: Iterable[Block]) -> Generator[Odds, None, None]:
        if self._executor is None:
            with closing(self.results(blocks)) as chunks:
                yield from (chunk.odds() for chunk in chunks)
            return
        parts = remote.spread(self.job, blocks, self._threads, self._executor, counts=True)
        with closing(parts):
            for part in parts:
                yield joined(self.job, []).odds() if part is None else part[1]

    def _solve_here(self, block: Block) -> Iterator[Results]:
        # Where the rows end that so many answers cover, invalid rows being covered for free.
        ends = None if block.valid is None else [*np.flatnonzero(block.valid).tolist(), block.size]
        start = answered = 0
        for answers in self.job.run(block.deals, self._threads):
            answered += len(answers.nodes)
            stop = answered if ends is None else ends[answered]
            yield of_block(self.job, block.part(start, stop), answers)
            start = stop
        if start < block.size:
            yield of_block(self.job, block.part(start), self.job.blank(0))

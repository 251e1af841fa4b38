"""A job with its deals and the means to run it: threads here, or an executor's workers."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from . import remote
from .estimate import Odds, tally
from .job import Answers, Block, Job
from .progress import Progress, reporter
from .sources import Source
from .threads import default_threads


@dataclass
class Runner:
    job: Job
    source: Source
    threads: int | None
    executor: Executor | None
    progress: Progress

    def __post_init__(self) -> None:
        if self.executor is not None and not hasattr(self.executor, "shutdown"):
            raise TypeError(
                "executor must be a concurrent.futures.Executor, not "
                f"{type(self.executor).__name__}; a Dask client has get_executor()"
            )
        if self.threads is not None:
            self._threads = self.threads
        elif self.executor is None:
            self._threads = default_threads(self.job.rules, solving=self.job.is_perfect)
        else:
            # An executor already runs one task for each of its cores.
            self._threads = 1
        self.job.check(self._threads)

    def answers(
        self, rest: Iterable[Block] | None = None, done: int = 0
    ) -> Generator[tuple[Block, Answers], None, None]:
        """Runs of deals with their answers. `rest` is what remains when `done` deals are done."""
        return self._reported(rest, done, counts=False)

    def counts(self) -> Generator[Odds, None, None]:
        """The odds of one run of deals after another."""
        return (odds for _, odds in self._reported(None, 0, counts=True))

    def _reported(
        self, rest: Iterable[Block] | None, done: int, *, counts: bool
    ) -> Generator[tuple[Block, Any], None, None]:
        with (
            reporter(self.progress, done) as report,
            closing(self.source.blocks) as blocks,
            closing(self._parts(blocks if rest is None else rest, counts=counts)) as parts,
        ):
            for part in parts:
                if part and len(part[0]):
                    done += len(part[0])
                    yield part
                report(done, self.source.total)

    def _parts(
        self, blocks: Iterable[Block], *, counts: bool
    ) -> Generator[tuple[Block, Any] | None, None, None]:
        """Something comes several times a second, be it None, so that progress can show."""
        if self.executor is not None:
            yield from remote.spread(self.job, blocks, self._threads, self.executor, counts=counts)
            return
        for block in blocks:
            if not len(block):
                yield None
            start = 0
            for answers in self.job.run(block, self._threads):
                stop = start + len(answers["status"])
                yield block[start:stop], tally(self.job, answers) if counts else answers
                start = stop

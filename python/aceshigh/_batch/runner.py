"""A job with its deals and the means to run it: threads here, or an executor's workers."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from .._core import default_threads
from .._input.sources import Source
from . import remote
from .job import Job
from .progress import Progress, reporter

if TYPE_CHECKING:
    from .._core import _Block


@dataclass
class Runner:
    job: Job
    source: Source
    threads: int | None
    executor: Executor | None
    progress: Progress
    done: int = 0

    def __post_init__(self) -> None:
        if self.executor is not None and not hasattr(self.executor, "shutdown"):
            raise TypeError(
                "executor must be a concurrent.futures.Executor, not "
                f"{type(self.executor).__name__}; a Dask client has get_executor()"
            )
        self.job.check(1 if self.threads is None else self.threads)
        self.job = replace(self.job, rules=self.source.rules)
        if self.threads is None:
            # An executor already runs one task for each of its cores.
            self._threads = default_threads(self.job.is_perfect) if self.executor is None else 1
        else:
            self._threads = self.threads

    def answers(
        self, blocks: Iterable[_Block] | None = None, *, counts: bool = False
    ) -> Generator[Any, None, None]:
        """The `Answers` for one run of deals after another, or only their counts.

        `blocks` is what remains of the source, if some of it is done.
        """
        with reporter(self.progress) as report, closing(self.source.blocks) as whole:
            report(self.done, self.source.total)
            with closing(self._parts(blocks or whole, counts)) as parts:
                for size, found in parts:
                    self.done += size
                    if size:
                        yield found
                    report(self.done, self.source.total)

    def _parts(self, blocks: Iterable[_Block], counts: bool) -> remote.Parts:
        if self.executor is not None:
            yield from remote.distribute(self.job, blocks, self._threads, self.executor, counts)
            return
        for block in blocks:
            if not len(block):
                yield 0, None
            for answers in self.job.run(block, self._threads):
                yield len(answers), answers.counts() if counts else answers

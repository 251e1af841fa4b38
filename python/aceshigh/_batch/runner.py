"""A job with its deals and the means to run it: threads here, or an executor's workers."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

from .._core import Batch, Chunk, default_threads
from .._input.sources import Source
from . import remote
from .job import Job
from .progress import Progress, reporter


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
        if self.threads is None:
            # An executor already runs one task for each of its cores.
            self.threads = default_threads(self.job.is_perfect) if self.executor is None else 1
        # The core refuses bad settings, before a file or a cluster is touched.
        Batch(self.job, self.threads)
        self.job = replace(self.job, rules=self.source.rules)

    def answers(
        self, chunks: Iterable[Chunk] | None = None, *, counts: bool = False
    ) -> Generator[Any, None, None]:
        """The `Answers` for one run of deals after another, or only their counts.

        `chunks` is what remains of the source, if some of it is done.
        """
        with reporter(self.progress) as report, closing(self.source.chunks) as whole:
            report(self.done, self.source.total)
            with closing(self._parts(_pausing_at_an_error(chunks or whole), counts)) as parts:
                for size, found in parts:
                    self.done += size
                    if size:
                        yield found
                    report(self.done, self.source.total)

    def _parts(self, chunks: Iterable[Chunk], counts: bool) -> remote.Parts:
        threads = int(self.threads or 1)
        if self.executor is not None:
            return remote.distribute(self.job, chunks, threads, self.executor, counts)
        return ((len(it), it.counts() if counts else it) for it in self.job.run(chunks, threads))


def _pausing_at_an_error(chunks: Iterable[Chunk]) -> Iterator[Chunk]:
    """An empty chunk has all those before it answered, as the rows above a bad one must be."""
    try:
        yield from chunks
    except Exception:
        yield Chunk()
        raise

"""Spreading a job over the workers of an executor."""

import time
from collections import Counter, deque
from collections.abc import Generator, Iterable
from concurrent.futures import CancelledError, Executor, Future, wait
from typing import Any, TypeAlias

from .. import _core
from .._core import Chunk
from ..errors import AcesHighError, ClusterError
from .cluster import check_connected, check_pythons, check_version
from .job import Job

# Pairs of a number of deals and their answers. An empty pair comes several times a second while
# waiting, so that progress can be drawn.
Parts: TypeAlias = Generator[tuple[int, Any], None, None]

# Long enough to hide the cost of sending a task, and short enough to lose without regret.
_TASK_SECONDS = 1.0
_FIRST_TASK = 4
_FEWEST_IN_FLIGHT = 4
_MOST_IN_FLIGHT = 4096
_POLL_SECONDS = 0.1


def work(version: str, settings: dict[str, Any], deals: Chunk, threads: int, counts: bool) -> Any:
    """A worker's task: the seconds it took, and the answers or only their counts.

    Its name and its first argument stay as they are, so that any two versions can tell that they
    differ.
    """
    check_version(_core.VERSION, wanted=version)
    began, job = time.monotonic(), Job(**settings)
    parts = job.run([deals], threads)
    found = sum((Counter(it.counts()) for it in parts), Counter()) if counts else [*parts]
    return time.monotonic() - began, found


class _Pace:
    """Sizes the tasks, and their number in flight, by how the finished ones went."""

    def __init__(self, largest: int) -> None:
        self.task_size = _FIRST_TASK
        self.in_flight = _FEWEST_IN_FLIGHT
        self._largest = largest
        self._began = time.monotonic()
        self._worked = 0.0

    def note(self, size: int, seconds: float) -> None:
        fitting = int(size * _TASK_SECONDS / max(seconds, 1e-6))
        self.task_size = max(1, min(fitting, max(4 * size, self.task_size), self._largest))
        # An executor does not say how many workers it has, but work done per second tells how many
        # were busy. Offering a few times that many tasks soon finds the rest.
        self._worked += seconds
        busy = self._worked / max(time.monotonic() - self._began, 1e-3)
        self.in_flight = min(_FEWEST_IN_FLIGHT + int(3 * busy), _MOST_IN_FLIGHT)


def distribute(
    job: Job, chunks: Iterable[Chunk], threads: int, executor: Executor, counts: bool
) -> Parts:
    """The answers for the chunks, or only their counts, in order."""
    if callable(job.player):
        check_pythons(executor)
    pace = _Pace(largest=1 << (32 if counts else 13 if job.moves else 18))
    tasks: deque[tuple[int, Future[Any]]] = deque()

    def collect(keep: int) -> Parts:
        while len(tasks) > keep:
            size, future = tasks[0]
            if not (future.done() or wait([future], _POLL_SECONDS).done):
                check_connected(executor)
                yield 0, None
                continue
            seconds, found = _outcome(future)
            tasks.popleft()
            pace.note(size, seconds)
            yield from [(size, found)] if counts else ((len(it), it) for it in found)

    try:
        for chunk in chunks:
            if not len(chunk):
                yield from collect(keep=0)
            while len(part := chunk[: pace.task_size]):
                tasks.append((len(part), _submit(executor, job, part, threads, counts)))
                chunk = chunk[len(part) :]
                yield from collect(keep=pace.in_flight - 1)
        yield from collect(keep=0)
    finally:
        for _, future in tasks:
            future.cancel()


def _submit(executor: Executor, job: Job, deals: Chunk, threads: int, counts: bool) -> Future[Any]:
    """Only Python's own types and ours travel: a worker's Python or NumPy may not know others."""
    settings = vars(job) | {"max_nodes": job.max_nodes and int(job.max_nodes)}
    try:
        return executor.submit(work, _core.VERSION, settings, deals, threads, counts)
    except Exception as error:
        raise ClusterError(f"the executor took no more work: {error}") from error


def _outcome(future: Future[Any]) -> Any:
    try:
        return future.result()
    except AcesHighError:
        raise
    except CancelledError as error:
        raise ClusterError("a task was cancelled: the executor or its scheduler stopped") from error
    except Exception as error:
        raise ClusterError(f"a worker failed: {type(error).__name__}: {error}") from error

"""Spreading a job over the workers of an executor."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import CancelledError, Executor, Future, wait
from typing import Any

from .. import _core
from ..errors import AcesHighError, ClusterError, InputError
from .estimate import pooled, tally
from .job import Block, Job

# Long enough to hide the cost of sending a task, and short enough to lose without regret.
_TASK_SECONDS = 1.0
_FIRST_TASK = 4
_FEWEST_IN_FLIGHT = 4
_MOST_IN_FLIGHT = 4096
_PATIENCE = 0.1


def work(version: str, settings: dict[str, Any], deals: Block, threads: int, counts: bool) -> Any:
    """A worker's task: the seconds it took, and the answers or only their counts.

    Its name and its first argument stay as they are, so that any two versions can tell that they
    differ.
    """
    check_version(_core.VERSION, wanted=version)
    began, job = time.monotonic(), Job(**settings)
    if counts:
        odds = tally(job, job.join([]))
        for answers in job.run(deals, threads):
            odds = pooled(odds, tally(job, answers))
        return time.monotonic() - began, odds
    answers = job.join(list(job.run(deals, threads)))
    return time.monotonic() - began, answers


def check_version(found: str | None, wanted: str, worker: str = "a worker") -> None:
    if found != wanted:
        has = "lacks aceshigh" if found is None else f"has aceshigh {found}"
        raise ClusterError(f"{worker} {has}: install version {wanted} on every worker")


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


def spread(
    job: Job, blocks: Iterable[Block], threads: int, executor: Executor, *, counts: bool = False
) -> Generator[tuple[Block, Any] | None, None, None]:
    """Each part of the blocks with its Answers (or Odds), in order; None while waiting."""
    pace = _Pace(largest=1 << (32 if counts else 13 if job.moves else 18))
    tasks: deque[tuple[Block, Future[Any]]] = deque()

    def collect(keep: int) -> Generator[tuple[Block, Any] | None, None, None]:
        while len(tasks) > keep:
            part, future = tasks[0]
            if not (future.done() or wait([future], _PATIENCE).done):
                _check_connected(executor)
                yield None
                continue
            seconds, found = _outcome(future)
            tasks.popleft()
            pace.note(len(part), seconds)
            yield part, found

    try:
        try:
            for block in blocks:
                if not len(block):
                    yield from collect(keep=0)
                start = 0
                while start < len(block):
                    part = block[start : start + pace.task_size]
                    task = (_core.VERSION, vars(job), part, threads, counts)
                    tasks.append((part, _submit(executor, task)))
                    start += len(part)
                    yield from collect(keep=pace.in_flight - 1)
        except InputError:
            # As on one machine, the rows above a bad one are answered.
            yield from collect(keep=0)
            raise
        yield from collect(keep=0)
    finally:
        for _, future in tasks:
            future.cancel()


def _submit(executor: Executor, task: tuple[Any, ...]) -> Future[Any]:
    try:
        return executor.submit(work, *task)
    except Exception as error:
        raise ClusterError(f"the executor took no more work: {error}") from error


def _check_connected(executor: Executor) -> None:
    """Dask never finishes a future whose scheduler died while its result was being fetched."""
    client = getattr(executor, "_client", None)
    if getattr(client, "status", None) in ("connecting", "closing", "closed"):
        raise ClusterError("the connection to the Dask scheduler was lost")


def _outcome(future: Future[Any]) -> Any:
    try:
        return future.result()
    except AcesHighError:
        raise
    except CancelledError as error:
        raise ClusterError("a task was cancelled: the executor or its scheduler stopped") from error
    except Exception as error:
        raise ClusterError(f"a worker failed: {type(error).__name__}: {error}") from error

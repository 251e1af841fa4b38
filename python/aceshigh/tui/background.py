"""Thinking that neither freezes the screen nor delays quitting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Lock, Thread
from typing import TypeVar

T = TypeVar("T")


class Thinker:
    """Runs one job at a time, and gives it an event that is set once nobody waits for it.

    Its threads are daemons: an executor would hold up the exit until a search had ended.
    """

    def __init__(self) -> None:
        self._busy = Lock()

    async def run(self, job: Callable[[Event], T]) -> T:
        result: Future[T] = Future()
        unwanted = Event()
        Thread(target=self._work, args=(lambda: job(unwanted), result), daemon=True).start()
        try:
            return await asyncio.wrap_future(result)
        finally:
            unwanted.set()

    def _work(self, job: Callable[[], T], result: Future[T]) -> None:
        with self._busy:
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job())
                except Exception as error:
                    result.set_exception(error)

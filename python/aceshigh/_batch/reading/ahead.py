"""Reading on a thread, so that solving neither waits for a full block nor holds reading up."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

_MOST_WAITING = 64
_PATIENCE = 0.1


class _Unwanted(Exception):
    """The consumer has gone."""


def read_ahead(
    produce: Callable[[Callable[[list[T]], None]], None],
) -> Generator[list[T], None, None]:
    """Run `produce(send)`. Each step yields what it has sent since, or [] after a short wait."""
    waiting: queue.Queue[list[T] | BaseException | None] = queue.Queue(_MOST_WAITING)
    gone = threading.Event()

    def send(message: list[T] | BaseException | None) -> None:
        while not gone.is_set():
            with suppress(queue.Full):
                return waiting.put(message, timeout=_PATIENCE)
        raise _Unwanted

    def run() -> None:
        with suppress(_Unwanted):
            try:
                produce(send)
            except BaseException as error:
                send(error)
            else:
                send(None)

    # A daemon, since nothing can wake it from reading an idle pipe.
    threading.Thread(target=run, daemon=True).start()
    try:
        while True:
            items: list[T] = []
            for _ in range(max(1, waiting.qsize())):
                try:
                    message = waiting.get(timeout=_PATIENCE)
                except queue.Empty:
                    break
                if not isinstance(message, list):
                    yield items
                    if message is None:
                        return
                    raise message
                items += message
            yield items
    finally:
        gone.set()

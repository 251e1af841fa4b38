"""A line on the terminal that says that a silent command is at work."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SILENCE, _REDRAW_SECONDS = 1.0, 0.25

_lock = threading.Lock()
_width, _since, _is_hidden = 0, 0.0, False


def hide() -> None:
    """Never show the line: the terminal belongs to the program that started this one."""
    global _is_hidden
    _is_hidden = True


@contextmanager
def working(doing: str | Callable[[], str] = "working", shown: bool = True) -> Iterator[None]:
    """Show the line after each second of silence. Whoever prints meanwhile calls `clear` first."""
    if _is_hidden or not (shown and sys.stderr.isatty()):
        yield
        return
    began, done = time.monotonic(), threading.Event()

    def draw() -> None:
        while not done.wait(_REDRAW_SECONDS):
            with _lock:
                if not done.is_set() and (now := time.monotonic()) - _since >= _SILENCE:
                    _show(f"{doing() if callable(doing) else doing}... {now - began:.0f} s")

    clear()
    threading.Thread(target=draw, daemon=True).start()
    try:
        yield
    finally:
        done.set()
        clear()


def clear() -> None:
    global _since
    with _lock:
        _since = time.monotonic()
        if _width:
            _show("")


def _show(text: str) -> None:
    global _width
    print(f"\r{text:{_width}}\r", end="", file=sys.stderr, flush=True)
    _width = len(text)

"""A batch's progress, rate and time left, for a terminal, a notebook or a caller's function."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

# Called with the deals done and their total, which is None while it is not known.
Report: TypeAlias = Callable[[int, int | None], object]
Progress: TypeAlias = bool | Report

_REDRAW_SECONDS = 0.2


@contextmanager
def reporter(progress: Progress) -> Iterator[Report]:
    """Deals that are done by the first report are an earlier run's, and not part of the rate."""
    if callable(progress) or not progress:
        yield progress if callable(progress) else lambda done, total: None
        return
    start, began, drawn = None, 0.0, -_REDRAW_SECONDS

    def report(done: int, total: int | None) -> None:
        nonlocal start, began, drawn
        if start is None:
            start, began = done, time.monotonic()
        elapsed = max(time.monotonic() - began, 1e-3)
        if elapsed - drawn >= _REDRAW_SECONDS or done == total:
            drawn, share = elapsed, min(1, done / total) if total else None
            draw(share, describe(done, total, (done - start) / elapsed))

    with _notebook() if _in_notebook() else _terminal() as draw:
        yield report


def describe(done: int, total: int | None, rate: float) -> str:
    text = f"{done:,} deals" if total is None else f"{done:,} of {total:,} deals"
    text += f", {rate:,.{0 if rate >= 100 else 1}f}/s"
    if total is None or not rate:
        return text
    minutes, seconds = divmod(round(max(0, total - done) / rate), 60)
    return f"{text}, {minutes // 60:,}:{minutes % 60:02}:{seconds:02} left"


# Draws the share done, if that is known, and a line of text.
_Draw: TypeAlias = Callable[[float | None, str], None]


@contextmanager
def _terminal() -> Iterator[_Draw]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(bar_width=20),
        progress.TextColumn("{task.description}"),
        console=console,
        refresh_per_second=1 / _REDRAW_SECONDS,
        transient=console.is_terminal,
        redirect_stdout=False,
    )
    task = bar.add_task("starting", total=None)

    def draw(share: float | None, text: str) -> None:
        total = None if share is None else 1
        bar.update(task, total=total, completed=share, description=text, refresh=True)

    with bar:
        yield draw


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextmanager
def _notebook() -> Iterator[_Draw]:
    """An output that updates in place. Rich's own would need ipywidgets."""
    from IPython.display import display

    output = display({"text/plain": ""}, raw=True, display_id=True)

    def draw(share: float | None, text: str) -> None:
        value = "" if share is None else f' value="{share:.4f}"'
        html = f"<progress{value}></progress> {text}"
        output.update({"text/plain": text, "text/html": html}, raw=True)

    yield draw

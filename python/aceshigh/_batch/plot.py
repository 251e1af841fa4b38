"""The distribution of `left` as a picture."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from .._extras import require
from ..errors import InputError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FORMATS = {".png", ".svg", ".pdf", ".eps", ".jpg", ".jpeg", ".webp"}
_WIN_COLOUR, _LOSS_COLOUR = "#1b7f5c", "#8494a7"


def check(file: str | os.PathLike[str]) -> None:
    require("matplotlib")
    path = Path(file)
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"{path} names no picture format: end it in .png, .svg or .pdf")
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise InputError(
            f"cannot write {path}: it must be a file in a folder that you may write to"
        )


def draw(counts: list[int], deals: int, title: str) -> Figure:
    # Without pyplot, no window opens and no global state changes.
    figure: Figure = require("matplotlib.figure").Figure(figsize=(8, 4.5), layout="constrained")
    ticker = require("matplotlib.ticker")
    shares = [count / max(1, deals) for count in counts]
    worst = max((left for left, share in enumerate(shares) if share), default=0)

    axes = figure.subplots()
    axes.bar(range(worst + 1), shares[: worst + 1], color=[_WIN_COLOUR, *[_LOSS_COLOUR] * worst])
    axes.set_title(title, parse_math=False, wrap=True)
    axes.set_xlabel("Cards left besides the aces (0 is a win)")
    axes.set_ylabel("Share of deals")
    axes.xaxis.set_major_locator(ticker.MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    return figure

"""The distribution of `left` as a picture."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .._extras import require
from ..errors import InputError, UnprovenError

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


def draw(
    entries: Sequence[tuple[str, list[int] | None]],
    deals: int,
    title: str,
    file: str | os.PathLike[str] | None,
) -> Figure:
    """Each entry is a name and its `left_counts`. One is drawn as bars, and several as lines."""
    if file is not None:
        check(file)
    shares = []
    for _, counts in entries:
        if counts is None:
            raise UnprovenError('a plot shows the distribution of `left`: pass goal="score"')
        shares.append([count / max(1, deals) for count in counts])
    worst = max((left for each in shares for left, share in enumerate(each) if share), default=0)

    # Without pyplot, no window opens and no global state changes.
    figure: Figure = require("matplotlib.figure").Figure(figsize=(8, 4.5), layout="constrained")
    ticker, axes = require("matplotlib.ticker"), figure.subplots()
    if len(entries) == 1:
        colours = [_WIN_COLOUR, *[_LOSS_COLOUR] * worst]
        axes.bar(range(worst + 1), shares[0][: worst + 1], color=colours)
    else:
        for each in shares:
            axes.plot(each[: worst + 1], marker="o", markersize=4, label="entry")
        for text, (name, _) in zip(axes.legend().get_texts(), entries, strict=True):
            text.set(text=textwrap.fill(name, 40), parse_math=False)
    # Matplotlib's own wrapping would read dollar signs as mathematics.
    axes.set_title(
        "\n".join(textwrap.fill(line, 75) for line in title.splitlines()), parse_math=False
    )
    axes.set_xlabel("Cards left besides the aces (0 is a win)")
    axes.set_ylabel("Share of deals")
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_locator(ticker.MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    if file is not None:
        figure.savefig(file, dpi=150)
    return figure

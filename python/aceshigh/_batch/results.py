"""The answers for many deals, as columns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core import Rules
from ..errors import UnprovenError
from .block import Block, deal_column
from .estimate import Odds, tally
from .job import Answers, Job

_WON, _LOST, _UNKNOWN, _INVALID = range(4)


class Results:
    """One row a deal, in input order. Its smallest `left` lies from `left_min` to `left_max`.

    The columns are NumPy arrays without nulls.
    """

    def __init__(self, job: Job, blocks: Sequence[Block], answers: Answers) -> None:
        # Without the player's function, which may not pickle.
        self._job = job if isinstance(job.player, str) else replace(job, player="")
        self._blocks = blocks
        self._answers = answers

    @property
    def rules(self) -> Rules:
        """The rules that the answers hold for."""
        return self._job.rules

    @property
    def player(self) -> str:
        """The player's name; "perfect" for the solver."""
        return self._job.player_name

    @property
    def left_min(self) -> NDArray[np.uint8]:
        """No line leaves fewer cards."""
        return self._answers.left_min

    @property
    def left_max(self) -> NDArray[np.uint8]:
        """Some line leaves at most this many."""
        return self._answers.left_max

    @property
    def nodes(self) -> NDArray[np.uint64]:
        """The positions searched."""
        return self._answers.nodes

    @property
    def moves(self) -> list[str] | None:
        """With `moves=True`: each deal's best line, joined by spaces; empty if none was found."""
        return self._answers.moves

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """Each deal's verdict: winnable, unwinnable, unknown or invalid; a player's won or lost."""
        return np.array(self._status_names())[self._status_codes()]

    @property
    def winnable(self) -> NDArray[np.bool_]:
        """Whether each deal can be won, or the player won it. Raises UnprovenError on unknowns."""
        self._require((self.left_min > 0) | (self.left_max == 0), "the verdict", "raise max_nodes")
        won: NDArray[np.bool_] = self.left_max == 0
        return won

    @property
    def left(self) -> NDArray[np.uint8]:
        """Each deal's smallest `left`. Raises UnprovenError unless all are proven."""
        fix = "raise max_nodes" if self._job.goal == "score" else 'pass goal="score"'
        self._require(self.left_min == self.left_max, "`left`", fix)
        return self.left_max

    def odds(self) -> Odds:
        """The win rate over the valid rows, with its interval."""
        valid = self._valid()
        kept = Answers(self.left_min[valid], self.left_max[valid], self.nodes[valid], None)
        return tally(self._job, kept)

    def to_dict(self) -> dict[str, Any]:
        """The columns of `aceshigh batch`, for pandas or Polars. An unproven `left` is None."""
        columns: dict[str, Any] = {}
        if self._blocks and self._blocks[0].ids is not None:
            columns["id"] = [name for block in self._blocks for name in block.ids or ()]
        # A list, since NaN is no null to Polars and it ignores a NumPy mask.
        left = self.left_max.astype(object)
        left[self.left_min != self.left_max] = None
        columns |= {
            "deal": deal_column(self._blocks),
            "status": self.status,
            "left": left.tolist(),
            "left_min": self.left_min,
            "left_max": self.left_max,
            "nodes": self.nodes,
        }
        return columns if self.moves is None else {**columns, "moves": self.moves}

    def __len__(self) -> int:
        return len(self.nodes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        ours, theirs = self.to_dict(), other.to_dict()
        alike = self.rules == other.rules and ours.keys() == theirs.keys()
        return alike and all(np.array_equal(ours[name], theirs[name]) for name in ours)

    def __repr__(self) -> str:
        counts = zip(np.bincount(self._status_codes()), self._status_names(), strict=False)
        found = ", ".join(f"{count:,} {name}" for count, name in counts if count)
        player = "" if self._job.is_perfect else f" of {self.player}"
        return f"<Results{player} under {self.rules}: {found or 'no deals'}>"

    def _status_names(self) -> list[str]:
        decided = ["winnable", "unwinnable"] if self._job.is_perfect else ["won", "lost"]
        return [*decided, "unknown", "invalid"]

    def _status_codes(self) -> NDArray[np.uint8]:
        codes = np.full(len(self), _UNKNOWN, np.uint8)
        codes[self.left_max == 0] = _WON
        codes[self.left_min > 0] = _LOST
        codes[~self._valid()] = _INVALID
        return codes

    def _valid(self) -> NDArray[np.bool_]:
        masks = (np.ones(b.size, bool) if b.valid is None else b.valid for b in self._blocks)
        return np.concatenate([np.empty(0, bool), *masks])

    def _require(self, proven: NDArray[np.bool_], what: str, fix: str) -> None:
        if proven.all():
            return
        if not self._valid().all():
            fix = "correct the invalid rows"
        raise UnprovenError(
            f"{what} is unproven for {np.count_nonzero(~proven):,} of {len(self):,} deals: "
            f"{fix}, or use .status, .left_min and .left_max"
        )


def joined(job: Job, chunks: Sequence[Results]) -> Results:
    blocks = [block for chunk in chunks for block in chunk._blocks]
    return Results(job, blocks, job.join([chunk._answers for chunk in chunks]))


def of_block(job: Job, block: Block, answers: Answers) -> Results:
    """The results of a block, from the answers for its valid rows."""
    if block.valid is None:
        return Results(job, [block], answers)
    spread = job.blank(block.size)
    spread.left_min[block.valid] = answers.left_min
    spread.left_max[block.valid] = answers.left_max
    spread.nodes[block.valid] = answers.nodes
    if spread.moves is not None and answers.moves is not None:
        for row, line in zip(np.flatnonzero(block.valid), answers.moves, strict=True):
            spread.moves[row] = line
    return Results(job, [block], spread)

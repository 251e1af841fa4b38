"""The answers for many deals, as columns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core import UNPROVEN, Rows, Rules, columns, statuses
from ..errors import UnprovenError
from .estimate import Odds, tally
from .job import INVALID, LOST, WON, Answers, Block, Job


class Results:
    """One row a deal, in input order. Its smallest `left` lies from `left_min` to `left_max`.

    The columns are NumPy arrays without nulls.
    """

    def __init__(self, job: Job, parts: Sequence[tuple[Block, Answers]]) -> None:
        # Without the player's function, which may not pickle.
        self._job = job if isinstance(job.player, str) else replace(job, player="")
        self._blocks = [block for block, _ in parts]
        self._answers = job.join([answers for _, answers in parts])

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
        return self._small("left_min")

    @property
    def left_max(self) -> NDArray[np.uint8]:
        """Some line leaves at most this many."""
        return self._small("left_max")

    @property
    def nodes(self) -> NDArray[np.uint64]:
        """The positions searched."""
        nodes: NDArray[np.uint64] = self._answers["nodes"]
        return nodes

    @property
    def moves(self) -> list[str] | None:
        """With `moves=True`: each deal's best line, joined by spaces; empty if none was found."""
        return self._answers.get("moves")

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """Each deal's verdict: winnable, unwinnable, unknown or invalid; a player's won or lost."""
        return np.array(statuses(not self._job.is_perfect))[self._small("status")]

    @property
    def winnable(self) -> NDArray[np.bool_]:
        """Whether each deal can be won, or the player won it. Raises UnprovenError on unknowns."""
        won: NDArray[np.bool_] = self._small("status") == WON
        self._require(won | (self._small("status") == LOST), "the verdict", "raise max_nodes")
        return won

    @property
    def left(self) -> NDArray[np.uint8]:
        """Each deal's smallest `left`. Raises UnprovenError unless all are proven."""
        fix = "raise max_nodes" if self._job.goal == "score" else 'pass goal="score"'
        self._require(self._small("left") != UNPROVEN, "`left`", fix)
        return self._small("left")

    def odds(self) -> Odds:
        """The win rate over the valid rows, with its interval."""
        return tally(self._job, self._answers)

    def to_dict(self) -> dict[str, Any]:
        """The columns of `aceshigh batch`, for pandas or Polars. An unproven `left` is None."""
        found = {name: self._column(name, kind) for name, kind in columns()}
        return {name: column for name, column in found.items() if column is not None}

    def __len__(self) -> int:
        return len(self.nodes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        ours, theirs = self.to_dict(), other.to_dict()
        alike = self.rules == other.rules and ours.keys() == theirs.keys()
        return alike and all(np.array_equal(ours[name], theirs[name]) for name in ours)

    def __repr__(self) -> str:
        names = statuses(not self._job.is_perfect)
        counts = zip(np.bincount(self._small("status")), names, strict=False)
        found = ", ".join(f"{count:,} {name}" for count, name in counts if count)
        player = "" if self._job.is_perfect else f" of {self.player}"
        return f"<Results{player} under {self.rules}: {found or 'no deals'}>"

    def _small(self, name: str) -> NDArray[np.uint8]:
        column: NDArray[np.uint8] = self._answers[name]
        return column

    def _column(self, name: str, kind: str) -> Any:
        match kind:
            case "id":
                rows = [block for block in self._blocks if isinstance(block, Rows)]
                return [id for block in rows for id in block.ids()] or None
            case "deal":
                return _deal_column(self._blocks)
            case "status":
                return self.status
            case "score":
                # A list, since NaN is no null to Polars and it ignores a NumPy mask.
                scores = self._small(name).astype(object)
                scores[self._small(name) == UNPROVEN] = None
                return scores.tolist()
        return self._answers.get(name)

    def _require(self, proven: NDArray[np.bool_], what: str, fix: str) -> None:
        if proven.all():
            return
        if INVALID in self._small("status"):
            fix = "correct the invalid rows"
        raise UnprovenError(
            f"{what} is unproven for {np.count_nonzero(~proven):,} of {len(self):,} deals: "
            f"{fix}, or use .status, .left_min and .left_max"
        )


def _deal_column(blocks: Sequence[Block]) -> NDArray[np.uint64] | list[str]:
    """The blocks' seeds if they hold nothing else, or else their names as text."""
    if any(isinstance(block, Rows) for block in blocks):
        names = (b.names() if isinstance(b, Rows) else map(str, b) for b in blocks)
        return list(chain.from_iterable(names))
    seeds: list[Any] = [
        np.arange(len(b), dtype=np.uint64) + np.uint64(b.start) if isinstance(b, range) else b
        for b in blocks
    ]
    return np.concatenate([np.empty(0, np.uint64), *seeds])

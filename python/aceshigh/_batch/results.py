"""The answers for many deals, as columns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, chain, islice
from typing import TYPE_CHECKING, Any

from .._core import Answers, Chunk, Rules, decks, statuses
from .._format.html import paragraphs, table
from ..errors import UnprovenError
from .estimate import Odds, tally
from .job import Job

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_ROWS_SHOWN = 10


class Results:
    """One row a deal, in input order. Its smallest `left` lies from `left_min` to `left_max`.

    The columns are NumPy arrays without nulls.
    """

    def __init__(self, job: Job, parts: Sequence[Answers]) -> None:
        # Without the player's function, which may not pickle.
        self._job = job if job.is_perfect else replace(job, player="")
        self._parts = [part for part in parts if len(part)] or [Answers(Chunk(), b"", [])]

    @property
    def rules(self) -> Rules:
        """The rules that the answers hold for."""
        return self._job.rules

    @property
    def player(self) -> str:
        """The player's name; "perfect" for the solver."""
        return self._job.player_name

    @cached_property
    def left_min(self) -> NDArray[np.int64]:
        """No line leaves fewer cards."""
        return self._array("left_min")

    @cached_property
    def left_max(self) -> NDArray[np.int64]:
        """Some line leaves at most this many."""
        return self._array("left_max")

    @cached_property
    def nodes(self) -> NDArray[np.int64]:
        """The positions searched."""
        return self._array("nodes")

    @cached_property
    def moves(self) -> list[str] | None:
        """With `moves=True`: each deal's best line, joined by spaces; empty if none was found."""
        return self._column("moves") if self._job.moves else None

    @cached_property
    def shortest(self) -> NDArray[np.bool_] | None:
        """With `shortest=True`: whether each line is proven shortest."""
        return self._array("shortest") if self._job.shortest else None

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """Each deal's verdict: winnable, unwinnable, unknown or invalid; a player's won or lost."""
        import numpy

        return numpy.take(statuses(not self._job.is_perfect), self._array("status"))

    @cached_property
    def winnable(self) -> NDArray[np.bool_]:
        """Whether each deal can be won, or the player won it. Raises UnprovenError on unknowns."""
        self._require(["won", "lost"], "the verdict", "raise max_nodes")
        return self.left_max < 1

    @cached_property
    def left(self) -> NDArray[np.int64]:
        """Each deal's smallest `left`. Raises UnprovenError unless all are proven."""
        fix = "raise max_nodes" if self._job.goal == "score" else 'pass goal="score"'
        self._require(range(4 * self.rules.ranks), "`left`", fix)
        return self.left_max.copy()

    def decks(self) -> NDArray[np.uint8]:
        """Each deal's card indexes, as `decks` gives them. Raises InputError on an invalid row."""
        return decks([part.chunk for part in self._parts], self.rules)

    def odds(self) -> Odds:
        """The win rate over the valid rows, with its interval."""
        starts = [part.chunk.run_start for part in self._parts]
        first = starts[0] or 0
        is_run = starts == [*accumulate(map(len, self._parts[:-1]), initial=first)]
        return tally(self._job, self._counts, range(first, 2**64) if is_run else None)

    def to_dict(self) -> dict[str, Any]:
        """The columns of `aceshigh batch`, for pandas or Polars. An unproven `left` is None."""
        names = self._job.columns(has_ids=bool(self._parts[0].chunk[:1].ids()))
        return {name: self.status if name == "status" else self._column(name) for name in names}

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        ours, theirs = self.to_dict(), other.to_dict()
        alike = self.rules == other.rules and ours.keys() == theirs.keys()
        # As text, since a seed may be held as a number or as its name.
        return alike and all([*map(str, ours[name])] == [*map(str, theirs[name])] for name in ours)

    def __repr__(self) -> str:
        return f"<{self._summary()}>"

    def _repr_html_(self) -> str:
        first = Results(self._job, self._parts[:_ROWS_SHOWN]).to_dict()
        rest = len(self) - _ROWS_SHOWN
        html = table(self._summary(), first, islice(zip(*first.values(), strict=True), _ROWS_SHOWN))
        return html + paragraphs([f"and {rest:,} more" if rest > 0 else None])

    def _array(self, name: str) -> NDArray[Any]:
        import numpy

        return numpy.concatenate([part.column(name) for part in self._parts])

    def _column(self, name: str) -> Any:
        parts = [part.column(name) for part in self._parts]
        if not any(isinstance(part, list) for part in parts):
            return self._array(name)
        # Seeds beside other deals are text too.
        return [*chain(*(it if isinstance(it, list) else map(str, it) for it in parts))]

    @cached_property
    def _counts(self) -> Counter[str | int]:
        return sum((Counter(part.counts()) for part in self._parts), Counter())

    def _summary(self) -> str:
        names = zip(statuses(True), statuses(not self._job.is_perfect), strict=True)
        counts = ((self._counts[status], name) for status, name in names)
        found = ", ".join(f"{count:,} {name}" for count, name in counts if count)
        player = "" if self._job.is_perfect else f" of {self.player}"
        return f"Results{player} under {self.rules}: {found or 'no deals'}"

    def _require(self, proven: Sequence[str | int], what: str, fix: str) -> None:
        counts = self._counts
        if unproven := len(self) - sum(counts[kind] for kind in proven):
            fix = "correct the invalid rows" if counts["invalid"] else fix
            raise UnprovenError(
                f"{what} is unproven for {unproven:,} of {len(self):,} deals: "
                f"{fix}, or use .status, .left_min and .left_max"
            )

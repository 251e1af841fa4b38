"""What to do with each deal, and doing it on this machine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._core import Rules
from .._solve import Goal
from .block import Deals, count


class Answers(NamedTuple):
    """The core's columns for some deals."""

    left_min: NDArray[np.uint8]
    left_max: NDArray[np.uint8]
    nodes: NDArray[np.uint64]
    moves: list[str] | None


@dataclass(frozen=True)
class Job:
    """Everything that an answer depends on, apart from the deal."""

    rules: Rules
    goal: Goal
    max_nodes: int | None
    moves: bool

    @property
    def most_left(self) -> int:
        return 4 * (self.rules.ranks - 1)

    def check(self, threads: int) -> None:
        """Have the core refuse bad settings, before a file or a cluster is touched."""
        for _ in self.run(range(0), threads):
            pass

    def run(self, deals: Deals, threads: int) -> Iterator[Answers]:
        """The answers in order. Some come every tenth of a second, be it none."""
        batch = _core.Batch(
            (deals.start % 2**64, count(deals)) if isinstance(deals, range) else deals,
            self.rules,
            goal=self.goal,
            max_nodes=self.max_nodes,
            moves=self.moves,
            threads=threads,
        )
        with closing(batch):
            yield from map(Answers._make, batch)

    def blank(self, size: int) -> Answers:
        """Answers that prove nothing."""
        return Answers(
            np.zeros(size, np.uint8),
            np.full(size, self.most_left, np.uint8),
            np.zeros(size, np.uint64),
            [""] * size if self.moves else None,
        )

    def join(self, parts: Sequence[Answers]) -> Answers:
        left_min, left_max, nodes, moves = zip(self.blank(0), *parts, strict=True)
        return Answers(
            np.concatenate(left_min),
            np.concatenate(left_max),
            np.concatenate(nodes),
            list(chain.from_iterable(moves)) if self.moves else None,
        )

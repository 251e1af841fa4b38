"""What to do with each deal, and doing it on this machine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._core import Rules
from .._game import RulesLike
from .._players import PLAYERS, Player, play_batch, player_name
from .._solve import Goal
from ..errors import PlayerError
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
    player: Player
    player_name: str
    # Of the player's file, if it has one: another machine or a later run may hold other text.
    player_sha256: str | None

    @classmethod
    def of(
        cls, rules: RulesLike, goal: Goal, max_nodes: int | None, moves: bool, player: Player
    ) -> Job:
        name, digest = player_name(player), None
        if isinstance(player, str) and player not in PLAYERS:
            file, _, function = player.rpartition(":")
            player = f"{Path(file).absolute()}:{function}"
            digest = _digest(player)
        return cls(Rules.preset(rules), goal, max_nodes, moves, player, name, digest)

    @property
    def is_perfect(self) -> bool:
        return self.player == "perfect"

    @property
    def most_left(self) -> int:
        return 4 * (self.rules.ranks - 1)

    def check(self, threads: int) -> None:
        """Have the core refuse bad settings, before a file or a cluster is touched."""
        self._solve((0, 0), threads).close()

    def run(self, deals: Deals, threads: int) -> Iterator[Answers]:
        """The answers in order. Some come every tenth of a second, be it none."""
        given = (deals.start % 2**64, count(deals)) if isinstance(deals, range) else deals
        start = self._solve if self.is_perfect else self._play
        with closing(start(given, threads)) as batch:
            yield from map(Answers._make, batch)

    def _play(self, deals: _core._Deals, threads: int) -> _core.Batch | _core.StrategyBatch:
        if self.player_sha256 is not None and _digest(str(self.player)) != self.player_sha256:
            raise PlayerError(f"{self.player} has changed, or a worker lacks the same file")
        return play_batch(deals, self.rules, self.player, moves=self.moves, threads=threads)

    def _solve(self, deals: _core._Deals, threads: int) -> _core.Batch:
        return _core.Batch(
            deals,
            self.rules,
            goal=self.goal,
            max_nodes=self.max_nodes,
            moves=self.moves,
            threads=threads,
        )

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


def _digest(reference: str) -> str | None:
    try:
        return sha256(Path(reference.rpartition(":")[0]).read_bytes()).hexdigest()
    except OSError:
        return None

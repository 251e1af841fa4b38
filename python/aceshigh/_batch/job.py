"""What to do with each deal, and doing it on this machine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._core import Rows, Rules
from .._game import RulesLike
from .._players import PLAYERS, Player, play_batch, player_name
from .._solve import Goal
from ..errors import PlayerError

# A run of deals: consecutive seeds, any seeds, or anything else.
Block: TypeAlias = range | NDArray[np.uint64] | Rows
# The core's columns for a run of deals, by name.
Answers: TypeAlias = dict[str, Any]

WON, LOST, UNKNOWN, INVALID = map(_core.statuses(True).index, ["won", "lost", "unknown", "invalid"])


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
        cls, rules: RulesLike | None, goal: Goal, max_nodes: int | None, moves: bool, player: Player
    ) -> Job:
        name, digest = player_name(player), None
        if isinstance(player, str) and player not in PLAYERS:
            file, _, function = player.rpartition(":")
            player = f"{Path(file).absolute()}:{function}"
            digest = _digest(player)
        chosen = Rules() if rules is None else Rules.preset(rules)
        return cls(chosen, goal, max_nodes, moves, player, name, digest)

    @property
    def is_perfect(self) -> bool:
        return self.player == "perfect"

    @property
    def most_left(self) -> int:
        return 4 * (self.rules.ranks - 1)

    def settings(self) -> dict[str, Any]:
        """What the record of a run says of its job."""
        return {
            "rules_name": str(self.rules),
            "rules": self.rules.to_dict(),
            "goal": self.goal,
            "max_nodes": _core.DEFAULT_MAX_NODES if self.max_nodes is None else int(self.max_nodes),
            "default_budget": self.max_nodes is None,
            "player": self.player_name,
            "player_sha256": self.player_sha256,
        }

    def check(self, threads: int) -> None:
        """Have the core refuse bad settings, before a file or a cluster is touched."""
        self._solve(range(0), threads).close()

    def run(self, deals: Block, threads: int) -> Iterator[Answers]:
        """The answers in order. Some come every tenth of a second, be it none."""
        start = self._solve if self.is_perfect else self._play
        with closing(start(deals, threads)) as batch:
            yield from batch

    def _play(self, deals: Block, threads: int) -> _core.Batch | _core.StrategyBatch:
        if self.player_sha256 is not None and _digest(str(self.player)) != self.player_sha256:
            raise PlayerError(f"{self.player} has changed, or a worker lacks the same file")
        return play_batch(deals, self.rules, self.player, moves=self.moves, threads=threads)

    def _solve(self, deals: Block, threads: int) -> _core.Batch:
        goal, budget, moves = self.goal, self.max_nodes, self.moves
        return _core.Batch(
            deals, self.rules, goal=goal, max_nodes=budget, moves=moves, threads=threads
        )

    def join(self, parts: Sequence[Answers]) -> Answers:
        def joined(columns: list[Any]) -> Any:
            is_text = isinstance(columns[0], list)
            return list(chain.from_iterable(columns)) if is_text else np.concatenate(columns)

        empty = _core.no_answers(self.moves)
        return {name: joined([part[name] for part in (empty, *parts)]) for name in empty}


def _digest(reference: str) -> str | None:
    try:
        return sha256(Path(reference.rpartition(":")[0]).read_bytes()).hexdigest()
    except OSError:
        return None

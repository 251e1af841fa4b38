"""What to do with each deal, and doing it on this machine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any

from .. import _core
from .._core import Answers, Chunk, Rules
from .._game import RulesLike
from .._player.file import PlayerFile
from .._player.kinds import PLAYERS, Player, is_policy, player_name
from .._solver.solve import Goal
from ..errors import InputError

# So many chunks wait in the pool, so that no thread runs out of work.
_BACKLOG = 3
# The games that a policy plays in step, at first and at most. A small group soon shows a fault or a
# first result, and a large one hides the cost of a call while its arrays still fit in the cache.
_FIRST_GROUP, _LARGEST_GROUP = 256, 4096


@dataclass(frozen=True)
class Job:
    """Everything that an answer depends on, apart from the deal."""

    rules: Rules
    goal: Goal
    max_nodes: int | None
    moves: bool
    player: Player | PlayerFile
    player_name: str
    shortest: bool = False

    @classmethod
    def of(
        cls,
        rules: RulesLike | None,
        goal: Goal,
        max_nodes: int | None,
        moves: bool,
        player: Player,
        shortest: bool = False,
    ) -> Job:
        name = player_name(player)
        if shortest and player != "perfect":
            raise InputError(f"only perfect finds shortest lines: {name} plays a deal just once")
        found = player if callable(player) or player in PLAYERS else PlayerFile.at(player)
        chosen = Rules() if rules is None else Rules.preset(rules)
        if shortest:
            # The shortest of the lines with the smallest `left`. A bad goal is still refused.
            goal, moves = "score" if goal == "win" else goal, True
        return cls(chosen, goal, max_nodes, moves, found, name, shortest)

    @property
    def is_perfect(self) -> bool:
        return self.player == "perfect"

    @property
    def budget(self) -> int:
        return _core.DEFAULT_MAX_NODES if self.max_nodes is None else int(self.max_nodes)

    def columns(self, has_ids: bool) -> list[str]:
        """The columns of its results."""
        names = ["id"] * has_ids + ["deal", "status", "left", "left_min", "left_max", "nodes"]
        return names + ["shortest"] * bool(self.shortest) + ["moves"] * bool(self.moves)

    def settings(self) -> dict[str, Any]:
        """What the record of a run says of its job."""
        file = self.player if isinstance(self.player, PlayerFile) else None
        return {
            "rules_name": str(self.rules),
            "rules": self.rules.to_dict(),
            "goal": self.goal,
            "max_nodes": self.budget,
            "default_budget": self.max_nodes is None,
            "player": self.player_name,
            "player_sha256": file and file.sha256,
            **({"player_imports": file.imports} if file else {}),
        }

    def run(self, chunks: Iterable[Chunk], threads: int) -> Iterator[Answers]:
        """The answers in order. Some come every tenth of a second, be it none."""
        if not isinstance(self.player, str):
            yield from self._call(chunks)
            return
        with closing(_core.Batch(self, threads)) as batch:
            for chunk in chunks:
                batch.submit(chunk)
                yield from iter(partial(batch.take, _BACKLOG if len(chunk) else 0), None)
            yield from iter(partial(batch.take, 0), None)

    def _call(self, chunks: Iterable[Chunk]) -> Iterator[Answers]:
        function: Any = self.player.load() if isinstance(self.player, PlayerFile) else self.player
        play = _core.play_policy if is_policy(function) else _core.play_strategy
        done = 0
        for chunk in chunks:
            while len(chunk):
                group = min(max(done, _FIRST_GROUP), _LARGEST_GROUP)
                yield (answers := play(function, chunk[:group], bool(self.moves)))
                done, chunk = done + len(answers), chunk[len(answers) :]

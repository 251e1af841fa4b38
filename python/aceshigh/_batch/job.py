"""What to do with each deal, and doing it on this machine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .. import _core
from .._core import Answers, Rules
from .._game import RulesLike
from .._player.file import PlayerFile
from .._player.kinds import PLAYERS, Player, is_policy, player_name
from .._solver.solve import Goal
from ..errors import InputError

if TYPE_CHECKING:
    from .._core import _Block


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

    @property
    def query(self) -> dict[str, Any]:
        """What the solver is asked, as the core's keywords."""
        return {name: getattr(self, name) for name in ("goal", "max_nodes", "moves", "shortest")}

    def joined(self, parts: Iterable[Answers]) -> Answers:
        return Answers.joined(list(parts), self.moves, self.shortest)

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

    def check(self, threads: int) -> None:
        """Have the core refuse bad settings, before a file or a cluster is touched."""
        self._solve(range(0), threads).close()

    def run(self, deals: _Block, threads: int) -> Iterator[Answers]:
        """The answers in order. Some come every tenth of a second, be it none."""
        start = self._solve if self.is_perfect else self._play
        with closing(start(deals, threads)) as batch:
            yield from batch

    def _solve(self, deals: _Block, threads: int) -> _core.Batch:
        return _core.Batch(deals, self.rules, threads=threads, **self.query)

    def _play(
        self, deals: _Block, threads: int
    ) -> _core.Batch | _core.StrategyBatch | _core.PolicyBatch:
        player, moves = self.player, self.moves
        if isinstance(player, str):
            return _core.Batch.play(deals, self.rules, player, moves=moves, threads=threads)
        function = player.load() if isinstance(player, PlayerFile) else player
        batch = _core.PolicyBatch if is_policy(function) else _core.StrategyBatch
        return batch(deals, self.rules, function, moves=moves)

"""Every legal move of one position, judged with the stock's order known."""

from dataclasses import dataclass
from threading import Event
from typing import Any

from .. import _core
from .._core import Move, Rules
from .._format.saves import GameLike
from .._game import Game, RulesLike
from .solve import Bounds, Goal


@dataclass(frozen=True)
class Verdict(Bounds):
    """What is proven about the game after `move`."""

    move: Move

    def __str__(self) -> str:
        left = f"{self.left_min} to {self.left_max}" if self.left is None else self.left
        return f"{self.move!s:6}{self.status:12}{left} left"


@dataclass(frozen=True)
class Analysis:
    """A verdict for each legal move, in the order of `legal_moves()`."""

    moves: tuple[Verdict, ...]
    nodes: int
    rules: Rules

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh analyze --json` prints."""
        moves = [{"move": str(verdict.move), **verdict._bounds()} for verdict in self.moves]
        return {"moves": moves, "rules": self.rules.to_dict(), "nodes": self.nodes}

    def __str__(self) -> str:
        if not self.moves:
            return f"No move is legal under {self.rules}."
        heading = f"The best play after each move under {self.rules}, knowing the stock:"
        return "\n  ".join([heading, *map(str, self.moves)])


def analyze(
    game: GameLike,
    rules: RulesLike | None = None,
    *,
    goal: Goal = "score",
    max_nodes: int | None = None,
    timeout: float | None = None,
    cancel: Event | None = None,
) -> Analysis:
    """Judge every legal move: what `solve` would say after it, for less than those solves.

    `max_nodes` is the budget for each move. `timeout` and `cancel` end the whole analysis.
    """
    game = Game(game, rules)
    verdicts, nodes = _core.analyze(game, goal, max_nodes, (timeout, cancel))
    return Analysis(tuple([Verdict(*verdict) for verdict in verdicts]), nodes, game.rules)

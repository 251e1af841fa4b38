"""Solving one game with the stock's order known."""

from dataclasses import dataclass, field
from threading import Event
from typing import Any, Literal, TypeAlias

from .. import _core
from .._core import Move, Rules
from .._format.drawing import wrap_moves
from .._format.saves import GameLike
from .._format.svg import picture
from .._format.wording import count, texts
from .._game import Game, RulesLike
from ..errors import UnprovenError

Goal: TypeAlias = Literal["win", "score"]


@dataclass(frozen=True)
class Bounds:
    """What is proven about a game: its smallest `left` lies from `left_min` to `left_max`."""

    status: Literal["winnable", "unwinnable", "unknown"]
    left_min: int
    left_max: int

    @property
    def left(self) -> int | None:
        """The smallest `left`, or None unless it is proven."""
        return self.left_max if self.left_min == self.left_max else None

    def _bounds(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("status", "left", "left_min", "left_max")}


@dataclass(frozen=True)
class Solution(Bounds):
    """What is proven about one game: its smallest `left` lies from `left_min` to `left_max`.

    `moves` is the best line found. Played in `game`, it leaves exactly `left_max` cards. It is
    empty if the search ended without one, as it may for a lost deal under the goal "win".
    If the shortest line was asked for, `shortest` tells whether this is proven to be one.
    """

    moves: tuple[Move, ...] = field(repr=False)
    nodes: int
    _game: Game = field(repr=False, hash=False)
    shortest: bool | None = field(default=None, repr=False)

    @property
    def winnable(self) -> bool:
        """Whether the game can be won. Raises UnprovenError if the budget ran out first."""
        if self.status == "unknown":
            raise UnprovenError(f"undecided after {self.nodes:,} nodes: raise max_nodes or timeout")
        return self.status == "winnable"

    @property
    def game(self) -> Game:
        """A copy of the game that was solved, ready for `moves`."""
        return self._game.copy()

    @property
    def rules(self) -> Rules:
        """The rules that the answer holds for."""
        return self._game.rules

    def steps(self) -> str:
        """`moves` for a person to follow: a row for each deal, with each card's column."""
        return self._game.steps(self.moves)

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh solve --json` prints."""
        line = {"moves": texts(self.moves), "rules": self.rules.to_dict(), "nodes": self.nodes}
        return (
            self._bounds() | line | ({} if self.shortest is None else {"shortest": self.shortest})
        )

    def __str__(self) -> str:
        if self.shortest is None or not self.moves:
            return self._verdict()
        proof = "No line is shorter" if self.shortest else "The line is not proven shortest"
        if self.shortest and self.left:
            proof = "No line that leaves so few is shorter"
        moves = count(len(self.moves), "move")
        return f"{self._verdict()}\n{proof}: it has {moves}{self._ending()}."

    def _ending(self) -> str:
        """A line goes on after its last discard, to deal the stock and to spread the aces."""
        kinds = [move.kind for move in reversed(self.moves)]
        rest = kinds.index("discard") if "discard" in kinds else len(kinds)
        return (
            f", of which the last {rest} only finish the game"
            if rest > 1
            else ", of which the last only finishes the game" * rest
        )

    def _verdict(self) -> str:
        if self.status == "winnable":
            return f"Winnable under {self.rules}, by someone who knows the stock."
        cards = count(self.left_max, "card")
        if self.left is not None:
            return f"Unwinnable under {self.rules}: the best play leaves {cards}."
        found = f" The best line found leaves {cards}." if self.moves else ""
        if self.status == "unknown":
            return f"Unknown under {self.rules}: the budget ran out, of nodes or of time.{found}"
        return f"Unwinnable under {self.rules}.{found}"

    def _repr_svg_(self) -> str:
        end = self.game
        end.play_all(self.moves)
        tables = [("Start", self._game.position), ("End", end.position)]
        return picture(
            tables if self.moves else tables[:1],
            self.rules.cell,
            [*str(self).splitlines(), *wrap_moves(self.moves, 80)],
        )


def solve(
    deal: GameLike,
    rules: RulesLike | None = None,
    *,
    goal: Goal = "score",
    max_nodes: int | None = None,
    shortest: bool = False,
    timeout: float | None = None,
    cancel: Event | None = None,
) -> Solution:
    """Solve a deal, a seed, or a game from its present position.

    The goal "win" only decides the game; "score" proves its smallest `left`. The line has no fill
    that it could do without, and with `shortest` it has the fewest moves of all the best lines.

    The search reports what it has proven so far when it reaches `max_nodes`, after `timeout`
    seconds, or once another thread sets `cancel`.
    """
    game = Game(deal, rules)
    found = _core.solve(game, goal, max_nodes, shortest, (timeout, cancel))
    return Solution(*found[:-1], game, found[-1] if shortest else None)

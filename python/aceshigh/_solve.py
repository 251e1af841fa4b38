"""Solving one game with the stock's order known."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from . import _core
from ._core import Move, Rules
from ._game import DealLike, Game, RulesLike, as_game
from ._text.drawing import wrap_moves
from ._text.svg import picture
from .errors import UnprovenError

Goal: TypeAlias = Literal["win", "score"]


@dataclass(frozen=True)
class Solution:
    """What is proven about one game: its smallest `left` lies from `left_min` to `left_max`.

    `moves` is the best line found. Played in `game`, it leaves exactly `left_max` cards. It is
    empty if the search ended without one, as it may for a lost deal under the goal "win".
    """

    status: Literal["winnable", "unwinnable", "unknown"]
    left_min: int
    left_max: int
    moves: tuple[Move, ...] = field(repr=False)
    nodes: int
    _game: Game = field(repr=False, hash=False)

    @property
    def winnable(self) -> bool:
        """Whether the game can be won. Raises UnprovenError if the budget ran out first."""
        if self.status == "unknown":
            raise UnprovenError(f"undecided after {self.nodes:,} nodes: raise max_nodes")
        return self.status == "winnable"

    @property
    def left(self) -> int | None:
        """The smallest `left`, or None unless it is proven."""
        return self.left_max if self.left_min == self.left_max else None

    @property
    def game(self) -> Game:
        """A copy of the game that was solved, ready for `moves`."""
        return self._game.copy()

    @property
    def rules(self) -> Rules:
        """The rules that the answer holds for."""
        return self._game.rules

    def __str__(self) -> str:
        if self.status == "winnable":
            return f"Winnable under {self.rules}, by someone who knows the stock."
        if self.left is not None:
            return f"Unwinnable under {self.rules}: the best play leaves {_cards(self.left)}."
        found = f" The best line found leaves {_cards(self.left_max)}." if self.moves else ""
        if self.status == "unknown":
            return f"Unknown under {self.rules}: the budget ran out.{found}"
        return f"Unwinnable under {self.rules}.{found}"

    def _repr_svg_(self) -> str:
        end = self.game
        end.play_all(self.moves)
        tables = [("Start", self._game.position), ("End", end.position)]
        return picture(
            tables if self.moves else tables[:1], [str(self), *wrap_moves(self.moves, 80)]
        )


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def solve(
    deal: Game | DealLike,
    rules: RulesLike | None = None,
    *,
    goal: Goal = "score",
    max_nodes: int | None = None,
) -> Solution:
    """Solve a deal, a seed, or a game from its present position.

    The goal "win" only decides the game; "score" proves its smallest `left`. A search that
    reaches `max_nodes` reports what it has proven so far.
    """
    game = as_game(deal, rules)
    return Solution(*_core.solve(game._state, goal, max_nodes), game)

"""What went wrong in a game."""

from dataclasses import dataclass
from typing import Literal

from . import _core
from ._core import Move
from ._game import Game


@dataclass(frozen=True)
class Mistake:
    """A poor choice between two deals, judged only by what the player could know.

    `played` starts at `game.moves[index]` and left a `chance` to win. From the same table, `better`
    would have left `best_chance`.
    """

    index: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    chance: float
    best_chance: float
    exact: bool

    @property
    def cost(self) -> float:
        """The chance to win that was given away."""
        return self.best_chance - self.chance


@dataclass(frozen=True)
class Review:
    """A game judged twice: with the stock known, and, in `mistakes`, without.

    `status` is that of the game's start. If the game could be won until `game.moves[losing_move]`
    and not after it, `instead` wins from just before that move. `decided` is False if a search ran
    out of budget, so that there may be a losing move although none is named.
    """

    status: Literal["winnable", "unwinnable", "unknown"]
    losing_move: int | None
    instead: tuple[Move, ...]
    decided: bool
    mistakes: tuple[Mistake, ...]


def review(game: Game, *, max_nodes: int | None = None) -> Review:
    """Review the moves played so far. `max_nodes` is the budget of each of the solver's searches.

    Differences that are within the error of an estimate do not count as mistakes.
    """
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    state = game._state.copy()
    budget = _core.DEFAULT_MAX_NODES // 10 if max_nodes is None else max_nodes
    status, losing_move, instead, decided = _core.turning_point(state, budget)
    mistakes = tuple(
        Mistake(index, tuple(played), tuple(better), chance, best_chance, exact)
        for index, played, better, chance, best_chance, exact in _core.mistakes(state)
    )
    return Review(status, losing_move, tuple(instead), decided, mistakes)

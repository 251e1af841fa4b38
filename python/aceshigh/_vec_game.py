"""Many games that move in step, and many decks, as NumPy arrays."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._batch.job import Job
from ._batch.results import Results
from ._core import Rules
from ._format.reading import Numbers, Reading
from ._game import Game, RulesLike
from ._input.sources import ManyDeals, Source
from ._player.kinds import PLAYERS
from ._solver.solve import Goal
from .errors import InputError

_Some: TypeAlias = slice | range | list[int] | list[bool] | NDArray[Any]


def decks(
    deals: ManyDeals,
    rules: RulesLike | None = None,
    *,
    column: str | int | None = None,
    reverse: bool = False,
    numbers: Numbers | None = None,
) -> NDArray[np.uint8]:
    """The card indexes of each deal in dealt order: (n, 4 × ranks), as `solve_many` takes them.

    `deals` is anything that `solve_many` takes. Of the rules, only `ranks` matters.
    """
    source = Source(deals, Reading(column, reverse, numbers, rules, purpose="decks"))
    rules = source.rules
    return _core.decks(list(source.chunks), rules)


class Games:
    """Games that move in step, from the deals or games that `solve_many` takes.

    With C columns, action 0 deals, 1 + c discards from column c, and 1 + C + C × source + gap
    fills. Each read of an array makes a new one, which is yours to keep or to change.
    """

    # Whether the rules were given, and so override those of a game number.
    _is_ruled = True

    def __init__(
        self,
        deals: ManyDeals,
        rules: RulesLike | None = None,
        *,
        column: str | int | None = None,
        reverse: bool = False,
        numbers: Numbers | None = None,
    ) -> None:
        source = Source(deals, Reading(column, reverse, numbers, rules))
        self._is_ruled, rules = source.reading.rules is not None, source.rules
        self._state = _core.GamesState(list(source.chunks), rules)

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._state.rules

    @property
    def columns(self) -> NDArray[np.int8]:
        """(n, C, depth): card indexes, bottom card first, and then -1. The rules fix the depth.

        Where the rules have a cell, that is one more column.
        """
        return self._state.columns

    @property
    def unseen(self) -> NDArray[np.bool_]:
        """(n, 52): whether the card of each index is still in the stock."""
        return self._state.unseen

    @property
    def legal(self) -> NDArray[np.bool_]:
        """(n, 1 + C + C², and 2C more with a cell): whether each action is legal."""
        return self._state.legal

    @property
    def left(self) -> NDArray[np.int8]:
        """The non-aces not yet discarded, those in the stock included."""
        return self._state.left

    @property
    def won(self) -> NDArray[np.bool_]:
        """Whether only the four aces remain."""
        return self.left < 1

    @property
    def over(self) -> NDArray[np.bool_]:
        """Whether the stock is empty and no sequence of moves reaches a discard."""
        return self._state.over

    def step(self, actions: ArrayLike) -> None:
        """Play one action in each game. A game that is over ignores its action.

        An illegal action raises IllegalMoveError, which names its game, and then no game moves.
        """
        self._state.step(actions)

    def actions(
        self, player: str = "expert", *, max_nodes: int | None = None, threads: int | None = None
    ) -> NDArray[np.int64]:
        """What one of PLAYERS would do in each game, and 0 in those that are over.

        Followed step by step, a player plays the game that it does in `solve_many`. "perfect" sees
        the stock and leaves the fewest cards; it raises UnprovenError if `max_nodes` are too few.
        """
        if not isinstance(player, str):
            raise TypeError(
                f"expected a built-in player's name, not {type(player).__name__}: "
                "call a policy with columns, unseen and legal"
            )
        if player not in PLAYERS:
            choices = ", ".join(PLAYERS)
            raise InputError(f"{player[:60]!r} is not a built-in player: choose from {choices}")
        return self._state.actions(player, max_nodes, self._threads(threads, player))

    def chances(self, *, threads: int | None = None) -> NDArray[np.float32]:
        """Like `legal`: the chance after each action, as by `hint(effort=0)`; NaN if illegal."""
        return self._state.chances(self._threads(threads, "expert"))

    def analyze(
        self, *, max_nodes: int | None = None, threads: int | None = None
    ) -> NDArray[np.int8]:
        """Like `legal`: the smallest `left` after each action, knowing the stock; -1 if illegal.

        Raises UnprovenError if `max_nodes` are too few for some move.
        """
        return self._state.analyze(max_nodes, self._threads(threads, "perfect"))

    def solve(
        self,
        *,
        goal: Goal = "score",
        max_nodes: int | None = None,
        moves: bool = False,
        shortest: bool = False,
        threads: int | None = None,
    ) -> Results:
        """As `solve_many`, for the present positions. Any `moves` go on from there."""
        job = Job.of(self.rules, goal, max_nodes, moves, "perfect", shortest)
        return Results(job, [self._state.solve(job, self._threads(threads, "perfect"))])

    def reset(self, where: SupportsIndex | _Some, deals: ManyDeals) -> None:
        """Start new deals in some games: one for each that a mask, indexes or a slice picks.

        An error leaves all the games as they were.
        """
        source = Source(deals, Reading(rules=self.rules if self._is_ruled else None), self.rules)
        self._state.reset(self._picked(where), list(source.chunks))

    def copy(self) -> Games:
        """A copy, to be played on separately."""
        return self[:]

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Games:
        return self.copy()

    @overload
    def __getitem__(self, where: _Some) -> Games: ...  # type: ignore[overload-overlap]
    @overload
    def __getitem__(self, where: SupportsIndex) -> Game: ...
    def __getitem__(self, where: Any) -> Game | Games:
        """A copy of one game with its moves, or of those that a mask, indexes or a slice picks."""
        if isinstance(where, int | np.integer):
            if not -len(self) <= where < len(self):
                raise IndexError(f"there is no game {where} among {len(self):,}")
            return Game(self._state.game(int(where) % len(self)))
        games = Games.__new__(Games)
        games._state, games._is_ruled = self._state.take(self._picked(where)), self._is_ruled
        return games

    def __iter__(self) -> Iterator[Game]:
        return (self[game] for game in range(len(self)))

    def __len__(self) -> int:
        return len(self._state)

    def __repr__(self) -> str:
        counts = f"{len(self):,} in all, {self.over.sum():,} over, {self.won.sum():,} won"
        return f"<Games {self.rules}: {counts}>"

    def _picked(self, where: Any) -> NDArray[np.intp]:
        # NumPy reads a tuple as several axes, and games have one.
        picked = np.arange(len(self))[list(where) if isinstance(where, tuple) else where]
        if picked.ndim > 1:
            raise IndexError("pick games by a slice, or by a mask or indexes of one dimension")
        return np.atleast_1d(picked)

    def _threads(self, threads: int | None, player: str) -> int:
        return _core.default_threads(player == "perfect") if threads is None else threads

"""Many games that move in step, and many decks, as NumPy arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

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
    with closing(source.chunks) as chunks:
        return _core.decks(chunks, source.rules)


class Games(_core.BaseGames):
    """Games that move in step, from the deals or games that `solve_many` takes.

    With C columns, action 0 deals, 1 + c discards from column c, and 1 + C + C × source + gap
    fills with a top card. Any for a cell or for stacks follow. Each read of an array makes a new
    one, which is yours to keep or to change.
    """

    # Whether the rules were given, and so override those of a game number.
    _is_ruled: bool

    def __new__(
        cls,
        deals: ManyDeals,
        rules: RulesLike | None = None,
        *,
        column: str | int | None = None,
        reverse: bool = False,
        numbers: Numbers | None = None,
    ) -> Games:
        source = Source(deals, Reading(column, reverse, numbers, rules))
        is_ruled, rules = source.reading.rules is not None, source.rules
        return cls._of((list(source.chunks), []), rules, is_ruled)

    @classmethod
    def _of(cls, start: Any, rules: Rules, is_ruled: bool) -> Games:
        games = super().__new__(cls, start, rules)
        games._is_ruled = is_ruled
        return games

    @property
    def won(self) -> NDArray[np.bool_]:
        """Whether only the four aces remain."""
        return self.left < 1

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
        return self._actions(player, max_nodes, threads)

    def chances(self, *, threads: int | None = None) -> NDArray[np.float32]:
        """Like `legal`: the chance after each action, as by `hint(effort=0)`; NaN if illegal."""
        return self._chances(threads)

    def analyze(
        self, *, max_nodes: int | None = None, threads: int | None = None
    ) -> NDArray[np.int8]:
        """Like `legal`: the smallest `left` after each action, knowing the stock; -1 if illegal.

        Raises UnprovenError if `max_nodes` are too few for some move.
        """
        return self._analyze(max_nodes, threads)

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
        return Results(job, [self._solve(job, threads)])

    def reset(self, where: SupportsIndex | _Some, deals: ManyDeals) -> None:
        """Start new deals in some games: one for each that a mask, indexes or a slice picks.

        An error leaves all the games as they were.
        """
        source = Source(deals, Reading(rules=self.rules if self._is_ruled else None), self.rules)
        self._reset(self._picked(where), list(source.chunks))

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
            return Game(self._game(int(where) % len(self)))
        return self._of((self, self._picked(where)), self.rules, self._is_ruled)

    def __iter__(self) -> Iterator[Game]:
        return (self[game] for game in range(len(self)))

    def __reduce__(self) -> tuple[Callable[..., Games], tuple[object, ...]]:
        return self._of, (self._stored(), self.rules, self._is_ruled)

    def __repr__(self) -> str:
        counts = f"{len(self):,} in all, {self.over.sum():,} over, {self.won.sum():,} won"
        return f"<Games {self.rules}: {counts}>"

    def _picked(self, where: Any) -> NDArray[np.intp]:
        # NumPy reads a tuple as several axes, and games have one.
        picked = np.arange(len(self))[list(where) if isinstance(where, tuple) else where]
        if picked.ndim > 1:
            raise IndexError("pick games by a slice, or by a mask or indexes of one dimension")
        return np.atleast_1d(picked)

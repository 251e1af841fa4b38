"""A game that can be played move by move."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import SupportsIndex, TypeAlias

from . import _core
from ._core import Card, Deal, Move, Position, Rules, View
from ._format.drawing import draw
from ._format.svg import picture
from .errors import AcesHighError, IllegalMoveError, InputError

DealLike: TypeAlias = Deal | SupportsIndex | float | str | Iterable[Card | str | SupportsIndex]
MoveLike: TypeAlias = Move | str | tuple[int, int | None]
RulesLike: TypeAlias = Rules | str

PRESETS: Mapping[str, Rules] = MappingProxyType(dict(_core.presets()))


class Game:
    """A game with its first deal made. `deal` is anything that `Deal` takes, or a game's text.

    Unless given, the rules are those that the deal brings, as a game number does, or `aces-high`.
    """

    def __init__(self, deal: DealLike, rules: RulesLike | None = None) -> None:
        self._state = _core.GameState(deal, rules)

    @classmethod
    def from_position(
        cls,
        position: Position | str,
        stock: str | Iterable[Card | str] = (),
        rules: RulesLike = "aces-high",
    ) -> Game:
        """A game that starts at `position`. Cards neither there nor in `stock` are discarded."""
        return cls._of(_core.GameState.from_position(position, stock, rules))

    @classmethod
    def _of(cls, state: _core.GameState) -> Game:
        game = cls.__new__(cls)
        game._state = state
        return game

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._state.rules

    @property
    def position(self) -> Position:
        """The cards on the table."""
        return self._state.position

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """Each column's cards, bottom card first."""
        return self.position.columns

    @property
    def stock(self) -> tuple[Card, ...]:
        """The undealt cards, the next one first."""
        return self._state.stock

    @property
    def moves(self) -> list[Move]:
        """The moves played so far."""
        return self._state.moves

    @property
    def left(self) -> int:
        """The non-aces not yet discarded, those in the stock included."""
        return self._state.left

    @property
    def won(self) -> bool:
        """Whether only the four aces remain."""
        return self._state.won

    @property
    def over(self) -> bool:
        """Whether the stock is empty and no sequence of moves reaches a discard."""
        return self._state.over

    @property
    def view(self) -> View:
        """What a player can see: this game without the order of its stock."""
        return self._state.view

    def move(self, columns: MoveLike) -> Move:
        """The legal move between these columns, as `play` takes them."""
        return _core.legal_move(self.view, columns)[0]

    def source(self, move: MoveLike) -> int | None:
        """The index of the column that a legal move takes its card from, or None for the deal."""
        return _core.legal_move(self.view, move)[1]

    def legal_moves(self) -> list[Move]:
        """Every legal move: discards, fills, moves to the cell, and the deal."""
        return self._state.legal_moves()

    def is_legal(self, move: MoveLike) -> bool:
        """Whether `move` may be played now."""
        return self._state.is_legal(move)

    def play(self, move: MoveLike) -> None:
        """Play a move. An illegal one raises IllegalMoveError and changes nothing.

        By indexes into `columns`, `(source, gap)` fills a gap and `(source, None)` discards. A
        cell has the index after the last column.
        """
        self._state.play(move)

    def play_all(self, moves: str | Iterable[MoveLike]) -> None:
        """Play a line of moves, or none of them. An error gives the bad move's number."""
        state = self._state.copy()
        for number, move in enumerate(moves.split() if isinstance(moves, str) else moves, 1):
            try:
                state.play(move)
            except AcesHighError as error:
                raise error.within(f"move {number}") from None
        self._state = state

    def steps(self, moves: str | Iterable[MoveLike]) -> str:
        """A line from here for a person to follow: a row for each deal, with each card's column."""
        end = self.copy()
        end.play_all(moves)
        return self._state.steps(end.moves[len(self.moves) :])

    def undo(self) -> Move:
        """Take back the last move and return it."""
        move = self._state.undo()
        if move is None:
            raise IllegalMoveError("there is no move to undo")
        return move

    def copy(self) -> Game:
        """The same game, to be played on separately."""
        return self._of(self._state.copy())

    __copy__ = copy

    def restarted(self) -> Game:
        """A copy of this game before its first move."""
        return self._of(self._state.restarted())

    def __eq__(self, other: object) -> bool:
        return self._record() == other._record() if isinstance(other, Game) else NotImplemented

    def __str__(self) -> str:
        return f"{draw(self.position, self.rules.cell)}\n{self.rules}: {self._counts()}"

    def _repr_svg_(self) -> str:
        return picture([(str(self.rules), self.position)], self.rules.cell, [self._counts()])

    @property
    def _text(self) -> str:
        return self._state.text

    def _counts(self) -> str:
        return f"{len(self.stock)} in the stock, {self.left} left"

    def __repr__(self) -> str:
        return f"<Game {self.rules}: {self.position}, {len(self.stock)} in the stock>"

    def __reduce__(self) -> tuple[Callable[..., Game], tuple[object, ...]]:
        return _replay, self._record()

    def _record(self) -> tuple[Position, tuple[Card, ...], Rules, list[Move]]:
        start = self.restarted()
        return start.position, start.stock, self.rules, self.moves


def _replay(position: Position, stock: Iterable[Card], rules: Rules, moves: list[Move]) -> Game:
    game = Game.from_position(position, stock, rules)
    game.play_all(moves)
    return game


class Saved:
    """A game in another form, such as a save."""

    @property
    def game(self) -> Game:
        raise NotImplementedError

    @property
    def untyped(self) -> tuple[Card, ...]:
        raise NotImplementedError

    def _check_stock_is_known(self) -> None:
        """Raise InputError if this is a real deck with cards that nobody has seen yet."""
        if self.untyped:
            raise InputError("this game is played with real cards, and its stock is not known yet")


def as_game(game: Game | Saved | DealLike, rules: RulesLike | None) -> Game:
    """A copy of a game, or a new game of a deal. A game brings its own rules."""
    if not isinstance(game, (Game, Saved)):
        return Game(game, rules)
    if isinstance(game, Saved):
        game._check_stock_is_known()
    game = game.copy() if isinstance(game, Game) else game.game
    if rules is not None and Rules.preset(rules) != game.rules:
        raise InputError(f"this game is played under {game.rules}, not {rules}: leave out rules=")
    return game

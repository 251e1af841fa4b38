"""A game that can be played move by move."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import SupportsIndex, TypeAlias

from ._core import BaseGame, Card, Deal, Move, Position, Rules, presets
from ._format.drawing import draw
from ._format.svg import picture

DealLike: TypeAlias = Deal | SupportsIndex | float | str | Iterable[Card | str | SupportsIndex]
MoveLike: TypeAlias = Move | str | tuple[int, int | None]
RulesLike: TypeAlias = Rules | str

PRESETS: Mapping[str, Rules] = MappingProxyType(dict(presets()))


class Game(BaseGame):
    """A game with its first deal made: `Game(deal, rules=None)`.

    `deal` is anything that `Deal` takes, a game's text, a save, or a game to copy. Unless given,
    the rules are those that it brings, as a game number does, or `aces-high`.
    """

    @classmethod
    def from_position(
        cls,
        position: Position | str,
        stock: str | Iterable[Card | str] = (),
        rules: RulesLike = "aces-high",
    ) -> Game:
        """A game that starts at `position`. Cards neither there nor in `stock` are discarded."""
        return cls(cls._at(position, stock, rules))

    def copy(self) -> Game:
        """A copy, to be played on separately."""
        return type(self)(self)

    __copy__ = copy

    def restarted(self) -> Game:
        """A copy of this game before its first move."""
        return type(self)(self._restarted())

    def __str__(self) -> str:
        return f"{draw(self.position, self.rules.cell)}\n{self.rules}: {self._counts()}"

    def _repr_svg_(self) -> str:
        return picture([(str(self.rules), self.position)], self.rules.cell, [self._counts()])

    def _counts(self) -> str:
        return f"{len(self.stock)} in the stock, {self.left} left"

    def __repr__(self) -> str:
        return f"<Game {self.rules}: {self.position}, {len(self.stock)} in the stock>"

    def __reduce__(self) -> tuple[type[Game], tuple[str]]:
        return type(self), (self._text,)

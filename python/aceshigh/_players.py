"""Players by name, as functions, and as functions in files."""

from collections.abc import Callable
from typing import TypeAlias

from ._core import View, strategies
from ._game import MoveLike
from .errors import InputError

Strategy: TypeAlias = Callable[[View], MoveLike]
Player: TypeAlias = str | Strategy

PLAYERS: tuple[str, ...] = ("perfect", *strategies())


def player_name(player: Player) -> str:
    """How results name a player: one of PLAYERS, "file.py:function", or a function's name.

    Raises InputError if `player` is none of these, and PlayerError if its file does not run.
    """
    if callable(player):
        return str(getattr(player, "__name__", type(player).__name__))
    if player not in PLAYERS:
        function_of(player)
    return player


def function_of(player: Player) -> Strategy:
    """The function of a player that is not built in."""
    if callable(player):
        return player
    if not isinstance(player, str):
        raise TypeError(f"expected a player's name or a function, not {type(player).__name__}")
    if not player.rpartition(":")[0].lower().endswith(".py"):
        choices = ", ".join(PLAYERS)
        raise InputError(
            f"{player[:60]!r} is not a known player: choose from {choices} or file.py:function"
        )
    from ._player_file import PlayerFile

    return PlayerFile.at(player).load()

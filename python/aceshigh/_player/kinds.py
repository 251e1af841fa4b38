"""Players by name, as functions, and as functions in files."""

from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any, TypeAlias

from .. import _core
from .._core import View, policy_move
from .._game import MoveLike
from ..errors import InputError

Strategy: TypeAlias = Callable[[View], MoveLike]
# From the arrays `columns`, `unseen` and `legal` of some games to an action for each.
Policy: TypeAlias = Callable[[Any, Any, Any], Any]
Player: TypeAlias = str | Strategy | Policy

PLAYERS: tuple[str, ...] = ("perfect", *_core.PLAYERS)


def player_name(player: Player) -> str:
    """How results name a player: one of PLAYERS, "file.py:function", or a function's name.

    Raises InputError if `player` is none of these, and PlayerError if its file does not run.
    """
    if callable(player):
        return str(getattr(player, "__name__", type(player).__name__))
    if player not in PLAYERS:
        _loaded(player)
    return player


def function_of(player: Player) -> Strategy:
    """A player that is not built in, as a function of one view."""
    function = _loaded(player)
    return partial(policy_move, function) if is_policy(function) else function


def is_policy(function: Callable[..., object]) -> bool:
    """Whether `function` needs three arrays. One that can do with a view is a strategy."""
    # A decorator that takes anything leaves it to the function inside.
    for follow_wrapped in (False, True):
        if not _takes(function, 1, follow_wrapped):
            return _takes(function, 3, follow_wrapped)
        if not _takes(function, 3, follow_wrapped):
            break
    return False


def _takes(function: Callable[..., object], count: int, follow_wrapped: bool) -> bool:
    try:
        signature(function, follow_wrapped=follow_wrapped).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def _loaded(player: Player) -> Callable[..., Any]:
    if callable(player):
        return player
    if not isinstance(player, str):
        raise TypeError(f"expected a player's name or a function, not {type(player).__name__}")
    if not player.rpartition(":")[0].lower().endswith(".py"):
        choices = ", ".join(PLAYERS)
        raise InputError(
            f"{player[:60]!r} is not a known player: choose from {choices} or file.py:function"
        )
    from .file import PlayerFile

    return PlayerFile.at(player).load()

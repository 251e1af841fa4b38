"""Players by name, as functions, and as functions in files."""

from __future__ import annotations

import sys
import types
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from . import _core
from ._core import Move, Rules, View
from .errors import InputError, PlayerError

if TYPE_CHECKING:
    from ._core import _Block

Strategy: TypeAlias = Callable[[View], Move | str]
Player: TypeAlias = str | Strategy

PLAYERS: tuple[str, ...] = ("perfect", *_core.strategies())


def player_name(player: Player) -> str:
    """How results name a player: one of PLAYERS, "file.py:function", or a function's name.

    Raises InputError if `player` is none of these, and PlayerError if its file does not run.
    """
    if callable(player):
        return str(getattr(player, "__name__", type(player).__name__))
    if not isinstance(player, str):
        raise TypeError(f"expected a player's name or a function, not {type(player).__name__}")
    if player not in PLAYERS:
        _load(player)
    return player


def play_batch(
    deals: _Block, rules: Rules, player: Player, *, moves: bool, threads: int
) -> _core.Batch | _core.StrategyBatch:
    """Start a no-peek player on `deals`. A Python function runs on the calling thread."""
    if isinstance(player, str) and player in PLAYERS:
        return _core.Batch.play(deals, rules, player, moves=moves, threads=threads)
    strategy = _load(player) if isinstance(player, str) else player
    return _core.StrategyBatch(deals, rules, strategy, moves=moves)


def _load(reference: str) -> Strategy:
    file, _, name = reference.rpartition(":")
    if not file.lower().endswith(".py"):
        choices = ", ".join(PLAYERS)
        raise InputError(
            f"{reference[:60]!r} is not a known player: choose from {choices} or file.py:function"
        )
    strategy: Strategy | None = getattr(_run(Path(file)), name, None)
    if not callable(strategy):
        raise InputError(f"{file} has no function named {name!r}")
    return strategy


def _run(file: Path) -> types.ModuleType:
    """The module in `file`. It is run again only if its text has changed."""
    try:
        source = file.read_bytes()
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {file}: {getattr(error, 'strerror', error)}") from None
    file = file.resolve()
    name = "_aceshigh_strategy_" + sha256(bytes(file) + source).hexdigest()[:16]
    if name in sys.modules:
        return sys.modules[name]
    # As for a script: its dataclasses look for their module, and it may import its neighbours.
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = str(file)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    try:
        exec(compile(source, str(file), "exec"), module.__dict__)
    except BaseException as error:
        del sys.modules[name]
        if isinstance(error, KeyboardInterrupt):
            raise
        raise PlayerError(f"{file.name} raised {type(error).__name__}: {error}") from error
    return module

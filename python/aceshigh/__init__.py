"""Exact solver, odds and advice for Aces High and Aces Up solitaire."""

from ._core import VERSION as __version__
from ._core import Card, Deal, Move, Position, Rules, parse_cards
from ._game import PRESETS, Game
from ._solve import Solution, solve
from .errors import AcesHighError, IllegalMoveError, InputError, UnprovenError

__all__ = [
    "PRESETS",
    "AcesHighError",
    "Card",
    "Deal",
    "Game",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Position",
    "Rules",
    "Solution",
    "UnprovenError",
    "__version__",
    "parse_cards",
    "solve",
]

"""Exact solver, odds and advice for Aces High and Aces Up solitaire."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._core import VERSION as __version__
from ._core import Card, Deal, Move, Position, Rules, View, is_trained, parse_cards
from ._difficulty import FoundDeal, difficulty, find_deals
from ._drawing import card_face
from ._game import PRESETS, Game
from ._hint import Hint, Option, hint, obvious_move
from ._players import PLAYERS, player_name
from ._review import Mistake, Review, review
from ._saves import SavedGame
from ._solve import Solution, solve
from .errors import (
    AcesHighError,
    ClusterError,
    IllegalMoveError,
    InputError,
    Interrupted,
    MissingExtraError,
    PlayerError,
    UnprovenError,
)

if TYPE_CHECKING:
    from ._batch import (
        DealFile,
        Odds,
        Results,
        dask_executor,
        odds,
        read_deal_text,
        read_deals,
        solve_chunks,
        solve_many,
        solve_to_file,
    )
    from ._compare import Comparison, Difference, compare
else:

    def __getattr__(name):
        # Batches need NumPy, which takes longer to import than all the rest.
        if name in ("Comparison", "Difference", "compare"):
            return getattr(import_module("._compare", __name__), name)
        if name in __all__:
            return getattr(import_module("._batch", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "PLAYERS",
    "PRESETS",
    "AcesHighError",
    "Card",
    "ClusterError",
    "Comparison",
    "Deal",
    "DealFile",
    "Difference",
    "FoundDeal",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Interrupted",
    "MissingExtraError",
    "Mistake",
    "Move",
    "Odds",
    "Option",
    "PlayerError",
    "Position",
    "Results",
    "Review",
    "Rules",
    "SavedGame",
    "Solution",
    "UnprovenError",
    "View",
    "__version__",
    "card_face",
    "compare",
    "dask_executor",
    "difficulty",
    "find_deals",
    "hint",
    "is_trained",
    "obvious_move",
    "odds",
    "parse_cards",
    "player_name",
    "read_deal_text",
    "read_deals",
    "review",
    "solve",
    "solve_chunks",
    "solve_many",
    "solve_to_file",
]

"""Exact solver, odds and advice for Aces High and Aces Up solitaire."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._coach.difficulty import Band, FoundDeal, difficulty, find_deals
from ._coach.hint import Hint, MoveChance, Option, best_move, hint, obvious_move
from ._coach.review import Mistake, Review, review
from ._core import VERSION as __version__
from ._core import Card, Deal, Move, Position, Rules, View, is_trained, parse_cards
from ._format.drawing import card_face
from ._format.saves import SavedGame
from ._format.wording import caveat
from ._game import PRESETS, DealLike, Game, MoveLike, RulesLike
from ._player.kinds import PLAYERS, Player, Policy, Strategy
from ._solver.analysis import Analysis, Verdict, analyze
from ._solver.solve import Goal, Solution, solve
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
    from ._batch.api import solve_chunks, solve_many
    from ._batch.cluster import dask_executor
    from ._batch.compare import compare
    from ._batch.comparison import Comparison, Difference
    from ._batch.estimate import Odds
    from ._batch.odds import odds
    from ._batch.progress import Progress
    from ._batch.results import Results
    from ._batch.to_file import Format, solve_to_file
    from ._input.deal_file import DealFile, File, read_deal_text, read_deals
    from ._input.sources import ManyDeals
    from ._vec_game import Games, decks
else:
    # Batches need NumPy, which takes longer to import than all the rest.
    _LATER = {
        "._batch.api": "solve_chunks solve_many",
        "._batch.cluster": "dask_executor",
        "._batch.estimate": "Odds",
        "._batch.odds": "odds",
        "._batch.progress": "Progress",
        "._batch.results": "Results",
        "._input.sources": "ManyDeals",
        "._batch.to_file": "Format solve_to_file",
        "._batch.compare": "compare",
        "._batch.comparison": "Comparison Difference",
        "._input.deal_file": "DealFile File read_deal_text read_deals",
        "._vec_game": "Games decks",
    }

    def __getattr__(name):
        for module, names in _LATER.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(module, __name__), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "PLAYERS",
    "PRESETS",
    "AcesHighError",
    "Analysis",
    "Band",
    "Card",
    "ClusterError",
    "Comparison",
    "Deal",
    "DealFile",
    "DealLike",
    "Difference",
    "File",
    "Format",
    "FoundDeal",
    "Game",
    "Games",
    "Goal",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Interrupted",
    "ManyDeals",
    "MissingExtraError",
    "Mistake",
    "Move",
    "MoveChance",
    "MoveLike",
    "Odds",
    "Option",
    "Player",
    "PlayerError",
    "Policy",
    "Position",
    "Progress",
    "Results",
    "Review",
    "Rules",
    "RulesLike",
    "SavedGame",
    "Solution",
    "Strategy",
    "UnprovenError",
    "Verdict",
    "View",
    "__version__",
    "analyze",
    "best_move",
    "card_face",
    "caveat",
    "compare",
    "dask_executor",
    "decks",
    "difficulty",
    "find_deals",
    "hint",
    "is_trained",
    "obvious_move",
    "odds",
    "parse_cards",
    "read_deal_text",
    "read_deals",
    "review",
    "solve",
    "solve_chunks",
    "solve_many",
    "solve_to_file",
]

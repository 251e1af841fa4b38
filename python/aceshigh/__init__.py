"""Exact solver, odds and advice for Aces High and Aces Up solitaire."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._coach.difficulty import Band as Band
from ._coach.difficulty import FoundDeal as FoundDeal
from ._coach.difficulty import difficulty as difficulty
from ._coach.difficulty import find_deals as find_deals
from ._coach.hint import Hint as Hint
from ._coach.hint import MoveChance as MoveChance
from ._coach.hint import Option as Option
from ._coach.hint import best_move as best_move
from ._coach.hint import hint as hint
from ._coach.hint import obvious_move as obvious_move
from ._coach.review import Mistake as Mistake
from ._coach.review import Review as Review
from ._coach.review import review as review
from ._core import VERSION as _VERSION
from ._core import Card as Card
from ._core import Deal as Deal
from ._core import Move as Move
from ._core import Position as Position
from ._core import Rules as Rules
from ._core import View as View
from ._core import is_trained as is_trained
from ._core import parse_cards as parse_cards
from ._format.drawing import card_face as card_face
from ._format.saves import SavedGame as SavedGame
from ._format.wording import caveat as caveat
from ._game import PRESETS as PRESETS
from ._game import DealLike as DealLike
from ._game import Game as Game
from ._game import MoveLike as MoveLike
from ._game import RulesLike as RulesLike
from ._player.kinds import PLAYERS as PLAYERS
from ._player.kinds import Player as Player
from ._player.kinds import Policy as Policy
from ._player.kinds import Strategy as Strategy
from ._solver.analysis import Analysis as Analysis
from ._solver.analysis import Verdict as Verdict
from ._solver.analysis import analyze as analyze
from ._solver.solve import Goal as Goal
from ._solver.solve import Solution as Solution
from ._solver.solve import solve as solve
from .errors import AcesHighError as AcesHighError
from .errors import ClusterError as ClusterError
from .errors import IllegalMoveError as IllegalMoveError
from .errors import InputError as InputError
from .errors import Interrupted as Interrupted
from .errors import MissingExtraError as MissingExtraError
from .errors import PlayerError as PlayerError
from .errors import UnprovenError as UnprovenError

__version__ = _VERSION

if TYPE_CHECKING:
    from ._batch.api import solve_chunks as solve_chunks
    from ._batch.api import solve_many as solve_many
    from ._batch.cluster import dask_executor as dask_executor
    from ._batch.compare import compare as compare
    from ._batch.comparison import Comparison as Comparison
    from ._batch.comparison import Difference as Difference
    from ._batch.estimate import Odds as Odds
    from ._batch.from_file import read_results as read_results
    from ._batch.odds import odds as odds
    from ._batch.progress import Progress as Progress
    from ._batch.results import Results as Results
    from ._batch.to_file import Format as Format
    from ._batch.to_file import solve_to_file as solve_to_file
    from ._input.deal_file import DealFile as DealFile
    from ._input.deal_file import File as File
    from ._input.deal_file import read_deal_text as read_deal_text
    from ._input.deal_file import read_deals as read_deals
    from ._input.sources import ManyDeals as ManyDeals
    from ._vec_game import Games as Games
    from ._vec_game import decks as decks
else:
    # Batches need NumPy, which takes longer to import than all the rest.
    _LATER = {
        "._batch.api": "solve_chunks solve_many",
        "._batch.cluster": "dask_executor",
        "._batch.estimate": "Odds",
        "._batch.from_file": "read_results",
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
    __all__ = sorted(
        {name for name in globals() if not name.startswith("_")}
        - {"TYPE_CHECKING", "errors", "import_module"}
        | {"__version__", *" ".join(_LATER.values()).split()}
    )

    def __getattr__(name):
        for module, names in _LATER.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(module, __name__), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})

"""What went wrong in a game."""

from dataclasses import dataclass, field
from threading import Event
from typing import Any, Literal

from .. import _core
from .._core import Move
from .._format.saves import SavedGame
from .._format.wording import texts
from .._game import Game


@dataclass(frozen=True)
class Mistake:
    """A poor choice between two deals, judged only by what the player could know.

    `played` starts at `game.moves[index]`, and gave a `chance` to win and a mean `left`. From the
    same table, `better` would have given `best_chance` and `best_left`.
    """

    index: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    chance: float
    best_chance: float
    exact: bool
    left: float = 0.0
    best_left: float = 0.0

    @property
    def cost(self) -> float:
        """The chance to win that was given away."""
        return self.best_chance - self.chance

    def to_dict(self) -> dict[str, Any]:
        """An item of `mistakes` in `aceshigh review --json`, where moves count from 1."""
        lines = {"move": self.index + 1, "played": texts(self.played), "better": texts(self.better)}
        figures = ("chance", "best_chance", "cost", "exact", "left", "best_left")
        return lines | {name: getattr(self, name) for name in figures}


@dataclass(frozen=True)
class Review:
    """A game judged twice: with the stock known, and, in `mistakes`, without.

    `status` is that of the game's start. If the game could be won until `game.moves[losing_move]`
    and not after it, `instead` wins from just before that move. `decided` is False if a search ran
    out of budget, so that there may be a losing move although none is named. If a timeout or a
    cancel has `cut_short` the review, later mistakes may be missing too.

    `best_left` is the best score that the start allowed, and `reachable_left` the best without an
    undo. For the former, `undo` that many steps, as the program that saved the game counts them, so
    that `kept` moves remain; then play `line`. Each number is None unless it is proven.
    """

    status: Literal["winnable", "unwinnable", "unknown"]
    losing_move: int | None
    instead: tuple[Move, ...]
    decided: bool
    mistakes: tuple[Mistake, ...]
    cut_short: bool = False
    best_left: int | None = None
    reachable_left: int | None = None
    undo: int | None = None
    kept: int | None = None
    line: tuple[Move, ...] = ()
    _standing: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh review --json` prints. There, moves count from 1."""
        way_out = "best_left", "reachable_left", "undo", "kept"
        return {
            **self._standing,
            "status": self.status,
            "decided": self.decided,
            "losing_move": None if self.losing_move is None else self.losing_move + 1,
            "instead": texts(self.instead),
            **{name: getattr(self, name) for name in way_out},
            "line": texts(self.line),
            "mistakes": [mistake.to_dict() for mistake in self.mistakes],
        } | ({"cut_short": True} if self.cut_short else {})


def review(
    game: Game | SavedGame,
    *,
    max_nodes: int | None = None,
    timeout: float | None = None,
    cancel: Event | None = None,
) -> Review:
    """Review the moves of a game or a save. A real deck gets no hindsight until it is all dealt.

    `max_nodes` is the budget of each of the solver's searches; `timeout` and `cancel` end the whole
    review, which uses all cores. A difference within the error of an estimate is no mistake.
    """
    if not isinstance(game, Game | SavedGame):
        raise TypeError(f"expected a Game or a SavedGame, not {type(game).__name__}")
    steps, peek = ((), True) if isinstance(game, Game) else (game._undo_steps, not game.untyped)
    game = game if isinstance(game, Game) else game.game
    budget = _core.DEFAULT_MAX_NODES // 10 if max_nodes is None else max_nodes
    hindsight, way_out, poor, cut_short = _core.review(game, steps, peek, budget, (timeout, cancel))
    status, losing_move, instead, decided = hindsight
    mistakes = tuple(
        Mistake(index, tuple(played), tuple(better), chance, best_chance, exact, left, best_left)
        for index, (played, chance, left), (better, best_chance, best_left), exact in poor
    )
    standing = {"won": game.won, "left": game.left, "rules": game.rules.to_dict()}
    judged = status, losing_move, tuple(instead), decided, mistakes, cut_short
    return Review(*judged, *way_out[:-1], tuple(way_out[-1]), standing)

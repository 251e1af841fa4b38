"""Advice for someone who cannot see the stock."""

from dataclasses import dataclass
from math import isnan, nan
from threading import Event
from typing import Any

from .. import _core
from .._core import Move, Rules, View
from .._format.html import paragraphs, table
from .._format.saves import GameLike
from .._format.wording import caveat, percent, texts
from .._game import Game, RulesLike
from .._player.kinds import PLAYERS, Player, function_of
from .._solver.solve import solve
from ..errors import InputError


@dataclass(frozen=True)
class Option:
    """One way on, with the chance to win after it and the mean `left`.

    The last move is `deal` while the stock lasts.
    """

    moves: tuple[Move, ...]
    chance: float
    left: float = nan


@dataclass(frozen=True)
class MoveChance:
    """A legal move, with the chance and the mean `left` of the best way on from it."""

    move: Move
    chance: float
    left: float


@dataclass(frozen=True)
class Hint:
    """The distinct ways to reach the next deal, by chance and then by `left`; and each legal move.

    If `exact`, the figures are those of the best play that cannot peek. Otherwise they are
    estimates for `expert`: rough ones if a timeout or a cancel has `cut_short` the
    work, and NaN if nothing was known by then.
    """

    options: tuple[Option, ...]
    exact: bool
    rules: Rules
    cut_short: bool = False
    moves: tuple[MoveChance, ...] = ()

    @property
    def chance(self) -> float:
        """The chance to win after the best option."""
        return self.options[0].chance

    @property
    def trained(self) -> bool:
        """Whether `expert` was trained for these rules. If not, estimates use a general method."""
        return _core.is_trained(self.rules)

    def to_dict(self) -> dict[str, Any]:
        """What `aceshigh hint --json` prints."""
        options = [{"moves": texts(each.moves), **_figures(each)} for each in self.options]
        return {
            "chance": options[0]["chance"],
            "exact": self.exact,
            "options": options,
            "moves": [{"move": str(each.move), **_figures(each)} for each in self.moves],
            "trained": self.trained,
            "rules": self.rules.to_dict(),
        } | ({"cut_short": True} if self.cut_short else {})

    def __str__(self) -> str:
        rows = (f"{chance:>8}  {left:>4} left  {moves}" for chance, left, moves in self._rows())
        return "\n".join(filter(None, [self._heading(), *rows, self._caveat()]))

    def _repr_html_(self) -> str:
        options = table(self._heading(), ["chance", "left", "moves"], self._rows())
        return options + paragraphs([self._caveat()])

    def _heading(self) -> str:
        how = "exact" if self.exact else "estimated in a hurry" if self.cut_short else "estimated"
        return f"Chance to win under {self.rules}, without seeing the stock ({how}):"

    def _rows(self) -> list[tuple[str, str, str]]:
        return [
            (
                percent(option.chance, self.exact, decimals=2),
                "?" if isnan(option.left) else f"{option.left:.1f}",
                " ".join(texts(option.moves)) or "no useful move remains",
            )
            for option in self.options
        ]

    def _caveat(self) -> str | None:
        return None if self.exact else caveat("expert", self.rules)


def _figures(judged: Option | MoveChance) -> dict[str, Any]:
    figures = {"chance": judged.chance, "left": judged.left}
    return {name: None if isnan(figure) else figure for name, figure in figures.items()}


def hint(
    game: GameLike | View,
    rules: RulesLike | None = None,
    *,
    effort: float = 1.0,
    timeout: float | None = None,
    cancel: Event | None = None,
) -> Hint:
    """Rank the ways to reach the next deal, without looking at the order of the stock.

    `game` is a game in progress, a save, a view, or a deal or seed at its start. `effort` scales
    the work on the chances; at 0 they are a first impression. After `timeout` seconds, or once
    another thread sets `cancel`, it answers with what it has.
    """
    view = _view(game, rules)
    options, moves, exact, cut_short = _core.hint(view, effort, (timeout, cancel))
    ranked = tuple(Option(tuple(line), chance, left) for line, chance, left in options)
    return Hint(ranked, exact, view.rules, cut_short, tuple(MoveChance(*each) for each in moves))


def best_move(
    game: GameLike | View, player: Player = "expert", rules: RulesLike | None = None
) -> Move | None:
    """That player's next move, without the cost of a hint's chances. None once the game has ended.

    Only "perfect" sees the stock, so it takes no view. It starts a shortest line.
    """
    if player == "perfect":
        if isinstance(game, View):
            raise InputError("perfect needs the order of the stock, and a view has none")
        return next(iter(solve(game, rules, shortest=True).moves), None)
    view = _view(game, rules)
    if player in PLAYERS:
        return _core.best_move(view, player)
    strategy = function_of(player)
    stand_in = Game.from_position(view.position, view.unseen, view.rules)
    return None if view.over else stand_in.move(strategy(view))


def obvious_move(game: Game | View) -> Move | None:
    """The next move if there is nothing to decide, or None at a real choice or the game's end.

    An obvious move never lowers the chance of a player who cannot see the stock.
    """
    if not isinstance(game, Game | View):
        raise TypeError(f"expected a Game or a View, not {type(game).__name__}")
    return _core.obvious_move(_view(game, None))


def _view(game: GameLike | View, rules: RulesLike | None) -> View:
    if not isinstance(game, View):
        return Game(game, rules).view
    if rules is not None and Rules.preset(rules) != game.rules:
        raise InputError(f"this view is under {game.rules}, not {rules}: leave out rules=")
    return game

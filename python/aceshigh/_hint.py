"""Advice for someone who cannot see the stock."""

from dataclasses import dataclass

from . import _core
from ._core import Move, Rules, View
from ._game import DealLike, Game, Kept, RulesLike, as_game
from ._text.wording import caveat
from .errors import InputError


@dataclass(frozen=True)
class Option:
    """One way on, and the chance to win after it. The last move is `deal` while the stock lasts."""

    moves: tuple[Move, ...]
    chance: float


@dataclass(frozen=True)
class Hint:
    """The distinct ways to reach the next deal, best first.

    If `exact`, the chances are those of the best play that cannot peek. Otherwise they are
    estimates of the chances of `expert`.
    """

    options: tuple[Option, ...]
    exact: bool
    rules: Rules

    @property
    def chance(self) -> float:
        """The chance to win after the best option."""
        return self.options[0].chance

    @property
    def trained(self) -> bool:
        """Whether `expert` was trained for these rules. If not, estimates use a general method."""
        return _core.is_trained(self.rules)

    def __str__(self) -> str:
        how = "exact" if self.exact else "estimated"
        lines = [f"Chance to win under {self.rules}, without seeing the stock ({how}):"]
        for option in self.options:
            moves = " ".join(map(str, option.moves)) or "no useful move remains"
            lines.append(f"{self._percent(option.chance):>8}  {moves}")
        if not self.exact and (note := caveat("expert", self.rules)):
            lines.append(note)
        return "\n".join(lines)

    def _percent(self, chance: float) -> str:
        """Shows neither 0% nor 100% unless that is certain."""
        if self.exact and chance in (0, 1):
            return f"{chance:.0%}"
        if chance < 0.0001:
            return "<0.01%"
        return ">99.99%" if chance > 0.9999 else f"{chance:.2%}"


def hint(game: Game | View | Kept | DealLike, rules: RulesLike | None = None) -> Hint:
    """Rank the ways to reach the next deal, without looking at the order of the stock.

    `game` is a game in progress, a save, a view, or a deal or seed at its start.
    """
    if not isinstance(game, View):
        game = as_game(game, rules)
    elif rules is not None and Rules.preset(rules) != game.rules:
        raise InputError(f"this view is under {game.rules}, not {rules}: leave out rules=")
    options, exact = _core.hint(_seen(game))
    return Hint(tuple(Option(tuple(moves), chance) for moves, chance in options), exact, game.rules)


def obvious_move(game: Game | View) -> Move | None:
    """The next move if there is nothing to decide, or None at a real choice or the game's end.

    An obvious move never lowers the chance of a player who cannot see the stock.
    """
    return _core.obvious_move(_seen(game))


def _seen(game: Game | View) -> _core.GameState | View:
    if not isinstance(game, Game | View):
        raise TypeError(f"expected a Game or a View, not {type(game).__name__}")
    return game if isinstance(game, View) else game._state

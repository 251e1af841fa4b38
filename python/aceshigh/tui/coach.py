"""The two kinds of help: a hint that cannot see the stock, and a peek that does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Event

import aceshigh as ah

from .._format.wording import count, percent
from .session import DEAL, Refusal, Session

# Ample for most rules. Where it is not, "cannot tell" comes in seconds rather than minutes.
_PEEK_NODES = 30_000_000
_OTHER_OPTIONS = 3
_NO_CHANCE = 0.001
_MARKS = {"winnable": "wins", "unknown": "?", "unwinnable": "loses"}

Line = tuple[ah.Move, ...]


@dataclass(frozen=True)
class Advice:
    """A verdict on the game after the moves `played`, and the line to play from there."""

    played: Line
    verdict: str
    line: Line = ()
    others: tuple[tuple[str, Line], ...] = ()

    def followed_to(self, played: Line) -> Advice | None:
        """What remains of this advice if the player has kept to it, so that it does not waver."""
        steps = len(played) - len(self.played)
        if played == self.played:
            return self
        if played == self.played + self.line[:steps] and 0 < steps < len(self.line):
            return replace(self, played=played, line=self.line[steps:], others=())
        return None


@dataclass(frozen=True)
class Coach:
    name: str
    title: str
    knows: str
    advise: Callable[[ah.Game], Advice]
    others: str


def _hint(game: ah.Game) -> Advice:
    hint = ah.hint(game)
    best, *others = hint.options
    kind = "exact" if hint.exact else "estimate" if hint.trained else "rough estimate"
    verdict = f"Chance to win: {percent(hint.chance, hint.exact)} ({kind})"
    verdict += f"\nCards left, on average: {best.left:.1f}"
    # With next to no chance, it is the score that tells the ways apart.
    is_lost = hint.chance < _NO_CHANCE
    ways = tuple(
        (f"{way.left:.1f}" if is_lost else percent(way.chance, hint.exact), way.moves)
        for way in others[:_OTHER_OPTIONS]
    )
    return Advice(tuple(game.moves), verdict, best.moves, ways)


def _peek(game: ah.Game) -> Advice:
    solution = ah.solve(game, goal="win", max_nodes=_PEEK_NODES)
    played = tuple(game.moves)
    if solution.status == "winnable":
        return Advice(played, "This position can still be won.", solution.moves)
    if solution.status == "unknown":
        return Advice(played, "Cannot tell: there are too many ways to play on.")
    solution = ah.solve(game, goal="score", max_nodes=_PEEK_NODES)
    if solution.left is None and not solution.moves:
        return Advice(played, "This position cannot be won.")
    best = "best play" if solution.left else "best line found"
    left = count(solution.left_max, "card")
    return Advice(played, f"This position cannot be won. The {best} leaves {left}.", solution.moves)


def with_marks(advice: Advice, game: ah.Game, cancel: Event) -> Advice:
    """A peek's advice, with a mark on each legal move while some move keeps the win."""
    moves = ah.analyze(game, goal="win", max_nodes=_PEEK_NODES, cancel=cancel).moves
    if all(verdict.status != "winnable" for verdict in moves):
        return advice
    marks = (
        (mark, (verdict.move,))
        for status, mark in _MARKS.items()
        for verdict in moves
        if verdict.status == status
    )
    return replace(advice, others=tuple(marks))


HINT = Coach("hint", "Fair hint", "stock unseen", _hint, "Other ways")
PEEK = Coach("peek", "Peek", "sees the stock", _peek, "Each move")
COACHES = {coach.name: coach for coach in (HINT, PEEK)}


class Coaching:
    """Which coach the player has asked for, if any, and the advice that stands."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._chosen = HINT if session.saved.real_deck else None
        self.advice: Advice | None = None

    @property
    def coach(self) -> Coach | None:
        """The chosen coach, while there is a table to advise on."""
        return self._chosen if self._session.in_play else None

    @property
    def is_thinking(self) -> bool:
        return self.coach is not None and self.advice is None

    @property
    def next_move(self) -> ah.Move | None:
        return self.advice.line[0] if self.advice and self.advice.line else None

    def toggle(self, coach: Coach) -> None:
        if coach is PEEK and self._session.saved.real_deck:
            raise Refusal("Only you can peek at a real deck.")
        self._chosen, self.advice = None if self._chosen is coach else coach, None

    def catch_up(self) -> None:
        """Drop the advice, unless the moves made since have followed it."""
        played = self._session.saved.moves
        self.advice = self.advice.followed_to(played) if self.coach and self.advice else None

    def move_to(self, session: Session) -> None:
        """A hint stays open for the next game. A peek would give that game away."""
        self._session, self.advice = session, None
        if self._chosen is PEEK:
            self._chosen = None

    def follow(self, whole_line: bool = False) -> None:
        """Play the next advised move, or as much of the line as the app can play."""
        if self._session.finished:
            return
        if self._chosen is None:
            raise Refusal("Ask for a hint or a peek first.")
        if not (self.advice and self.advice.line):
            raise Refusal("There is no advice to follow.")
        first, *rest = self.advice.line
        self._session.play(first)
        for move in rest if whole_line else ():
            # A card that waited may have been dealt meanwhile.
            if self._session.saved.moves[-1] != DEAL and self._session.can_play(move):
                self._session.play(move)

"""The lines above and below the table."""

import aceshigh as ah

from . import wording
from .coach import Advice, Coach
from .real_deck import RealDeckSession
from .session import Session


def title(session: Session) -> str:
    return f"{session.game.rules} · {session.name}"


def score(session: Session) -> str:
    return f"Stock {session.stock_size}   Left {session.game.left}"


def style(session: Session) -> str:
    """The style of the prompt."""
    if not session.finished:
        return ""
    return "won" if session.game.won else "lost"


def prompt(session: Session) -> str:
    """What the player can do next, or how the game ended."""
    if session.finished:
        return f"{wording.ending(session.game)}  v review  n new game"
    if session.picked is not None:
        return _second_half(session, session.picked)
    if isinstance(session, RealDeckSession) and session.waiting:
        cards = " ".join(map(ah.card_face, session.waiting))
        return f"Make your moves first; then d deals on: {cards}"
    if session.saved.real_deck and (column := session.next_column) is not None:
        return f"Type the card that you deal to column {column + 1}."
    if not session.stock_size:
        return "The stock is empty, but play goes on."
    if session.saved.real_deck:
        return "Make your moves with the cards, and here too."
    if not session.saved.moves:
        return "Discard a card when a higher one of its suit shows, until only aces remain."
    return ""


def _second_half(session: Session, picked: int) -> str:
    if (card := session.tops[picked]) is None:
        place = "the cell" if picked == session.cell else f"column {picked + 1}"
        return f"Choose the card to move to {place}."
    has_cell = session.cell is not None and session.tops[session.cell] is None
    return f"Choose the gap{' or the cell' * has_cell} for {ah.card_face(card)}."


def brief(coach: Coach, advice: Advice | None) -> str:
    """The advice in one line, for a window too narrow for its panel."""
    if advice is None:
        return f"{coach.title}: Thinking..."
    step = f" » {wording.move(advice.line[0])}" if advice.line else ""
    return f"{coach.title}: {advice.verdict.splitlines()[0]}{step}"

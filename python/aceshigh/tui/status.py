"""The line below the table."""

import aceshigh as ah

from .._format.wording import count
from . import wording
from .coach import Advice, Coach
from .session import Session


def prompt(session: Session) -> str:
    """What the player can do next, or how the game ended."""
    if session.finished:
        lost = f"Game over: no useful move remains, with {count(session.game.left, 'card')} left."
        ending = "You won! Only the aces remain." if session.game.won else lost
        return f"{ending}  v review  n new game"
    if session.picked is not None:
        return _second_half(session, session.picked)
    if session.waiting:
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
    if (card := session.held) is None:
        place = "the cell" if picked == session.cell else f"column {picked + 1}"
        return f"Choose the card to move to {place}."
    more = f" Press {picked + 1} again for one card more." * bool(session.deeper(card))
    if card != session.tops[picked]:
        return f"Choose the gap for {ah.card_face(card)} and all on it.{more}"
    has_cell = session.cell is not None and session.tops[session.cell] is None
    return f"Choose the gap{' or the cell' * has_cell} for {ah.card_face(card)}.{more}"


def brief(coach: Coach, advice: Advice | None) -> str:
    """The advice in one line, for a window too narrow for its panel."""
    if advice is None:
        return f"{coach.title}: Thinking..."
    step = f" » {wording.move(advice.line[0])}" if advice.line else ""
    return f"{coach.title}: {advice.verdict.splitlines()[0]}{step}"

"""Moves, chances and outcomes in a player's words."""

from collections.abc import Iterable

import aceshigh as ah


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def percent(share: float, exact: bool) -> str:
    """Rounded, but never to a certainty that is not there."""
    if exact and share in (0, 1):
        return f"{share:.0%}"
    return "<0.1%" if share < 0.001 else ">99.9%" if share > 0.999 else f"{share:.1%}"


def move(move: ah.Move) -> str:
    if move.card is None:
        return "deal"
    face = ah.card_face(move.card)
    if move.kind == "cell":
        return f"move {face} to the cell"
    return f"discard {face}" if move.column is None else f"move {face} to {move.column + 1}"


def position(position: ah.Position) -> str:
    columns = (" ".join(map(ah.card_face, cards)) or "_" for cards in position.columns)
    return " / ".join(columns) + (f" [{ah.card_face(position.cell)}]" if position.cell else "")


def line(moves: Iterable[ah.Move]) -> str:
    return ", ".join(map(move, moves))


def illegal(attempt: ah.Move, error: ah.IllegalMoveError) -> str:
    """The game's own reason, with its cards written as they look on the table."""
    reason = error.reason
    if error.card is not None:
        reason = reason.replace(error.card, ah.card_face(ah.Card(error.card)))
    return f"Can't {move(attempt)}: {reason}."


def ending(game: ah.Game) -> str:
    if game.won:
        return "You won! Only the aces remain."
    return f"Game over: no useful move remains, with {count(game.left, 'card')} left."

"""Moves in a player's words."""

from collections.abc import Iterable

import aceshigh as ah


def move(move: ah.Move) -> str:
    if move.card is None:
        return "deal"
    face = ah.card_face(move.card)
    if move.kind == "cell":
        return f"move {face} to the cell"
    return f"discard {face}" if move.column is None else f"move {face} to {move.column + 1}"


def line(moves: Iterable[ah.Move]) -> str:
    return ", ".join(map(move, moves))


def illegal(attempt: ah.Move, error: ah.IllegalMoveError) -> str:
    """The game's own reason, with its cards written as they look on the table."""
    reason = error.reason
    if error.card is not None:
        reason = reason.replace(error.card, ah.card_face(ah.Card(error.card)))
    return f"Can't {move(attempt)}: {reason}."

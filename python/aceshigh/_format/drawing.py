"""A position as columns of overlapping cards, in plain text."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from .._core import Card, Move, Position

_WIDTH = len("/=====\\")


def card_face(card: Card) -> str:
    """The card as its own corner shows it: 10♥, A♠. The last letter is the suit."""
    return str(card)[0].replace("T", "10") + "♣♦♥♠"[card.suit]


def wrap_moves(moves: Iterable[Move], width: int) -> list[str]:
    """A line of play, broken between its moves."""
    return textwrap.wrap(" ".join(map(str, moves)), width, break_on_hyphens=False)


def piles(position: Position, has_cell: bool) -> list[tuple[str, tuple[Card, ...]]]:
    """Each column under its number, and then the cell."""
    columns = [(str(number), cards) for number, cards in enumerate(position.columns, 1)]
    return [*columns, ("cell", (position.cell,) if position.cell else ())] if has_cell else columns


def draw(position: Position, has_cell: bool) -> str:
    """The piles side by side under their names. A covered card shows only its top edge."""
    columns = [[name.center(_WIDTH), *_column(cards)] for name, cards in piles(position, has_cell)]
    rows = zip_longest(*columns, fillvalue=" " * _WIDTH)
    return "\n".join(" ".join(row).rstrip() for row in rows)


def _column(cards: Sequence[Card]) -> list[str]:
    if not cards:
        return []
    *covered, top = cards
    edges = [f"/{card_face(card):=^5}\\" for card in covered]
    rank, suit = card_face(top)[:-1], card_face(top)[-1]
    return [*edges, "/=====\\", f"|{rank:<5}|", f"|{suit:^5}|", f"|{rank:>5}|", "\\-----/"]

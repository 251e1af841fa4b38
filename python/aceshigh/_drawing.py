"""A position as columns of overlapping cards, in plain text."""

from collections.abc import Sequence
from itertools import zip_longest

from ._core import Card, Position

SUIT_SYMBOLS = "♣♦♥♠"
_WIDTH = len("/=====\\")


def rank_name(card: Card) -> str:
    """The rank as a card prints it: 2 to 10, J, Q, K or A."""
    return str(card)[0].replace("T", "10")


def draw(position: Position) -> str:
    """The columns side by side under their numbers. A covered card shows only its top edge."""
    columns = [
        [str(number).center(_WIDTH), *_column(cards)]
        for number, cards in enumerate(position.columns, 1)
    ]
    rows = zip_longest(*columns, fillvalue=" " * _WIDTH)
    return "\n".join(" ".join(row).rstrip() for row in rows)


def _column(cards: Sequence[Card]) -> list[str]:
    if not cards:
        return []
    *covered, top = cards
    edges = [f"/{rank_name(card) + SUIT_SYMBOLS[card.suit]:=^5}\\" for card in covered]
    rank, suit = rank_name(top), SUIT_SYMBOLS[top.suit]
    return [*edges, "/=====\\", f"|{rank:<5}|", f"|{suit:^5}|", f"|{rank:>5}|", "\\-----/"]

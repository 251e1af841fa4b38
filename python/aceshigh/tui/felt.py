"""The stock and the columns as coloured text, and which of them lies under the mouse."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

import aceshigh as ah

from .session import Session

STOCK = -1
MARK = "bold #ffd75f"

_CARD_WIDTH = 7
_PITCH = _CARD_WIDTH + 1
_FIRST_COLUMN = _PITCH + 2
_FULL_HEIGHT = 5

_PAPER, _PICKED_PAPER = "#fafaf5", "#ffe9a0"
_RED, _BLACK, _EDGE = "#d00020", "#101010", "#8a8a8a"
_CHALK, _FAINT, _BACK = "#e8f3ec", "#6fae8a", "#b8cdf5 on #24479a"
_THIN, _DOUBLE, _DASHED = "╭─╮│╰╯", "╔═╗║╚╝", "╭╌╮╎╰╯"
# Without colour, the red suits are told apart by being hollow.
_HOLLOW_SUITS = str.maketrans("♦♥", "♢♡")


def width(columns: int) -> int:
    return _FIRST_COLUMN + columns * _PITCH


def pile_at(x: int, y: int, session: Session) -> int | None:
    """The index of the column or cell at this place, or STOCK."""
    if 0 <= x < _PITCH:
        return STOCK if session.cell is None or y <= _FULL_HEIGHT else session.cell
    is_on_a_column = _FIRST_COLUMN <= x < width(len(session.columns))
    return (x - _FIRST_COLUMN) // _PITCH if is_on_a_column else None


def card_at(y: int, pile: int | None, session: Session, height: int) -> ah.Card | None:
    """The card on this line of a column, if the rules let any but the top one be picked."""
    cards = dict(enumerate(session.columns)).get(pile) if pile is not None else None
    if not cards or session.game.rules.fill != "stacks":
        return None
    hidden = _hidden(len(cards), height - 1)
    line = y - 1 - bool(hidden)
    return cards[min(hidden + line, len(cards) - 1)] if line >= 0 else None


def draw(session: Session, advised: ah.Move | None, height: int, colour: bool) -> Text:
    """The table in at most `height` lines. The move that is `advised` is marked."""
    piles = [_stock(session, advised), []]
    if session.cell is not None:
        held = [card] if (card := session.tops[session.cell]) else []
        marked = advised is not None and (advised.kind == "cell" or advised.card in held)
        piles[0].append(_label("c" if marked else "cell c", marked))
        piles[0] += _pile(
            held, session.picked == session.cell, None, colour, height - len(piles[0])
        )
    next_column = session.next_column
    for column, cards in enumerate(session.columns):
        pile = _pile(cards, session.picked == column, session.held, colour, height - 1)
        marked = advised is not None and (advised.card in cards or advised.column == column)
        label = f"↓{column + 1} " if column == next_column else str(column + 1)
        piles.append([_label(label, marked), *pile])
    widths = [_PITCH, _FIRST_COLUMN - _PITCH] + [_PITCH] * len(session.columns)
    lines = [Text("").join(map(_padded, row, widths)) for row in zip_longest(*piles)]
    return Text("\n", no_wrap=True).join(lines)


def _padded(cell: Text | None, width: int) -> Text:
    return Text(" " * width) if cell is None else Text.assemble(cell, " " * (width - len(cell)))


def _label(words: str, marked: bool = False) -> Text:
    if marked:
        return Text(f"» {words.strip()} «".center(_CARD_WIDTH), MARK)
    return Text(words.center(_CARD_WIDTH), _CHALK)


def _stock(session: Session, advised: ah.Move | None) -> list[Text]:
    if session.stock_size:
        pattern = Text("░" * 5)
        pile = _box(_THIN, _BACK, [pattern, Text(f"{session.stock_size:^5}", "bold"), pattern])
    else:
        pile = _box(_DASHED, _FAINT, [Text(" " * 5), Text("empty"), Text(" " * 5)])
    marked = advised is not None and advised.kind == "deal"
    return [Text("»stock«", MARK) if marked else _label("stock"), *pile]


def _box(frame: str, style: str, inside: Sequence[Text], corner: Text | None = None) -> list[Text]:
    """A card's outline around five-letter rows, with the `corner` set into its top edge."""
    top_left, edge, top_right, side, bottom_left, bottom_right = tuple(frame)
    corner = corner or Text()
    rows = [
        (top_left, corner, edge * (5 - len(corner)), top_right),
        *((side, row, side) for row in inside),
        (bottom_left, edge * 5, bottom_right),
    ]
    return [Text.assemble(*row, style=style) for row in rows]


def _pile(
    cards: Sequence[ah.Card], picked: bool, held: ah.Card | None, colour: bool, height: int
) -> list[Text]:
    """When short of room the top card shrinks, and only then are the deepest cards hidden."""
    if not cards:
        frame, style = (_DOUBLE, MARK) if picked else (_DASHED, _FAINT)
        return _box(frame, style, [Text(" " * 5)] * 3)
    *covered, top = cards
    face = _card(top, picked, colour)
    face = face if len(covered) + _FULL_HEIGHT <= height else [face[0], face[-1]]
    stack = covered[covered.index(held) :] if picked and held in covered else []
    rows = [*(_card(card, card in stack, colour)[0] for card in covered), *face]
    hidden = _hidden(len(cards), height)
    return [_label(f"+{hidden}"), *rows[hidden:]] if hidden else rows


def _hidden(cards: int, height: int) -> int:
    """How many of a pile's deepest cards give way to a line that counts them."""
    lines = cards + 1
    return lines - max(height - 1, 2) if lines > height else 0


def _card(card: ah.Card, picked: bool, colour: bool) -> list[Text]:
    face = ah.card_face(card)
    ink = f"bold {_RED if face[-1] in '♦♥' else _BLACK}"
    if not colour:
        face = face.translate(_HOLLOW_SUITS)
    inside = [Text(words, ink) for words in (" " * 5, f"{face[-1]:^5}", f"{face:>5}")]
    frame, paper = (_DOUBLE, _PICKED_PAPER) if picked else (_THIN, _PAPER)
    return _box(frame, f"{_EDGE} on {paper}", inside, Text(face, ink))

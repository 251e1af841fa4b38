"""Games as SVG pictures, for notebooks."""

from collections.abc import Iterator, Sequence
from html import escape

from .._core import Card, Position
from .drawing import card_face, piles

_CARD_WIDTH, _CARD_HEIGHT = 60, 84
_OVERLAP = 22
_MARGIN = 12
_LINE_HEIGHT = 18
# A generous width for one letter of a caption, which is set in a monospaced font.
_LETTER_WIDTH = 7.4
_FELT, _CHALK, _RED, _BLACK = "#17603a", "#e8f3ec", "#c01828", "#1a1a1a"


def picture(tables: Sequence[tuple[str, Position]], has_cell: bool, caption: Sequence[str]) -> str:
    """Positions side by side, each under its title, above the lines of a caption."""
    parts, x = [], _MARGIN
    for title, position in tables:
        parts += [
            _text(x, _MARGIN + 10, title),
            *_table(position, has_cell, x, _MARGIN + _LINE_HEIGHT),
        ]
        x += (len(position.columns) + has_cell) * (_CARD_WIDTH + _MARGIN) + 3 * _MARGIN
    tallest = max(len(cards) for _, position in tables for cards in position.columns)
    y = _MARGIN + 2 * _LINE_HEIGHT + max(tallest - 1, 0) * _OVERLAP + _CARD_HEIGHT + _MARGIN // 2
    for line in caption:
        y += _LINE_HEIGHT
        parts.append(_text(_MARGIN, y, line))
    longest = max(len(line) for line in [*caption, tables[0][0]])
    width = max(x - 3 * _MARGIN, round(longest * _LETTER_WIDTH) + 2 * _MARGIN)
    height, title = y + _MARGIN, "; ".join(f"{name}: {position}" for name, position in tables)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">'
        f"<title>{escape(title)}</title>"
        f'<rect width="{width}" height="{height}" rx="8" fill="{_FELT}"/>{"".join(parts)}</svg>'
    )


def _table(position: Position, has_cell: bool, left: int, top: int) -> Iterator[str]:
    for column, (name, cards) in enumerate(piles(position, has_cell)):
        x, y = left + column * (_CARD_WIDTH + _MARGIN), top + _LINE_HEIGHT
        yield _text(x + _CARD_WIDTH // 2 - 4 * len(name), y - 6, name)
        if not cards:
            yield _outline(x, y, f'fill="none" stroke="{_CHALK}" stroke-dasharray="4 4"')
        for depth, card in enumerate(cards):
            yield _card(card, x, y + depth * _OVERLAP)


def _card(card: Card, x: int, y: int) -> str:
    face = card_face(card)
    # U+FE0E keeps browsers from drawing the suits as emoji, in colours of their own.
    return (
        _outline(x, y, 'fill="#fff" stroke="#555"')
        + f'<g fill="{_RED if face[-1] in "♦♥" else _BLACK}">'
        f'<text x="{x + 5}" y="{y + 17}" font-size="15" font-weight="bold">'
        f"{face}\ufe0e</text>"
        f'<text x="{x + _CARD_WIDTH // 2}" y="{y + 64}" font-size="38" text-anchor="middle">'
        f"{face[-1]}\ufe0e</text></g>"
    )


def _outline(x: int, y: int, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="6" {paint}/>'


def _text(x: int, y: int, words: str) -> str:
    style = f'font-family="monospace" font-size="12" fill="{_CHALK}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'

"""Results as HTML tables, for notebooks."""

from collections.abc import Iterable
from html import escape


def table(caption: str, header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """A cell of None is left empty."""
    body = "".join(_row("td", row) for row in rows)
    cells = f"<thead>{_row('th', header)}</thead><tbody>{body}</tbody>"
    return f"{paragraphs([caption])}<table>{cells}</table>"


def paragraphs(texts: Iterable[str | None]) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


def _row(tag: str, cells: Iterable[object]) -> str:
    texts = (escape("" if cell is None else str(cell)) for cell in cells)
    return f"<tr>{''.join(f'<{tag}>{text}</{tag}>' for text in texts)}</tr>"

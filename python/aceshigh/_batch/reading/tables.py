"""Text with one deal a line, and tables with a header."""

from __future__ import annotations

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from .entries import Entry, best_entry, deal_keys, is_deal, key_name
from .text import LINE_LIMIT, Text

_DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 50
_SMALLEST_DECK = 8
_BLANK = re.compile(r"""[\s,;|"']*""")
# A spreadsheet quotes a comment that holds a comma.
_COMMENT = re.compile(r'\s*"?#')
# The # of "pysol: #ms24" starts no comment.
_LATE_COMMENT = re.compile(r"(?<![:\s])\s+#.*")
# A word that is no card, no game number, and no slip at the start of a deck.
_WORDS = re.compile(r"\W*(?![tjqka][cdhs]|pysol|kpat)[a-z]{2}(?!\s+\w\w\s)", re.IGNORECASE)
_NUMBERED = re.compile(r"([^0-9]*)([0-9]{1,2})")


@dataclass(frozen=True)
class Header:
    """Where a table keeps its deals. A deal's span of columns may hold one card a cell."""

    delimiter: str
    names: list[str]
    spans: list[slice]
    id: int | None

    @classmethod
    def parse(cls, line: str) -> Header | None:
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            names = [key_name(cell) for cell in _split([line], delimiter)]
            spans = _named_spans(names) or _numbered_span(names)
            # "#,deck" is a header, and "# id,deck" a comment.
            if spans and (names[0] == "#" or not _COMMENT.match(line)):
                return cls(delimiter, names, spans, names.index("id") if "id" in names else None)
        return None

    def entry(self, line: int, cells: list[str]) -> Entry:
        surplus = len(cells) - len(self.names)
        if surplus > 0 and any(map(str.strip, cells[len(self.names) :])):
            return self._spilled(line, cells, surplus)
        id = None if self.id is None else "".join(cells[self.id : self.id + 1]).strip()
        if len(self.spans) == 1:
            return Entry(line, " ".join(cells[self.spans[0]]), id)
        return best_entry(line, [" ".join(cells[span]) for span in self.spans], id)

    def _spilled(self, line: int, cells: list[str], surplus: int) -> Entry:
        """A row wider than the header is clear only if a deck's own commas widened it."""
        width, first = len(self.names), self.spans[0].start
        deck = " ".join(cells[first : first + surplus + 1])
        if len(cells[first].strip()) > 4 or cells[first].strip().isdigit():
            entry = self.entry(line, cells[:width])
            if self._is_unshifted(entry):
                return entry
            fault = f"the row has {len(cells)} cells but the header has {width}"
            return entry._replace(fault=fault)
        return self.entry(line, [*cells[:first], deck, *cells[first + surplus + 1 :]])

    def _is_unshifted(self, entry: Entry) -> bool:
        """A whole deck cannot land in its column by accident, as a piece of "1,234" can."""
        return len(entry.text) >= 2 * _SMALLEST_DECK and not entry.text.strip().isdigit()


def _named_spans(names: list[str]) -> list[slice]:
    spans = []
    for key in deal_keys(names):
        for start in (column for column, name in enumerate(names) if name == key):
            # One card a cell under a single heading leaves the next columns unnamed.
            stop = next((at for at in range(start + 1, len(names)) if names[at]), len(names))
            spans.append(slice(start, stop if stop - start >= _SMALLEST_DECK else start + 1))
    cards = [span for span in _numbered_span(names) if names[span.start].startswith("card")]
    return [*cards, *spans]


def _numbered_span(names: list[str]) -> list[slice]:
    """Neighbouring columns like card1, card2, ... or 0, 1, ..."""
    columns = defaultdict(list)
    for column, name in enumerate(names):
        if match := _NUMBERED.fullmatch(name):
            columns[match[1]].append((column, int(match[2])))
    for found in columns.values():
        start, first = found[0]
        in_order = found == [(start + step, first + step) for step in range(len(found))]
        if in_order and first <= 1 and len(found) >= _SMALLEST_DECK and len(found) % 4 == 0:
            return [slice(start, start + len(found))]
    return []


def entries(text: Text) -> Iterator[Entry]:
    # The csv module's own limit on a cell is below ours on a line.
    csv.field_size_limit(max(csv.field_size_limit(), LINE_LIMIT))
    header = _find_header(text)
    if header is None or len(header.names) == 1:
        return _plain_entries(text, header)
    return _table_entries(text, header)


def _find_header(text: Text) -> Header | None:
    """Lines above a header are its title. Without a header, they are put back as rows."""
    title = []
    for number, line in text:
        if _BLANK.fullmatch(line):
            continue
        if header := Header.parse(line):
            return header
        if not _COMMENT.match(line):
            title.append((number, line))
            if is_deal(_uncommented(line)) or len(title) > _MOST_TITLE_LINES:
                break
    text.put_back(title)
    return None


def _uncommented(line: str) -> str:
    return _LATE_COMMENT.sub("", line) if "#" in line else line


def _plain_entries(text: Text, header: Header | None) -> Iterator[Entry]:
    may_be_header = header is None
    for number, line in text:
        repeated = header is not None and [key_name(line)] == header.names
        if repeated or _BLANK.fullmatch(line) or _COMMENT.match(line):
            continue
        entry = Entry(number, _uncommented(line))
        if may_be_header and _WORDS.match(line) and not is_deal(entry.text):
            advice = "if it is a header, name a column deck, deal or seed"
            entry = entry._replace(fault=f"{json.dumps(line[:40])} is not a deal: {advice}")
        may_be_header = False
        yield entry


def _table_entries(text: Text, header: Header) -> Iterator[Entry]:
    for number, line in text:
        if _BLANK.fullmatch(line):
            continue
        if line.lstrip().startswith("#"):
            yield from _doubtful_comment(header, number, line)
            continue
        cells = _quoted_cells(line, text, header) if '"' in line else line.split(header.delimiter)
        if cells is None:
            fault = "a quoted cell is never closed"
            yield header.entry(number, line.split(header.delimiter))._replace(fault=fault)
        elif not _is_no_row(cells, header):
            yield header.entry(number, cells)


def _is_no_row(cells: list[str], header: Header) -> bool:
    """A comment that a spreadsheet quoted, or the header again where files were joined."""
    if cells[0].startswith("#"):
        return not any(map(str.strip, cells[1:]))
    return key_name(cells[0]) == header.names[0] and list(map(key_name, cells)) == header.names


def _doubtful_comment(header: Header, number: int, line: str) -> Iterator[Entry]:
    """A line like `#12,KH ...` may be the row with the id #12, so it is not skipped in silence."""
    cells = _split([line], header.delimiter)
    entry = header.entry(number, cells)
    is_tight = cells[0].lstrip()[1:2].strip()
    if is_tight and all(span.start for span in header.spans) and is_deal(entry.text):
        fault = "this may be a comment or a row: put a space after #, or quote the first cell"
        yield entry._replace(fault=fault)


def _quoted_cells(line: str, text: Text, header: Header) -> list[str] | None:
    """The cells of a row that may run over several lines; None if its quotes do not close."""
    taken: list[tuple[int, str]] = []

    def lines() -> Iterator[str]:
        yield f"{line}\n"
        size = len(line)
        for more in text:
            taken.append(more)
            if (size := size + len(more[1]) + 1) > LINE_LIMIT:
                break
            yield f"{more[1]}\n"
        raise csv.Error

    try:
        cells = _split(lines(), header.delimiter)
        if taken:
            # Strictly, or two stray quotes would swallow the rows between them.
            _split(
                [f"{line}\n", *(f"{more}\n" for _, more in taken)], header.delimiter, strict=True
            )
    except csv.Error:
        text.put_back(taken)
        return None
    return cells


def _split(lines: list[str] | Iterator[str], delimiter: str, strict: bool = False) -> list[str]:
    # Python 3.10's csv refuses NUL.
    lines = (line.replace("\0", "\ufffd") for line in lines)
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)) or [
        ""
    ]

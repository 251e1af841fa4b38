"""A stream of bytes in any usual encoding, as numbered lines."""

from __future__ import annotations

import codecs
import io
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import IO, Any

from ...errors import InputError

LINE_LIMIT = 1_000_000
_READ_SIZE = 1 << 16

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive: save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Excel workbook: save it as CSV",
    b"\x1f\x8b": "compressed with gzip: unpack it, or pipe it in",
    b"PAR1": "Parquet: save it as CSV",
    b"%PDF": "a PDF: save its deals as text",
    b"\x93NUM": "a NumPy array: load it and pass it to solve_many",
}


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# A pipe cannot be read twice, so bytes are taken for Windows-1252 wherever they are not UTF-8.
codecs.register_error("aceshigh.cp1252", _as_windows_1252)


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    for magic, kind in _NOT_TEXT.items():
        if start.startswith(magic):
            raise InputError(f"the file is {kind}")
    encoding = next((name for mark, name in _MARKS.items() if start.startswith(mark)), None)
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if encoding is None and abs(even - odd) > len(start) / 8:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    if encoding is None:
        return codecs.getincrementaldecoder("utf-8")("aceshigh.cp1252")
    return codecs.getincrementaldecoder(encoding)("replace")


class Text:
    """Iterates over (number, line). `before_read` is called before each wait for the stream."""

    def __init__(self, stream: IO[Any], before_read: Callable[[int], object]) -> None:
        self.limit = LINE_LIMIT
        self._pieces = _decoded(_pieces(stream, before_read))
        self._lines: deque[tuple[int, str]] = deque()
        self._unfinished: list[str] = []
        self._unfinished_size = 0
        self._count = 0

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self

    def __next__(self) -> tuple[int, str]:
        while not self._lines:
            if not self._read():
                raise StopIteration
        line = self._lines.popleft()
        if len(line[1]) > self.limit:
            raise self._too_long(line[0])
        return line

    def put_back(self, lines: list[tuple[int, str]]) -> None:
        self._lines.extendleft(reversed(lines))

    def opening(self) -> str:
        """The start of the first line that is not blank, without taking it or awaiting its end."""
        while True:
            while self._lines and not self._lines[0][1].strip():
                self._lines.popleft()
            start = self._lines[0][1] if self._lines else "".join(self._unfinished)
            if self._lines or len(start.lstrip()) >= 100 or not self._read():
                return start.lstrip()[:100]

    def _read(self) -> bool:
        if self._unfinished_size > self.limit:
            raise self._too_long(self._count + 1)
        piece = next(self._pieces, None)
        if piece is None and not self._unfinished_size:
            return False
        *lines, rest = ("\n" if piece is None else piece).split("\n")
        if lines:
            lines[0] = "".join([*self._unfinished, lines[0]])
            self._lines.extend(enumerate(lines, self._count + 1))
            self._count += len(lines)
            self._unfinished, self._unfinished_size = [], 0
        self._unfinished.append(rest)
        self._unfinished_size += len(rest)
        return True

    def _too_long(self, number: int) -> InputError:
        return InputError(f"line {number} is longer than the limit of {self.limit // 10**6} MB")


def _pieces(stream: IO[Any], before_read: Callable[[int], object]) -> Iterator[bytes]:
    """Whatever has arrived, without waiting for more."""
    read, position = getattr(stream, "read1", stream.read), 0
    while True:
        before_read(position)
        while (piece := read(_READ_SIZE)) is None:
            time.sleep(0.01)  # A non-blocking pipe with nothing in it yet.
        if not piece:
            return
        position += len(piece)
        yield piece.encode(errors="replace") if isinstance(piece, str) else piece


def _decoded(pieces: Iterator[bytes]) -> Iterator[str]:
    start = b""
    # Four bytes tell the encoding. A whole short line like "7\n" must not wait for more.
    while len(start) < 4 and not (start.endswith(b"\n") and start.strip().isdigit()):
        if not (piece := next(pieces, b"")):
            break
        start += piece
    decoder = io.IncrementalNewlineDecoder(_decoder(start), translate=True)
    yield _visible(decoder.decode(start))
    for piece in pieces:
        yield _visible(decoder.decode(piece))
    yield _visible(decoder.decode(b"", final=True))


def _visible(text: str) -> str:
    """Byte order marks turn up wherever files were joined, and DOS ends a file with Ctrl-Z."""
    return text.replace("\ufeff", "").replace("\x1a", "")

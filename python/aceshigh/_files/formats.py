"""Handing a stream to the core's reader, in the way that its first bytes call for."""

import codecs
import gzip
import io
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, TypeAlias

from .._core import Decoder, Reader
from ..errors import InputError
from . import columns
from .saves import SavedGame, is_a_save, parse_save

# May refuse a saved game.
SaveCheck: TypeAlias = Callable[[SavedGame], None]

_SAVE_PIECES = 100
# Of a format that cannot be read as it arrives.
_WHOLE_LIMIT = 500_000_000
# Real deals never pack this well.
_GZIP_ALLOWANCE, _GZIP_RATIO = 4_000_000, 500
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel workbook: save it as .xlsx or CSV",
    b"%PDF": "a PDF: save its deals as text",
    **dict.fromkeys(
        [b"BZh9", b"\xfd7zX", b"\x28\xb5\x2f\xfd"], "compressed, but not with gzip: unpack it"
    ),
}


class Arriving(io.RawIOBase):
    """Gives and counts whatever has arrived on a binary stream. A regular file has a `path`."""

    def __init__(
        self, stream: IO[bytes], path: Path | None, before_read: Callable[[int], None]
    ) -> None:
        self.stream, self.path, self.position = stream, path, 0
        self._before_read = before_read
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._before_read(self.position)
        while (piece := self._read(len(buffer))) is None:
            time.sleep(0.01)  # A non-blocking pipe with nothing in it yet.
        buffer[: len(piece)] = piece
        self.position += len(piece)
        return len(piece)


def check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise InputError(f"{encoding!r:.40} is no encoding, as utf-8 and cp1252 are") from None


def feed_bytes(reader: Reader, raw: Arriving, encoding: str | None, check: SaveCheck) -> None:
    stream, is_live = io.BufferedReader(raw, reader.piece_size), _is_live(raw.stream)
    start = stream.peek()[:4]
    if start in _UNREADABLE:
        raise InputError(f"the file is {_UNREADABLE[start]}")
    if start == b"PK\x03\x04":
        reader.feed_workbook(_whole(stream))
    elif feed := {b"PAR1": columns.feed_parquet, b"\x93NUM": columns.feed_npy}.get(start):
        feed(reader, raw.path or io.BytesIO(_whole(stream)))
    elif start.startswith(b"\x1f\x8b"):
        _feed_pieces(
            reader, _decoded(_unpacked(stream, raw, reader.piece_size), encoding), is_live, check
        )
    else:
        pieces = iter(lambda: stream.read1(reader.piece_size), b"")
        _feed_pieces(reader, _decoded(pieces, encoding), is_live, check)


def feed_text(reader: Reader, stream: IO[str], check: SaveCheck) -> None:
    is_live = _is_live(stream)
    read = stream.readline if is_live else stream.read
    _feed_pieces(reader, iter(lambda: read(reader.piece_size), ""), is_live, check)


def _is_live(stream: IO[Any]) -> bool:
    """Whether its writer may be waiting for our answers."""
    return not (hasattr(stream, "seekable") and stream.seekable())


def _decoded(pieces: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(encoding)() if encoding else Decoder()
    try:
        yield from filter(None, (decoder.decode(piece, False) for piece in pieces))
        yield decoder.decode(b"", True)
    except UnicodeError:
        raise InputError(f"it is not {encoding} text", {"encoding": "name its encoding"}) from None


def _feed_pieces(reader: Reader, pieces: Iterator[str], is_live: bool, check: SaveCheck) -> None:
    start = next(pieces, "")
    text: Iterable[str] = chain([start], pieces)
    if is_a_save(start):
        saved = parse_save("".join(islice(text, _SAVE_PIECES)).removeprefix("\ufeff"))
        check(saved)
        text = [saved.deal]
    for piece in text:
        reader.feed_text(piece)
        if is_live:
            reader.pause()


def _whole(stream: io.BufferedIOBase) -> bytes:
    data = stream.read(_WHOLE_LIMIT + 1)
    if len(data) > _WHOLE_LIMIT:
        raise InputError(f"it is over the limit of {_WHOLE_LIMIT // 10**6} MB: save it as CSV")
    return data


def _unpacked(stream: IO[bytes], raw: Arriving, piece_size: int) -> Iterator[bytes]:
    size, unpacking = 0, gzip.GzipFile(fileobj=stream)
    try:
        while piece := unpacking.read1(piece_size):
            if (size := size + len(piece)) > max(_GZIP_ALLOWANCE, _GZIP_RATIO * raw.position):
                raise InputError(f"it unpacks to over the limit of {_GZIP_RATIO} times its size")
            yield piece
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"its gzip data is damaged: {error}") from None

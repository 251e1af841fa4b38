"""Handing a stream to the core's reader, in the way that its first bytes call for."""

import codecs
import gzip
import io
import re
import time
import zlib
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from .._core import SAVE_LIMIT, Decoder, Reader, is_pysolfc
from .._format.saves import is_kpatience
from ..errors import InputError
from .frames import feed_npy
from .parquet import feed_parquet

_PIECE = 1 << 17
_REMEDY = {"encoding": "name its encoding"}
# Of a format that cannot be read as it arrives.
_WHOLE_LIMIT = 500_000_000
# Real deals never pack this well.
_GZIP_ALLOWANCE, _GZIP_RATIO = 4_000_000, 500
_UNREADABLE = {
    rb"\xd0\xcf\x11\xe0": "an old or locked Excel workbook: save it as .xlsx or CSV",
    rb"%PDF": "a PDF: save its deals as text",
    rb"BZh9|\xfd7zX|\x28\xb5\x2f\xfd": "compressed, but not with gzip: unpack it",
    rb"ARROW1|FEA1|\xff{4}": "a binary Arrow IPC (Feather) file: save it as Parquet or CSV",
    rb"PK\x03\x04.{26}[^\0]{1,200}\.npy": "a binary .npz archive: save one array as .npy",
}
# Text has no control characters, and has zeros only in UTF-16 and UTF-32.
_BINARY = rb"(?!\xff\xfe|\xfe\xff)(?=.{0,999}\0).{0,999}[\x01-\x08\x0e-\x19]"


class Arriving(io.RawIOBase):
    """Gives and counts whatever has arrived on a binary stream. A regular file has a `path`.

    `before_read` is called with the share of that file that is read, and with 0 for a stream.
    """

    def __init__(
        self, stream: IO[bytes], path: Path | None, before_read: Callable[[float], None]
    ) -> None:
        self.stream, self.path, self.position = stream, path, 0
        self._before_read, self._size = before_read, path.stat().st_size if path else 0
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._before_read(self._size and self.position / self._size)
        while (piece := self._read(len(buffer))) is None:
            time.sleep(0.01)  # A non-blocking pipe with nothing in it yet.
        buffer[: len(piece)] = piece
        self.position += len(piece)
        return len(piece)


def feed_bytes(reader: Reader, raw: Arriving, encoding: str | None) -> None:
    stream: Any = io.BufferedReader(raw, _PIECE)
    start = stream.peek()
    for mark, what in _UNREADABLE.items():
        if re.match(mark, start, re.DOTALL):
            raise InputError(f"the file is {what}")
    if start.startswith(b"PK\x03\x04"):
        reader.file(_whole(stream))
    elif is_pysolfc(start):
        reader.file(stream.read(SAVE_LIMIT + 1))
    elif feed := {b"PAR1": feed_parquet, b"\x93NUM": feed_npy}.get(start[:4]):
        feed(reader, raw.path or io.BytesIO(_whole(stream)))
    else:
        stream = gzip.GzipFile(fileobj=stream) if start.startswith(b"\x1f\x8b") else stream
        _feed_pieces(reader, _decoded(_pieces(stream, raw), encoding), _is_live(raw.stream))


def feed_text(reader: Reader, stream: IO[str]) -> None:
    is_live = _is_live(stream)
    read = stream.readline if is_live else stream.read
    _feed_pieces(reader, iter(lambda: read(_PIECE), ""), is_live)


def _is_live(stream: IO[Any]) -> bool:
    """Whether its writer may be waiting for our answers."""
    return not (hasattr(stream, "seekable") and stream.seekable())


def _pieces(stream: io.BufferedIOBase, raw: Arriving) -> Iterator[bytes]:
    size = 0
    try:
        while piece := stream.read1(_PIECE):
            # Part of a letter would mislead the guess of an encoding.
            while piece[-1] > 127 and len(piece) % _PIECE != 64 and (more := stream.read(1)):
                piece += more
            if (size := size + len(piece)) > max(_GZIP_ALLOWANCE, _GZIP_RATIO * raw.position):
                raise InputError(f"it unpacks to over the limit of {_GZIP_RATIO} times its size")
            yield piece
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"its gzip data is damaged: {error}") from None


def _decoded(pieces: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    start = next(pieces, b"")
    if encoding is None and re.match(_BINARY, start, re.DOTALL):
        raise InputError("it is a binary file of a kind that is not read: save it as text or CSV")
    decoder = codecs.getincrementaldecoder(encoding)() if encoding else Decoder()
    try:
        yield from filter(None, (decoder.decode(it, False) for it in chain([start], pieces)))
        yield decoder.decode(b"", True)
    except UnicodeError:
        raise InputError(f"it is not {encoding} text", _REMEDY) from None


def _feed_pieces(reader: Reader, pieces: Iterator[str], is_live: bool) -> None:
    start, line_ends = next(pieces, ""), io.IncrementalNewlineDecoder(None, translate=True)
    if "\0" in start[:2]:
        raise InputError("it may be UTF-32, or UTF-16 without a byte order mark", _REMEDY)
    if is_kpatience(start):
        letters = chain(start, chain.from_iterable(pieces))
        reader.file("".join(islice(letters, SAVE_LIMIT + 1)).encode())
        return
    for piece in chain([start], pieces):
        reader.text(line_ends.decode(piece))
        if is_live:
            reader.pause()


def _whole(stream: io.BufferedIOBase) -> bytes:
    data = stream.read(_WHOLE_LIMIT + 1)
    if len(data) > _WHOLE_LIMIT:
        raise InputError(f"it is over the limit of {_WHOLE_LIMIT // 10**6} MB: save it as CSV")
    return data

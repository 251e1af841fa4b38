"""A stream's bytes as text."""

import codecs
import io
import json
from collections.abc import Iterator

from .._core import guess_encoding
from ..errors import InputError

PIECE_SIZE = 1 << 17
_REMEDY = {"encoding": "name its encoding"}
_LINE_ENDS = (b"\n", b"\r", b"\n\0")


def check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise InputError(f"{encoding!r:.40} is no encoding, as utf-8 and cp1252 are") from None


def decoded(stream: io.BufferedIOBase, encoding: str | None) -> Iterator[str]:
    """Whatever has arrived, a piece at a time."""
    decoder = codecs.getincrementaldecoder(encoding)() if encoding else None
    try:
        while piece := stream.read1(PIECE_SIZE):
            if decoder is None:
                if (len(piece) < 4 or not piece.isascii()) and not piece.endswith(_LINE_ENDS):
                    piece += stream.readline(PIECE_SIZE)
                encoding = _encoding_of(piece)
                decoder = codecs.getincrementaldecoder(encoding)() if encoding else None
            yield decoder.decode(piece) if decoder else piece.decode()
        yield decoder.decode(b"", final=True) if decoder else ""
    except UnicodeError:
        raise InputError(f"it is not {encoding} text", _REMEDY) from None


def _encoding_of(lines: bytes) -> str | None:
    """The standard library knows the forms of Unicode, and chardetng the code pages.

    ASCII settles nothing: the first accent may be far down, and a pipe cannot be read twice.
    """
    if (found := json.detect_encoding(lines)) != "utf-8":
        return found
    if lines.isascii():
        return None
    # Other code pages are too easily taken for one another to be decoded on a guess.
    if (guess := guess_encoding(lines)) not in ("UTF-8", "windows-1252"):
        raise InputError(f"it may be {guess} text", _REMEDY)
    return guess

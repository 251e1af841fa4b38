"""Bytes as text."""

import codecs
from collections.abc import Iterable, Iterator

from .._core import guess_encoding
from ..errors import InputError

REMEDY = {"encoding": "name its encoding"}


def decoded(pieces: Iterable[bytes], encoding: str | None = None) -> Iterator[str]:
    """Unless it is named, the encoding is guessed at the first letter beyond ASCII."""
    decoder = codecs.getincrementaldecoder(encoding or "ascii")()
    try:
        for piece in pieces:
            if encoding is None and not piece.isascii():
                encoding = guess_encoding(piece)
                # Other code pages are too easily taken for one another to be read on a guess.
                if not encoding.startswith(("UTF", "windows-1252")):
                    raise InputError(f"it may be {encoding} text", REMEDY)
                decoder = codecs.getincrementaldecoder(encoding)()
            yield decoder.decode(piece)
        yield decoder.decode(b"", True)
    except UnicodeError:
        raise InputError(f"it is not {encoding} text", REMEDY) from None

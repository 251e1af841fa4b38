"""The standard streams, whatever their encoding, and also if they are closed."""

import codecs
import errno
import io
import os
import sys
from typing import IO

import click

_STAND_INS = dict(zip("♣♦♥♠█×", "CDHS#x", strict=True))


def prepare() -> None:
    # Writing to this fails as on a closed stream, and no file of results can take its descriptor.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("aceshigh", _stand_in)
        sys.stdout.reconfigure(errors="aceshigh")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _STAND_INS.get(error.object[error.start], "?"), error.start + 1


def failure(error: OSError) -> str | None:
    """What to say of `error`: nothing if the reader has only left, as `| head` does."""
    try:
        sys.stdout.flush()
    except OSError:
        # Keep Python from failing on standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # Windows calls a closed pipe an invalid argument.
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    if isinstance(error, BrokenPipeError) or on_windows:
        return None
    cause = error.strerror or str(error)
    if error.filename:
        return f"{error.filename}: {cause}"
    return "standard output is closed" if error.errno == errno.EBADF else cause


def standard_input() -> IO[bytes]:
    if sys.stdin is None:
        raise click.UsageError("standard input is closed")
    # Unbuffered: Python aborts on exit if the reading thread still holds a buffer's lock.
    return getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)

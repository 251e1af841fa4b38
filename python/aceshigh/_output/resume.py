"""Finding where an earlier run stopped, and checking each of its rows."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import BinaryIO

from .._core import Chunk, Writer
from ..errors import InputError

_READ_SIZE = 1 << 20
# Enough that a player who has changed at all shows it.
_REPLAYED = 10_000


def skip_finished(
    file: BinaryIO,
    writer: Writer,
    chunks: Iterator[Chunk],
    replay: Callable[[Chunk], bytes] | None,
) -> tuple[int, Iterator[Chunk]]:
    """How many rows `file` holds, and the chunks still to do. `file` is left after those rows.

    `replay` gives the rows of a player, who must still play the first games as it did.
    """
    start = file.read(len(writer.header))
    if not writer.header.startswith(start):
        raise InputError("its header has been changed")
    if start != writer.header:
        file.seek(0)
        return 0, chunks
    done, end, chunk = 0, file.tell(), Chunk()
    for lines in whole_lines(file):
        end += len(lines)
        while lines:
            if not (chunk := chunk or next(filter(None, chunks), chunk)):
                raise InputError("it has more rows than the input has deals")
            count, size = writer.recognise(lines, chunk)
            if not count:
                raise InputError(
                    f"its row {done + 1} is not of this input, or is damaged: "
                    "if so, delete it and the rows below it"
                )
            if (
                replay
                and done < _REPLAYED
                and not lines.startswith(replay(chunk[: min(count, _REPLAYED - done)]))
            ):
                raise InputError(
                    "its player does not play as it did, so the rows would be of two players",
                    {"force": "use the version that began it, or start anew"},
                )
            done, lines, chunk = done + count, lines[size:], chunk[count:]
    file.seek(end)
    return done, chain([chunk], chunks)


def whole_lines(file: BinaryIO) -> Iterator[bytes]:
    while piece := file.read(_READ_SIZE) + file.readline(8 * _READ_SIZE):
        # After a power cut, a file may have zeros where data had not reached the disk.
        piece, zero, _ = piece.partition(b"\0")
        yield piece[: piece.rfind(b"\n") + 1]
        if zero or not piece.endswith(b"\n"):
            return

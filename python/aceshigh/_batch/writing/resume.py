"""Finding where an earlier run stopped, and checking that its rows are of this input."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from ...errors import InputError
from ..block import Block
from .formats import TextFormat


def skip_finished(
    file: BinaryIO, path: Path, form: TextFormat, header: bytes, blocks: Iterator[Block]
) -> tuple[int, Iterator[Block]]:
    """How many rows `file` holds, and the blocks still to do. `file` is left after those rows."""
    start = file.read(len(header))
    if not header.startswith(start):
        raise InputError(f"cannot resume {path}: its header has been changed")
    if start != header:
        file.seek(0)
        return 0, blocks
    rows, last_start, end = _whole_lines(file)
    file.seek(len(header))
    done = 0
    rest = []
    while done < rows:
        block = next(blocks, None)
        if block is None:
            raise InputError(f"cannot resume {path}: it has more rows than the input has deals")
        size = min(block.size, rows - done)
        first = 0
        if isinstance(block.deals, range):
            # The record names these seeds, so the right last row shows that none is missing.
            file.seek(last_start)
            first = size - 1
        for row, lead in enumerate(form.leads(block.part(first, size)), done + first + 1):
            if not file.readline().startswith(lead):
                raise InputError(f"cannot resume {path}: its row {row} is not of this input")
        done += size
        rest = [block.part(size)]
    file.seek(end)
    return rows, chain(rest, blocks)


def _whole_lines(file: BinaryIO) -> tuple[int, int, int]:
    """The number of whole lines from here on, where the last one starts, and where it ends."""
    count = 0
    position = last_start = end = file.tell()
    while piece := file.read(1 << 20):
        # After a power cut, a file may have zeros where data had not reached the disk.
        piece, zero, _ = piece.partition(b"\0")
        if (last := piece.rfind(b"\n")) >= 0:
            before = piece.rfind(b"\n", 0, last)
            last_start = end if before < 0 else position + before + 1
            end = position + last + 1
            count += piece.count(b"\n")
        position += len(piece)
        if zero:
            break
    return count, last_start, end

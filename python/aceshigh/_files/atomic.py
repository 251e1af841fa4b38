"""Files that have one writer, and files that are replaced in one step."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError


def open_alone(path: Path) -> BinaryIO:
    """Open or create `path` without changing it, as its only writer."""
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
    file = os.fdopen(os.open(path, flags, 0o666), "r+b")
    if not _lock(file):
        file.close()
        raise BlockingIOError(errno.EAGAIN, "another run is writing it")
    return file


@contextmanager
def replacing(path: Path, *, overwrite: bool = True) -> Iterator[BinaryIO]:
    """Whenever the process is killed, `path` holds either its old bytes or all of the new.

    The draft has a fixed name, so the next writer takes over one that a kill left behind.
    """
    draft = path.with_name(f".{path.name}.partial")
    file = open_alone(draft)
    try:
        with file:
            file.truncate()
            yield file
            file.flush()
            os.fsync(file.fileno())
        if overwrite or not path.exists():
            draft.replace(path)
            return
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
    raise InputError(f"{path} appeared during the run, so the results are in {draft}")


def _lock(file: BinaryIO) -> bool:
    """The system lifts the lock however the process ends. A forked worker does not inherit it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows also keeps readers from locked bytes, so lock one beyond any data.
            os.lseek(file.fileno(), 1 << 42, os.SEEK_SET)
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            finally:
                os.lseek(file.fileno(), 0, os.SEEK_SET)
        else:
            import fcntl

            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error means a file system without locks.
        return error.errno not in (errno.EACCES, errno.EAGAIN)
    return True

"""Opening and writing output files, so that nothing is overwritten or left half a row long."""

from __future__ import annotations

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ...errors import InputError

_SYNC_SECONDS = 2


def check_new(path: Path, resumable: bool) -> None:
    if path.exists():
        resume = "carry it on with --resume, or " if resumable else ""
        raise InputError(f"{path} exists: {resume}overwrite it with --force")


def open_alone(path: Path, shown: Path) -> BinaryIO:
    """Open or create `path` without changing it, as its only writer. Errors name `shown`."""
    try:
        flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
        file = os.fdopen(os.open(path, flags, 0o666), "r+b")
    except OSError as error:
        raise InputError(f"cannot write {shown}: {error.strerror}") from None
    if not _lock(file):
        file.close()
        raise InputError(f"another run is writing {shown}")
    return file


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


class Appender:
    """Appends whole rows from where `file` stands, and gets them to the disk every few seconds."""

    def __init__(self, file: BinaryIO) -> None:
        self._descriptor = file.fileno()
        self._size = file.tell()
        self._synced = time.monotonic()
        os.ftruncate(self._descriptor, self._size)
        os.lseek(self._descriptor, self._size, os.SEEK_SET)

    def write(self, rows: bytes) -> None:
        written = 0
        try:
            while written < len(rows):
                written += os.write(self._descriptor, memoryview(rows)[written:])
        except OSError:
            with suppress(OSError):
                os.ftruncate(self._descriptor, self._size + rows.rfind(b"\n", 0, written) + 1)
            raise
        self._size += written
        if time.monotonic() - self._synced >= _SYNC_SECONDS:
            self.sync()

    def sync(self) -> None:
        os.fsync(self._descriptor)
        self._synced = time.monotonic()

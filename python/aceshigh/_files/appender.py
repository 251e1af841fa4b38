"""Adding rows to a file, so that none is left half written."""

import os
import time
from contextlib import suppress
from typing import BinaryIO

_SYNC_SECONDS = 2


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

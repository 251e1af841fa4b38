"""Adding rows to a file, so that none is left half written."""

import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import BinaryIO

_SYNC_SECONDS = 0.5


class Appender:
    """Appends whole rows from where `file` stands, and keeps getting them to the disk."""

    def __init__(self, file: BinaryIO) -> None:
        self._descriptor = file.fileno()
        self._size = file.tell()
        self._synced = time.monotonic()
        self._disk = ThreadPoolExecutor(1)
        self._syncing: Future[None] | None = None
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
        is_due = time.monotonic() - self._synced >= _SYNC_SECONDS
        if is_due and (self._syncing is None or self._syncing.done()):
            self._sync_later()

    def sync(self) -> None:
        self._sync_later().result()

    def close(self) -> None:
        self._disk.shutdown()

    def _sync_later(self) -> Future[None]:
        """On a thread, so that the solvers do not wait for the disk."""
        if self._syncing is not None:
            self._syncing.result()
        self._syncing = self._disk.submit(os.fsync, self._descriptor)
        self._synced = time.monotonic()
        return self._syncing

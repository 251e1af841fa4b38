"""Files that have one writer, and files that are replaced in one step."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO
from weakref import WeakSet

from ..errors import InputError

_locked: WeakSet[BinaryIO] = WeakSet()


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
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.partial")
    file = open_alone(draft)
    try:
        with file:
            file.truncate()
            yield file
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
    if not overwrite and path.exists():
        raise InputError(f"{path} appeared during the run, so the results are in {draft}")
    try:
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, f"{error.strerror}, so it is kept as {draft}", path) from None


def write_json(path: Path, fields: dict[str, Any]) -> None:
    with replacing(path) as file:
        file.write(f"{json.dumps(fields, indent=2)}\n".encode())


def can_reopen(path: Path) -> bool:
    """Whether each opening reads from the start. On macOS, /dev/stdin and /dev/fd/N do not."""
    return os.path.isfile(path) and str(path.parent) not in ("/dev", "/dev/fd")  # noqa: PTH113


def _lock(file: BinaryIO) -> bool:
    """The lock belongs to this open file, and the system lifts it however the process ends."""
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

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            _locked.add(file)
    except OSError as error:
        # Any other error means a file system without locks.
        return error.errno not in (errno.EACCES, errno.EAGAIN)
    return True


def _release_in_child() -> None:
    """A forked worker would share our locks, and keep them for as long as it lives."""
    for file in _locked:
        if not file.closed:
            with Path(os.devnull).open("rb") as nothing:
                os.dup2(nothing.fileno(), file.fileno(), inheritable=False)


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_release_in_child)

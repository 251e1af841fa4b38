"""A file of deals."""

import os
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from queue import Empty, Queue
from typing import IO, Any, TypeAlias

from .._core import Chunk, Deal, Reader, Rules
from .._format.atomic import can_reopen
from .._format.reading import Numbers, Reading
from .._game import Game, RulesLike
from .._output import record
from ..errors import InputError
from .formats import Arriving, feed_bytes, feed_text
from .frames import feed_frame, is_frame

File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]

_CHUNKS_AHEAD, _POLL_SECONDS = 8, 0.1


class DealFile:
    """The deals of a file or a frame, read as they are needed. `read_deals` makes one."""

    #: How many deals there are; an estimate or None while some are still unread.
    total: int | None = None
    #: The rules of the last batch that read it.
    _played_by = Rules()

    def __init__(
        self, file: Any, reading: Reading, on_invalid: Callable[[InputError], object] | None = None
    ) -> None:
        self._is_frame = is_frame(file) or hasattr(file, "__array__")
        if not (self._is_frame or isinstance(file, str | os.PathLike) or hasattr(file, "read")):
            raise TypeError(f"expected a path, an open file or a frame, not {type(file).__name__}")
        self._file: Any = Path(file) if isinstance(file, str | os.PathLike) else file
        self._name = self._file if isinstance(self._file, Path) else "the input"
        self._reading, self._on_invalid = replace(reading, purpose="each"), on_invalid

    def __iter__(self) -> Iterator[Deal | Game]:
        for chunk in self._chunks(self._reading):
            for value in chunk.values(self._reading.ranks):
                yield value if isinstance(value, Deal) else Game(value)

    def __repr__(self) -> str:
        return f"<DealFile {self._name}>"

    def _under(self, caller: Reading) -> Reading:
        """How to read it for a `caller`, whose rules replace those that it was opened with."""
        own = replace(self._reading, purpose=caller.purpose)
        if caller.rules is None:
            return own
        if (ranks := own.switches.get("ranks")) not in (None, wanted := caller.ranks):
            raise InputError(f"the file is read with ranks={ranks}, but the rules have {wanted}")
        return replace(own, rules=caller.rules)

    def _only(self) -> str:
        """The text of the file's one deal or game."""
        with closing(self._chunks(self._reading)) as chunks:
            first, *others = islice((text for chunk in chunks for text in chunk.texts()), 2)
        if others:
            raise InputError(f"{self._name}: there are several deals in it: solve them as a batch")
        return first

    def _chunks(self, reading: Reading) -> Generator[Chunk, None, None]:
        """The rows in order. An empty chunk says that the next one has yet to arrive."""
        ready: Queue[Chunk | BaseException | None] = Queue(_CHUNKS_AHEAD)
        closed = threading.Event()
        # A daemon, since nothing can wake it from reading an idle pipe.
        threading.Thread(target=self._read, args=[reading, ready, closed], daemon=True).start()
        try:
            while True:
                if ready.empty():
                    yield Chunk()
                with suppress(Empty):
                    if not isinstance(chunk := ready.get(timeout=_POLL_SECONDS), Chunk):
                        break
                    self._played_by = chunk.rules
                    for error in chunk.errors() if self._on_invalid else ():
                        self._on_invalid(error.within(self._name))  # type: ignore[misc]
                    yield chunk
        finally:
            closed.set()
            while not ready.empty():
                ready.get()
        if chunk is not None:
            raise chunk

    def _read(self, reading: Reading, ready: Queue[Any], closed: threading.Event) -> None:
        def send(chunk: Chunk) -> bool:
            ready.put(chunk)
            return not closed.is_set()

        def before_read(share: float) -> None:
            if closed.is_set():
                raise EOFError
            self.total = round(reader.count() / share) or None if share else None

        try:
            reader, path = Reader(reading, self._on_invalid is not None, send), self._path()
            if reading.rules is None and path and (recorded_rules := record.rules_of(path)):
                reader.recorded(recorded_rules)
            with self._open() as source:
                try:
                    if self._is_frame:
                        feed_frame(reader, source, reading)
                    elif isinstance(source.read(0), str):
                        feed_text(reader, source)
                    else:
                        feed_bytes(reader, Arriving(source, path, before_read), reading.encoding)
                    reader.finish()
                except InputError as error:
                    with suppress(InputError):
                        reader.pause()
                    raise error.within(self._name) from None
        except BaseException as error:
            ready.put(error)
        else:
            self.total = reader.count()
            ready.put(None)

    def _open(self) -> AbstractContextManager[Any]:
        if not isinstance(self._file, Path):
            return nullcontext(self._file)
        try:
            return self._file.open("rb", buffering=0)
        except OSError as error:
            raise InputError(f"cannot read {self._file}: {error.strerror}") from None

    def _identity(self) -> dict[str, Any]:
        """What the record of a run says of this input."""
        path = self._path()
        return {"file": str(path), "sha256": record.digest(path)} if path else {"file": "-"}

    def _path(self) -> Path | None:
        """The file's path, unless it can be opened only once."""
        return self._file if isinstance(self._file, Path) and can_reopen(self._file) else None

    def _is_read_from(self, path: Path) -> bool:
        with suppress(OSError, AttributeError):
            is_path = isinstance(self._file, Path)
            ours = self._file.stat() if is_path else os.fstat(self._file.fileno())
            return os.path.samestat(ours, path.stat())
        return False


def read_deals(
    file: File | Any,
    ranks: int | None = None,
    *,
    on_invalid: Callable[[InputError], object] | None = None,
    column: str | int | None = None,
    reverse: bool = False,
    encoding: str | None = None,
    numbers: Numbers | None = None,
    sheet: str | None = None,
    rules: RulesLike | None = None,
) -> DealFile:
    """The deals and games of a file, given by its path or open, or of a frame.

    A file may be text, a table, JSON, .xlsx, Parquet, .npy or gzip. Cards and game numbers are
    found in any column, and seeds where a name or `column` says so. With `numbers`, bare numbers
    are that program's games. `reverse` reads decks that are stored last card first.

    Pass the result to `solve_many`, which keeps seeds and ids. Or iterate over it for Deals, and
    for a Game where a row has moves or a position; `rules` are for rows that bring none. A bad row
    raises InputError, unless `on_invalid` is there to be called with it: iteration then skips the
    row, and a batch gives it the status "invalid".
    """
    switches = {} if ranks is None else {"ranks": ranks}
    reading = Reading(column, reverse, numbers, rules, encoding, sheet, switches)
    return DealFile(file, reading, on_invalid)


def read_deal_text(file: File, ranks: int | None = None, **options: Any) -> str:
    """The one deal or game in a file, as text for `Game`. It takes the options of `read_deals`."""
    return read_deals(file, ranks, **options)._only()

"""A file of deals."""

from __future__ import annotations

import hashlib
import os
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, TypeAlias

from .._core import Deal, Reader, Rows, Rules
from ..errors import InputError
from .columns import feed_frame
from .formats import Arriving, SaveCheck, check_encoding, feed_bytes, feed_text
from .saves import SavedGame

File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]


class DealFile:
    """The deals of a file or a frame, read as they are needed. `read_deals` makes one."""

    #: How many deals there are; an estimate or None while some are still unread.
    total: int | None = None

    def __init__(
        self,
        file: Any,
        ranks: int | None,
        on_invalid: Callable[[InputError], object] | None,
        game_numbers: bool,
        column: str | int | None = None,
        reverse: bool = False,
        encoding: str | None = None,
    ) -> None:
        if encoding is not None:
            check_encoding(encoding)
        self._is_frame = hasattr(file, "columns") or hasattr(file, "__array__")
        if not (self._is_frame or isinstance(file, str | os.PathLike) or hasattr(file, "read")):
            raise TypeError(f"expected a path, an open file or a frame, not {type(file).__name__}")
        self._file: Any = Path(file) if isinstance(file, str | os.PathLike) else file
        self._name = self._file if isinstance(self._file, Path) else "the input"
        self._ranks = None if ranks is None else Rules(ranks=ranks).ranks
        self._on_invalid, self._encoding = on_invalid, encoding
        self._reader = partial(
            Reader,
            column=None if column is None else str(column),
            reverse=reverse,
            keep_going=on_invalid is not None,
            game_numbers=game_numbers,
        )

    def __iter__(self) -> Iterator[Deal]:
        return (Deal.parse(name, self._ranks) for name in self._names())

    def __repr__(self) -> str:
        return f"<DealFile {self._name}>"

    def _names(self) -> Generator[str, None, None]:
        with closing(self._blocks(None, threads=1)) as blocks:
            for rows in blocks:
                yield from rows.names()

    def _blocks(self, rules: Rules | None, threads: int) -> Generator[Rows, None, None]:
        """The rows in order. An empty block says that the next one has yet to arrive."""
        if rules is not None and self._ranks not in (None, rules.ranks):
            raise InputError(
                f"the file is read with ranks={self._ranks}, but the rules have {rules.ranks}"
            )
        reader = self._reader(ranks=self._ranks if rules is None else rules.ranks, threads=threads)
        # A daemon, since nothing can wake it from reading an idle pipe.
        threading.Thread(target=self._read, args=[reader, rules], daemon=True).start()
        with closing(reader):
            for rows in reader:
                if self._on_invalid is not None:
                    for fault in rows.faults():
                        self._on_invalid(fault.within(self._name))
                yield rows

    def _read(self, reader: Reader, rules: Rules | None) -> None:
        try:
            with self._open() as source:
                try:
                    self._feed(reader, source, partial(_check_save, rules))
                    reader.finish()
                except InputError as error:
                    raise error.within(self._name) from None
        except BaseException as error:
            reader.end(error)
        else:
            self.total = reader.count
            reader.end(None)

    def _feed(self, reader: Reader, source: Any, check: SaveCheck) -> None:
        if self._is_frame:
            feed_frame(reader, source)
        elif isinstance(source.read(0), str):
            feed_text(reader, source, check)
        else:
            path = self._regular_path()
            size = path.stat().st_size if path else 0

            def estimate(position: int) -> None:
                self.total = reader.count * size // max(1, position) or None

            feed_bytes(reader, Arriving(source, path, estimate), self._encoding, check)

    def _open(self) -> AbstractContextManager[Any]:
        if not isinstance(self._file, Path):
            return nullcontext(self._file)
        try:
            return self._file.open("rb", buffering=0)
        except OSError as error:
            raise InputError(f"cannot read {self._file}: {error.strerror}") from None

    def _identity(self) -> dict[str, Any]:
        """What the record of a run says of this input."""
        if (path := self._regular_path()) is None:
            return {"file": "-"}
        digest = hashlib.sha256()
        with self._open() as stream:
            while piece := stream.read(1 << 20):
                digest.update(piece)
        return {"file": str(path), "sha256": digest.hexdigest()}

    def _regular_path(self) -> Path | None:
        """The file's path, unless it can be read only once."""
        with suppress(OSError):
            if isinstance(self._file, Path) and self._file.is_file():
                return self._file
        return None

    def _is_read_from(self, path: Path) -> bool:
        with suppress(OSError, AttributeError):
            is_path = isinstance(self._file, Path)
            ours = self._file.stat() if is_path else os.fstat(self._file.fileno())
            return os.path.samestat(ours, path.stat())
        return False


def _check_save(rules: Rules | None, saved: SavedGame) -> None:
    """A row is a deal at its start, under the batch's rules. A save must not say otherwise."""
    saved.check_stock_is_known()
    if saved.position is not None:
        raise InputError("it is a game that starts at a position, not a deal: give it to solve")
    if rules is not None and saved.moves:
        raise InputError(
            f"it is a game saved under {saved.rules} after some moves, and a batch solves deals "
            "from their start: give it to solve"
        )
    if rules not in (None, saved.rules):
        cause = f"it is a game saved under {saved.rules}, not {rules}"
        raise InputError(cause, {"rules": "name its rules"})


def read_deals(
    file: File | Any,
    ranks: int | None = None,
    *,
    on_invalid: Callable[[InputError], object] | None = None,
    game_numbers: bool = True,
    column: str | int | None = None,
    reverse: bool = False,
    encoding: str | None = None,
) -> DealFile:
    """The deals of a file, given by its path or open, or of a pandas or Polars frame.

    A file may be text, a table, JSON, .xlsx, Parquet, .npy or gzip. Its content decides where the
    deals are, unless `column` does. `reverse` reads decks that are stored last card first.

    Iterate over the result for Deals, or pass it to `solve_many`, which keeps seeds and ids. A bad
    row raises InputError, unless `on_invalid` is there to be called with it: iteration then skips
    the row, and a batch gives it the status "invalid". `game_numbers=False` refuses `pysol:N` and
    `kpat:N`, for when nobody has chosen the rules.
    """
    return DealFile(file, ranks, on_invalid, game_numbers, column, reverse, encoding)


def read_deal_text(
    file: File,
    ranks: int | None = None,
    *,
    column: str | int | None = None,
    reverse: bool = False,
    encoding: str | None = None,
) -> str:
    """The one deal in a file that `read_deals` reads, as a seed, a game number or a deck."""
    deals = read_deals(file, ranks, column=column, reverse=reverse, encoding=encoding)
    with closing(deals._names()) as names:
        first, *others = islice(names, 2)
    if others:
        raise InputError(f"{deals._name}: there are several deals in it: solve them as a batch")
    return first

"""A file of deals."""

from __future__ import annotations

import hashlib
import os
import threading
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import IO, Any, TypeAlias

from .._core import Deal, Reader, Rows, Rules, Ruling
from .._game import Game, RulesLike
from .._output import record
from ..errors import InputError
from . import parquet as parquet_in
from .formats import Arriving, feed_bytes, feed_text
from .frames import feed_frame, is_frame
from .reading import Numbers, Reading

File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]


class DealFile:
    """The deals of a file or a frame, read as they are needed. `read_deals` makes one."""

    #: How many deals there are; an estimate or None while some are still unread.
    total: int | None = None
    #: The rules of the last batch that read it.
    _played_by = Rules()

    def __init__(
        self,
        file: Any,
        reading: Reading,
        on_invalid: Callable[[InputError], object] | None = None,
        rules: RulesLike | None = None,
        switches: Mapping[str, Any] | None = None,
    ) -> None:
        self._is_frame = is_frame(file) or hasattr(file, "__array__")
        if not (self._is_frame or isinstance(file, str | os.PathLike) or hasattr(file, "read")):
            raise TypeError(f"expected a path, an open file or a frame, not {type(file).__name__}")
        self._file: Any = Path(file) if isinstance(file, str | os.PathLike) else file
        self._name = self._file if isinstance(self._file, Path) else "the input"
        self._reading, self._on_invalid = reading, on_invalid
        self._rules = None if rules is None else Rules.preset(rules)
        #: They change whichever rules the rows are played by.
        self._switches = dict(switches or {})
        if reading.ranks is not None:
            self._switches["ranks"] = Rules(ranks=reading.ranks).ranks

    def __iter__(self) -> Iterator[Deal | Game]:
        given = self._given(None)
        ruling, ranks = self._ruling(given)
        for rows in self._blocks(ruling, ranks, is_batch=False):
            for value in rows.values(ranks, ruling, given is not None):
                yield value if isinstance(value, Deal) else Game._of(value)

    def __repr__(self) -> str:
        return f"<DealFile {self._name}>"

    def _given(self, rules: RulesLike | None) -> Rules | None:
        """The rules that hold before any row is read: a caller's, or those of our own results."""
        if rules is None:
            if self._rules or (path := self._regular_path()) is None:
                return self._rules
            return record.rules_of(path) or parquet_in.recorded_rules(path)
        rules, ranks = Rules.preset(rules), self._reading.ranks
        if ranks not in (None, rules.ranks):
            raise InputError(
                f"the file is read with ranks={ranks}, but the rules have {rules.ranks}"
            )
        return rules

    def _ruling(self, given: Rules | None) -> tuple[Ruling, int | None]:
        """A ruling for the rows, and the ranks of their decks if those are known."""
        ranks = self._switches.get("ranks", given and given.ranks)
        return Ruling(given, str(self._switches)), ranks

    def _only(self) -> tuple[str, Ruling]:
        """The text of the file's one deal or game, and a ruling for it."""
        ruling, ranks = self._ruling(given := self._given(None))
        with closing(self._blocks(ruling, ranks, is_batch=False)) as blocks:
            first, *others = islice((text for rows in blocks for text in rows.texts()), 2)
        if others:
            raise InputError(f"{self._name}: there are several deals in it: solve them as a batch")
        return first, self._ruling(given)[0]

    def _blocks(
        self, ruling: Ruling, ranks: int | None, is_batch: bool
    ) -> Generator[Rows, None, None]:
        """The rows in order. An empty block says that the next one has yet to arrive."""
        settings = self._reading.settings()
        reader = Reader(
            replace(self._reading, ranks=ranks),
            ruling,
            column=settings["column"],
            sheet=settings["sheet"],
            keep_going=self._on_invalid is not None,
            is_batch=is_batch,
        )
        # A daemon, since nothing can wake it from reading an idle pipe.
        threading.Thread(target=self._read, args=[reader], daemon=True).start()
        with closing(reader):
            for rows in reader:
                if is_batch and len(rows):
                    self._played_by = ruling.rules
                if self._on_invalid is not None:
                    for fault in rows.faults():
                        self._on_invalid(fault.within(self._name))
                yield rows

    def _read(self, reader: Reader) -> None:
        try:
            with self._open() as source:
                try:
                    self._feed(reader, source)
                    reader.finish()
                except InputError as error:
                    raise error.within(self._name) from None
        except BaseException as error:
            reader.end(error)
        else:
            self.total = reader.count
            reader.end(None)

    def _feed(self, reader: Reader, source: Any) -> None:
        if self._is_frame:
            feed_frame(reader, source)
        elif isinstance(source.read(0), str):
            feed_text(reader, source)
        else:
            path = self._regular_path()
            size = path.stat().st_size if path else 0

            def estimate(position: int) -> None:
                self.total = reader.count * size // max(1, position) or None

            feed_bytes(reader, Arriving(source, path, estimate), self._reading.encoding)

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
    return DealFile(
        file, Reading(column, reverse, numbers, encoding, sheet, ranks), on_invalid, rules
    )


def read_deal_text(
    file: File,
    ranks: int | None = None,
    *,
    column: str | int | None = None,
    reverse: bool = False,
    encoding: str | None = None,
    numbers: Numbers | None = None,
    sheet: str | None = None,
) -> str:
    """The one deal or game in a file that `read_deals` reads, as text for `Game` or `solve`."""
    deals = DealFile(file, Reading(column, reverse, numbers, encoding, sheet, ranks))
    text, recorded = deals._only()[0], deals._given(None)
    return text if recorded is None or " under " in text else f"{text} under {recorded}"

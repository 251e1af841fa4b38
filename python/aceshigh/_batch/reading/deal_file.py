"""A file of deals."""

from __future__ import annotations

import hashlib
import os
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, TypeAlias

from ..._core import Deal, Rules
from ...errors import InputError
from ..block import Block, Row
from ..sources import Source
from . import json_forms, tables
from .ahead import read_ahead
from .entries import Entry, parse, read_row
from .text import Text

File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]

_ROWS_AT_ONCE = 512


class DealFile(Source):
    """The deals of a file, read as they are needed. `read_deals` makes one."""

    def __init__(
        self,
        file: File,
        ranks: int | None,
        on_invalid: Callable[[InputError], object] | None,
        game_numbers: bool,
    ) -> None:
        self._file = Path(file) if isinstance(file, str | os.PathLike) else file
        self._ranks = None if ranks is None else Rules(ranks=ranks).ranks
        self._on_invalid = on_invalid
        self._game_numbers = game_numbers

    def __iter__(self) -> Iterator[Deal]:
        for row in self._rows(self._ranks):
            if row.deck is None:
                self._report(row)
            else:
                yield Deal.parse(row.name, len(row.deck) // 4)

    def __repr__(self) -> str:
        return f"<DealFile {self._file}>"

    def _blocks(self, ranks: int) -> Generator[Block, None, None]:
        if self._ranks not in (None, ranks):
            raise InputError(
                f"the file is read with ranks={self._ranks}, but the rules have {ranks}"
            )
        with closing(read_ahead(partial(self._send_rows, ranks))) as arrivals:
            for rows in arrivals:
                block = Block.of_rows(rows, ranks)
                for row in rows if block.valid is not None else ():
                    self._report(row)
                yield block

    def _identity(self) -> dict[str, Any]:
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
        try:
            ours = (
                self._file.stat() if isinstance(self._file, Path) else os.fstat(self._file.fileno())
            )
        except OSError:
            return False
        return os.path.samestat(ours, path.stat())

    def _report(self, row: Row) -> None:
        if row.fault is not None and self._on_invalid is not None:
            self._on_invalid(InputError(self._named(row.fault)))

    def _send_rows(self, ranks: int, send: Callable[[list[Row]], None]) -> None:
        size = path.stat().st_size if (path := self._regular_path()) else None
        rows: list[Row] = []
        sent = 0

        def flush(position: int = 0) -> None:
            nonlocal rows, sent
            sent += len(rows)
            if size and position and sent:
                self.total = sent * max(size, position) // position
            if rows:
                ready, rows = rows, []
                send(ready)

        try:
            for row in self._rows(ranks, flush):
                rows.append(row)
                if len(rows) == _ROWS_AT_ONCE:
                    flush()
            self.total = sent + len(rows)
        finally:
            flush()

    def _rows(self, ranks: int | None, before_read: Callable[[int], object] = int) -> Iterator[Row]:
        with self._open() as stream, self._naming():
            found = False
            for entry in _alike_in_ids(_entries(Text(stream, before_read))):
                row = read_row(entry, ranks)
                if row.fault is not None:
                    if self._on_invalid is None:
                        raise InputError(row.fault)
                elif not self._game_numbers and ":" in row.name:
                    raise InputError(
                        f"{entry.place}: {row.name[:40]} is a PySolFC or KPatience game: "
                        "say which rules to use, such as --rules pysol"
                    )
                found = True
                yield row
            if not found:
                raise InputError("there are no deals in it")

    @contextmanager
    def _open(self) -> Iterator[IO[Any]]:
        try:
            opened = self._file.open("rb") if isinstance(self._file, Path) else None
        except OSError as error:
            raise InputError(f"cannot read {self._file}: {error.strerror}") from None
        with opened or nullcontext(self._file) as stream:
            yield stream  # type: ignore[misc]

    @contextmanager
    def _naming(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(self._named(str(error))) from None

    def _named(self, message: str) -> str:
        return f"{self._file if isinstance(self._file, Path) else 'the input'}: {message}"


def _entries(text: Text) -> Iterator[Entry]:
    return json_forms.entries(text) if json_forms.is_json(text) else tables.entries(text)


def _alike_in_ids(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Results are written as they come, so the first row settles whether they have ids."""
    has_ids = warned = None
    for entry in entries:
        if has_ids is None:
            has_ids = entry.id is not None
        if has_ids == (entry.id is not None):
            yield entry
            continue
        if not has_ids and not warned:
            warned = True
            message = f"{entry.place} has an id but the first row has none, so ids are left out"
            warnings.warn(message, stacklevel=1)
        yield entry._replace(id="" if has_ids else None)


def read_deals(
    file: File,
    ranks: int | None = None,
    *,
    on_invalid: Callable[[InputError], object] | None = None,
    game_numbers: bool = True,
) -> DealFile:
    """The deals in a text, CSV, TSV, JSON or JSON Lines file, given by its path or open.

    Iterate over the result for Deals, or pass it to `solve_many`, which keeps seeds and ids. A bad
    row raises InputError, unless `on_invalid` is there to be called with it: iteration then skips
    the row, and a batch gives it the status "invalid". `game_numbers=False` refuses `pysol:N` and
    `kpat:N`, for when nobody has chosen the rules.
    """
    return DealFile(file, ranks, on_invalid, game_numbers)


def read_deal_text(file: File, ranks: int | None = None) -> str:
    """The one deal in a file, as a seed, a game number or a deck for `Deal.parse`.

    Besides the forms of `read_deals`, the deck may run over several lines.
    """
    deals = read_deals(file, ranks)
    with deals._open() as stream, deals._naming():
        entries = list(islice(_entries(Text(stream, int)), 53))
        if not entries:
            raise InputError("there are no deals in it")
        rows = [read_row(entry, ranks) for entry in entries]
        if len(rows) > 1 and all(row.deck is None for row in rows):
            return parse(" ".join(entry.text for entry in entries), ranks)[0]
        if fault := next((row.fault for row in rows if row.fault), None):
            raise InputError(fault)
        if len(rows) > 1:
            raise InputError("there are several deals in it: use `batch` for those")
        return rows[0].name

"""A batch on its way into a stream, a text file or a Parquet file."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, BinaryIO

from ...errors import InputError
from ..api import reported_chunks
from ..block import Block
from ..progress import Progress
from ..results import Results
from ..runner import Runner
from ..sources import Source
from . import parquet, record
from .files import Appender, check_new, open_alone
from .formats import TEXT_FORMATS
from .resume import skip_finished

_RESUME_ADVICE = ": --resume carries on once that is put right"


@dataclass
class Run:
    """A batch that is ready to start, and the ways to write it."""

    runner: Runner
    source: Source
    blocks: Iterator[Block]
    progress: Progress
    format: str
    columns: list[str]
    rows: int = 0

    def to_stream(self, stream: IO[bytes]) -> None:
        def write(rows: bytes) -> None:
            # An unbuffered stream may take only a part.
            while rows:
                rows = rows[stream.write(rows) :]
            stream.flush()

        if self.format == "parquet":
            self._write_parquet(stream, self._record())
        else:
            write(self._header())
            self._write_rows(write)

    def to_parquet(self, path: Path, force: bool) -> None:
        facts = self._record()
        draft = path.with_name(f".{path.name}.partial")
        file = open_alone(draft, path)
        try:
            with _naming(path), file:
                file.truncate()
                self._write_parquet(file, facts)
                file.flush()
                os.fsync(file.fileno())
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
        if path.exists() and not force:
            raise InputError(f"{path} appeared during the run, so the results are in {draft}")
        draft.replace(path)
        record.save(path, {**facts, "complete": True, "rows": self.rows})

    def to_text_file(self, path: Path, resume: bool, force: bool) -> None:
        facts = self._record()
        if not (resume or force):
            # Once more, since the input may have been long in coming.
            check_new(path, resumable=True)
        earlier = record.load(path) if resume and path.exists() else None
        with open_alone(path, path) as file, _naming(path, _RESUME_ADVICE):
            if earlier is not None:
                facts = record.continued(earlier, facts, path)
                self._skip_finished(file, path, facts)
            elif resume and path.stat().st_size:
                raise InputError(f"cannot resume {path}: {record.path_for(path)} is missing")
            else:
                # At no moment may the old record stand beside new rows, or the reverse.
                record.path_for(path).unlink(missing_ok=True)
            self._append(file, path, facts)

    def _skip_finished(self, file: BinaryIO, path: Path, facts: record.Record) -> None:
        self.runner.job = record.job_of(facts, self.runner.job)
        form = TEXT_FORMATS[self.format]
        self.rows, self.blocks = skip_finished(file, path, form, self._header(), self.blocks)

    def _append(self, file: BinaryIO, path: Path, facts: record.Record) -> None:
        header = b"" if file.tell() else self._header()
        appender = Appender(file)
        record.save(path, facts)
        appender.write(header)
        try:
            self._write_rows(appender.write)
        except InputError:
            # The user will mend the bad row, and should then be able to resume.
            facts["input"].pop("sha256", None)
            record.save(path, facts)
            raise
        appender.sync()
        record.save(path, {**facts, "complete": True, "rows": self.rows})

    def _header(self) -> bytes:
        return TEXT_FORMATS[self.format].header(self.columns)

    def _record(self) -> record.Record:
        return record.begin(self.runner.job, self.source._identity(), self.format, self.columns)

    def _chunks(self) -> Generator[Results, None, None]:
        chunks = reported_chunks(self.runner, self.source, self.progress, self.blocks, self.rows)
        with closing(chunks):
            for chunk in chunks:
                self.rows += len(chunk)
                yield chunk

    def _write_rows(self, write: Callable[[bytes], None]) -> None:
        with closing(self._chunks()) as chunks:
            for chunk in chunks:
                write(TEXT_FORMATS[self.format].rows(chunk))

    def _write_parquet(self, stream: IO[bytes], facts: record.Record) -> None:
        with closing(self._chunks()) as chunks:
            parquet.write(stream, chunks, facts)


@contextmanager
def _naming(path: Path, advice: str = "") -> Iterator[None]:
    """A failed write, as on a full disk, does not say which file it was."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, f"{error.strerror or error}{advice}", str(path)) from error

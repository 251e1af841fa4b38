"""Solving many deals straight into a file."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO, Literal

from ..._game import RulesLike
from ..._players import Player
from ..._solve import Goal
from ...errors import InputError
from ..api import ManyDeals, reported_chunks
from ..block import Block
from ..extras import require
from ..job import Job
from ..progress import Progress
from ..reading import DealFile
from ..results import Results
from ..runner import Runner
from ..sources import Source, as_source
from . import parquet, record
from .files import Appender, open_alone
from .formats import TEXT_FORMATS, column_names
from .resume import skip_finished

_FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet", ".pq": "parquet"}
# CSV under one of these names would mislead whatever opens it.
_OTHER_FORMATS = {".json", ".tsv", ".xls", ".xlsx", ".ods", ".gz", ".bz2", ".xz", ".zst", ".zip"}


def solve_to_file(
    deals: ManyDeals,
    output: str | os.PathLike[str] | IO[bytes],
    rules: RulesLike = "aces-high",
    *,
    format: Literal["csv", "jsonl", "parquet"] | None = None,
    resume: bool = False,
    force: bool = False,
    player: Player = "perfect",
    goal: Goal = "win",
    max_nodes: int | None = None,
    moves: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
) -> int:
    """`solve_many` into a file or a binary stream, in flat memory. Returns the number of rows.

    The format follows from the file's name. The settings are recorded in FILE.meta.json. A file
    that exists is carried on with `resume`, overwritten with `force`, and otherwise left alone.
    """
    path = Path(output) if isinstance(output, str | os.PathLike) else None
    format_name = _format(format, path)
    runner = Runner(Job.of(rules, goal, max_nodes, moves, player), threads, executor)
    source = as_source(deals)
    # A pipe or a device has nothing to overwrite or resume, and no place for a record.
    is_file = path is not None and (path.is_file() or not path.exists())
    _check_output(path if is_file else None, source, format_name, resume, force)

    with closing(source._blocks(runner.job.rules.ranks)) as blocks:
        # Input that is bad from the start leaves the output untouched.
        first = next((block for block in blocks if block.size), None)
        if first is None:
            raise InputError("there are no deals to solve")
        columns = column_names(first.ids is not None, moves)
        run = _Run(runner, source, chain([first], blocks), progress, format_name, columns)
        if not isinstance(output, str | os.PathLike):
            run.to_stream(output)
        elif not is_file:
            with Path(output).open("wb") as device:
                run.to_stream(device)
        elif format_name == "parquet":
            run.to_parquet(Path(output), force)
        else:
            run.to_text_file(Path(output), resume, force)
    return run.rows


def _format(asked: str | None, path: Path | None) -> str:
    suffix = "" if path is None else path.suffix.lower()
    if asked is None and suffix in _OTHER_FORMATS:
        raise InputError(f"cannot write {suffix}: end the name in .csv, .jsonl or .parquet")
    format = asked or _FORMATS.get(suffix, "csv")
    if format == "parquet":
        require("pyarrow.parquet")
    elif format not in TEXT_FORMATS:
        raise InputError(f"{format!r} is not a known format: choose from csv, jsonl, parquet")
    if path is not None and path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    return format


def _check_output(path: Path | None, deals: Source, format: str, resume: bool, force: bool) -> None:
    if resume and force:
        raise InputError("choose one of --resume and --force")
    if resume and (path is None or format == "parquet"):
        raise InputError("--resume needs --output with a CSV or JSON Lines file")
    if path is None:
        return
    if path.exists() and isinstance(deals, DealFile) and deals._is_read_from(path):
        raise InputError(f"{path} is the input: write the results to another file")
    if not force:
        record.load(path)
    if not (resume or force):
        _check_new(path, format)


def _check_new(path: Path, format: str) -> None:
    if path.exists():
        resume = "" if format == "parquet" else "carry it on with --resume, or "
        raise InputError(f"{path} exists: {resume}overwrite it with --force")


@dataclass
class _Run:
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
            write(TEXT_FORMATS[self.format].header(self.columns))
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
        facts, form = self._record(), TEXT_FORMATS[self.format]
        header = form.header(self.columns)
        if not (resume or force):
            _check_new(path, self.format)
        earlier = record.load(path) if resume and path.exists() else None
        with (
            open_alone(path, path) as file,
            _naming(path, ": --resume carries on once that is put right"),
        ):
            if earlier is not None:
                facts = record.continued(earlier, facts, path)
                self.runner.job = record.job_of(facts, self.runner.job)
                self.rows, self.blocks = skip_finished(file, path, form, header, self.blocks)
            elif resume and path.stat().st_size:
                raise InputError(f"cannot resume {path}: {record.path_for(path)} is missing")
            else:
                # At no moment may the old record stand beside new rows, or the reverse.
                record.path_for(path).unlink(missing_ok=True)
            needs_header = not file.tell()
            appender = Appender(file)
            record.save(path, facts)
            appender.write(header if needs_header else b"")
            try:
                self._write_rows(appender.write)
            except InputError:
                # The user will mend the bad row, and should then be able to resume.
                facts["input"].pop("sha256", None)
                record.save(path, facts)
                raise
            appender.sync()
            record.save(path, {**facts, "complete": True, "rows": self.rows})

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

"""Solving many deals straight into a file."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import IO, BinaryIO, Literal, TypeAlias, get_args

from .._core import Chunk, Writer
from .._extras import require
from .._format.atomic import open_alone, replacing
from .._format.reading import Numbers, Reading
from .._game import RulesLike
from .._input.deal_file import DealFile
from .._input.sources import ManyDeals, Source
from .._output import parquet as parquet_out
from .._output import record
from .._output.appender import Appender
from .._output.resume import skip_finished
from .._player.kinds import Player
from .._solver.solve import Goal
from ..errors import InputError
from .job import Job
from .progress import Progress, reporter
from .results import Results
from .runner import Runner

Format: TypeAlias = Literal["csv", "jsonl", "parquet"]

_FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet", ".pq": "parquet"}
# CSV under one of these names would mislead whatever opens it.
_OTHER_FORMATS = {".json", ".tsv", ".xls", ".xlsx", ".ods", ".gz", ".bz2", ".xz", ".zst", ".zip"}


def solve_to_file(
    deals: ManyDeals,
    output: str | os.PathLike[str] | IO[bytes],
    rules: RulesLike | None = None,
    *,
    format: Format | None = None,
    resume: bool = False,
    force: bool = False,
    player: Player = "perfect",
    goal: Goal | None = None,
    max_nodes: int | None = None,
    moves: bool = False,
    threads: int | None = None,
    progress: Progress = False,
    executor: Executor | None = None,
    column: str | int | None = None,
    reverse: bool = False,
    shortest: bool = False,
    numbers: Numbers | None = None,
) -> int:
    """`solve_many` into a file or a binary stream, in flat memory. Returns the number of rows.

    The format follows from the file's name. The settings are recorded in FILE.meta.json. A file
    that exists is carried on with `resume`, overwritten with `force`, and otherwise left alone.
    Unless given, the goal is that of the run that is resumed, or "score".
    """
    path = Path(output) if isinstance(output, str | os.PathLike) else None
    format_name = _format(format, path)
    # A pipe or a device has nothing to overwrite or resume, and no place for a record.
    file = path if path is not None and (path.is_file() or not path.exists()) else None
    _check_output(file, deals, format_name, resume, force)
    earlier = record.load(file) if resume and file and file.exists() else None
    job = Job.of(
        rules, goal or (earlier or {}).get("goal") or "score", max_nodes, moves, player, shortest
    )
    source = Source(deals, Reading(column, reverse, numbers, rules))

    with reporter(progress) as report, closing(source.chunks) as chunks, ExitStack() as stack:
        runner = Runner(job, source, threads, executor, report)
        # Input that is bad from the start leaves the output untouched.
        first = next((chunk for chunk in chunks if len(chunk)), None)
        if first is None:
            raise InputError("there are no deals to solve")
        names = job.columns(has_ids=bool(first[:1].ids()))
        # Only a record needs the input's digest, which takes a pass over it.
        identity = source.identity() if file or format_name == "parquet" else {}
        facts = record.begin(runner.job.settings(), identity, format_name, names)
        run = _Run(runner, chain([first], chunks), facts)
        if file is None:
            if isinstance(output, str | os.PathLike):
                output = stack.enter_context(Path(output).open("wb"))
            run.to_stream(output)
        elif format_name == "parquet":
            run.to_parquet(file, force)
        else:
            run.to_text_file(file, resume, force)
    return runner.done


def _format(asked: str | None, path: Path | None) -> str:
    suffix = "" if path is None else path.suffix.lower()
    if asked is None and suffix in _OTHER_FORMATS:
        raise InputError(f"cannot write {suffix}: end the name in .csv, .jsonl or .parquet")
    format = asked or _FORMATS.get(suffix, "csv")
    if format == "parquet":
        require("pyarrow.parquet")
    elif format not in get_args(Format):
        raise InputError(f"{format!r} is not a known format: choose from csv, jsonl, parquet")
    if path is not None and path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    return format


def _check_output(path: Path | None, deals: object, format: str, resume: bool, force: bool) -> None:
    if resume and force:
        raise InputError("choose one of resume and force")
    if resume and (path is None or format == "parquet"):
        raise InputError("only a CSV or JSON Lines file can be resumed", {"output": "name one"})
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
        resume = {} if format == "parquet" else {"resume": "carry it on"}
        raise InputError(f"{path} exists", {**resume, "force": "overwrite it"})


@dataclass
class _Run:
    """A batch that is ready to start, and the ways to write it."""

    runner: Runner
    chunks: Iterator[Chunk]
    facts: record.Record

    def to_stream(self, stream: IO[bytes]) -> None:
        def write(rows: bytes) -> None:
            # An unbuffered stream may take only a part.
            while rows:
                rows = rows[stream.write(rows) :]
            stream.flush()

        if self.facts["format"] == "parquet":
            self._write_parquet(stream)
        else:
            write(self._writer().header)
            self._write_rows(write)

    def to_parquet(self, path: Path, force: bool) -> None:
        with _writing(path, replacing, overwrite=force) as file:
            self._write_parquet(file)
        self._complete(path)

    def to_text_file(self, path: Path, resume: bool, force: bool) -> None:
        if not (resume or force):
            # Once more, since the input may have been long in coming.
            _check_new(path, self.facts["format"])
        earlier = record.load(path) if resume and path.exists() else None
        with _writing(path, open_alone) as file, ExitStack() as stack:
            if earlier is not None:
                self._continue(earlier, file, path)
            elif resume and path.stat().st_size:
                raise InputError(f"cannot resume {path}: {record.path_for(path)} is missing")
            else:
                # At no moment may the old record stand beside new rows, or the reverse.
                record.path_for(path).unlink(missing_ok=True)
            header = b"" if file.tell() else self._writer().header
            appender = stack.enter_context(closing(Appender(file)))
            record.save(path, self.facts)
            appender.write(header)
            try:
                self._write_rows(appender.write)
            except InputError:
                # The user will mend the bad row or add an option, and may then resume.
                deals = self.facts["input"]
                deals.pop("sha256", None)
                deals["reading"] = {name: it for name, it in deals.get("reading", {}).items() if it}
                record.save(path, self.facts)
                raise
            appender.sync()
            self._complete(path)

    def _continue(self, earlier: record.Record, file: BinaryIO, path: Path) -> None:
        self.facts = record.continued(earlier, self.facts, path)
        # A run keeps its budget, even if the default has changed since.
        self.runner.job = replace(self.runner.job, max_nodes=self.facts.get("max_nodes"))
        job, writer = self.runner.job, self._writer()

        def replay(deals: Chunk) -> bytes:
            return b"".join(map(writer.rows, job.run([deals], self.runner.threads or 1)))

        # The built-in players may change between versions. A file is known by its text.
        is_built_in = isinstance(job.player, str) and not job.is_perfect
        try:
            kept = skip_finished(file, writer, self.chunks, replay if is_built_in else None)
        except InputError as error:
            raise error.within(f"cannot resume {path}") from None
        self.runner.done, self.chunks = kept

    def _complete(self, path: Path) -> None:
        ending = {"complete": True, "rows": self.runner.done, "sha256": record.digest(path)}
        record.save(path, self.facts | ending)

    def _writer(self) -> Writer:
        played, threads = not self.runner.job.is_perfect, self.runner.threads or 1
        return Writer(self.facts["format"], self.facts["columns"], played, threads)

    def _write_rows(self, write: Callable[[bytes], None]) -> None:
        writer = self._writer()
        with closing(self.runner.answers(self.chunks)) as parts:
            for answers in parts:
                write(writer.rows(answers))

    def _write_parquet(self, stream: IO[bytes]) -> None:
        with closing(self.runner.answers(self.chunks)) as parts:
            tables = (Results(self.runner.job, [part]).to_dict() for part in parts)
            parquet_out.write(stream, tables, self.facts)


@contextmanager
def _writing(
    path: Path, opener: Callable[..., AbstractContextManager[BinaryIO]], **options: bool
) -> Iterator[BinaryIO]:
    """A file that cannot be opened is bad input. A failed write does not say which file it was."""
    is_open = False
    try:
        with opener(path, **options) as file:
            is_open = True
            yield file
    except OSError as error:
        if not is_open:
            raise InputError(f"cannot write {path}: {error.strerror}") from None
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error

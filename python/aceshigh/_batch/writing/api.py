"""Solving many deals straight into a file."""

from __future__ import annotations

import os
from concurrent.futures import Executor
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import IO, Literal

from ..._game import RulesLike
from ..._players import Player
from ..._solve import Goal
from ...errors import InputError
from ..api import ManyDeals
from ..extras import require
from ..job import Job
from ..progress import Progress
from ..reading import DealFile
from ..runner import Runner
from ..sources import Source, as_source
from . import record
from .files import check_new
from .formats import TEXT_FORMATS, column_names
from .run import Run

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
        run = Run(runner, source, chain([first], blocks), progress, format_name, columns)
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
        check_new(path, resumable=format != "parquet")

"""The results in a file that a batch wrote."""

import os
from collections.abc import Iterator
from pathlib import Path

from .._core import Answers, Chunk, Rules, Writer
from .._output import parquet, record
from .._output.resume import whole_lines
from ..errors import InputError, warn
from .job import Job
from .results import Results


def read_results(path: str | os.PathLike[str]) -> Results:
    """The results that `batch` or `solve_to_file` wrote, with the rules and player of their record.

    Raises InputError unless the file fits that. An unfinished run warns, and gives its rows so far.
    """
    job, _, parts = open_results(path)
    return Results(job, list(parts))


def open_results(file: str | os.PathLike[str]) -> tuple[Job, range | None, Iterator[Answers]]:
    """The job of a stored run, its seeds if they are a range, and its answers as a stream."""
    if not (path := Path(file)).is_file():
        raise InputError(f"cannot read {path}: there is no such file")
    own, shape = parquet.describe(path)
    if "rules" not in own and not record.path_for(path).exists():
        raise InputError(f"{path} has no record of its run: {record.path_for(path)} is missing")
    try:
        facts = (record.load(path) or {}) | own
        names, player, ends = facts["columns"], facts["player"], facts["input"].get("seeds")
        asked = facts["goal"], int(facts["max_nodes"]), "moves" in names
        rules = Rules(facts["rules_name"], **record.rules_in(facts).to_dict())
        job = Job(rules, *asked, player, player, "shortest" in names)
        seeds = range(*map(int, ends.split(":"))) if ends else None
        like = Chunk((seeds.start, 1 << 62) if seeds else [], job.rules)
        facts.setdefault("rows", len(seeds) if facts["complete"] and seeds else None)
        is_known = facts["format_version"] == record.FORMAT_VERSION and job.goal in ("win", "score")
        if not is_known or names != job.columns("id" in names):
            raise ValueError
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError(f"the record of {path} is damaged, or is of a later version") from error
    if cause := record.misfit(facts, path, shape):
        raise InputError(f"{path} does not fit its record: {cause}")
    return job, seeds, _answers(path, facts, job, like)


def _answers(path: Path, facts: record.Record, job: Job, like: Chunk) -> Iterator[Answers]:
    form, done = facts.get("format"), 0
    writer = Writer("jsonl" if form == "jsonl" else "csv", facts["columns"], not job.is_perfect, 1)
    with path.open("rb") as file:
        file.readline(-1 if form == "csv" else 0)
        texts = ((record.plain(text), text.count(b"\n")) for text in whole_lines(file))
        for text, count in parquet.as_csv(path) if form == "parquet" else texts:
            done += len(part := writer.read(text, like[done:], form == "csv"))
            if len(part) < count:
                cause = "was edited, moved by sorting or filtering, or saved in another form"
                raise InputError(f"{path} does not fit its record: its row {done + 1} {cause}")
            yield part
    if not facts["complete"]:
        warn(f"{path} is of an unfinished run: these are only its first {done:,} rows")
    elif facts["rows"] is None:
        warn(f"without {record.path_for(path)}, nothing shows that {path} still has all its rows")

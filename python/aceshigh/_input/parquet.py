"""Deals from Parquet, where a few bytes may stand for very many."""

from __future__ import annotations

import json
from pathlib import Path
from typing import IO, Any

from .._core import Reader, Rules
from .._extras import require
from .._format import stored
from ..errors import InputError
from .frames import feed_columns

# A row group is unpacked whole.
_GROUP_LIMIT = 500_000_000
_BATCH_ROWS, _BATCH_BYTES = 1024, 1 << 26


def feed_parquet(reader: Reader, file: Path | IO[bytes]) -> None:
    arrow, parquet = require("pyarrow"), require("pyarrow.parquet")
    try:
        facts, done = parquet.read_metadata(file), 0
        for at in range(facts.num_row_groups):
            rows, shared = _plan(facts.row_group(at), facts.schema)
            table = parquet.ParquetFile(file, metadata=facts, read_dictionary=shared)
            indexes = _ranges(table.schema_arrow.pandas_metadata or {})
            for batch in table.iter_batches(rows, [at], use_threads=False):
                columns = list(zip(batch.schema.names, batch.columns, strict=True))
                columns += [(name, values[done : done + len(batch)]) for name, values in indexes]
                feed_columns(reader, columns, done + 1)
                done += len(batch)
    except InputError:
        raise
    except (arrow.ArrowException, OSError, ValueError, OverflowError, TypeError) as error:
        raise InputError(f"it is no usable Parquet file: {error}") from None


def recorded_rules(path: Path) -> Rules | None:
    """The rules of our own results, which a Parquet file holds itself."""
    with path.open("rb") as file:
        if file.read(4) != b"PAR1":
            return None
    arrow, parquet = require("pyarrow"), require("pyarrow.parquet")
    try:
        return stored.rules(json.loads(parquet.read_metadata(path).metadata[b"aceshigh"]))
    except (arrow.ArrowException, OSError, KeyError, TypeError):
        return None


def _plan(group: Any, schema: Any) -> tuple[int, list[str]]:
    """How many rows of a group to take at once, and the columns whose texts are to stay shared."""
    shared, row_size, size = [], 1, group.total_byte_size
    for at in range(group.num_columns):
        chunk, values = group.column(at), group.column(at).num_values // max(group.num_rows, 1)
        # Each text may repeat the one before it at no cost.
        is_delta = any(name.startswith("DELTA") for name in chunk.encodings)
        width = 8 + schema.column(at).length
        if chunk.physical_type == "BYTE_ARRAY" and not is_delta:
            shared.append(chunk.path_in_schema)
        elif "DELTA_BYTE_ARRAY" in chunk.encodings:
            width = chunk.total_uncompressed_size
        row_size += values * width
        size += 8 * chunk.num_values * (values > _BATCH_ROWS)
    if size > _GROUP_LIMIT:
        raise InputError(f"a row group unpacks to over the limit of {_GROUP_LIMIT // 10**6} MB")
    return max(1, min(_BATCH_ROWS, _BATCH_BYTES // row_size)), shared


def _ranges(facts: dict[str, Any]) -> list[tuple[str, range]]:
    """pandas stores an index of evenly spaced numbers as no column, but only as their range."""
    indexes = [index for index in facts.get("index_columns", []) if isinstance(index, dict)]
    return [
        (index["name"] or "", range(index["start"], index["stop"], index["step"]))
        for index in indexes
        if index["name"] or (index["start"], index["step"]) != (0, 1)
    ]

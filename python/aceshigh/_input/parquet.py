"""Deals from Parquet, where a few bytes may stand for very many."""

import json
from pathlib import Path
from typing import IO, Any

from .._core import Reader
from .._output.parquet import reading
from .._output.record import rules_in
from ..errors import InputError
from .frames import feed_columns

# A page is unpacked whole, and may be all of its column. Real deals never pack this well.
_GROUP_ALLOWANCE, _GROUP_RATIO = 500_000_000, 20
_BATCH_ROWS, _BATCH_BYTES = 4096, 1 << 26


def feed_parquet(reader: Reader, file: Path | IO[bytes]) -> None:
    with reading("it") as parquet:
        facts, done = parquet.read_metadata(file), 0
        if record := (facts.metadata or {}).get(b"aceshigh"):
            reader.recorded(rules_in(json.loads(record)))
        for at in range(facts.num_row_groups):
            rows, shared = _plan(facts.row_group(at), facts.schema)
            options = {"read_dictionary": shared, "buffer_size": 1 << 20, "pre_buffer": False}
            table = parquet.ParquetFile(file, metadata=facts, **options)
            indexes = _ranges(table.schema_arrow.pandas_metadata or {})
            for batch in table.iter_batches(rows, [at], use_threads=False):
                columns = list(zip(batch.schema.names, batch.columns, strict=True))
                columns += [(name, values[done : done + len(batch)]) for name, values in indexes]
                feed_columns(reader, columns)
                done += len(batch)


def _plan(group: Any, schema: Any) -> tuple[int, list[str]]:
    """How many rows of a group to take at once, and the columns whose texts are to stay shared."""
    shared, row_size, size, packed = [], 1, group.total_byte_size, 0
    for at in range(group.num_columns):
        chunk, width = group.column(at), 8 + schema.column(at).length
        values, own = chunk.num_values // max(group.num_rows, 1), chunk.total_compressed_size
        if chunk.has_dictionary_page:
            own -= chunk.data_page_offset - chunk.dictionary_page_offset
        if "DELTA_BYTE_ARRAY" in chunk.encodings:
            # Each text may repeat the one before it at no cost.
            width = chunk.total_uncompressed_size
        elif chunk.physical_type == "BYTE_ARRAY" and "DELTA" not in str(chunk.encodings):
            # Texts that take so little room repeat. Sharing any others would keep them all.
            shared += [chunk.path_in_schema] * (own < 4 * chunk.num_values + 1000)
            width += chunk.total_uncompressed_size // max(chunk.num_values, 1)
        row_size, packed = row_size + values * width, packed + chunk.total_compressed_size
        size += 8 * chunk.num_values * (values > _BATCH_ROWS)
    if size > max(_GROUP_ALLOWANCE, _GROUP_RATIO * packed):
        limit = f"{_GROUP_ALLOWANCE // 10**6} MB and {_GROUP_RATIO} times its size"
        raise InputError(f"a row group unpacks to over the limit of {limit}")
    return max(1, min(_BATCH_ROWS, _BATCH_BYTES // row_size)), shared


def _ranges(facts: dict[str, Any]) -> list[tuple[str, range]]:
    """pandas stores an index of evenly spaced numbers as no column, but only as their range."""
    indexes = [index for index in facts.get("index_columns", []) if isinstance(index, dict)]
    return [
        (index["name"] or "", range(index["start"], index["stop"], index["step"]))
        for index in indexes
        if index["name"] or (index["start"], index["step"]) != (0, 1)
    ]

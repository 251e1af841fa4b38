"""Results as Parquet."""

import io
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from .._extras import require
from ..errors import InputError
from .record import Record, Shape

# A row group is gathered in memory, and the writer remembers each one until the end.
_GROUP_BYTES = 16 << 20


def write(file: IO[bytes], chunks: Iterable[dict[str, Any]], record: Record) -> None:
    arrow, parquet = require("pyarrow"), require("pyarrow.parquet")
    types = dict.fromkeys(["left", "left_min", "left_max"], "int8")
    types |= {"nodes": "int64", "shortest": "bool"}
    if "seeds" in record["input"]:
        types["deal"] = "uint64"
    schema = arrow.schema(
        [(name, types.get(name, "string")) for name in record["columns"]],
        metadata={"aceshigh": json.dumps({**record, "complete": True})},
    )
    writer = parquet.ParquetWriter(file, schema, compression="zstd")
    try:
        group, size = [], 0
        for columns in chunks:
            if "deal" not in types and not isinstance(columns["deal"], list):
                columns["deal"] = columns["deal"].astype(str)
            group.append(arrow.table(columns, schema=schema))
            # A small chunk weighs more than its data.
            size += max(group[-1].nbytes, 4096)
            if size >= _GROUP_BYTES:
                writer.write_table(arrow.concat_tables(group))
                group, size = [], 0
        if group:
            writer.write_table(arrow.concat_tables(group))
    except BaseException:
        with suppress(OSError):
            writer.close()
        raise
    writer.close()


@contextmanager
def reading(file: object) -> Iterator[Any]:
    """Gives `pyarrow.parquet`, and makes bad input of whatever it raises about `file`."""
    arrow, parquet = require("pyarrow"), require("pyarrow.parquet")
    try:
        yield parquet
    except InputError:
        raise
    except (arrow.ArrowException, OSError, ValueError, OverflowError, TypeError) as error:
        raise InputError(f"{file} is no usable Parquet file: {error}") from None


def describe(path: Path) -> tuple[Record, Shape | None]:
    """The record inside a file and its shape, if it is Parquet."""
    with path.open("rb") as file:
        if file.read(4) != b"PAR1":
            return {}, None
    with reading(path) as parquet:
        facts = parquet.read_metadata(path)
        own = json.loads((facts.metadata or {}).get(b"aceshigh", "{}"))
        return {**own, "format": "parquet"}, (facts.schema.names, facts.num_rows)


def as_csv(path: Path) -> Iterator[tuple[bytes, int]]:
    """Some rows at a time and their number, so that the core reads every format in one way."""
    with reading(path) as parquet, parquet.ParquetFile(path, pre_buffer=False) as table:
        csv = require("pyarrow.csv")
        for batch in table.iter_batches(1 << 13, use_threads=False):
            csv.write_csv(batch, text := io.BytesIO(), csv.WriteOptions(include_header=False))
            yield text.getvalue(), len(batch)

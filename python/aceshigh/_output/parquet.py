"""Results as Parquet."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import IO, Any

from .._extras import require
from .record import Record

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

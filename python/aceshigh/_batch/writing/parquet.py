"""Results as Parquet."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import IO

import numpy as np

from ..extras import require
from ..results import Results
from .record import Record

# A row group is gathered in memory, and the writer remembers each one until the end.
_GROUP_BYTES = 16 << 20


def write(file: IO[bytes], chunks: Iterable[Results], record: Record) -> None:
    arrow, parquet = require("pyarrow"), require("pyarrow.parquet")
    kinds = dict.fromkeys(["left", "left_min", "left_max"], arrow.int8())
    kinds["nodes"] = arrow.uint64()
    if "seeds" in record["input"]:
        kinds["deal"] = arrow.uint64()
    schema = arrow.schema(
        [(name, kinds.get(name, arrow.string())) for name in record["columns"]],
        metadata={"aceshigh": json.dumps({**record, "complete": True})},
    )
    writer = parquet.ParquetWriter(file, schema, compression="zstd")
    try:
        group, size = [], 0
        for chunk in chunks:
            columns = chunk.to_dict()
            if "deal" not in kinds and isinstance(columns["deal"], np.ndarray):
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

"""Handing the core's reader a table that another library holds: a frame, Parquet or an array."""

from pathlib import Path
from typing import IO, Any

from .._core import Reader, is_numbered_deck
from .._extras import require
from ..errors import InputError

_CELLS_AT_ONCE = 1 << 16
# A row group is unpacked whole.
_GROUP_LIMIT = 500_000_000


def feed_frame(reader: Reader, frame: Any) -> None:
    """A frame or series of pandas, Polars or Arrow, or a NumPy array."""
    if hasattr(frame, "columns"):
        names = getattr(frame, "column_names", frame.columns)
        pairs = frame.items() if hasattr(frame, "items") else ((n, frame[n]) for n in names)
        _feed(reader, list(pairs), 1, indexes=True)
    elif getattr(getattr(frame, "dtype", None), "names", None):
        _feed(reader, [(name, frame[name]) for name in frame.dtype.names], 1, indexes=True)
    else:
        _feed(reader, [("deal", frame)], 1, indexes=True)


def feed_parquet(reader: Reader, file: Path | IO[bytes]) -> None:
    arrow, parquet = require("pyarrow"), require("pyarrow.parquet")
    try:
        table, first = parquet.ParquetFile(file), 1
        groups = map(table.metadata.row_group, range(table.num_row_groups))
        if any(group.total_byte_size > _GROUP_LIMIT for group in groups):
            raise InputError(f"a row group unpacks to over the limit of {_GROUP_LIMIT // 10**6} MB")
        for batch in table.iter_batches(1024, use_threads=False):
            _feed(reader, list(zip(batch.schema.names, batch.columns, strict=True)), first)
            first += len(batch)
    except InputError:
        raise
    except (arrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"it is no usable Parquet file: {error}") from None


def feed_npy(reader: Reader, file: Path | IO[bytes]) -> None:
    import numpy as np

    try:
        array = np.atleast_1d(np.load(file, "r" if isinstance(file, Path) else None))
    except Exception as error:  # Its header is Python text, which can go wrong in any way.
        raise InputError(f"it is no usable NumPy array: {error}") from None
    is_one_deck = array.shape == (52,) and array.dtype.kind in "iu"
    if is_one_deck and is_numbered_deck(array.tolist()):
        array = array[None]
    elif array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    feed_frame(reader, array.astype(str) if array.dtype.kind == "S" else array)


def _feed(
    reader: Reader, columns: list[tuple[Any, Any]], first: int, *, indexes: bool = False
) -> None:
    step = max(256, _CELLS_AT_ONCE // max(len(columns), 16))
    for start in range(0, len(columns[0][1]) if columns else 0, step):
        cells = [(str(name), _values(column[start : start + step])) for name, column in columns]
        reader.feed_columns(cells, first + start, indexes)


def _values(column: Any) -> list[Any]:
    import numpy as np

    spelling = next(name for name in ("to_list", "to_pylist", "tolist") if hasattr(column, name))
    values: list[Any] = getattr(column, spelling)()
    if float not in set(map(type, values)):
        return values
    # A narrow float keeps few digits. As rounded text, a long one is refused as a seed.
    kind = np.asarray(column).dtype
    exact = 2 ** (np.finfo(kind).nmant + 1) if kind.kind == "f" and kind.itemsize < 8 else np.inf
    return [f"{v:.2e}" if isinstance(v, float) and v >= exact else v for v in values]

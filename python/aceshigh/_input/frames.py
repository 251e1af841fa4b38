"""Handing the core's reader a table that another library holds: a frame or an array."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, Any

from .._core import Reader
from .._format.reading import Reading
from ..errors import InputError

_CELLS_AT_ONCE = 1 << 16
# More than any deck or line of moves needs, of a list's items and of each one's letters.
_LONGEST_LIST, _LONGEST_ITEM = 1 << 14, 200
_LABELS = ("id", "deal", "game")


def is_frame(deals: Any) -> bool:
    """Whether it has columns: a frame, a dict, or a pandas series whose index has a name."""
    kind = type(deals)
    if hasattr(kind, "columns"):
        return hasattr(kind, "shape") or hasattr(kind, "collect")
    return isinstance(deals, Mapping) or (hasattr(kind, "reset_index") and any(deals.index.names))


def feed_frame(reader: Reader, frame: Any, reading: Reading | None = None) -> None:
    """A frame or series of pandas, Polars or Arrow, a dict of columns, or a NumPy array."""
    frame = frame.collect() if hasattr(type(frame), "collect") else frame
    if isinstance(frame, Mapping):
        columns = _of_dict(frame)
    elif hasattr(type(frame), "reset_index"):
        columns = [*frame.items()] if frame.ndim > 1 else [(frame.name or "", frame)]
    elif hasattr(type(frame), "columns"):
        names = getattr(frame, "column_names", None)
        columns = [*zip(names or frame.columns, frame.columns if names else frame, strict=True)]
    elif names := getattr(getattr(frame, "dtype", None), "names", None):
        columns = [(name, frame[name]) for name in names]
    else:
        columns = [(getattr(frame, "name", ""), frame)]
    if reading and reading.column is None and len(columns) == 4 * (reading.ranks or 13):
        columns = _as_decks(columns)
    if hasattr(type(frame), "reset_index"):
        index, is_plain = frame.index, frame.ndim == 1 or len(columns) < frame.shape[1]
        if any(index.names) or not (is_plain or index.equals(frame.reset_index(drop=True).index)):
            columns += [(it or "", index.get_level_values(at)) for at, it in enumerate(index.names)]
    feed_columns(reader, columns, indexes=True)


def _as_decks(columns: list[tuple[Any, Any]]) -> list[tuple[Any, Any]]:
    """A deck's worth of columns as one of decks, if they hold card indexes."""
    import numpy as np

    arrays = [np.asarray(values) for _, values in columns]
    if any(it.dtype.kind not in "iu" or it.ndim > 1 or (it > 51).any() for it in arrays):
        return columns
    return [("deck", np.stack(arrays, axis=1))]


def _of_dict(frame: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    for name, values in frame.items():
        if isinstance(values, str | bytes | Mapping | set) or not isinstance(values, Collection):
            raise InputError(
                f"a dict is read as columns, but {name!r:.40} holds no list of values: "
                "give a list of deals, or a dict of such lists"
            )
    if len(set(map(len, frame.values()))) > 1:
        raise InputError("a dict is read as columns, but its lists differ in length")
    return [(name, it if hasattr(it, "__array__") else list(it)) for name, it in frame.items()]


def feed_npy(reader: Reader, file: Path | IO[bytes]) -> None:
    import numpy as np

    try:
        array = np.atleast_1d(np.load(file, "r" if isinstance(file, Path) else None))
    except Exception as error:  # Its header is Python text, which can go wrong in any way.
        raise InputError(f"it is no usable NumPy array: {error}") from None
    if array.shape == (52,) and sorted(array.tolist()) == [*range(52)] != array.tolist():
        array = array[None]
    elif array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    feed_frame(reader, array.astype(str) if array.dtype.kind == "S" else array)


def feed_columns(reader: Reader, columns: list[tuple[Any, Any]], *, indexes: bool = False) -> None:
    """With `indexes`, a deck may be card indexes."""
    step = max(256, _CELLS_AT_ONCE // max(len(columns), 4))
    for start in range(0, len(columns[0][1]) if columns else 0, step):
        parts = ((name, getattr(it, "iloc", it)[start : start + step]) for name, it in columns)
        reader.columns([(str(name), _values(it)) for name, it in parts], indexes)


def _values(column: Any) -> Any:
    """An array of uint64 or float64 if that loses nothing, and otherwise a list."""
    import numpy as np

    kind = str(getattr(column, "dtype", getattr(column, "type", ""))).lower()
    if re.match(r"u?int\d|(half)?float|double", kind) and not np.ma.is_masked(column):
        array = np.asarray(column)
        if array.ndim == 1 and array.dtype.kind in "iu" and array.min() >= 0:
            return array.astype(np.uint64)
        if array.ndim == 1 and array.dtype.kind == "f" and "int" not in kind:
            # A narrow float keeps few digits. As rounded text, a long one is refused as a seed.
            exact = 2.0 ** (np.finfo(array.dtype).nmant + 1) if array.itemsize < 8 else np.inf
            if (array >= exact).any():
                return [f"{it:.2e}" if it >= exact else it for it in array.tolist()]
            return array.astype(np.float64)
    if hasattr(column, "to_pylist"):
        return _of_arrow(column)
    if hasattr(getattr(column, "dtype", None), "pyarrow_dtype"):
        return _of_arrow(column.array.__arrow_array__())
    if not hasattr(column, "to_physical"):
        return column.tolist() if hasattr(column, "tolist") else list(column)
    # Polars has times that Python cannot hold, and a time is of use only as an id.
    is_time = re.search("date|duration", kind) and column.name.lower() not in _LABELS
    return ["?"] * len(column) if is_time else column.to_list()


def _of_arrow(array: Any, is_inner: bool = False) -> list[Any]:
    """As `to_pylist`, but a value that repeats is made once, and none is too odd to be made."""
    import pyarrow as arrow
    from pyarrow import compute, types

    kind = array.type
    if isinstance(array, arrow.ChunkedArray):
        return [value for chunk in array.chunks for value in _of_arrow(chunk)]
    if types.is_dictionary(kind):
        used = array.indices.unique().drop_null()
        values = zip(
            used.to_pylist(), _of_arrow(array.dictionary.take(used), is_inner), strict=True
        )
        return [*map(dict(values).get, array.indices.to_pylist())]
    if types.is_struct(kind):
        fields = [_of_arrow(field, True) for field in array.flatten()]
        names = [field.name for field in kind]
        rows = zip(array.is_valid().to_pylist(), *fields, strict=True)
        return [dict(zip(names, row, strict=True)) if is_valid else None for is_valid, *row in rows]
    if types.is_list(kind) or types.is_large_list(kind) or types.is_fixed_size_list(kind):
        cut = compute.list_slice(array, 0, _LONGEST_LIST + 1, return_fixed_size_list=False)
        items = iter(_of_arrow(cut.flatten(), True))
        return [
            None if size is None else list(islice(items, size))
            for size in cut.value_lengths().to_pylist()
        ]
    try:
        found: list[Any] = ["?"] * len(array) if types.is_nested(kind) else array.to_pylist()
    except (ValueError, OverflowError, LookupError):
        # Such as dates beyond Python's. Arrow can spell most of them.
        found = ["?"] * len(array)
        with suppress(arrow.ArrowException):
            found = array.cast(arrow.string()).to_pylist()
    found = [
        it.decode(errors="replace") if isinstance(it, bytes) and len(it) > 52 else it
        for it in found
    ]
    return [it[:_LONGEST_ITEM] if is_inner and isinstance(it, str) else it for it in found]

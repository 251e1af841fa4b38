"""Whatever a caller gives as deals, checked and cut into chunks."""

import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sized
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, SupportsIndex, TypeAlias, cast

from .._core import Chunk, Deal, Rules
from .._format.reading import Reading
from .._format.saves import GameLike
from ..errors import InputError
from .deal_file import DealFile
from .frames import is_frame

# A NumPy array is an iterable of deals too.
ManyDeals: TypeAlias = Iterable[GameLike] | Mapping[str, Any] | DealFile

# The core copies each chunk, so this bounds the memory.
_CHUNK = 1 << 15
# Python cannot take the length of all 2^64 seeds.
_LONGEST_RUN = 1 << 62


class Source:
    """Deals that arrive in `chunks`. An empty chunk says that the next may be long in coming.

    `batch` has the rules of any deals that came before these.
    """

    def __init__(self, deals: ManyDeals, reading: Reading, batch: Rules | None = None) -> None:
        if hasattr(type(deals), "legal"):
            raise TypeError("expected deals, not Games: for their positions, use games.solve()")
        if is_frame(deals):
            deals = DealFile(deals, replace(reading, rules=None))
        elif reading.column is not None or (
            isinstance(deals, DealFile) and (reading.reverse or reading.numbers)
        ):
            raise TypeError("give column= with a frame, and a file's options to read_deals")
        self.deals, self._size = deals, cast(int | None, None)
        if isinstance(deals, DealFile):
            self.reading = deals._under(reading)
            self._rest = deals._chunks(self.reading)
        else:
            self.reading = reading
            self._rest = self._cut(self._parts(deals), batch)
        self._first: list[Chunk] = []
        self.chunks = self._all()

    @cached_property
    def rules(self) -> Rules:
        """The rules that were given, or else those of the first row, which is waited for."""
        if self.reading.rules is None:
            self._first = list(islice(filter(len, self._rest), 1))
        return self._first[0].rules if self._first else self.reading.resolve()

    @property
    def total(self) -> int | None:
        """How many deals there are; an estimate or None while some are still unread."""
        return self.deals.total if isinstance(self.deals, DealFile) else self._size

    def identity(self) -> dict[str, Any]:
        """What the record of a run says of its input."""
        if isinstance(self.deals, range) and self.deals.step == 1 and not self.reading.numbers:
            return {"seeds": f"{self.deals.start}:{self.deals.stop}"}
        file = self.deals._identity() if isinstance(self.deals, DealFile) else {}
        return file | {"reading": self.reading.settings()}

    def _all(self) -> Generator[Chunk, None, None]:
        with closing(self._rest):
            yield from self._first
            yield from self._rest

    def _cut(self, parts: Iterator[Any], batch: Rules | None) -> Generator[Chunk, None, None]:
        start = 0
        for part in parts:
            yield (chunk := Chunk.of(part, start % 2**64, self.reading, batch))
            start, batch = start + len(chunk), chunk.rules

    def _parts(self, deals: Any) -> Iterator[Any]:
        if isinstance(deals, str | bytes | os.PathLike | Deal) or not isinstance(deals, Iterable):
            raise TypeError(
                f"expected many deals, not one {type(deals).__name__}: "
                "give a range of seeds, a list, an array, a frame or read_deals(file)"
            )
        if isinstance(deals, range) and deals.step == 1 and not self.reading.numbers:
            for seed in (deals[0], deals[-1]) if deals else ():
                Deal.from_seed(seed)
            self._size = size = max(0, deals.stop - deals.start)
            return (deals[at : at + _LONGEST_RUN] for at in range(0, size, _LONGEST_RUN))
        with suppress(OverflowError):
            self._size = len(deals) if isinstance(deals, Sized) else None
        if hasattr(deals, "__array__"):
            deals = unmasked(deals)
            if deals.size and deals.dtype.kind not in "OUT" and not self.reading.numbers:
                array = _whole_numbers(deals)
                kind = "uint64" if array.ndim == 1 else "int64"
                return (array[at : at + _CHUNK].astype(kind) for at in range(0, len(array), _CHUNK))
        items = iter(deals)
        return iter(lambda: list(islice(items, _CHUNK)), [])


def as_sample(deals: Any) -> ManyDeals:
    """Many deals, where a number stands for so many seeds from 0 up."""
    if isinstance(deals, Iterable) or is_frame(deals):
        return cast(ManyDeals, deals)
    if not isinstance(deals, SupportsIndex):
        raise TypeError(f"deals must be a whole number or many deals, not {deals!r}")
    return range(deals)


def unmasked(deals: Any) -> Any:
    import numpy as np

    if np.ma.is_masked(deals):
        row = np.argwhere(np.ma.getmaskarray(deals))[0, 0]
        raise InputError(f"deal {row}: it is masked, so the row has no deal")
    return np.asarray(deals)


def _whole_numbers(array: Any) -> Any:
    import numpy as np

    if array.dtype.kind == "f":
        exact = min(10**15, 2 ** (np.finfo(array.dtype).nmant + 1))
        if not ((abs(array) < exact) & (array == np.floor(array))).all():
            raise InputError(
                f"an array of {array.dtype} holds deals only as whole numbers below {exact:,}: "
                "larger ones may have lost digits"
            )
        array = array.astype("int64")
    if array.dtype.kind not in "iu" or array.ndim not in (1, 2):
        raise InputError(
            "an array of deals holds whole numbers, either seeds or one deck a row, "
            f"not {array.dtype} of shape {array.shape}"
        )
    if array.ndim == 1 and array.dtype == "uint8":
        raise InputError(
            "a flat uint8 array could be seeds or a deck: "
            "give decks the shape (n, 4 × ranks), and seeds a wider type"
        )
    if array.ndim == 1:
        Deal.from_seed(array.min())
    return array

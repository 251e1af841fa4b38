"""Whatever a caller gives as deals, checked and cut into blocks."""

from __future__ import annotations

import operator
import os
from abc import ABC, abstractmethod
from array import array as typed_array
from collections.abc import Generator, Iterable, Iterator, Sized
from itertools import islice
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._core import Card, Deal
from .._game import DealLike, as_deal
from ..errors import InputError
from .block import Block, Row, count

# Threads start afresh for each block, and the core copies it. This keeps both costs small.
_ARRAY_BLOCK = 1 << 19
_LIST_BLOCK = 1 << 15


class Source(ABC):
    """Deals that arrive in blocks."""

    #: How many there are; an estimate or None while some are still unread.
    total: int | None = None

    @abstractmethod
    def _blocks(self, ranks: int) -> Generator[Block, None, None]:
        """The deals in order. An empty block says that the next deal has yet to arrive."""

    def _identity(self) -> dict[str, Any]:
        """What the record of a run says of its input."""
        return {}


def as_source(deals: Iterable[DealLike] | NDArray[Any]) -> Source:
    if isinstance(deals, Source):
        return deals
    if isinstance(deals, str | bytes | os.PathLike | Deal) or not isinstance(deals, Iterable):
        raise TypeError(
            f"expected many deals, not one {type(deals).__name__}: "
            "give a range of seeds, a list, an array or read_deals(file)"
        )
    if isinstance(deals, range) and deals.step == 1:
        return _Seeds(deals)
    if hasattr(deals, "__array__"):
        values = np.asarray(deals)
        if values.size and (values.dtype.kind not in "OUT" or values.ndim != 1):
            return _Array(values)
    return _Listed(deals)


class _Seeds(Source):
    def __init__(self, seeds: range) -> None:
        for seed in (seeds[0], seeds[-1]) if seeds else ():
            Deal.from_seed(seed)
        self._seeds = seeds or range(0)
        self.total = count(self._seeds)

    def _blocks(self, ranks: int) -> Generator[Block, None, None]:
        # The core counts in 64 bits, and there are 2^64 seeds.
        yield from (Block(half) for half in (self._seeds[: 2**63], self._seeds[2**63 :]) if half)

    def _identity(self) -> dict[str, Any]:
        return {"seeds": f"{self._seeds.start}:{self._seeds.stop}"}


class _Array(Source):
    def __init__(self, array: NDArray[Any]) -> None:
        if array.dtype.kind not in "iu" or array.ndim not in (1, 2):
            raise InputError(
                "an array of deals holds whole numbers, either seeds or one deck a row, "
                f"not {array.dtype} of shape {array.shape}"
            )
        if array.ndim == 1 and array.dtype == np.uint8:
            raise InputError(
                "a flat uint8 array could be seeds or a deck: "
                "give decks the shape (n, 4 × ranks), and seeds a wider type"
            )
        self._array = array
        self.total = len(array)

    def _blocks(self, ranks: int) -> Generator[Block, None, None]:
        if self._array.ndim == 1:
            Deal.from_seed(self._array.min())
        else:
            _check_decks(self._array, ranks)
        kind: Any = np.uint64 if self._array.ndim == 1 else np.uint8
        for start in range(0, len(self._array), _ARRAY_BLOCK):
            yield Block(self._array[start : start + _ARRAY_BLOCK].astype(kind))


def _check_decks(decks: NDArray[Any], ranks: int) -> None:
    """Find a bad deck before any work starts, and let the core say what is wrong with it."""
    whole = np.uint64(sum(1 << index for index in bytes(Deal.from_seed(0, ranks))))
    step = 1024  # Rows whose bits fit in the cache.
    for start in range(0, len(decks), step):
        bits = np.uint64(1) << decks[start : start + step].astype(np.uint64)
        bad = (np.bitwise_or.reduce(bits, axis=1) != whole) | (decks.shape[1] != 4 * ranks)
        for row in np.flatnonzero(bad) + start:
            try:
                Deal.parse(" ".join(str(Card.from_index(index)) for index in decks[row]), ranks)
            except InputError as error:
                raise InputError(f"deck {row}: {error}") from None


class _Listed(Source):
    def __init__(self, deals: Iterable[DealLike]) -> None:
        self._deals = deals
        self.total = len(deals) if isinstance(deals, Sized) else None

    def _blocks(self, ranks: int) -> Generator[Block, None, None]:
        deals, start = iter(self._deals), 0
        while some := list(islice(deals, _LIST_BLOCK)):
            yield _seed_block(some) or Block.of_rows(list(_rows(some, start, ranks)), ranks)
            start += len(some)


def _seed_block(deals: list[Any]) -> Block | None:
    try:
        seeds = typed_array("Q", deals)
    except (TypeError, OverflowError):
        return None
    return Block(np.asarray(seeds, np.uint64))


def _rows(deals: list[DealLike], start: int, ranks: int) -> Iterator[Row]:
    for index, given in enumerate(deals, start):
        try:
            deal = as_deal(given, ranks)
            if deal.ranks != ranks:
                Deal.parse(str(deal), ranks)
        except InputError as error:
            raise InputError(f"deal {index}: {error}") from None
        text = str(operator.index(given)) if isinstance(given, SupportsIndex) else str(given)
        yield Row(deal_name(text.strip(), deal), bytes(deal))


def deal_name(text: str, deal: Deal) -> str:
    """One spelling for the text that `deal` was read from."""
    if ":" in text:
        program, number = text.lower().split(":")
        number = number.strip().removeprefix("#")
        kind = "ms" if number.startswith("ms") else ""
        return f"{program}:{kind}{number.removeprefix(kind).lstrip('0')}"
    if text.removeprefix("+").isdigit():
        return text.lstrip("+0") or "0"
    return str(deal)

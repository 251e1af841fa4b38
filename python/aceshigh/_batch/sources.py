"""Whatever a caller gives as deals, checked and cut into blocks."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Iterator, Sized
from contextlib import closing, suppress
from itertools import islice
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, cast

from .._core import Deal, Rows, Rules, default_threads, is_numbered_deck, warn_of_game_numbers
from .._files.deal_file import DealFile, read_deals
from .._game import DealLike, RulesLike
from ..errors import InputError, warn

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._core import _Block

# A NumPy array is an iterable of deals too.
ManyDeals: TypeAlias = Iterable[DealLike] | DealFile

# Threads start afresh for each block, and the core copies it. This keeps both costs small.
_ARRAY_BLOCK = 1 << 18
_LIST_BLOCK = 1 << 15
# Python cannot take the length of all 2^64 seeds.
_RANGE_BLOCK = 1 << 62


class Source:
    """Deals that arrive in `blocks`. An empty block says that the next deal has yet to arrive."""

    def __init__(
        self,
        deals: ManyDeals,
        rules: RulesLike | None,
        column: str | int | None = None,
        reverse: bool = False,
    ) -> None:
        self._rules = Rules() if rules is None else Rules.preset(rules)
        if hasattr(type(deals), "legal"):
            raise TypeError("expected deals, not Games: for their positions, use games.solve()")
        if hasattr(deals, "columns") and not _holds_indexes(deals, self._rules):
            deals = read_deals(deals, column=column, reverse=reverse)
        elif column is not None or (reverse and isinstance(deals, DealFile)):
            raise TypeError("give column= with a frame, and a file's options to read_deals")
        self.deals, self._reverse = deals, reverse
        self._size: int | None = None
        #: How many threads may read or write rows.
        self.threads = default_threads()
        self.blocks = _watched(self._cut(deals), warns=rules is None)

    @property
    def total(self) -> int | None:
        """How many deals there are; an estimate or None while some are still unread."""
        return self.deals.total if isinstance(self.deals, DealFile) else self._size

    def identity(self) -> dict[str, Any]:
        """What the record of a run says of its input."""
        if isinstance(self.deals, range) and self.deals.step == 1:
            return {"seeds": f"{self.deals.start}:{self.deals.stop}"}
        return self.deals._identity() if isinstance(self.deals, DealFile) else {}

    def _cut(self, deals: ManyDeals) -> Generator[_Block, None, None]:
        if isinstance(deals, DealFile):
            return self._of_file(deals)
        if isinstance(deals, str | bytes | os.PathLike | Deal) or not isinstance(deals, Iterable):
            raise TypeError(
                f"expected many deals, not one {type(deals).__name__}: "
                "give a range of seeds, a list, an array, a frame or read_deals(file)"
            )
        if isinstance(deals, range) and deals.step == 1:
            for seed in (deals[0], deals[-1]) if deals else ():
                Deal.from_seed(seed)
            self._size = size = max(0, deals.stop - deals.start)
            return (deals[start : start + _RANGE_BLOCK] for start in range(0, size, _RANGE_BLOCK))
        with suppress(OverflowError):
            self._size = len(deals) if isinstance(deals, Sized) else None
        if hasattr(deals, "__array__"):
            import numpy as np

            deals = np.asarray(deals)
            if deals.size and deals.dtype.kind not in "OUT":
                return self._of_array(_whole_numbers(deals))
        return self._of_list(iter(deals))

    def _of_file(self, file: DealFile) -> Generator[_Block, None, None]:
        yield from file._blocks(self._rules, self.threads)

    def _of_array(self, array: NDArray[Any]) -> Generator[_Block, None, None]:
        def block(start: int) -> _Block:
            part = array[start : start + _ARRAY_BLOCK]
            if array.ndim == 1:
                return self._seeds(part.astype("uint64"))
            part = part if part.dtype == "uint8" else part.astype("int64")
            return Rows.of_decks(part, start, self._rules.ranks, self._reverse)

        starts = range(0, len(array), _ARRAY_BLOCK)
        # A bad deal is found before any work starts.
        if array.ndim == 1:
            Deal.from_seed(array.min())
        elif len(starts) > 1:
            for start in starts:
                block(start)
        yield from map(block, starts)

    def _of_list(self, deals: Iterator[DealLike]) -> Generator[_Block, None, None]:
        start = 0
        while some := list(islice(deals, _LIST_BLOCK)):
            block = Rows.of_list(some, start, self._rules.ranks, self._reverse)
            yield block if isinstance(block, Rows) else self._seeds(block)
            start += len(some)

    def _seeds(self, seeds: list[int] | NDArray[Any]) -> _Block:
        if self._size == 4 * self._rules.ranks and _is_a_deck([*map(int, seeds)], self._rules):
            warn("these seeds look like the cards of one deck: to solve that, pass [deck]")
        return seeds


def as_sample(deals: Any) -> ManyDeals:
    """Many deals, where a number stands for so many seeds from 0 up."""
    if isinstance(deals, Iterable) or hasattr(deals, "columns"):
        return cast(ManyDeals, deals)
    if not isinstance(deals, SupportsIndex):
        raise TypeError(f"deals must be a whole number or many deals, not {deals!r}")
    return range(deals)


def _watched(blocks: Generator[_Block, None, None], warns: bool) -> Generator[_Block, None, None]:
    with closing(blocks):
        for block in blocks:
            if warns and isinstance(block, Rows) and block.has_game_numbers:
                warns = False
                warn_of_game_numbers()
            yield block


def _holds_indexes(frame: Any, rules: Rules) -> bool:
    import numpy as np

    return len(frame.columns) == 4 * rules.ranks and np.asarray(frame).dtype.kind in "iu"


def _is_a_deck(numbers: list[int], rules: Rules) -> bool:
    is_in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
    indexes = sorted(bytes(Deal.from_seed(0, rules.ranks)))
    return is_numbered_deck(numbers) or (sorted(numbers) == indexes and not is_in_order)


def _whole_numbers(array: NDArray[Any]) -> NDArray[Any]:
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
    return array

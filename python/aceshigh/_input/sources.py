"""Whatever a caller gives as deals, checked and cut into blocks."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sized
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, cast

from .._core import Deal, Rows, Rules, Ruling, is_numbered_deck
from .._game import DealLike, Game, RulesLike, Saved
from ..errors import InputError
from .deal_file import DealFile
from .frames import is_frame
from .reading import Reading

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._core import _Block

# A NumPy array is an iterable of deals too.
ManyDeals: TypeAlias = Iterable[DealLike | Game | Saved] | Mapping[str, Any] | DealFile

# Threads start afresh for each block, and the core copies it. This keeps both costs small.
_ARRAY_BLOCK = 1 << 18
_LIST_BLOCK = 1 << 15
# Python cannot take the length of all 2^64 seeds.
_RANGE_BLOCK = 1 << 62
_AS_WRITTEN = Reading()


class Source:
    """Deals that arrive in `blocks`. An empty block says that the next deal has yet to arrive.

    In a batch, all are played by one rule set. Otherwise only their cards matter. Earlier deals
    may have `settled` which that is.
    """

    def __init__(
        self,
        deals: ManyDeals,
        rules: RulesLike | None,
        reading: Reading = _AS_WRITTEN,
        is_batch: bool = True,
        settled: Rules | None = None,
    ) -> None:
        given = None if rules is None else Rules.preset(rules)
        if hasattr(type(deals), "legal"):
            raise TypeError("expected deals, not Games: for their positions, use games.solve()")
        if is_frame(deals) and not (
            reading.column is None and _holds_indexes(deals, given or Rules())
        ):
            deals = DealFile(deals, reading)
        elif reading.column is not None or (reading != _AS_WRITTEN and isinstance(deals, DealFile)):
            raise TypeError("give column= with a frame, and a file's options to read_deals")
        self.deals, self._is_batch = deals, is_batch
        self._size: int | None = None
        if isinstance(deals, DealFile):
            given, reading = deals._given(given), deals._reading
            self._ruling, ranks = deals._ruling(given)
        else:
            self._ruling, ranks = Ruling(given), given and given.ranks
        if settled is not None:
            self._ruling.settle(settled)
            ranks = settled.ranks
        #: The rules, unless they are left to the first row.
        self.given = given
        self._reading = replace(reading, ranks=ranks)
        self._first: list[_Block] = []
        self._rest = self._cut(deals)
        self.blocks = self._all()

    @cached_property
    def rules(self) -> Rules:
        """The rules that were given, or else those of the first row, which is waited for."""
        if self.given is None:
            self._first = list(islice(filter(len, self._rest), 1))
        return self._ruling.rules

    @property
    def total(self) -> int | None:
        """How many deals there are; an estimate or None while some are still unread."""
        return self.deals.total if isinstance(self.deals, DealFile) else self._size

    def identity(self) -> dict[str, Any]:
        """What the record of a run says of its input."""
        if isinstance(self.deals, range) and self.deals.step == 1 and not self._reading.numbers:
            return {"seeds": f"{self.deals.start}:{self.deals.stop}"}
        file = self.deals._identity() if isinstance(self.deals, DealFile) else {}
        return file | {"reading": self._reading.settings()}

    def _all(self) -> Generator[_Block, None, None]:
        with closing(self._rest):
            yield from self._first
            yield from self._rest

    def _cut(self, deals: ManyDeals) -> Generator[_Block, None, None]:
        if isinstance(deals, DealFile):
            return deals._blocks(self._ruling, self._reading.ranks, self._is_batch)
        if isinstance(deals, str | bytes | os.PathLike | Deal) or not isinstance(deals, Iterable):
            raise TypeError(
                f"expected many deals, not one {type(deals).__name__}: "
                "give a range of seeds, a list, an array, a frame or read_deals(file)"
            )
        if isinstance(deals, range) and deals.step == 1 and not self._reading.numbers:
            for seed in (deals[0], deals[-1]) if deals else ():
                Deal.from_seed(seed)
            self._size = size = max(0, deals.stop - deals.start)
            return (deals[start : start + _RANGE_BLOCK] for start in range(0, size, _RANGE_BLOCK))
        with suppress(OverflowError):
            self._size = len(deals) if isinstance(deals, Sized) else None
        if hasattr(deals, "__array__"):
            import numpy as np

            deals = np.asarray(deals)
            if deals.size and deals.dtype.kind not in "OUT" and not self._reading.numbers:
                return self._of_array(_whole_numbers(deals))
        return self._of_list(iter(deals))

    def _of_array(self, array: NDArray[Any]) -> Generator[_Block, None, None]:
        def block(start: int) -> _Block:
            part = array[start : start + _ARRAY_BLOCK]
            if array.ndim == 1:
                return self._seeds(part.astype("uint64"))
            part = part if part.dtype == "uint8" else part.astype("int64")
            return Rows.of_decks(part, start, self._ruling.rules.ranks, self._reading.reverse)

        starts = range(0, len(array), _ARRAY_BLOCK)
        # A bad deal is found before any work starts.
        if array.ndim == 1:
            Deal.from_seed(array.min())
        elif len(starts) > 1:
            for start in starts:
                block(start)
        yield from map(block, starts)

    def _of_list(self, deals: Iterator[Any]) -> Generator[_Block, None, None]:
        start = 0
        while some := list(islice(deals, _LIST_BLOCK)):
            block = Rows.of_list(
                some, start, self._reading, self._ruling if self._is_batch else None
            )
            yield block if isinstance(block, Rows) else self._seeds(block)
            start += len(some)

    def _seeds(self, seeds: list[int] | NDArray[Any]) -> _Block:
        rules = self._ruling.rules
        if (
            len(seeds) == 4 * rules.ranks
            and self._size in (None, len(seeds))
            and _is_a_deck([*map(int, seeds)], rules)
        ):
            raise InputError(
                "these numbers could be seeds, or the cards of one deck: "
                'pass [deck] for that, or {"seed": seeds}'
            )
        return seeds


def as_sample(deals: Any) -> ManyDeals:
    """Many deals, where a number stands for so many seeds from 0 up."""
    if isinstance(deals, Iterable) or is_frame(deals):
        return cast(ManyDeals, deals)
    if not isinstance(deals, SupportsIndex):
        raise TypeError(f"deals must be a whole number or many deals, not {deals!r}")
    return range(deals)


def _holds_indexes(frame: Any, rules: Rules) -> bool:
    import numpy as np

    is_as_wide = getattr(frame, "shape", ())[1:] == (4 * rules.ranks,)
    return is_as_wide and np.asarray(frame).dtype.kind in "iu"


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

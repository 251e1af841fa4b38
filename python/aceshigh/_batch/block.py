"""A run of deals, in the form that the solver takes and with what the output says of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._core import Card

# Consecutive seeds, any seeds, or one deck a row.
Deals: TypeAlias = range | NDArray[np.uint64] | NDArray[np.uint8]

_CARD_TEXTS = np.array([f"{Card.from_index(index)} " for index in range(52)], dtype="S3")


class Row(NamedTuple):
    """One deal of a list or a file. `deck` holds card indexes; an invalid row has a `fault`."""

    name: str
    deck: bytes | None
    id: str | None = None
    fault: str | None = None


def count(deals: Deals) -> int:
    """`len`, which a range of seeds can overflow."""
    return deals.stop - deals.start if isinstance(deals, range) else len(deals)


@dataclass(frozen=True, eq=False)
class Block:
    """`deals` holds the valid rows only; `names`, `ids` and `valid` have an entry for every row."""

    deals: Deals
    names: list[str] | None = None
    ids: list[str] | None = None
    valid: NDArray[np.bool_] | None = None

    @classmethod
    def of_rows(cls, rows: Sequence[Row], ranks: int) -> Block:
        decks = [row.deck for row in rows if row.deck is not None]
        return cls(
            np.frombuffer(b"".join(decks), np.uint8).reshape(-1, 4 * ranks),
            [row.name for row in rows],
            [row.id or "" for row in rows] if rows and rows[0].id is not None else None,
            None if len(decks) == len(rows) else np.array([row.deck is not None for row in rows]),
        )

    @property
    def size(self) -> int:
        return count(self.deals) if self.valid is None else len(self.valid)

    def part(self, start: int, stop: int | None = None) -> Block:
        """The rows from `start` up to `stop`."""
        rows = slice(start, stop)
        names = None if self.names is None else self.names[rows]
        ids = None if self.ids is None else self.ids[rows]
        if self.valid is None:
            return Block(self.deals[rows], names, ids)
        first, valid = int(self.valid[:start].sum()), self.valid[rows]
        return Block(self.deals[first : first + int(valid.sum())], names, ids, valid)

    def seeds(self) -> NDArray[np.uint64] | None:
        """The deals as seeds, if that is how they were all given."""
        if isinstance(self.deals, range):
            return np.arange(self.size, dtype=np.uint64) + np.uint64(self.deals.start % 2**64)
        return self.deals.astype(np.uint64, copy=False) if self.deals.ndim == 1 else None

    def labels(self) -> Sequence[int] | Sequence[str]:
        """What identifies each deal: its seed, its game number or its deck."""
        if self.names is not None:
            return self.names
        if isinstance(self.deals, range):
            return self.deals
        if self.deals.ndim == 1:
            return list(self.deals.tolist())
        return [deck.tobytes()[:-1].decode() for deck in _CARD_TEXTS[self.deals]]


def deal_column(blocks: Sequence[Block]) -> NDArray[np.uint64] | list[str]:
    """The blocks' seeds if they hold nothing else, or else their labels as text."""
    seeds = [found for block in blocks if (found := block.seeds()) is not None]
    if len(seeds) == len(blocks):
        return np.concatenate([np.empty(0, np.uint64), *seeds])
    return [str(label) for label in chain.from_iterable(block.labels() for block in blocks)]

"""How hard a deal is, and winnable deals to order."""

import operator
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from .. import _core
from .._core import Chunk, Deal, Finder, Move, Rules
from .._format.reading import Numbers, Reading
from .._format.saves import GameLike
from .._format.wording import texts
from .._game import Game, RulesLike
from ..errors import InputError

Band: TypeAlias = Literal["easy", "medium", "hard"]

# After this many deals or nodes without a find, there is none worth waiting for.
_GIVE_UP_DEALS, _GIVE_UP_NODES = 50_000, 300_000_000
# The first seed or game number, and the one at which the search goes back to it.
_ENDS = {None: (0, 2**64), "pysol": (1, 2**64), "kpat": (1, 2**31)}
_LARGEST_CHUNK = 8192


@dataclass(frozen=True)
class FoundDeal:
    """A deal that can be won: `moves` wins it. A game number has no `seed`, and is the `deal`."""

    seed: int | None
    deal: Deal | str
    difficulty: float
    band: Band
    moves: tuple[Move, ...] = field(repr=False)
    rules: Rules = field(default=Rules(), repr=False)

    def to_dict(self) -> dict[str, Any]:
        """A line of `aceshigh deal --winnable --json`."""
        name = {"deal": self.deal} if self.seed is None else {"seed": self.seed}
        rating = {"difficulty": self.difficulty, "band": self.band}
        line = {"moves": texts(self.moves), "rules": self.rules.to_dict()}
        return {**name, "deck": str(Deal.parse(self.deal)), **rating, **line}


def difficulty(deal: GameLike, rules: RulesLike | None = None) -> float:
    """How often a fixed, seeded, randomised player who cannot peek loses this deal, from 0 to 1.

    That player takes any way to the next deal, and is three times as likely to take one for each
    card more that it discards. The number does not depend on `expert`.
    """
    return _core.difficulty(Game(deal, rules))


def find_deals(
    count: int,
    rules: RulesLike | None = None,
    *,
    difficulty: Band | None = None,
    start: int | None = None,
    numbers: Numbers | None = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Iterator[FoundDeal]:
    """Yield `count` winnable deals, trying the seeds from `start` up, or a program's `numbers`.

    `difficulty` keeps one band: "easy", "medium" or "hard". A good player who cannot peek wins
    most easy deals, some medium ones and few hard ones. Raises InputError if the rules seem to
    have no such deals. `progress` is called after each deal with the number tried so far. The
    finds and their order do not depend on `threads`, which is every core by default.
    """
    rules = Reading(numbers=numbers, rules=rules).resolve(numbers or "aces-high")
    if operator.index(count) < 0:
        raise InputError(f"count must not be negative, but is {count}")
    start = _ENDS[numbers][0] if start is None else operator.index(start)
    Deal.parse(f"{numbers}:{start}" if numbers else start, rules.ranks)  # Refuses a bad one now.
    if start >= 2**64:
        raise InputError(f"a search must start below 2^64, not at {start}")
    threads = _core.default_threads(True) if threads is None else threads
    finder = Finder(difficulty, threads)
    tries = _tries(finder, Reading(numbers=numbers, rules=rules), start, threads * count)

    def finds() -> Iterator[FoundDeal]:
        _refuse_the_hopeless(rules, difficulty)
        misses = nodes = 0
        with closing(finder):
            for tried, (number, find, spent) in enumerate(tries, 1):
                if progress:
                    progress(tried)
                misses, nodes = (0, 0) if find else (misses + 1, nodes + spent)
                if find:
                    (rating, band, moves), seed = find, None if numbers else number
                    deal = f"{numbers}:{number}" if numbers else Deal.from_seed(number, rules.ranks)
                    yield FoundDeal(seed, deal, rating, band, tuple(moves), rules)
                if misses >= _GIVE_UP_DEALS or nodes >= _GIVE_UP_NODES:
                    raise InputError(
                        f"found no {difficulty or 'winnable'} deal under {rules} in {misses:,} in "
                        "a row: these rules have very few, if any"
                    )

    return (found for _, found in zip(range(count), finds(), strict=False))


def _tries(finder: Finder, reading: Reading, start: int, ahead: int) -> Iterator[Any]:
    """Each number from `start` up, its find if any, and its nodes."""
    (first, end), sent, tried = _ENDS[reading.numbers], 0, 0

    def number(index: int) -> int:
        return first + (start - first + index) % (end - first)

    while True:
        # Work that is sent `ahead` may be wasted, so it grows only as the search goes on.
        if sent - tried <= (size := min(ahead + tried // 4, _LARGEST_CHUNK)):
            some = range(number(sent), end)[:size]
            names = [f"{reading.numbers}:{it}" for it in some] if reading.numbers else some
            finder.submit(Chunk.of(names, 1, reading, None))
            sent += len(some)
        for find, nodes in finder.take():
            yield number(tried), find, nodes
            tried += 1


def _refuse_the_hopeless(rules: Rules, wanted: Band | None) -> None:
    if _core.cannot_be_won(rules):
        raise InputError(
            f"found no winnable deal under {rules}, and there is none: with the whole deck down, "
            "it takes five columns to clear all four suits"
        )
    if wanted not in (None, "easy") and rules.columns > 4 and rules.fill in ("any", "stacks"):
        raise InputError(f"no game can be lost under {rules}, so none is {wanted}")

"""How hard a deal is, and winnable deals to order."""

import operator
from collections.abc import Callable, Iterator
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
# How far each thread may work ahead of whoever takes the finds.
_MOST_AHEAD = 1024


@dataclass(frozen=True, repr=False)
class FoundDeal:
    """A deal that can be won: `moves` wins it. A game number has no `seed`, and is the `deal`."""

    seed: int | None
    deal: Deal | str
    difficulty: float
    band: Band
    moves: tuple[Move, ...]
    rules: Rules = field(default=Rules())

    def to_dict(self) -> dict[str, Any]:
        """A line of `aceshigh deal --winnable --json`."""
        name = {"deal": self.deal} if self.seed is None else {"seed": self.seed}
        rating = {"difficulty": self.difficulty, "band": self.band}
        line = {"moves": texts(self.moves), "rules": self.rules.to_dict()}
        return {**name, "deck": str(Deal.parse(self.deal)), **rating, **line}

    def __repr__(self) -> str:
        name = f"deal={self.deal!r}" if self.seed is None else f"seed={self.seed}"
        return f"FoundDeal({name}, difficulty={self.difficulty}, band={self.band!r})"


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
    finder, reading = Finder(difficulty, threads), Reading(numbers=numbers, rules=rules)

    def finds() -> Iterator[FoundDeal]:
        _refuse_the_hopeless(rules, difficulty)
        left, misses, nodes = count, 0, 0
        tries = _tries(
            finder, reading, start, lambda tried: threads * min(left + tried // 4, _MOST_AHEAD)
        )
        for tried, (number, find, spent) in enumerate(tries if left else (), 1):
            if progress:
                progress(tried)
            misses, nodes = (0, 0) if find else (misses + 1, nodes + spent)
            if find:
                deal = f"{numbers}:{number}" if numbers else Deal.from_seed(number, rules.ranks)
                rating, band, moves = find
                yield FoundDeal(None if numbers else number, deal, rating, band, (*moves,), rules)
                if not (left := left - 1):
                    return
            if misses >= _GIVE_UP_DEALS or nodes >= _GIVE_UP_NODES:
                raise InputError(
                    f"found no {difficulty or 'winnable'} deal under {rules} in {misses:,} in a "
                    "row: these rules have very few, if any"
                )

    return finds()


def _tries(
    finder: Finder, reading: Reading, start: int, ahead: Callable[[int], int]
) -> Iterator[tuple[int, Any, int]]:
    """Each number from `start` up, its find if any, and its nodes. `ahead` sizes the next chunk."""
    (first, end), sent, tried = _ENDS[reading.numbers], 0, 0

    def number(index: int) -> int:
        return first + (start - first + index) % (end - first)

    while True:
        if sent - tried <= (due := ahead(tried)):
            some = range(number(sent), end)[:due]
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

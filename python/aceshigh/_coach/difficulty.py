"""How hard a deal is, and winnable deals to order."""

import itertools
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, get_args

from .. import _core
from .._core import Deal, Move, Rules
from .._format.saves import GameLike
from .._format.wording import texts
from .._game import Game, RulesLike
from .._solver.solve import solve
from ..errors import InputError

Band: TypeAlias = Literal["easy", "medium", "hard"]
_Tick: TypeAlias = Callable[[int], object]

_BANDS: tuple[Band, ...] = get_args(Band)
# A deal that this many nodes do not decide is passed over. It is nearly always lost.
_BUDGET = 5_000_000
# After this many seeds or nodes without a find, there is none worth waiting for.
_GIVE_UP_SEEDS, _GIVE_UP_NODES = 50_000, 60 * _BUDGET


@dataclass(frozen=True)
class FoundDeal:
    """A deal that can be won: `moves` wins it."""

    seed: int
    deal: Deal = field(repr=False)
    difficulty: float
    band: Band
    moves: tuple[Move, ...] = field(repr=False)
    rules: Rules = field(default=Rules(), repr=False)

    def to_dict(self) -> dict[str, Any]:
        """A line of `aceshigh deal --winnable --json`."""
        rating = {"difficulty": self.difficulty, "band": self.band}
        line = {"moves": texts(self.moves), "rules": self.rules.to_dict()}
        return {"seed": self.seed, "deck": str(self.deal), **rating, **line}


def difficulty(deal: GameLike, rules: RulesLike | None = None) -> float:
    """How often a fixed, seeded, randomised player who cannot peek loses this deal, from 0 to 1.

    That player takes any way to the next deal, and is three times as likely to take one for each
    card more that it discards. The number does not depend on `expert`.
    """
    return _core.difficulty(Game(deal, rules))


def find_deals(
    count: int,
    rules: RulesLike = "aces-high",
    *,
    difficulty: Band | None = None,
    start: int = 0,
    progress: Callable[[int], object] | None = None,
) -> Iterator[FoundDeal]:
    """Yield `count` winnable deals, trying the seeds from `start` up.

    `difficulty` keeps one band: "easy", "medium" or "hard". A good player who cannot peek wins
    most easy deals, some medium ones and few hard ones. Raises InputError if the rules seem to
    have no such deals. `progress` is called after each deal with the number tried so far.
    """
    rules = Rules.preset(rules)
    if operator.index(count) < 0:
        raise InputError(f"count must not be negative, but is {count}")
    if difficulty is not None and difficulty not in _BANDS:
        raise InputError(f"{difficulty!r} is not a difficulty: choose from {', '.join(_BANDS)}")
    Deal.from_seed(start)  # Refuses a bad seed now, not at the first step.
    finds = _find(rules, difficulty, operator.index(start), progress or (lambda _: None))
    return (found for _, found in zip(range(count), finds, strict=False))


def _find(rules: Rules, wanted: Band | None, start: int, tick: _Tick) -> Iterator[FoundDeal]:
    if _core.cannot_be_won(rules):
        raise InputError(
            f"found no winnable deal under {rules}, and there is none: with the whole deck down, "
            "it takes five columns to clear all four suits"
        )
    if wanted not in (None, "easy") and rules.columns > 4 and rules.fill in ("any", "stacks"):
        raise InputError(f"no game can be lost under {rules}, so none is {wanted}")
    seeds = nodes = 0
    for number in itertools.count(start):
        game, seeds = Game(seed := number % 2**64, rules), seeds + 1
        tick(number - start + 1)
        # Whichever question rules out more deals goes first.
        is_band_first = wanted in ("easy", "medium") or (wanted == "hard" and rules.cell)
        known = _core.band(game) if is_band_first else None
        if known in (None, wanted):
            solution = solve(game, goal="win", max_nodes=_BUDGET)
            nodes += solution.nodes
            is_winnable = solution.status == "winnable"
            if is_winnable and wanted in (None, band := known or _core.band(game)):
                seeds = nodes = 0
                deal = Deal.from_seed(seed, rules.ranks)
                yield FoundDeal(seed, deal, difficulty(game), band, solution.moves, rules)
        if seeds >= _GIVE_UP_SEEDS or nodes >= _GIVE_UP_NODES:
            raise InputError(
                f"found no {wanted or 'winnable'} deal under {rules} in {seeds:,} seeds in a row: "
                "these rules have very few, if any"
            )

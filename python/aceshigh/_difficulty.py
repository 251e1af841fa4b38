"""How hard a deal is, and winnable deals to order."""

import itertools
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, get_args

from . import _core
from ._core import Deal, Move, Rules
from ._game import PRESETS, DealLike, Game, Kept, RulesLike, as_game
from ._solve import solve
from ._text.wording import texts
from .errors import InputError

Band: TypeAlias = Literal["easy", "medium", "hard"]

_Tick: TypeAlias = Callable[[], object]

_BANDS: tuple[Band, ...] = get_args(Band)
_SEED_COUNT = 2**64
# Where one deal can take minutes, one that this many nodes do not decide is passed over.
_SLOW_BUDGET = 300_000
# After this many seeds or nodes without a find, there is none worth waiting for.
_BARREN_SEEDS, _BARREN_NODES = 50_000, 1000 * _SLOW_BUDGET

# The hardest easy deal and the hardest medium one: each band holds a third of the winnable deals.
_LIMITS = {
    PRESETS["aces-high"]: (0.78, 0.98),
    PRESETS["aces-up"]: (0.925, 0.989),
    PRESETS["classic"]: (0.81, 0.964),
    PRESETS["aces-only"]: (0.67, 0.926),
    PRESETS["pysol"]: (0.9665, 0.994),
    # Five top cards always share a suit, so play never stalls and every deal has difficulty 0.
    PRESETS["aces-up-5"]: (0.0, 0.0),
}
# Other rules add their limits on first use, from this many winnable deals, found from this seed on.
_SAMPLE, _SAMPLE_START = 90, 2**61


@dataclass(frozen=True)
class FoundDeal:
    """A deal that can be won: `moves` wins it."""

    seed: int
    deal: Deal = field(repr=False)
    difficulty: float
    band: Band
    moves: tuple[Move, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """A line of `aceshigh deal --winnable --json`."""
        rating = {"difficulty": self.difficulty, "band": self.band}
        return {"seed": self.seed, "deck": str(self.deal), **rating, "moves": texts(self.moves)}


def difficulty(deal: Game | Kept | DealLike, rules: RulesLike | None = None) -> float:
    """How often a fixed, seeded, randomised player who cannot peek loses this deal, from 0 to 1.

    That player takes any way to the next deal, and is three times as likely to take one for each
    card more that it discards. The number does not depend on `expert`.
    """
    return _core.difficulty(as_game(deal, rules)._state)


def find_deals(
    count: int,
    rules: RulesLike = "aces-high",
    *,
    difficulty: Band | None = None,
    start: int = 0,
    progress: Callable[[int], object] | None = None,
) -> Iterator[FoundDeal]:
    """Yield `count` winnable deals, trying the seeds from `start` up.

    `difficulty` keeps one band: "easy", "medium" or "hard". Each holds about a third of the
    winnable deals of its rules. Raises InputError if the rules seem to have no such deals.
    `progress` is called after each deal with the number tried so far.
    """
    rules = Rules.preset(rules)
    if operator.index(count) < 0:
        raise InputError(f"count must not be negative, but is {count}")
    if difficulty is not None and difficulty not in _BANDS:
        raise InputError(f"{difficulty!r} is not a difficulty: choose from {', '.join(_BANDS)}")
    Deal.from_seed(start)  # Refuses a bad seed now, not at the first step.
    tried = itertools.count(1)
    finds = _find(
        rules, difficulty, operator.index(start), lambda: progress and progress(next(tried))
    )
    return (found for _, found in zip(range(count), finds, strict=False))


def _find(rules: Rules, wanted: Band | None, start: int, tick: _Tick) -> Iterator[FoundDeal]:
    met = set()
    for count, (seed, game, moves) in enumerate(_winnable(rules, start, tick), 1):
        number = difficulty(game)
        band = _BANDS[sum(number > limit for limit in _limits(rules, tick))]
        met.add(band)
        if wanted in (None, band):
            yield FoundDeal(seed, Deal.from_seed(seed, rules.ranks), number, band, moves)
        elif count == _SAMPLE and wanted not in met:
            raise InputError(f"the winnable deals of {rules} are too alike: none is {wanted}")


def _winnable(
    rules: Rules, start: int, tick: _Tick
) -> Iterator[tuple[int, Game, tuple[Move, ...]]]:
    if _core.cannot_be_won(rules):
        raise InputError(
            f"found no winnable deal under {rules}, and there is none: with the whole deck down, "
            "it takes five columns to clear all four suits"
        )
    seeds = nodes = 0
    budget = _SLOW_BUDGET if _core.is_slow_to_solve(rules) else None
    for number in itertools.count(start):
        game = Game(seed := number % _SEED_COUNT, rules)
        solution = solve(game, goal="win", max_nodes=budget)
        seeds, nodes = seeds + 1, nodes + solution.nodes
        tick()
        if solution.status == "winnable":
            seeds = nodes = 0
            yield seed, game, solution.moves
        elif seeds >= _BARREN_SEEDS or nodes >= _BARREN_NODES:
            raise InputError(
                f"found no winnable deal under {rules} in {seeds:,} seeds in a row: "
                "these rules are won very seldom, if ever"
            )


def _limits(rules: Rules, tick: _Tick) -> tuple[float, float]:
    if rules not in _LIMITS:
        sample = itertools.islice(_winnable(rules, _SAMPLE_START, tick), _SAMPLE)
        # Deals that the player never wins are hard, however many there are.
        numbers = sorted(min(difficulty(game), 1 - 2**-53) for _, game, _ in sample)
        _LIMITS[rules] = numbers[_SAMPLE // 3], numbers[2 * _SAMPLE // 3]
    return _LIMITS[rules]

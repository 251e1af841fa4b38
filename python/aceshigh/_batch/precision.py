"""How many deals make an interval narrow enough.

To stop as soon as the interval looks narrow would stop early on a lucky run, since a rate near 0 or
1 has a narrow one, and so miss the true rate too often. Here a sample must be large enough for
every rate that it leaves at all likely. Luck then has next to no say in when it ends.
"""

import math
from numbers import Real
from statistics import NormalDist

from ..errors import InputError
from .estimate import Odds, Z, wilson

_NEARLY_SURE = NormalDist().inv_cdf(0.9995)
# A small sample overstates what is needed, so it is looked at again each time it has grown so much.
_FIRST_LOOK, _GROWTH = 100, 4
_FINEST = 1e-9


def check(precision: float) -> None:
    if not isinstance(precision, Real):
        raise TypeError(f"precision must be a number, not {type(precision).__name__}")
    if not _FINEST <= float(precision) < 0.5:
        raise InputError(
            f"precision is half the interval's width, from {_FINEST} to below 0.5, not "
            f"{precision}: for 0.2%, give 0.002"
        )


def needed(found: Odds, precision: float) -> int:
    """The size of the whole sample, as far as `found` can tell."""
    low, high = wilson(found, _NEARLY_SURE)
    hardest = min(max(0.5, low), high)
    # Undecided deals add a width that no sample removes. They may take up half of what is allowed.
    margin = precision - min(found.unknown / max(found.deals, 1), precision) / 2
    return math.ceil(hardest * (1 - hardest) * (Z / margin) ** 2)


def next_look(done: int, whole: int) -> int:
    """The size at which to ask again. It is `done` once the sample is whole."""
    return max(done, min(whole, max(_FIRST_LOOK, _GROWTH * done)))


def shortfall(found: Odds, precision: float) -> str | None:
    """Why the interval is wider than was asked, if it is."""
    if (margin := (found.high - found.low) / 2) <= precision:
        return None
    cause = "the seeds ran out: give more"
    if found.deals >= needed(found, precision):
        cause = f"{found.unknown:,} deals are undecided: raise the budget"
    return f"the precision is only {margin:.2g}, not {precision:g}, since {cause}"

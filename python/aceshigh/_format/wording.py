"""Wording that several results share."""

from collections.abc import Iterable
from math import isnan

from .._core import Move, Rules, is_trained


def texts(moves: Iterable[Move]) -> list[str]:
    return list(map(str, moves))


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def percent(share: float, exact: bool, decimals: int = 1) -> str:
    """Rounded, but never to a certainty that is not there."""
    if exact and share in (0, 1):
        return f"{share:.0%}"
    least = 1 / 10 ** (decimals + 2)
    shown = min(max(share, least), 1 - least)
    sign = "<" if share < shown else ">" if share > shown else ""
    return "unknown" if isnan(share) else f"{sign}{shown:.{decimals}%}"


def caveat(player: str | None, rules: Rules | str) -> str | None:
    """What to tell someone who relies on `player` under these rules, if anything."""
    if player == "expert" and not is_trained(rules):
        return f"expert was not trained for {Rules.preset(rules)}, and uses a general method."
    return None

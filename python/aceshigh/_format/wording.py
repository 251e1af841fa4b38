"""Wording that several results share."""

from collections.abc import Iterable

from .._core import Move, Rules, is_trained


def texts(moves: Iterable[Move]) -> list[str]:
    return list(map(str, moves))


def caveat(player: str | None, rules: Rules | str) -> str | None:
    """What to tell someone who relies on `player` under these rules, if anything."""
    if player == "expert" and not is_trained(rules):
        return f"expert was not trained for {Rules.preset(rules)}, and uses a general method."
    return None

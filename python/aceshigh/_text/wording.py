"""Sentences that several results share."""

from .._core import Rules, is_trained


def caveat(player: str | None, rules: Rules | str) -> str | None:
    """What to tell someone who relies on `player` under these rules, if anything."""
    if player == "expert" and not is_trained(rules):
        return f"expert was not trained for {Rules.preset(rules)}, and uses a general method."
    return None

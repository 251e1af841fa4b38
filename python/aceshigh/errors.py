"""The package's exceptions. All of its errors are ValueErrors."""

import copy
import sys
import warnings
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

_Error = TypeVar("_Error", bound="AcesHighError")


class AcesHighError(ValueError):
    """The base of every error that aceshigh raises."""

    def within(self: _Error, place: object) -> _Error:
        """This error, said to be in a file, a row or a move."""
        error = copy.copy(self)
        error.args = (f"{place}: {self.args[0]}",)
        return error


class InputError(AcesHighError):
    """Input that describes no card, deal, position, move or rule set.

    `remedies` maps each option that would help to what one would do with it.
    """

    def __init__(self, cause: object = "", remedies: Mapping[str, str] | None = None) -> None:
        super().__init__(cause)
        self.remedies = dict(remedies or {})

    def advice(self, spell: Callable[[str], str]) -> str:
        """The message, with each option as `spell` writes it."""
        ways = [f"{what} with {spell(option)}" for option, what in self.remedies.items()]
        return f"{self.args[0]}: {', or '.join(ways)}" if ways else str(self.args[0])

    def __str__(self) -> str:
        return self.advice("{}=".format)


class IllegalMoveError(AcesHighError):
    """A well-formed move that the rules do not allow now.

    `reason` is the rule that it breaks, and `card` the text of the card that this names, if any.
    """

    def __init__(self, message: str = "", reason: str = "", card: str | None = None) -> None:
        super().__init__(message)
        self.reason, self.card = reason or message, card


class UnprovenError(AcesHighError):
    """A value was asked for that the search did not prove."""


class PlayerError(AcesHighError):
    """A user's strategy raised an exception, chose an illegal move or never finished."""


class ClusterError(AcesHighError):
    """An executor or a cluster could not do its share of a batch."""


class MissingExtraError(AcesHighError, ImportError):
    """A feature needs an optional package that is not installed."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during `odds`. The attribute `odds` holds the estimate so far, an `Odds`."""

    def __init__(self, odds: Any) -> None:
        super().__init__(odds)
        self.odds = odds


def warn(message: str) -> None:
    """A UserWarning that points at the nearest code outside this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("aceshigh."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)

"""The package's exceptions. All of its errors are ValueErrors."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._batch import Odds


class AcesHighError(ValueError):
    """The base of every error that aceshigh raises."""


class InputError(AcesHighError):
    """Input that describes no card, deal, position, move or rule set."""


class IllegalMoveError(AcesHighError):
    """A well-formed move that the rules do not allow now."""


class UnprovenError(AcesHighError):
    """A value was asked for that the search did not prove."""


class PlayerError(AcesHighError):
    """A user's strategy raised an exception, chose an illegal move or never finished."""


class ClusterError(AcesHighError):
    """An executor or a cluster could not do its share of a batch."""


class MissingExtraError(AcesHighError, ImportError):
    """A feature needs an optional package that is not installed."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during `odds`. The attribute `odds` holds the estimate so far."""

    def __init__(self, odds: "Odds") -> None:
        super().__init__(odds)
        self.odds = odds

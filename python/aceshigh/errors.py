"""The package's exceptions. All of them are ValueErrors."""


class AcesHighError(ValueError):
    """The base of every error that aceshigh raises."""


class InputError(AcesHighError):
    """Input that describes no card, deal, position, move or rule set."""


class IllegalMoveError(AcesHighError):
    """A well-formed move that the rules do not allow now."""


class UnprovenError(AcesHighError):
    """A value was asked for that the search did not prove."""

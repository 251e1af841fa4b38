"""What the user says about some deals: how they are stored, and the rules to play them by."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from .._core import Rules
from ..errors import InputError

Numbers: TypeAlias = Literal["pysol", "kpat"]


@dataclass(frozen=True)
class Reading:
    """The options of `read_deals`, which the core takes as they are."""

    column: str | int | None = None
    reverse: bool = False
    numbers: Numbers | None = None
    rules: Rules | str | None = None
    encoding: str | None = None
    sheet: str | None = None
    #: They change whichever rules the rows are played by.
    switches: dict[str, Any] = field(default_factory=dict)
    purpose: Literal["batch", "each", "decks"] = "batch"

    def __post_init__(self) -> None:
        self.resolve()
        if self.numbers not in (None, "pysol", "kpat"):
            raise InputError(f"{self.numbers!r:.40} is not a known program: choose pysol or kpat")
        try:
            "".encode("utf-8" if self.encoding is None else self.encoding)
        except (LookupError, ValueError):
            cause = f"{self.encoding!r:.40} is no encoding, as utf-8 and cp1252 are"
            raise InputError(cause) from None

    def resolve(self, default: Rules | str = "aces-high") -> Rules:
        """The rules for deals that bring none."""
        return Rules.preset(default if self.rules is None else self.rules, **self.switches)

    @property
    def ranks(self) -> int | None:
        """The ranks that each deck must have, if that is known."""
        return self.switches.get("ranks") if self.rules is None else self.resolve().ranks

    def settings(self) -> dict[str, Any]:
        """The options that decide which deals an input holds, for the record of a run."""
        column = None if self.column is None else str(self.column)
        reverse = bool(self.reverse) or None
        return {"column": column, "reverse": reverse, "numbers": self.numbers, "sheet": self.sheet}

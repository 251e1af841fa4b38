"""What the user says about how deals are stored."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from ..errors import InputError

Numbers: TypeAlias = Literal["pysol", "kpat"]


@dataclass(frozen=True)
class Reading:
    """The options of `read_deals`. The core reads `ranks`, `reverse` and `numbers` from it."""

    column: str | int | None = None
    reverse: bool = False
    numbers: Numbers | None = None
    encoding: str | None = None
    sheet: str | None = None
    ranks: int | None = None

    def __post_init__(self) -> None:
        if self.numbers not in (None, "pysol", "kpat"):
            raise InputError(f"{self.numbers!r:.40} is not a known program: choose pysol or kpat")
        try:
            "".encode("utf-8" if self.encoding is None else self.encoding)
        except (LookupError, ValueError):
            raise InputError(
                f"{self.encoding!r:.40} is no encoding, as utf-8 and cp1252 are"
            ) from None

    def settings(self) -> dict[str, Any]:
        """The options that decide which deals an input holds, for the record of a run."""
        column = None if self.column is None else str(self.column)
        reverse = bool(self.reverse) or None
        return {"column": column, "reverse": reverse, "numbers": self.numbers, "sheet": self.sheet}

"""From the text that a file gives for one deal to the deal."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from ..._core import Deal
from ...errors import InputError
from ..block import Row
from ..sources import deal_name

# The names of a column or key that holds a deal, the most literal first.
_KEYS = ("deck", "deal", "seed")

_LONGEST_NAME = 400
# Quotes and brackets, as around cells and lists; and characters without width.
_WRAPPING = str.maketrans(
    dict.fromkeys("\"'[]\u2018\u2019\u201c\u201d", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060", "")
)
# pandas writes whole numbers so once their column has had a blank. A float holds 15 digits.
_WHOLE_FLOAT = re.compile(r"([0-9]{1,15})\.0")
_ROUNDED = re.compile(r"[0-9]+([.,][0-9]+)?e\+?[0-9]+", re.IGNORECASE)


class Entry(NamedTuple):
    """What a file says about one deal. `others` is what further deal columns hold."""

    line: int
    text: str
    id: str | None = None
    others: Sequence[str] = ()
    fault: str | None = None
    unit: str = "line"

    @property
    def place(self) -> str:
        return f"{self.unit} {self.line}"


def key_name(cell: str) -> str:
    return cell.strip(" \t\xa0\"'").lower()


def deal_keys(names: Container[str]) -> list[str]:
    """Those of `names` that hold deals. Beside a "deck", a plural like "deals" is only a count."""
    return [key for key in _KEYS if key in names] or [f"{k}s" for k in _KEYS if f"{k}s" in names]


def read_row(entry: Entry, ranks: int | None) -> Row:
    fault = entry.fault
    if fault is None:
        try:
            name, deal = parse(entry.text, ranks)
            for other in entry.others:
                name = _agreed_name(name, deal, other)
            return Row(name, bytes(deal), entry.id)
        except InputError as error:
            fault = str(error)
    return Row(_invalid_name(entry.text, ranks), None, entry.id, f"{entry.place}: {fault}")


def _invalid_name(text: str, ranks: int | None) -> str:
    """A bad row's text: short, printable, and still no deal to whoever reads the output back."""
    text = " ".join(text.split())
    name = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:_LONGEST_NAME])
    return f"{name}..." if len(text) > _LONGEST_NAME or is_deal(name, ranks) else name


def parse(text: str, ranks: int | None) -> tuple[str, Deal]:
    """The deal in a cell or a line, with its name."""
    try:
        deal = Deal.parse(text, ranks)
    except InputError:
        text = _unwrapped(text)
        deal = Deal.parse(text, ranks)
    return deal_name(text.strip(), deal), deal


def is_deal(text: str, ranks: int | None = None) -> bool:
    try:
        parse(text, ranks)
    except InputError:
        return False
    return True


def _unwrapped(text: str) -> str:
    text = text.translate(_WRAPPING).strip(" \t\xa0,;")
    if not text:
        raise InputError("the row has no deal")
    if _ROUNDED.fullmatch(text):
        raise InputError(
            f"{text[:40]} is a seed that lost digits, as in a spreadsheet: "
            "format the column as text and enter the seeds again"
        )
    whole = _WHOLE_FLOAT.fullmatch(text)
    return whole[1] if whole else text


def _agreed_name(name: str, deal: Deal, other: str) -> str:
    """A seed beside its deck is the shorter name for it. Beside another deck, it is a riddle."""
    try:
        other_name, other_deal = parse(other, deal.ranks)
    except InputError:
        return name
    if other_deal != deal:
        raise InputError(
            "the deck, deal and seed columns give different deals: rename those to be ignored"
        )
    return min(name, other_name, key=len)


def best_entry(line: int, texts: Sequence[str], id: str | None) -> Entry:
    """The entry of a row with several deal columns, given in the order of `deal_keys`."""
    text, *others = [text for text in texts if text.strip()] or [""]
    return Entry(line, text, id, others)

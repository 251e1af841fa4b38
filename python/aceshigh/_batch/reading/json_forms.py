"""JSON documents and JSON Lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from ..._core import Card
from ...errors import InputError
from .entries import Entry, best_entry, deal_keys, is_deal, key_name
from .text import LINE_LIMIT, Text

SIZE_LIMIT = 32_000_000
DEPTH_LIMIT = 20
_MOST_COMMENTS = 50

# Not a title like "[draft] deals", nor a deck like "[2C, 3D, ...]".
_OPENING = re.compile(r'\{\s*("|\}|$)|\[\s*(["\[\]{]|-?[0-9.]+([eE]|\s*[,\]]|\s*$)|null|$)')
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def is_json(text: Text) -> bool:
    """If so, any comments above the JSON are taken from `text`."""
    comments: list[tuple[int, str]] = []
    while text.opening().startswith("#") and len(comments) < _MOST_COMMENTS:
        comments.append(next(text))
    if _OPENING.match(text.opening()):
        return True
    text.put_back(comments)
    return False


def entries(text: Text) -> Iterator[Entry]:
    text.limit = SIZE_LIMIT
    if _is_json_lines(text):
        text.limit = LINE_LIMIT
        return _line_entries(text)
    return _document_entries(text)


def _is_json_lines(text: Text) -> bool:
    seen = [next(text)]
    first = seen[0][1].strip()
    try:
        if len(first) <= LINE_LIMIT and _is_one_deal(_load(first)):
            text.put_back(seen)
            return True
    except InputError:
        pass
    # The first row may be a bad one. In a document, no whole object could follow it.
    while (line := next(text, None)) is not None:
        if line[1].strip():
            seen.append(line)
            break
    text.put_back(seen)
    follows = seen[-1][1].strip() if len(seen) > 1 else ""
    return first[0] == "{" and first[-1] not in "[:," and follows.startswith("{")


def _line_entries(text: Text) -> Iterator[Entry]:
    for number, line in text:
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                yield _entry(number, _load(line))
            except InputError as error:
                yield Entry(number, line, fault=str(error))


def _document_entries(text: Text) -> Iterator[Entry]:
    first, document = next(text)
    pieces = bytearray(document.encode())
    for _, line in text:
        pieces += f"\n{line}".encode()
        if len(pieces) > SIZE_LIMIT:
            raise InputError(f"JSON is limited to {SIZE_LIMIT // 10**6} MB: use JSON Lines")
    items = _items(_load(pieces.decode(), first))
    has_ids = any(isinstance(item, dict) and "id" in item for item in items)
    for number, item in enumerate(items, 1):
        entry = _entry(number, item)
        yield entry._replace(unit="item", id=(entry.id or "") if has_ids else None)


def _load(text: str, first_line: int | None = None) -> Any:
    """Numbers stay text, so that none is rounded."""
    if text.count("[") + text.count("{") > DEPTH_LIMIT:
        brackets = _BRACKET.finditer(_STRING.sub("", text))
        depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)
        if any(depth > DEPTH_LIMIT for depth in depths):
            raise InputError(f"the JSON is nested deeper than the limit of {DEPTH_LIMIT} levels")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        line = "" if first_line is None else f"line {first_line + error.lineno - 1}: "
        raise InputError(f"{line}bad JSON at column {error.colno}: {error.msg}") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        name = key_name(key)
        if found.setdefault(name, value) is not value and deal_keys([name]):
            raise InputError(f'a JSON object has the key "{name}" twice')
    return found


_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object
)


def _is_cards(value: Any) -> bool:
    """Whether `value` was meant as one deck, be it with a bad card or two."""
    if not isinstance(value, list) or not all(isinstance(card, str) for card in value):
        return False
    return not any(map(is_deal, value[:2])) and any(map(_is_card, value[:3]))


def _is_card(text: str) -> bool:
    try:
        Card.parse(text)
    except InputError:
        return False
    return True


def _is_many(value: Any) -> bool:
    return isinstance(value, list | dict) and not _is_cards(value)


def _is_one_deal(value: Any) -> bool:
    if isinstance(value, dict):
        # {"seed": 1, "decks": [...]} is a list, with a note on how it was made.
        lists = [key for key, held in value.items() if _is_many(held)]
        return bool(deal_keys(value)) and not deal_keys(lists)
    return _is_cards(value)


def _items(document: Any) -> list[Any]:
    """The deals of a document: one, a list, or an object that holds a list or columns."""
    if _is_one_deal(document):
        return [document]
    if isinstance(document, list):
        return document
    keys = deal_keys([key for key, value in document.items() if _is_many(value)])
    if not keys:
        lists = [value for value in document.values() if isinstance(value, list)]
        if len(lists) != 1 or any(not isinstance(item, dict) for item in lists[0]):
            raise InputError('the JSON object has no key "deck", "deal", "seed" or "deals"')
        return lists[0]
    if _is_many(document.get("id")):
        keys.append("id")
    # pandas writes a column as an object, with the row numbers for keys.
    columns = [list(c.values()) if isinstance(c := document[key], dict) else c for key in keys]
    if len(columns) == 1:
        return columns[0]
    if len(set(map(len, columns))) > 1:
        raise InputError(f"the JSON lists {' and '.join(keys)} differ in length")
    return [dict(zip(keys, row, strict=True)) for row in zip(*columns, strict=True)]


def _entry(number: int, item: Any) -> Entry:
    if not isinstance(item, dict):
        return Entry(number, _text(item))
    id = _text(item["id"]) if "id" in item else None
    texts = [_text(item[key]) for key in deal_keys(item)]
    if not texts:
        return Entry(number, "", id, fault='the object has no key "deck", "deal" or "seed"')
    return best_entry(number, texts, id)


def _text(value: Any) -> str:
    if value is None:
        return ""
    if _is_cards(value):
        value = " ".join(value)
    if not isinstance(value, str):
        # In brackets of a kind that no deal has: [7] is not the seed 7.
        value = json.dumps(value).replace("[", "(").replace("]", ")")
    return value if value.isascii() else _SURROGATE.sub("\ufffd", value)

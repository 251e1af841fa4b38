"""Results as CSV or JSON Lines. Each row is one line, which resuming relies on."""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from ..block import Block
from ..results import Results

# Control characters, line separators, and the marks that make a terminal reorder text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9 :_.-]*")


def column_names(has_ids: bool, moves: bool) -> list[str]:
    names = ["deal", "status", "left", "left_min", "left_max", "nodes"]
    return ["id"] * has_ids + names + ["moves"] * moves


class TextFormat(ABC):
    """A row is its lead (id and deal), its verdict (status and `left`), its nodes and its moves."""

    @abstractmethod
    def header(self, columns: list[str]) -> bytes: ...

    @abstractmethod
    def _lead(self, block: Block) -> tuple[str, list[Sequence[object]]]:
        """A %-template for the start of a row, and the columns that fill it."""

    @abstractmethod
    def _verdict(self, status: str, left_min: int, left_max: int) -> str: ...

    @abstractmethod
    def _end(self, moves: list[str] | None) -> tuple[str, list[Sequence[object]]]: ...

    def leads(self, block: Block) -> list[bytes]:
        """How each row of a block starts, whatever its result."""
        template, columns = self._lead(block)
        return [(template % cells).encode() for cells in zip(*columns, strict=True)]

    def rows(self, results: Results) -> bytes:
        (block,) = results._blocks
        lead, lead_columns = self._lead(block)
        end, end_columns = self._end(results.moves)
        columns = [*lead_columns, self._verdicts(results), results.nodes.tolist(), *end_columns]
        # One % for the whole chunk keeps the loop over its rows out of the interpreter.
        cells: list[object] = [None] * (len(columns) * len(results))
        for place, column in enumerate(columns):
            cells[place :: len(columns)] = column
        return (f"{lead}%s%d{end}\n" * len(results) % tuple(cells)).encode()

    def _verdicts(self, results: Results) -> Sequence[object]:
        """There are few distinct verdicts, so each is spelled once."""
        names = results._status_names()
        shape = (len(names), results._job.most_left + 1, results._job.most_left + 1)
        parts = (results._status_codes(), results.left_min, results.left_max)
        keys = np.ravel_multi_index(parts, shape)
        texts = np.empty(np.prod(shape), object)
        for key in np.flatnonzero(np.bincount(keys)):
            code, left_min, left_max = map(int, np.unravel_index(key, shape))
            texts[key] = self._verdict(names[code], left_min, left_max)
        return list(texts[keys].tolist())


class Csv(TextFormat):
    def header(self, columns: list[str]) -> bytes:
        return f"{','.join(columns)}\n".encode()

    def _lead(self, block: Block) -> tuple[str, list[Sequence[object]]]:
        deals = block.labels() if block.valid is None else [_cell(str(n)) for n in block.labels()]
        if block.ids is None:
            return "%s,", [deals]
        return "%s,%s,", [list(map(_cell, block.ids)), deals]

    def _verdict(self, status: str, left_min: int, left_max: int) -> str:
        return f"{status},{left_max if left_min == left_max else ''},{left_min},{left_max},"

    def _end(self, moves: list[str] | None) -> tuple[str, list[Sequence[object]]]:
        return ("", []) if moves is None else (",%s", [moves])


def _cell(text: str) -> str:
    """A user's text as a cell that neither a spreadsheet nor a terminal will act on."""
    if _PLAIN.fullmatch(text):
        return text
    text = _UNSAFE.sub(" ", text).strip()
    if text.startswith(_FORMULA_STARTS):
        text = f"'{text}"
    # Quotes also keep it whole where cells are split at semicolons, and from reading as a comment.
    return '"' + text.replace('"', '""') + '"' if text else ""


class JsonLines(TextFormat):
    def header(self, columns: list[str]) -> bytes:
        return b""

    def _lead(self, block: Block) -> tuple[str, list[Sequence[object]]]:
        deals = block.labels()
        if block.valid is not None:
            deals = [json.dumps(name)[1:-1] for name in deals]
        if block.ids is None:
            return '{"deal":"%s",', [deals]
        return '{"id":%s,"deal":"%s",', [list(map(json.dumps, block.ids)), deals]

    def _verdict(self, status: str, left_min: int, left_max: int) -> str:
        left = left_max if left_min == left_max else "null"
        bounds = f'"left_min":{left_min},"left_max":{left_max}'
        return f'"status":"{status}","left":{left},{bounds},"nodes":'

    def _end(self, moves: list[str] | None) -> tuple[str, list[Sequence[object]]]:
        if moves is None:
            return "}", []
        quoted = [line and '"' + line.replace(" ", '","') + '"' for line in moves]
        return ',"moves":[%s]}', [quoted]


TEXT_FORMATS = {"csv": Csv(), "jsonl": JsonLines()}

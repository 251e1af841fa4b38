"""`aceshigh ask`."""

import io
import json
import math
import sys
from collections.abc import Iterator
from typing import Any

import click

from ..._input.formats import Arriving
from .. import working
from ..messages import describe
from ..options import examples
from ..questions import Asker
from ..streams import standard_input
from . import analyze, hint, replay, review, solve

_COMMANDS = solve.solve, analyze.analyze, hint.hint, review.review, replay.replay
_LINE_LIMIT = 1_000_000


@click.command(epilog=examples("ask < questions.jsonl"))
def ask() -> None:
    """Answer each line of JSON with a line of JSON, until the input ends.

    A question is like {"id": 1, "ask": "hint", "deal": 7, "rules": "aces-up"}. "ask" is solve,
    analyze, hint, review or replay, and the other keys are that command's arguments and long flags,
    with underscores. The answer is what it prints with --json, or {"error": ...}, with any "id".
    """
    asker = Asker(_COMMANDS)
    working.hide()
    for line in _lines():
        answer = {}
        try:
            question = _question(line)
            answer = {"id": question.pop("id")} if "id" in question else {}
            answer |= asker.answer(question)
        except Exception as error:
            answer["error"] = asker.with_keys(describe(error)[0])
        sys.stdout.write(f"{json.dumps(answer)}\n")
        sys.stdout.flush()


def _lines() -> Iterator[bytes]:
    """Each line as it arrives. One that is over the limit is kept only as far as shows that."""
    stream = io.BufferedReader(Arriving(standard_input(), None, lambda _: None))
    while line := (rest := stream.readline(_LINE_LIMIT + 1)):
        while len(rest) > _LINE_LIMIT and not rest.endswith(b"\n"):
            rest = stream.readline(_LINE_LIMIT + 1)
        yield line.removesuffix(b"\n")


def _question(line: bytes) -> dict[str, Any]:
    if len(line) > _LINE_LIMIT:
        raise click.UsageError("the line is over the limit of 1 MB")
    try:
        question = _JSON.decode(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise click.UsageError(f"the line cannot be read as JSON: {error}") from None
    if not isinstance(question, dict):
        raise click.UsageError('a question is a JSON object, like {"ask": "solve", "deal": 7}')
    return question


def _finite(text: str) -> float:
    """Python takes NaN and 1e999, but an id that came back so would not be JSON."""
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text:.40} is not a finite number")
    return number


_JSON = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)

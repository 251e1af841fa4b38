"""Timeouts, and searches that another thread cancels."""

import json
import math
import threading

import pytest

import aceshigh as ah

# Without a limit each question takes seconds, or far longer.
HARD = ah.Game(121, "fortunes")
ENDLESS = {
    "solve": lambda **limit: ah.solve(HARD, max_nodes=2**63, **limit),
    "analyze": lambda **limit: ah.analyze(HARD, max_nodes=2**63, **limit),
    "hint": lambda **limit: ah.hint(7, effort=1e6, **limit),
    "review": lambda **limit: ah.review(HARD, max_nodes=2**63, **limit),
}
each_question = pytest.mark.parametrize("question", ENDLESS)


def is_partial(answer):
    fields = answer.to_dict()
    parts = [fields, *(part for part in fields.get("moves", []) if isinstance(part, dict))]
    return fields.get("cut_short") or any(part.get("left", 0) is None for part in parts)


@each_question
@pytest.mark.parametrize("timeout", [0, 0.02])
def test_a_timeout_gives_what_is_known(question, timeout):
    assert is_partial(ENDLESS[question](timeout=timeout))


@each_question
def test_another_thread_cancels(question):
    cancel = threading.Event()
    threading.Timer(0.02, cancel.set).start()
    assert is_partial(ENDLESS[question](cancel=cancel))


def test_what_is_cut_short_is_unknown_and_never_lost():
    cancel = threading.Event()
    cancel.set()
    for limit in {"timeout": 0}, {"cancel": cancel}:
        assert ah.solve(7, **limit).status == ah.review(ah.Game(7), **limit).status == "unknown"
        assert [verdict.status for verdict in ah.analyze(7, **limit).moves] == ["unknown"]


def test_limits_that_are_not_reached_change_nothing():
    game = ah.Game(7, "aces-up")
    game.play_all("x8D x2D deal")
    for ask in ah.solve, ah.analyze, ah.hint, ah.review:
        assert ask(game) == ask(game, timeout=600, cancel=threading.Event())
    assert ah.solve(game, timeout=math.inf) == ah.solve(game, timeout=1e18) == ah.solve(game)


def test_a_hint_without_time_or_a_network_gives_no_chance():
    hint = ah.hint(7, "aces-up-5", timeout=0)
    assert math.isnan(hint.chance)
    assert "unknown" in str(hint)
    assert json.loads(json.dumps(hint.to_dict(), allow_nan=False))["chance"] is None


@pytest.mark.parametrize("timeout", [-1, math.nan, "soon"])
def test_a_bad_timeout_is_named(timeout):
    with pytest.raises(ah.InputError, match="timeout must be a number from 0 up"):
        ah.solve(7, timeout=timeout)


def test_only_an_event_cancels():
    with pytest.raises(TypeError, match=r"expected a threading\.Event, not bool"):
        ah.solve(7, cancel=True)

"""`aceshigh analyze`, and what the commands for one position have in common."""

import json
import shlex

import pytest

import aceshigh as ah
from aceshigh.cli import main

POSITION, STOCK = "KS AC / _ / KD AD / AH AS", "QS QD"


@pytest.mark.parametrize("command", ["solve", "analyze", "hint", "review"])
def test_the_json_is_to_dict(cli, command):
    dealt, typed = ah.Game(7, "aces-up"), ah.Game.from_position(POSITION, STOCK, "aces-up")
    dealt.play_all("x8D x2D deal")
    starts = [7, "x8D x2D deal"], ["--position", POSITION, "--stock", STOCK]
    for game, start in zip((dealt, typed), starts, strict=True):
        printed = cli(command, *start, "--rules", "aces-up", "--json", "--timeout", 600).stdout
        assert json.loads(printed) == getattr(ah, command)(game).to_dict()


def test_analyze_lists_each_move(cli):
    arguments = ["analyze", "--position", POSITION, "--stock", ""]
    assert cli(*arguments).stdout.splitlines()[2:] == [
        "  AC-2  winnable    0 left",
        "  AD-2  winnable    0 left",
        "  AS-2  unwinnable  2 left",
    ]
    moves = json.loads(cli(*arguments, "--json").stdout)["moves"]
    assert moves[2].items() >= {"move": "AS-2", "status": "unwinnable", "left": 2}.items()


def test_solve_gives_the_shortest_line_a_deal_a_row(cli):
    printed = cli("solve", 7, "--rules", "aces-up", "--shortest").stdout
    solution = ah.solve(7, "aces-up", shortest=True)
    verdict = str(solution).replace("\n", "\nFor seed 7, from its start.\n")
    assert printed.startswith(f"{verdict}\n{solution.steps()}\n")
    assert len(solution.steps().splitlines()) == 1 + 13


def test_a_timeout_is_an_answer(cli, refused):
    assert cli("solve", 7, "--timeout", 0).stdout.startswith("Unknown under aces-high")
    assert "in a hurry" in cli("hint", 7, "--timeout", 0).stdout
    assert "time ran out" in cli("review", 7, "deal", "--timeout", 0).stdout
    assert "timeout must be a number from 0 up" in refused("analyze", 7, "--timeout", -1)


def test_rules_are_named_from_the_preset_that_was_chosen(cli):
    assert "under pysol with must_discard=true" in cli("solve", "kpat:2", "--must-discard").stdout


def test_winnable_deals_as_json(cli, refused):
    lines = cli("deal", "--winnable", "--count", 2, "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [found.to_dict() for found in ah.find_deals(2)]
    assert refused("deal", 7, "--json") == "--json goes with --winnable"


@pytest.mark.parametrize(
    "command", ["analyze", "deal", "hint", "play", "replay", "review", "rules", "solve"]
)
def test_the_examples_in_the_help_work(cli, command):
    examples = cli(command, "--help").stdout.partition("Examples:\n")[2].splitlines()
    assert examples
    for example in examples:
        program, name, *arguments = shlex.split(example)
        assert (program, name) == ("aceshigh", main.get_command(None, command).name)
        result = cli(name, *arguments)
        assert result.exit_code == 0 or "play needs a terminal" in result.stderr, example

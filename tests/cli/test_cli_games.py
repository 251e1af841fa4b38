"""The commands for one game: solve, replay, deal and rules."""

import json
import os
import subprocess
import sys

import pytest

import aceshigh as ah

DECK = str(ah.Deal.from_seed(7))


@pytest.fixture
def answer(cli):
    """The JSON that a command prints."""

    def run(*arguments):
        result = cli(*arguments, "--json")
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return run


@pytest.mark.parametrize(
    ("rules", "status", "left"), [("aces-high", "winnable", 0), ("aces-up", "unwinnable", 4)]
)
def test_a_solution_replays_to_its_score(answer, rules, status, left):
    solved = answer("solve", 7, "--rules", rules)
    assert (solved["status"], solved["left"]) == (status, left)
    assert ah.Rules(**solved["rules"]) == ah.PRESETS[rules]
    assert solved["nodes"] > 0
    replayed = answer("replay", 7, *solved["moves"], "--rules", rules)
    assert (replayed["won"], replayed["left"], replayed["over"]) == (left == 0, left, True)


def test_solve_in_words_names_the_rules_and_gives_the_moves(cli):
    verdict, *lines = cli("solve", 7, "--rules", "aces-up").stdout.splitlines()
    lines = lines[lines.index("The same, as MOVES:") + 1 :]
    assert verdict == "Unwinnable under aces-up: the best play leaves 4 cards."
    assert cli("replay", 7, *lines, "--rules", "aces-up").stdout.endswith("over, and lost.\n")


def test_solve_out_of_budget_is_an_answer(answer):
    solved = answer("solve", 7, "--max-nodes", 1)
    assert (solved["status"], solved["left"]) == ("unknown", None)


def test_solve_shows_the_table_after_each_deal(cli):
    shown = cli("solve", "--position", "AC / AD / AH / AS", "--stock", "KD", "--show").stdout
    assert [step.splitlines()[0] for step in shown.split("\n\n")] == [
        "For the position AC / AD / AH / AS.",
        "Deal 1",
        "End",
        "Winnable under aces-high, by someone who knows the stock.",
    ]
    assert "/=A♠==\\" in shown


def test_three_ways_to_give_the_middle_of_a_game(answer):
    stock = DECK[len("9D 7S 8D ") :]
    solved = answer("solve", 7, "deal", "deal")
    assert solved["status"] == "winnable"
    assert solved == answer("solve", "--position", "9D / 7S / 8D / _", "--stock", stock)
    assert solved == answer("solve", 7, "--position", "9D / 7S / 8D / _", "--stock-size", 49)


def test_game_numbers_bring_the_pysol_rules_unless_told_otherwise(cli):
    assert "\npysol: 48 in the stock" in cli("replay", "pysol:24").stdout
    assert "\naces-up-5: 47 in the stock" in cli("replay", "kpat:24", "--columns", 5).stdout
    assert "\nclassic: 48 in the stock" in cli("replay", "kpat:24", "--rules", "classic").stdout


def test_replay_reports_the_position(answer):
    replayed = answer("replay", 7, "deal deal", "x8D")
    assert (replayed["won"], replayed["left"]) == (False, 47)
    assert replayed["position"] == "9D / 7S / _ / _"


def test_deal_prints_one_deck_a_line(cli, tmp_path):
    (tmp_path / "deck.txt").write_text(DECK.lower().replace(" ", "\n"), encoding="utf-8-sig")
    assert cli("deal", 7, DECK, tmp_path / "deck.txt").stdout == f"{DECK}\n" * 3
    assert cli("deal", "--seeds", "5:8", "--ranks", 8).stdout.splitlines() == [
        str(ah.Deal.from_seed(seed, 8)) for seed in (5, 6, 7)
    ]


def test_rules_lists_the_presets_or_what_the_flags_make(cli, answer):
    assert answer("rules") == {name: rules.to_dict() for name, rules in ah.PRESETS.items()}
    assert list(answer("rules", "--rules", "classic", "--no-must-fill")) == ["aces-up"]
    rows = [" ".join(line.split()) for line in cli("rules").stdout.splitlines()]
    assert "aces-up-5 5 13 row any no no yes no no" in rows


TABLE = ["--position", "9D / 7S / _ / _"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve"], "give a DEAL, or else --position and --stock"),
        (["solve", *TABLE], "give a DEAL, or else --position and --stock"),
        (["solve", 7, "--stock", "AC"], "give a DEAL, or else --position and --stock"),
        (["solve", 7, *TABLE], "--position and --stock-size go together"),
        (["solve", 7, *TABLE, "--stock-size", 53], "the stock never has 53 cards"),
        (["solve", 7, *TABLE, "--stock-size", 51], "7S is on the table, but among the last 51"),
        (["solve", 7, "--show", "--json"], "choose one of --show and --json"),
        (["solve", 7, "--max-nodes", 0], "must be"),
        (["solve", 7, "--columns", 9], "columns must be a whole number from 3 to 6"),
        (["solve", 7, "--rules", "golf"], '"golf" is not a known rule set'),
        (["solve", DECK.replace("KH", "KS")], "KS appears twice and KH is missing"),
        (["solve", DECK, "--ranks", 8], "the deck has 13 ranks but the rules have 8"),
        (["solve", "lost.json"], "lost.json: no such file"),
        (["solve", "x" * 5000], "is not a deal"),
        (["solve", "."], "directory"),
        (["replay"], "Missing argument"),
        (["replay", 7, "deal", "x9D"], "move 2: x9D is illegal: no higher card of its suit"),
        (["replay", 7, "deal", "hit"], 'move 2: "hit" is not a move'),
        (["deal"], "give "),
        (["deal", 7, "--seeds", "0:2"], "give "),
        (["deal", 7, "oops"], '"oops" is not a deal'),
        (["deal", "--seeds", "3:3"], "holds no seeds"),
        (["deal", "--seeds", "ten"], "write A:B"),
        (["rules", "--fill", "kings"], "'kings' is not one of"),
        (["shuffle"], "No such command"),
    ],
)
def test_bad_input_gets_one_line(refused, arguments, message):
    assert message in refused(*arguments)


def aceshigh(*arguments, **options):
    command = [sys.executable, "-m", "aceshigh", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def test_the_module_runs_and_knows_its_version():
    assert aceshigh("--version", text=True).communicate() == (f"aceshigh {ah.__version__}\n", "")


def test_a_reader_that_leaves_early_is_no_error():
    with aceshigh("deal", "--seeds", f"0:{2**64}") as process:
        assert len(process.stdout.readline().split()) == 52
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_terminal_without_suit_symbols_still_gets_its_answer():
    process = aceshigh("replay", "7", env=os.environ | {"PYTHONIOENCODING": "latin-1"})
    output, errors = process.communicate()
    assert (errors, process.returncode) == (b"", 0)
    assert output.endswith(b"The game goes on.\n")

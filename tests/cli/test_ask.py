"""`aceshigh ask`. The docs' test runs its client in JavaScript."""

import json
import subprocess
import sys

import pytest

import aceshigh as ah
from aceshigh.cli import main, working
from aceshigh.tui import saves

POSITION, CARDS = "AS 6C 6H / AC AH / _ / 6S", "5D 8S AD KD"
GOOD = {"ask": "replay", "deal": 7}


@pytest.fixture
def ask(cli, monkeypatch):
    """The answers to some questions, each an object or a line's bytes."""
    monkeypatch.setattr(working, "_is_hidden", False)

    def run(*questions):
        lines = (it if isinstance(it, bytes) else json.dumps(it).encode() for it in questions)
        result = cli("ask", input=b"\n".join(lines))
        assert (result.exit_code, result.stderr) == (0, "")
        return list(map(json.loads, result.stdout.splitlines()))

    return run


@pytest.mark.parametrize(
    ("question", "arguments"),
    [
        ({"deal": 7, "goal": "win", "max_nodes": 1e6}, ["solve", 7, "--goal", "win"]),
        ({"deal": 2, "numbers": "kpat", "shortest": True}, ["solve", "kpat:2", "--shortest"]),
        (
            {"deal": 7, "ranks": 5, "must_discard": False},
            ["solve", 7, "--ranks", 5, "--no-must-discard"],
        ),
        (
            {"deal": 7, "ranks": 5, "no_must_discard": True},
            ["solve", 7, "--ranks", 5, "--no-must-discard"],
        ),
        ({"deal": 7, "rules": ah.PRESETS["classic"].to_dict()}, ["solve", 7, "--rules", "classic"]),
        ({"deal": "7", "moves": ["deal", "deal"], "timeout": None}, ["analyze", 7, "deal deal"]),
        (
            {
                "deal": "pysol:24",
                "position": [["2D"], "5H 7H", ["QC", "AH"], "5D 7S"],
                "stock_size": 44,
            },
            ["analyze", "pysol:24", "--position", "2D / 5H 7H / QC AH / 5D 7S", "--stock-size", 44],
        ),
        (
            {"position": ["AS 6C 6H", "AC AH", [], "6S"], "unseen": CARDS.split()},
            ["hint", "--position", POSITION, "--unseen", CARDS],
        ),
        ({"deal": 21, "ranks": 2, "moves": "deal deal"}, ["review", 21, "deal deal", "--ranks", 2]),
        ({"deal": 7, "moves": [], "rules": "aces-up"}, ["replay", 7, "--rules", "aces-up"]),
    ],
)
def test_an_answer_is_what_the_command_prints(ask, cli, question, arguments):
    assert ask({"ask": arguments[0], **question}) == [json.loads(cli(*arguments, "--json").stdout)]


@pytest.mark.parametrize("name", ["solve", "analyze", "hint", "review", "replay"])
def test_every_flag_is_a_key(ask, name):
    flags = (flag for it in main.get_command(None, name).params for flag in it.opts)
    blanks = {flag.lstrip("-").replace("-", "_"): None for flag in flags}
    question = {"ask": name, "deal": 7, "ranks": 2}
    plain, full = ask(question, blanks | question)
    assert "error" not in plain
    assert full == plain


def test_nothing_carries_over_to_the_next_line(ask):
    first, other, again = ask(GOOD, GOOD | {"numbers": "kpat", "columns": 5, "moves": "deal"}, GOOD)
    assert first == again != other
    assert first["legal_moves"] == ["deal"]


def test_any_id_comes_back_also_with_an_error(ask):
    ids = [None, 0, False, 2**70, 0.5, "♠\n\ud800", [1, {"a": None}]]
    answers = ask(*({"id": it} | rest for it in ids for rest in (GOOD, {})))
    assert [it["id"] for it in answers] == [it for it in ids for _ in range(2)]
    assert ["error" in it for it in answers] == [False, True] * len(ids)


@pytest.mark.parametrize("name", ["solve", "hint"])
def test_moves_are_played_from_a_position(ask, name):
    game = ah.Game.from_position(POSITION, CARDS)
    game.play("x6H")
    question = {"ask": name, "position": POSITION, "stock": CARDS, "moves": "x6H"}
    assert ask(question) == [getattr(ah, name)(game).to_dict()]


BAD = [
    (b"", "cannot be read as JSON"),
    (b'{"ask": "solve"', "cannot be read as JSON"),
    (b"\xff", "cannot be read as JSON"),
    (b"[" * 100_000, "cannot be read as JSON"),
    (b'{"id": NaN}', "NaN is not a finite number"),
    (b'{"id": 1e999}', "1e999 is not a finite number"),
    (b"x" * 1_000_001, "over the limit of 1 MB"),
    (b"x" * 2_000_001, "over the limit of 1 MB"),
    (b"x" * 3_500_000, "over the limit of 1 MB"),
    ([GOOD], "a question is a JSON object"),
    ({"ask": "batch"}, '"ask" must be one of solve, analyze'),
    ({"ask": ["solve"]}, '"ask" must be one of'),
    ({"ask": "replay"}, 'replay needs "deal"'),
    ({"ask": "solve"}, 'give a "deal", or else "position" and "stock"'),
    (GOOD | {"goal": "win"}, "replay has no key 'goal', only deal, moves"),
    (GOOD | {"help": True}, "no key 'help'"),
    (GOOD | {"columns": 4.5}, "\"columns\": '4.5' is not a valid integer"),
    (GOOD | {"columns": True}, "not a valid integer"),
    (GOOD | {"deal": True}, '"true" is not a deal'),
    (GOOD | {"deal": [7]}, 'a list in "deal" may hold only text'),
    (GOOD | {"deal": 2.0**60}, "digits"),
    (GOOD | {"deal": "--json"}, '"--json" is not'),
    (GOOD | {"moves": "deal x9D"}, "move 2: x9D is illegal"),
    ({"ask": "solve", "deal": 7, "show": True}, 'choose one of "show" and "json"'),
    ({"ask": "hint", "position": POSITION, "unseen": CARDS, "moves": "x6H"}, '"moves" need'),
]


def test_a_bad_line_gets_its_cause_and_the_next_an_answer(ask):
    answers = ask(*(line for bad, _ in BAD for line in (bad, GOOD)))
    for (_, cause), answer in zip(BAD, answers[::2], strict=True):
        assert list(answer) == ["error"]
        assert cause in answer["error"]
    assert answers[1::2] == ask(GOOD) * len(BAD)


def test_a_line_may_have_a_byte_order_mark_and_be_as_long_as_the_limit(ask):
    line = json.dumps(GOOD).encode()
    assert ask(b"\xef\xbb\xbf" + line + b"\r", line.ljust(1_000_000), line) == ask(GOOD) * 3


@pytest.mark.usefixtures("saves_folder")
def test_no_file_is_opened(ask):
    saves.SaveFile().write(ah.SavedGame("aces-up", 7))
    named, last = ask({"ask": "solve", "deal": str(saves.latest())}, {"ask": "review"})
    assert "is not a deal" in named["error"]
    assert 'give a "deal"' in last["error"]


def test_each_answer_comes_at_once_and_a_closed_pipe_ends_it_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "aceshigh", "ask"], bufsize=0, **pipes) as child:
        line = f"{json.dumps(GOOD)}\n".encode()
        child.stdin.write(line)
        assert json.loads(child.stdout.readline())["position"] == "9D / _ / _ / _"
        child.stdout.close()
        child.stdin.write(line)
        assert (child.wait(), child.stderr.read()) == (0, b"")

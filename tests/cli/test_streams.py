"""Standard streams that are closed, narrow or watched."""

import errno
import os
import subprocess
import sys

import pytest

import aceshigh as ah
from batches import FLAGS, on_a_terminal, posix_only, running


def through_cp1252(*arguments):
    with running(*arguments, env=os.environ | {"PYTHONIOENCODING": "cp1252"}) as process:
        output, errors = process.communicate()
    assert (errors, process.returncode) == (b"", 0)
    return output.decode("cp1252").replace("\r\n", "\n")


@pytest.mark.parametrize(
    "arguments", [["replay", 7, "deal", "deal"], ["odds", "--deals", 99, "--goal", "score", *FLAGS]]
)
def test_an_encoding_without_suits_gets_their_letters(cli, arguments):
    wide = cli(*arguments).stdout
    assert not wide.isascii()
    assert through_cp1252(*arguments) == wide.translate(str.maketrans("♣♦♥♠█", "CDHS#"))


@pytest.mark.parametrize(
    ("platform", "file", "status"), [("win32", None, 0), ("win32", "a.csv", 1), ("linux", None, 1)]
)
def test_a_closed_pipe_on_windows_ends_quietly(cli, monkeypatch, platform, file, status):
    def fail(*arguments, **options):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(ah, "solve_to_file", fail)
    result = cli("batch", "--deals", 5)
    assert (result.exit_code, bool(result.stderr)) == (status, bool(status))


def in_a_shell(words, folder):
    command = f"{sys.executable} -m aceshigh {words}"
    return subprocess.run(command, shell=True, capture_output=True, text=True, cwd=folder)


@posix_only
@pytest.mark.parametrize("words", ["solve 7", "batch --deals 5", "deal 7", "--help"])
def test_a_closed_standard_output_is_named(words, tmp_path):
    result = in_a_shell(f"{words} >&-", tmp_path)
    assert (result.returncode, result.stderr) == (1, "aceshigh: standard output is closed\n")


@posix_only
def test_a_batch_to_a_file_needs_no_standard_streams(cli, tmp_path):
    assert in_a_shell("batch --deals 5 -o out.csv <&- >&- 2>&-", tmp_path).returncode == 0
    assert (tmp_path / "out.csv").read_text() == cli("batch", "--deals", 5).stdout


ENDLESS_RULES = ["--rules", "fortunes", "--max-nodes", 10**15]


@posix_only
def test_a_batch_that_prints_no_row_shows_that_it_is_working():
    with on_a_terminal("batch", "--seeds", "121:122", *ENDLESS_RULES, stdout=True) as terminal:
        terminal.wait_for(r"solving\.\.\. \d+ s")


@posix_only
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", 121, *ENDLESS_RULES], "solving"),
        (["analyze", 121, *ENDLESS_RULES], "analyzing"),
        (["hint", 7, "--effort", 1000], "thinking"),
        (["deal", "--winnable", "--rules", "aces-only", "--count", 10**9], r"[1-9][\d,]* tried"),
    ],
)
def test_a_long_command_shows_that_it_is_working(arguments, words):
    with on_a_terminal(*arguments) as terminal:
        terminal.wait_for(words + r"\.\.\. \d+ s")

"""Fixtures for running the command line in this process, away from the user's own files."""

import signal

import pytest
from click.testing import CliRunner

from aceshigh.cli import main
from aceshigh.tui import saves


def pytest_configure():
    # A job that a shell starts in the background ignores Ctrl-C, and so would its children.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def saves_folder(tmp_path, monkeypatch):
    """Where games are saved during this test."""
    monkeypatch.setattr(saves, "user_data_path", lambda name, appauthor: tmp_path / name)
    return saves.folder()


@pytest.fixture
def cli():
    """Run `aceshigh` with these arguments, and return Click's Result."""

    def run(*arguments, input=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(main, words, input, catch_exceptions=False, prog_name="aceshigh")

    return run


@pytest.fixture
def refused(cli):
    """Run a command that must be refused as bad input, and return its one-line message."""

    def run(*arguments, input=None):
        result = cli(*arguments, input=input)
        assert (result.exit_code, result.stdout) == (2, ""), result.stderr
        (line,) = result.stderr.splitlines()
        assert line.startswith("aceshigh: ")
        return line.removeprefix("aceshigh: ")

    return run

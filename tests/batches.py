"""What the tests of batches share."""

import csv
import io
import os
import re
import select
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

import aceshigh as ah

# A short deck is solved in microseconds, and gives every kind of result.
RULES = ah.Rules.preset("aces-up", ranks=4)
FLAGS = ("--rules", "aces-up", "--ranks", "4")
ENDLESS = f"0:{10**15}"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


class LineByLine(io.BytesIO):
    """A pipe whose writer sends a line at a time."""

    def read1(self, size):
        return self.readline(size)

    def seekable(self):
        return False


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@contextmanager
def running(*arguments, module="aceshigh", **options):
    """A real process, which is killed if it outlives the block."""
    command = [sys.executable, *(["-m", module] if module else []), *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)


class Terminal:
    def __init__(self, screen, process):
        self.screen, self.process, self.shown = screen, process, ""

    def _read(self):
        assert select.select([self.screen], [], [], 120)[0], f"only {self.shown!r} was shown"
        try:
            piece = os.read(self.screen, 4096)
        except OSError:
            piece = b""
        self.shown += piece.decode(errors="replace")
        return bool(piece)

    def wait_for(self, pattern):
        while not re.search(pattern, self.shown):
            assert self._read(), f"it ended after {self.shown!r}"

    def rest(self):
        while self._read():
            pass
        return self.shown


@contextmanager
def on_a_terminal(*arguments, stdout=False):
    """A command whose standard error, and perhaps its output, is a terminal."""
    screen, terminal = os.openpty()
    streams = {"stderr": terminal, **({"stdout": terminal} if stdout else {})}
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "120"}
    with running(*arguments, env=environment, **streams) as process:
        os.close(terminal)
        yield Terminal(screen, process)
    os.close(screen)

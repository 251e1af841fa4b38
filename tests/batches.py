"""What the tests of batches share."""

import csv
import io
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

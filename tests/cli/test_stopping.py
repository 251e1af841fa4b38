"""Ctrl-C in the middle of a search, and running out of memory."""

import json
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

import aceshigh as ah
from aceshigh import _core
from aceshigh._batch.job import Job
from batches import FLAGS, posix_only

CARDS = [str(card) for card in ah.Deal.from_seed(7)]
TALL = f"{' '.join(CARDS[:20])} / {' '.join(CARDS[20:40])} / _ / _"


@contextmanager
def ctrl_c_within(name):
    """Press Ctrl-C the second time that one call of the core's `name` looks for signals.

    Python handles signals once when such a call returns, so a call that never looks is not stopped.
    """
    search, looks = getattr(_core, name), []

    def watched(*arguments):
        signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
        try:
            return search(*arguments)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def look(_number, frame):
        looks.append(frame.f_code is watched.__code__)
        if looks == [True, True]:
            signal.raise_signal(signal.SIGINT)

    handlers = {signal.SIGALRM: look, signal.SIGINT: signal.default_int_handler}
    before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(_core, name, watched)
            yield looks
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@posix_only
@pytest.mark.parametrize("command", ["solve", "hint", "review"])
def test_ctrl_c_stops_a_search(cli, command):
    """Each of these takes seconds, or far longer, if it is left to finish."""
    tall = ["--position", TALL, "--unseen", " ".join(CARDS[40:]), "--rules", "pysol"]
    arguments = [*tall, "--effort", 1000] if command == "hint" else [121, "--rules", "fortunes"]
    with ctrl_c_within(command) as looks:
        result = cli(command, *arguments)
    assert (result.exit_code, result.stdout) == (130, "")
    assert result.stderr == "aceshigh: interrupted\n"
    assert looks.count(True) <= 3


OUT_OF_MEMORY = "aceshigh: memory ran out: try fewer --threads, or a smaller --max-nodes\n"


def test_a_solve_that_runs_out_of_memory_says_so(cli, monkeypatch):
    def refuse(*arguments):
        raise MemoryError

    monkeypatch.setattr(_core, "solve", refuse)
    result = cli("solve", 7)
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", OUT_OF_MEMORY)


def test_a_batch_that_runs_out_of_memory_can_be_resumed(cli, tmp_path, monkeypatch):
    run, output = Job.run, tmp_path / "out.csv"

    def run_out(job, chunks, threads):
        yield from run(job, [next(chunks)[:30]], threads)
        raise MemoryError

    arguments = ["batch", "--deals", 50, *FLAGS]
    with monkeypatch.context() as patch:
        patch.setattr(Job, "run", run_out)
        result = cli(*arguments, "--output", output)
    assert (result.exit_code, result.stderr) == (1, OUT_OF_MEMORY)
    assert output.read_text().count("\n") == 31
    assert not json.loads(Path(f"{output}.meta.json").read_text())["complete"]
    assert cli(*arguments, "--output", output, "--resume", "--threads", 1).exit_code == 0
    assert output.read_bytes() == cli(*arguments).stdout_bytes

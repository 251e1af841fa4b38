import re
import signal

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

import aceshigh as ah
from aceshigh._batch.progress import describe
from batches import ENDLESS, FLAGS, RULES, on_a_terminal, posix_only

RATE_AND_TIME = r"[\d,.]+/s, [\d,]+:\d\d:\d\d left"


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((1000, 3_662_000, 1000), "1,000 of 3,662,000 deals, 1,000/s, 1:01:01 left"),
        ((5, None, 2.5), "5 deals, 2.5/s"),
        ((0, 9, 0), "0 of 9 deals, 0.0/s"),
    ],
)
def test_the_text(arguments, text):
    assert describe(*arguments) == text


def test_a_files_total_is_estimated_until_it_is_known(tmp_path):
    path = tmp_path / "deals.txt"
    path.write_text(f"{ah.Deal.from_seed(1, 2)}\n" * 80_000)
    reports = []
    ah.odds(ah.read_deals(path), ah.Rules(ranks=2), progress=lambda *both: reports.append(both))
    assert reports[-1] == (80_000, 80_000)
    assert all(total == pytest.approx(80_000, rel=0.01) for done, total in reports if done > 5000)


def test_a_notebook_gets_an_output_that_updates_in_place(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    InteractiveShell.instance().kernel = object()
    try:
        with capture_output() as captured:
            ah.solve_many(range(500), RULES, progress=True)
    finally:
        InteractiveShell.clear_instance()
    last = captured.outputs[-1]
    assert last.update
    assert re.fullmatch(f"500 of 500 deals, {RATE_AND_TIME}", last.data["text/plain"])


@posix_only
def test_a_terminal_shows_progress_and_ctrl_c_the_estimate():
    with on_a_terminal("odds", "--seeds", ENDLESS, *FLAGS) as terminal:
        terminal.wait_for(r"[1-9][\d,]* of [\d,]+ deals, " + RATE_AND_TIME)
        terminal.process.send_signal(signal.SIGINT)
        assert b"95%" in terminal.process.stdout.read()
        assert terminal.process.wait() == 130

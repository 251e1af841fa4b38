"""A search makes do with the memory that the system gives it, or raises MemoryError."""

import subprocess
import sys

import pytest

import aceshigh as ah

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")

CRAMPED = """
import resource, sys
import aceshigh as ah
ah.solve_many([1, 2], threads=1)
pages = int(open("/proc/self/statm").read().split()[0])
limit = pages * resource.getpagesize() + int(sys.argv[1]) * 2**20
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
try:
    print(eval(sys.argv[2]))
except MemoryError as error:
    print("MemoryError:", error)
"""


def with_spare(megabytes, expression):
    command = [sys.executable, "-c", CRAMPED, str(megabytes), expression]
    return subprocess.check_output(command, text=True).strip()


@pytest.mark.parametrize("seed", [77, 348])
def test_less_memory_gives_the_same_verdict(seed):
    call = f"ah.solve({seed}, 'classic with must_discard=false', goal='win')"
    roomy = eval(call, {"ah": ah})
    status, nodes = with_spare(12, f"(found := {call}).status + ' ' + str(found.nodes)").split()
    assert status == roomy.status != "unknown"
    assert int(nodes) != roomy.nodes


def test_no_memory_is_a_memory_error():
    answer = with_spare(1, "ah.solve('kpat:1', 'pysol')")
    assert answer == "MemoryError: not enough memory for the search"


def test_no_memory_in_a_batch_is_a_memory_error():
    # A new thread would bring the reserve of the first batch's, which has room for an easy deal.
    answer = with_spare(3, "ah.solve_many([28], 'russian-aces', threads=1)")
    assert answer == "MemoryError: not enough memory for the search"

"""A search makes do with the memory that the system gives it, or raises MemoryError."""

import os
import subprocess
import sys

import pytest

import aceshigh as ah

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")

CRAMPED = """
import os, resource, sys
import aceshigh as ah
ah.solve_many([], threads=1)
threads = os.listdir("/proc/self/task")
ah.solve_many([1, 2], threads=1)
# The worker frees its memory only as it ends, which may be after the call.
while os.listdir("/proc/self/task") != threads:
    pass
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
    # Otherwise glibc gives a new thread the 64 MB that it set aside for an earlier one.
    environment = os.environ | {"MALLOC_ARENA_MAX": "1"}
    return subprocess.check_output(command, text=True, env=environment).strip()


@pytest.mark.parametrize("seed", [77, 348])
def test_less_memory_gives_the_same_verdict(seed):
    call = f"ah.solve({seed}, 'classic with must_discard=false', goal='win')"
    roomy = eval(call, {"ah": ah})
    status, nodes = with_spare(16, f"(found := {call}).status + ' ' + str(found.nodes)").split()
    assert status == roomy.status != "unknown"
    assert int(nodes) != roomy.nodes


@pytest.mark.parametrize(
    "call", ["ah.solve(121, 'fortunes')", "ah.solve_many([121], 'fortunes', threads=1)"]
)
def test_no_memory_is_a_memory_error(call):
    # A thread's stack of 2 MB must fit, and the deal must not, whatever start-up left in the heap.
    assert with_spare(4, call) == "MemoryError: not enough memory for the search"

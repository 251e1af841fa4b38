"""The default number of threads, under the limits that Linux can set."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores of Linux"
)

MIB = 2**20
ASK = "from aceshigh import _core; print(_core.default_threads(solving=True))"
# A solver takes 64 MiB, and a quarter of the room is left free.
TIGHT, ROOMY = 150 * MIB, 200 * MIB


def threads_after(script, *wrapper):
    command = [*wrapper, "sh", "-ec", f'{script}; exec "$0" -c "$1"', sys.executable, ASK]
    return int(subprocess.check_output(command))


def test_ulimit_leaves_room_for_fewer_threads():
    assert threads_after("ulimit -v 250000") == 1 < threads_after("ulimit -v 2500000")


def version_1(quota=-1, limit=2**62, used=0):
    return "3:cpu,cpuacct:/job/step\n2:memory:/job/step", {
        "cpu/job/cpu.cfs_quota_us": quota,
        "cpu/job/cpu.cfs_period_us": 100_000,
        "cpu/job/step/cpu.cfs_quota_us": -1,
        **{f"memory/{group}memory.limit_in_bytes": 2**62 for group in ["", "job/step/"]},
        **{f"memory/{group}memory.usage_in_bytes": limit for group in ["", "job/", "job/step/"]},
        "memory/job/memory.limit_in_bytes": limit,
        "memory/job/step/memory.stat": f"total_rss {used}",
    }


def version_2(quota="max", limit=2**62, used=0):
    return "0::/job/step", {
        **{f"{group}cgroup.controllers": "cpu memory" for group in ["", "job/", "job/step/"]},
        "job/cpu.max": f"{quota} 100000",
        "job/memory.max": limit,
        "job/step/memory.max": "max",
        **{f"{group}memory.current": limit for group in ["job/", "job/step/"]},
        "job/step/memory.stat": f"anon {used}",
    }


MOUNTS = {
    version_1: "1 0 0:1 / /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
    "2 0 0:2 / /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory",
    version_2: "1 0 0:1 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw",
}


@pytest.mark.parametrize("version", MOUNTS)
@pytest.mark.parametrize(
    ("limits", "threads"),
    [
        ({"quota": 100_000}, 1),
        ({"quota": 200_000}, 2),
        ({"limit": TIGHT}, 1),
        ({"limit": ROOMY}, 2),
        ({"limit": ROOMY, "used": ROOMY - TIGHT}, 1),
    ],
)
def test_the_limits_of_an_outer_control_group_count(tmp_path, version, limits, threads):
    """Only the child sees these mock groups. Their memory is full of cached files."""
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run(" ".join([*private, "true"]), shell=True, capture_output=True).returncode:
        pytest.skip("needs a mount namespace")
    groups, files = version(**limits)
    files = {f"groups/{name}": text for name, text in files.items()}
    for name, text in {"cgroup": groups, "mountinfo": MOUNTS[version], **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    places = {"groups": "/sys/fs/cgroup", "cgroup": "/proc/$$/", "mountinfo": "/proc/$$/"}
    mounts = [f"mount --bind {tmp_path / n} {at}{n * at.endswith('/')}" for n, at in places.items()]
    assert threads_after("; ".join(mounts), *private) == threads

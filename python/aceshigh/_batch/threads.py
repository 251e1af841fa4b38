"""How many threads a batch starts unless told."""

import math
import os
from pathlib import Path

import psutil

from .._core import Rules, memory_per_thread

_CGROUP = Path("/sys/fs/cgroup")
_MOST_THREADS = 1024
# The rest is for the results, and for other programs.
_MEMORY_SHARE = 0.75


def default_threads(rules: Rules, solving: bool = True) -> int:
    """One for each core, or as many solvers as fit in memory."""
    fitting = int(_free_memory() * _MEMORY_SHARE) // (memory_per_thread(rules) if solving else 1)
    return max(1, min(_cores(), fitting, _MOST_THREADS))


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    match _container_limit("cpu.max"):
        case [quota, period]:
            return min(cores, math.ceil(quota / period))
    return cores


def _free_memory() -> int:
    limits = _container_limit("memory.max") + _container_limit("memory/memory.limit_in_bytes")
    return min([psutil.virtual_memory().available, *limits])


def _container_limit(name: str) -> list[int]:
    """The numbers in a Linux control group's file; none if it sets no limit."""
    try:
        return [int(word) for word in (_CGROUP / name).read_text().split()]
    except (OSError, ValueError):
        return []

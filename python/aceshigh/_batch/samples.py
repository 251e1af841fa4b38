"""What `odds` measures unless told: a few seconds' worth of deals."""

import math
from dataclasses import replace

from .._game import PRESETS
from .job import Job

_PRESET_SAMPLES = {
    "aces-high": 100_000,
    "aces-up": 200_000,
    "classic": 200_000,
    "aces-only": 200_000,
    "open": 200_000,
    "pysol": 10_000,
    "aces-up-5": 50_000,
}
_BUILT_IN_PLAYER_SAMPLE, _SLOW_PLAYER_SAMPLE = 30_000, 5_000
_FUNCTION_SAMPLE = 10_000
_QUICK_SAMPLE, _OTHER_SAMPLE = 10_000, 500
# Under some rules one deal in a hundred takes longer than all the rest.
_OTHER_BUDGET = 2_000_000
# `aceshigh odds` measures three players, and is to end within ten seconds.
_OTHER_SECONDS = 2.5


def default_sample(job: Job) -> tuple[int, Job]:
    """How many seeds to take, and the job to run on them."""
    rules = job.rules
    if not job.is_perfect:
        has_many_afterstates = rules.cell or (rules.lone_moves and rules.dealing == "card")
        built_in = _SLOW_PLAYER_SAMPLE if has_many_afterstates else _BUILT_IN_PLAYER_SAMPLE
        return built_in if isinstance(job.player, str) else _FUNCTION_SAMPLE, job
    for name, sample in _PRESET_SAMPLES.items():
        if rules == PRESETS[name]:
            return sample, job
    branches_little = rules.must_discard and not (rules.lone_moves or rules.cell)
    sample = _QUICK_SAMPLE if branches_little or rules.ranks <= 5 else _OTHER_SAMPLE
    return sample, replace(job, max_nodes=_OTHER_BUDGET) if job.max_nodes is None else job


def default_seconds(job: Job) -> float:
    """When to cut that sample short. No size suits every mix of switches."""
    is_measured = any(job.rules == PRESETS[name] for name in _PRESET_SAMPLES)
    return math.inf if is_measured or not isinstance(job.player, str) else _OTHER_SECONDS

"""What `odds` measures unless told: a few seconds' worth of deals."""

from dataclasses import replace

from .._core import is_slow_to_solve
from .._game import PRESETS
from .job import Job

_PRESET_SAMPLES = {
    "aces-high": 100_000,
    "aces-up": 200_000,
    "classic": 200_000,
    "aces-only": 200_000,
    "open": 200_000,
    "pysol": 2_000,
    "aces-up-5": 50_000,
}
_OTHER_SAMPLE = 10_000
_BUILT_IN_PLAYER_SAMPLE = 30_000
_FUNCTION_SAMPLE = 10_000
# Where one deal can take minutes, only a smaller budget keeps a sample to seconds.
_HARD_SAMPLE, _HARD_BUDGET = 100, 5_000_000


def default_sample(job: Job) -> tuple[int, Job]:
    """How many seeds to take, and the job to run on them."""
    if not job.is_perfect:
        return _BUILT_IN_PLAYER_SAMPLE if isinstance(job.player, str) else _FUNCTION_SAMPLE, job
    for name, sample in _PRESET_SAMPLES.items():
        if job.rules == PRESETS[name]:
            return sample, job
    if job.rules.must_discard or job.rules.ranks <= 5:
        return _OTHER_SAMPLE, job
    if not is_slow_to_solve(job.rules):
        return _PRESET_SAMPLES["pysol"], job
    return _HARD_SAMPLE, replace(job, max_nodes=_HARD_BUDGET) if job.max_nodes is None else job

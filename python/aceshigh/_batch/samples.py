"""How many deals `odds` takes unless told: a few seconds' worth."""

from .._game import PRESETS
from .._players import PLAYERS
from .job import Job

_PRESET_SAMPLES = {
    "aces-high": 40_000,
    "aces-up": 200_000,
    "classic": 200_000,
    "aces-only": 200_000,
    "open": 200_000,
    "pysol": 20,
    "aces-up-5": 50_000,
}
_NARROW_SAMPLE = 10_000
_WIDE_SAMPLE = 20
_BUILT_IN_PLAYER_SAMPLE = 50_000
_FUNCTION_SAMPLE = 10_000


def default_sample(job: Job) -> int:
    if not job.is_perfect:
        return _BUILT_IN_PLAYER_SAMPLE if job.player in PLAYERS else _FUNCTION_SAMPLE
    rules = job.rules
    for name, sample in _PRESET_SAMPLES.items():
        if rules == PRESETS[name]:
            return sample
    # The freedom to decline discards multiplies the positions to search a thousandfold.
    return _NARROW_SAMPLE if rules.must_discard or rules.ranks <= 5 else _WIDE_SAMPLE

"""How many deals `odds` takes unless told: a few seconds' worth."""

from .._game import PRESETS
from .._players import PLAYERS
from .job import Job

_PRESET_SAMPLES = {
    "aces-high": 100_000,
    "aces-up": 200_000,
    "classic": 200_000,
    "aces-only": 200_000,
    "open": 200_000,
    "pysol": 100,
    "aces-up-5": 100,
}
_NARROW_SAMPLE = 20_000
_WIDE_SAMPLE = 100
_BUILT_IN_PLAYER_SAMPLE = 100_000
_FUNCTION_SAMPLE = 10_000


def default_sample(job: Job) -> int:
    if not job.is_perfect:
        return _BUILT_IN_PLAYER_SAMPLE if job.player in PLAYERS else _FUNCTION_SAMPLE
    rules = job.rules
    for name, sample in _PRESET_SAMPLES.items():
        if rules == PRESETS[name]:
            return sample
    # Declined discards, shifted gaps and extra columns each multiply the positions to search.
    wide = not rules.must_discard or rules.lone_moves or rules.columns > 4
    return _WIDE_SAMPLE if wide and rules.ranks > 4 else _NARROW_SAMPLE

"""Feeds the reader of PySolFC's saves costly files, then damaged ones, in 500 MB. Needs Linux.

python benches/format/fuzz_pysolfc.py [SECONDS] [SEED]
"""

import random
import resource
import signal
import sys
import time
from collections import Counter
from pathlib import Path

import aceshigh as ah
from aceshigh._core import SAVE_LIMIT, read_save

FOLDER = Path(__file__).parents[2] / "tests" / "data" / "pysolfc"
SAVES = [path.read_bytes() for path in sorted(FOLDER.glob("*.pso"))]
NAME = b"\x80\x02U\x07PySolFC."
#: What to write once, and what to repeat up to the limit of a save.
COSTLY = {
    "nested tuples": (b"N", b"\x85"),
    "empty lists": (b"", b"]"),
    "marks": (b"", b"("),
    "entries of the memo": (b"N", b"\x94"),
    "a list that holds itself": (b"]q\0", b"h\0a"),
    "doubling": (b"Nq\0", b"h\0\x86q\0"),
    "a text of 4 GB": (b"X\xff\xff\xff\xff", b"a"),
    "a long number": (b"N.N.L", b"9"),
    "classes": (b"", b"ca\nb\n"),
}


def attempt(data):
    """The fields or None, and the CPU ms. A panic, or five seconds, end the process."""
    signal.alarm(5)
    began = time.process_time()
    try:
        fields = read_save(data)[0]
    except ah.InputError:
        fields = None
    return fields, (time.process_time() - began) * 1000


def damage(data, rng):
    at, size = rng.randrange(len(data) + 1), rng.choice([1, 1, 1, 2, 8, 100])
    start = rng.randrange(len(other := rng.choice(SAVES)))
    pieces = [b"", rng.randbytes(size), bytes([rng.randrange(7)]), other[start : start + size]]
    return data[:at] + rng.choice(pieces) + data[at + size * (rng.random() < 0.8) :]


def main(seconds=60, seed=0):
    resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
    for name, (start, unit) in COSTLY.items():
        count = (SAVE_LIMIT - len(NAME + start) - 2) // len(unit)
        fields, cost = attempt(NAME + start + unit * count + b"\n.")
        assert fields is None
        print(f"{name:26}{cost:6.1f} ms")

    rng, outcomes, slowest = random.Random(seed), Counter(), 0
    whole = {data: attempt(data)[0] for data in SAVES}
    while time.process_time() < seconds:
        data = original = rng.choice(SAVES)
        for _ in range(rng.choice([1, 1, 2, 5])):
            data = damage(data, rng)
        fields, cost = attempt(data)
        slowest = max(slowest, cost)
        if fields in (None, whole[original]):
            outcomes["unchanged" if fields else "refused"] += 1
        else:
            is_same = ah.SavedGame(*fields).game == ah.SavedGame(*whole[original] or fields).game
            outcomes["the same game, renamed" if is_same else "another legal game"] += 1
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(f"{dict(outcomes)}; the slowest took {slowest:.1f} ms; {peak:.0f} MB at most")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""The rate of each way to run a batch, beside the Rust core's own, in CPU time on one thread.

python benches/batch/overhead.py [RULES [DEALS]]
"""

import os
import sys
import time

import aceshigh as ah
from aceshigh import _core
from aceshigh._batch.job import Job

ROUNDS = 5


def ways(rules, seeds):
    """Each returns the number of deals that it got through."""

    def core():
        batch = _core.Batch(Job.of(rules, "win", None, False, "perfect"), 1)
        batch.submit(_core.Chunk((seeds.start, len(seeds)), rules))
        return sum(map(len, iter(lambda: batch.take(0), None)))

    def write(format):
        return lambda: ah.solve_to_file(
            seeds, os.devnull, rules, format=format, goal="win", threads=1
        )

    return {
        "core": core,
        "solve_many": lambda: len(ah.solve_many(seeds, rules, goal="win", threads=1)),
        "odds": lambda: ah.odds(seeds, rules, threads=1).deals,
        "CSV": write("csv"),
        "JSON Lines": write("jsonl"),
    }


def main(rules="aces-up", deals="200000"):
    seeds, best = range(int(deals)), {}
    # The ways take turns, so that a busy spell of the machine slows them all.
    for _ in range(ROUNDS):
        for name, run in ways(rules, seeds).items():
            began = time.process_time()
            assert run() == len(seeds)
            best[name] = max(best.get(name, 0), len(seeds) / (time.process_time() - began))
    for name, rate in best.items():
        print(f"{name:12}{rate:12,.0f} deals/s {rate / best['core']:6.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])

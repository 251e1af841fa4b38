"""Deals per second beside another solver of aces-up, one thread each.

python benches/side_by_side.py COMMAND [ARGUMENT...]

The command reads decks on standard input, one a line, like "TH AS 2C ...". For each it prints the
smallest `left`, which is checked against ours.
"""

import statistics
import subprocess
import sys
import time

import numpy as np

import aceshigh as ah

ROUNDS = 9
DEALS_A_ROUND = 10_000
CASES = [("aces-up", "win"), ("aces-up", "score"), ("aces-high", "win")]


def timed(work, *arguments, **options):
    began = time.perf_counter()
    result = work(*arguments, **options)
    return result, time.perf_counter() - began


def one_round(peer, seeds):
    """The seconds that the peer and each case take for the same decks."""
    deals = [ah.Deal.from_seed(seed) for seed in seeds]
    lines = "".join(f"{deal}\n" for deal in deals)
    decks = np.array([list(bytes(deal)) for deal in deals], np.uint8)
    seconds = {}
    output, seconds["peer"] = timed(subprocess.check_output, peer, input=lines, text=True)
    for rules, goal in CASES:
        results, seconds[rules, goal] = timed(ah.solve_many, decks, rules, goal=goal, threads=1)
        if goal == "score" and results.left.tolist() != [int(left) for left in output.split()]:
            sys.exit(f"the two solvers disagree on some seed in {seeds}")
    return seconds


def main(peer):
    # The solvers take turns, so that a slow spell of the machine spoils one round and no more.
    starts = range(0, ROUNDS * DEALS_A_ROUND, DEALS_A_ROUND)
    rounds = [one_round(peer, range(start, start + DEALS_A_ROUND)) for start in starts]
    print(f"{'':16}{'deals/s':>9}  times the peer: median (range)")
    for case in ["peer", *CASES]:
        rate = statistics.median(DEALS_A_ROUND / seconds[case] for seconds in rounds)
        ratios = [seconds["peer"] / seconds[case] for seconds in rounds]
        name = case if case == "peer" else " ".join(case)
        spread = f"{statistics.median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"{name:16}{rate:9,.0f}  {spread}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])

"""How many times as fast this build of aceshigh is as another, in CPU time on one thread.

python benches/two_builds.py OTHER_PYTHON [RULES[:GOAL]...]

OTHER_PYTHON is the interpreter of an environment with the other build. A machine's speed can drift
within seconds, so the two take many short turns on the same seeds, and must agree on each.
"""

import json
import os
import statistics
import subprocess
import sys
import time

import aceshigh as ah

FIRST_SEED = 10**12
# The rules, the goal, how many turns, and how many deals in each.
CASES = [
    ("aces-up", "win", 301, 2000),
    ("aces-up", "score", 301, 2000),
    ("aces-high", "win", 201, 1000),
    ("aces-high", "score", 201, 1000),
    ("aces-up with beneath=true", "win", 41, 500),
    ("aces-up with beneath=true", "score", 41, 500),
    # A few deals take most of the time, so these need many.
    ("pysol", "win", 101, 200),
    ("pysol", "score", 101, 200),
]


def serve():
    """Answer each line of standard input with the time that it took, and the bounds on `left`."""
    for line in sys.stdin:
        rules, goal, first, count = json.loads(line)
        began = time.process_time()
        results = ah.solve_many(range(first, first + count), rules, goal=goal, threads=1)
        seconds = time.process_time() - began
        print(
            json.dumps([seconds, results.left_min.tolist(), results.left_max.tolist()]), flush=True
        )


def take_turn(build, question):
    print(json.dumps(question), file=build.stdin, flush=True)
    return json.loads(build.stdout.readline())


def compare(builds, rules, goal, turns, count):
    """The seconds of each turn, for each build."""
    seconds = [], []
    for turn in range(turns):
        question, bounds = (rules, goal, FIRST_SEED + turn * count, count), []
        for which in (0, 1) if turn % 2 else (1, 0):
            taken, *found = take_turn(builds[which], question)
            seconds[which].append(taken)
            bounds += found
        for low, high, other_low, other_high in zip(*bounds, strict=True):
            if low > other_high or other_low > high:
                sys.exit(f"the two builds disagree on some seed of {question}")
    return seconds


def main(other_python, *wanted):
    # The cores of a virtual machine differ in speed, so both builds get the same one.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, __file__, "--serve"], **pipes) as this,
        subprocess.Popen([other_python, __file__, "--serve"], **pipes) as other,
    ):
        print(
            f"{'':32}{'µs a deal':>10}{'the other':>12}  times as fast: median (quartiles), in all"
        )
        for rules, goal, turns, count in CASES:
            if wanted and not {rules, f"{rules}:{goal}"} & set(wanted):
                continue
            ours, theirs = compare((this, other), rules, goal, turns, count)
            ratios = [slow / fast for fast, slow in zip(ours, theirs, strict=True)]
            low, median, high = statistics.quantiles(ratios)
            each = [sum(seconds) / (turns * count) * 1e6 for seconds in (ours, theirs)]
            spread = f"{median:.2f} ({low:.2f} to {high:.2f}), {each[1] / each[0]:.2f}"
            print(f"{f'{rules} {goal}':32}{each[0]:10,.1f}{each[1]:12,.1f}  {spread}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    elif len(sys.argv) < 2:
        sys.exit(__doc__)
    else:
        main(*sys.argv[1:])

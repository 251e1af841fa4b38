"""What `expert` wins and leaves, beside `greedy` and the `expert` of another build.

python benches/player/expert.py [--deals N] [--other PYTHON] [RULES...]

PYTHON is the interpreter of an environment with the other build. All play the same deals, in short
turns on one thread, so that luck and the machine's drift cancel. It fails if `expert` wins fewer
or leaves more than `greedy`.
"""

import argparse
import contextlib
import functools
import json
import math
import subprocess
import sys
import time

import numpy as np

import aceshigh as ah

# Training uses the seeds from 2^63 up.
FIRST_SEED = 10**9
TURN = 20_000


def play(player, rules, first, count):
    """The CPU time of `count` games, and what each left."""
    began = time.process_time()
    results = ah.solve_many(range(first, first + count), rules, player=player, threads=1)
    return time.process_time() - began, results.left.tolist()


def serve():
    for line in sys.stdin:
        print(json.dumps(play("expert", *json.loads(line))), flush=True)


def ask(build, *turn):
    print(json.dumps(turn), file=build.stdin, flush=True)
    return json.loads(build.stdout.readline())


def measure(players, rules, deals):
    """For each player: its seconds, and the sums and sums of squares of the four figures."""
    seconds, sums = dict.fromkeys(players, 0.0), {name: np.zeros((2, 4)) for name in players}
    for done in range(0, deals, TURN):
        turn = rules, FIRST_SEED + done, min(TURN, deals - done)
        games = {name: player(*turn) for name, player in players.items()}
        ours = np.array(games["expert"][1])
        for name, (taken, left) in games.items():
            won = 100 * (np.array(left) == 0)
            figures = np.array([won, 100 * (ours == 0) - won, left, left - ours])
            seconds[name] += taken
            sums[name] += figures.sum(1), (figures**2).sum(1)
    return seconds, sums


def mean(total, squares, deals):
    """With its 95% interval."""
    mean = total / deals
    return f"{mean:.3f} ± {1.96 * math.sqrt((squares / deals - mean**2) / deals):.3f}".rjust(18)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", default=list(filter(ah.is_trained, ah.PRESETS)))
    parser.add_argument("--deals", type=int, default=10**6)
    parser.add_argument("--other", metavar="PYTHON")
    options = parser.parse_args()

    players = {name: functools.partial(play, name) for name in ("expert", "greedy")}
    behind = []
    with contextlib.ExitStack() as stack:
        if options.other:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            build = subprocess.Popen([options.other, __file__, "--serve"], **pipes)
            players["the other"] = functools.partial(ask, stack.enter_context(build))
        headings = ("% won", "expert gains", "left", "expert gains")
        print(f"{'':24}{'µs a game':>10}" + "".join(f"{each:>18}" for each in headings))
        for rules in options.rules:
            seconds, sums = measure(players, rules, options.deals)
            for name in players:
                figures = "".join(mean(*each, options.deals) for each in sums[name].T)
                cost = 1e6 * seconds[name] / options.deals
                print(f"{rules:14}{name:10}{cost:10.1f}{figures}", flush=True)
            if min(sums["greedy"][0, 1::2]) < 0:
                behind.append(rules)
    if behind:
        sys.exit(f"expert is behind greedy under {', '.join(behind)}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    else:
        main()

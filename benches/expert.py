"""What `expert` wins under each preset, beside `greedy` and beside the `expert` of another build.

python benches/expert.py [--deals N] [--other PYTHON] [RULES...]

PYTHON is the interpreter of an environment with the other build. All play the same deals, in short
turns on one thread, so that luck and the machine's drift cancel. It fails if `expert` wins fewer
than `greedy`.
"""

import argparse
import contextlib
import functools
import json
import math
import subprocess
import sys
import time

import aceshigh as ah

# Training uses the seeds from 2^63 up.
FIRST_SEED = 10**9
TURN = 20_000


def play(player, rules, first, count):
    """The CPU time of `count` games, and which of them were won."""
    began = time.process_time()
    results = ah.solve_many(range(first, first + count), rules, player=player, threads=1)
    return time.process_time() - began, (results.left == 0).nonzero()[0].tolist()


def serve():
    for line in sys.stdin:
        print(json.dumps(play("expert", *json.loads(line))), flush=True)


def ask(build, *turn):
    print(json.dumps(turn), file=build.stdin, flush=True)
    return json.loads(build.stdout.readline())


def measure(players, rules, deals):
    """For each player: its seconds, its wins, and the deals on which it and `expert` differ."""
    totals = dict.fromkeys(players, (0.0, 0, 0))
    for done in range(0, deals, TURN):
        turn = rules, FIRST_SEED + done, min(TURN, deals - done)
        games = {name: player(*turn) for name, player in players.items()}
        for name, (seconds, won) in games.items():
            found = seconds, len(won), len(set(won) ^ set(games["expert"][1]))
            totals[name] = tuple(map(sum, zip(totals[name], found, strict=True)))
    return totals


def percent(total, squares, deals):
    """The mean over the deals, with its 95% interval."""
    mean = total / deals
    return f"{mean:8.3%} ± {196 * math.sqrt((squares / deals - mean**2) / deals):.3f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", default=list(ah.PRESETS))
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
        print(f"{'':22}{'µs a game':>10}{'wins':>18}{'expert gains':>18}")
        for rules in options.rules:
            totals = measure(players, rules, options.deals)
            expert_wins = totals["expert"][1]
            for name, (seconds, wins, differing) in totals.items():
                rate = percent(wins, wins, options.deals)
                gain = percent(expert_wins - wins, differing, options.deals)
                row = f"{rules:12}{name:10}{1e6 * seconds / options.deals:10.1f}{rate:>18}"
                print(row if name == "expert" else f"{row}{gain:>18}", flush=True)
            if expert_wins < totals["greedy"][1]:
                behind.append(rules)
    if behind:
        sys.exit(f"expert is behind greedy under {', '.join(behind)}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    else:
        main()

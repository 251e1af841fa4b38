"""The time that each feature takes through each interface, on small inputs and large.

python benches/features.py [OTHER_PYTHON]

Each case runs three times, on one core, and the shortest counts. The builds take turns.
"""

import os
import subprocess
import sys
import tempfile

SETUP = """
import json, subprocess, sys, time, gymnasium, aceshigh as ah
def run(words, **more):
    command = [sys.executable, "-m", "aceshigh", *words.split()]
    return subprocess.run(command, check=True, capture_output=True, text=True, **more).stdout
def ask(count):
    lines = "".join(json.dumps({"ask": "solve", "deal": s}) + "\\n" for s in seeds(count))
    assert run("ask", input=lines).count("left_max") == count
def steps(env, count):
    _, info = env.reset(seed=0)
    for _ in range(count):
        *_, over, cut, info = env.step(info["action_mask"].argmax(-1))
        if over is True:
            _, info = env.reset()
def played(seed):
    game = ah.Game(seed)
    game.play_all(ah.solve_many([seed], player="greedy", moves=True).moves[0])
    return game
def seeds(count):
    return range(7 * 10**11, 7 * 10**11 + count)
def easy(count, rules):
    return list(ah.find_deals(count, rules, difficulty="easy", start=seeds(1)[0]))
ENV = "aceshigh.gym:AcesHigh-v0"
ah.solve_many(seeds(9), player="expert"), ah.Games(seeds(9)).legal, gymnasium.make(ENV)
"""
# A name, how many of the thing are done, and the code.
CASES = [
    ("solve: function", 5000, "for s in seeds(n): ah.solve(s)"),
    ("solve: batch of 1", 2000, "for s in seeds(n): ah.solve_many([s], moves=True)"),
    ("solve: batch", 20_000, "ah.solve_many(seeds(n), moves=True)"),
    ("solve: command", 1, "run('solve 7')"),
    ("solve: command, batch", 20_000, "run(f'batch --deals {n} --moves -o out.csv --force')"),
    ("solve: ask", 2000, "ask(n)"),
    ("read back: function", 20_000, "ah.read_results('out.csv')"),
    ("read back: command", 1, "run('odds --results out.csv')"),
    ("analyze: function", 2000, "for s in seeds(n): ah.analyze(s)"),
    ("analyze: array", 5000, "ah.Games(seeds(n)).analyze()"),
    ("odds: command, default", 1, "run('odds')"),
    ("odds: the same, aces-up", 1, "run('odds --rules aces-up')"),
    ("expert: batch", 10_000, "ah.solve_many(seeds(n), player='expert')"),
    ("best_move: function", 20_000, "for s in seeds(n): ah.best_move(ah.Game(s, 'aces-up'))"),
    ("best_move: array", 100_000, "ah.Games(seeds(n), 'aces-up').actions()"),
    ("hint: function", 5, "for s in seeds(n): ah.hint(ah.Game(s, 'aces-up'))"),
    ("hint: command", 1, "run('hint 7 --rules aces-up')"),
    ("review: function", 3, "for s in seeds(n): ah.review(played(s))"),
    ("difficulty: function", 300, "for s in seeds(n): ah.difficulty(s)"),
    ("find_deals: winnable", 200, "list(ah.find_deals(n, start=seeds(1)[0]))"),
    ("find_deals: easy", 50, "easy(n, 'aces-high')"),
    ("find_deals: easy aces-up", 50, "easy(n, 'aces-up')"),
    ("find_deals: the same, 1", 1, "easy(n, 'aces-up')"),
    ("find_deals: command", 50, "run(f'deal --difficulty easy --rules aces-up --count {n}')"),
    ("step: environment", 20_000, "steps(gymnasium.make(ENV), n)"),
    ("step: 1,024 of them", 1_024_000, "steps(gymnasium.make_vec(ENV, 1024), 1000)"),
]


def seconds(python, count, code, folder):
    """NaN if the other build lacks the feature."""
    timed = f"n = {count}\nbegan = time.perf_counter()\n{code}\nprint(time.perf_counter() - began)"
    ran = subprocess.run([python, "-c", SETUP + timed], capture_output=True, cwd=folder)
    if ran.returncode and python == sys.executable:
        sys.exit(ran.stderr.decode())
    return float("nan") if ran.returncode else float(ran.stdout)


def main(*others):
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    print(f"{'µs each':28}{'this build':>14}" + f"{'the other':>14}{'times':>7}" * len(others))
    with tempfile.TemporaryDirectory() as folder:
        for name, count, code in CASES:
            builds = sys.executable, *others
            turns = [[seconds(it, count, code, folder) for it in builds] for _ in range(3)]
            ours, *theirs = (1e6 * min(each) / count for each in zip(*turns, strict=True))
            beside = "".join(f"{each:14,.1f}{each / ours:7.2f}" for each in theirs)
            print(f"{name:28}{ours:14,.1f}{beside}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""What `aceshigh ask` adds to the Python call, and its memory over many questions. Needs Linux.

python benches/cli/ask.py [time] [memory]
"""

import json
import re
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

import aceshigh as ah

TURNS, QUESTIONS_A_TURN = 40, 50
RULES, POSITION, UNSEEN = "aces-up", "AS 6C 6H / AC AH / _ / 6S", "5D 8S AD KD"


def after(seed, moves):
    game = ah.Game(seed, RULES)
    game.play_all(moves)
    return game


def opening(seed):
    game = ah.Game(seed, RULES)
    for _ in range(20):
        game.play(game.legal_moves()[0])
    return " ".join(map(str, game.moves))


#: For each case, the question about a seed and its opening, and the same in Python.
CASES = {
    "solve": (
        lambda seed, _: {"ask": "solve", "deal": seed},
        lambda seed, _: ah.solve(seed, RULES),
    ),
    "analyze, after 20 moves": (
        lambda seed, moves: {"ask": "analyze", "deal": seed, "moves": moves.split()},
        lambda seed, moves: ah.analyze(after(seed, moves)),
    ),
    "hint, effort 0, after 20 moves": (
        lambda seed, moves: {"ask": "hint", "deal": seed, "moves": moves, "effort": 0},
        lambda seed, moves: ah.hint(after(seed, moves), effort=0),
    ),
    "hint, a position": (
        lambda *_: {"ask": "hint", "position": POSITION, "unseen": UNSEEN},
        lambda *_: ah.hint(ah.View(POSITION, UNSEEN, RULES)),
    ),
}


def start():
    command = [sys.executable, "-m", "aceshigh", "ask"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def line_of(question):
    return f"{json.dumps(question | {'rules': RULES})}\n".encode()


def timed(call, *arguments):
    began = time.perf_counter()
    return call(*arguments), (time.perf_counter() - began) * 1000


def round_trips():
    def round_trip(line):
        child.stdin.write(line)
        child.stdin.flush()
        return child.stdout.readline()

    print(f"{'Median ms':32}{'ask':>7}{'Python':>7}{'more':>7}")
    with start() as child:
        for name, (question, call) in CASES.items():
            asked, called = [], []
            for first in range(0, TURNS * QUESTIONS_A_TURN, QUESTIONS_A_TURN):
                games = [(seed, opening(seed)) for seed in range(first, first + QUESTIONS_A_TURN)]
                asked += [timed(round_trip, line_of(question(*game))) for game in games]
                called += [timed(call, *game) for game in games]
            assert [json.loads(it) for it, _ in asked] == [it.to_dict() for it, _ in called]
            there, here = (statistics.median(ms for _, ms in side) for side in (asked, called))
            print(f"{name:32}{there:7.3f}{here:7.3f}{there - here:7.3f}", flush=True)


def memory(questions=10**6):
    """Each question is new, and one in five is bad."""

    def send():
        kinds = [question for question, _ in CASES.values()]
        kinds.append(lambda seed, _: {"ask": "replay", "deal": f"game {seed}"})
        for seed in range(questions):
            child.stdin.write(line_of(kinds[seed % 5](seed, "") | {"id": seed}))
        child.stdin.flush()

    with start() as child:
        threading.Thread(target=send, daemon=True).start()
        for count in range(1, questions + 1):
            answer = json.loads(child.stdout.readline())
            assert (answer["id"], "error" in answer) == (count - 1, count % 5 == 0)
            if count in (questions // 100, questions // 10, questions):
                peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text())
                print(f"{count:>9,} questions: {int(peak[1]) / 1000:.1f} MB at most", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or ["time", "memory"]:
        {"time": round_trips, "memory": memory}[name]()

"""The time and the error of `hint`, beside another build.

python benches/player/hints.py OTHER_PYTHON [RULES...]

The positions come from whole games of `expert`. Renaming the suits changes a hint's samples and
nothing else, so the spread over renamings is its error. The builds take turns on each position.
"""

import itertools
import json
import statistics
import subprocess
import sys
import time

import aceshigh as ah

FIRST_SEED, POSITIONS = 10**12, 120
RENAMINGS = [str.maketrans("CDHS", "".join(it)) for it in itertools.permutations("CDHS")][::4]


def position(seed, rules):
    """The table and the unseen cards just after one of the game's deals."""
    game, seen = ah.Game(seed, rules), []
    for move in ["", *ah.solve_many([seed], rules, player="expert", moves=True).moves[0].split()]:
        game.play_all(move)
        if move in ("", "deal") and game.stock:
            seen.append((str(game.position), " ".join(map(str, game.stock))))
    return seen[seed % len(seen)]


def serve():
    for line in sys.stdin:
        (table, unseen), rules = json.loads(line)
        began, chances = time.process_time(), []
        for names in RENAMINGS:
            view = ah.View(table.translate(names), unseen=unseen.translate(names), rules=rules)
            chances.append([option.chance for option in ah.hint(view).options[:2]])
        seconds = (time.process_time() - began) / len(RENAMINGS)
        best, lead = zip(*((it[0], it[0] - it[-1]) for it in chances), strict=True)
        print(json.dumps([seconds, *map(statistics.variance, (best, lead))]), flush=True)


def main(other_python, *wanted):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, __file__, "--serve"], **pipes) as this,
        subprocess.Popen([other_python, __file__, "--serve"], **pipes) as other,
    ):
        print(f"{'':20}{'CPU ms':>8}  RMS error in points: of the best chance, of its lead")
        for rules in wanted or ("aces-high", "aces-up", "pysol"):
            figures = {this: [], other: []}
            for seed, build in itertools.product(range(POSITIONS), figures):
                question = position(FIRST_SEED + seed, rules), rules
                print(json.dumps(question), file=build.stdin, flush=True)
                figures[build].append(json.loads(build.stdout.readline()))
            for name, rows in zip((rules, "  the other"), figures.values(), strict=True):
                seconds, best, lead = map(statistics.mean, zip(*rows, strict=True))
                print(f"{name:20}{1e3 * seconds:8.1f}{100 * best**0.5:8.3f}{100 * lead**0.5:8.3f}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    elif len(sys.argv) < 2:
        sys.exit(__doc__)
    else:
        main(*sys.argv[1:])

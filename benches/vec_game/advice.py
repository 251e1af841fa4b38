"""`Games.chances` and `Games.analyze` beside a Python loop over the single call, by the clock."""

import statistics
import time
from functools import partial

import numpy as np

import aceshigh as ah

TURNS = 9
QUESTIONS = {
    "chances": (20_000, lambda game: [each.chance for each in ah.hint(game, effort=0).moves]),
    "analyze": (10_000, lambda game: [each.left for each in ah.analyze(game).moves]),
}


def under_way(count, rules):
    games = ah.Games(range(count), rules)
    for _ in range(20):
        games.step(games.actions("greedy"))
    return games


def race(rules, name, count, ask):
    games = under_way(count, rules)
    singles, in_bulk = list(games), getattr(games, name)
    runners = [lambda: list(map(ask, singles)), *(partial(in_bulk, threads=n) for n in (1, 2))]
    turns = []
    for _ in range(TURNS):
        turns.append([])
        for run in runners:
            began = time.perf_counter()
            array = run()
            turns[-1].append(time.perf_counter() - began)
    for game, row, legal in zip(singles, array, games.legal, strict=True):
        assert sorted(np.array(ask(game), row.dtype)) == sorted(row[legal])
    cost = 1e6 * statistics.median(one for _, one, _ in turns) / count
    over_loop = statistics.median(loop / one for loop, one, _ in turns)
    over_one = statistics.median(one / two for _, one, two in turns)
    print(f"{rules:10}{name:8}{cost:10.1f}{over_loop:16.1f}{over_one:22.2f}")


if __name__ == "__main__":
    print(f"{'':18}{'µs a game':>10}{'times the loop':>16}{'two threads over one':>22}")
    for rules in "aces-up", "aces-high":
        for name, (count, ask) in QUESTIONS.items():
            race(rules, name, count, ask)

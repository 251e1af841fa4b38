"""`Games`, array policies and the environments, each beside a Python loop that does the same.

All are on one thread, in CPU time. They take turns, and a ratio is the median over the turns.
"""

import re
import statistics
import time
from pathlib import Path

import gymnasium
import numpy as np

import aceshigh as ah

TURNS, GAMES, LOOPED = 15, 20_000, 1000
NAME = "aceshigh.gym:AcesHigh-v0"


def first_actions(legal):
    """Each game's first legal move: a discard, else a fill, else the deal."""
    legal[:, 0] = False
    return legal.argmax(1)


def looped(rules):
    """The steps that `Game` takes with the first legal move, and the cards left."""
    steps, left = 0, []
    for seed in range(LOOPED):
        game = ah.Game(seed, rules)
        while not game.over:
            _columns = game.columns
            game.play(game.legal_moves()[0])
            steps += 1
        left.append(game.left)
    return steps, left


def stepping(rules):
    """The same games, and many more, with and without the cost of choosing in NumPy."""
    games, script, steps = ah.Games(range(GAMES), rules), [], 0
    while not games.over.all():
        # A game that is over takes no step.
        steps += np.count_nonzero(~games.over)
        script.append(first_actions(games.legal).astype(np.int8))
        games.step(script[-1])

    def play(choose):
        games, number = ah.Games(range(GAMES), rules), 0
        while not games.over.all():
            _columns = games.columns
            games.step(choose(number, games.legal))
            number += 1
        return steps, games.left[:LOOPED].tolist()

    return {
        "a loop over Game": lambda: looped(rules),
        "Games, actions given": lambda: play(lambda number, _: script[number]),
        "Games, argmax": lambda: play(lambda _, legal: first_actions(legal)),
    }


def documented(page, name):
    """The function that a page of the documentation defines."""
    text, names = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8"), {}
    blocks = re.findall(r"^```python\n(.*?)^```", text, re.M | re.S)
    exec(next(block for block in blocks if f"def {name}(" in block), names)
    return names[name]


def playing(rules):
    def play(player, deals):
        return lambda: (ah.odds(deals, rules, player=player, threads=1).deals, None)

    return {
        "fewest_cards": play(documented("players.md", "fewest_cards"), 200),
        "uncover": play(documented("games.md", "uncover"), 10_000),
        "expert": play("expert", 5000),
    }


def learning(rules):
    def single(steps=10_000):
        env = gymnasium.make(NAME, rules=rules)
        _, info = env.reset(seed=0)
        for _ in range(steps):
            _, _, terminated, truncated, info = env.step(info["action_mask"].argmax())
            if terminated or truncated:
                _, info = env.reset()
        return steps, None

    def vector(count, steps):
        envs = gymnasium.make_vec(NAME, count, rules=rules)
        _, info = envs.reset(seed=0)
        for _ in range(steps):
            info = envs.step(info["action_mask"].argmax(1))[-1]
        return count * steps, None

    return {
        "make": single,
        "make_vec, 64": lambda: vector(64, 2000),
        "make_vec, 4096": lambda: vector(4096, 300),
    }


def race(title, runners):
    """Each runner gives its count of work, and any answer that all must share."""
    rates, answers = {name: [] for name in runners}, []
    for _ in range(TURNS):
        for name, run in runners.items():
            began = time.process_time()
            count, answer = run()
            rates[name].append(count / (time.process_time() - began))
            answers.append(answer)
    assert all(answer == answers[0] for answer in answers)
    print(f"\n{title:36}times the first: median (range)")
    for name, own in rates.items():
        ratios = [ours / first for ours, first in zip(own, next(iter(rates.values())), strict=True)]
        spread = f"{statistics.median(ratios):.0f} ({min(ratios):.0f} to {max(ratios):.0f})"
        print(f"{name:22}{statistics.median(own):12,.0f}  {spread}")


if __name__ == "__main__":
    for rules in ("aces-up", "aces-high"):
        race(f"{rules}: steps a second", stepping(rules))
        race(f"{rules}: games a second", playing(rules))
        race(f"{rules}: environment steps", learning(rules))

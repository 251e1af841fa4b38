"""What a Python loop over `solve` costs beside `solve_many`, with the same goal and moves."""

import statistics
import time

import aceshigh as ah

TURNS, DEALS_A_TURN = 101, 1000
CASES = [("aces-up", "win"), ("aces-up", "score"), ("aces-high", "win")]


def one_turn(rules, goal, seeds):
    """The CPU seconds of the loop and of the batch."""
    began = time.process_time()
    looped = [ah.solve(seed, rules, goal=goal).left_max for seed in seeds]
    between = time.process_time()
    batched = ah.solve_many(seeds, rules, goal=goal, moves=True, threads=1)
    ended = time.process_time()
    assert looped == batched.left_max.tolist()
    return between - began, ended - between


def main():
    print(f"{'µs a deal':16}{'loop':>7}{'batch':>7}  loop over batch: median")
    for rules, goal in CASES:
        starts = range(0, TURNS * DEALS_A_TURN, DEALS_A_TURN)
        turns = [one_turn(rules, goal, range(start, start + DEALS_A_TURN)) for start in starts]
        loop, batch = (
            statistics.mean(side) / DEALS_A_TURN * 1e6 for side in zip(*turns, strict=True)
        )
        ratio = statistics.median(loop / batch for loop, batch in turns)
        print(f"{f'{rules} {goal}':16}{loop:7.1f}{batch:7.1f}  {ratio:.2f}")


if __name__ == "__main__":
    main()

"""Deals per second of `solve_many`, on the seeds of benches/solver/rates.rs."""

import pytest

import aceshigh as ah


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    ("rules", "goal", "deals", "winnable"),
    [
        ("aces-up", "win", 100_000, 23_513),
        ("aces-up", "score", 100_000, 23_513),
        ("aces-high", "win", 30_000, 26_366),
    ],
)
def test_solve_many(benchmark, rules, goal, deals, winnable, threads):
    benchmark.group = f"{rules}, {goal}: {deals:,} deals"
    results = benchmark(ah.solve_many, range(deals), rules, goal=goal, threads=threads)
    assert results.winnable.sum() == winnable
    if not benchmark.disabled:
        benchmark.extra_info["deals_per_second"] = round(deals / benchmark.stats["min"])

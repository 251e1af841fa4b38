"""Batches that give each deal's shortest line."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest

import aceshigh as ah
from batches import FLAGS, RULES, rows

SEEDS = range(40)


def test_each_line_is_what_solve_gives():
    results = ah.solve_many(SEEDS, RULES, shortest=True)
    alone = [ah.solve(seed, RULES, shortest=True) for seed in SEEDS]
    assert results.moves == [" ".join(map(str, solution.moves)) for solution in alone]
    assert results.left.tolist() == [solution.left for solution in alone]
    assert results.shortest.all()
    assert ah.solve_many(SEEDS, RULES, moves=True).shortest is None


def test_a_line_that_the_budget_left_unproven_is_marked():
    results = ah.solve_many(SEEDS, shortest=True, max_nodes=3000)
    alone = [ah.solve(seed, shortest=True, max_nodes=3000).shortest for seed in SEEDS]
    assert results.shortest.tolist() == alone
    assert set(alone) == {True, False}
    assert pickle.loads(pickle.dumps(results)) == results
    with ThreadPoolExecutor(2) as pool:
        assert ah.solve_many(SEEDS, shortest=True, max_nodes=3000, executor=pool) == results


def test_every_format_has_the_proof(cli, tmp_path):
    arguments = ["batch", "--deals", len(SEEDS), "--shortest", "--max-nodes", 3000]
    proofs = ah.solve_many(SEEDS, shortest=True, max_nodes=3000).shortest.tolist()
    assert [json.loads(row["shortest"]) for row in rows(cli(*arguments).stdout)] == proofs
    lines = cli(*arguments, "--format", "jsonl").stdout.splitlines()
    assert [json.loads(line)["shortest"] for line in lines] == proofs
    cli(*arguments, "-o", tmp_path / "out.parquet")
    assert pandas.read_parquet(tmp_path / "out.parquet")["shortest"].tolist() == proofs


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
def test_a_run_resumes_only_as_it_began(cli, refused, tmp_path, name):
    output = tmp_path / name
    arguments = ["batch", "--deals", len(SEEDS), "--max-nodes", 3000, "-o", output]
    cli(*arguments, "--shortest")
    whole = output.read_bytes()
    output.write_bytes(whole[: len(whole) // 2])
    assert "shortest" in refused(*arguments, "--resume", "--moves", "--goal", "score")
    assert cli(*arguments, "--resume", "--shortest").exit_code == 0
    assert output.read_bytes() == whole


def test_a_player_has_no_shortest_line(refused):
    assert "only perfect" in refused(
        "batch", "--deals", 5, "--shortest", "--player", "greedy", *FLAGS
    )

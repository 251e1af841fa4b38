"""What is asked without flags is what users mean."""

import json

import numpy as np
import pandas
import pytest

import aceshigh as ah
from batches import rows


def test_a_batch_proves_scores_and_odds_only_decide(cli):
    assert [
        row["left"] for row in rows(cli("batch", "--seeds", "7:9", "--rules", "aces-up").stdout)
    ] == ["4", "9"]
    assert ah.Games([7, 8], "aces-up").solve().left.tolist() == [4, 9]
    assert ah.odds(10).left_counts is None


@pytest.mark.parametrize("rules", ["aces-high", "aces-up", "pysol"])
@pytest.mark.parametrize("max_nodes", [100, 1000, 10_000])
def test_a_verdict_is_never_lost_to_the_cost_of_its_score(rules, max_nodes):
    scored = ah.solve_many(range(300), rules, max_nodes=max_nodes)
    decided = ah.solve_many(range(300), rules, max_nodes=max_nodes, goal="win")
    assert scored.status.tolist() == decided.status.tolist()
    assert scored.nodes.max() <= max_nodes


def test_columns_can_be_subtracted(tmp_path):
    one, other = (ah.solve_many(range(50), rules) for rules in ("aces-up", "classic"))
    frames = [
        pandas.DataFrame(it.to_dict()).drop(columns=["deal", "status"]) for it in (one, other)
    ]
    ah.solve_to_file(range(50), tmp_path / "out.parquet")
    stored = pandas.read_parquet(tmp_path / "out.parquet")[frames[0].columns]
    assert {kind.kind for kind in [*frames[0].dtypes, *stored.dtypes]} == {"i"}
    assert (
        (one.left - other.left).mean()
        == np.mean(one.left.tolist()) - np.mean(other.left.tolist())
        < 0
    )


def test_a_review_of_a_position_speaks_of_the_position(cli):
    flags = ["--position", "KS AC / KD AD / AH / AS", "--stock", ""]
    assert "This position could not be won" in cli("review", *flags).stdout


def test_a_shortest_line_says_which_of_its_moves_come_after_the_win():
    three = ah.Rules(columns=3, lone_moves=True)
    found = ah.solve(ah.Game.from_position("AC AH / KH / AD AS", "", three), shortest=True)
    assert str(found).endswith("No line is shorter: it has 1 move.")
    found = ah.solve(ah.Game.from_position("AC AH / KH / AD / AS", "", "pysol"), shortest=True)
    assert str(found).endswith("it has 2 moves, of which the last only finishes the game.")


def test_a_stock_has_only_the_sizes_that_its_dealing_leaves(cli, refused):
    game = ah.Game(7, "aces-up")
    start = [
        "solve",
        7,
        "--rules",
        "aces-up",
        "--position",
        game.position,
        "--json",
        "--stock-size",
    ]
    assert "never has 27 cards, but it may have 24 or 28" in refused(*start, 27)
    assert json.loads(cli(*start, 48).stdout)["left"] == 4


@pytest.mark.parametrize(
    "arguments",
    [
        ["odds", "--rules", "aces-up", "--rules", "classic"],
        ["solve", 7, "--rules", "aces-up", "--rules", "classic"],
        ["batch", "--deals", 1, "--player", "greedy", "--player", "expert"],
    ],
)
def test_several_rules_or_players_lead_to_compare(refused, arguments):
    assert "`aceshigh compare`" in refused(*arguments)


def stopped(cli, output, *arguments):
    """Leaves the header and one row of a run, and returns all that it wrote."""
    cli("batch", *arguments, "-o", output)
    whole = output.read_bytes()
    output.write_bytes(b"".join(whole.splitlines(keepends=True)[:2]))
    return whole


def test_a_resumed_run_keeps_its_goal(cli, tmp_path):
    flags = ["--seeds", "7:20", "--rules", "aces-up"]
    whole = stopped(cli, output := tmp_path / "out.csv", *flags, "--goal", "win")
    cli("batch", *flags, "-o", output, "--resume")
    assert output.read_bytes() == whole


def test_a_resumed_run_reads_the_same_column(cli, refused, tmp_path):
    (deals := tmp_path / "deals.csv").write_text("seed,other\n7,7\n8,9\n")
    whole = stopped(cli, output := tmp_path / "out.csv", deals, "--column", "other")
    assert "column 'other', not no column" in refused("batch", deals, "-o", output, "--resume")
    cli("batch", deals, "--column", "other", "-o", output, "--resume")
    assert output.read_bytes() == whole


def test_a_run_that_asked_for_a_column_resumes_with_it(cli, tmp_path):
    (deals := tmp_path / "deals.csv").write_text(f"seed,deck\n7,\n8,{ah.Deal(9)}\n")
    assert "--column" in cli("batch", deals, "-o", output := tmp_path / "out.csv").stderr
    assert cli("batch", deals, "--column", "seed", "-o", output, "--resume").exit_code == 0
    assert [row["deal"] for row in rows(output.read_text())] == ["7", "8"]

import io
import json
import subprocess

import pandas
import pytest

import aceshigh as ah
from batches import ENDLESS, FLAGS, RULES, rows, running


@pytest.mark.parametrize("goal", ["win", "score"])
def test_csv_holds_the_columns_of_results(cli, goal):
    result = cli("batch", "--seeds", "10:300", "--goal", goal, "--moves", *FLAGS)
    expected = ah.solve_many(range(10, 300), RULES, goal=goal, moves=True).to_dict()
    assert result.stdout.startswith("deal,status,left,")
    assert (result.exit_code, result.stderr) == (0, "")
    written = pandas.read_csv(io.StringIO(result.stdout)).fillna({"moves": ""})
    pandas.testing.assert_frame_equal(written, pandas.DataFrame(expected), check_dtype=False)


def test_json_lines_have_string_seeds_nulls_and_lists_of_moves(cli):
    seeds = range(2**64 - 20, 2**64)
    flags = ["--seeds", f"{seeds.start}:{seeds.stop}", "--rules", "aces-up", "--moves"]
    flags += ["--goal", "win"]
    lines = cli("batch", *flags, "--max-nodes", 300, "--format", "jsonl").stdout.splitlines()
    for seed, row in zip(seeds, map(json.loads, lines), strict=True):
        solution = ah.solve(seed, "aces-up", goal="win", max_nodes=300)
        assert (row["deal"], row["status"]) == (str(seed), solution.status)
        assert (row["left"], row["moves"]) == (solution.left, list(map(str, solution.moves)))
    assert any('"left":null' in line for line in lines)


@pytest.mark.parametrize("rules", ["aces-high", "aces-up"])
def test_output_is_the_same_for_any_number_of_threads(cli, rules):
    flags = ["--deals", 300, "--rules", rules, "--moves", "--max-nodes", 2000]
    outputs = {cli("batch", *flags, "--threads", count).stdout_bytes for count in (1, 2, 5)}
    assert len(outputs) == 1
    assert outputs.pop().count(b"\n") == 301


def test_a_spent_budget_is_unknown_with_no_left(cli):
    found = rows(cli("batch", "--deals", 20, "--max-nodes", 1).stdout)
    assert {row["left"] for row in found if row["status"] == "unknown"} == {""}


def test_game_numbers_have_one_spelling(cli):
    text = "PySol:#ms0024\nkpat:24\npysol: #00000000000000032000\n"
    found = rows(cli("batch", "-", "--rules", "aces-up", input=text).stdout)
    assert [row["deal"] for row in found] == ["pysol:ms24", "kpat:24", "pysol:32000"]
    assert found[2]["nodes"] == str(ah.solve("pysol:32000", "aces-up").nodes)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give either FILE"),
        (["deals.txt", "--seeds", "0:5"], "give either FILE"),
        (["no-such-file.txt"], "cannot read no-such-file.txt"),
        (["."], "cannot read ."),
        (["--deals", 5, "--resume"], "--resume needs --output"),
        (["--deals", 5, "--resume", "-o", "out.parquet"], "CSV or JSON Lines"),
        (["--deals", 5, "--resume", "--force", "-o", "out.csv"], "choose one"),
        (["--deals", 5, "-o", "out.xlsx"], "cannot write .xlsx"),
        (["--deals", 5, "-o", "missing/out.csv"], "cannot write missing"),
        (["--deals", 5, "-o", "."], "it is a folder"),
        (["--deals", 5, "--max-nodes", 0], "max_nodes must be"),
    ],
)
def test_bad_flags(refused, arguments, cause):
    assert cause in refused("batch", *arguments)


def test_a_bad_row_stops_the_batch_after_the_rows_above_it(cli):
    result = cli("batch", "-", *FLAGS, input="1\n\n2\nAS 1X\n3\n")
    assert result.exit_code == 2
    assert [row["deal"] for row in rows(result.stdout)] == ["1", "2"]
    assert result.stderr.startswith('aceshigh: the input: line 4: "1X" is not a card')


@pytest.mark.parametrize("lines", ["x 1 x x 2 3 x", "x", "1 x"])
def test_keep_going_marks_bad_rows_and_solves_the_rest(cli, lines):
    lines = lines.split()
    result = cli("batch", "-", "--keep-going", "--moves", *FLAGS, input="\n".join(lines))
    clean = rows(cli("batch", "--deals", 4, "--moves", *FLAGS).stdout)
    assert result.exit_code == 2
    for number, (line, row) in enumerate(zip(lines, rows(result.stdout), strict=True), 1):
        if line == "x":
            assert (row["deal"], row["status"], row["left"]) == ("x", "invalid", "")
            assert f"line {number}:" in result.stderr
        else:
            assert row == clean[int(line)]


def test_copied_text_is_neither_a_formula_nor_markup(cli):
    ids = ["=1+1", "+1", "-1", "@A1", "\t=1", "\x01=1", "a\x1b[31m\nb", 'say "hi"; =1', "#1"]
    lines = [json.dumps({"id": text, "deal": text + "?"}) for text in ids]
    result = cli("batch", "-", "--keep-going", input="\n".join(lines))
    found = rows(result.stdout)
    safe = ["'=1+1", "'+1", "'-1", "'@A1", "'=1", "'=1", "a [31m b", 'say "hi"; =1', "#1"]
    assert [row["id"] for row in found] == safe
    assert [row["deal"] for row in found[:5]] == [f"{text}?" for text in safe[:5]]
    assert "\x1b" not in result.stdout + result.stderr


def test_each_line_of_a_pipe_is_answered_before_the_next_is_sent():
    with running("batch", "-", "--format", "jsonl", *FLAGS, stdin=subprocess.PIPE) as process:
        for seed in ("7", "8"):
            process.stdin.write(f"{seed}\n# that is all for now\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["deal"] == seed
        assert process.communicate() == (b"", b"")


def test_a_closed_pipe_ends_quietly():
    with running("batch", "--seeds", ENDLESS, *FLAGS) as process:
        assert process.stdout.readline().startswith(b"deal,")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)

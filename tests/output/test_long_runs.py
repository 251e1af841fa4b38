import io
import json
import re
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pandas
import polars
import pyarrow.parquet
import pytest

import aceshigh as ah
from aceshigh._output import parquet as parquet_out
from batches import ENDLESS, FLAGS, RULES, posix_only, running, wait_until

TEXT_FILES = ["out.csv", "out.jsonl"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def record(name):
    return json.loads(Path(f"{name}.meta.json").read_text())


def edit_record(name, **changes):
    Path(f"{name}.meta.json").write_text(json.dumps(record(name) | changes))


def cut(name, size):
    """Make a file what it would be if its run had stopped after `size` bytes."""
    whole = Path(name).read_bytes()
    Path(name).write_bytes(whole[:size])
    edit_record(name, complete=False)
    return whole


def size(name):
    return Path(name).stat().st_size if Path(name).exists() else 0


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("out.csv", pandas.read_csv),
        ("out.jsonl", lambda name: pandas.read_json(name, lines=True)),
        ("out.parquet", pandas.read_parquet),
    ],
)
def test_each_format_holds_the_results_beside_a_record(cli, name, read, monkeypatch):
    monkeypatch.setattr(parquet_out, "_GROUP_BYTES", 1)
    result = cli("batch", "--seeds", "5:105", "--max-nodes", 9, "--output", name, *FLAGS)
    assert (result.exit_code, result.output) == (0, "")
    expected = pandas.DataFrame(ah.solve_many(range(5, 105), RULES, max_nodes=9).to_dict())
    pandas.testing.assert_frame_equal(read(name), expected, check_dtype=False)
    facts = record(name)
    assert ah.Rules(**facts["rules"]) == RULES
    assert (facts["goal"], facts["max_nodes"], facts["input"]) == ("score", 9, {"seeds": "5:105"})
    assert (facts["version"], facts["format_version"]) == (ah.__version__, 1)
    assert (facts["complete"], facts["rows"]) == (True, 100)
    assert sorted(path.name for path in Path().iterdir()) == [name, f"{name}.meta.json"]


def test_parquet_keeps_ids_invalid_rows_and_its_own_record(cli):
    text = "id,seed\n=a,1\nb,x\n"
    cli("batch", "-", "--keep-going", "--moves", "-o", "out.parquet", *FLAGS, input=text)
    frame = polars.read_parquet("out.parquet")
    assert frame.select("id", "deal").rows() == [("=a", "1"), ("b", "x")]
    assert frame.select("status", "left").row(1) == ("invalid", None)
    assert json.loads(pyarrow.parquet.read_schema("out.parquet").metadata[b"aceshigh"])["goal"]


def test_parquet_from_a_list_names_deals_as_text():
    assert ah.solve_to_file([5, 2**64 - 1], "out.parquet", RULES) == 2
    assert polars.read_parquet("out.parquet")["deal"].to_list() == ["5", str(2**64 - 1)]


@pytest.mark.parametrize("name", [*TEXT_FILES, "out.parquet"])
def test_nothing_is_overwritten_without_force(cli, refused, name):
    Path(name).write_text("precious " * 1000)
    assert "--force" in refused("batch", "--deals", 5, "--output", name)
    assert "resume" in refused("batch", "--deals", 5, "--output", name, "--resume")
    assert "no deals" in refused("batch", "-", "--output", name, "--force", input="")
    assert "is the input" in refused("batch", name, "--output", name, "--force")
    assert Path(name).read_text() == "precious " * 1000
    assert cli("batch", "--deals", 5, "--output", name, "--force", *FLAGS).exit_code == 0
    assert b"precious" not in Path(name).read_bytes()


def test_a_strangers_file_is_not_taken_for_a_record(refused):
    Path("out.csv.meta.json").write_text("{}")
    assert "not the record of a run" in refused("batch", "--deals", 5, "--output", "out.csv")


@pytest.mark.parametrize("name", TEXT_FILES)
@pytest.mark.parametrize("source", [["--seeds", "8:12"], ["in.csv", "--keep-going"]])
def test_a_run_cut_anywhere_resumes_to_the_same_bytes(cli, name, source):
    Path("in.csv").write_text('id,seed\n"a\nb",1\né,x\n,3\n', encoding="utf-8")
    arguments = ["batch", *source, "--output", name, "--resume", *FLAGS]
    status = cli(*arguments).exit_code
    whole = Path(name).read_bytes()
    ends = [at for at, byte in enumerate(whole) if byte == ord("\n")]
    for kept in {0, 3, *(end + step for end in ends for step in (0, 1, 2))}:
        Path(name).write_bytes(whole[:kept] + b"\0\0\0lost power\n" * (kept % 2 and kept > ends[0]))
        assert cli(*arguments).exit_code == status
        assert Path(name).read_bytes() == whole


def test_resuming_does_not_solve_finished_rows_again():
    ah.solve_to_file(range(100), "out.csv", RULES)
    cut("out.csv", -1)
    reports = []
    ah.solve_to_file(
        range(100), "out.csv", RULES, resume=True, progress=lambda *r: reports.append(r)
    )
    assert reports[0][0] >= 99
    assert reports[-1] == (100, 100)


@posix_only
@pytest.mark.parametrize(("name", "stop"), [("out.csv", "SIGKILL"), ("out.jsonl", "SIGINT")])
def test_a_killed_run_resumes_to_the_same_bytes(cli, refused, name, stop):
    seeds = "".join(f"{seed}\n" for seed in range(3000))
    arguments = ["batch", "-", "--output", name, *FLAGS]
    # Its input stays open, so the run cannot finish before the signal.
    with running(*arguments, stdin=subprocess.PIPE) as process:
        process.stdin.write(seeds[:6000].encode())
        process.stdin.flush()
        wait_until(lambda: size(name) > 1000)
        assert "another run is writing" in refused(*arguments, "--resume", input=seeds)
        process.send_signal(getattr(signal, stop))
        assert process.wait() == (130 if stop == "SIGINT" else -9)
    assert not record(name)["complete"]
    assert cli(*arguments, "--resume", input=seeds).exit_code == 0
    unbroken = cli("batch", "--deals", 3000, "--format", name[4:], *FLAGS)
    assert Path(name).read_bytes() == unbroken.stdout_bytes


@posix_only
def test_a_run_killed_at_full_speed_carries_on_without_a_gap(cli):
    for _ in range(2):
        target = size("out.csv") + 50_000
        with running("batch", "--seeds", ENDLESS, "--output", "out.csv", "--resume", *FLAGS):
            wait_until(lambda target=target: size("out.csv") > target)
    written = Path("out.csv").read_bytes()
    assert cli("batch", "--deals", written.count(b"\n"), *FLAGS).stdout_bytes.startswith(written)


def run_on_a_small_disk(*arguments):
    """Writes fail past 5,000 bytes, part of the way through, as they do on a full disk."""
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))"
    script = f"{limit}; from aceshigh.cli import main; main()"
    command = [sys.executable, "-B", "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@posix_only
def test_a_full_disk_leaves_whole_rows_to_resume_from(cli):
    arguments = ["batch", "--deals", "2000", *FLAGS]
    result = run_on_a_small_disk(*arguments, "--output", "out.csv")
    assert result.returncode == 1
    assert result.stderr.startswith("aceshigh: out.csv: File too large: --resume")
    assert Path("out.csv").read_bytes()[4900:].endswith(b"\n")
    assert cli(*arguments, "--output", "out.csv", "--resume").exit_code == 0
    assert Path("out.csv").read_bytes() == cli(*arguments).stdout_bytes


@posix_only
def test_parquet_appears_whole_or_not_at_all(cli):
    result = run_on_a_small_disk("batch", "--deals", "9000", "-o", "out.parquet", *FLAGS)
    assert (result.returncode, result.stderr) == (1, "aceshigh: out.parquet: File too large\n")
    assert list(Path().iterdir()) == []
    with running("batch", "--seeds", ENDLESS, "--output", "out.parquet", *FLAGS):
        wait_until(Path(".out.parquet.partial").exists)
    assert not Path("out.parquet").exists()
    assert cli("batch", "--deals", 5, "--output", "out.parquet", *FLAGS).exit_code == 0
    assert len(pandas.read_parquet("out.parquet")) == 5
    assert not Path(".out.parquet.partial").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (["--must-fill"], "aces-up with ranks=4, not aces-up with ranks=4, must_fill=true"),
        (["--goal", "win"], "goal score, not win"),
        (["--max-nodes", 5], "not 5"),
        (["--moves"], "nodes,moves"),
        (["--shortest"], "nodes,shortest,moves"),
        (["--format", "jsonl"], "format csv, not jsonl"),
        (["--seeds", "0:51"], "the seeds 0:50, not the seeds 0:51"),
    ],
)
def test_other_settings_are_refused(cli, refused, change, cause):
    arguments = ["batch", "--seeds", "0:50", "--output", "out.csv", *FLAGS]
    cli(*arguments)
    whole = cut("out.csv", 300)
    assert cause in refused(*arguments, "--resume", *change)
    assert Path("out.csv").read_bytes() == whole[:300]


def test_other_input_is_refused(cli, refused):
    flags = ["--output", "out.csv", "--resume", *FLAGS]
    Path("in.txt").write_text("1\n2\n3\n")
    cli("batch", "in.txt", *flags)
    cut("out.csv", -3)
    Path("in.txt").write_text("1\n2\n4\n")
    assert "in.txt differs" in refused("batch", "in.txt", *flags)
    assert "row 2 is not of this input" in refused("batch", "-", *flags, input="1\n22\n3\n")
    assert "more rows than the input" in refused("batch", "-", *flags, input="1\n")
    Path("moved.txt").write_text("1\n2\n3\n")
    assert cli("batch", "moved.txt", *flags).exit_code == 0


def test_a_missing_row_or_record_is_refused(cli, refused):
    arguments = ["batch", "--deals", 9, "--output", "out.csv", "--resume", *FLAGS]
    cli(*arguments)
    lines = Path("out.csv").read_bytes().splitlines(keepends=True)
    Path("out.csv").write_bytes(b"".join(lines[:2] + lines[3:6]))
    assert "is not of this input" in refused(*arguments)
    Path("out.csv.meta.json").unlink()
    assert "out.csv.meta.json is missing" in refused(*arguments)


def test_every_kept_row_is_checked(cli, refused):
    arguments = ["batch", "--deals", 9, "--output", "out.csv", "--resume", *FLAGS]
    cli(*arguments)
    header, first, second, *rest = Path("out.csv").read_bytes().splitlines(keepends=True)
    Path("out.csv").write_bytes(b"".join([header, second, first, *rest]))
    assert "its row 1 is not of this input" in refused(*arguments)


def garbled(line):
    """Copies of a row with one slip each. A changed count of nodes cannot be told."""
    slips = [("unwinnable", "winnable"), ("able", "ble"), (",", ",,"), ("\n", "x\n"), (" ", "")]
    slips += [("xJ", "xA"), ("deal ", ""), ('"deal",', ""), ('"left":', '"left":1'), ("e,", "e,1")]
    yield from {line.replace(old, new, 1) for old, new in slips} - {line}
    yield from (line[:end] + "\n" for end in range(0, len(line) - 1, 9) if line[end - 1] != " ")


@pytest.mark.parametrize("name", TEXT_FILES)
def test_a_kept_row_with_a_garbled_answer_is_refused(name):
    options = {"rules": RULES, "goal": "score", "moves": True, "resume": True}
    ah.solve_to_file(range(9), name, **options)
    lines = Path(name).read_text().splitlines(keepends=True)
    for row in 4, 5:
        at = row - 1 + name.endswith("csv")
        for bad in garbled(lines[at]):
            if not (name.endswith("csv") and bad.count(",") == 6 and bad.endswith(",\n")):
                damaged = "".join([*lines[:at], bad, *lines[at + 1 :]]).encode()
                Path(name).write_bytes(damaged)
                with pytest.raises(ah.InputError, match=f"its row {row} .* is damaged"):
                    ah.solve_to_file(range(9), name, **options)
                assert Path(name).read_bytes() == damaged


@pytest.mark.parametrize("name", TEXT_FILES)
@pytest.mark.parametrize(
    "options", [{"max_nodes": 40}, {"goal": "score"}, {"player": "random"}, {"rules": "pysol"}]
)
def test_every_kind_of_sound_row_is_kept(name, options):
    options = {"rules": "aces-high", "moves": True, "resume": True} | options
    ah.solve_to_file(range(30), name, **options)
    whole = cut(name, -1)
    ah.solve_to_file(range(30), name, **options)
    assert Path(name).read_bytes() == whole


def try_a_second_run(name):
    with pytest.raises(ah.InputError, match="another run is writing it"):
        ah.solve_to_file(range(5), name, RULES, force=True)


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_the_lock_holds_against_a_thread_and_outlasts_a_look_at_the_file(name):
    def look(done, total):
        if done == 9:
            for path in Path().iterdir():
                path.read_bytes()
            with ThreadPoolExecutor() as pool:
                pool.submit(try_a_second_run, name).result()
            with running("batch", "--deals", 5, "--output", name, "--force") as process:
                refusals.append(process.stderr.read())

    refusals = []
    assert ah.solve_to_file(range(9), name, RULES, progress=look) == 9
    assert b"another run is writing it" in refusals[0]
    assert len(getattr(pandas, f"read_{name[4:]}")(name)) == 9


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork")
def test_workers_forked_during_a_run_do_not_keep_its_lock():
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        for _ in range(2):
            assert ah.solve_to_file(range(9), "out.csv", RULES, force=True, executor=pool) == 9


AWKWARD = [("007", str(2**64 - 1)), ("NA", "7"), ("null", str(2**53 + 1)), ("1e3", "x"), ("", "8")]


@pytest.mark.parametrize("name", [*TEXT_FILES, "out.parquet"])
def test_the_documented_line_reads_our_output_back_whole(name):
    table = "id,seed\n" + "".join(f"{id},{seed}\n" for id, seed in AWKWARD)
    deals = ah.read_deals(io.StringIO(table), on_invalid=repr)
    ah.solve_to_file(deals, name, RULES, goal="score")
    page = (Path(__file__).parents[2] / "docs" / "batch.md").read_text(encoding="utf-8")
    (line,) = re.findall(rf'pandas\.read_\w+\(\s*"{name}"[^)]*\)', page)
    frame = eval(line, {"pandas": pandas})
    assert list(zip(frame["id"], frame["deal"], strict=True)) == AWKWARD
    assert frame["left"].isna().tolist() == [seed == "x" for _, seed in AWKWARD]
    assert frame["left"][1] == ah.solve(7, RULES).left


def test_a_draft_that_a_kill_left_is_taken_over(cli):
    Path(".out.csv.meta.json.partial").write_text("x" * 5000)
    assert cli("batch", "--deals", 5, "--output", "out.csv", *FLAGS).exit_code == 0
    assert record("out.csv")["rows"] == 5
    assert sorted(path.name for path in Path().iterdir()) == ["out.csv", "out.csv.meta.json"]


def test_a_run_stopped_by_a_bad_row_resumes_once_that_is_mended(cli):
    arguments = ["batch", "in.txt", "--output", "out.csv", "--resume", *FLAGS]
    Path("in.txt").write_text("0\n1\ntwo\n3\n")
    assert cli(*arguments).exit_code == 2
    Path("in.txt").write_text("0\n1\n2\n3\n")
    assert cli(*arguments).exit_code == 0
    assert Path("out.csv").read_text() == cli("batch", "--deals", 4, *FLAGS).stdout


# A stored format is a promise: this record must stay resumable as it stands.
FIRST_FORMAT = """{
  "format_version": 1, "package": "aceshigh", "version": "0.0.1", "rules_name": "aces-high",
  "rules": {"columns": 4, "ranks": 13, "dealing": "card", "fill": "any",
            "must_discard": true, "must_fill": false, "lone_moves": false},
  "goal": "win", "max_nodes": 1, "default_budget": true, "player": "perfect",
  "input": {"seeds": "0:30"}, "format": "csv",
  "columns": ["deal", "status", "left", "left_min", "left_max", "nodes"], "complete": false
}"""


def test_an_earlier_versions_run_is_continued_with_its_budget(cli, refused):
    begun = "deal,status,left,left_min,left_max,nodes\n0,unknown,,0,48,12345\n"
    Path("out.csv").write_text(f"{begun}1,unk", newline="")
    Path("out.csv.meta.json").write_text(FIRST_FORMAT)
    arguments = ["batch", "--deals", 30, "--output", "out.csv", "--resume"]
    assert cli(*arguments).exit_code == 0
    rest = cli("batch", "--seeds", "1:30", "--max-nodes", 1).stdout.partition("\n")[2]
    assert Path("out.csv").read_text() == begun + rest
    assert (record("out.csv")["version"], record("out.csv")["resumed_by"]) == (
        "0.0.1",
        ah.__version__,
    )
    edit_record("out.csv", format_version=2)
    assert "upgrade" in refused(*arguments)

"""`read_results` and `odds --results` give what the run found, or say why they cannot."""

import json
import pickle
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq
import pytest

import aceshigh as ah
from batches import FLAGS, RULES

RELEASE = Path(__file__).parents[1] / "data" / "release"
IDS = ["007", "=1+1", "-5", 'say "hi", Zoë', "NA", ""]

each_format = pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.parquet"])
each_text = pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def first_move(view):
    return view.legal_moves()[0]


def change_record(name, without=(), **changes):
    path = Path(f"{name}.meta.json")
    fields = json.loads(path.read_text()) | changes
    path.write_text(json.dumps({key: it for key, it in fields.items() if key not in without}))


def change_text(name, change):
    Path(name).write_bytes(change(Path(name).read_bytes()))


@each_format
@pytest.mark.parametrize(
    ("deals", "rules", "options"),
    [
        (range(2**64 - 50, 2**64), RULES, {"moves": True}),
        (range(50), ah.Rules("classic", ranks=4, must_fill=False), {"shortest": True}),
        (range(50), "aces-up", {"goal": "win", "max_nodes": 300}),
        (range(50), RULES, {"player": first_move, "moves": True}),
        (range(1, 5), None, {"numbers": "kpat", "goal": "win"}),
        ([9, 3, 2**63], RULES, {}),
        (ah.decks(range(5), RULES), RULES, {}),
        (["7 after x8D x2D", "KH AC / _ / AD / AS stock KS AH 2C 3C"], "aces-up", {}),
        ({"id": IDS, "seed": range(len(IDS))}, RULES, {}),
    ],
)
def test_results_come_back_as_they_were_found(name, deals, rules, options):
    ah.solve_to_file(deals, name, rules, **options)
    found, solved = ah.read_results(name), ah.solve_many(deals, rules, **options)
    assert found == solved == pickle.loads(pickle.dumps(found))
    assert (repr(found), found.moves) == (repr(solved), solved.moves)
    assert found.odds().to_dict() == solved.odds().to_dict()


@each_format
@pytest.mark.parametrize("source", [["--seeds", "5:30005"], ["decks.txt"]])
def test_the_odds_are_those_of_the_same_deals(cli, name, source):
    Path("decks.txt").write_text("".join(f"{ah.Deal.from_seed(it, 4)}\n" for it in range(40)))
    cli("batch", *source, *FLAGS, "-o", name)
    for asked, goal in ([], "score"), ([*FLAGS, "--json"], "score"), (["--goal", "win"], "win"):
        found = cli("odds", "--results", name, *asked)
        assert found.stdout == cli("odds", *source, *FLAGS, "--goal", goal, *asked).stdout
        assert (found.exit_code, found.stderr) == (0, "")


@each_format
def test_invalid_rows_are_kept_but_not_counted(cli, name):
    Path("deals.csv").write_text('seed\n7\n"=oops, é"\n8\n', encoding="utf-8")
    cli("batch", "deals.csv", "--keep-going", *FLAGS, "-o", name)
    deals = ah.read_deals("deals.csv", on_invalid=lambda _: None)
    assert ah.read_results(name) == ah.solve_many(deals, RULES)
    found = cli("odds", "--results", name, "--json")
    assert json.loads(found.stdout)["deals"] == 2
    assert found.stderr == f"aceshigh: invalid rows are left out: {name} has 1\n"


@pytest.mark.parametrize("name", ["out.jsonl", "out.parquet"])
def test_formats_that_keep_every_id_give_it_back(name):
    ah.solve_to_file({"id": (ids := ["'=1", "a\r\nb", "c"]), "seed": [1, 2, 3]}, name, RULES)
    assert ah.read_results(name).to_dict()["id"] == ids


def test_a_plot_needs_scores_which_a_player_always_has(cli, refused):
    cli("batch", "--deals", 20, *FLAGS, "--goal", "win", "-o", "solved.csv")
    assert "--goal score" in refused("odds", "--results", "solved.csv", "--plot", "a.svg")
    cli("batch", "--deals", 20, *FLAGS, "--goal", "win", "--player", "greedy", "-o", "played.csv")
    assert "The mean is" in cli("odds", "--results", "played.csv", "--plot", "a.svg").stdout
    assert "greedy" in Path("a.svg").read_text(encoding="utf-8")


def test_flags_that_ask_another_question_are_refused(refused):
    ah.solve_to_file(range(5), "out.csv", RULES)
    flags = ["--deals=5", "--seeds=0:5", "--precision=1%", "--player=greedy", "--max-nodes=9"]
    for flag in [*flags, "--reverse", "--numbers=kpat", "--column=deal", "--scheduler=", "FILE"]:
        assert refused("odds", "--results", "out.csv", flag).endswith(flag.split("=")[0])
    for flag in "--rules=aces-up", "--lone-moves":
        assert f"under {RULES}, not" in refused("odds", "--results", "out.csv", flag)


@each_text
def test_an_unfinished_run_says_so(cli, name):
    ah.solve_to_file(range(10), name, RULES)
    change_record(name, ["rows", "sha256"], complete=False)
    change_text(name, lambda text: text[:-3])
    with pytest.warns(UserWarning, match="unfinished run: these are only its first 9 rows"):
        assert ah.read_results(name) == ah.solve_many(range(9), RULES)
    found = cli("odds", "--results", name, "--json")
    assert json.loads(found.stdout)["seeds"] == "0:9"
    assert "unfinished" in found.stderr
    change_text(name, lambda _: b"")
    assert cli("odds", "--results", name).stderr.endswith("odds need at least one deal\n")


@each_text
@pytest.mark.parametrize("without", [[], ["sha256"]])
def test_a_text_that_windows_saved_again_is_the_same(name, without):
    ah.solve_to_file(range(10), name, RULES, moves=True)
    change_record(name, without)
    change_text(name, lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
    assert ah.read_results(name) == ah.solve_many(range(10), RULES, moves=True)


def swapped(text):
    *lines, one, other = text.splitlines(keepends=True)
    return b"".join([*lines, other, one])


@each_text
@pytest.mark.parametrize(
    ("change", "cause", "without_digest"),
    [
        (lambda text: text[:-2], "cut, filtered or added to: it has 9 whole rows, not 10", None),
        (lambda text: text.replace(b"nodes", b"work"), "other columns: deal,status,", None),
        (lambda text: text.replace(b"unwinnable", b"winnable"), "SHA-256", "was edited"),
        (lambda text: text.replace(b"x2", b"y2"), "SHA-256", "its row 1 was edited"),
        (swapped, "SHA-256", "its row 9 was edited, moved by sorting"),
    ],
)
def test_a_changed_file_is_refused(refused, name, change, cause, without_digest):
    ah.solve_to_file(range(10), name, "aces-up", moves=True)
    change_text(name, change)
    assert cause in refused("odds", "--results", name)
    change_record(name, ["sha256"])
    assert (without_digest or cause) in refused("odds", "--results", name)


def test_a_file_needs_a_sound_record(refused):
    assert "no such file" in refused("odds", "--results", "out.csv")
    damage = {"rules": 3, "goal": "x", "columns": ["deal"], "input": {"seeds": "-1:"}}
    for key, value in [*damage.items(), ("format_version", 2)]:
        ah.solve_to_file(range(3), "out.csv", RULES, force=True)
        change_record("out.csv", **{key: value})
        assert "record of out.csv is damaged" in refused("odds", "--results", "out.csv"), key
    Path("out.csv.meta.json").write_text("{")
    assert "record of out.csv is damaged" in refused("odds", "--results", "out.csv")
    Path("out.csv.meta.json").unlink()
    assert refused("odds", "--results", "out.csv").endswith("out.csv.meta.json is missing")


def test_parquet_holds_its_own_record(refused):
    for deals, name in (range(9), "run.parquet"), ([5, 3], "list.parquet"):
        ah.solve_to_file(deals, name, RULES)
        Path(f"{name}.meta.json").unlink()
    assert ah.read_results("run.parquet") == ah.solve_many(range(9), RULES)
    with pytest.warns(UserWarning, match="nothing shows that list.parquet still has all its rows"):
        assert ah.read_results("list.parquet") == ah.solve_many([5, 3], RULES)
    pq.write_table(pq.read_table("run.parquet")[:5], "some.parquet")
    assert "it has 5 whole rows, not 9" in refused("odds", "--results", "some.parquet")
    pd.read_parquet("run.parquet").to_parquet("frame.parquet")
    assert "has no record" in refused("odds", "--results", "frame.parquet")
    change_text("run.parquet", lambda data: data[:-9])
    assert "no usable Parquet file" in refused("odds", "--results", "run.parquet")


@pytest.mark.parametrize("record", sorted(RELEASE.glob("*.meta.json")), ids=lambda it: it.name)
def test_the_runs_of_every_release_open(record, recwarn):
    path, facts = Path(str(record).removesuffix(".meta.json")), json.loads(record.read_text())
    found = ah.read_results(path)
    assert len(recwarn) == (not facts["complete"])
    assert (str(found.rules), found.player) == (facts["rules_name"], facts["player"])
    assert len(found) == facts.get("rows") or not facts["complete"]
    if path.suffix == ".parquet":
        assert found.status.tolist() == pq.read_table(path)["status"].to_pylist()
    else:
        lines = path.read_bytes().split(b"\n")[path.suffix == ".csv" : -1]
        for status, line in zip(found.status, lines, strict=True):
            assert f",{status},".encode() in line or f'"status":"{status}"'.encode() in line

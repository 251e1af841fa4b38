"""What was written against versions 0.1.0 to 0.3.0, or by them, keeps working."""

import csv
import inspect
import json
import shutil
from functools import reduce
from pathlib import Path

import pytest

import aceshigh as ah
from aceshigh.cli import main

RELEASE = Path(__file__).parent / "data" / "release"


def listed(name):
    return {line.split()[0]: line.split()[1:] for line in (RELEASE / name).read_text().splitlines()}


def test_the_released_names_and_arguments_remain():
    """In names.txt, an argument that may be left out ends in =."""
    for name, arguments in listed("names.txt").items():
        assert name.split(".")[0] in ah.__all__
        value = reduce(getattr, name.split("."), ah)
        if arguments:
            now = inspect.signature(value).parameters.values()
            now = [p for p in now if p.name != "self" and p.kind is not p.VAR_KEYWORD]
            spelled = [p.name + "=" * (p.default is not p.empty) for p in now]
            assert spelled[: len(arguments)] == arguments, name
            assert all(later.endswith("=") for later in spelled[len(arguments) :]), name


def test_the_released_flags_remain():
    for name, flags in listed("flags.txt").items():
        options = main.get_command(None, name).params
        assert set(flags) <= {flag for each in options for flag in each.opts + each.secondary_opts}


@pytest.mark.parametrize(
    ("name", "rules", "position"),
    [
        ("seed", "aces-up", "9D KC / 7S 3C / 5S / KD"),
        ("game-number", "pysol", "2D / 5H 7H / QC AH / 5D 7S"),
        ("deck", "aces-high with columns=3, ranks=2", "AC / KD / KS"),
        ("real-deck", "aces-up", "9D / 7S / _ / _"),
        ("position", "pysol with must_discard=true", "KS / AC / KD AD / AH AS"),
        ("joined", "aces-up", "AC / AD / AH / AS"),
        (
            "cell",
            "classic with must_discard=false, lone_moves=true, cell=true",
            "_ / 7S / 8D / 2D [9D]",
        ),
    ],
)
def test_released_saves_open_whole(name, rules, position, tmp_path):
    path = RELEASE / f"{name}.save.json"
    saved = ah.SavedGame.read(path)
    assert (str(saved.rules), str(saved.game.position)) == (rules, position)
    saved.write(tmp_path / "again.json")
    again, stored = (json.loads(file.read_text()) for file in (tmp_path / "again.json", path))
    assert again.pop("rules").items() >= stored.pop("rules").items()
    assert again == stored


@pytest.fixture
def beside_stopped_runs(tmp_path, monkeypatch):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def verdicts(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        rows = map(json.loads, file) if name.endswith("jsonl") else csv.DictReader(file)
        return [(row["deal"], row["status"], row["left"]) for row in rows]


@pytest.mark.usefixtures("beside_stopped_runs")
@pytest.mark.parametrize(
    ("output", "source", "count"),
    [
        ("seeds.out.csv", ["--seeds", "5:45", "--moves"], 40),
        ("deals.out.csv", ["deals.csv", "--keep-going"], 14),
        ("deals.out.jsonl", ["deals.csv", "--keep-going"], 14),
        # Today its scores would be taken for ids, but a run keeps its columns.
        ("scored.out.csv", ["scored.csv"], 6),
    ],
)
def test_released_runs_resume(cli, output, source, count):
    arguments = ["batch", *source, "--rules", "aces-up", "--goal", "score"]
    kept = Path(output).read_bytes().rpartition(b"\n")[0]
    cli(*arguments, "--output", output, "--resume")
    cli(*arguments, "--output", f"anew.{output}")
    assert Path(output).read_bytes().startswith(kept)
    assert verdicts(output) == verdicts(f"anew.{output}")
    record = json.loads(Path(f"{output}.meta.json").read_text())
    assert (record["complete"], record["rows"]) == (True, count)


@pytest.mark.usefixtures("beside_stopped_runs")
@pytest.mark.parametrize(
    ("output", "arguments", "goal"),
    [
        ("win.out.csv", ["--seeds", "5:25", "--rules", "aces-up"], "win"),
        ("shortest.out.jsonl", ["--seeds", "5:11", "--rules", "classic", "--shortest"], "score"),
        ("numbers.out.csv", ["numbers.csv", "--column", "Nummer"], "win"),
        ("greedy.out.csv", ["--seeds", "0:60", "--player", "greedy"], "win"),
        ("games.out.csv", ["games.csv", "--rules", "aces-up", "--beneath", "--moves"], "score"),
        ("cell.out.jsonl", ["--seeds", "1:7", "--numbers", "kpat", "--cell"], "win"),
    ],
)
def test_released_runs_keep_the_goal_that_they_began_with(cli, output, arguments, goal):
    assert cli("batch", *arguments, "--output", output, "--resume").exit_code == 0
    cli("batch", *arguments, "--goal", goal, "--output", f"anew.{output}")
    assert [row[:2] for row in verdicts(output)] == [row[:2] for row in verdicts(f"anew.{output}")]
    assert json.loads(Path(f"{output}.meta.json").read_text())["goal"] == goal


@pytest.mark.usefixtures("beside_stopped_runs")
def test_a_run_of_an_expert_that_played_differently_is_not_carried_on(refused):
    before = Path("expert.out.csv").read_bytes()
    arguments = ["--seeds", "0:200", "--player", "expert", "-o", "expert.out.csv", "--resume"]
    assert "does not play as it did" in refused("batch", *arguments)
    assert Path("expert.out.csv").read_bytes() == before


def without_switch(name, switch):
    fields = json.loads(Path(name).read_text())
    del fields["rules"][switch]
    Path(name).write_text(json.dumps(fields))


@pytest.mark.usefixtures("beside_stopped_runs")
def test_stored_rules_that_lack_a_switch_take_its_default(cli, refused):
    without_switch("seed.save.json", "lone_moves")
    assert ah.SavedGame.read("seed.save.json").rules == ah.PRESETS["aces-up"]
    without_switch("seeds.out.csv.meta.json", "must_fill")
    arguments = ["batch", "--seeds", "5:45", "--moves", "--goal", "score", "--rules", "aces-up"]
    arguments += ["--output", "seeds.out.csv", "--resume"]
    assert "the rules aces-up, not classic" in refused(*arguments, "--must-fill")
    assert cli(*arguments).exit_code == 0

"""The main job, run through the `aceshigh` command installed beside this interpreter."""

import csv
import json
import subprocess
import sysconfig
from pathlib import Path

COMMAND = Path(sysconfig.get_path("scripts")) / "aceshigh"
ANSWERS = Path(__file__).parent.parent / "tests" / "data" / "answers.csv"
RATES = [
    ("aces-up", "perfect", 0.2369),
    ("aces-high", "perfect", 0.883),
    ("aces-high", "expert", 0.33),
]


def aceshigh(*arguments, input=None):
    command = [COMMAND, *arguments]
    return subprocess.check_output(command, input=input, encoding="utf-8")


def check_odds():
    print(aceshigh("odds", "--deals", "2000"))
    for rules, player, rate in RATES:
        flags = ["--rules", rules, "--player", player, "--deals", "2000"]
        odds = json.loads(aceshigh("odds", "--json", *flags))
        assert abs(odds["rate"] - rate) < 0.05, (rules, player, odds)


def check_known_answers():
    with ANSWERS.open() as file:
        known = [row for row in csv.DictReader(file) if row["rules"] == "aces-up"]
    known = [row for row in known if row["ranks"] == "13"][:100]
    decks = "\n".join(row["deck"] for row in known)
    output = aceshigh("batch", "-", "--rules", "aces-up", "--goal", "score", input=decks)
    found = [row["left"] for row in csv.DictReader(output.splitlines())]
    assert len(found) == 100
    assert found == [row["left"] for row in known]


def check_a_solution_replays():
    solution = json.loads(aceshigh("solve", "7", "--json"))
    replayed = json.loads(aceshigh("replay", "7", *solution["moves"], "--json"))
    assert replayed["left"] == solution["left"]


if __name__ == "__main__":
    print(aceshigh("--version"), end="")
    check_odds()
    check_known_answers()
    check_a_solution_replays()

"""Ordinary inputs are never answered for deals or rules that the user did not mean."""

import io
import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas
import polars
import pyarrow
import pytest

import aceshigh as ah
from batches import LineByLine, posix_only, rows
from games import random_rules

KINDS = Path(__file__).parent.parent / "data" / "kinds"
DEALS = [ah.Deal(7), ah.Deal(8)]
A, B = map(str, DEALS)
PILES = [A.split()[column::4] for column in range(4)]
NO_SEEDS = "no column holds cards or is named as seeds"
IN_PILES = "lie in piles"


def test_those_files_with_other_flags(cli, refused):
    for name in "piped-results.csv", "found-short.csv":
        assert refused("batch", KINDS / name).endswith("name them with --rules")
    switched = ah.solve_many(ah.read_deals(KINDS / "switches.csv"))
    assert switched.rules == ah.Rules(columns=5, must_fill=True)
    log = cli("batch", KINDS / "pysol-log.txt", "--column", "Game number", "--numbers", "pysol")
    numbers = "ms1 ms102 48151623421234567890 ms123456 ms31999 ms24 32000"
    assert [row["deal"] for row in rows(log.stdout)] == [f"pysol:{n}" for n in numbers.split()]


def read(text, **options):
    return ah.read_deals(io.StringIO(text), **options)


def numbered(deal, form, ace=14):
    suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
    return [form.format(ace if it.is_ace else it.rank + 2, suits[it.suit]) for it in deal]


FRAME = pandas.DataFrame({"seed": [7, 8], "final note": ["a b", ""], "Best score": [31, 12]})
READ = [
    str(FRAME),
    FRAME.to_string(index=False),
    FRAME[["final note", "Best score", "seed"]].to_string(),
    FRAME.rename(columns={"seed": "Random seed"}).to_string(),
    pandas.DataFrame({"Game no": [1, 2], "deck": [A, B], "Best score": [31, 12]}).to_string(),
    "Player name  Seed  Score\nAnn Lee      7     31\n             8     12",
    "Game no Seed Score\n1       7    31\n2       8    12",
    "seed  score\n7  31\n8  12",
    "player  seed  score\nann     7     40\nbob  8  41",
    "player  seed  score\nann     7     40\nbobby 8 41",
    "seed,table\n7,9D / _ / _ / _\n8,",
    "seed,variant,columns\n7,aces-high,4\n8,Aces High,",
    "seed,mode,deal_note\n7,open,short\n8,blitz,",
    "name,seed\nSummer,7\nCountess,8",
    "\n".join(" ".join(numbered(deal, "{}{:.1}")) for deal in DEALS),
    "\n".join(["rank,suit", *(card for deal in DEALS for card in numbered(deal, "{},{}"))]),
    "\n".join(["pile,card", *(f"{at % 4},{card}" for at, card in enumerate(f"{A} {B}".split()))]),
]


@pytest.mark.parametrize("text", READ, ids=range(len(READ)))
def test_relatives_that_are_read(text):
    assert list(read(text)) == DEALS


REFUSED = [
    ("Name    Seed  Score\nAnn           31", "the row has no deal"),
    ("Game no Seed Score\n1 7 31", "is not a"),
    ("My seeds\n7 8", "is not a deal"),
    ("seed_count,wins\n1000,28", NO_SEEDS),
    ("nodes\n624\n2383", NO_SEEDS),
    (f"seed,dealt cards\n101,{'ab' * 26}", 'in "dealt cards"'),
    ("seed,deck_code\n" + "7,\n" * 300 + f"101,{'01' * 52}", 'line 302: in "deck_code"'),
    ("name,seed\nMon,7\nGrand Total,7", "line 3: this row is a total"),
    ("seed,name\n7,Mon\n9,Tue\n8,Mean", "line 4: this row is a total"),
    ("seed,table\n7,9D / 7S / _ / _", '"table" may give the position'),
    ("seed,game\n" + "7,\n" * 300 + "8,pysol", 'line 302: "game" may give the rules'),
    ("seed,variant\n7,classic\n8,NA", '"variant" may give the rules'),
    ("seed,played\n7,deal\n8,-", '"played" may give the moves'),
    ("player    seed  score\nann       7     40\nplayer 2  8", "out of its column"),
    ("who   seed  score  rank\nann   7     40     1\nal  8  41", "out of its column"),
    ("# rules: classic\n7\n# rules: pysol\n8", "line 3: this game is played under pysol"),
    ("seed,dealing\n7,sideways", "not a known way of dealing"),
    (json.dumps({"variant": "classic", "seeds": [7, 8]}), '"variant" may give the rules'),
    (json.dumps(PILES), IN_PILES),
    (json.dumps({"deck": list(map(" ".join, PILES))}), IN_PILES),
    (json.dumps([{"pile": n, "cards": pile} for n, pile in enumerate(PILES)]), IN_PILES),
    ("\n".join(["n,card", *(f"{n},{it}" for n in range(4) for it in PILES[n])]), "pile"),
    (" / ".join(map(" ".join, PILES)), IN_PILES),
    (" ".join(numbered(DEALS[0], "{}{}", ace=1)), '"1Clubs" is not a card'),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_relatives_that_are_refused(text, cause):
    for deals in read(text), ah.read_deals(LineByLine(text.encode())):
        with pytest.raises(ah.InputError) as refusal:
            list(deals)
        assert cause in str(refusal.value)


def test_piles_and_numbered_ranks_in_python():
    with pytest.raises(ah.InputError, match=IN_PILES):
        ah.Deal(PILES)
    assert ah.Deal(numbered(DEALS[0], "{} of {}")) == DEALS[0]
    with pytest.raises(ah.InputError, match="not a card"):
        ah.Card("13S")


@pytest.mark.parametrize(
    "deals",
    [
        read("seed,rules.columns,rules.must_fill\n7,5.0,yes"),
        read(json.dumps({"columns": 5, "must_fill": True, "seeds": [7]})),
        pandas.json_normalize([{"seed": 7, "rules": {"columns": 5, "must_fill": True}}]),
    ],
    ids=range(3),
)
def test_switches_are_part_of_a_rows_rules(deals):
    assert ah.solve_many(deals).rules == ah.Rules(columns=5, must_fill=True)


def test_a_chosen_column_is_all_that_is_read():
    assert list(read("seed,variant,columns\n7,classic,5\n8,open,9", column="seed")) == DEALS


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_found_deals_are_read_back_under_their_rules(cli, flags):
    rules = ah.Rules("aces-up", ranks=8, beneath=True)
    found = cli("deal", "--winnable", "--count", 3, "--rules", str(rules), *flags).stdout
    results = ah.solve_many(read(found))
    assert (results.rules, results.left.tolist()) == (rules, [0, 0, 0])
    assert flags or list(rows(found)[0])[-2:] == ["band", "rules"]


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.parquet"])
def test_a_record_counts_only_for_the_file_that_it_fits(cli, refused, tmp_path, name):
    ah.solve_to_file(range(7, 9), path := tmp_path / name, "aces-up")
    assert ah.solve_many(ah.read_deals(path)).left.tolist() == [4, 9]
    path.write_text(cli("batch", "--seeds", "7:9", "--rules", "classic").stdout)
    assert refused("batch", path).endswith("name them with --rules")
    path.write_text("7\n8\n")
    assert ah.solve_many(ah.read_deals(path)).rules == ah.Rules()


def test_parquet_results_bring_their_rules_down_a_pipe():
    ah.solve_to_file(range(7, 9), file := io.BytesIO(), "aces-up", format="parquet")
    assert ah.solve_many(ah.read_deals(io.BytesIO(file.getvalue()))).left.tolist() == [4, 9]


def test_a_masked_value_is_a_blank():
    seeds = np.ma.masked_array([7, 8], [False, True])
    for deals in seeds, {"seed": seeds}, ah.read_deals(seeds):
        with pytest.raises(ah.InputError, match="the row has no deal"):
            ah.solve_many(deals)


def test_one_short_deck_of_indexes_gets_one_message():
    indexes = list(bytes(ah.Deal.from_seed(7, 8)))
    forms = [
        indexes,
        np.array(indexes),
        read(json.dumps(indexes)),
        read(" ".join(map(str, indexes))),
    ]
    for deals in *forms, read("\n".join(map(str, indexes))):
        for rules in None, ah.Rules(ranks=8):
            if isinstance(deals, ah.DealFile):
                deals._file.seek(0)
            with pytest.raises(ah.InputError, match="could be seeds, or the cards of one deck"):
                ah.solve_many(deals, rules)


def test_a_save_is_one_game_to_every_command(cli, tmp_path):
    rules = ah.Rules("classic", must_fill=False, beneath=True, columns=4)
    start = {"position": "AS 6C / AC AH / _ / AD", "unseen": "5D 8S KD 6S"}
    saved = ah.SavedGame(rules, "5D 8S KD 6S", "AH-3 x6C deal", True, **start)
    saved.write(path := tmp_path / "save.json")
    results = ah.solve_many(ah.read_deals(path))
    assert results.left.tolist() == [json.loads(cli("solve", path, "--json").stdout)["left"]]
    assert str(results.rules) == str(ah.SavedGame.read(path).rules) == str(rules)


def test_frames_of_indexes_of_every_type():
    eager = polars.DataFrame(ah.decks([7, 8]))
    for frame in eager, eager.lazy(), eager.to_arrow(), eager.to_pandas().convert_dtypes():
        assert ah.solve_many(frame, "aces-up").left.tolist() == [4, 9]


def test_a_column_name_may_repeat():
    def table(names, *columns):
        return pyarrow.table([[7, 8], *columns], names)

    views = pyarrow.array(["a", "b"], pyarrow.string_view())
    assert list(ah.read_deals(table(["seed", "x", "x"], [1, 2], views))) == DEALS
    for frame in (twice := table(["seed", "seed"], [1, 2])), twice.to_pandas():
        with pytest.raises(ah.InputError, match='"seed" and "seed" give different deals'):
            ah.solve_many(frame)


def test_the_decks_of_a_long_frame_are_those_of_its_seeds():
    seeds = np.arange(20_000) * 3
    frame = pandas.DataFrame({"score": seeds / 2, "id": seeds + 1, "seed": seeds})
    assert np.array_equal(ah.decks(frame), ah.decks(seeds))
    with pytest.raises(ah.InputError, match="row 20000"):
        ah.decks({"seed": np.append(seeds[1:], -1)})


@posix_only
def test_standard_input_is_read_from_where_it_stands(tmp_path):
    (path := tmp_path / "deals.txt").write_text("7\n8\n")
    command = [sys.executable, "-m", "aceshigh", "batch", "/dev/stdin", "-o", tmp_path / "out.csv"]
    with path.open() as file:
        subprocess.run(command, stdin=file, check=True)
    record = json.loads((tmp_path / "out.csv.meta.json").read_text())
    assert (record["rows"], record["input"]["file"]) == (2, "-")


@pytest.mark.parametrize(
    ("arguments", "subject"),
    [
        ([24, "--rules", "pysol"], "seed 24, from its start"),
        (["pysol:24", "deal"], "pysol:24, after move 1 (deal)"),
    ],
)
@pytest.mark.parametrize("command", ["solve", "analyze", "hint", "review", "replay"])
def test_an_answer_says_what_it_is_about(cli, command, arguments, subject):
    assert f"For {subject}." in cli(command, *arguments).stdout.splitlines()[:2]


def test_a_table_that_the_deal_cannot_give_is_refused(refused):
    flags = ["solve", "pysol:24", "--stock-size", 44, "--position"]
    assert "cannot lie there" in refused(*flags, "2D / 7H 5H / AH QC / 7S 5D")
    assert "AH is missing" in refused(*flags, "2D / 5H 7H / QC / 5D 7S")
    assert "QC cannot have been discarded" in refused(*flags, "2D / 5H 7H / AH / 5D 7S")


def test_no_table_that_play_reaches_is_refused():
    for seed in range(300):
        rng = random.Random(seed)
        rules = random_rules(rng, rng.choice([4, 7, 13]))
        game = ah.Game(seed, rules)
        for _ in range(rng.randrange(6 * rules.ranks)):
            game.play_all([] if game.over else [rng.choice(game.legal_moves())])
        assert pickle.loads(pickle.dumps(game)) == game
        game._check_reachable(ah.Deal.from_seed(seed, rules.ranks))


def test_a_finished_parquet_file_survives_a_failed_rename(tmp_path, monkeypatch):
    def fail(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(os, "replace", fail)
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(OSError, match=r"kept as .*\.out\.parquet\.partial"):
        ah.solve_to_file(range(9), tmp_path / "out.parquet")
    assert len(pandas.read_parquet(tmp_path / ".out.parquet.partial")) == 9


@posix_only
def test_force_follows_a_link_to_a_parquet_file(tmp_path):
    ah.solve_to_file(range(3), target := tmp_path / "real.parquet")
    (link := tmp_path / "link.parquet").symlink_to(target)
    ah.solve_to_file(range(9), link, force=True)
    assert (link.is_symlink(), len(pandas.read_parquet(target))) == (True, 9)


def test_a_full_disk_advises_no_resume_for_parquet(cli, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    ah.solve_to_file(range(3), path := tmp_path / "out.parquet")
    monkeypatch.setattr(os, "fsync", fail)
    message = cli("batch", "--deals", 9, "-o", path, "--force").stderr
    assert message == f"aceshigh: {path}: No space left on device\n"


@pytest.mark.parametrize("title", ["Rules: aces-up", "# rules = Aces Up", "rules,aces-up\n"])
def test_rules_in_a_title_are_those_of_the_rows(title, tmp_path):
    text = f"{title}\nseed,score\n7,1\n8,2"
    cells = pandas.DataFrame([f"{line},".split(",")[:2] for line in text.splitlines()])
    cells.to_excel(tmp_path / "deals.xlsx", header=False, index=False)
    for deals in read(text), ah.read_deals(tmp_path / "deals.xlsx"):
        assert ah.solve_many(deals).left.tolist() == [4, 9]
    with pytest.raises(ah.InputError, match="played under aces-up, not classic"):
        ah.solve_many(read(text), "classic")
    assert ah.solve_many(read(text, column="seed"), "classic").rules == ah.Rules("classic")

"""The four rules of docs/input.md: no row is dropped or invented, and no number is guessed at."""

import csv
import datetime
import decimal
import io
import json
import pickle
import random
from pathlib import Path

import numpy as np
import pandas
import polars
import pyarrow
import pyarrow.feather
import pyarrow.parquet
import pytest

import aceshigh as ah
from batches import LineByLine, rows

KINDS = Path(__file__).parent.parent / "data" / "kinds"
DEALS = [ah.Deal(7), ah.Deal(8)]
A, B = map(str, DEALS)
# The scores that each file gives, and what its message must say if it has one.
OUTCOMES = {
    "ace-fourteen.jsonl": ("4 9", None),
    "aligned.txt": ("4 9", None),
    "average.csv": ("4 9", "line 4: this row is a total"),
    "coded.csv": ("", 'in "deck_code"'),
    "counted.csv": ("4 9", None),
    "counts.csv": ("", "no column holds cards or is named as seeds"),
    "diary.csv": ("", '"date", "year", "result": choose one with --column'),
    "ditto.csv": ("", "line 2: a quoted cell is never closed"),
    "emoji.txt": ("4 9", None),
    "formula.xlsx": ("4", 'row 3: "=A2+1" is not a deal'),
    "found-short.csv": ("", "the deck has 8 ranks"),
    "games.jsonl": ("9 22", None),
    "hash-labels.txt": ("4 9 4", None),
    "hashes.csv": ("", '"score", "game": choose one with --column'),
    "indexed.parquet": ("4 9", None),
    "joined-words.txt": ("4 9", None),
    "lone-left.csv": ("", "no column holds cards or is named as seeds"),
    "not-available.csv": ("4", 'line 3: "#N/A" is not a deal'),
    "notes.xlsx": ("", "no sheet holds cards or is named as seeds"),
    "numbers-above.txt": ("", "line 1: a bare number among decks"),
    "pandas-header.csv": ("", "line 1: a bare number among decks"),
    "piles.json": ("", "lie in piles"),
    "piped-results.csv": ("4 9", None),
    "played.csv": ("", '"moves_played" may give the moves'),
    "positions.csv": ("9 22", None),
    "printed-frame.txt": ("4 9", None),
    "pysol-log.csv": ("", '"Game", "Game number"'),
    "pysol-log.txt": ("", "no column holds cards or is named as seeds"),
    "r-table.txt": ("4 9", None),
    "streamed.xlsx": ("4 9", None),
    "switches.csv": ("", "played under aces-up with columns=5, must_fill=true, not aces-up"),
    "tableau.json": ("", "choose one"),
    "ten.csv": (" ".join(str(ah.solve(seed, "aces-up").left) for seed in (4, 6, 10)), None),
    "thousands.csv": ("", '"number", "score": choose one with --column'),
    "tuples.csv": ("", "line 2: \"[(9, 'D')"),
    "two-lists.json": ("", 'both "lost" and "won"'),
    "two-seeds.csv": ("", '"torch_seed" and "deal" give different deals'),
    "typed.txt": ("4 9", None),
    "variant.csv": ("", '"variant" may give the rules'),
}


@pytest.mark.parametrize("path", sorted(KINDS.iterdir()), ids=lambda path: path.name)
def test_a_file_of_each_kind(cli, path):
    scores, cause = OUTCOMES[path.name]
    for arguments, data in [([path], None), (["-"], path.read_bytes())]:
        result = cli("batch", *arguments, "--rules", "aces-up", input=data)
        assert [row["left"] for row in rows(result.stdout)] == scores.split()
        assert result.exit_code == (2 if cause else 0)
        assert cause in result.stderr if cause else not result.stderr


def test_bare_numbers_may_be_a_programs_games(cli):
    flags = ["--column", "Game number", "--numbers", "pysol"]
    found = rows(cli("batch", KINDS / "pysol-log.csv", *flags).stdout)
    assert [row["deal"] for row in found] == ["pysol:24", "pysol:1"]
    assert found[0]["left"] == str(ah.solve("pysol:24", "pysol").left)
    games = ah.read_deals(io.StringIO(f"game\n#12345\nms24\n{10**20}"), numbers="pysol")
    assert list(games) == [ah.Deal(f"pysol:{n}") for n in ("12345", "ms24", 10**20)]
    for deals in [1, 2], range(1, 3), np.array([1, 2]), {"seed": [1, 2]}:
        results = ah.solve_many(deals, numbers="kpat", max_nodes=1)
        assert (results.to_dict()["deal"], str(results.rules)) == (["kpat:1", "kpat:2"], "pysol")
    assert cli("deal", 24, "--numbers", "kpat").stdout == cli("deal", "kpat:24").stdout


def read(text, **options):
    return ah.read_deals(io.StringIO(text), **options)


READ = [
    "Random seed,score\n7,1\n8,2",
    "deal,note\n7,a\n8,b",
    "n,random_seed,seed source\n1,7,dice\n2,8,dice",
    ",anything\n0,7\n1,8",
    "1,7\n2,8",
    "7,8",
    "7 8",
    "7; 8;",
    '"x"\n7\n8',
    '"x"\n"1" 7\n"2" 8',
    '"note","seed"\n"1","a",7\n"2","b",8',
    "note seed\n1 a 7\n2 b 8",
    "   seed  score\n0     7     31\n1     8     12",
    "# seed score\n7.000000000000000000e+00 3.1e+01\n8.000000000000000000e+00 1.2e+01",
    f"id,deck\n#1,{A}\n#2,{B}",
    f"deal\n7\n{B}",
    'seed,note\n7,"one\n"\n8,"12,\n13 cards"',
    "seed,moves,position,stock,rules\n7,61,1,0,2\n8,58.0,2,0,NA",
    "seed,position,stock\n7,first,ACME\n8,second,",
    json.dumps({"name": "x", "seeds": [7, 8], "scores": [1, 2, 3]}),
    json.dumps({"games": [7, 8]}),
    json.dumps([{"day": "Mon", "decks": [A]}, {"day": "Tue", "decks": [B]}]),
    json.dumps({"seed": 7}, indent=1) + "\n" + json.dumps({"seed": 8}, indent=1),
    *(
        pandas.DataFrame({"seed": [7, 8], "score": [1, 2]}, index).to_json(orient=orient)
        for orient in ["split", "records", "index", "columns", "table"]
        for index in [None, ["Mon", "Tue"]]
    ),
]


@pytest.mark.parametrize("text", READ, ids=range(len(READ)))
def test_what_says_where_its_deals_are_is_read(text):
    assert list(read(text)) == list(ah.read_deals(LineByLine(text.encode()))) == DEALS


NO_SEEDS = "no column holds cards or is named as seeds"
TUPLES = str([(card.rank + 2, "CDHS"[card.suit]) for card in DEALS[0]])
REFUSED = [
    ("id,score\na,31\nb,12", NO_SEEDS),
    ("seeded,score\nyes,31\nno,12", NO_SEEDS),
    ("deal,score\n1,31\n2,12", '"deal" only counts the rows'),
    ("deal,score\n2,12\n1,31\n3,5", '"deal" only counts the rows'),
    ("deal,rules,score\n0,pysol,31\n1,pysol,12", '"deal" only counts the rows'),
    ("index,left\n7,4\n8,9", NO_SEEDS),
    ("7,31\n8,12", NO_SEEDS),
    ("# run,score\n1,31\n2,12", NO_SEEDS),
    ("[7, 31]\n[8, 12]", NO_SEEDS),
    (json.dumps({"player": "x", "scores": [31, 12]}), NO_SEEDS),
    (json.dumps({"score": {"7": 31, "8": 12}}), NO_SEEDS),
    ("1,234\n2,345", '"1,234" is not a seed'),
    ("12 345", "is not a deal"),
    ("[1] 7 8", "is not a deal"),
    ("seed,player seed\n7,1\n8,2", "give different deals"),
    ("deal,seed\n5,\n6,", "line 2: the row has no deal"),
    ("deal,seed\n5,x\n6,y", '"x" is not a deal'),
    ("seed,game\n7,kpat:24", "give different deals"),
    (f'seed,shuffle\n1,"{TUPLES}"', 'in "shuffle"'),
    (f'seed,shuffle\n1,"{list(bytes(DEALS[0]))}"', "numbers in place of cards"),
    (f"seed,cards\n7,{A[:30]}", "the deck has 10"),
    (f"seed,rest\n7,{A[12:]}", "the deck has 48"),
    (f"id,hand\na,{A}\nb,8", "line 3: a bare number among decks"),
    (f"{A}\n8", "line 2: a bare number among decks"),
    (json.dumps([1, A, 2, B]), "item 1: a bare number among decks"),
    ("\n".join([*map(str, range(300)), A]), "line 301: a bare number among decks"),
    ("#N/A\n7", 'line 1: "#N/A" is not'),
    ("NA\n7", 'line 1: "NA" is not'),
    ("seed\n7\n#8", 'line 3: "#8" is not'),
    ('seed\n7\n"\n"\n8', "line 3: "),
    ('day,seed\n",7\n",8', "line 2: a quoted cell is never closed"),
    ('seed,a,b\n7,",x\n8,",y', "line 2: a quoted cell is never closed"),
    ('[{}, {"seed": 7}]', "item 1: the row has no deal"),
    ('{"id": 1, "deck": []}\n{"id": 2, "deck": 7}', "line 1: "),
    (json.dumps({"won": [7, 9], "lost": [A]}), "could be the deals"),
    (json.dumps({"deck": A, "others": [B]}), "could be the deals"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_what_does_not_say_is_refused(text, cause):
    with pytest.raises(ah.InputError) as refusal:
        list(read(text))
    assert cause in str(refusal.value)


def test_another_header_ends_even_a_run_that_keeps_going():
    with pytest.raises(ah.InputError, match="line 3: this is another header"):
        list(read("seed,score\n7,31\nscore,seed\n12,8", on_invalid=repr))


FRAME = pandas.DataFrame({"seed": [7, 8], "score": [31, 12]})


@pytest.mark.parametrize(
    "frame",
    [
        FRAME.to_dict("list"),
        {"seed": np.array([7, 8]), "n": range(2)},
        polars.LazyFrame(FRAME.to_dict("list")),
        FRAME.set_index("seed"),
        FRAME.set_index("seed").score,
        FRAME.assign(day="Mon").set_index(["day", "seed"]),
        FRAME.set_axis([5, 3]),
        FRAME.set_axis([5, 3]).seed,
    ],
    ids=range(8),
)
def test_frames_of_every_kind(frame):
    assert ah.solve_many(frame, "aces-up").left.tolist() == [4, 9]


@pytest.mark.parametrize(
    "deals",
    [{7: "a", 8: "b"}, {"Mon": A}, {"seed": [7], "id": [1, 2]}, FRAME.set_axis([7, 8])[["score"]]],
    ids=range(4),
)
def test_any_other_dict_or_index_is_refused(deals):
    with pytest.raises(ah.InputError, match="column"):
        ah.solve_many(deals)


def written(write):
    write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (written(lambda file: pyarrow.feather.write_feather(FRAME, file)), "Arrow IPC"),
        (written(polars.DataFrame({"seed": [7]}).write_ipc_stream), "Arrow IPC"),
        (written(lambda file: np.savez(file, seeds=[7, 8])), ".npz"),
        (b"".join(pickle.dumps(it, 1) for it in ("PySolFC", "3.6.1", 903)), "PySolFC"),
        (pickle.dumps(FRAME), "binary file"),
        (random.Random(1).randbytes(5000), "binary file"),
    ],
    ids=range(6),
)
def test_a_binary_file_is_called_that(refused, data, name):
    message = refused("batch", "-", input=data)
    assert name in message
    assert "binary" in message
    assert "encoding" not in message


ODD_COLUMNS = {
    "far date": pyarrow.array([2**30, 0], pyarrow.date32()),
    "far time": pyarrow.array([2**62, -(2**62)], pyarrow.timestamp("us")),
    "far times": pyarrow.array([[2**62], None], pyarrow.list_(pyarrow.timestamp("ms"))),
    "long wait": pyarrow.array([2**62, 0], pyarrow.duration("ms")),
    "decimal": pyarrow.array([decimal.Decimal("1.25"), None]),
    "bytes": pyarrow.array([b"\xff\x00", b""]),
    "record": pyarrow.array([{"at": datetime.date.max, "by": "x"}, None]),
    "map": pyarrow.array([[("a", 1)], []], pyarrow.map_(pyarrow.string(), pyarrow.int8())),
    "halves": pyarrow.array([[0.5], [2.0**70]], pyarrow.list_(pyarrow.float32())),
    "nothing": pyarrow.nulls(2),
}


@pytest.mark.parametrize("name", ODD_COLUMNS)
def test_an_unused_column_never_stops_a_run(name, capfd):
    table = pyarrow.table({"seed": [7, 8], "odd": ODD_COLUMNS[name]})
    parquet = io.BytesIO(written(lambda file: pyarrow.parquet.write_table(table, file)))
    frames = [table, polars.from_arrow(table), table.to_pandas(types_mapper=pandas.ArrowDtype)]
    for source in parquet, *frames:
        assert list(ah.read_deals(source)) == DEALS
    assert not capfd.readouterr().err


SLIPS = ["#N/A", "#7", "n/a", "?", "-", "7.5", "1,234", "=A1", "7 8", "ZZ", "9D 7S", '"']
NOTES = ["", "won", "a, b", 'a "close" one', "two\nlines", "#1", "2024", "19:02", "KS", '"']


def some_table(rng):
    """Random rows, some with a slip for a deal, and the deal that each holds or None."""
    name, is_deck = rng.choice(["seed", "Random Seed", "deck"]), rng.random() < 0.5
    names = rng.sample([name, "note", "score", "year"], 4)
    table, expected = [], []
    for row in range(rng.choice([1, 2, 5, 30, 230])):
        deal = ah.Deal(seed := rng.randrange(5, 10**6))
        is_sound = row == 0 or rng.random() < 0.9
        cell = (str(deal) if is_deck else seed) if is_sound else rng.choice(SLIPS)
        note = "first" if row == 0 else rng.choice(NOTES)
        values = {name: cell, "note": note, "score": rng.randrange(49), "year": 2024}
        table.append({key: values[key] for key in names})
        expected.append(deal if is_sound else None)
    return table, expected


def as_text(rng, table):
    """With the blank rows, comments and repeated headers that give no row."""
    if rng.random() < 0.3:
        return rng.choice([json.dumps(table), "".join(json.dumps(row) + "\n\n" for row in table)])
    text, mark = io.StringIO(), rng.choice(",;\t|")
    text.write(rng.choice(["", "Our club\n", "# made in May\n"]))
    writer = csv.DictWriter(text, table[0], delimiter=mark)
    writer.writeheader()
    for row in table:
        writer.writerow(row)
        text.write(rng.choice(["", "", "", "\n", "# 7, or 8\n", mark * 3 + "\n"]))
        if rng.random() < 0.05:
            writer.writeheader()
    return text.getvalue()


@pytest.mark.parametrize("start", range(0, 400, 100))
def test_no_row_is_dropped_or_invented(start):
    for seed in range(start, start + 100):
        rng = random.Random(seed)
        table, expected = some_table(rng)
        data = as_text(rng, table).encode()
        for source in io.BytesIO(data), LineByLine(data), pandas.DataFrame(table):
            found = ah.solve_many(ah.read_deals(source, on_invalid=repr), "open").to_dict()
            pairs = zip(found["deal"], found["status"], strict=True)
            deals = [None if status == "invalid" else ah.Deal(deal) for deal, status in pairs]
            assert deals == expected, seed

import io
import json
import random
from pathlib import Path

import pandas
import pytest

import aceshigh as ah
from batches import FLAGS, RULES, LineByLine, rows

SEEDS = [7, 2**64 - 1, 0]
DEALS = [ah.Deal.from_seed(seed) for seed in SEEDS]
DECKS = list(map(str, DEALS))
A, B, C = DECKS
CARDS = [deck.split() for deck in DECKS]
NUMBERED = [f"card{number}" for number in range(1, 53)]
SYMBOLS = str.maketrans({"C": "♣\ufe0f", "D": "♢", "H": "♥", "S": "♠\ufe0e", "T": "10"})


def each(template, split=" ", head=""):
    """The three deals, one a line."""
    lines = [
        template.format(deck=split.join(cards), seed=seed, n=number)
        for number, (cards, seed) in enumerate(zip(CARDS, SEEDS, strict=True))
    ]
    return head + "\n".join(lines) + "\n"


FRAME = pandas.DataFrame({"id": ["n0", "n1", "n2"], "deck": DECKS})
WITH_IDS = {
    "csv": each("n{n},{deck},x", head="id,deck,note\n"),
    "tsv": each("{seed}\tn{n}", head="Seed\tID\n"),
    "semicolons": each('n{n};"{deck}";1,5', ";", head="id;deal;score\n"),
    "padded": each('n{n} , "{deck}" ', ",", head=' id , "Deck" \n'),
    "title": each("n{n},{deck},,", head='sep=,\nMy "best deals,,,\n,,,\n# x\nid,deck,,\n,,,\n'),
    "numbered rows": each("{n},n{n},{seed}", head="#,id,seed\n"),
    "card a cell": each("n{n},{deck},won", ",", head=f"id,{','.join(NUMBERED)},note\n"),
    "card a cell, one heading": each("{deck},n{n}", ",", head=f"deck{',' * 52}id\n"),
    "commas in a last note": each("n{n},{deck},good, very", head="id,deck,note\n"),
    "notes over lines": each('n{n},"a\n\n# ""b""\n5",{deck}', head="id,note,deck\n"),
    "long note": each("n{n},{seed}," + f'"{"x" * 200_000}"', head="id,seed,note\n"),
    "seed beside deck": each("n{n},{seed},{deck}", head="id,deal,deck\n"),
    "joined files": each("\ufeffid,seed\n# part {n}\nn{n},{seed}"),
    "records": FRAME.to_json(orient="records", indent=1),
    "columns": FRAME.to_json(),
    "json lines": FRAME.to_json(orient="records", lines=True),
    "wrapped": json.dumps({"name": "x", "games": FRAME.to_dict("records")}),
}
WITHOUT_IDS = {
    "spaces": each("{deck}"),
    "commas": each("{deck}", ", "),
    "semicolons": each("{deck};", ";"),
    "tabs": each("\t{deck}", "\t"),
    "run together": each("{deck}", "").lower(),
    "symbols": each("{deck}").translate(SYMBOLS),
    "symbols run together": each("{deck}", "").translate(SYMBOLS),
    "quoted cells": each('"{deck}"', '","'),
    "comments": each("\n# deal {n}, at last\n{seed}  # é\n,,"),
    "one column": each("'{seed}", head="[draft] Café deals\n\nseed\n"),
    "pandas cells": pandas.DataFrame(CARDS).to_csv(),
    "pandas lists": pandas.DataFrame({"deck": CARDS}).to_csv(),
    "pandas floats": f"seed,x\n7.0,a\n{SEEDS[1]},b\n0.0,c\x1a",
    "either column": f"seed,deck\n7,\n,{B}\n1.2E+18,{C}",
    "counts beside deals": each(
        "{seed},3,1,1,1,1,1,1,1,1", head="seed,deals,a1,a2,a3,a4,a5,a6,a7,a8\n"
    ),
    "json with a note": json.dumps({"seed": 1, "decks": DECKS}),
    "json seeds": json.dumps(SEEDS),
    "json decks": json.dumps({"deals": DECKS}, indent=2),
    "json cards": json.dumps(CARDS, indent=2),
    "json on one long line": json.dumps([{"seed": s, "note": "x" * 400_000} for s in SEEDS]),
    "json lines with comments": each('# deal {n}\n\n{{"seed": {seed}}}'),
    "json lines of cards": "\n".join(map(json.dumps, CARDS)),
    "json lines of strings": "\n".join(map(json.dumps, DECKS)),
}


def read(data, **options):
    return ah.read_deals(io.BytesIO(data.encode() if isinstance(data, str) else data), **options)


@pytest.mark.parametrize("form", WITHOUT_IDS)
def test_forms_without_ids(form):
    assert list(read(WITHOUT_IDS[form])) == DEALS
    assert list(ah.read_deals(LineByLine(WITHOUT_IDS[form].encode()))) == DEALS


@pytest.mark.parametrize("form", WITH_IDS)
def test_forms_with_ids(form):
    assert list(read(WITH_IDS[form])) == DEALS
    assert list(ah.read_deals(LineByLine(WITH_IDS[form].encode()))) == DEALS
    columns = ah.solve_many(read(WITH_IDS[form]), max_nodes=1).to_dict()
    assert columns["id"] == ["n0", "n1", "n2"]
    assert list(map(ah.Deal.parse, columns["deal"])) == DEALS


class Trickle(io.BytesIO):
    """A pipe that delivers one byte at a time."""

    def read1(self, size):
        return self.read(1)

    def seekable(self):
        return False


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "mark", "named"),
    [
        *((encoding, "\ufeff", None) for encoding in ["utf-8", "utf-16-le", "utf-16-be"]),
        *((encoding, "", None) for encoding in ["utf-8", "cp1252"]),
        *((encoding, "", encoding) for encoding in ["utf-16-le", "utf-16-be", "utf-32"]),
    ],
)
def test_encodings_and_line_endings(encoding, mark, named, ending):
    data = each("Zoë€{n},{deck}", head=f"{mark}id,deck\n").replace("\n", ending).encode(encoding)
    if named:
        with pytest.raises(ah.InputError, match="encoding="):
            list(read(data))
    for stream in (io.BytesIO(data), Trickle(data)):
        columns = ah.solve_many(ah.read_deals(stream, encoding=named), max_nodes=1).to_dict()
        assert (columns["id"], columns["deal"]) == (["Zoë€0", "Zoë€1", "Zoë€2"], DECKS)


REFUSED = [
    ("", "no deals"),
    ("# nothing\n\nid,deck\n", "no deals"),
    ("[]", "no deals"),
    ("seed\n5\n1.23E+18", "line 3: 1.23E+18 is a seed that lost digits"),
    ("id;seed\n1;1,23E+18", "line 2: 1,23E+18 is a seed that lost digits"),
    ("[1.23e18]", "item 1: 1.23e18 is a seed that lost digits"),
    ("12345678901234568.0", "is not a seed"),
    ("id,seed\n1,2,345", "line 2: the row has 3 cells but the header has 2"),
    ("seed\n1,234", "is not a seed"),
    (f"\r\n{A[:-3]}", f"line 2: the deck has 51 of its 52 cards: {A[-2:]} is missing"),
    (f"{A}\n{A[:-2]}{A[:2]}", f"line 2: {A[:2]} appears twice"),
    (f"{A}\n{B[:-2]}ZZ", 'line 2: "ZZ" is not a card'),
    (f"{A[:-3]}\n{B}", "line 1: the deck has 51"),
    ("id,deck\n1,\n", "line 2: the row has no deal"),
    ("id,hand\n1,left", 'no column holds cards or is named as seeds: there are "id", "hand"'),
    (f"seed,deck\n8,{A}", 'line 2: the columns "seed" and "deck" give different deals'),
    ('seed,note\n1,"a\n2,b\n3,"c\n', "line 2: a quoted cell is never closed"),
    ("\n[1,\n2,,]", "line 3: bad JSON at column 3"),
    ('{"seed": 1}\n{"seed": 2', "line 2: bad JSON"),
    ('{"seed": 1, "Seed": 2}', 'the key "seed" twice'),
    ('{"name": "x", "size": 7}', "no column"),
    ('{"seed": [1, 2], "id": [1]}', "differ in length"),
    ("[[7, 8]]", "no column"),
    ('[{"seed": true}]', "item 1: "),
    ("[" * 100_000, "nested deeper than the limit of 200"),
    (f"7\n{'7' * 1_000_001}", "line 2 is longer than the limit of 1 MB"),
    (b"PK\x03\x04...", "save it as CSV"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_is_bad_or_ambiguous_is_refused_with_its_cause(data, cause):
    with pytest.raises(ah.InputError) as refusal:
        list(read(data))
    assert cause in str(refusal.value)


class Endless(io.RawIOBase):
    def __init__(self, start, filler):
        self.start, self.filler, self.given = start, filler, 0

    def read(self, size):
        piece = self.filler * (size // len(self.filler)) if self.given else self.start[:size]
        self.given += len(piece)
        return piece


@pytest.mark.parametrize(
    ("start", "filler", "cause", "limit"),
    [
        (b"7\n", b"A", "limit of 1 MB", 10**6),
        (b'{"seed": 7}\n', b"[", "limit of 1 MB", 10**6),
        (b"[1,", b"1,", "limit of 32 MB", 32 * 10**6),
        (b"[\n", b"1," * 50 + b"\n", "JSON Lines", 32 * 10**6),
    ],
    ids=range(4),
)
def test_endless_input_is_refused_at_its_limit(start, filler, cause, limit):
    stream = Endless(start, filler)
    with pytest.raises(ah.InputError, match=cause):
        list(ah.read_deals(stream, on_invalid=print))
    assert stream.given < limit + 200_000


@pytest.mark.parametrize(
    "text", ['seed,note\n1,"a\n7,b', '{"seed": 1\n{"seed": 7}', '{"x": 1}\n\n{"seed": 7}', "x\n7"]
)
def test_a_bad_first_row_costs_only_itself(text):
    errors = []
    assert list(read(text, on_invalid=errors.append)) == DEALS[:1]
    assert len(errors) == 1


def test_invalid_rows_never_pass_for_losses():
    results = ah.solve_many(read("1\nx\n2", on_invalid=repr), RULES, goal="score")
    assert results.status[1] == "invalid"
    assert results.odds() == ah.odds([1, 2], RULES, goal="score")
    with pytest.raises(ah.UnprovenError, match="correct the invalid rows"):
        _ = results.winnable


def test_ids_that_start_late_are_never_lost():
    text = '{"seed": 1}\n{"seed": 2, "id": 5}\n'
    assert ah.solve_many(read(text), max_nodes=1).to_dict()["id"] == ["", "5"]
    with pytest.raises(ah.InputError, match="line 2: this row has an id"):
        list(ah.read_deals(LineByLine(text.encode())))


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
def test_our_own_output_reads_back_as_the_same_deals(cli, tmp_path, name):
    deck = ah.Deal.from_seed(1, RULES.ranks)
    text = f'id,deal\n"#1",{2**64 - 1}\n"é,x",{deck}\n3,1.25E+5\n4,\n5,6,7\n'
    flags = ["--keep-going", "--moves", *FLAGS]
    direct = cli("batch", "-", *flags, input=text).stdout
    cli("batch", "-", *flags, "--output", tmp_path / name, input=text)
    assert cli("batch", tmp_path / name, *flags).stdout == direct
    assert [row["status"] == "invalid" for row in rows(direct)] == [False] * 2 + [True] * 3


@pytest.mark.parametrize(
    "text",
    [
        A,
        f"id,deck\n1,{A}",
        json.dumps(CARDS[0], indent=1),
        "\n".join(CARDS[0]),
        f"{A[:77]}\n{A[77:]}",
    ],
)
def test_a_files_single_deal(text):
    assert ah.read_deal_text(io.StringIO(text)) == A


@pytest.mark.parametrize(("text", "cause"), [("1\n2", "several deals"), ("#", "no deals")])
def test_a_file_without_a_single_deal(text, cause):
    with pytest.raises(ah.InputError, match=cause):
        ah.read_deal_text(io.StringIO(text))


def test_damaged_files_give_rows_or_an_input_error():
    rng = random.Random(1)
    samples = [text.encode() for text in [*WITH_IDS.values(), *WITHOUT_IDS.values()]]
    samples = [sample for sample in samples if len(sample) < 5000]
    marks = [*(bytes([byte]) for byte in b'"[]{},;:#\n\r\\\0\xff'), b"\\ud800", b"null"]
    written = 0
    for _ in range(500):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 200])] = rng.choice(marks)
        output = io.BytesIO()
        try:
            count = ah.solve_to_file(read(data, on_invalid=repr), output, max_nodes=1, threads=1)
        except ah.InputError:
            continue
        assert len(rows(output.getvalue().decode())) == count == output.getvalue().count(b"\n") - 1
        written += 1
    assert written > 250


def test_the_answers_file_is_read_by_its_deck_column():
    path = Path(__file__).parent.parent / "data" / "answers.csv"
    assert list(map(str, ah.read_deals(path))) == pandas.read_csv(path)["deck"].tolist()


@pytest.mark.parametrize("format", ["csv", "jsonl"])
@pytest.mark.parametrize("text", ["17\0\0\0", "7\x1f", f"{A}{' ' * 400}x", "seed,x\n1,2,3"])
def test_a_bad_row_is_still_bad_when_the_output_is_read_back(text, format):
    output = io.BytesIO()
    assert ah.solve_to_file(read(text, on_invalid=repr), output, format=format) == 1
    with pytest.raises(ah.InputError, match=r"line \d"):
        list(read(output.getvalue()))

"""Encodings, workbooks, Parquet, NumPy arrays and gzip: what they hold, and their limits."""

import datetime
import gzip
import io
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas
import pytest

import aceshigh as ah
from aceshigh._input import parquet as parquet_in
from batches import rows

INPUTS = Path(__file__).parent.parent / "data" / "inputs"
DEALS = [ah.Deal.from_seed(7), ah.Deal.from_seed(8)]
A, B = map(str, DEALS)


def read(data, **options):
    return list(ah.read_deals(io.BytesIO(data), **options))


def ids(data, **options):
    return ah.solve_many(ah.read_deals(io.BytesIO(data), **options), max_nodes=1).to_dict()["id"]


@pytest.mark.parametrize(
    "name", ["é", "Hélène", "Søren", "£5", "Jörg\u2019s", "Määttä", "São João"]
)
def test_what_excel_saves_keeps_its_accents(name):
    assert ids(f"id,seed\r\n{name},7\r\n".encode("cp1252")) == [name]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_the_first_accent_may_be_far_down(encoding):
    text = "id,note,seed\n" + f"a,{'x' * 999},7\n" * 300 + "Zoë,,8\n"
    assert ids(text.encode(encoding))[-1] == "Zoë"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Первая игра вечера", "cp1251"), ("火曜日のゲーム", "cp932"), ("เกมแรกของวันนี้", "cp874")],
)
def test_the_encoding_that_is_found_stands(name, encoding):
    assert ids(f"id,seed\n{name},7\n".encode(encoding)) == [name]


def test_parquet_may_have_large_row_groups_of_real_decks(monkeypatch):
    monkeypatch.setattr(parquet_in, "_GROUP_ALLOWANCE", 10**5)
    deals = list(map(ah.Deal, range(9000)))
    assert read(pandas.DataFrame({"deck": map(str, deals)}).to_parquet()) == deals


def test_an_encoding_can_be_named(cli, refused):
    data = "id,seed\nMüller,7\n".encode("cp850")
    assert rows(cli("batch", "-", "--encoding", "cp850", input=data).stdout)[0]["id"] == "Müller"
    assert "is not utf-8 text" in refused("batch", "-", "--encoding", "utf-8", input=data)
    for unknown in "klingon", "base64":
        assert "is no encoding" in refused("batch", "-", "--encoding", unknown, input=data)


def test_bytes_that_do_not_decode_are_never_garbled():
    cut_short = "seed\n7\n".encode("utf-16")[:-1]
    for data in b"\xef\xbb\xbfid,seed\nZo\xeb,7\n", cut_short:
        with pytest.raises(ah.InputError, match="encoding="):
            read(data)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "cells",
    [
        [["Deal", "Cards"], [1, A], [], [2, B]],
        [
            ["Tuesday club"],
            [],
            [None, "seed", "when"],
            [None, 7, datetime.date(2024, 1, 2)],
            [None, 8.0],
        ],
        [["seed", "when"], [7, datetime.date(2024, 1, 2)], [8, datetime.date(2024, 1, 3)]],
        [[None, 7], [None, 8]],
        [A.split(), B.split()],
        [f"{A} {B}".split()[at : at + 4] for at in range(0, 104, 4)],
    ],
)
def test_workbooks(cells):
    notes = [["Deals"], ["played on Tuesdays"]]
    assert (
        read(workbook(deals=cells)) == read(workbook(notes=notes, deals=cells, more=notes)) == DEALS
    )


@pytest.mark.parametrize("cells", [[[B]], [["seed", "left"], [8, 9]]])
def test_one_of_two_sheets_of_deals_must_be_chosen(cells):
    data = workbook(Mon=[[A]], Tue=cells, Scores=[["mean", "best"], [6.5, 4]])
    with pytest.raises(ah.InputError, match=r'"Mon" and "Tue" both hold deals: .* sheet='):
        read(data)
    assert read(data, sheet="Mon") + read(data, sheet="tue") == DEALS
    with pytest.raises(ah.InputError, match="choose from Mon, Tue, Scores"):
        read(data, sheet="Wed")


def test_an_id_keeps_its_date_and_its_time_of_day():
    moments = [datetime.datetime(2025, 5, 3, 19, 2), datetime.datetime(2025, 5, 3, 19, 11, 5)]
    moments += [datetime.date(2025, 5, 4), datetime.time(7, 30), datetime.timedelta(hours=26)]
    data = workbook(deals=[["id", "seed"], *([moment, 7] for moment in moments)])
    assert ids(data) == [*map(str, moments[:-1]), "26:00:00"]


def test_a_long_number_in_a_workbook_is_refused():
    with pytest.raises(ah.InputError, match=r"row 3: .* may have lost"):
        read(workbook(deals=[["seed"], [7], [2**60]]))


def saved(write):
    write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "array",
    [
        np.array([7, 8], np.uint8),
        np.array([[7.0], [8.0]]),
        np.array([list(bytes(deal)) for deal in DEALS], order="F"),
        np.array([A, B]),
        np.array([A.split(), B.split()], "S2"),
        np.array([(1, A), (2, B)], [("deal", int), ("cards", "U155")]),
    ],
)
def test_arrays(array, tmp_path):
    np.save(tmp_path / "deals.npy", array)
    assert list(ah.read_deals(tmp_path / "deals.npy")) == DEALS
    assert read((tmp_path / "deals.npy").read_bytes()) == DEALS


def test_an_array_of_one_deck_and_an_array_of_objects():
    assert read(saved(lambda file: np.save(file, list(bytes(DEALS[0]))))) == DEALS[:1]
    with pytest.raises(ah.InputError, match="no usable NumPy array"):
        read(saved(lambda file: np.save(file, np.array([DEALS[0], 7], object))))


def test_parquet_reads_lists_whole_seeds_and_our_own_output(tmp_path):
    assert (
        read(pandas.DataFrame({"deal": [1, 2], "x": [A.split(), B.split()]}).to_parquet()) == DEALS
    )
    seeds = range(2**64 - 3000, 2**64)
    ah.solve_to_file(seeds, tmp_path / "out.parquet", max_nodes=1)
    assert list(ah.read_deals(tmp_path / "out.parquet")) == list(map(ah.Deal, seeds))
    with pytest.raises(ah.InputError, match="numbers in place of cards"):
        read(pandas.DataFrame({"deal": [1], "cards": [list(bytes(DEALS[0]))]}).to_parquet())


def test_gzip_files_may_be_joined_and_in_any_encoding():
    assert read(gzip.compress(b"7\n") + gzip.compress(b"8\n")) == DEALS
    assert read(gzip.compress(f"[{A!r}, {B!r}]".replace("'", '"').encode("utf-16"))) == DEALS


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("decks.xlsx", "no usable .xlsx"),
        ("decks.parquet", "no usable Parquet"),
        ("decks.npy", "no usable NumPy"),
        ("decks.csv.gz", "gzip data is damaged"),
    ],
)
def test_a_file_that_breaks_off_is_refused(name, cause):
    with pytest.raises(ah.InputError, match=cause):
        read((INPUTS / name).read_bytes()[:-20])


def test_gzip_that_unpacks_to_far_more_is_refused():
    with pytest.raises(ah.InputError, match="limit of 500 times its size"):
        read(gzip.compress(b"7\n") + gzip.compress(b"\n" * 10**7) * 100)


def with_stated_size(size):
    """A sound workbook, but for the size that it states of one part."""
    file = io.BytesIO(workbook(deals=[[A]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/filler.xml", b" " * 10**6)
        archive.getinfo("xl/filler.xml").file_size = size
    return file.getvalue()


def test_a_workbook_that_unpacks_to_far_more_is_refused():
    assert read(with_stated_size(10**6)) == DEALS[:1]
    with pytest.raises(ah.InputError, match="limit of 500 MB"):
        read(with_stated_size(10**9))
    with pytest.raises(ah.InputError, match=r"no usable \.xlsx"):
        read(with_stated_size(10))


def test_a_row_group_that_unpacks_to_far_more_is_refused(monkeypatch):
    monkeypatch.setattr(parquet_in, "_GROUP_ALLOWANCE", 10**6)
    with pytest.raises(ah.InputError, match="limit of 1 MB"):
        read(
            pandas.DataFrame({"seed": [7], "note": ["x" * 2 * 10**6]}).to_parquet(
                compression="zstd"
            )
        )

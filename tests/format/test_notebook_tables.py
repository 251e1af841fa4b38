"""Results as tables, in a notebook or a data frame."""

from xml.etree import ElementTree

import pandas as pd
import polars as pl
import pytest

import aceshigh as ah

RULES = ah.Rules.preset("aces-up", ranks=4)


def shown(result):
    """Its paragraphs, and the rows of its tables."""
    page = ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")
    rows = [[cell.text or "" for cell in row] for row in page.iter("tr")]
    return [paragraph.text for paragraph in page.iter("p")], rows


def test_odds_show_their_rate_and_scores():
    found = ah.odds(2000, RULES, goal="score")
    texts, rows = shown(found)
    assert "knowing the stock" in texts[0]
    assert rows[1][:4] == ["2,000", f"{found.wins:,}", "0", f"{found.rate:.1%}"]
    assert rows[1][4] in str(found)
    assert sum(int(row[1].replace(",", "")) for row in rows[3:]) == 2000


def test_results_show_their_first_rows_and_no_markup_from_a_file():
    ids = [f"<b>{number}&" for number in range(25)]
    results = ah.solve_many(pd.DataFrame({"id": ids, "seed": range(25)}), RULES, moves=True)
    texts, (header, *rows) = shown(results)
    columns = results.to_dict()
    assert header == list(columns)
    whole = [
        ["" if cell is None else str(cell) for cell in row]
        for row in zip(*columns.values(), strict=True)
    ]
    assert rows == whole[:10]
    assert texts == [repr(results)[1:-1], "and 15 more"]


@pytest.mark.parametrize("count", [0, 3])
def test_few_results_are_shown_whole(count):
    texts, rows = shown(ah.solve_many(range(count), RULES))
    assert (len(texts), len(rows)) == (1, 1 + count)


@pytest.mark.parametrize(
    "find", [lambda: ah.hint(7, RULES), lambda: ah.compare(["greedy", "perfect"], RULES, deals=300)]
)
def test_a_table_says_what_the_text_says(find):
    found = find()
    texts, rows = shown(found)
    cells = [cell for row in rows for cell in row if row != ["chance", "left", "moves"]]
    words = str(found).replace(" left ", " ").split()
    assert sorted(" ".join([*texts, *cells]).split()) == sorted(words)


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_a_comparison_goes_into_a_frame(frame):
    found = ah.compare(["random", "greedy", "perfect"], RULES, deals=300)
    entries, pairs = frame(found), frame(found.pairs())
    assert list(entries["player"]) == ["random", "greedy", "perfect"]
    assert list(entries["rate"]) == [odds.rate for odds in found.odds]
    assert list(entries["difference_low"])[1:] == [gap.low for gap in found.differences[:2]]
    assert list(pairs["first"]) == ["random", "random", "greedy"]
    assert list(pairs["difference"]) == [gap.difference for gap in found.differences]

"""Whatever names a deal in one place names it in every place."""

import json

import numpy as np
import pandas
import polars
import pyarrow
import pytest

import aceshigh as ah

DEAL, OTHER = ah.Deal.from_seed(7), ah.Deal.from_seed(8)
DECK = str(DEAL)
CARDS = DECK.split()
INDEXES = np.array([list(bytes(deal)) for deal in (DEAL, OTHER)], np.uint8)

TEXTS = {
    "seed": "7",
    "float": "7.0e+00",
    "printed list": str(CARDS),
    "printed tuple": str(tuple(CARDS)),
    "printed cards": str(list(DEAL)),
    "printed deal": repr(DEAL),
    "printed array": repr(np.array(CARDS)),
    "printed strings": str(list(np.array(CARDS))),
    "suit first": " ".join(card[::-1] for card in CARDS),
    "rows": "\n".join(DECK[at : at + 12] for at in range(0, len(DECK), 12)),
}
VALUES = {
    **TEXTS,
    "int": 7,
    "numpy int": np.uint64(7),
    "exact float": 7.0,
    "deal": DEAL,
    "list": CARDS,
    "tuple of cards": DEAL.cards,
    "array of texts": np.array(CARDS),
    "series": pandas.Series(CARDS),
    "bytes": bytes(DEAL),
    "indexes": INDEXES[0],
    "wide indexes": INDEXES[0].astype(np.int64),
    "rows of indexes": INDEXES[0].reshape(13, 4),
}


@pytest.mark.parametrize("form", VALUES)
def test_every_function_takes_every_form(form):
    deal = VALUES[form]
    assert ah.Deal(deal) == ah.Deal.parse(deal) == DEAL
    assert ah.Game(deal, "aces-up") == ah.SavedGame("aces-up", deal).game == ah.Game(7, "aces-up")
    assert ah.solve(deal, "aces-up").left == 4
    assert ah.solve_many([deal, 8], "aces-up", goal="score").left.tolist() == [4, 9]


@pytest.mark.parametrize("form", TEXTS)
def test_every_text_is_an_argument_a_file_and_a_cell(cli, tmp_path, form):
    text = TEXTS[form]
    files = {"txt": text, "json": json.dumps({"deal": text}), "csv": f'id,deal\na,"{text}"'}
    for suffix, content in files.items():
        (tmp_path / f"deck.{suffix}").write_text(content)
    assert cli("deal", text, *tmp_path.iterdir()).stdout == f"{DECK}\n" * 4


@pytest.mark.parametrize(
    "frame",
    [
        pandas.DataFrame({"seed": [7, 8], "score": [1, 2]}),
        pandas.DataFrame({"seed": [7.0, 8.0]}, index=[5, 3]),
        pandas.DataFrame({"deal": [1, 2], "cards": [DECK, str(OTHER)]}),
        pandas.DataFrame({"deck": [CARDS, list(OTHER)]}),
        pandas.DataFrame({"deck": [DEAL, OTHER], "won": [True, pandas.NA]}),
        pandas.DataFrame({"deck": list(INDEXES), "scores": [[1, 2], [3]]}),
        pandas.DataFrame([CARDS, str(OTHER).split()]),
        pandas.DataFrame(INDEXES),
        pandas.DataFrame({"game": np.repeat([1, 2], 52), "card": [*DEAL, *OTHER]}),
        pandas.Series([7.0, 8.0]),
        pandas.Series([CARDS, str(OTHER).split()]),
        polars.DataFrame({"seed": [7, 8]}),
        polars.DataFrame({"deal": [1, 2], "cards": [CARDS, str(OTHER).split()]}),
        polars.Series([CARDS, str(OTHER).split()]),
        pyarrow.table({"seed": [7, 8]}),
        np.array([CARDS, str(OTHER).split()]),
        INDEXES.astype(float),
    ],
)
def test_frames_series_and_arrays(frame):
    assert ah.solve_many(frame, "aces-up", goal="score").left.tolist() == [4, 9]
    assert ah.odds(frame, "aces-high").wins == ah.odds([7, 8], "aces-high").wins


def test_a_frames_ids_and_columns():
    frame = pandas.DataFrame({"n": [3, 4], "before": [DECK, DECK], "after": [str(OTHER)] * 2})
    with pytest.raises(ah.InputError, match=r'"before" and "after" .*: choose one with column=$'):
        ah.solve_many(frame)
    columns = ah.solve_many(frame, column="after").to_dict()
    assert (columns["id"], columns["deal"]) == (["3", "4"], [str(OTHER)] * 2)
    with pytest.raises(TypeError, match="column="):
        ah.solve_many([7], column="seed")


def test_reverse_turns_decks_and_leaves_numbers(cli):
    assert ah.Deal(CARDS[::-1], reverse=True) == ah.Deal(7, reverse=True) == DEAL
    for deals in INDEXES[:, ::-1], [CARDS[::-1], 8]:
        assert ah.solve_many(deals, "aces-up", goal="score", reverse=True).left.tolist() == [4, 9]
    assert cli("deal", " ".join(CARDS[::-1]), 7, "--reverse").stdout == f"{DECK}\n" * 2


@pytest.mark.parametrize(
    ("text", "seed"),
    [("1e+05", 10**5), ("2.5e+07", 25 * 10**6), ("1.23456E+05", 123456), ("7,0E+00", 7)],
)
def test_exact_floats_are_seeds(text, seed):
    assert ah.Deal(text) == ah.Deal.from_seed(seed)


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("1.23457E+11", "lost digits"),
        ("1.00E+05", "lost digits"),
        ("1E+18", "lost digits"),
        ("1.234567890123456768e+18", "may have lost"),
        (2.0**60, "may have lost"),
        ("12.000", "is not a seed"),
        ("7.5e+00", "is not a seed"),
        (-7.0, "is not a seed"),
        (" ".join(map(str, INDEXES[0])), "numbers in place of cards"),
        (str(INDEXES[0].tolist()), "numbers in place of cards"),
        (INDEXES[0] + 1, "52 is not a card index"),
    ],
    ids=range(11),
)
def test_what_may_be_misread_is_refused(deal, cause):
    with pytest.raises(ah.InputError, match=cause):
        ah.Deal(deal)


def test_floats_that_may_have_lost_digits_are_refused_in_arrays_and_frames():
    for seeds in np.array([7, 2.0**60]), np.array([7, 123456789], np.float32):
        for deals in seeds, pandas.DataFrame({"seed": seeds}), polars.DataFrame({"seed": seeds}):
            with pytest.raises(ah.InputError, match="lost"):
                ah.solve_many(deals)


def test_a_set_has_no_order():
    with pytest.raises(TypeError, match="in order"):
        ah.solve(set(CARDS))


def test_seeds_that_could_be_one_deck_are_refused_until_named():
    seeds = INDEXES[0].astype(int)
    for deals in seeds, seeds.tolist(), iter(seeds.tolist()):
        with pytest.raises(ah.InputError, match="the cards of one deck"):
            ah.solve_many(deals, "aces-up")
    assert ah.solve_many({"seed": seeds}, "aces-up").to_dict()["deal"] == list(map(str, seeds))
    assert len(ah.solve_many(np.arange(52), "aces-up")) == 52


@pytest.mark.parametrize(
    "name", ["Aces Up", "aces_up", "ACES-UP", "idiots-delight", "Idiot's Delight"]
)
def test_rules_by_any_spelling(cli, name):
    assert ah.Rules.preset(name) == ah.PRESETS["aces-up"]
    assert "under aces-up:" in cli("solve", 7, "--rules", name).stdout


def test_a_position_from_its_text():
    position = ah.Position("QD / 4S / _ / 9D")
    assert position == ah.Position(position) == ah.Position(["QD", "4S", [], "9D"])

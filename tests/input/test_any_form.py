"""Any deck, written in any accepted form, reads back the same."""

import gzip
import io
import json
import random

import pandas
import pytest

import aceshigh as ah

RANK_NAMES = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANK_NAMES += ["jack", "queen", "king", "ace"]
SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"]


def spelling(rng):
    """A way to write cards, and whether they may then run together."""
    ranks = [*"23456789", rng.choice(["T", "10", "0"]), *"JQKA"]
    suits = rng.choice(["CDHS", "♣♦♥♠", "♧♢♡♤", [f"{suit}\ufe0f" for suit in "♣♦♥♠"]])
    form = rng.choice(["{0}{1}", "{1}{0}", "{0} of {1}"])
    if " " in form:
        ranks, suits = rng.choice([RANK_NAMES, [*ranks[:9], *RANK_NAMES[9:]]]), SUIT_NAMES
    case = rng.choice([str.lower, str.upper, str.title])
    return lambda card: case(form.format(ranks[card.rank], suits[card.suit])), " " not in form


def as_lines(rng, decks, join):
    width = rng.choice([1, 4, 13, 52])
    texts = ["\n".join(join(d[at : at + width]) for at in range(0, len(d), width)) for d in decks]
    return rng.choice(["\n", "\n\n"]).join(texts)


def as_frame(rng, decks, join):
    label, name = rng.choice(["deal", "Game", "nr", "id"]), rng.choice(["cards", "deck", "Hand"])
    match rng.choice(["cell", "cells", "rows"]):
        case "cell":
            frame = pandas.DataFrame({label: range(len(decks)), name: list(map(join, decks))})
        case "cells":
            frame = pandas.DataFrame(decks).add_prefix("card").assign(**{label: range(len(decks))})
        case "rows":
            cards = [(n, at, c) for n, deck in enumerate(decks) for at, c in enumerate(deck)]
            frame = pandas.DataFrame(cards, columns=[label, "position", "card"])
    return frame[rng.sample(list(frame.columns), len(frame.columns))]


def written(rng, decks, join):
    frame = as_frame(rng, decks, join)
    form = rng.choice(["lines", "csv", "json", "jsonl", "lists", "xlsx", "parquet", "frame"])
    match form:
        case "frame":
            return frame
        case "xlsx" | "parquet":
            (frame.to_excel if form == "xlsx" else frame.to_parquet)(
                file := io.BytesIO(), index=False
            )
            return io.BytesIO(file.getvalue())
        case "lines":
            text = as_lines(rng, decks, join)
        case "csv":
            text = frame.to_csv(
                index=rng.random() < 0.5, sep=rng.choice(",;\t|"), lineterminator="\n"
            )
        case "json" | "jsonl":
            text = frame.to_json(orient="records", lines=form == "jsonl")
        case "lists":
            text = json.dumps({"seed": 1, "games": decks}, indent=rng.choice([None, 1]))
    text = text.replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    data = text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
    return io.BytesIO(gzip.compress(data) if rng.random() < 0.3 else data)


def check(seed):
    rng = random.Random(seed)
    ranks, reverse = rng.choice([2, 5, 8, 13, 13, 13]), rng.random() < 0.2
    deals = [ah.Deal.from_seed(rng.getrandbits(64), ranks) for _ in range(rng.choice([1, 2, 5]))]
    spell, may_touch = spelling(rng)
    join = rng.choice([" ".join, ", ".join, ";".join, str, *["".join] * may_touch])
    decks = [list(map(spell, deal.cards[:: -1 if reverse else 1])) for deal in deals]
    assert ah.Deal(join(decks[0]), reverse=reverse) == deals[0], seed
    assert list(ah.read_deals(written(rng, decks, join), ranks, reverse=reverse)) == deals, seed


@pytest.mark.parametrize("start", range(0, 600, 100))
def test_any_deck_in_any_form_reads_back(start):
    for seed in range(start, start + 100):
        check(seed)

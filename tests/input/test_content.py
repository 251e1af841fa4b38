"""What a column holds decides where the deals are, not what it is called."""

import io
import json
from pathlib import Path

import pandas
import pytest

import aceshigh as ah
from batches import LineByLine, rows

INPUTS = Path(__file__).parent.parent / "data" / "inputs"
REFUSED_INPUTS = {
    "indexes.json": "numbers in place of cards",
    "total.csv": "line 4: this row is a total",
}

DEALS = [ah.Deal.from_seed(7), ah.Deal.from_seed(8)]
A, B = map(str, DEALS)
CARDS = [A.split(), B.split()]
INDEXES = [list(bytes(deal)) for deal in DEALS]
WIDE = pandas.DataFrame(CARDS, columns=[f"c{n}" for n in range(1, 53)]).assign(deal=[1, 2])
LONG = pandas.DataFrame(
    {"deal": [1] * 52 + [2] * 52, "position": [*range(52)] * 2, "card": CARDS[0] + CARDS[1]}
)
MANY = pandas.DataFrame(
    [(seed, n, str(card)) for seed in range(2000) for n, card in enumerate(ah.Deal(seed))],
    columns=["deal", "n", "card"],
)
DECKS = pandas.DataFrame({"deal": [1, 2], "cards": [A, B]})


def csv(frame):
    return frame.to_csv(index=False)


def in_rows(cards, split=" "):
    return [split.join(cards[at : at + 4]) for at in range(0, len(cards), 4)]


def lines(*parts):
    return "\n".join(parts) + "\n"


@pytest.mark.parametrize("path", sorted(INPUTS.iterdir()), ids=lambda path: path.name)
def test_sample_inputs(cli, path):
    flags = ["--rules", "aces-up", "--goal", "score", *["--reverse"] * ("last" in path.name)]
    for result in cli("batch", path, *flags), cli("batch", "-", *flags, input=path.read_bytes()):
        if path.name in REFUSED_INPUTS:
            assert result.exit_code == 2
            assert REFUSED_INPUTS[path.name] in result.stderr
        else:
            assert (result.exit_code, result.stderr) == (0, "")
            assert [row["left"] for row in rows(result.stdout)] == ["4", "9"]


LABELLED = {
    "any names": lines("Nr;Karten", f"1;{A}", f"2;{B}"),
    "label last": lines("Cards,Game", f"{A},1", f"{B},2"),
    "a score too": lines("score,deal,hand", f"40,1,{A}", f"12,2,{B}"),
    "title and details": lines("Deals", "Seed,42", "", "No.,Shuffle", f"1,{A}", f"2,{B}"),
    "no header": lines(f"1,{A}", f"2,{B}"),
    "no header, a card a cell": lines(*(f"{n},{','.join(CARDS[n - 1])}" for n in (1, 2))),
    "unquoted commas": lines("Deal,Cards", *(f"{n},{','.join(CARDS[n - 1])}" for n in (1, 2))),
    "a numbered list": lines(f"1. {A}", f"2) {B}"),
    "labels": lines(f"Deal 1: {A}", f"Game #2: {B}"),
    "headings": lines("Deal 1", *in_rows(CARDS[0]), "", "Deal 2:", B),
    "markdown": lines("| Deal | Cards |", "| --- | :-- |", f"| 1 | {A} |", f"| 2 | {B} |"),
    "cells in any order": csv(WIDE[sorted(WIDE.columns)]),
    "a card a row": csv(LONG),
    "rows in any order": csv(pandas.concat([LONG[:1], LONG[1:].sample(frac=1, random_state=1)])),
    "rows by position": csv(LONG.sort_values(["position", "deal"])),
    "melted": csv(WIDE.melt("deal")),
    "no positions": csv(LONG[["card", "deal"]]),
    "merged keys": csv(LONG.assign(deal=LONG.deal.astype(str).where(LONG.position == 0))),
    "rank and suit": csv(
        LONG.assign(rank=LONG.card.str[0], suit=LONG.card.str[1]).drop(columns="card")
    ),
    "a dealt row a row": lines(
        "game,round,c1,c2,c3,c4",
        *(f"{n},{r},{row}" for n in (1, 2) for r, row in enumerate(in_rows(CARDS[n - 1], ","))),
    ),
    "json records": DECKS.to_json(orient="records"),
    "json columns": DECKS.to_json(),
    "json rows": DECKS.to_json(orient="values"),
    "json split": DECKS.to_json(orient="split"),
    "json index": DECKS.to_json(orient="index"),
    "json table": DECKS.to_json(orient="table", index=False),
    "json by name": json.dumps({"1": A, "2": CARDS[1]}),
    "json with sorted keys": json.dumps(WIDE.to_dict("records"), sort_keys=True),
    "json, a card a line": LONG.to_json(orient="records", lines=True),
    "json, nested": json.dumps({"seed": 42, "data": {"n": 2, "games": DECKS.to_dict("records")}}),
    "json, inner objects": lines(
        *(json.dumps({"deal": n, "game": {"deck": CARDS[n - 1]}}) for n in (1, 2))
    ),
    "json, cards as objects": lines(
        json.dumps({"deal": 1, "cards": [{"code": card} for card in CARDS[0]]}),
        json.dumps({"deal": 2, "cards": [{"rank": r, "suit": s} for r, s in CARDS[1]]}),
    ),
}
UNLABELLED = {
    "a seed beside its deck": lines("seed,cards", f"7,{A}", f"8,{B}"),
    "found deals": lines("deal,deck,difficulty,rules", f"7,{A},0.5,open", f"8,{B},0.25,open"),
    "a seed among other words": lines("deal,rngSeed,score", "1,7,3", "2,8,4"),
    "any name for one column": lines("Nummer", "7", "8"),
    "any name above decks": lines("My deals of 2024", "Cards", A, B),
    "seeds with a first card": lines("seed,first", "7,9D", "8,QC"),
    "seeds with a note that says total": lines("seed,metric", "7,mean", "8,total"),
    "seeds with indexes": csv(pandas.DataFrame({"seed": [7, 8], "cards": INDEXES})),
    "a series": pandas.Series([7, 8]).to_csv(),
    "a series under a title": lines("My seeds", ", 0,", "0, 7,", "1, 8,"),
    "a title with a comma": lines("sep=,", *map(",".join, CARDS)),
    "json from a chat": lines("```json", "// two", "[7,", "8]", "```"),
    "a series in json": pandas.Series([A, B]).to_json(),
    "rows without a gap": lines(*in_rows(CARDS[0]), *in_rows(CARDS[1])),
    "rows with any gaps": "\n\n".join([*in_rows(CARDS[0], ","), *in_rows(CARDS[1], ",")]),
    "a card a line": lines("card", *CARDS[0], *CARDS[1]),
    "seeds, a card a row": csv(LONG.assign(deal=LONG.deal + 6).rename(columns={"deal": "seed"})),
    "printed lists": f"[{CARDS[0]},\n {CARDS[1]}]",
    "json with NaN": json.dumps([{"seed": 7, "x": float("nan")}, {"seed": 8, "x": -float("inf")}]),
    "json, seeds under a seed": json.dumps({"seed": 42, "games": [{"seed": 7}, {"seed": 8}]}),
    "json, decks under a seed": json.dumps({"seed": 42, "shuffles": CARDS}),
    "json, rows of four": json.dumps([[row.split() for row in in_rows(cards)] for cards in CARDS]),
    "json lines with lists": lines('{"seed": 7, "scores": [1, 2]}', '{"seed": 8, "scores": [3]}'),
    "json lines of lists": lines(*(json.dumps({"seed": 42, "decks": [d]}) for d in (A, B))),
    "json lines with players": lines(
        *(json.dumps({"seed": s, "by": [{"name": "DJ"}]}) for s in (7, 8))
    ),
    "json, a card an item": json.dumps(
        {"seed": 42, "dealt": [{"card": c} for c in CARDS[0] + CARDS[1]]}
    ),
    "json lines that differ": lines('{"seed": 7}', json.dumps({"deck": B})),
}


def read(text, **options):
    return ah.read_deals(io.StringIO(text), **options)


@pytest.mark.parametrize("form", [*LABELLED, *UNLABELLED])
def test_forms(form):
    text = {**LABELLED, **UNLABELLED}[form]
    for deals in read(text), ah.read_deals(LineByLine(text.encode())):
        columns = ah.solve_many(deals, max_nodes=1).to_dict()
        assert list(map(ah.Deal, columns["deal"])) == DEALS
        assert columns.get("id") == (["1", "2"] if form in LABELLED else None)


NUMBERS = "numbers in place of cards"
REFUSED = [
    (lines("before,after", f"{A},{B}"), '"before" and "after" give different deals'),
    (lines("game,score", "7,3", "8,4"), 'there are "game", "score"'),
    (lines("seed,cards", f"1,{A}"), 'the columns "seed" and "cards" give different deals'),
    (csv(LONG.rename(columns={"deal": "seed"})), '"seed" and "card" give different deals'),
    (csv(pandas.DataFrame({"mine": CARDS[0], "yours": CARDS[1]})), '"mine" and "yours" could both'),
    (json.dumps({"won": [A], "lost": [A, B]}), 'both "won" and "lost"'),
    (json.dumps({"seed": 42, "games": [7, 8]}), 'both "games" and "seed"'),
    (lines("Deal,Cards", f"1,{A[3:]}"), "line 2: the deck has 51"),
    (lines("Deal,Cards", "1,", "2,"), "line 2: the row has no deal"),
    (lines("Deal,Cards", "1,", f"2,{B}"), "line 2: the row has no deal"),
    (lines("Deal,Cards", "1,9D 7S 8D", "2,QC"), "line 2: the deck has"),
    (lines("Deal,Karten", f"1,{A.replace('D', 'X').replace('S', 'Y').replace('C', 'Z')}"), "not a"),
    (lines('{"deal": 1, "cards": "' + A + '"}', '{"deal": 2}'), "line 2: the row has no deal"),
    (
        lines("deal,x", *(f"{n}," for n in range(5, 305)), f"305,{A}"),
        'line 302: the columns "deal" and "x"',
    ),
    (csv(LONG.drop(index=5)), "line 2: the deck has 51"),
    (csv(LONG.assign(position=LONG.position // 2)), "a position of its own"),
    (
        csv(LONG.assign(position=INDEXES[0] * 2).rename(columns={"position": "n"})),
        '"n" may give the order',
    ),
    (lines(*in_rows(CARDS[0])[:-1], "", *in_rows(CARDS[1])), "line 1: the deck has 48"),
    (csv(LONG.sample(frac=1, random_state=1).rename(columns={"position": "n"})), '"n" may give'),
    (csv(MANY.sample(frac=1, random_state=1)), '"n" may give'),
    (lines("Deal 1", "Deal 2", A), 'line 1: no cards follow "1"'),
    (lines("ca. 7", "8"), 'line 1: "ca. 7" is not a deal'),
    (lines(*map(str, INDEXES[0])), NUMBERS),
    (lines(",".join(map(str, INDEXES[0]))), NUMBERS),
    (json.dumps(INDEXES[0]), NUMBERS),
    (json.dumps(INDEXES), NUMBERS),
    (json.dumps({"seed": 42, "decks": INDEXES}), NUMBERS),
    (json.dumps({"deal": 1, "cards": [index + 1 for index in INDEXES[0]]}), NUMBERS),
    (csv(DECKS.assign(cards=INDEXES)), NUMBERS),
    (csv(pandas.DataFrame(INDEXES).assign(deal=[1, 2])), NUMBERS),
    (csv(LONG.assign(card=INDEXES[0] + INDEXES[1])), NUMBERS),
    (lines("seed,who", "7,a", "8,b", "2,Summe:"), "line 4: this row is a total"),
    (lines("deck,id", f"{','.join(CARDS[0])},n0"), "line 2: the row has 53 cells"),
    (lines("Deal,Cards", f"1,{A}", "Total,"), "line 3: this row is a total"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(ah.InputError) as refusal:
        list(read(text))
    assert cause in str(refusal.value)


@pytest.mark.parametrize("labels", ["a b c", "1 2 3"])
def test_a_sum_by_chance_is_no_total(labels):
    text = lines("id,seed", *map("{},{}".format, labels.split(), [10, 20, 30]))
    assert list(read(text)) == [ah.Deal(10), ah.Deal(20), ah.Deal(30)]


def test_ids_that_look_like_cards_are_ids():
    frame = pandas.DataFrame({"id": ["C2", "C3"], "seed": [7, 8]})
    for text in csv(frame), frame.to_json(), json.dumps(frame.to_dict("list")):
        assert ah.solve_many(read(text), max_nodes=1).to_dict()["id"] == ["C2", "C3"]


def test_seeds_that_are_named_or_in_order_are_no_deck():
    assert len(list(read(lines(*map(str, range(52)))))) == 52
    assert len(list(read(lines("seed", *map(str, INDEXES[0]))))) == 52
    assert len(list(read(lines(*map(str, INDEXES[0])), column=1))) == 52


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (lines("before,After", f"{B},{A}", f"{A},{B}"), "after"),
        (lines("game,score", "7,3", "8,4"), "game"),
        (lines("seed,cards", f"1,{A}", f"2,{B}"), "cards"),
        (lines("seed,cards", f"7,{B}", f"8,{A}"), "seed"),
        (lines(f"{B},{A}", f"{A},{B}"), 2),
        (csv(pandas.DataFrame({"a": CARDS[1] + CARDS[0], "b": CARDS[0] + CARDS[1]})), "b"),
        (json.dumps({"lost": [A], "won": [A, B]}), "won"),
        (json.dumps({"seed": 42, "games": [7, 8]}), "games"),
        (json.dumps([{"a": B, "b": A}, {"a": A, "b": B}]), "b"),
    ],
    ids=range(9),
)
def test_a_column_can_be_chosen(text, column):
    assert list(read(text, column=column)) == DEALS


def test_messages_name_flags_on_the_command_line_and_keywords_in_python(refused):
    text = lines("before,after", f"{A},{B}")
    assert refused("batch", "-", input=text).endswith("choose one with --column")
    assert 'choose from "before", "after"' in refused("batch", "-", "--column", "x", input=text)
    with pytest.raises(ah.InputError, match=r"choose one with column=$") as refusal:
        list(read(text))
    assert list(refusal.value.remedies) == ["column"]


def test_a_damaged_deck_of_several_rows_costs_only_itself():
    for text in lines(*in_rows(CARDS[0])[1:], "", *in_rows(CARDS[1])), csv(LONG.drop(index=5)):
        errors = []
        assert list(read(text, on_invalid=errors.append)) == DEALS[1:]
        assert len(errors) == 1

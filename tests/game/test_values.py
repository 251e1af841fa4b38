"""Cards, deals, moves, positions and rules behave as values."""

import copy
import pickle

import pytest

import aceshigh as ah

SHORT_DECK = "AC KD KS AH KH KC AD AS"

# A value, the same one made another way, a different one, and how the first prints.
VALUES = [
    (ah.Card("TH"), ah.Card.from_index(34), ah.Card("TS"), "TH"),
    (ah.Deal.from_seed(0, ranks=2), ah.Deal(SHORT_DECK.split()), ah.Deal.from_seed(0), SHORT_DECK),
    (ah.Move("x2H"), ah.Move.parse("X2♥"), ah.Move("2H-1"), "x2H"),
    (ah.Move("9D-3"), ah.Move.parse("9d-3"), ah.Move("9D-4"), "9D-3"),
    (ah.Move("deal"), ah.Move.parse("Deal"), ah.Move("x2H"), "deal"),
    (
        ah.Position.parse("qd 2h/4s/-/9d"),
        ah.Position([["QD", ah.Card("2H")], "4S", [], "9D"]),
        ah.Position.parse("2H QD / 4S / _ / 9D"),
        "QD 2H / 4S / _ / 9D",
    ),
    (ah.Rules.preset("classic"), ah.Rules(dealing="row", must_fill=True), ah.Rules(), "classic"),
    (
        ah.Rules.preset("aces-up", ranks=8),
        ah.Rules(ranks=8).replace(dealing="row"),
        ah.Rules(ranks=8),
        "aces-up with ranks=8",
    ),
]


@pytest.mark.parametrize(("value", "same", "other", "text"), VALUES, ids=[row[3] for row in VALUES])
class TestValue:
    def test_compares_and_hashes(self, value, same, other, text):
        assert value == same
        assert value != other
        assert value != text
        assert len({value, same, other}) == 2

    def test_pickles_and_copies(self, value, same, other, text):
        for protocol in range(2, pickle.HIGHEST_PROTOCOL + 1):
            assert pickle.loads(pickle.dumps(value, protocol)) == value
        assert copy.copy(value) == copy.deepcopy(value) == value

    def test_prints(self, value, same, other, text):
        assert str(value) == f"{value}" == text
        assert eval(repr(value), vars(ah)) == value


def test_values_cannot_be_changed():
    with pytest.raises(AttributeError):
        ah.Rules().columns = 5
    with pytest.raises(TypeError):
        ah.PRESETS["mine"] = ah.Rules()


def test_a_cards_index_is_thirteen_times_its_suit_plus_its_rank():
    cards = [ah.Card(rank + suit) for suit in "CDHS" for rank in "23456789TJQKA"]
    assert [(card.index, card.suit, card.rank) for card in cards] == [
        (index, *divmod(index, 13)) for index in range(52)
    ]
    assert sorted(ah.Deal.from_seed(0)) == cards
    assert [str(card) for card in cards if card.is_ace] == ["AC", "AD", "AH", "AS"]


def test_a_deal_is_a_sequence_of_cards():
    deal = ah.Deal.parse(SHORT_DECK)
    assert (len(deal), deal.ranks) == (8, 2)
    assert tuple(deal) == deal.cards == ah.parse_cards(SHORT_DECK)
    assert list(bytes(deal)) == [12, 24, 50, 38, 37, 11, 25, 51]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("x2H", ("discard", ah.Card("2H"), None)),
        ("9D-3", ("fill", ah.Card("9D"), 2)),
        ("deal", ("deal", None, None)),
    ],
)
def test_the_parts_of_a_move(text, parts):
    move = ah.Move(text)
    assert (move.kind, move.card, move.column) == parts


def test_the_parts_of_a_position():
    position = ah.Position.parse("QD 2H / _ / 9D")
    assert position.columns == (ah.parse_cards("QD 2H"), (), ah.parse_cards("9D"))
    assert position.tops == (ah.Card("2H"), None, ah.Card("9D"))


def test_the_presets():
    default = {"columns": 4, "ranks": 13, "dealing": "card", "fill": "any"}
    default |= {"must_discard": True, "must_fill": False, "lone_moves": False}
    default |= {"cell": False, "beneath": False}
    aces_up = default | {"dealing": "row"}
    pysol = aces_up | {"must_discard": False, "lone_moves": True}
    assert {name: rules.to_dict() for name, rules in ah.PRESETS.items()} == {
        "aces-high": default,
        "aces-up": aces_up,
        "open": default | {"dealing": "all"},
        "classic": aces_up | {"must_fill": True},
        "aces-only": aces_up | {"fill": "aces"},
        "pysol": pysol,
        "aces-up-5": pysol | {"columns": 5},
        "russian-aces": pysol | {"dealing": "gaps"},
        "firing-squad": pysol | {"cell": True},
        "fortunes": pysol | {"fill": "stacks"},
    }
    assert ah.Rules.preset("kpat") == ah.PRESETS["pysol"]
    assert [str(rules) for rules in ah.PRESETS.values()] == list(ah.PRESETS)

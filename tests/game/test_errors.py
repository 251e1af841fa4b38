"""Bad input and illegal moves get a message that names the cause."""

import pytest

import aceshigh as ah

DECK = str(ah.Deal.from_seed(7))
SHORT = ah.Rules(ranks=2)
from_position = ah.Game.from_position


def test_the_errors_are_distinct_value_errors():
    assert issubclass(ah.AcesHighError, ValueError)
    for error in ah.InputError, ah.IllegalMoveError, ah.UnprovenError:
        assert error.__bases__ == (ah.AcesHighError,)


BAD_INPUT = [
    (ah.Card, ["1H"], '"1H" is not a card: write a rank and a suit, like TH, 10h or A♠'),
    (ah.Card, ["A\nH"], '"A\\nH" is not a card'),
    (ah.Card, ["\udcff"], "is not a card"),
    (ah.Card, ["Z" * 999], f'"{"Z" * 40}..." is not a card'),
    (ah.Card.from_index, [52], "a card's index must be a whole number from 0 to 51"),
    (ah.Move, ["2H"], '"2H" is not a move: write x2H to discard, 9D-3 to fill column 3, 9D-c'),
    (ah.Move, ["9D-0"], '"9D-0" is not a move'),
    (ah.Deal.parse, [""], '"" is not a deal: give a seed, pysol:N, kpat:N or a deck of cards'),
    (ah.Deal.parse, ["seven"], '"seven" is not a deal'),
    (ah.Deal.parse, ["1.5"], '"1.5" is not a seed: seeds are whole numbers from 0 to 2^64-1'),
    (ah.Deal.parse, [str(2**64)], '"18446744073709551616" is not a seed'),
    (ah.Deal.from_seed, [-1], '"-1" is not a seed'),
    (ah.Deal.from_seed, [2**64], '"18446744073709551616" is not a seed'),
    (ah.Deal.from_seed, [0, 14], "ranks must be a whole number from 2 to 13"),
    (ah.Deal.parse, ["pysol:0"], "PySolFC's are 1 and up, or ms1 to ms8589934591"),
    (ah.Deal.parse, ["pysol:ms8589934592"], '"pysol:ms8589934592" is not a game number'),
    (ah.Deal.parse, ["kpat:2147483648"], "KPatience's are 1 to 2147483647"),
    (ah.Deal.parse, ["pysol:1", 8], "numbers need the full deck, not ranks=8"),
    (ah.Deal.parse, [DECK.replace("KH", "KX")], '"KX" is not a card'),
    (ah.Deal.parse, [DECK + " KH"], "KH appears twice"),
    (ah.Deal.parse, [DECK.replace("KH", "KS")], "KS appears twice and KH is missing"),
    (ah.Deal.parse, [DECK[:-6]], "the deck has 50 of its 52 cards: 4D 3H are missing"),
    (ah.Deal.parse, ["2C"], "3C 4C 5C 6C 7C 8C and 45 more are missing"),
    (ah.Game, [DECK, SHORT], "the deck has 13 ranks but the rules have 2: set ranks to 13"),
    (ah.Game, [ah.Deal.from_seed(0, 8)], "the deck has 8 ranks but the rules have 13"),
    (ah.Game, [0, "golf"], '"golf" is not a known rule set: choose from aces-high, aces-up,'),
    (ah.Position.parse, ["AC / AD"], "a position has 3 to 6 columns split by /, not 2"),
    (ah.Position.parse, ["AC / / AD"], "column 2 is blank: write _ for a gap"),
    (ah.Position.parse, ["AC / AC / AD"], "AC appears twice"),
    (from_position, ["AC / AD / AH AS"], "the position has 3 columns but the rules have 4"),
    (from_position, ["AC / AD / AH / _"], "AS is missing, and an ace cannot be discarded"),
    (from_position, ["AC / AD / AH / AS", "AS"], "AS appears twice"),
    (from_position, ["AC / AD / AH / AS", "2C", SHORT], "2C is not in a deck with ranks=2"),
    (lambda: ah.Rules(columns=7), [], "columns must be a whole number from 3 to 6"),
    (lambda: ah.Rules(ranks=-1), [], "ranks must be a whole number from 2 to 13"),
    (lambda: ah.Rules(dealing="two"), [], "known way of dealing: choose from card, row, all"),
    (lambda: ah.Rules(fill="kings"), [], "known fill rule: choose from any, aces, none"),
    (lambda: ah.solve(0, goal="fun"), [], '"fun" is not a known goal: choose from win, score'),
    (lambda: ah.solve(0, max_nodes=0), [], "max_nodes must be a whole number from 1 to"),
    (ah.solve, [ah.Game(0), "classic"], "this game is played under aces-high, not classic"),
    (ah.Game(0).play_all, ["deal oops"], 'move 2: "oops" is not a move'),
]


@pytest.mark.parametrize(("call", "arguments", "message"), BAD_INPUT)
def test_bad_input(call, arguments, message):
    with pytest.raises(ah.InputError) as caught:
        call(*arguments)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("switches", "move", "reason"),
    [
        ({}, "deal", "2H must be discarded first"),
        (
            {"must_discard": False, "must_fill": True},
            "deal",
            "the gap in column 3 must be filled first",
        ),
        ({}, "x5S", "5S is not on the table"),
        ({}, "xQD", "QD is covered"),
        ({}, "QD-3", "QD is covered"),
        ({}, "xAH", "an ace is never discarded"),
        ({}, "x9D", "no higher card of its suit is on top of another column"),
        ({}, "2H-5", "there is no column 5"),
        ({}, "2H-4", "column 4 is not empty"),
        ({"fill": "none"}, "2H-3", "these rules allow no fills"),
        ({"fill": "aces"}, "2H-3", "only an ace may fill a gap"),
        ({}, "9D-3", "9D is alone in its column"),
    ],
)
def test_illegal_moves(switches, move, reason):
    game = from_position("QD 2H / AC AH / _ / 9D", "AD AS", ah.Rules(**switches))
    with pytest.raises(ah.IllegalMoveError) as caught:
        game.play(move)
    assert str(caught.value) == f"{move} is illegal: {reason}"
    assert game.moves == []


def test_the_ends_of_the_stock_and_of_the_history():
    game = from_position("AC / AD / AH / AS")
    with pytest.raises(ah.IllegalMoveError, match="deal is illegal: the stock is empty"):
        game.play("deal")
    with pytest.raises(ah.IllegalMoveError, match="there is no move to undo"):
        game.undo()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ah.Game(1.5), "expected a Deal, a seed or a deal's text, not float"),
        (lambda: ah.Game(0, 4), "expected Rules or the name of a preset, not int"),
        (lambda: ah.Game(0).play(None), "expected a Move or its text, not NoneType"),
        (lambda: ah.Rules(jokers=2), 'no rule is named "jokers"'),
    ],
)
def test_wrong_types(call, message):
    with pytest.raises(TypeError, match=message):
        call()

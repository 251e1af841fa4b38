"""The terminal game's logic, without a screen."""

import random

import pytest

import aceshigh as ah
from aceshigh._format import wording
from aceshigh.tui import felt
from aceshigh.tui.coach import HINT, PEEK
from aceshigh.tui.dealer import Dealer
from aceshigh.tui.real_deck import enter
from aceshigh.tui.session import Refusal, Session

# Leads to 9D KC / 7S 3C / _ / _, where the three can be discarded and the king cannot.
TWO_GAPS = "deal deal x8D deal x2D deal deal"


def session_at(moves, rules="aces-high"):
    return Session(ah.SavedGame(rules, 7, moves))


def real_deck(rules):
    return Dealer(ah.Rules.preset(rules), real_deck=True).new_game()


def played(session):
    return " ".join(map(str, session.saved.moves))


def table(session):
    return str(ah.Position(session.columns))


@pytest.mark.parametrize(
    ("presses", "move", "picked"),
    [
        ([1], "x3C", None),
        ([0], "", 0),
        ([0, 0], "", None),
        ([0, 3], "KC-4", None),
        ([3, 0], "KC-4", None),
        ([3, 1], "3C-4", None),
        ([2, 3], "", 3),
        ([0, 1], "x3C", None),
    ],
)
def test_what_pressing_columns_means(presses, move, picked):
    session = session_at(TWO_GAPS)
    for column in presses:
        session.press(column)
    assert (played(session), session.picked) == (f"{TWO_GAPS} {move}".strip(), picked)


@pytest.mark.parametrize(
    ("moves", "attempt", "reason"),
    [
        ("", lambda s: s.press(0), "Can't discard 9♦: no higher card of its suit is on top of"),
        ("", lambda s: s.drag(0, 1), "Can't move 9♦ to 2: 9♦ is alone in its column."),
        ("", lambda s: s.press(4), "There is no column 5."),
        ("", Session.undo, "There is nothing to undo."),
        ("", Session.redo, "There is nothing to redo."),
        (TWO_GAPS, lambda s: s.play(ah.Move("deal")), "Can't deal: 3♣ must be discarded first."),
        (f"{TWO_GAPS} x3C", Session.play_obvious_move, "There is a real choice to make here."),
    ],
)
def test_refusals_say_why(moves, attempt, reason):
    session = session_at(moves)
    with pytest.raises(Refusal, match=reason):
        attempt(session)
    assert played(session) == moves


def test_redo_lasts_until_the_game_takes_another_way():
    session = session_at(f"{TWO_GAPS} x3C KC-3")
    session.rewind()
    session.play(ah.Move("deal"))
    for _ in range(7):
        session.redo()
    assert played(session) == f"{TWO_GAPS} x3C"
    session.play(ah.Move("KC-4"))
    with pytest.raises(Refusal):
        session.redo()


def test_a_real_deck_shows_only_what_was_typed():
    session = real_deck("aces-up")
    assert (table(session), session.next_column, session.stock_size) == ("_ / _ / _ / _", 0, 52)
    enter(session, "9d 7♠")
    assert (table(session), session.next_column, session.in_play) == ("9D / 7S / _ / _", 2, False)
    for text in "8d,2d", "x8d", "x2d", "10c":
        enter(session, text)
    assert (table(session), session.next_column) == ("9D TC / 7S / _ / _", 1)
    assert len(session.saved.untyped) == 47
    assert ah.Card("TC") not in session.saved.untyped


@pytest.mark.parametrize(
    ("before", "text", "reason"),
    [
        ("9d 7s", "8d 9d", "9♦ was dealt already"),
        ("9d 7s", "8d 1x", '"1x" is not a card'),
        ("9d 7s", "2c", "2♣ is not in this short deck"),
        ("9d 7s", "x7s", "Type the cards of this deal first"),
        ("9d 7s", "9d=2c", "2♣ is not in this short deck"),
        ("9d 7s", "kc=kd", "Neither of those cards has been typed"),
        ("9d 7s", "9d=", "type the wrong card and the right one"),
        ("9d 7s 8c 7h", "deal", "To deal, type the card"),
    ],
)
def test_a_bad_entry_changes_nothing(before, text, reason):
    session = real_deck(ah.Rules.preset("aces-up", ranks=8))
    enter(session, before)
    saved = session.saved
    with pytest.raises(Refusal, match=reason):
        enter(session, text)
    assert session.saved == saved


@pytest.mark.parametrize(
    "rules", [*ah.PRESETS.values(), ah.Rules(columns=3, ranks=5, dealing="row")], ids=str
)
def test_a_real_deck_follows_a_dealt_game_and_can_be_undone_to_the_start(rules):
    game, session, chooser = ah.Game(3, rules), real_deck(rules), random.Random(3)
    cards, states = iter(ah.Deal.from_seed(3, rules.ranks)), []

    def type_in(step):
        states.append(session.saved)
        enter(session, str(step))

    while True:
        while session.stock_size > len(game.stock):
            column, card = session.next_column, next(cards)
            type_in(card)
            assert session.columns[column][-1] == card
            assert Session(session.saved).columns == session.columns
        assert (ah.Position(session.columns).columns, session.finished) == (game.columns, game.over)
        if game.over:
            break
        game.play(move := chooser.choice(game.legal_moves()))
        if move.kind != "deal":
            type_in(move)
    assert session.saved.game == game
    for state in reversed(states):
        session.undo()
        assert session.saved == state


def test_a_hint_cannot_see_the_stock_and_a_peek_can():
    lost, won = (ah.Game.from_position("AC / AD / AH / AS", stock) for stock in ("KH KC", "KC KH"))
    assert HINT.advise(lost) == HINT.advise(won)
    assert HINT.advise(won).verdict == "Chance to win: 50.0% (exact)\nCards left, on average: 0.5"
    assert PEEK.advise(lost).verdict == "This position cannot be won. The best play leaves 1 card."
    assert PEEK.advise(won).verdict == "This position can still be won."


def test_advice_lasts_as_long_as_it_is_followed():
    advice = PEEK.advise(ah.Game(7))
    assert advice.followed_to(advice.line[:5]).line == advice.line[5:]
    assert advice.followed_to((ah.Move("x9D"),)) is None
    assert advice.followed_to(advice.line[:5]).followed_to(advice.line[:4]) is None


@pytest.mark.parametrize("band", ["easy", "medium", "hard"])
def test_the_dealer_keeps_to_its_difficulty(band):
    session = Dealer(ah.Rules(), difficulty=band).new_game()
    (found,) = ah.find_deals(1, start=int(session.saved.deal))
    assert (str(found.seed), found.band) == (session.saved.deal, band)
    assert band in session.name


@pytest.mark.parametrize("height", range(6, 24))
def test_tall_columns_shrink_but_keep_their_top_cards(height):
    session = session_at("", ah.Rules.preset("open", columns=3))
    drawn = felt.draw(session, None, height, colour=True).plain
    assert len(drawn.splitlines()) <= height
    shown = [card for cards in session.columns for card in cards if ah.card_face(card) in drawn]
    assert set(session.game.position.tops) <= set(shown)
    hidden = sum(int(word) for word in drawn.split() if word.startswith("+"))
    assert len(shown) + hidden == 52


def test_a_chance_is_never_rounded_to_a_certainty():
    shares = [0, 0.0004, 0.0313, 0.9996, 1]
    exact, estimated = (
        [wording.percent(share, sure) for share in shares] for sure in (True, False)
    )
    assert exact == ["0%", "<0.1%", "3.1%", ">99.9%", "100%"]
    assert estimated == ["<0.1%", "<0.1%", "3.1%", ">99.9%", ">99.9%"]


def test_cards_typed_ahead_wait_for_the_moves_between_them():
    session = real_deck("aces-high")
    enter(session, "2h 4s ah 9d")
    assert (table(session), session.waiting) == ("2H / 4S / AH / _", (ah.Card("9D"),))
    enter(session, "x2h")
    assert (table(session), session.waiting) == ("_ / 4S / AH / 9D", ())


def test_a_mistyped_card_is_mended_and_keeps_the_moves():
    session = real_deck("aces-up")
    for text in "9d 7s 8d 2c", "x8d", "kh 3s 5c 6h", "7s=js":
        enter(session, text)
    assert (table(session), played(session)) == ("9D KH / JS 3S / 5C / 2C 6H", "x8D deal")
    assert ah.Card("7S") in session.saved.untyped


def test_a_mend_that_the_moves_do_not_allow_starts_anew_at_the_table():
    session = real_deck("aces-up")
    for text in "9d 7s 8d 2c", "x8d", "9d=9h":
        enter(session, text)
    assert (table(session), played(session)) == ("9H / 7S / _ / 2C", "")
    assert set(ah.parse_cards("9D 8D 9H")) & set(session.saved.untyped) == {ah.Card("9D")}


def test_a_real_game_is_joined_midway_and_saved(tmp_path):
    start = {"position": "AC / AD 9H / _ / AS", "unseen": "AH 2C 3C 4D"}
    session = Session(ah.SavedGame("aces-up", "", real_deck=True, **start))
    assert ah.hint(session.game) == ah.hint(ah.View(*start.values(), "aces-up"))
    for text in "9h-3", "2c 3c":
        enter(session, text)
    session.saved.write(tmp_path / "game.json")
    session = Session(ah.SavedGame.read(tmp_path / "game.json"))
    enter(session, "ah 4d")
    assert table(session) == "AC 2C / AD 3C / 9H AH / AS 4D"


def test_the_cell_is_pressed_like_a_column():
    session = session_at("", "firing-squad")
    for press in session.press_cell, lambda: session.press(0), session.press_cell:
        press()
    session.press(0)
    assert played(session) == "9D-c 9D-1"
    with pytest.raises(Refusal, match="no cell"):
        session_at("").press_cell()


def stacks():
    """The five can be discarded, and the king cannot."""
    position = "AC 8C 5H / AD 2S KD / _ / AS AH"
    return Session(ah.SavedGame("fortunes", "2C", position=position))


@pytest.mark.parametrize(
    ("presses", "move"),
    [
        ([1, 2], "KD-3"),
        ([1, 1, 2], "2S-3"),
        ([1, 1, 1, 2], "AD-3"),
        ([1, 1, 1, 1], ""),
        ([0], "x5H"),
        ([2, 0, 2], "5H-3"),
        ([2, 0, 0, 2], "8C-3"),
        ([(0, "8C"), 2], "8C-3"),
        ([(0, "8C"), (0, "AC"), 2], "AC-3"),
        ([(0, "8C"), (0, "8C")], ""),
        ([2, (0, "8C")], "8C-3"),
        ([2, (0, "5H")], "5H-3"),
        ([(0, "5H")], "x5H"),
    ],
)
def test_how_a_stack_is_picked(presses, move):
    session = stacks()
    for press in presses:
        column, clicked = press if isinstance(press, tuple) else (press, None)
        session.press(column, clicked and ah.Card(clicked))
    assert (played(session), session.picked) == (move, None)


def test_a_click_on_a_stack_that_cannot_move_discards_nothing():
    session = stacks()
    session.drag(1, 2)
    with pytest.raises(Refusal, match="8♣ is covered"):
        session.press(0, ah.Card("8C"))
    assert played(session) == "KD-3"


@pytest.mark.parametrize("height", [4, 9, 15, 20])
def test_the_card_under_the_mouse_is_the_one_that_is_drawn(height):
    session = session_at("deal " * 12, "fortunes")
    lines = felt.draw(session, None, height, colour=True).plain.splitlines()
    cards = {y: felt.card_at(y, 3, session, height) for y in range(len(lines))}
    corners = {y: line[34:] for y, line in enumerate(lines) if line[34] == "╭"}
    assert corners
    assert all(ah.card_face(cards[y]) in corner for y, corner in corners.items())
    assert (cards[0], cards[len(lines) - 1]) == (None, session.tops[3])


def test_a_mend_that_forbids_a_half_typed_deal_takes_that_deal_back():
    session = real_deck("aces-up")
    for text in "kh jd as 2c", "kc", "jd=qh":
        enter(session, text)
    assert (table(session), session.in_play) == ("KH / QH / AS / 2C", True)
    assert ah.Card("KC") in session.untyped

"""Hints, from Python and the command line."""

import csv
import json
import random
from pathlib import Path

import pytest

import aceshigh as ah

ENDGAME = "_ / AD 6S / AS / _", "4D AC AH KC KH"


def after_a_few_deals(seed, rules="aces-high", deals=6):
    game = ah.Game(seed, rules)
    while game.moves.count(ah.Move("deal")) < deals and game.stock:
        game.play(ah.obvious_move(game) or game.legal_moves()[-1])
    return game


def test_the_command_reproduces_the_known_endgames(cli):
    with (Path(__file__).parent.parent / "data" / "endgames.csv").open() as file:
        rows = list(csv.DictReader(file))
    for row in rows[::6]:
        flags = [f"--{name}={row[name]}" for name in ("rules", "position", "unseen")]
        found = json.loads(cli("hint", *flags, "--json").stdout)
        assert found["exact"] is True
        assert found["chance"] == pytest.approx(float(row["chance"]), abs=1e-6)
        assert found["options"][0]["chance"] == found["chance"]


@pytest.mark.parametrize("rules", ["aces-high", "classic", "pysol", "open"])
def test_a_hint_is_playable_and_blind_to_the_order_of_the_stock(rules):
    game = after_a_few_deals(5, rules)
    found = ah.hint(game)
    stock = random.Random(1).sample(game.stock, len(game.stock))
    assert ah.hint(ah.Game.from_position(game.position, stock, rules)) == found
    for option in found.options:
        played = game.copy()
        played.play_all(option.moves)
        assert len(played.stock) < len(game.stock) or played.over


def test_discarded_cards_say_the_same_as_unseen_ones(cli):
    position, unseen = ENDGAME
    remaining = ah.parse_cards(f"{unseen} AD 6S AS")
    discarded = " ".join(str(card) for card in ah.Deal.from_seed(0) if card not in remaining)
    by_unseen = cli("hint", "--position", position, "--unseen", unseen).stdout
    assert cli("hint", "--position", position, "--discarded", discarded).stdout == by_unseen
    assert "under aces-high" in by_unseen
    assert "(exact)" in by_unseen
    assert "91.67%" in by_unseen


def test_a_deal_supplies_the_unseen_cards_of_a_position(cli):
    game = after_a_few_deals(5, deals=45)
    by_moves = cli("hint", 5, *game.moves, "--json").stdout
    flags = ["--position", game.position, "--stock-size", len(game.stock)]
    assert cli("hint", 5, *flags, "--json").stdout == by_moves
    assert json.loads(by_moves)["chance"] == ah.hint(game).chance


def test_untrained_rules_say_so(cli):
    assert "not trained" in cli("hint", 24, "--rules", "pysol", "--ranks", 8).stdout
    assert "not trained" not in cli("hint", "pysol:24").stdout


def test_a_finished_game_has_one_empty_option():
    won, lost = (ah.Game.from_position(p) for p in ("AC / AD / AH / AS", "2C AC / AD / AH / AS"))
    assert ah.hint(won).options == (ah.Option((), 1.0, 0.0),)
    assert ah.hint(lost).options == (ah.Option((), 0.0, 1.0),)
    assert ah.obvious_move(lost) is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--unseen", "AC AH 6S"], "6S appears twice"),
        (["--unseen", "AC"], "AH is missing"),
        (["--discarded", "AH"], "AH is missing, and an ace cannot be discarded"),
        (["--discarded", "2C 2C"], "2C appears twice"),
        (["--discarded", "6S"], "6S appears twice"),
        (["--discarded", "2C", "--ranks", 9], "2C is not in a deck with ranks=9"),
        (["--unseen", "AC AH ZZ"], '"ZZ" is not a card'),
        (["--unseen", "AC AH", "--columns", 5], "4 columns but the rules have 5"),
        (["--unseen", "AC AH", "--discarded", "2C"], "one of --unseen and --discarded"),
        ([], "one of --unseen and --discarded"),
    ],
)
def test_impossible_input_is_refused_with_its_cause(refused, arguments, cause):
    assert cause in refused("hint", "--position", ENDGAME[0], *arguments)


def test_a_view_brings_its_own_rules():
    view = ah.View(*ENDGAME, "aces-up")
    assert ah.hint(view).rules == ah.PRESETS["aces-up"]
    with pytest.raises(ah.InputError, match="leave out rules="):
        ah.hint(view, "classic")
    with pytest.raises(ah.InputError, match="either the unseen cards or the discarded"):
        ah.View(ENDGAME[0])
